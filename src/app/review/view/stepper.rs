//! The slider of a review, with a notch for each shot that stands out.

use crate::app::context::Context;
use crate::app::review::moments;
use crate::app::review::state::{Activity, Review};
use crate::app::shooting::Frame;
use crate::app::widgets::{Notch, NotchKind, Stepper};
use battaglia_navale::game::Reply;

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
