//! The one message above the table.

use super::App;
use super::notices::{Notice, Topic};
use super::widgets::Button;

impl App {
    pub(super) fn mention(&mut self, text: impl Into<String>, button: Option<Button>) {
        self.mention_about(Topic::General, text.into(), button);
    }

    pub(super) fn mention_about(&mut self, topic: Topic, text: String, button: Option<Button>) {
        let notice = Notice::passing(text).about(topic);
        self.context
            .tell(button.into_iter().fold(notice, Notice::with));
    }

    pub(super) fn warn(&mut self, text: impl Into<String>, button: Option<Button>) {
        self.context
            .tell(button.into_iter().fold(Notice::warning(text), Notice::with));
    }

    pub(super) fn warn_about(&mut self, topic: Topic, text: &str) {
        self.context.tell(Notice::warning(text).about(topic));
    }
}
