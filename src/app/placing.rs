//! Rearranging a fleet before the first shot. The fleet is legal at every moment, so nothing can be lost.

use battaglia_navale::game::{Dice, Direction, Fleet, FleetError, Placement, Ship, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub fleet: Fleet,
    /// Whether the player placed a ship by hand.
    pub by_hand: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Drag {
    /// Which of the ship's squares is held, counted from its first.
    grip: i32,
    at: Square,
    direction: Direction,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub now: Arrangement,
    /// What cancelling brings back.
    pub before: Arrangement,
    pub picked: Option<Ship>,
    /// Where the picked ship is being dragged, or was last refused.
    pub ghost: Option<Placement>,
    drag: Option<Drag>,
    /// Where the picked ship lay before its last turn. An edge may have pushed it, and a second turn undoes that too.
    turned_from: Option<Placement>,
}

fn turned(direction: Direction) -> Direction {
    match direction {
        Direction::Across => Direction::Down,
        Direction::Down => Direction::Across,
    }
}

/// How far `square` is from the ship's first.
fn grip_on(placement: Placement, square: Square) -> i32 {
    placement
        .squares()
        .iter()
        .position(|own| own == square)
        .unwrap_or_default() as i32
}

impl Drag {
    /// The ship with its held square at the finger, or as near as the grid allows.
    fn placement(self, ship: Ship) -> Placement {
        let (column, row) = (i32::from(self.at.column()), i32::from(self.at.row()));
        let start = match self.direction {
            Direction::Across => Square::nearest(column - self.grip, row),
            Direction::Down => Square::nearest(column, row - self.grip),
        };
        Placement::sliding_in(ship, start, self.direction)
    }
}

impl Placing {
    pub fn new(now: Arrangement) -> Placing {
        Placing {
            now,
            before: now,
            picked: None,
            ghost: None,
            drag: None,
            turned_from: None,
        }
    }

    /// The ship in the ghost's way.
    pub fn obstacle(&self) -> Option<Ship> {
        match self.now.fleet.with(self.ghost?) {
            Err(FleetError::Overlap(_, other)) => Some(other),
            _ => None,
        }
    }

    pub fn pick(&mut self, ship: Ship) {
        *self = Placing {
            before: self.before,
            picked: Some(ship),
            ..Placing::new(self.now)
        };
    }

    /// A tap picks a ship, turns the one that is picked, or moves it to open water.
    pub fn tap(&mut self, square: Square) {
        match (self.now.fleet.at(square), self.picked) {
            (Some(tapped), Some(picked)) if tapped.ship() == picked => self.turn(tapped, square),
            (Some(tapped), _) => self.pick(tapped.ship()),
            (None, Some(picked)) => {
                let direction = self.now.fleet.placement(picked).direction();
                self.try_move(Placement::sliding_in(picked, square, direction));
            }
            (None, None) => {}
        }
    }

    pub fn rotate(&mut self) {
        let lying = self
            .now
            .fleet
            .placement(self.picked.unwrap_or(Ship::Carrier));
        if let Some(drag) = self.drag {
            self.hold(
                lying.ship(),
                Drag {
                    direction: turned(drag.direction),
                    ..drag
                },
            );
        } else if let Some(back) = self.turned_from {
            self.turn_to(back, lying);
        } else {
            self.turn(lying, lying.start());
        }
    }

    /// Turns a ship about `pivot`, or else about another of its squares that leaves it clear.
    fn turn(&mut self, lying: Placement, pivot: Square) {
        let about = |at: Square| {
            Drag {
                grip: grip_on(lying, at),
                at,
                direction: turned(lying.direction()),
            }
            .placement(lying.ship())
        };
        let back = self
            .turned_from
            .filter(|back| back.squares().contains(pivot));
        let mut ways = back
            .into_iter()
            .chain([about(pivot)])
            .chain(lying.squares().iter().map(about));
        let clear = ways.find(|&way| self.now.fleet.with(way).is_ok());
        self.turn_to(clear.unwrap_or(about(pivot)), lying);
    }

    fn turn_to(&mut self, wanted: Placement, lying: Placement) {
        self.try_move(wanted);
        self.turned_from = self.ghost.is_none().then_some(lying);
    }

    pub fn shuffle(&mut self, dice: &mut Dice) {
        let shuffled = Arrangement {
            fleet: Fleet::random(dice),
            by_hand: false,
        };
        *self = Placing {
            before: self.before,
            ..Placing::new(shuffled)
        };
    }

    pub fn drag(&mut self, from: Square, to: Square) {
        let Some(held) = self.now.fleet.at(from) else {
            return;
        };
        let direction = self.drag.map_or(held.direction(), |drag| drag.direction);
        self.hold(
            held.ship(),
            Drag {
                grip: grip_on(held, from),
                at: to,
                direction,
            },
        );
    }

    fn hold(&mut self, ship: Ship, drag: Drag) {
        self.pick(ship);
        self.drag = Some(drag);
        self.ghost = Some(drag.placement(ship));
    }

    pub fn drop(&mut self, keep: bool) {
        if self.drag.take().is_some()
            && let Some(ghost) = self.ghost.take()
            && keep
        {
            self.try_move(ghost);
        }
    }

    fn try_move(&mut self, wanted: Placement) {
        self.pick(wanted.ship());
        match self.now.fleet.with(wanted) {
            Ok(fleet) if fleet != self.now.fleet => {
                self.now = Arrangement {
                    fleet,
                    by_hand: true,
                }
            }
            Ok(_) => {}
            Err(_) => self.ghost = Some(wanted),
        }
    }
}
