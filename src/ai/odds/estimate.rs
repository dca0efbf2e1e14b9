//! A census from drawn layouts. A ship with no hit counts not only where it was drawn, but evenly
//! on every line that the other ships leave it. One draw then does the work of dozens.

use super::census::Census;
use super::sample::Draw;
use crate::ai::arrays::{ByDirection, ByLength, LENGTHS};
use crate::ai::leeway::Leeway;
use crate::ai::lines::Lines;
use crate::game::{Direction, Line, Square, Squares};

pub(super) struct Estimate<'a> {
    leeway: &'a Leeway,
    /// The total, and the ships on hits.
    census: Census,
    /// The other ships, by their first squares.
    unhit: ByLength<ByDirection<Tally>>,
    squared_weights: f64,
}

impl Estimate<'_> {
    pub fn new(leeway: &Leeway) -> Estimate<'_> {
        Estimate {
            leeway,
            census: Census::empty(),
            unhit: ByLength(LENGTHS.map(|_| ByDirection::default())),
            squared_weights: 0.0,
        }
    }

    pub fn add(&mut self, Draw { lines, weight }: Draw) {
        self.census.total += weight;
        self.squared_weights += weight * weight;
        let fleet: Squares = lines.iter().map(|line| line.squares()).collect();
        for &line in lines {
            let squares = line.squares();
            if squares.meets(self.leeway.hits) {
                self.census.using[line] += weight;
            } else {
                let claimed = self.leeway.spacing.claim(fleet - squares);
                self.spread(self.leeway.lines[line.length].avoiding(claimed), weight);
            }
        }
    }

    fn spread(&mut self, lines: Lines, weight: f64) {
        let share = weight / f64::from(lines.len());
        for direction in Direction::BOTH {
            self.unhit[lines.length][direction].add(lines.starts[direction], share);
        }
    }

    /// How many draws of equal weight would be as precise as these.
    pub fn worth_in_draws(&self) -> f64 {
        self.census.total * self.census.total / self.squared_weights.max(f64::MIN_POSITIVE)
    }

    pub fn census(mut self) -> Census {
        self.leeway.each_line(|line: Line| {
            self.census.using[line] += self.unhit[line.length][line.direction].at(line.start);
        });
        self.census
    }
}

const SQUARES_PER_GROUP: usize = 4;
const PATTERNS: usize = 1 << SQUARES_PER_GROUP;
/// The bytes of a set of squares that are in use. Each holds two groups.
const BYTES: usize = Square::COUNT.div_ceil(2 * SQUARES_PER_GROUP);

/// A sum for each square, to which a whole set of squares is added quickly: each group of four
/// squares has a sum for each of its sixteen patterns.
#[derive(Default)]
struct Tally([[f64; PATTERNS]; 2 * BYTES]);

impl Tally {
    fn add(&mut self, squares: Squares, amount: f64) {
        if squares.is_empty() {
            return;
        }
        let bytes = squares.0.to_le_bytes();
        for (index, &byte) in bytes[..BYTES].iter().enumerate() {
            let byte = usize::from(byte);
            self.0[2 * index][byte % PATTERNS] += amount;
            self.0[2 * index + 1][byte / PATTERNS] += amount;
        }
    }

    fn at(&self, square: Square) -> f64 {
        let group = &self.0[square.index() / SQUARES_PER_GROUP];
        let bit = 1 << (square.index() % SQUARES_PER_GROUP);
        let patterns = (0..PATTERNS).filter(|pattern| pattern & bit != 0);
        patterns.map(|pattern| group[pattern]).sum()
    }
}
