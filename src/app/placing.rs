//! Rearranging a fleet before the first shot. The fleet is legal at every moment, so nothing can be lost.

use battaglia_navale::game::{Dice, Direction, Fleet, FleetError, Placement, Ship, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub fleet: Fleet,
    pub picked: Option<Ship>,
    pub by_hand: bool,
    /// Where the picked ship is being dragged, or was last refused.
    pub ghost: Option<Placement>,
    pub dragging: bool,
}

fn shifted(placement: Placement, columns: i32, rows: i32, direction: Direction) -> Placement {
    let start = placement.start();
    let start = Square::nearest(i32::from(start.column()) + columns, i32::from(start.row()) + rows);
    Placement::sliding_in(placement.ship(), start, direction)
}

impl Placing {
    pub fn new(fleet: Fleet, by_hand: bool) -> Placing {
        Placing { fleet, picked: None, by_hand, ghost: None, dragging: false }
    }

    /// The ship in the ghost's way.
    pub fn obstacle(&self) -> Option<Ship> {
        match self.fleet.with(self.ghost?) {
            Err(FleetError::Overlap(_, other)) => Some(other),
            _ => None,
        }
    }

    pub fn pick(&mut self, ship: Ship) {
        (self.picked, self.ghost, self.dragging) = (Some(ship), None, false);
    }

    /// A tap on another ship picks it. Any other moves the picked ship there, or turns it if it is there already.
    pub fn tap(&mut self, square: Square) {
        match (self.fleet.at(square).map(Placement::ship), self.picked) {
            (Some(ship), picked) if picked != Some(ship) => self.pick(ship),
            (_, picked) => {
                let now = self.fleet.placement(picked.unwrap_or(Ship::Carrier));
                let wanted = Placement::sliding_in(now.ship(), square, now.direction());
                if wanted == now { self.rotate() } else { self.try_move(wanted) }
            }
        }
    }

    /// Turns the picked ship about its first square, or else about the nearest one that leaves it clear.
    pub fn rotate(&mut self) {
        let now = self.fleet.placement(self.picked.unwrap_or(Ship::Carrier));
        let about = |pivot: i32| match now.direction() {
            Direction::Across => shifted(now, pivot, -pivot, Direction::Down),
            Direction::Down => shifted(now, -pivot, pivot, Direction::Across),
        };
        let clear = (0..now.ship().length().into()).map(about).find(|&turned| self.fleet.with(turned).is_ok());
        self.try_move(clear.unwrap_or(about(0)));
    }

    pub fn shuffle(&mut self, dice: &mut Dice) {
        *self = Placing::new(Fleet::random(dice), false);
    }

    pub fn drag(&mut self, from: Square, to: Square) {
        let Some(held) = self.fleet.at(from) else { return };
        let (columns, rows) =
            (i32::from(to.column()) - i32::from(from.column()), i32::from(to.row()) - i32::from(from.row()));
        (self.picked, self.dragging) = (Some(held.ship()), true);
        self.ghost = Some(shifted(held, columns, rows, held.direction()));
    }

    pub fn drop(&mut self, keep: bool) {
        if let Some(ghost) = self.ghost.take_if(|_| self.dragging).filter(|_| keep) {
            self.try_move(ghost);
        }
        self.dragging = false;
    }

    fn try_move(&mut self, wanted: Placement) {
        self.pick(wanted.ship());
        match self.fleet.with(wanted) {
            Ok(fleet) => (self.by_hand, self.fleet) = (self.by_hand || fleet != self.fleet, fleet),
            Err(_) => self.ghost = Some(wanted),
        }
    }
}
