//! What a chart leaves open: which ships are afloat, and where each could lie if it were alone.

use super::arrays::{ByLength, LENGTHS};
use super::lines::Lines;
use crate::game::{Chart, Line, Spacing, Squares};

/// Ships of one length are not told apart here.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leeway {
    pub spacing: Spacing,
    /// The hits that the ships must cover between them.
    pub hits: Squares,
    /// How many ships there are to lay.
    pub ships: ByLength<u8>,
    /// There are none for a length that has no ship.
    pub lines: ByLength<Lines>,
}

impl Leeway {
    pub fn of(chart: &Chart) -> Leeway {
        let mut leeway = Leeway {
            spacing: chart.rules().spacing(),
            hits: chart.hits(),
            ships: ByLength::filled(0),
            lines: ByLength(LENGTHS.map(Lines::none)),
        };
        let open = chart.open();
        for vessel in chart.afloat() {
            let length = vessel.length();
            leeway.ships[length] += 1;
            leeway.lines[length] = leeway.agreeing_with_hits(Lines::all(length).within(open));
        }
        leeway
    }

    /// A ship wholly on hits would be sunk, and a hit that a ship does not cover is another ship.
    fn agreeing_with_hits(&self, lines: Lines) -> Lines {
        let mut refused = lines.within(self.hits);
        lines.meeting(self.spacing.claim(self.hits)).each(|line| {
            let squares = line.squares();
            if self.spacing.forbids(squares, self.hits - squares) {
                refused.insert(line);
            }
        });
        lines.without(refused)
    }

    /// The lengths that have a ship to lay, longest first.
    pub fn lengths(&self) -> impl Iterator<Item = u8> {
        LENGTHS
            .into_iter()
            .rev()
            .filter(|&length| self.ships[length] > 0)
    }

    /// Visits each line once, however many ships could lie on it.
    pub fn each_line(&self, mut visit: impl FnMut(Line)) {
        for length in self.lengths() {
            self.lines[length].each(&mut visit);
        }
    }

    /// The squares that some line covers.
    pub fn reach(&self) -> Squares {
        self.lines.0.iter().map(|lines| lines.squares()).collect()
    }

    /// The squares that some line through a hit covers.
    pub fn reach_from_hits(&self) -> Squares {
        let through_hits = self.lines.0.iter().map(|lines| lines.meeting(self.hits));
        through_hits.map(Lines::squares).collect()
    }

    /// What is left once a ship lies on `line`, which must be one of the lines.
    pub fn after(&self, line: Line) -> Leeway {
        let squares = line.squares();
        let claimed = self.spacing.claim(squares);
        let mut rest = *self;
        rest.hits = self.hits - squares;
        rest.ships[line.length] -= 1;
        for length in LENGTHS {
            rest.lines[length] = match rest.ships[length] {
                0 => Lines::none(length),
                _ => self.lines[length].avoiding(claimed),
            };
        }
        rest
    }

    /// The lines through one of the hits that have no ship yet: the hit with the fewest, so that a
    /// dead end shows early. Every layout uses exactly one of them.
    pub fn lines_through_a_hit(&self) -> Vec<Line> {
        let through = |hit: Squares| self.lines.0.map(|lines| lines.meeting(hit));
        let choices = self.hits.iter().map(|hit| through(hit.into()));
        let fewest =
            choices.min_by_key(|choice| choice.iter().map(|lines| lines.len()).sum::<u32>());
        let mut found = Vec::new();
        for lines in fewest.into_iter().flatten() {
            lines.each(|line| found.push(line));
        }
        found
    }

    /// Whether there are more hits than the ships could bear and stay afloat.
    pub fn has_too_many_hits(&self) -> bool {
        let bearable = |length: u8| u32::from(self.ships[length] * (length - 1));
        self.hits.len() > self.lengths().map(bearable).sum()
    }
}
