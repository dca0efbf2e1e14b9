//! Layouts that may come back: as they were, mirrored or turned, or with a ship or two moved.

use super::habit::{Finding, Habit};
use super::lesson::Lesson;
use super::symmetry::Symmetry;
use crate::ai::arrays::{ByPlacement, ByShip};
use crate::ai::count::Census;
use crate::game::{Placement, Position, Ship};

/// The chance that a ship stays where it was when a layout is altered.
const STAYS: f32 = 0.78;
/// The log-odds of the habit before any lesson, and what each copy adds to them.
const PRIOR_EVIDENCE: f32 = -1.0;
const EVIDENCE_PER_COPY: f32 = 4.0;
/// A fleet is a copy of another if so many of its ships are in the same places…
const SHIPS_OF_A_COPY: usize = 3;
/// …or so many under any symmetry. With eight symmetries to try, fewer can be chance.
const SHIPS_OF_A_MIRRORED_COPY: usize = 4;

/// How often a fleet is a copy, and how often a copy is mirrored or turned, or has ships moved.
const COPIED: Guess = Guess {
    events: 0.1,
    tries: 0.3,
};
const MIRRORED: Guess = Guess {
    events: 0.1,
    tries: 0.5,
};
const ALTERED: Guess = Guess {
    events: 0.4,
    tries: 1.0,
};

/// A rate before any lesson, as a few imagined events that the lessons soon outweigh.
struct Guess {
    events: f32,
    tries: f32,
}

impl Guess {
    fn after(&self, events: f32, tries: f32) -> f32 {
        (events + self.events) / (tries + self.tries)
    }
}

/// A lesson's fleet under one symmetry.
#[derive(Debug)]
struct Image {
    placements: ByShip<Placement>,
    symmetry: Symmetry,
    /// That of the lesson.
    weight: f32,
}

impl Image {
    fn of(lesson: &Lesson, symmetry: Symmetry) -> Image {
        let placements = lesson
            .fleet
            .placements()
            .map(|placement| symmetry.image(placement));
        Image {
            placements: ByShip(placements),
            symmetry,
            weight: lesson.weight,
        }
    }

    fn ships_shared_with(&self, lesson: &Lesson) -> usize {
        let is_shared = |&ship: &Ship| self.placements[ship] == lesson.fleet.placement(ship);
        Ship::ALL.into_iter().filter(is_shared).count()
    }

    /// Whether it would have given every answer of `position`.
    fn agrees_with(&self, position: &Position) -> bool {
        let open = position.open();
        let hits = position.hits();
        let mut unexplained = hits;
        for ship in position.afloat() {
            let squares = self.placements[ship].squares();
            let would_be_sunk = (squares - hits).is_empty();
            if would_be_sunk || squares.meets(!open) {
                return false;
            }
            unexplained = unexplained - squares;
        }
        unexplained.is_empty()
            && position
                .sunk()
                .all(|wreck| self.placements[wreck.ship()] == wreck)
    }
}

/// How far the lessons repeat each other. The numbers are sums of their weights.
#[derive(Default)]
pub(super) struct Repeats {
    /// The lessons that are no copy of a newer one. Only they are fresh evidence of a style.
    pub originals: Vec<Lesson>,
    images: Vec<Image>,
    all: f32,
    copies: f32,
    mirrored: f32,
    altered: f32,
}

impl Repeats {
    /// Takes `lessons` newest first.
    pub fn among(lessons: &[Lesson]) -> Repeats {
        let mut repeats = Repeats::default();
        for lesson in lessons {
            repeats.add(lesson);
        }
        repeats
    }

