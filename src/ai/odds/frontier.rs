//! Lays ships square by square in reading order. All that the squares behind mean to those ahead is
//! a frontier: what is taken, and which ships are left.

use crate::ai::arrays::{ByLength, LENGTHS};
use crate::ai::leeway::Leeway;
use crate::game::{Direction, Line, Spacing, Square, Squares};

/// The taken squares ahead, and above their bits a counter for the ships left of each length. One
/// number is much quicker to hash and compare than its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Frontier(u128);

const BITS_PER_COUNTER: u8 = 4;

impl Frontier {
    pub fn at_first(leeway: &Leeway) -> Frontier {
        let counter = |length| u128::from(leeway.ships[length]) * Frontier::one_ship(length);
        Frontier(leeway.lengths().map(counter).sum())
    }

    /// Every ship is laid, and no square is ahead.
    pub const AT_LAST: Frontier = Frontier(0);

    fn one_ship(length: u8) -> u128 {
        1 << (Square::COUNT as u8 + BITS_PER_COUNTER * (length - 1))
    }

    fn taken(self) -> Squares {
        Squares(self.0) & Squares::ALL
    }

    fn ships(self) -> ByLength<u32> {
        let counters = (self.0 >> Square::COUNT) as u32;
        let mask = (1 << BITS_PER_COUNTER) - 1;
        ByLength(LENGTHS.map(|length| counters >> (BITS_PER_COUNTER * (length - 1)) & mask))
    }
}

/// One square of the way, with all that is needed to decide it.
pub(super) struct Stop {
    square: Squares,
    is_hit: bool,
    spacing: Spacing,
    starts: Vec<Start>,
    /// The later squares that a ship can cover.
    ahead: Squares,
    /// Whether a ship of each length can still start on a later square.
    can_wait: ByLength<bool>,
}

/// A ship that can start on a stop.
struct Start {
    line: Line,
    squares: Squares,
    claimed: Squares,
    one_ship: u128,
}

impl Stop {
    /// The squares that need a decision, in reading order.
    pub fn all(leeway: &Leeway) -> Vec<Stop> {
        let squares = leeway.reach() | leeway.hits;
        let stop = |square: Square| {
            let ahead = squares - Squares::first(square.index() as u8 + 1);
            Stop::new(leeway, square, ahead)
        };
        squares.iter().map(stop).collect()
    }

    fn new(leeway: &Leeway, square: Square, ahead: Squares) -> Stop {
        let mut starts = Vec::new();
        for length in leeway.lengths() {
            for direction in Direction::BOTH {
                let line = Line {
                    start: square,
                    direction,
                    length,
                };
                if leeway.lines[length].contains(line) {
                    starts.push(Start {
                        line,
                        squares: line.squares(),
                        claimed: leeway.spacing.claim(line.squares()) & ahead,
                        one_ship: Frontier::one_ship(length),
                    });
                }
            }
        }
        let first_squares = leeway
            .lines
            .0
            .map(|lines| lines.starts.across | lines.starts.down);
        Stop {
            square: square.into(),
            is_hit: leeway.hits.contains(square),
            spacing: leeway.spacing,
            starts,
            ahead,
            can_wait: ByLength(first_squares.map(|starts| starts.meets(ahead))),
        }
    }

    /// Offers each way to decide this square that is not plainly hopeless: a ship that starts on
    /// it, longest first, and then none.
    pub fn decide(&self, frontier: Frontier, mut offer: impl FnMut(Option<Line>, Frontier)) {
        let mut offer_if_hopeful = |line, next| {
            if self.has_hope(next) {
                offer(line, next);
            }
        };
        let taken = frontier.taken();
        if taken.meets(self.square) {
            return offer_if_hopeful(None, Frontier(frontier.0 - self.square.0));
        }
        let ships = frontier.ships();
        for start in &self.starts {
            if ships[start.line.length] > 0 && !start.squares.meets(taken) {
                let next = (frontier.0 - start.one_ship) | start.claimed.0;
                offer_if_hopeful(Some(start.line), Frontier(next));
            }
        }
        if !self.is_hit {
            offer_if_hopeful(None, frontier);
        }
    }

    fn has_hope(&self, next: Frontier) -> bool {
        let ships = next.ships();
        let mut needed = 0;
        for length in LENGTHS {
            if ships[length] > 0 && !self.can_wait[length] {
                return false;
            }
            needed += ships[length] * area_of_ship(length, self.spacing);
        }
        needed <= area_of(self.ahead - next.taken(), self.spacing)
    }
}

// Ships are apart exactly if they do not overlap once each has grown by one square to the right and
// downwards. So under that spacing both ships and free water are measured with this margin.

fn area_of_ship(length: u8, spacing: Spacing) -> u32 {
    match spacing {
        Spacing::Touching => u32::from(length),
        Spacing::Apart => 2 * u32::from(length + 1),
    }
}

fn area_of(free: Squares, spacing: Spacing) -> u32 {
    if spacing == Spacing::Touching {
        return free.len();
    }
    let grown_down = |bits: u128| (bits | bits << Square::SIDE).count_ones();
    // The margin of the last column has no bits of its own, so it is counted apart.
    let in_last_column = free - Squares::left_columns(Square::SIDE - 1);
    let grown_right = free.0 | (free - in_last_column).0 << 1;
    grown_down(grown_right) + grown_down(in_last_column.0)
}
