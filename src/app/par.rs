//! A daily challenge's par, and the stars that a score earns against it.

use super::job::{Done, Job};
use battaglia_navale::ai::{self, Level};
use battaglia_navale::game::{Challenge, Chart, Date, Dice, Layout, Rules};

/// Every score is judged by these, so they never change. tests/fixtures/par.txt pins the pars.
const CAPTAINS_GAMES: u32 = 32;
const UNDER_PAR_FOR_THREE_STARS: u32 = 5;
/// A week, which is few enough that nothing waits long behind them.
const DATES_A_JOB: usize = 7;

/// The mean of the shots that the Captain needs for the day's fleet, with a half rounded up.
pub fn of(date: Date) -> Option<u32> {
    let challenge = Challenge::of(date)?;
    let fleet = Layout::from(challenge.enemy);
    let shots_in = |game: u32| captains_shots(&fleet, Dice::stream(challenge.seed, game.into()));
    let all_shots: u32 = (0..CAPTAINS_GAMES).map(shots_in).sum();
    Some((all_shots + CAPTAINS_GAMES / 2) / CAPTAINS_GAMES)
}

fn captains_shots(fleet: &Layout, mut dice: Dice) -> u32 {
    let mut chart = Chart::new(Rules::CLASSIC);
    let mut shots = 0;
    while let Some(volley) = ai::quick_volley(Level::Captain, &chart, 1, &mut dice)
        && chart.fire_volley(fleet, &volley).is_ok()
    {
        shots += 1;
    }
    shots
}

/// For sinking the fleet in so many shots.
pub fn stars(shots: u32, par: u32) -> u8 {
    match par.checked_sub(shots) {
        None => 1,
        Some(under) if under < UNDER_PAR_FOR_THREE_STARS => 2,
        Some(_) => 3,
    }
}

/// The pars that have been worked out since the page opened.
#[derive(Default)]
pub struct Pars {
    known: Vec<(Date, u32)>,
}

impl Pars {
    pub fn get(&self, date: Date) -> Option<u32> {
        let found = self.known.iter().find(|(known, _)| *known == date);
        found.map(|&(_, par)| par)
    }

    /// For a score, or for having given up. Nothing while that waits for the par.
    pub fn stars(&self, date: Date, score: Option<u32>) -> Option<u8> {
        match score {
            Some(shots) => Some(stars(shots, self.get(date)?)),
            None => Some(0),
        }
    }

    /// The job of working out the first few of `wanted` that are not known yet.
    pub fn job(&self, mut wanted: Vec<Date>) -> Option<Job> {
        wanted.retain(|&date| date >= Challenge::FIRST && self.get(date).is_none());
        wanted.truncate(DATES_A_JOB);
        (!wanted.is_empty()).then_some(Job::Pars { dates: wanted })
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        if let (Job::Pars { dates }, Done::Pars(pars)) = (job, done) {
            self.known
                .extend(dates.iter().copied().zip(pars.iter().copied()));
        }
    }

    /// Without the worker. The Captain is in the first download, so no par depends on a later one.
    pub fn work_out_here(&mut self, wanted: &[Date]) {
        for &date in wanted {
            if self.get(date).is_none() {
                self.known.extend(of(date).map(|par| (date, par)));
            }
        }
    }
}