    fn add(&mut self, lesson: &Lesson) {
        // The most ships that it shares with a lesson so far.
        let mut as_it_was = 0;
        let mut any_way = 0;
        for image in &self.images {
            let shared = image.ships_shared_with(lesson);
            any_way = any_way.max(shared);
            if image.symmetry == Symmetry::IDENTITY {
                as_it_was = as_it_was.max(shared);
            }
        }
        if as_it_was >= SHIPS_OF_A_COPY || any_way >= SHIPS_OF_A_MIRRORED_COPY {
            self.copies += lesson.weight;
            if any_way > as_it_was {
                self.mirrored += lesson.weight;
            }
            if any_way < Ship::ALL.len() {
                self.altered += lesson.weight;
            }
        } else {
            self.originals.push(*lesson);
        }
        self.all += lesson.weight;
        for symmetry in Symmetry::all() {
            self.images.push(Image::of(lesson, symmetry));
        }
    }
}

/// The past layouts that the next fleet may come from.
#[derive(Debug)]
pub(in crate::ai) struct Layouts {
    sources: Vec<Source>,
    /// The chance that a layout which comes back is altered.
    altered: f32,
    pub(super) finding: Finding,
}

#[derive(Debug)]
struct Source {
    image: Image,
    /// That the next fleet comes from it, before any shot.
    chance: f32,
}

impl Layouts {
    pub(super) fn learn(repeats: Repeats) -> Layouts {
        let copied = COPIED.after(repeats.copies, repeats.all);
        let mirrored = MIRRORED.after(repeats.mirrored, repeats.copies);
        let mut sources = Vec::new();
        for image in repeats.images {
            let this_way = if image.symmetry == Symmetry::IDENTITY {
                1.0 - mirrored
            } else {
                mirrored / (Symmetry::COUNT - 1) as f32
            };
            let chance = copied * this_way * image.weight / repeats.all;
            sources.push(Source { image, chance });
        }
        Layouts {
            sources,
            altered: ALTERED.after(repeats.altered, repeats.copies),
            finding: Finding {
                habit: Habit::SameLayout,
                evidence: repeats.copies * EVIDENCE_PER_COPY + PRIOR_EVIDENCE,
            },
        }
    }

    /// The chance of each placement in `position`, whether the fleet is new or old. `if_new` holds
    /// the chances that a new fleet leads to `position`, and `at_first` those of its placements
    /// before any shot.
    pub fn chances(
        &self,
        position: &Position,
        if_new: &Census,
        at_first: &ByPlacement<f32>,
    ) -> ByPlacement<f32> {
        let mut chances = if_new.chances();
        let mut with_wrecks = chances;
        for wreck in position.sunk() {
            with_wrecks[wreck] = 1.0;
        }

        // Each ship either lies where an old layout had it, or anywhere, as in a new fleet. By
        // Bayes' rule, each of these weighs its chance beforehand times its chance of leading to
        // `position`.
        let is_old: f64 = self
            .sources
            .iter()
            .map(|source| f64::from(source.chance))
            .sum();
        let mut anywhere = ByShip::filled((1.0 - is_old) * if_new.total);
        let mut in_place = ByPlacement::filled(0.0);
        for Source { image, chance } in &self.sources {
            let unaltered = if image.agrees_with(position) {
                f64::from(chance * (1.0 - self.altered))
            } else {
                0.0
            };
            // In an altered layout the ships are taken as independent. One that stays makes the
            // position likelier by as much as the position has made its placement likelier. One
            // that moves changes nothing.
            let stays = image
                .placements
                .0
                .map(|placement| f64::from(STAYS * with_wrecks[placement] / at_first[placement]));
            let moves = f64::from(1.0 - STAYS);
            let likelier: f64 = stays.iter().map(|stays| stays + moves).product();
            let altered = f64::from(chance * self.altered) * if_new.total * likelier;
            for (placement, stays) in image.placements.0.into_iter().zip(stays) {
                in_place[placement] += unaltered + altered * stays / (stays + moves);
                anywhere[placement.ship()] += altered * moves / (stays + moves);
            }
        }

        for ship in position.afloat() {
            let total = anywhere[ship] + in_place.of(ship).iter().sum::<f64>();
            for (chance, in_place) in chances.of_mut(ship).iter_mut().zip(in_place.of(ship)) {
                *chance = ((f64::from(*chance) * anywhere[ship] + in_place) / total) as f32;
            }
        }
        chances
    }
}
