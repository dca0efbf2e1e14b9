//! The chances of the placements, summed on each square in the ways that the merits need.

use crate::ai::arrays::{ByPlacement, BySquare};
use crate::ai::placements::Placements;
use crate::game::{Direction, Placement, Position, Ship, Squares};

/// Each map holds the chance that a square is under a ship afloat of some kind.
pub(super) struct Survey {
    pub any: BySquare<f32>,
    pub across: BySquare<f32>,
    /// A ship of two squares that has no hit yet.
    pub unhit_two: BySquare<f32>,
    pub unhit_three: BySquare<f32>,
    pub unhit_long: BySquare<f32>,
    /// A ship that one more hit would sink.
    pub sinking: BySquare<f32>,
    pub wounded_destroyer: BySquare<f32>,
    /// The chances that were surveyed, with 0 for every placement that has a hit.
    pub unhit: ByPlacement<f32>,
}

impl Survey {
    pub fn take(position: &Position, chances: &ByPlacement<f32>) -> Survey {
        let empty = BySquare::filled(0.0);
        let mut survey = Survey {
            any: empty,
            across: empty,
            unhit_two: empty,
            unhit_three: empty,
            unhit_long: empty,
            sinking: empty,
            wounded_destroyer: empty,
            unhit: *chances,
        };
        let hits = position.hits();
        for ship in position.afloat() {
            let placements = Placements::all(ship).within(position.open());
            let wounded = placements.meeting(hits);
            placements.each(|placement| {
                let chance = chances[placement];
                survey.any.add_under(placement, chance);
                if placement.direction() == Direction::Across {
                    survey.across.add_under(placement, chance);
                }
                if wounded.contains(placement) {
                    survey.add_wounded(placement, chance, hits);
                } else {
                    survey.add_unhit(placement, chance);
                }
            });
        }
        survey
    }

    fn add_unhit(&mut self, placement: Placement, chance: f32) {
        let map = match placement.ship().length() {
            2 => &mut self.unhit_two,
            3 => &mut self.unhit_three,
            _ => &mut self.unhit_long,
        };
        map.add_under(placement, chance);
    }

    fn add_wounded(&mut self, placement: Placement, chance: f32, hits: Squares) {
        self.unhit[placement] = 0.0;
        if (placement.squares() - hits).len() == 1 {
            self.sinking.add_under(placement, chance);
        }
        if placement.ship() == Ship::Destroyer {
            self.wounded_destroyer.add_under(placement, chance);
        }
    }
}
