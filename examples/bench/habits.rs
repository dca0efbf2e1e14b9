//! Simulated players, each with a way of laying ships.

use battaglia_navale::game::{Dice, Direction, Fleet, Placement, Ship, Square, Squares};

/// Lays so many fleets in a row, as one player would.
pub type Player = fn(&mut Dice, usize) -> Vec<Fleet>;

/// How many fleets a player shows before the games that are measured.
pub const LESSONS: usize = 10;

pub const PLAYERS: &[(&str, Player)] = &[
    ("uniform", |dice, n| fleets(dice, n, |_| true, |_| true)),
    ("apart", |dice, n| {
        fleets(dice, n, |_| true, |fleet| touching_pairs(fleet) == 0)
    }),
    ("clusters", |dice, n| {
        fleets(dice, n, |_| true, |fleet| touching_pairs(fleet) >= 3)
    }),
    ("edges", edges),
    ("centre", |dice, n| {
        fleets(dice, n, |ship| !ship.squares().meets(rim()), |_| true)
    }),
    ("across", |dice, n| {
        fleets(
            dice,
            n,
            |ship| ship.direction() == Direction::Across,
            |_| true,
        )
    }),
    ("half", |dice, n| {
        fleets(dice, n, |ship| ship.start().row() >= 5, |_| true)
    }),
    ("corner", |dice, n| {
        fleets(
            dice,
            n,
            |ship| ship.start().row().min(ship.start().column()) >= 4,
            |_| true,
        )
    }),
    ("favourites", |dice, n| reused(dice, n, 3, |fleet, _| fleet)),
    ("mirrored", |dice, n| reused(dice, n, 2, mirrored)),
    ("moved", |dice, n| reused(dice, n, 2, one_ship_moved)),
    ("dropped", |dice, n| {
        let mut fleets = edges(dice, n.min(LESSONS));
        fleets.resize_with(n, || Fleet::random(dice));
        fleets
    }),
];

fn rim() -> Squares {
    Square::all()
        .filter(|square| square.row() % 9 == 0 || square.column() % 9 == 0)
        .collect()
}

pub fn touching_pairs(fleet: &Fleet) -> usize {
    let ships = fleet.placements().map(Placement::squares);
    (0..5)
        .map(|at| {
            ships[..at]
                .iter()
                .filter(|other| other.meets(ships[at].neighbours()))
                .count()
        })
        .sum()
}

/// Uniform among the fleets that are `wanted` and whose ships are all `allowed`.
fn fleets(
    dice: &mut Dice,
    n: usize,
    allowed: fn(Placement) -> bool,
    wanted: impl Fn(&Fleet) -> bool,
) -> Vec<Fleet> {
    let choices = Ship::ALL.map(|ship| {
        Placement::within(ship, Squares::ALL)
            .filter(|&p| allowed(p))
            .collect::<Vec<_>>()
    });
    let draw = || {
        Fleet::new(
            choices
                .each_ref()
                .map(|all| all[dice.below(all.len() as u32) as usize]),
        )
    };
    std::iter::repeat_with(draw)
        .flatten()
        .filter(wanted)
        .take(n)
        .collect()
}

/// At least four ships lie along the rim.
fn edges(dice: &mut Dice, n: usize) -> Vec<Fleet> {
    let inland = !rim();
    fleets(
        dice,
        n,
        |_| true,
        |fleet| {
            fleet
                .placements()
                .iter()
                .filter(|ship| ship.squares().meets(inland))
                .count()
                <= 1
        },
    )
}

fn reused(
    dice: &mut Dice,
    n: usize,
    favourites: u32,
    alter: fn(Fleet, &mut Dice) -> Fleet,
) -> Vec<Fleet> {
    let layouts: Vec<Fleet> = (0..favourites).map(|_| Fleet::random(dice)).collect();
    (0..n)
        .map(|_| alter(layouts[dice.below(favourites) as usize], dice))
        .collect()
}

/// Flipped left to right, top to bottom, both or neither.
fn mirrored(fleet: Fleet, dice: &mut Dice) -> Fleet {
    let [columns, rows] = [(); 2].map(|()| dice.below(2) == 1);
    let flip = |line: u8, flipped: bool| i32::from(if flipped { 9 - line } else { line });
    let image =
        |square: Square| Square::nearest(flip(square.column(), columns), flip(square.row(), rows));
    let placements = fleet.placements().map(|placement| {
        let squares = placement.squares().iter().map(image).collect();
        Placement::within(placement.ship(), squares)
            .next()
            .expect("the image of a ship is a ship")
    });
    Fleet::new(placements).expect("the image of a fleet is a fleet")
}

fn one_ship_moved(fleet: Fleet, dice: &mut Dice) -> Fleet {
    let ship = Ship::ALL[dice.below(5) as usize];
    let elsewhere =
        Placement::within(ship, Squares::ALL).filter_map(|placement| fleet.with(placement).ok());
    dice.pick(elsewhere).unwrap_or(fleet)
}
