//! Trying a position again, against the same fleet.

use super::frames::Frame;
use crate::app::table::{Aim, Tap};
use battaglia_navale::ai::review::Step;
use battaglia_navale::game::{Chart, Fleet, Position, Shot, Square};

pub struct Practice {
    pub position: Position,
    pub aim: Aim,
    pub last: Option<Try>,
}

#[derive(Clone, Copy)]
pub struct Try {
    pub shot: Shot,
    /// Only the first try has the chances of a frame to be measured by.
    pub step: Option<Step>,
}

impl Practice {
    pub fn before(frame: &Frame) -> Practice {
        Practice {
            position: frame.before,
            aim: Aim::Nowhere,
            last: None,
        }
    }

    /// `frame` is the one that the practice began from.
    pub fn tap(&mut self, square: Square, frame: &Frame, target: &Fleet) {
        if self.position.is_finished()
            || self.aim.tap(square, &Chart::from(&self.position)) != Tap::Fired
        {
            return;
        }
        let Ok(answer) = self.position.fire(target, square) else {
            return;
        };
        let shot = Shot {
            square,
            answer,
            ..frame.shot
        };
        let step = frame.step_with(shot).filter(|_| self.last.is_none());
        self.last = Some(Try { shot, step });
    }
}
