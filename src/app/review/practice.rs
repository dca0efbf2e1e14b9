//! Trying a position again, against the same fleet.

use crate::app::context::Context;
use crate::app::effect::{Blow, Cue};
use crate::app::shooting::Frame;
use crate::app::table::intent::TableIntent;
use crate::app::table::{Aim, Tap};
use battaglia_navale::game::{Chart, Fleet, Position, Reply, Shot};

pub struct Practice {
    pub position: Position,
    pub aim: Aim,
    /// Only the first can be measured against the shot that was really fired.
    pub tries: Vec<Shot>,
}

impl Practice {
    pub fn before(frame: &Frame) -> Practice {
        Practice {
            position: frame.before,
            aim: Aim::Nowhere,
            tries: Vec::new(),
        }
    }

    /// `frame` is the one that the practice began from.
    pub fn tap(&mut self, tap: TableIntent, frame: &Frame, target: &Fleet, cx: &mut Context) {
        let Some(square) = tap.square().filter(|_| !self.position.is_finished()) else {
            return;
        };
        let is_confirmed = self.aim.is_confirmed_by(tap, cx);
        if self
            .aim
            .tap(square, is_confirmed, &Chart::from(&self.position))
            != Tap::Fired
        {
            return;
        }
        if let Ok(answer) = self.position.fire(target, square) {
            cx.cue(Cue::Outgoing(Blow::from(Reply::from(answer))));
            self.tries.push(Shot {
                square,
                answer,
                ..frame.shot
            });
        }
    }
}
