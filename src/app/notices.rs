//! The one message above the table, and when it goes.

use super::effect::{Alarm, Effect};
use super::intent::Intent;
use super::widgets::Button;

const READING_MS: u32 = 5_000;
/// A message with a button must also be acted on.
const ANSWERING_MS: u32 = 10_000;

/// What a notice speaks of, so that it can go when that is no longer true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    General,
    Saving,
    Link,
    Room,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub button: Option<Button>,
    /// A warning stays until it is dismissed or withdrawn. Any other notice goes by itself.
    pub is_warning: bool,
    topic: Topic,
}

#[derive(Default)]
pub struct Notices {
    shown: Option<Notice>,
    alarm: Option<Effect>,
}

impl Notice {
    pub fn passing(text: impl Into<String>) -> Notice {
        Notice {
            text: text.into(),
            button: None,
            is_warning: false,
            topic: Topic::General,
        }
    }

    pub fn warning(text: impl Into<String>) -> Notice {
        Notice {
            is_warning: true,
            ..Notice::passing(text)
        }
    }

    pub fn about(self, topic: Topic) -> Notice {
        Notice { topic, ..self }
    }

    pub fn with(self, button: Button) -> Notice {
        Notice {
            button: Some(button),
            ..self
        }
    }
}

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.shown.as_ref()
    }

    pub fn is_warning(&self) -> bool {
        self.shown().is_some_and(|notice| notice.is_warning)
    }

    pub fn is_about(&self, topic: Topic) -> bool {
        self.shown().is_some_and(|notice| notice.topic == topic)
    }

    pub fn show(&mut self, notice: Notice) {
        if !notice.is_warning {
            let ms = if notice.button.is_some() {
                ANSWERING_MS
            } else {
                READING_MS
            };
            self.alarm = Some(Effect::Alarm(Alarm::Notice, ms));
        }
        self.shown = Some(notice);
    }

    pub fn clear(&mut self) {
        self.shown = None;
    }

    pub fn clear_passing(&mut self) {
        self.shown.take_if(|notice| !notice.is_warning);
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.shown.take_if(|notice| notice.topic == topic);
    }

    /// Takes back a notice whose button would do this.
    pub fn withdraw_offer(&mut self, intent: &Intent) {
        let button = self.shown().and_then(|notice| notice.button.as_ref());
        if button.is_some_and(|button| button.intent == *intent) {
            self.clear();
        }
    }

    pub fn withdraw_saying(&mut self, text: &str) {
        self.shown.take_if(|notice| notice.text == text);
    }

    /// Leaves the words of a notice whose button would do this.
    pub fn drop_button(&mut self, intent: &Intent) {
        if let Some(notice) = &mut self.shown {
            notice.button.take_if(|button| button.intent == *intent);
        }
    }

    pub fn take_alarm(&mut self) -> Option<Effect> {
        self.alarm.take()
    }
}
