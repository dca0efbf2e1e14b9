//! Moving ships before the first shot. The layout is legal at every moment, so nothing can be lost.

use super::intent::PlacingIntent;
use super::seat::Arrangement;
use battaglia_navale::game::{Berth, Dice, Direction, Layout, LayoutError, Square, Vessel};

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    now: Arrangement,
    before: Arrangement,
    /// A placing that must be done cannot be cancelled.
    is_optional: bool,
    picked: Option<Picked>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Picked {
    vessel: Vessel,
    handling: Handling,
}

/// What was last done with the ship that is picked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Handling {
    Resting,
    Dragged(Hold),
    /// There was no room for it here.
    Refused(Berth),
    /// An edge may have pushed it as it turned, and a second turn undoes that too.
    Turned {
        from: Berth,
    },
}

/// A ship held by one of its squares.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Hold {
    /// Which of its squares, counted from the first.
    grip: i32,
    at: Square,
    direction: Direction,
}

impl Placing {
    pub fn required(now: Arrangement) -> Placing {
        Placing {
            before: now.clone(),
            now,
            is_optional: false,
            picked: None,
        }
    }

    pub fn optional(now: Arrangement) -> Placing {
        Placing {
            is_optional: true,
            ..Placing::required(now)
        }
    }

    pub fn now(&self) -> &Arrangement {
        &self.now
    }

    /// What cancelling brings back.
    pub fn before(&self) -> Option<&Arrangement> {
        self.is_optional.then_some(&self.before)
    }

    /// Whether the fleet is the player's choice, and not merely the one that they were dealt.
    pub fn is_chosen(&self) -> bool {
        self.now.by_hand || self.now != self.before
    }

    pub fn picked(&self) -> Option<Vessel> {
        self.picked.map(|picked| picked.vessel)
    }

    /// Where the picked ship is being dragged, or was last refused.
    pub fn ghost(&self) -> Option<Berth> {
        let Picked { vessel, handling } = self.picked?;
        match handling {
            Handling::Dragged(hold) => Some(self.berth_when_held(vessel, hold)),
            Handling::Refused(berth) => Some(berth),
            Handling::Resting | Handling::Turned { .. } => None,
        }
    }

    /// Whether the last move found no room.
    pub fn is_refused(&self) -> bool {
        matches!(self.handling(), Handling::Refused(_))
    }

    /// Why the ghost cannot lie where it is.
    pub fn obstacle(&self) -> Option<LayoutError> {
        self.now.layout.with(self.ghost()?).err()
    }

    pub fn update(&mut self, intent: PlacingIntent, dice: &mut Dice) {
        match intent {
            PlacingIntent::Pick(vessel) => self.pick(vessel, Handling::Resting),
            PlacingIntent::Rotate => self.rotate(),
            PlacingIntent::Shuffle => self.shuffle(dice),
            PlacingIntent::TurnFleet => self.move_whole_fleet(Layout::turned),
            PlacingIntent::MirrorFleet => self.move_whole_fleet(Layout::mirrored),
            PlacingIntent::Drag { from, to } => self.drag(from, to),
            PlacingIntent::Drop => {
                if let Some(wanted) = self.end_drag() {
                    self.try_move(wanted, Handling::Resting);
                }
            }
            PlacingIntent::AbandonDrag => {
                self.end_drag();
            }
        }
    }

    /// A tap picks a ship, turns the one that is picked, or moves it to open water.
    pub fn tap(&mut self, square: Square) {
        let layout = &self.now.layout;
        match (layout.at(square), self.picked()) {
            (Some(tapped), Some(picked)) if tapped.vessel() == picked => self.turn(tapped, square),
            (Some(tapped), _) => self.pick(tapped.vessel(), Handling::Resting),
            (None, Some(picked)) => {
                let direction = layout.berth(picked).direction();
                let wanted = Berth::sliding_in(layout.rules(), picked, square, direction);
                self.try_move(wanted, Handling::Resting);
            }
            (None, None) => {}
        }
    }

    /// A fleet that is played again tells of the player as one placed by hand does.
    pub fn recall(&mut self, layout: Layout) {
        self.now = Arrangement {
            layout,
            by_hand: true,
        };
        self.unpick();
    }

    pub fn unpick(&mut self) {
        self.picked = None;
    }

    fn pick(&mut self, vessel: Vessel, handling: Handling) {
        self.picked = Some(Picked { vessel, handling });
    }

    fn handling(&self) -> Handling {
        self.picked
            .map_or(Handling::Resting, |picked| picked.handling)
    }

