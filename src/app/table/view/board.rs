//! One board, at a table or in a review.

use crate::i18n::Words;
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{Berth, Chart, Square};

/// Shades from 1 to this one go with the chance. The one above it is the likeliest square's alone.
const GRADED_SHADES: f32 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub name: String,
    pub role: Role,
    /// Whether the next shot falls here.
    pub lit: bool,
    pub cells: Vec<Cell>,
    pub ships: Vec<DrawnShip>,
    pub aim: Option<Square>,
    /// In a review, the square about to be fired at.
    pub chosen: Option<Square>,
    pub last: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The enemy's waters, whose squares are buttons.
    Radar,
    /// The same, only to look at.
    WatchedRadar,
    OwnFleet,
    /// One's own waters, whose ships can be tapped and dragged.
    Placing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// For a screen reader. It starts with the coordinate.
    pub label: String,
    pub mark: Option<Mark>,
    pub heat: Option<Heat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Miss,
    Hit,
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnShip {
    pub berth: Berth,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Afloat,
    Picked,
    Sunk,
    /// An enemy ship that was never found, shown after the end.
    Revealed,
    /// Where a ship that is being dragged would lie.
    Ghost,
    /// A ghost with no room.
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

/// All that goes on a board. [`Board::view`] words it, square by square.
pub struct Board<'a> {
    pub name: String,
    pub role: Role,
    pub lit: bool,
    /// The grid as its shooter knows it.
    pub chart: &'a Chart,
    /// Ships to draw besides the chart's wrecks. Those that are among the wrecks are left out.
    pub ships: Vec<DrawnShip>,
    pub aim: Option<Square>,
    pub chosen: Option<Square>,
    pub last: Option<Square>,
    /// The chance of a ship on each square, by [`Square::index`].
    pub chances: Option<Vec<f32>>,
}

impl Role {
    pub fn is_radar(self) -> bool {
        matches!(self, Role::Radar | Role::WatchedRadar)
    }

    pub fn is_tappable(self) -> bool {
        matches!(self, Role::Radar | Role::Placing)
    }
}

impl DrawnShip {
    pub fn all(berths: &[Berth], look: Look) -> Vec<DrawnShip> {
        berths
            .iter()
            .map(|&berth| DrawnShip { berth, look })
            .collect()
    }
}

impl<'a> Board<'a> {
    /// A board with nothing on it but what its shooter knows.
    pub fn new(name: impl Into<String>, role: Role, chart: &'a Chart) -> Board<'a> {
        Board {
            name: name.into(),
            role,
            lit: false,
            chart,
            ships: Vec::new(),
            aim: None,
            chosen: None,
            last: None,
            chances: None,
        }
    }

    pub fn view(self, words: Words) -> BoardView {
        let unknown = self.chart.unknown().iter();
        let best_chance = unknown
            .filter_map(|square| self.chance_at(square))
            .fold(0.0, f32::max);
        let cells = Square::all()
            .map(|square| self.cell(square, best_chance, words))
            .collect();
        let wrecks = self.chart.wrecks().map(|berth| DrawnShip {
            berth,
            look: Look::Sunk,
        });
        BoardView {
            ships: wrecks.chain(self.ships_afloat()).collect(),
            name: self.name,
            role: self.role,
            lit: self.lit,
            cells,
            aim: self.aim,
            chosen: self.chosen,
            last: self.last,
        }
    }

    fn ships_afloat(&self) -> impl Iterator<Item = DrawnShip> {
        self.ships
            .iter()
            .copied()
            .filter(|ship| !self.chart.is_sunk(ship.berth.vessel()))
    }

    fn chance_at(&self, square: Square) -> Option<f32> {
        let chance = self.chances.as_ref()?.get(square.index())?;
        self.chart.unknown().contains(square).then_some(*chance)
    }

    fn cell(&self, square: Square, best_chance: f32, words: Words) -> Cell {
        let mut remarks = vec![square.to_string()];
        let wreck = self
            .chart
            .wrecks()
            .find(|wreck| wreck.squares().contains(square));
        let mark = if let Some(wreck) = wreck {
            remarks.push(words.ship_sunk(wreck.vessel()));
            Some(Mark::Sunk)
        } else if self.chart.hits().contains(square) {
            remarks.push(words.hit_square().into());
            Some(Mark::Hit)
        } else if self.chart.misses().contains(square) {
            remarks.push(words.missed_square().into());
            Some(Mark::Miss)
        } else {
            None
        };
        if self.last == Some(square) {
            remarks.push(words.last_shot().into());
        }
        for ship in self.ships_afloat() {
            let is_ghost = matches!(ship.look, Look::Ghost | Look::Refused);
            if !is_ghost && ship.berth.squares().contains(square) {
                remarks.push(words.ship(ship.berth.vessel()).into());
            }
        }
        if self.aim == Some(square) {
            remarks.push(words.selected().into());
        }
        let heat = self
            .chance_at(square)
            .map(|chance| Heat::new(chance, best_chance));
        if let Some(heat) = &heat {
            remarks.push(words.percent(&heat.figure));
            remarks.extend(heat.likeliest.then(|| words.likeliest().into()));
        }
        if self.chosen == Some(square) {
            remarks.push(words.chosen().into());
        }
        Cell {
            label: remarks.join(", "),
            mark,
            heat,
        }
    }
}

impl Heat {
    fn new(chance: f32, best_chance: f32) -> Heat {
        let likeliest = chance >= best_chance;
        let graded = (chance / best_chance * GRADED_SHADES).ceil() as u8;
        Heat {
            figure: percent(chance),
            shade: graded + u8::from(likeliest),
            likeliest,
        }
    }
}

/// As [`Board::chances`] takes them.
pub fn by_square(chances: &Chances) -> Vec<f32> {
    Square::all().map(|square| chances.at(square)).collect()
}

/// A chance as a whole percentage. Only the impossible reads 0, and only the certain 100.
pub fn percent(chance: f32) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1".to_owned(),
        100 if chance < 1.0 => "99".to_owned(),
        rounded => rounded.to_string(),
    }
}
