//! One board, whatever the mode.

use crate::i18n::Words;
use battaglia_navale::game::{Fleet, Placement, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Miss,
    Hit,
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Afloat,
    Picked,
    Sunk,
    /// An enemy ship that was never found, shown after the end.
    Revealed,
    Ghost,
    Refused,
}

/// The chance of a ship on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heat {
    pub figure: String,
    /// From 0 to 5, against the likeliest square.
    pub shade: u8,
    pub likeliest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// For a screen reader. It starts with the coordinate.
    pub label: String,
    pub mark: Option<Mark>,
    pub heat: Option<Heat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub name: String,
    /// Whether it is drawn as a radar, with rings and a sweep.
    pub radar: bool,
    /// Whether its squares are buttons.
    pub tappable: bool,
    pub draggable: bool,
    /// Whether the next shot falls here.
    pub lit: bool,
    pub cells: Vec<Cell>,
    pub ships: Vec<(Placement, Look)>,
    pub aim: Option<Square>,
    /// In a review, the square about to be fired at.
    pub chosen: Option<Square>,
    pub last: Option<Square>,
}

/// A chance as a whole percentage. Only the impossible reads 0, and only the certain 100.
pub fn percent(chance: f32) -> String {
    match (chance * 100.0 + 0.5) as u32 {
        0 if chance > 0.0 => "<1".to_owned(),
        100 if chance < 1.0 => "99".to_owned(),
        rounded => rounded.to_string(),
    }
}

impl BoardView {
    /// A grid as its shooter knows it.
    pub fn new(lang: Words, name: String, position: &Position, last: Option<Square>) -> BoardView {
        let cell = |square: Square| {
            let (mark, state) = match position
                .sunk()
                .find(|wreck| wreck.squares().contains(square))
            {
                Some(wreck) => (Some(Mark::Sunk), lang.ship_sunk(wreck.ship())),
                None if position.hits().contains(square) => {
                    (Some(Mark::Hit), lang.hit_square().to_owned())
                }
                None if position.misses().contains(square) => {
                    (Some(Mark::Miss), lang.missed_square().to_owned())
                }
                None => (None, String::new()),
            };
            Cell {
                label: if mark.is_some() {
                    format!("{square}, {state}")
                } else {
                    square.to_string()
                },
                mark,
                heat: None,
            }
        };
        let mut board = BoardView {
            name,
            radar: false,
            tappable: false,
            draggable: false,
            lit: false,
            cells: Square::all().map(cell).collect(),
            ships: position.sunk().map(|wreck| (wreck, Look::Sunk)).collect(),
            aim: None,
            chosen: None,
            last,
        };
        board.remark(last, lang.last_shot());
        board
    }

    pub fn remark(&mut self, squares: impl IntoIterator<Item = Square>, text: &str) {
        for square in squares {
            let label = &mut self.cells[square.index()].label;
            label.push_str(", ");
            label.push_str(text);
        }
    }

    /// Adds the ships of `fleet` that are still afloat.
    pub fn show(&mut self, lang: Words, fleet: &Fleet, look: Look) {
        for placement in fleet.placements() {
            if !self.ships.contains(&(placement, Look::Sunk)) {
                self.ships.push((placement, look));
                self.remark(placement.squares().iter(), lang.ship(placement.ship()));
            }
        }
    }

    pub fn aim_at(&mut self, lang: Words, aim: Option<Square>) {
        self.aim = aim;
        self.remark(aim, lang.selected());
    }

    pub fn heat(&mut self, lang: Words, chance: &dyn Fn(Square) -> f32) {
        let unknown: Vec<Square> = Square::all()
            .filter(|square| self.cells[square.index()].mark.is_none())
            .collect();
        let best = unknown
            .iter()
            .map(|&square| chance(square))
            .fold(0.0, f32::max);
        for square in unknown {
            let (figure, likeliest) = (percent(chance(square)), chance(square) >= best);
            self.remark([square], &format!("{figure}%"));
            self.remark(likeliest.then_some(square), lang.likeliest());
            let shade = (chance(square) / best * 4.0 + 0.99) as u8 + u8::from(likeliest);
            self.cells[square.index()].heat = Some(Heat {
                figure,
                shade,
                likeliest,
            });
        }
    }
}