    fn shuffle(&mut self, dice: &mut Dice) {
        let layout = Layout::random(self.now.layout.rules(), dice);
        self.now = Arrangement {
            layout,
            by_hand: false,
        };
        self.unpick();
    }

    fn move_whole_fleet(&mut self, symmetry: fn(&Layout) -> Layout) {
        self.now.layout = symmetry(&self.now.layout);
        self.unpick();
    }

    /// Turns the ship that is picked, or else the first.
    fn rotate(&mut self) {
        let first = self.now.layout.rules().vessels().next();
        let Some(vessel) = self.picked().or(first) else {
            return;
        };
        let lying = self.now.layout.berth(vessel);
        match self.handling() {
            Handling::Dragged(hold) => {
                let direction = hold.direction.turned();
                self.pick(vessel, Handling::Dragged(Hold { direction, ..hold }));
            }
            Handling::Turned { from } => self.try_move(from, Handling::Turned { from: lying }),
            Handling::Resting | Handling::Refused(_) => self.turn(lying, lying.start()),
        }
    }

    /// Turns a ship about `pivot`, or else about another of its squares that leaves it clear.
    fn turn(&mut self, lying: Berth, pivot: Square) {
        let turned_about = |at: Square| {
            let hold = Hold {
                grip: grip_on(lying, at),
                at,
                direction: lying.direction().turned(),
            };
            self.berth_when_held(lying.vessel(), hold)
        };
        let mut ways = Vec::new();
        if let Handling::Turned { from } = self.handling()
            && from.squares().contains(pivot)
        {
            ways.push(from);
        }
        ways.push(turned_about(pivot));
        ways.extend(lying.squares().iter().map(turned_about));

        let clear = ways
            .into_iter()
            .find(|&way| self.now.layout.with(way).is_ok());
        let wanted = clear.unwrap_or(turned_about(pivot));
        self.try_move(wanted, Handling::Turned { from: lying });
    }

    fn drag(&mut self, from: Square, to: Square) {
        let Some(held) = self.now.layout.at(from) else {
            return;
        };
        let direction = match self.handling() {
            Handling::Dragged(hold) => hold.direction,
            _ => held.direction(),
        };
        let hold = Hold {
            grip: grip_on(held, from),
            at: to,
            direction,
        };
        self.pick(held.vessel(), Handling::Dragged(hold));
    }

    /// Returns where the ship was being held, if one was.
    fn end_drag(&mut self) -> Option<Berth> {
        let Picked {
            vessel,
            handling: Handling::Dragged(hold),
        } = self.picked?
        else {
            return None;
        };
        self.pick(vessel, Handling::Resting);
        Some(self.berth_when_held(vessel, hold))
    }

    fn try_move(&mut self, wanted: Berth, if_moved: Handling) {
        let Ok(layout) = self.now.layout.with(wanted) else {
            return self.pick(wanted.vessel(), Handling::Refused(wanted));
        };
        if layout != self.now.layout {
            self.now = Arrangement {
                layout,
                by_hand: true,
            };
        }
        self.pick(wanted.vessel(), if_moved);
    }

    /// The ship with its held square at the finger, or as near as the grid allows.
    fn berth_when_held(&self, vessel: Vessel, hold: Hold) -> Berth {
        let column = i32::from(hold.at.column());
        let row = i32::from(hold.at.row());
        let start = match hold.direction {
            Direction::Across => Square::nearest(column - hold.grip, row),
            Direction::Down => Square::nearest(column, row - hold.grip),
        };
        Berth::sliding_in(self.now.layout.rules(), vessel, start, hold.direction)
    }
}

/// How far `square` is from the ship's first.
fn grip_on(berth: Berth, square: Square) -> i32 {
    let index = berth.squares().iter().position(|own| own == square);
    index.unwrap_or_default() as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use battaglia_navale::game::Rules;

    #[test]
    fn turning_twice_brings_any_ship_back() {
        let mut dice = Dice::new(1);
        for _ in 0..200 {
            let layout = Layout::random(Rules::CLASSIC, &mut dice);
            let before = Arrangement {
                layout,
                by_hand: true,
            };
            for lying in before.layout.berths() {
                for tapped in lying.squares().iter().map(Some).chain([None]) {
                    let mut placing = Placing::required(before.clone());
                    placing.update(PlacingIntent::Pick(lying.vessel()), &mut dice);
                    for _ in 0..2 {
                        // A ship that had to turn about another square is no longer under the
                        // finger.
                        match tapped.filter(|&square| placing.now.layout.at(square).is_some()) {
                            Some(square) => placing.tap(square),
                            None => placing.rotate(),
                        }
                    }
                    assert_eq!(placing.now, before, "{lying:?} at {tapped:?}");
                }
            }
        }
    }
}
