//! One side's shots in a finished game, and what they say of skill and luck.

use super::counts::Counts;
use super::widgets::percent;
use crate::i18n::Words;
use battaglia_navale::ai::review::{self, Step};
use battaglia_navale::game::{Log, Position, Shot, Side};

/// For scale: the Captain scores nearly 1, and a careful player who hunts on a checkerboard 0.75.
const EXCELLENT_SKILL: f32 = 0.88;
const GOOD_SKILL: f32 = 0.72;
const FAIR_SKILL: f32 = 0.55;
/// In hits. Luck varies by about 2.5 from game to game.
const SOME_LUCK: f32 = 1.5;
const MUCH_LUCK: f32 = 4.0;

pub struct Shooting {
    pub frames: Vec<Frame>,
}

/// One shot, and what its shooter knew before it.
pub struct Frame {
    pub before: Position,
    pub shot: Shot,
}

impl Shooting {
    pub fn of(side: Side, log: &Log) -> Shooting {
        let mut frames = Vec::new();
        let mut position = Position::default();
        for shot in log.shots_by(side) {
            let before = position;
            if position.note(shot.square, shot.answer).is_err() {
                break;
            }
            frames.push(Frame { before, shot });
        }
        Shooting { frames }
    }

    /// What the worker must count before the shots can be judged.
    pub fn positions(&self) -> Vec<Position> {
        self.frames.iter().map(|frame| frame.before).collect()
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
    /// The shot beside the best on offer.
    pub fn step(&self, counts: &Counts) -> Option<Step> {
        self.step_with(self.shot, counts)
    }

    /// The same for another shot, fired in its place.
    pub fn step_with(&self, shot: Shot, counts: &Counts) -> Option<Step> {
        let chances = counts.chances_in(&self.before)?;
        Some(Step::new(chances, shot.square, shot.answer.is_hit()))
    }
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
