//! One board, at a table or in a review.

use super::heat::{Heat, HeatMap};
use crate::app::effect::Blow;
use crate::app::widgets::percent;
use crate::i18n::Words;
use battaglia_navale::game::{Berth, Chart, Impact, Rules, Square, Squares, Vessel};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub name: String,
    pub role: Role,
    pub rules: Rules,
    /// The squares of its grid, row by row.
    pub cells: Vec<Cell>,
    pub ships: Vec<DrawnShip>,
    pub aim: Option<Square>,
    /// The squares that are chosen for the next salvo.
    pub salvo: Squares,
    /// In a review, the square about to be fired at.
    pub chosen: Option<Square>,
    /// The other squares of that one's salvo.
    pub companions: Squares,
    pub last: Squares,
    /// The latest shots that were seen to fall here, the oldest first.
    pub strikes: Vec<Strike>,
}

/// A shot to stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// Its place in the game, which tells it from the others.
    pub number: usize,
    pub impact: Impact,
    /// Of a salvo only the gravest shot is told in words, as there is no room for more.
    pub is_told: bool,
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

/// It holds no text, so that only the rows that have changed are worded again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub square: Square,
    pub mark: Option<Mark>,
    /// The ship or the wreck that is drawn on it.
    pub vessel: Option<Vessel>,
    pub heat: Option<Heat>,
    pub is_last: bool,
    pub is_aimed: bool,
    pub is_chosen: bool,
    pub is_companion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Miss,
    Hit,
    Sunk,
    /// Water round a wreck, which took no shot.
    Marked,
    /// While placing, water that a ship keeps the others out of.
    Denied,
    /// In a puzzle's hint, a ship can still lie there.
    Possible,
    /// In a drill, one of the shots that between them find every ship.
    Net,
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
    /// In a puzzle, one of the places that a ship can slip away to.
    Escaped,
}

/// All that goes on a board. [`Board::view`] spreads it over the squares.
pub struct Board<'a> {
    pub name: String,
    pub role: Role,
    /// The grid as its shooter knows it.
    pub chart: &'a Chart,
    /// Ships to draw besides the chart's wrecks. Those that are among the wrecks are left out.
    pub ships: Vec<DrawnShip>,
    pub aim: Option<Square>,
    pub salvo: Squares,
    pub chosen: Option<Square>,
    pub companions: Squares,
    pub last: Squares,
    pub denied: Squares,
    pub possible: Squares,
    pub net: Squares,
    pub strikes: Vec<Strike>,
    pub heat: Option<HeatMap>,
}

impl Role {
    pub fn is_radar(self) -> bool {
        matches!(self, Role::Radar | Role::WatchedRadar)
    }

    pub fn is_tappable(self) -> bool {
        matches!(self, Role::Radar | Role::Placing)
    }
}

impl Strike {
    /// The shots of one volley, numbered from `first`.
    pub fn all(first: usize, impacts: &[Impact]) -> Vec<Strike> {
        let gravest = impacts.iter().max_by_key(|impact| Blow::from(impact.reply));
        let strike = |(number, &impact)| Strike {
            number,
            impact,
            is_told: gravest == Some(&impact),
        };
        (first..).zip(impacts).map(strike).collect()
    }
}

impl Look {
    pub fn is_ghost(self) -> bool {
        matches!(self, Look::Ghost | Look::Refused | Look::Escaped)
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
            chart,
            ships: Vec::new(),
            aim: None,
            salvo: Squares::default(),
            chosen: None,
            companions: Squares::default(),
            last: Squares::default(),
            denied: Squares::default(),
            possible: Squares::default(),
            net: Squares::default(),
            strikes: Vec::new(),
            heat: None,
        }
    }

    pub fn view(self) -> BoardView {
        let wrecks = self.chart.wrecks().map(|berth| DrawnShip {
            berth,
            look: Look::Sunk,
        });
        let ships: Vec<DrawnShip> = wrecks.chain(self.ships_afloat()).collect();
        let rules = self.chart.rules();
        let marked = self.chart.marked();
        let cell = |square| self.cell(square, marked);
        let mut cells: Vec<Cell> = rules.grid().iter().map(cell).collect();
        for ship in ships.iter().filter(|ship| !ship.look.is_ghost()) {
            let covered = ship.berth.squares();
            for cell in cells
                .iter_mut()
                .filter(|cell| covered.contains(cell.square))
            {
                cell.vessel = Some(ship.berth.vessel());
                if ship.look == Look::Sunk {
                    cell.mark = Some(Mark::Sunk);
                }
            }
        }
        if let Some(map) = &self.heat {
            let pointed: Squares = [self.aim, self.chosen].into_iter().flatten().collect();
            let of_interest = pointed | self.salvo | self.companions;
            let heats = map.heats(self.chart.unknown(), of_interest);
            for cell in &mut cells {
                cell.heat = heats[cell.square.index()];
            }
        }
        BoardView {
            name: self.name,
            role: self.role,
            rules,
            cells,
            ships,
            aim: self.aim,
            salvo: self.salvo,
            chosen: self.chosen,
            companions: self.companions,
            last: self.last,
            strikes: self.strikes,
        }
    }

    fn ships_afloat(&self) -> impl Iterator<Item = DrawnShip> {
        self.ships
            .iter()
            .copied()
            .filter(|ship| !self.chart.is_sunk(ship.berth.vessel()))
    }

    /// A square before the ships and the heat are laid on it.
    fn cell(&self, square: Square, marked: Squares) -> Cell {
        let marks = [
            (Mark::Hit, self.chart.hits()),
            (Mark::Miss, self.chart.misses()),
            (Mark::Marked, marked),
            (Mark::Denied, self.denied),
            (Mark::Possible, self.possible),
            (Mark::Net, self.net),
        ];
        let found = marks.iter().find(|(_, squares)| squares.contains(square));
        Cell {
            square,
            mark: found.map(|&(mark, _)| mark),
            vessel: None,
            heat: None,
            is_last: self.last.contains(square),
            is_aimed: self.aim == Some(square) || self.salvo.contains(square),
            is_chosen: self.chosen == Some(square),
            is_companion: self.companions.contains(square),
        }
    }
}

impl Cell {
    /// For a screen reader. It starts with the coordinate.
    pub fn label(&self, words: Words) -> String {
        let mut remarks = vec![self.square.to_string()];
        match self.mark {
            Some(Mark::Sunk) => remarks.extend(self.vessel.map(|wreck| words.ship_sunk(wreck))),
            Some(Mark::Hit) => remarks.push(words.hit_square().into()),
            Some(Mark::Miss) => remarks.push(words.missed_square().into()),
            Some(Mark::Marked) => remarks.push(words.marked_square().into()),
            Some(Mark::Denied) => remarks.push(words.denied_square().into()),
            Some(Mark::Possible) => remarks.push(words.possible_square().into()),
            Some(Mark::Net) => remarks.push(words.net_square().into()),
            None => {}
        }
        if self.is_last {
            remarks.push(words.last_shot().into());
        }
        if let Some(vessel) = self.vessel.filter(|_| self.mark != Some(Mark::Sunk)) {
            remarks.push(words.ship(vessel).into());
        }
        if self.is_aimed {
            remarks.push(words.selected().into());
        }
        if let Some(heat) = self.heat {
            remarks.push(words.percent(&percent(heat.chance)));
            remarks.extend(heat.is_likeliest.then(|| words.likeliest().into()));
        }
        if self.is_chosen {
            remarks.push(words.chosen().into());
        }
        if self.is_companion {
            remarks.push(words.in_the_salvo().into());
        }
        remarks.join(", ")
    }
}
