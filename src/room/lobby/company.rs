//! Who is linked to this page now and what each has said of themselves, and who was a while ago.

use super::solo::Solo;
use super::status::{Seating, Status};
use crate::room::identity::Key;
use crate::room::news::{News, Untold};

/// Whoever stays this long has a place, which is kept for a while if they drop out.
const SETTLED_IN_MS: u64 = 10_000;
const PLACE_KEPT_MS: u64 = 2 * 60_000;
/// After this long an absence is like any other.
const MISSED_MS: u64 = 5 * 60_000;
const MOST_ABSENT: usize = 32;

#[derive(Clone)]
struct Present {
    key: Key,
    status: Status,
    here_ms: u64,
}

#[derive(Clone)]
struct Absent {
    key: Key,
    away_ms: u64,
    has_place: bool,
}

#[derive(Clone, Default)]
pub struct Company {
    present: Vec<Present>,
    absent: Vec<Absent>,
    /// One comes before its player's first status, so that a newcomer knows at once what to look at.
    solos: Vec<(Key, Solo)>,
    /// Since this page entered the room.
    age_ms: u64,
    news: Untold,
}

/// Questions.
impl Company {
    pub fn statuses(&self) -> impl Iterator<Item = (Key, &Status)> {
        let present = self.present.iter();
        present.map(|present| (present.key, &present.status))
    }

    pub fn status(&self, key: Key) -> Option<&Status> {
        Some(&self.find(key)?.status)
    }

    pub fn has(&self, key: Key) -> bool {
        self.find(key).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.present.is_empty()
    }

    pub fn solo_of(&self, key: Key) -> Option<&Solo> {
        let found = self.solos.iter().find(|(player, _)| *player == key);
        found.map(|(_, solo)| solo)
    }

    /// The matches that the others are playing. One player's word is enough while the other is not
    /// there to deny it.
    pub fn running_matches(&self) -> Vec<Seating> {
        let mut running: Vec<Seating> = Vec::new();
        for (key, status) in self.statuses() {
            if let Some(seating) = status.running()
                && let Some(rival) = seating.header.rival_of(key)
                && self
                    .status(rival)
                    .is_none_or(|theirs| theirs.has_seat_in(seating.id))
                && running.iter().all(|listed| listed.id != seating.id)
            {
                running.push(*seating);
            }
        }
        running
    }

    /// For how long someone has been out of reach, as far as this load of the page knows.
    pub fn away_ms(&self, key: Key) -> u64 {
        match self.absent.iter().find(|absent| absent.key == key) {
            _ if self.has(key) => 0,
            Some(absent) => absent.away_ms,
            None => self.age_ms,
        }
    }

    /// Those who were here or heard of a few minutes ago, and are not linked now.
    pub fn missed(&self) -> impl Iterator<Item = Key> {
        self.absent.iter().map(|absent| absent.key)
    }

    /// Those who had settled in, and dropped out a moment ago.
    pub fn just_dropped(&self) -> impl Iterator<Item = Key> {
        let is_kept = |absent: &&Absent| absent.has_place && absent.away_ms < PLACE_KEPT_MS;
        self.absent.iter().filter(is_kept).map(|absent| absent.key)
    }

    fn find(&self, key: Key) -> Option<&Present> {
        self.present.iter().find(|present| present.key == key)
    }
}

/// Changes.
impl Company {
    pub fn take_news(&mut self) -> Vec<News> {
        self.news.take()
    }

    pub fn hear_status(&mut self, key: Key, status: Status) {
        if self.status(key).and_then(|before| before.offer) != status.offer {
            self.news.add(News::Readiness(key));
        }
        match self.present.iter_mut().find(|present| present.key == key) {
            Some(present) => present.status = status,
            None => self.welcome(key, status),
        }
    }

    fn welcome(&mut self, key: Key, status: Status) {
        if self.solo_of(key).is_some() {
            self.news.add(News::SoloShown(key));
        }
        let absence = self
            .absent
            .extract_if(.., |absent| absent.key == key)
            .last();
        let had_place = absence.is_some_and(|absent| absent.has_place);
        self.present.push(Present {
            key,
            status,
            here_ms: if had_place { SETTLED_IN_MS } else { 0 },
        });
    }

    pub fn hear_solo(&mut self, key: Key, solo: Solo) {
        if self.has(key) {
            self.news.add(News::SoloShown(key));
        }
        let volleys = |solo: &Solo| solo.game.volleys().len();
        if self
            .solo_of(key)
            .is_some_and(|known| volleys(&solo) > volleys(known))
        {
            self.news.add(News::SoloFired(key));
        }
        self.solos.retain(|(player, _)| *player != key);
        self.solos.push((key, solo));
    }

    pub fn lose(&mut self, key: Key) {
        self.solos.retain(|(player, _)| *player != key);
        let Some(lost) = self
            .present
            .extract_if(.., |present| present.key == key)
            .last()
        else {
            return;
        };
        if lost.status.offer.is_some() {
            self.news.add(News::Readiness(key));
        }
        self.absent.push(Absent {
            key,
            away_ms: 0,
            has_place: lost.here_ms >= SETTLED_IN_MS,
        });
    }

    /// Someone else has passed on news of this person, who may be looking for this page too.
    pub fn hear_of(&mut self, key: Key) {
        let is_known = self.has(key) || self.missed().any(|missed| missed == key);
        if !is_known && self.absent.len() < MOST_ABSENT {
            self.absent.push(Absent {
                key,
                away_ms: 0,
                has_place: false,
            });
        }
    }

    pub fn pass(&mut self, awake_ms: u64) {
        self.age_ms += awake_ms;
        for present in &mut self.present {
            present.here_ms += awake_ms;
        }
        for absent in &mut self.absent {
            absent.away_ms += awake_ms;
        }
        self.absent.retain(|absent| absent.away_ms < MISSED_MS);
    }
}
