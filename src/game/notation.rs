//! Charts and layouts as text: a mark for each square, with the rows joined by `/`.

use super::line::Line;
use super::{Berth, Chart, Layout, Roster, Rules, Square, Squares, Vessel};
use std::fmt;

const UNKNOWN: char = '.';
const MISS: char = 'o';
const HIT: char = 'x';
const ROW_BREAK: char = '/';

/// Why a text is no chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChartError {
    /// There are too few rows, or too many.
    #[error("expected {side} rows joined by '/', found {found}")]
    Rows {
        /// The side of the grid.
        side: u8,
        /// How many rows there are.
        found: usize,
    },
    /// A row has too few squares, or too many.
    #[error("row {row} has {found} squares, not {side}")]
    RowLength {
        /// The side of the grid.
        side: u8,
        /// The row, counted from 1.
        row: usize,
        /// How many squares it has.
        found: usize,
    },
    /// The square bears a mark that means nothing here.
    #[error("unexpected mark {1:?} at {0}")]
    Mark(Square, char),
    /// The squares with this letter do not draw its vessel.
    #[error("ship {1} must be a straight line of length {length}", length = .0.length())]
    Shape(Vessel, char),
}

/// Rules, with a letter for each vessel.
#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub rules: Rules,
    /// By [`Vessel::index`].
    pub letters: Vec<char>,
}

impl Notation {
    /// The five ships are `C B R S D`, and those of any other fleet `A`, `B`, `C` and so on.
    pub fn usual(rules: Rules) -> Notation {
        let letters = match rules.roster() {
            Roster::FIVE => "CBRSD",
            _ => "ABCDEFGHIJ",
        };
        Notation {
            rules,
            letters: letters.chars().take(rules.vessels().count()).collect(),
        }
    }

    pub fn read(&self, text: &str) -> Result<Chart, ChartError> {
        self.check_size(text)?;
        let mut chart = Chart::new(self.rules);
        let mut lettered = vec![Squares::default(); self.letters.len()];
        let marks = text.chars().filter(|&mark| mark != ROW_BREAK);
        for (square, mark) in self.rules.grid().iter().zip(marks) {
            match mark {
                UNKNOWN => {}
                MISS => chart.misses |= square.into(),
                HIT => chart.hits |= square.into(),
                _ => {
                    let index = self.letters.iter().position(|&letter| letter == mark);
                    lettered[index.ok_or(ChartError::Mark(square, mark))?] |= square.into();
                }
            }
        }
        for (vessel, squares) in self.rules.vessels().zip(lettered) {
            if !squares.is_empty() {
                let fault = ChartError::Shape(vessel, self.letters[vessel.index()]);
                let line = Line::drawn_by(squares, vessel.length()).ok_or(fault)?;
                chart.wrecks.push(Berth::along(vessel, line));
            }
        }
        Ok(chart)
    }

    pub fn write(&self, chart: &Chart) -> String {
        let mut text = String::new();
        for square in self.rules.grid().iter() {
            if square.column() == 0 && square.row() > 0 {
                text.push(ROW_BREAK);
            }
            text.push(self.mark(chart, square));
        }
        text
    }

    /// A layout is written as the chart on which all of it is sunk.
    pub fn write_layout(&self, layout: &Layout) -> String {
        self.write(&Chart {
            wrecks: layout.berths.clone(),
            ..Chart::new(self.rules)
        })
    }

    pub fn mark(&self, chart: &Chart, square: Square) -> char {
        let mut wrecks = chart.wrecks();
        match wrecks.find(|wreck| wreck.squares().contains(square)) {
            Some(wreck) => self.letters[wreck.vessel().index()],
            None if chart.hits.contains(square) => HIT,
            None if chart.misses.contains(square) => MISS,
            None => UNKNOWN,
        }
    }

    fn check_size(&self, text: &str) -> Result<(), ChartError> {
        let side = self.rules.side();
        let found = text.split(ROW_BREAK).count();
        if found != usize::from(side) {
            return Err(ChartError::Rows { side, found });
        }
        for (row, marks) in (1..).zip(text.split(ROW_BREAK)) {
            let found = marks.chars().count();
            if found != usize::from(side) {
                return Err(ChartError::RowLength { side, row, found });
            }
        }
        Ok(())
    }
}

impl Chart {
    /// Reads a chart as it is displayed. Whether any layout agrees with it is not checked.
    ///
    /// ```
    /// use battaglia_navale::game::{Chart, Roster, Rules, Spacing, TurnRule};
    ///
    /// let rules = Rules::new(Roster::THREE, Spacing::Apart, TurnRule::Again);
    /// let text = "CC...../......./...x.../......./.....o./......./.......";
    /// let chart = Chart::parse(rules, text)?;
    /// assert_eq!(chart.marked().len(), 4);
    /// assert_eq!(chart.to_string(), text);
    /// # Ok::<(), battaglia_navale::game::ChartError>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Chart, ChartError> {
        Notation::usual(rules).read(text)
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Notation::usual(self.rules).write(self))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Notation::usual(self.rules).write_layout(self))
    }
}
