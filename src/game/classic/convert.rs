//! Between the classic types and those for any rules. The way there always works, and the way back
//! only under the classic rules.

use super::{Answer, Fleet, Log, Placement, Position, Ship, Shot};
use crate::game::{
    Berth, BySide, Chart, Game, Impact, Layout, Reply, Roster, Rules, Vessel, Volley,
};

impl From<Ship> for Vessel {
    fn from(ship: Ship) -> Vessel {
        Vessel::new(ship.index(), ship.class())
    }
}

impl From<Placement> for Berth {
    fn from(placement: Placement) -> Berth {
        Berth::along(placement.ship().into(), placement.line())
    }
}

impl From<Fleet> for Layout {
    fn from(fleet: Fleet) -> Layout {
        Layout {
            rules: Rules::CLASSIC,
            berths: fleet.placements().map(Berth::from).to_vec(),
        }
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Reply {
        match answer {
            Answer::Miss => Reply::Miss,
            Answer::Hit => Reply::Hit,
            Answer::Sunk(wreck) => Reply::Sunk(wreck.into()),
        }
    }
}

impl From<Shot> for Volley {
    fn from(shot: Shot) -> Volley {
        let impact = Impact {
            square: shot.square,
            reply: shot.answer.into(),
        };
        Volley {
            by: shot.by,
            impacts: vec![impact],
        }
    }
}

impl From<&Position> for Chart {
    fn from(position: &Position) -> Chart {
        Chart {
            rules: Rules::CLASSIC,
            misses: position.misses(),
            hits: position.hits(),
            wrecks: position.sunk().map(Berth::from).collect(),
        }
    }
}

impl From<&Log> for Game {
    fn from(log: &Log) -> Game {
        Game {
            rules: Rules::CLASSIC,
            turns: log.turns,
            volleys: log.shots().iter().copied().map(Volley::from).collect(),
            charts: BySide::from_fn(|side| log.position(side).into()),
        }
    }
}

impl Layout {
    /// The same ships as a [`Fleet`], if the rules are the classic ones.
    pub fn classic(&self) -> Option<Fleet> {
        self.five_ships().filter(|_| self.rules == Rules::CLASSIC)
    }

    /// The same ships as a [`Fleet`], if they are the classic five, whatever the spacing and the
    /// turns.
    pub fn five_ships(&self) -> Option<Fleet> {
        if self.rules.roster() != Roster::FIVE {
            return None;
        }
        let placements = Ship::ALL.map(|ship| placement(self.berth(ship.into())));
        Fleet::new(placements).ok()
    }
}

impl Chart {
    /// The same knowledge as a [`Position`], if the rules are the classic ones.
    pub fn classic(&self) -> Option<Position> {
        (self.rules == Rules::CLASSIC).then(|| Position::of_five_ships(self))
    }
}

impl Position {
    /// What a chart of the five classic ships says, with its marked water as misses.
    pub(crate) fn of_five_ships(chart: &Chart) -> Position {
        let mut position = Position {
            misses: chart.misses | chart.marked(),
            hits: chart.hits,
            ..Position::default()
        };
        for wreck in chart.wrecks() {
            position.sunk[wreck.vessel().index()] = Some(placement(wreck));
        }
        position
    }
}

impl Game {
    /// The same story as a [`Log`], if the rules are the classic ones and both sides fire.
    pub fn classic(&self) -> Option<Log> {
        if self.rules != Rules::CLASSIC || self.is_one_sided() {
            return None;
        }
        let mut log = Log::new(self.first());
        for volley in self.volleys() {
            for impact in &volley.impacts {
                let shot = Shot {
                    by: volley.by,
                    square: impact.square,
                    answer: answer(impact.reply),
                };
                log.push(shot).ok()?;
            }
        }
        Some(log)
    }
}

/// `berth` must be of one of the five classic ships.
fn placement(berth: Berth) -> Placement {
    let ship = Ship::ALL[berth.vessel().index()];
    Placement::along(ship, berth.line())
}

/// `reply` must be of the classic rules.
fn answer(reply: Reply) -> Answer {
    match reply {
        Reply::Miss => Answer::Miss,
        Reply::Hit => Answer::Hit,
        Reply::Sunk(wreck) => Answer::Sunk(placement(wreck)),
    }
}
