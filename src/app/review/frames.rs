//! A game taken apart into each side's shots.

use battaglia_navale::ai::review::{Chances, Step};
use battaglia_navale::game::{Log, Position, Shot, Side};

/// One shot, and what its shooter knew before it.
pub struct Frame {
    pub before: Position,
    pub shot: Shot,
    /// Known once the worker has counted them.
    pub chances: Option<Chances>,
}

impl Frame {
    pub fn all_of(side: Side, log: &Log) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut position = Position::default();
        for shot in log.shots_by(side) {
            let before = position;
            if position.note(shot.square, shot.answer).is_err() {
                break;
            }
            frames.push(Frame {
                before,
                shot,
                chances: None,
            });
        }
        frames
    }

    /// The shot beside the best on offer.
    pub fn step(&self) -> Option<Step> {
        self.step_with(self.shot)
    }

    /// The same for another shot, fired in its place.
    pub fn step_with(&self, shot: Shot) -> Option<Step> {
        Some(Step::new(
            self.chances.as_ref()?,
            shot.square,
            shot.answer.is_hit(),
        ))
    }
}
