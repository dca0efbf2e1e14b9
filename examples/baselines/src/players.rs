//! Simulated players, each with a way of laying ships.

use battaglia_navale::game::{Dice, Direction, Fleet, Placement, Ship, Square, Squares};

/// How many fleets a player shows before the games that are measured.
pub const LESSONS: usize = 10;
/// The last column, or the last row, counted from 0.
const LAST: u8 = Square::SIDE - 1;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Uniform,
    /// No two ships share a side.
    Apart,
    /// At least three pairs of ships do.
    Clusters,
    /// At least four ships lie along the rim.
    Edges,
    /// No ship meets the rim.
    Centre,
    Across,
    /// Keeps to the lower half.
    Half,
    /// Keeps to the six by six squares at the lower right.
    Corner,
    /// Has three layouts.
    Favourites,
    /// Has two layouts, and mirrors them.
    Mirrored,
    /// Has two layouts, and moves one ship.
    Moved,
    /// Plays like `Edges` in the lessons, and uniformly after them.
    Dropped,
}

use Player::*;

impl Player {
    pub const ALL: [Player; 12] = [
        Uniform, Apart, Clusters, Edges, Centre, Across, Half, Corner, Favourites, Mirrored, Moved,
        Dropped,
    ];

    /// The fleets that one such player lays in `count` games in a row.
    pub fn fleets(self, count: usize, dice: &mut Dice) -> Vec<Fleet> {
        match self {
            Favourites => reused(count, 3, |fleet, _| fleet, dice),
            Mirrored => reused(count, 2, mirrored, dice),
            Moved => reused(count, 2, one_ship_moved, dice),
            Dropped => {
                let mut fleets = Edges.fleets(count.min(LESSONS), dice);
                fleets.resize_with(count, || Fleet::random(dice));
                fleets
            }
            _ => self.new_fleets(count, dice),
        }
    }

    /// Draws uniformly among the fleets that the player likes.
    fn new_fleets(self, count: usize, dice: &mut Dice) -> Vec<Fleet> {
        let rim = rim();
        let choices: [Vec<Placement>; 5] = Ship::ALL.map(|ship| {
            let all = Placement::within(ship, Squares::ALL);
            all.filter(|&placement| self.likes_placement(placement, rim))
                .collect()
        });
        let mut fleets = Vec::new();
        while fleets.len() < count {
            let placements = choices.each_ref().map(|choices| one_of(choices, dice));
            if let Ok(fleet) = Fleet::new(placements)
                && self.likes_fleet(&fleet, rim)
            {
                fleets.push(fleet);
            }
        }
        fleets
    }

    fn likes_placement(self, placement: Placement, rim: Squares) -> bool {
        let start = placement.start();
        match self {
            Centre => !placement.squares().meets(rim),
            Across => placement.direction() == Direction::Across,
            Half => start.row() >= 5,
            Corner => start.row() >= 4 && start.column() >= 4,
            _ => true,
        }
    }

    fn likes_fleet(self, fleet: &Fleet, rim: Squares) -> bool {
        match self {
            Apart => touching_pairs(fleet) == 0,
            Clusters => touching_pairs(fleet) >= 3,
            Edges => {
                let ships = fleet.placements().into_iter();
                ships.filter(|ship| !ship.squares().meets(!rim)).count() >= 4
            }
            _ => true,
        }
    }
}

/// Like [`Dice::pick`], which would copy the list each time.
fn one_of<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    choices[dice.below(choices.len() as u32) as usize]
}

pub fn rim() -> Squares {
    let is_outermost = |line| line == 0 || line == LAST;
    Square::all()
        .filter(|square| is_outermost(square.row()) || is_outermost(square.column()))
        .collect()
}

/// How many pairs of ships share a side.
pub fn touching_pairs(fleet: &Fleet) -> usize {
    let ships = fleet.placements().map(Placement::squares);
    let mut pairs = 0;
    for (index, ship) in ships.iter().enumerate() {
        let around = ship.neighbours();
        pairs += ships[..index]
            .iter()
            .filter(|other| other.meets(around))
            .count();
    }
    pairs
}

/// Each fleet is one of a few `favourites`, after `alter`.
fn reused(
    count: usize,
    favourites: usize,
    alter: fn(Fleet, &mut Dice) -> Fleet,
    dice: &mut Dice,
) -> Vec<Fleet> {
    let layouts: Vec<Fleet> = (0..favourites).map(|_| Fleet::random(dice)).collect();
    (0..count)
        .map(|_| alter(one_of(&layouts, dice), dice))
        .collect()
}

/// Flipped left to right, top to bottom, both or neither.
fn mirrored(fleet: Fleet, dice: &mut Dice) -> Fleet {
    let flips_columns = dice.below(2) == 1;
    let flips_rows = dice.below(2) == 1;
    let image = |square: Square| {
        let (column, row) = (square.column(), square.row());
        let column = if flips_columns { LAST - column } else { column };
        let row = if flips_rows { LAST - row } else { row };
        Square::nearest(column.into(), row.into())
    };
    let placements = fleet.placements().map(|placement| {
        let squares = placement.squares().iter().map(image).collect();
        Placement::within(placement.ship(), squares)
            .next()
            .expect("the image of a ship is a ship")
    });
    Fleet::new(placements).expect("the image of a fleet is a fleet")
}

fn one_ship_moved(fleet: Fleet, dice: &mut Dice) -> Fleet {
    let ship = one_of(&Ship::ALL, dice);
    let anywhere = Placement::within(ship, Squares::ALL);
    let moved = anywhere.filter_map(|placement| fleet.with(placement).ok());
    dice.pick(moved).unwrap_or(fleet)
}
