//! The one message above the table, and when it goes.

use super::App;
use super::event::{Alarm, Effect};
use super::view::Action;

const NOTICE_MS: u32 = 5_000;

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
    pub action: Option<Action>,
    pub warning: bool,
    pub topic: Topic,
}

impl App {
    pub(super) fn mention(&mut self, text: impl Into<String>, action: Option<Action>) {
        self.mention_about(Topic::General, text.into(), action);
    }

    /// A message that goes away by itself. It hides a warning only in a sheet, where it answers the player.
    pub(super) fn mention_about(&mut self, topic: Topic, text: String, action: Option<Action>) {
        if !self.notice.as_ref().is_some_and(|notice| notice.warning) || self.sheet.is_some() {
            self.effects.push(Effect::Alarm(
                Alarm::Notice,
                if action.is_some() {
                    2 * NOTICE_MS
                } else {
                    NOTICE_MS
                },
            ));
            self.notice = Some(Notice {
                text,
                action,
                warning: false,
                topic,
            });
        }
    }

    pub(super) fn warn(&mut self, text: impl Into<String>, action: Option<Action>) {
        self.notice = Some(Notice {
            text: text.into(),
            action,
            warning: true,
            topic: Topic::General,
        });
    }

    /// A message that stays until it is dismissed or withdrawn.
    pub(super) fn warn_about(&mut self, topic: Topic, text: &str) {
        self.notice = Some(Notice {
            text: text.into(),
            action: None,
            warning: true,
            topic,
        });
    }

    pub(super) fn dismiss(&mut self) {
        self.saving_warning_seen |= self.is_noticing(Topic::Saving);
        self.notice = None;
    }

    /// While saves fail, their warning comes back after any other notice, until the player has dismissed it.
    pub(super) fn settle_saving_warning(&mut self) {
        if !self.shelf.is_failing() {
            self.withdraw(Topic::Saving);
            self.saving_warning_seen = false;
        } else if self.notice.is_none() && !self.saving_warning_seen {
            self.warn_about(Topic::Saving, self.words().cannot_save());
        }
    }

    pub(super) fn is_noticing(&self, topic: Topic) -> bool {
        self.notice
            .as_ref()
            .is_some_and(|notice| notice.topic == topic)
    }

    pub(super) fn withdraw(&mut self, topic: Topic) {
        self.notice.take_if(|notice| notice.topic == topic);
    }
}
