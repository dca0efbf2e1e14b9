//! The slider of a review, with a notch for each shot that stands out.

use crate::app::context::Context;
use crate::app::review::moments;
use crate::app::review::state::{Activity, Review};
use crate::app::shooting::Frame;
use battaglia_navale::game::Reply;

#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    /// The index of the shot on show. It equals `shots` at the end of the game.
    pub at: usize,
    pub shots: usize,
    pub notches: Vec<Notch>,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notch {
    pub at: usize,
    pub kind: NotchKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotchKind {
    Hit,
    Sinking,
    Mistake,
}

impl Review {
    pub(super) fn stepper(&self, cx: &Context) -> Stepper {
        let notch = |(at, frame): (usize, &Frame)| {
            let kind = match frame.shot().reply {
                Reply::Hit => NotchKind::Hit,
                Reply::Sunk(_) => NotchKind::Sinking,
                Reply::Miss => {
                    moments::mistake_in(frame.step(&cx.counts)?)?;
                    NotchKind::Mistake
                }
            };
            Some(Notch { at, kind })
        };
        Stepper {
            at: self.at,
            shots: self.frames().len(),
            notches: self.frames().iter().enumerate().filter_map(notch).collect(),
            is_playing: matches!(self.activity, Activity::PlayingBack),
        }
    }
}
