//! One side's shots in a finished game, and what they say of skill and luck.

use super::counts::Counts;
use super::widgets::percent;
use crate::i18n::Words;
use battaglia_navale::ai::review::{self, Chances, Step};
use battaglia_navale::game::{Chart, Game, Impact, Side, Squares};

/// For scale: the Captain scores nearly 1, and a careful player who hunts on a checkerboard 0.73.
const EXCELLENT_SKILL: f32 = 0.88;
const GOOD_SKILL: f32 = 0.72;
const FAIR_SKILL: f32 = 0.55;
/// In hits. Luck varies by about 2.5 from game to game.
const SOME_LUCK: f32 = 1.5;
const MUCH_LUCK: f32 = 4.0;
/// As a share of the best chance.
const NEARLY_THE_BEST: f32 = 0.9;

pub struct Shooting {
    pub frames: Vec<Frame>,
}

/// One shot, and what its shooter knew before it. The shots of a salvo all knew the same.
pub struct Frame {
    pub before: Chart,
    /// The shot alone, or its whole salvo.
    pub volley: Vec<Impact>,
    /// Which of those it is.
    pub place: usize,
}

impl Shooting {
    pub fn of(side: Side, game: &Game) -> Shooting {
        let mut frames = Vec::new();
        let mut chart = Chart::new(game.rules());
        for volley in game.volleys().iter().filter(|volley| volley.by == side) {
            frames.extend((0..volley.impacts.len()).map(|place| Frame {
                before: chart.clone(),
                volley: volley.impacts.clone(),
                place,
            }));
            match chart.after(&volley.impacts) {
                Ok(after) => chart = after,
                Err(_) => break,
            }
        }
        Shooting { frames }
    }

    /// What the worker must count before the shots can be judged.
    pub fn charts(&self) -> Vec<&Chart> {
        self.frames.iter().map(|frame| &frame.before).collect()
    }

    /// Whether any of the chances that judge it were sampled, and not counted.
    pub fn has_estimates(&self, counts: &Counts) -> bool {
        self.frames.iter().any(|frame| frame.is_estimate(counts))
    }

    /// Each shot beside the best on offer, once all are counted.
    pub fn steps(&self, counts: &Counts) -> Option<Vec<Step>> {
        self.frames.iter().map(|frame| frame.step(counts)).collect()
    }

    /// Skill and luck in one sentence, or that they are being worked out. Nothing if there was no
    /// shot.
    pub fn in_a_sentence(&self, counts: &Counts, words: Words) -> Option<String> {
        match self.steps(counts).as_deref() {
            None => Some(words.weighing().into()),
            Some([]) => None,
            Some(steps) => {
                let skill = review::skill(steps);
                let aim = aim_in_words(skill, words);
                let luck = luck_in_words(review::luck(steps), words);
                Some(words.skill_and_luck(&percent(skill), aim, luck))
            }
        }
    }
}

impl Frame {
    pub fn shot(&self) -> Impact {
        self.volley[self.place]
    }

    /// The squares that were fired at together with it.
    pub fn companions(&self) -> Squares {
        let all: Squares = self.volley.iter().map(|impact| impact.square).collect();
        all - self.shot().square.into()
    }

    /// The shots of its volley that are still to be answered, this one among them.
    pub fn shots_to_come(&self) -> usize {
        self.volley.len() - self.place
    }

    /// The shot beside the best on offer.
    pub fn step(&self, counts: &Counts) -> Option<Step> {
        self.step_with(self.shot(), counts)
    }

    /// The same for another shot, fired in its place.
    pub fn step_with(&self, shot: Impact, counts: &Counts) -> Option<Step> {
        self.step_by(counts.chances_in(&self.before)?, shot)
    }

    /// `chances` are those of the chart before it.
    pub fn step_by(&self, chances: &Chances, shot: Impact) -> Option<Step> {
        let mut volley = self.volley.clone();
        volley[self.place] = shot;
        Step::of_volley(chances, &volley).get(self.place).copied()
    }

    pub fn is_estimate(&self, counts: &Counts) -> bool {
        let chances = counts.chances_in(&self.before);
        chances.is_some_and(Chances::is_estimate)
    }
}

/// Whether a second try, or an answer in a drill, counts as right.
pub fn is_nearly_the_best(step: &Step) -> bool {
    step.chance >= step.best_chance * NEARLY_THE_BEST
}

pub fn luck_in_tenths(steps: &[Step]) -> i16 {
    (review::luck(steps) * 10.0).round() as i16
}

/// In hits above or below what the chances promised, with its sign.
pub fn signed_luck(tenths: i16, words: Words) -> String {
    let sign = match tenths {
        0 => "",
        ..0 => "−",
        _ => "+",
    };
    format!("{sign}{}", words.tenths(tenths.unsigned_abs().into()))
}

fn aim_in_words(skill: f32, words: Words) -> &'static str {
    match skill {
        EXCELLENT_SKILL.. => words.aim_excellent(),
        GOOD_SKILL.. => words.aim_good(),
        FAIR_SKILL.. => words.aim_fair(),
        _ => words.aim_poor(),
    }
}

fn luck_in_words(luck: f32, words: Words) -> &'static str {
    match (luck.abs(), luck > 0.0) {
        (MUCH_LUCK.., true) => words.luck_much(),
        (MUCH_LUCK.., false) => words.bad_luck_much(),
        (SOME_LUCK.., true) => words.luck_some(),
        (SOME_LUCK.., false) => words.bad_luck_some(),
        _ => words.luck_even(),
    }
}
