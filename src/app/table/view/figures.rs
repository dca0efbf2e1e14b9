//! Both sides' shooting, for a result card.

use crate::app::table::state::{Table, Viewer};
use crate::app::widgets::{FigureRow, Figures, figure_or_dash};
use crate::i18n::{Name, Words};
use battaglia_navale::game::{BySide, Side, Tally};

impl Table {
    /// A player comes before their opponent. Two at one screen keep their order, whoever is to
    /// fire.
    fn sides_in_order(&self) -> [Side; 2] {
        match self.viewer {
            Viewer::Player(side) => [side, side.other()],
            Viewer::Watcher | Viewer::Both => Side::BOTH,
        }
    }

    /// The games that each side has won.
    pub fn score_line(&self, wins: BySide<u32>, names: &BySide<Name>, words: Words) -> String {
        let [near, far] = self.sides_in_order();
        format!(
            "{} {} – {} {}",
            words.name(&names[near]),
            wins[near],
            wins[far],
            words.name(&names[far])
        )
    }

    pub fn figures(&self, caption: &'static str, names: &BySide<Name>, words: Words) -> Figures {
        let sides = self.sides_in_order();
        let row = |heading, figure: &dyn Fn(Tally) -> String| FigureRow {
            heading,
            cells: sides.map(|side| figure(self.game.tally(side))).into(),
        };
        let accuracy = |tally: Tally| {
            figure_or_dash(
                tally
                    .accuracy()
                    .map(|share| words.percent(&share.to_string())),
            )
        };
        Figures {
            caption,
            columns: sides.map(|side| words.name(&names[side])).into(),
            rows: vec![
                row(words.shots(), &|tally| tally.shots.to_string()),
                row(words.hits(), &|tally| tally.hits.to_string()),
                row(words.accuracy(), &accuracy),
                row(words.ships_sunk(), &|tally| tally.sunk.to_string()),
            ],
        }
    }
}
