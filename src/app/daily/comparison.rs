//! A friend's game beside the player's own, shot for shot.

use super::days;
use crate::app::context::Context;
use crate::app::effect::{Alarm, Effect};
use crate::app::formats::person::Id;
use crate::app::formats::shared_result::SharedResult;
use crate::app::league;
use crate::app::sheet::Sheet;
use battaglia_navale::game::{Date, Square};

/// Time for a shot to land on each board.
const PLAYBACK_MS: u32 = 600;

pub struct Comparison {
    pub theirs: SharedResult,
    /// Nothing while the player has not finished, and may see nothing of the friend's game.
    pub own_shots: Option<Vec<Square>>,
    /// How many shots of each game are on show.
    pub at: usize,
    /// Whether the last of those has just fallen.
    pub is_staged: bool,
    pub is_playing: bool,
}

impl Comparison {
    /// It opens on the end of both games.
    pub fn open(id: Id, date: Date, cx: &Context) -> Option<Comparison> {
        let mut comparison = Comparison {
            theirs: league::result_of(id, date, cx)?,
            own_shots: days::finished_try(date, cx).map(|attempt| attempt.shots()),
            at: 0,
            is_staged: false,
            is_playing: false,
        };
        comparison.at = comparison.length();
        Some(comparison)
    }

    /// That of the longer game.
    pub fn length(&self) -> usize {
        let own = self.own_shots.as_ref().map_or(0, Vec::len);
        own.max(self.theirs.shots.len())
    }

    pub fn step_to(&mut self, at: usize) {
        self.is_staged = at == self.at + 1;
        self.is_playing = false;
        self.at = at.min(self.length());
    }

    pub fn set_playing(&mut self, is_playing: bool, cx: &mut Context) {
        if is_playing && self.at == self.length() {
            self.step_to(0);
        }
        self.is_playing = is_playing;
        if is_playing {
            cx.request(Effect::Alarm(Alarm::Playback, PLAYBACK_MS));
        }
    }

    /// It stops at the end, and when nobody can be watching.
    pub fn play_next_shot(&mut self, cx: &mut Context) {
        let is_watched = cx.is_visible && cx.sheet == Some(Sheet::Rival);
        if self.is_playing && is_watched {
            self.step_to(self.at + 1);
            self.set_playing(self.at < self.length(), cx);
        } else {
            self.is_playing = false;
        }
    }
}
