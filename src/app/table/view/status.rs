//! The line above the boards: what just happened, and what to do next.

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub headline: String,
    pub hint: String,
    /// Whether it is up to the player.
    pub active: bool,
    /// The last shot in full, which a screen reader says first.
    pub news: String,
    pub urgency: Urgency,
}

/// How the headline is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Calm,
    /// One of the player's ships is hit, or cannot go where it was put.
    Alarm,
}

/// A match's clock, beside the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub seconds: u32,
    /// Whether it is the player's own time that runs.
    pub is_own: bool,
    pub is_stopped: bool,
    pub is_urgent: bool,
}

impl Status {
    pub fn active(headline: impl Into<String>, hint: impl Into<String>) -> Status {
        Status {
            active: true,
            ..Status::idle(headline, hint)
        }
    }

    pub fn idle(headline: impl Into<String>, hint: impl Into<String>) -> Status {
        Status {
            headline: headline.into(),
            hint: hint.into(),
            active: false,
            news: String::new(),
            urgency: Urgency::Calm,
        }
    }

    /// The same news, under other words.
    pub fn reworded(self, headline: impl Into<String>, hint: impl Into<String>) -> Status {
        Status {
            headline: headline.into(),
            hint: hint.into(),
            ..self
        }
    }

    pub fn alarming(self) -> Status {
        Status {
            urgency: Urgency::Alarm,
            ..self
        }
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Status {
        Status {
            hint: hint.into(),
            ..self
        }
    }
}
