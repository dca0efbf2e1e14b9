//! What this tab has shown of a room's talk.

use crate::room::{Key, Reaction};

const BUBBLE_MS: u64 = 4_000;
const BUBBLES_SHOWN: usize = 2;

/// Something said, which shows over the table for a moment.
pub struct Bubble {
    /// Tells it from an earlier one with the same words.
    pub number: u64,
    pub author: Key,
    pub said: Said,
    age_ms: u64,
}

pub enum Said {
    Reaction(Reaction),
    Line(String),
    Nudge,
}

#[derive(Default)]
pub struct Talk {
    /// Whether the drawer is open. A wide screen shows the chat anyway.
    pub is_open: bool,
    /// Whether a line came while the drawer was closed.
    pub has_unread: bool,
    /// Whether one came while the room was not on screen at all.
    pub was_missed: bool,
    /// A line that came too fast, and stays in the field.
    pub unsent: String,
    bubbles: Vec<Bubble>,
    bubbles_made: u64,
}

impl Talk {
    pub fn bubbles(&self) -> &[Bubble] {
        &self.bubbles
    }

    pub fn set_open(&mut self, is_open: bool) {
        self.is_open = is_open;
        self.has_unread = false;
    }

    /// Each person has one bubble at a time, so nobody crowds the others out.
    pub fn show(&mut self, author: Key, said: Said) {
        self.bubbles_made += 1;
        self.bubbles.retain(|bubble| bubble.author != author);
        self.bubbles.push(Bubble {
            number: self.bubbles_made,
            author,
            said,
            age_ms: 0,
        });
        self.bubbles
            .drain(..self.bubbles.len().saturating_sub(BUBBLES_SHOWN));
    }

    pub fn pass(&mut self, elapsed_ms: u64) {
        self.bubbles.retain_mut(|bubble| {
            bubble.age_ms = bubble.age_ms.saturating_add(elapsed_ms);
            bubble.age_ms < BUBBLE_MS
        });
    }
}
