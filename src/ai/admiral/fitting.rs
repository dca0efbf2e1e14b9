//! Plays the games from which `examples/fit` learns the Admiral's weights. It is no part of the
//! library's interface.

pub use super::merits::{Merit, Merits};
pub use super::phase::Phase;
pub use super::weights::Weights;

use super::appraisal::{Appraisal, Task};
use super::survey::Outlook;
use crate::ai::arrays::ByLength;
use crate::ai::odds::{Effort, Odds};
use crate::ai::volley::square_by_square;
use crate::game::{Chart, Dice, Layout, Line, Rules, Square, Squares};

/// How many kinds of luck a trial measures.
pub const KINDS_OF_LUCK: usize = 16;

/// An Admiral that sometimes strays from the best square, to see what comes of it.
#[derive(Clone, Debug)]
pub struct Explorer {
    /// The fleet, the grid and the spacing.
    pub rules: Rules,
    /// The shots of a turn.
    pub volley_size: usize,
    /// What it takes the merits to be worth.
    pub weights: Weights,
    /// A square that scores this much less than another is chosen e times less often.
    pub temperature: f32,
}

/// What one game against a uniform layout showed.
#[derive(Debug)]
pub struct Trial {
    /// Its length, with a whole volley for each turn.
    pub shots: usize,
    /// For each phase and merit, how much more of it the squares chosen had than was to be expected.
    pub choices: Weights,
    /// Sums that average zero whatever is chosen, and explain most of a game's length.
    pub luck: [f32; KINDS_OF_LUCK],
}

impl Explorer {
    /// Sinks one layout. There is no trial only if the Admiral finds no shot, which is a fault.
    pub fn play(&self, dice: &mut Dice) -> Option<Trial> {
        let layout = Layout::random(self.rules, dice);
        let mut chart = Chart::new(self.rules);
        let mut trial = Trial {
            shots: 0,
            choices: Weights([[0.0; _]; _]),
            luck: [0.0; _],
        };
        while !chart.is_finished() {
            let outlook = estimate(&chart, dice)?;
            let size = self.volley_size.min(chart.unknown().len() as usize);
            let task = Task::of(&outlook, size);
            let volley = square_by_square(&chart, size, |chosen| {
                self.choose(&Appraisal::of(&outlook, task, chosen), &mut trial, dice)
            })?;
            // A square is often chosen because its estimate is too high, so luck needs another.
            add_luck(
                &mut trial,
                &estimate(&chart, dice)?,
                &layout,
                volley.iter().copied().collect(),
            );
            trial.shots += self.volley_size;
            chart.fire_volley(&layout, &volley).ok()?;
        }
        Some(trial)
    }

    fn choose(&self, appraisal: &Appraisal, trial: &mut Trial, dice: &mut Dice) -> Option<Square> {
        let chances = self.chances_of_choice(appraisal);
        let mut roll = dice.fraction() as f32;
        let passed = chances.iter().take_while(|&chance| {
            roll -= chance;
            roll >= 0.0
        });
        let index = passed.count().min(chances.len().checked_sub(1)?);
        let choice = &appraisal.candidates[index];
        let sums = &mut trial.choices.0[appraisal.phase as usize];
        for (candidate, chance) in appraisal.candidates.iter().zip(chances) {
            for merit in Merit::ALL {
                sums[merit as usize] += chance * (choice.merits[merit] - candidate.merits[merit]);
            }
        }
        Some(choice.square)
    }

    fn chances_of_choice(&self, appraisal: &Appraisal) -> Vec<f32> {
        let worth = self.weights.worth(appraisal.phase);
        let candidates = appraisal.candidates.iter();
        let scores: Vec<f32> = candidates
            .map(|candidate| candidate.merits.score(&worth))
            .collect();
        let top_score = scores.iter().copied().fold(f32::MIN, f32::max);
        let appeal = |score: &f32| libm::expf((score - top_score) / self.temperature);
        let total: f32 = scores.iter().map(appeal).sum();
        scores.iter().map(|score| appeal(score) / total).collect()
    }
}

fn estimate<'a>(chart: &'a Chart, dice: &mut Dice) -> Option<Outlook<'a>> {
    let odds = Odds::of(chart, Effort::FITTING, dice)?;
    Some(Outlook::of(chart, odds.by_line()))
}

/// Adds what the volley gains on the true ships, less what it was expected to gain.
fn add_luck(trial: &mut Trial, outlook: &Outlook, layout: &Layout, volley: Squares) {
    let shots_saved = shots_saved_by_finding(outlook);
    let mut add = |line: Line, times: f32| {
        if line.squares().meets(volley) {
            let gains = gains(outlook.chart, line, volley, shots_saved[line.length]);
            for (luck, gain) in trial.luck.iter_mut().zip(gains) {
                *luck += times * gain;
            }
        }
    };
    for vessel in outlook.chart.afloat() {
        add(layout.berth(vessel).line(), 1.0);
    }
    outlook
        .leeway
        .each_line(|line| add(line, -outlook.chances[line]));
}

/// What a volley gains by meeting a ship on `line`, in each of the kinds that luck is measured in.
fn gains(chart: &Chart, line: Line, volley: Squares, shots_saved: f32) -> [f32; KINDS_OF_LUCK] {
    let squares = line.squares();
    let hits = (squares & volley).len() as f32;
    let is_found = f32::from(!squares.meets(chart.hits()));
    let is_sunk = f32::from((squares - chart.hits() - volley).is_empty());
    let water = (chart.rules().water_round(squares) & chart.unknown()).len() as f32;
    let others_afloat = f32::from(chart.afloat().count() > 1);
    let of_length = |length| is_found * f32::from(line.length == length);
    [
        hits,
        hits * others_afloat,
        is_sunk,
        is_found * others_afloat,
        is_found * water * others_afloat,
        is_sunk * water * others_afloat,
        of_length(1),
        of_length(2),
        of_length(3),
        of_length(4),
        of_length(5),
        of_length(1) * shots_saved,
        of_length(2) * shots_saved,
        of_length(3) * shots_saved,
        (of_length(4) + of_length(5)) * shots_saved,
        is_found * shots_saved * others_afloat,
    ]
}

/// Roughly how much shorter the hunt gets if a ship of each length is found now. Each ship is taken
/// to be found at any time within the shots that would cover its water, and the hunt to last until
/// the last one is.
fn shots_saved_by_finding(outlook: &Outlook) -> ByLength<f32> {
    let leeway = &outlook.leeway;
    let mut unhit = ByLength::filled(0.0);
    leeway.each_line(|line| {
        if !line.squares().meets(leeway.hits) {
            unhit[line.length] += outlook.chances[line];
        }
    });
    let found_after = |length: u8, shots: f32| {
        let cover = leeway.lines[length].squares().len() as f32 / f32::from(length);
        (shots / cover).min(1.0)
    };
    let mut saved = ByLength::filled(0.0);
    for shots in 1..=outlook.chart.unknown().len() {
        let found = |length| found_after(length, shots as f32);
        let all_of = |length| libm::powf(found(length), unhit[length]);
        let all_found: f32 = leeway.lengths().map(all_of).product();
        for length in leeway.lengths() {
            let others_found = (all_found / found(length)).min(1.0);
            saved[length] += others_found * (1.0 - found(length));
        }
    }
    saved
}
