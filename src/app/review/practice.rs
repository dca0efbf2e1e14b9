//! Trying a position again, against the same fleet.

use crate::app::context::Context;
use crate::app::effect::{Blow, Cue};
use crate::app::shooting::Frame;
use crate::app::table::Aim;
use crate::app::table::intent::TableIntent;
use battaglia_navale::game::{Chart, Impact, Layout, Squares};

pub struct Practice {
    pub chart: Chart,
    pub aim: Aim,
    /// Only the first can be measured against the shot that was really fired.
    pub tries: Vec<Impact>,
}

impl Practice {
    pub fn before(frame: &Frame) -> Practice {
        Practice {
            chart: frame.before.clone(),
            aim: Aim::Nowhere,
            tries: Vec::new(),
        }
    }

    /// The first try takes the place of one shot of a salvo, whose other squares stand.
    pub fn taken(&self, frame: &Frame) -> Squares {
        if self.tries.is_empty() {
            frame.companions()
        } else {
            Squares::default()
        }
    }

    /// `frame` is the one that the practice began from.
    pub fn tap(&mut self, tap: TableIntent, frame: &Frame, target: &Layout, cx: &mut Context) {
        let Some(square) = tap.square().filter(|_| !self.chart.is_finished()) else {
            return;
        };
        if self.taken(frame).contains(square) {
            self.aim = Aim::Repeated(square);
            return;
        }
        if let Some(square) = self.aim.shot_by(tap, &self.chart, cx)
            && let Ok(reply) = self.chart.fire(target, square)
        {
            cx.cue(Cue::Outgoing(Blow::from(reply)));
            self.tries.push(Impact { square, reply });
        }
    }
}
