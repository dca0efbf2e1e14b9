//! What speaks for a shot at a square, and how much each thing is worth.

use crate::game::{Position, Ship};

/// The merits of a square, each from about 0 to 1. As a [`Phase::worth`], what one unit of each is
/// worth.
#[derive(Clone, Copy)]
pub(super) struct Merits {
    /// The chance of a ship on the square.
    pub chance: f32,
    /// The chance of the Destroyer, if it has no hit yet.
    pub two: f32,
    /// The same for the ships of three squares.
    pub three: f32,
    /// The same for the longer ships.
    pub long: f32,
    /// What the square covers that the rest of the plan does not.
    pub gain: f32,
    /// How far it is in the plan.
    pub plan: f32,
    /// The lesser of its chances of a ship across and of a ship down.
    pub split: f32,
    /// The share of its four neighbours that are not fired at.
    pub room: f32,
    /// Whether it is on the rim.
    pub rim: f32,
    /// The chance that the shot sinks a ship.
    pub sinks: f32,
    /// The chance that it is the rest of a wounded Destroyer.
    pub short: f32,
}

impl Merits {
    /// The sum of the merits, each multiplied by its `worth`.
    pub fn score(&self, worth: &Merits) -> f32 {
        self.chance * worth.chance
            + self.two * worth.two
            + self.three * worth.three
            + self.long * worth.long
            + self.gain * worth.gain
            + self.plan * worth.plan
            + self.split * worth.split
            + self.room * worth.room
            + self.rim * worth.rim
            + self.sinks * worth.sinks
            + self.short * worth.short
    }

    /// Multiplies every merit but the chance.
    pub fn scale_all_but_chance(&mut self, factor: f32) {
        self.two *= factor;
        self.three *= factor;
        self.long *= factor;
        self.gain *= factor;
        self.plan *= factor;
        self.split *= factor;
        self.room *= factor;
        self.rim *= factor;
        self.sinks *= factor;
        self.short *= factor;
    }
}

/// A stage of a game. The Admiral hunts while no ship afloat is hit, and otherwise finishes.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    HuntingLastShip,
    /// The Destroyer, and one or two more.
    HuntingFew,
    /// The Destroyer, and three or four more.
    HuntingMany,
    HuntingWithoutDestroyer,
    FinishingLastShip,
    FinishingWithDestroyer,
    FinishingWithoutDestroyer,
}

impl Phase {
    pub fn of(position: &Position) -> Phase {
        let has_destroyer = position.afloat().any(|ship| ship == Ship::Destroyer);
        let afloat = position.afloat().count();
        if position.hits().is_empty() {
            match afloat {
                1 => Phase::HuntingLastShip,
                _ if !has_destroyer => Phase::HuntingWithoutDestroyer,
                2 | 3 => Phase::HuntingFew,
                _ => Phase::HuntingMany,
            }
        } else {
            match afloat {
                1 => Phase::FinishingLastShip,
                _ if has_destroyer => Phase::FinishingWithDestroyer,
                _ => Phase::FinishingWithoutDestroyer,
            }
        }
    }

    /// What each merit is worth, roughly in shots saved. The figures are a regression of a game's
    /// length on the merits of the squares chosen, over games against uniform fleets.
    pub fn worth(self) -> Merits {
        use Phase::*;
        #[rustfmt::skip]
        let [chance, two, three, long, gain, plan, split, room, rim, sinks, short] = match self {
            //                          chance    two  three   long  gain   plan  split   room    rim  sinks short
            HuntingLastShip =>           [0.26,  0.00,  0.00,  0.00, 0.01,  0.07, -0.01,  0.00,  0.00,  0.00, 0.00],
            HuntingFew =>                [0.21,  0.04, -0.01, -0.06, 0.03,  0.04,  0.02,  0.01,  0.00,  0.00, 0.00],
            HuntingMany =>               [0.23, -0.05,  0.08, -0.05, 0.05,  0.04, -0.09,  0.09, -0.02,  0.00, 0.00],
            HuntingWithoutDestroyer =>   [0.24,  0.00,  0.09,  0.02, 0.13, -0.03, -0.04, -0.01, -0.01,  0.00, 0.00],
            FinishingLastShip =>         [1.00,  0.00,  0.00,  0.00, 0.00,  0.00,  0.00,  0.00,  0.00,  0.00, 0.00],
            FinishingWithDestroyer =>    [0.82, -0.04,  0.12, -0.01, 0.26, -0.06,  0.30,  0.32,  0.05,  0.08, 0.27],
            FinishingWithoutDestroyer => [0.97,  0.00,  0.11,  0.13, 0.19, -0.07,  0.24,  0.14,  0.07, -0.07, 0.00],
        };
        Merits {
            chance,
            two,
            three,
            long,
            gain,
            plan,
            split,
            room,
            rim,
            sinks,
            short,
        }
    }
}
