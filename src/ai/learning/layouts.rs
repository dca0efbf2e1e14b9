//! Layouts that may come back: as they were, mirrored or turned, or with a ship or two moved.

use super::Lesson;
use crate::ai::placements::{Table, indices, laid};
use crate::game::{Position, Ship, Squares};

/// The chance that a ship stays where it was when a layout is altered.
const STAYS: f32 = 0.78;
/// The log-odds that each return of a layout gives of a habit, and what they start from.
const EVIDENCE: (f32, f32) = (4.0, -1.0);

/// Each ship's `Placement::code`.
type Codes = [usize; 5];

/// The layout under one of the grid's eight symmetries, of which 0 changes nothing.
fn turned(codes: Codes, symmetry: usize) -> Codes {
    let flip = |line: usize, bit: usize| if symmetry & bit == 0 { line } else { 9 - line };
    let moved = |square: usize| match (flip(square % 10, 1), flip(square / 10, 2)) {
        (column, row) if symmetry & 4 == 0 => row * 10 + column,
        (column, row) => column * 10 + row,
    };
    Ship::ALL.map(|ship| {
        let code = codes[ship.index()];
        indices(ship, code).map(moved).fold(usize::MAX, usize::min)
            + 100 * ((code / 100) ^ (symmetry / 4))
    })
}

/// Past layouts, each with the chance that the next fleet comes from it.
#[derive(Debug)]
pub(in crate::ai) struct Layouts {
    candidates: Vec<(Codes, f32)>,
    /// The chance that a layout which comes back is altered.
    altered: f32,
    /// The log-odds that this player brings layouts back.
    pub(super) evidence: f32,
}

impl Layouts {
    /// Takes `lessons` newest first. Also returns those that are no copy of a newer one, as only they are fresh
    /// evidence of a style.
    pub(super) fn learn(lessons: &[Lesson]) -> (Layouts, Vec<Lesson>) {
        let (mut images, mut originals) = (Vec::<[Codes; 8]>::new(), Vec::new());
        let (mut copies, mut mirrored, mut altered, mut all) = (0.0, 0.0, 0.0, 0.0);
        for lesson in lessons {
            let codes = <[u8; 5]>::from(lesson.fleet).map(usize::from);
            let shared = |other: &Codes| (0..5).filter(|&ship| other[ship] == codes[ship]).count();
            let most = |symmetries: usize| {
                images
                    .iter()
                    .flat_map(|all| &all[..symmetries])
                    .map(shared)
                    .max()
                    .unwrap_or(0)
            };
            let (as_it_was, any_way) = (most(1), most(8));
            // With eight symmetries to try, three ships in place can be chance.
            if as_it_was >= 3 || any_way >= 4 {
                copies += lesson.weight;
                mirrored += if any_way > as_it_was {
                    lesson.weight
                } else {
                    0.0
                };
                altered += if any_way < 5 { lesson.weight } else { 0.0 };
            } else {
                originals.push(*lesson);
            }
            all += lesson.weight;
            images.push(std::array::from_fn(|symmetry| turned(codes, symmetry)));
        }
        // Each rate starts from a small guess, which the lessons soon outweigh.
        let (returns, mirrored) = (
            (copies + 0.1) / (all + 0.3),
            (mirrored + 0.1) / (copies + 0.5),
        );
        let mut candidates = Vec::new();
        for (lesson, images) in lessons.iter().zip(images) {
            for (symmetry, codes) in images.into_iter().enumerate() {
                let way = if symmetry == 0 {
                    1.0 - mirrored
                } else {
                    mirrored / 7.0
                };
                candidates.push((codes, returns * way * lesson.weight / all));
            }
        }
        let layouts = Layouts {
            candidates,
            altered: (altered + 0.4) / (copies + 1.0),
            evidence: copies * EVIDENCE.0 + EVIDENCE.1,
        };
        (layouts, originals)
    }

    /// Mixes the layouts into `chances`, which are those of each placement if the fleet is a new one. Such a fleet
    /// had the chances `at_first` before any shot, and would have led to `position` with the chance `likelihood`.
    pub fn mix_into(
        &self,
        chances: &mut Table<f32>,
        at_first: &Table<f32>,
        position: &Position,
        likelihood: f64,
    ) {
        // The weight of each ship lying where an old layout had it, and that of its lying anywhere.
        let mut in_place = [[0.0; 200]; 5];
        let new = 1.0
            - self
                .candidates
                .iter()
                .map(|&(_, chance)| f64::from(chance))
                .sum::<f64>();
        let mut anywhere = [new * likelihood; 5];
        for (codes, chance) in &self.candidates {
            let unaltered = if agrees(codes, position) {
                f64::from(chance * (1.0 - self.altered))
            } else {
                0.0
            };
            // How much likelier the position is if one ship stayed. The ships are taken as independent.
            let stayed = [0, 1, 2, 3, 4].map(|ship| {
                let code = codes[ship];
                let now = position.sunk[ship].map_or(chances[ship][code], |wreck| {
                    f32::from(code == wreck.code().into())
                });
                f64::from(STAYS * now / at_first[ship][code])
            });
            let moved = f64::from(1.0 - STAYS);
            let support: f64 = stayed.iter().map(|stayed| stayed + moved).product();
            let altered = f64::from(chance * self.altered) * likelihood * support;
            for (ship, stayed) in stayed.into_iter().enumerate() {
                in_place[ship][codes[ship]] += unaltered + altered * stayed / (stayed + moved);
                anywhere[ship] += altered * moved / (stayed + moved);
            }
        }
        for ship in position.afloat().map(Ship::index) {
            let total = anywhere[ship] + in_place[ship].iter().sum::<f64>();
            for (chance, in_place) in chances[ship].iter_mut().zip(in_place[ship]) {
                *chance = ((f64::from(*chance) * anywhere[ship] + in_place) / total) as f32;
            }
        }
    }
}

/// Whether the layout would have given every answer of `position`.
fn agrees(codes: &Codes, position: &Position) -> bool {
    let (open, mut unexplained): (Squares, _) = (position.open(), position.hits());
    let fits = position.afloat().all(|ship| {
        let squares = laid(ship, codes[ship.index()]);
        unexplained = unexplained - squares;
        squares & open == squares && squares & position.hits() != squares
    });
    fits && unexplained.is_empty()
        && position
            .sunk()
            .all(|wreck| codes[wreck.ship().index()] == wreck.code().into())
}
