//! The one try at a date's challenge: its table, and a save that follows every shot.

use crate::app::context::Context;
use crate::app::formats::entry::Entry;
use crate::app::formats::mode::Mode;
use crate::app::formats::played::{Played, shots_of};
use crate::app::formats::replay::Replay;
use crate::app::formats::saved_attempt::SavedAttempt;
use crate::app::formats::saved_game::PLAYER;
use crate::app::store::Kind;
use crate::app::table::{Happened, Input, Table};
use battaglia_navale::game::{Challenge, Date, Square};

pub struct Attempt {
    pub challenge: Challenge,
    table: Table,
    late: bool,
    /// Nothing until it has ended.
    result: Option<Entry>,
}

impl Attempt {
    pub fn begin(challenge: Challenge) -> Attempt {
        Attempt::seat(challenge, Played::unbegun_challenge(&challenge), false)
    }

    /// Nothing unless the save is a legal try at this date's challenge.
    pub fn resume(date: Date, saved: SavedAttempt) -> Option<Attempt> {
        let challenge = Challenge::of(date)?;
        match saved {
            SavedAttempt::UnderWay { shots, late } => {
                let attempt =
                    Attempt::seat(challenge, Played::challenge(&challenge, &shots)?, late);
                (!attempt.table.is_over()).then_some(attempt)
            }
            SavedAttempt::Finished(entry) => {
                let entry = entry.if_sound()?;
                let replay = Replay::from_code(&entry.replay).ok()?;
                if replay.mode != Mode::Daily(date) || entry.mode != replay.mode {
                    return None;
                }
                // The Captain's shots in a result of release 1 are for its review alone.
                let played = Played::one_sided(replay.layouts, &shots_of(&replay.game, PLAYER))?;
                let mut attempt = Attempt::seat(challenge, played, entry.late);
                attempt.table.stop();
                attempt.result = Some(entry);
                Some(attempt)
            }
        }
    }

    fn seat(challenge: Challenge, played: Played, late: bool) -> Attempt {
        Attempt {
            challenge,
            table: Table::hunt(played),
            late,
            result: None,
        }
    }

    pub fn date(&self) -> Date {
        self.challenge.date
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_late(&self) -> bool {
        self.late
    }

    pub fn result(&self) -> Option<&Entry> {
        self.result.as_ref()
    }

    pub fn shots(&self) -> Vec<Square> {
        shots_of(self.table.game(), PLAYER)
    }

    /// Nothing until the fleet is sunk.
    pub fn score(&self) -> Option<u32> {
        self.result()?.score().map(u32::from)
    }

    pub fn saved(&self) -> SavedAttempt {
        match &self.result {
            Some(entry) => SavedAttempt::Finished(entry.clone()),
            None => SavedAttempt::UnderWay {
                shots: self.shots(),
                late: self.late,
            },
        }
    }

    pub fn save(&self, cx: &mut Context) {
        cx.store
            .save(&Kind::Attempt.key_for(self.date()), &self.saved());
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) {
        let is_first_shot = !self.table.is_begun();
        let Some(Happened::Fired(_)) = self.table.play(input, cx) else {
            return;
        };
        if is_first_shot && self.date() < cx.today() {
            self.late = true;
        }
        if self.table.is_over() {
            self.finish(cx);
        } else {
            self.save(cx);
        }
    }

    pub fn resign(&mut self, cx: &mut Context) {
        if !self.table.is_over() {
            self.table.stop();
            self.finish(cx);
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        // A challenge begun on its day may run past midnight, but not past another.
        if cx.today().days_since(self.date()) > 1 {
            self.late = true;
        }
        let played = Played {
            game: self.table.game().clone(),
            ..Played::unbegun_challenge(&self.challenge)
        };
        let replay = Replay {
            stopped_by: played.game.winner().is_none().then_some(PLAYER),
            ..Replay::new(Mode::Daily(self.date()), played)
        };
        let entry = Entry {
            late: self.late,
            ..Entry::new(&replay, cx.clock.now(), &[])
        };
        cx.record(&entry);
        self.result = Some(entry);
        self.save(cx);
    }
}
