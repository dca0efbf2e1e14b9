//! Measures the merits of the squares that are worth considering.

use super::merits::{Merit, Merits};
use super::phase::Phase;
use super::plan::Plan;
use super::survey::{Outlook, Survey};
use crate::ai::arrays::BySquare;
use crate::ai::regions::rim;
use crate::game::{Square, Squares};

/// No square is considered with less than this share of the best chance…
const LEAST_SHARE: f32 = 0.35;
/// …or than this one in a salvo, which may search while it finishes a ship.
const LEAST_SHARE_IN_SALVO: f32 = 0.1;
/// A kind of ship that is less likely than this everywhere counts for less, and for nothing once it
/// is gone.
const UNLIKELY: f32 = 1e-3;
/// About the most water that a wreck marks.
const MUCH_WATER: f32 = 12.0;

/// What the next square is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Hunt,
    Finish,
    Salvo,
}

impl Task {
    pub fn of(outlook: &Outlook, volley_size: usize) -> Task {
        if volley_size > 1 {
            Task::Salvo
        } else if outlook.leeway.hits.is_empty() {
            Task::Hunt
        } else {
            Task::Finish
        }
    }
}

pub(super) struct Appraisal {
    pub phase: Phase,
    pub candidates: Vec<Candidate>,
}

pub(super) struct Candidate {
    pub square: Square,
    pub chance: f32,
    pub merits: Merits,
}

impl Appraisal {
    /// For the next square of a volley, of which some may be `chosen` already.
    pub fn of(outlook: &Outlook, task: Task, chosen: Squares) -> Appraisal {
        let survey = Survey::take(outlook, chosen);
        let scales = Scales::new(outlook, &survey, task, chosen);
        let (phase, least_share) = match task {
            Task::Salvo => (Phase::of_salvo(survey.unhit_ships), LEAST_SHARE_IN_SALVO),
            Task::Hunt | Task::Finish => (Phase::of_shot(&outlook.leeway), LEAST_SHARE),
        };
        let is_worth_it = |&square: &Square| survey.any[square] >= scales.best.any * least_share;
        let candidate = |square| Candidate {
            square,
            chance: survey.any[square],
            merits: scales.merits(square),
        };
        let candidates = scales
            .left
            .iter()
            .filter(is_worth_it)
            .map(candidate)
            .collect();
        Appraisal { phase, candidates }
    }
}

/// All that is needed to measure the squares of one position.
struct Scales<'a> {
    task: Task,
    /// The squares not fired at, and not chosen.
    left: Squares,
    rim: Squares,
    survey: &'a Survey,
    best: BestChances,
    plan: Plan,
}

/// The most that any square left has, in four maps of the survey. Merits are measured against
/// these.
struct BestChances {
    any: f32,
    two: f32,
    three: f32,
    long: f32,
}

impl<'a> Scales<'a> {
    fn new(outlook: &Outlook, survey: &'a Survey, task: Task, chosen: Squares) -> Scales<'a> {
        let left = outlook.chart.unknown() - chosen;
        let best = BestChances {
            any: highest(&survey.any, left),
            two: highest(&survey.unfound_two, left).max(UNLIKELY),
            three: highest(&survey.unfound_three, left).max(UNLIKELY),
            long: highest(&survey.unfound_long, left).max(UNLIKELY),
        };
        Scales {
            task,
            left,
            rim: rim(outlook.chart.rules().side()),
            survey,
            best,
            plan: Plan::new(&outlook.leeway, &survey.unfound),
        }
    }

    fn merits(&self, square: Square) -> Merits {
        let survey = self.survey;
        let chance = survey.any[square];
        // A hunt compares small chances. Beside a hit they are large, and what a miss would tell
        // counts for less. A salvo searches only as far as a ship is left to find.
        let (unit, searching) = match self.task {
            Task::Hunt => (self.best.any, 1.0),
            Task::Finish => (1.0, 1.0 - chance),
            Task::Salvo => (1.0, survey.unhit_ships.min(1.0)),
        };
        let in_salvo = f32::from(self.task == Task::Salvo);
        let neighbours_left = Squares::from(square).neighbours() & self.left;
        Merits(Merit::ALL.map(|merit| match merit {
            Merit::Chance => chance / unit,
            Merit::Two => survey.unfound_two[square] / self.best.two * searching,
            Merit::Three => survey.unfound_three[square] / self.best.three * searching,
            Merit::Long => survey.unfound_long[square] / self.best.long * searching,
            Merit::Gain => self.plan.gain[square] * searching,
            Merit::Plan => self.plan.membership[square] * searching,
            Merit::Split => survey.lying.across[square].min(survey.lying.down[square]) / unit,
            Merit::Room => neighbours_left.len() as f32 / 4.0 * searching,
            Merit::Rim => f32::from(self.rim.contains(square)) * searching,
            Merit::Sinks => survey.sinking[square],
            Merit::Short => survey.wounded_destroyer[square],
            Merit::Shore => survey.beside[square].min(1.0),
            Merit::Water => survey.marking[square] / MUCH_WATER / unit,
            Merit::Hurt => survey.wounded[square] * in_salvo,
            Merit::Twice => survey.crossed[square],
        }))
    }
}

fn highest(map: &BySquare<f32>, among: Squares) -> f32 {
    among.iter().map(|square| map[square]).fold(0.0, f32::max)
}
