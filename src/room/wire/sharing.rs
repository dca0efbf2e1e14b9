//! Keeping the other end of a link up with the matches that concern it.

use super::message::Message;
use crate::room::allowance::Allowance;
use crate::room::duel::{Duel, MatchId, Matches, Progress, SignedEvent};
use crate::room::identity::Key;
use crate::room::lobby::Status;

/// Eight of the largest events fit a packet.
const EVENTS_PER_PACKET: usize = 8;

/// One match on one link.
struct Shared {
    id: MatchId,
    /// What this end last said it holds.
    told: Option<Progress>,
    /// What the other end said it holds, and all that has passed since.
    theirs: Option<Progress>,
    /// Whether a watcher has been sent the match so far.
    is_served: bool,
}

pub struct Sharing {
    shared: Vec<Shared>,
    /// Starting to watch is cheap, and being sent a whole match is not.
    catch_ups: Allowance,
}

impl Sharing {
    pub fn new() -> Sharing {
        Sharing {
            shared: Vec::new(),
            catch_ups: Allowance::new(5_000, 4),
        }
    }

    pub fn refill(&mut self, elapsed_ms: u64) {
        self.catch_ups.refill(elapsed_ms);
    }

    pub fn note_holds(&mut self, theirs: Progress) {
        if let Some(shared) = self.find(theirs.id) {
            let known = shared.theirs.unwrap_or(theirs);
            shared.theirs = Some(known.joined(&theirs));
        }
    }

    pub fn note_events(&mut self, id: MatchId, events: &[SignedEvent]) {
        if let Some(theirs) = self.find(id).and_then(|shared| shared.theirs.as_mut()) {
            for signed in events {
                theirs.include(&signed.event);
            }
        }
    }

    /// What `key` has to be told now. A status comes before anything about the match that it names,
    /// so a match is listed here by the time that the other end speaks of it.
    pub fn messages(&mut self, key: Key, status: &Status, matches: &Matches) -> Vec<Message> {
        let is_rival = |duel: &Duel| duel.rival() == Some(key);
        let is_watcher = |duel: &Duel| status.watching == Some(duel.id());
        let own = matches
            .own()
            .filter(|duel| is_rival(duel) || is_watcher(duel));
        let watched = matches
            .watched()
            .filter(|duel| status.has_seat_in(duel.id()));
        // Whatever concerns the link no longer is forgotten.
        let mut before = std::mem::take(&mut self.shared);
        let mut messages = Vec::new();
        for duel in own.chain(watched) {
            let kept = before
                .extract_if(.., |shared| shared.id == duel.id())
                .next();
            let mut shared = kept.unwrap_or_else(|| Shared::new(duel.id()));
            if is_rival(duel) {
                messages.extend(shared.missing_events(duel));
                messages.extend(shared.report(duel));
            } else if duel.seat().is_none() {
                messages.extend(shared.report(duel));
            } else if shared.is_served || shared.theirs.is_some() && self.catch_ups.take() {
                shared.is_served = true;
                messages.extend(shared.missing_events(duel));
            }
            self.shared.push(shared);
        }
        messages
    }

    fn find(&mut self, id: MatchId) -> Option<&mut Shared> {
        self.shared.iter_mut().find(|shared| shared.id == id)
    }
}

impl Shared {
    fn new(id: MatchId) -> Shared {
        Shared {
            id,
            told: None,
            theirs: None,
            is_served: false,
        }
    }

    /// Says how much this end holds: at first, and again as the match ends. In between, its events
    /// say all that this would.
    fn report(&mut self, duel: &Duel) -> Option<Message> {
        let is_outdated = |told| duel.outcome().is_some() && told != duel.progress();
        if !self.told.is_none_or(is_outdated) {
            return None;
        }
        self.told = Some(duel.progress());
        Some(Message::Holds(duel.progress()))
    }

    fn missing_events(&mut self, duel: &Duel) -> Vec<Message> {
        let Some(theirs) = self
            .theirs
            .filter(|theirs| !theirs.covers(&duel.progress()))
        else {
            return Vec::new();
        };
        self.theirs = Some(theirs.joined(&duel.progress()));
        let events = duel.beyond(&theirs);
        let packets = events.chunks(EVENTS_PER_PACKET);
        packets
            .map(|events| Message::Events(self.id, events.to_vec()))
            .collect()
    }
}
