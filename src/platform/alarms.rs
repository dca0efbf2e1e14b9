//! The app's timers.

use super::queue::send;
use crate::app::{Alarm, Event};
use gloo::timers::callback::Timeout;

#[derive(Default)]
pub struct Alarms {
    timers: Vec<Timer>,
}

struct Timer {
    alarm: Alarm,
    /// Dropping it cancels the timer.
    _timeout: Timeout,
}

impl Alarms {
    /// Replaces any alarm of the same kind.
    pub fn set(&mut self, alarm: Alarm, delay_ms: u32) {
        self.timers.retain(|timer| timer.alarm != alarm);
        self.timers.push(Timer {
            alarm,
            _timeout: Timeout::new(delay_ms, move || send(Event::Alarm(alarm))),
        });
    }
}
