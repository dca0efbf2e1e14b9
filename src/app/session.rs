//! Being in a room: entering, leaving, and handing the place from tab to tab.

use super::App;
use super::Effect;
use super::address::{Address, Place, Sheet};
use super::formats::save;
use super::formats::settings::CurrentRoom;
use super::lease::Lease;
use super::news::Noticed;
use super::notices::Topic;
use super::store::Kind;
use crate::room::{Duel, Input, Invitation, Output, Room, Saved};

/// Time for a last move, and then for the goodbye, to get through.
const PARTING_TICKS: u8 = 4;
const ROOMS_KEPT: usize = 8;
/// A host who comes back within this time finds the room open again.
const RESUME_MS: u64 = 7 * 24 * 60 * 60 * 1000;

pub struct Session {
    pub invitation: Invitation,
    /// The room's key in storage.
    pub key: super::store::Key,
    /// None while another tab holds the place.
    pub room: Option<Room>,
    pub noticed: Noticed,
    /// A line of chat that could not be sent.
    pub unsent: String,
    /// What this tab signed when it last took the `room`.
    claim: Lease,
    ticked_at: u64,
    parting: Option<u8>,
    /// The room to enter once this one is left.
    pub next: Option<Invitation>,
}

impl App {
    /// The room that this tab is in and holds.
    pub(super) fn room(&self) -> Option<&Room> {
        self.session
            .as_ref()
            .filter(|session| session.parting.is_none())?
            .room
            .as_ref()
    }

    pub(super) fn is_in_room(&self) -> bool {
        self.session
            .as_ref()
            .is_some_and(|session| session.parting.is_none())
    }

    /// The room that this tab is in, or is on its way to.
    pub(super) fn invitation(&self) -> Option<Invitation> {
        let session = self.session.as_ref()?;
        if session.parting.is_none() {
            Some(session.invitation)
        } else {
            session.next
        }
    }

    /// Whether this browser has a seat in a match under way, in this tab or in another.
    pub(super) fn is_in_match(&self) -> bool {
        let Some(session) = self.session.as_ref().filter(|_| self.is_in_room()) else {
            return false;
        };
        match &session.room {
            Some(room) => room.duel().is_some_and(Duel::is_playing),
            None => self
                .stored_room(&session.invitation)
                .is_some_and(|saved| saved.is_playing()),
        }
    }

    fn stored_room(&self, invitation: &Invitation) -> Option<Saved> {
        self.context
            .store
            .peek(&save::room_key(invitation))
            .and_then(save::unpack_room)
    }

    pub(super) fn in_room(&mut self, act: impl FnOnce(&mut Room)) {
        self.yield_to_other_tab();
        if let Some(room) = self
            .session
            .as_mut()
            .and_then(|session| session.room.as_mut())
        {
            act(room);
        }
    }

    pub(super) fn go_to_friends(&mut self) {
        let invitation = self.invitation().unwrap_or_else(|| {
            let saved = Saved::host(&mut self.context.dice);
            self.context.store.save(
                &save::room_key(&saved.invitation()),
                &save::pack_room(&saved),
            );
            saved.invitation()
        });
        let was_there = self.place == Place::Room(invitation);
        self.go(Place::Room(invitation));
        if was_there
            || self
                .room()
                .is_some_and(|room| room.is_host() && room.lobby().members.len() <= 1)
        {
            self.open(Sheet::Room);
        }
    }

    pub(super) fn enter_room(&mut self, invitation: Invitation) {
        if self.invitation() == Some(invitation) {
            return;
        }
        self.drop_room();
        let (key, now) = (save::room_key(&invitation), self.context.clock.utc_ms);
        let (room, noticed, unsent, claim, parting, next) = Default::default();
        self.session = Some(Session {
            invitation,
            key,
            room,
            noticed,
            unsent,
            claim,
            ticked_at: now,
            parting,
            next,
        });
        self.take_room_if_free();
        self.forget_old_rooms();
        self.set_tick();
    }

    /// Goes to the address that the page was opened at. Whatever it is, a player in mid-match is back in their
    /// room, and so is a host unless it leads to another.
    pub(super) fn resume_room_and_arrive(&mut self, address: Address) {
        // Reading a room referees its match, which is too slow to do twice.
        let is_named = |invitation: &Invitation| {
            Place::parse(&address.fragment) == Ok(Place::Room(*invitation))
        };
        let recent = self
            .recent_invitation()
            .filter(|invitation| !is_named(invitation));
        let recent = recent.and_then(|invitation| {
            self.context
                .store
                .load_checked(&save::room_key(&invitation), save::unpack_room)
        });
        if let Some(saved) = recent.as_ref().filter(|saved| saved.is_playing()) {
            self.enter_room(saved.invitation());
        }
        self.arrive(address);
        if let Some(saved) = recent.filter(|saved| saved.is_host() && self.session.is_none()) {
            self.enter_room(saved.invitation());
        }
    }

    /// The room that this browser was last in, unless it left or that was long ago.
    fn recent_invitation(&self) -> Option<Invitation> {
        let CurrentRoom {
            invitation: text, ..
        } = self
            .context
            .settings()
            .room
            .as_ref()
            .filter(|room| room.entered_at.abs_diff(self.context.clock.utc_ms) < RESUME_MS)?;
        text.parse().ok()
    }

    pub(super) fn show_room(&mut self) {
        if let Some(invitation) = self.invitation() {
            self.go(Place::Room(invitation));
        }
    }

    /// Puts the match on the table, taking it over from another tab if need be.
    pub(super) fn return_to_match(&mut self) {
        self.take_room();
        self.show_room();
    }

    pub(super) fn take_room_if_free(&mut self) {
        let now = self.context.clock.utc_ms;
        if self.is_in_room()
            && self
                .lease()
                .is_none_or(|lease| lease.is_released() || lease.has_lapsed(now))
        {
            self.take_room();
        }
    }

    pub(super) fn take_room(&mut self) {
        let waiting = self
            .session
            .as_ref()
            .filter(|session| session.room.is_none());
        let Some((invitation, key)) =
            waiting.map(|session| (session.invitation, session.key.clone()))
        else {
            return;
        };
        let saved = self
            .context
            .store
            .load_checked(&key, save::unpack_room)
            .filter(|saved| saved.invitation() == invitation);
        let saved = saved.unwrap_or_else(|| Saved::guest(invitation, &mut self.context.dice));
        let name = self
            .context
            .settings()
            .name
            .clone()
            .unwrap_or_else(|| self.words().default_name(self.context.dice.below(u32::MAX)));
        let room = CurrentRoom {
            invitation: invitation.to_string(),
            entered_at: self.context.clock.utc_ms,
        };
        self.context.change_settings(|settings| {
            settings.name = Some(name.clone());
            settings.room = Some(room);
        });
        let claim = Lease::claim(
            self.context.dice.seed(),
            self.lease(),
            self.context.clock.utc_ms,
        );
        self.sign_lease(claim);
        let room = Room::enter(saved, name, self.context.dice.bytes());
        if let Some(session) = &mut self.session {
            session.noticed = Noticed::of(&room);
            (session.room, session.claim) = (Some(room), claim);
        }
    }

    /// Leaving a match that is under way resigns it, unless the opponent is away.
    pub(super) fn leave_room(&mut self) {
        let resigns = self.leaving_resigns();
        self.in_room(|room| {
            if resigns {
                room.resign();
            }
            room.give_up();
        });
        self.session
            .iter_mut()
            .for_each(|session| session.parting = Some(PARTING_TICKS));
        self.context
            .change_settings(|settings| settings.room = None);
        self.context.notices.withdraw(Topic::Room);
        self.go(Place::Solo);
    }

    /// The last move must reach the opponent first, so the new room waits for the parting to end.
    pub(super) fn change_room(&mut self, invitation: Invitation) {
        self.leave_room();
        if let Some(session) = &mut self.session {
            session.next = Some(invitation);
        }
        self.go(Place::Room(invitation));
    }

    pub(super) fn leaving_resigns(&self) -> bool {
        let duel = self.room().and_then(Room::duel);
        duel.is_some_and(|duel| duel.is_playing() && duel.log().is_some()) && self.is_rival_there()
    }

    pub(super) fn drop_room(&mut self) {
        self.release_room();
        self.context.notices.withdraw(Topic::Room);
        self.session = None;
    }

    /// Lets go of the place, so that a reload or another tab can take it at once.
    pub(super) fn release_room(&mut self) {
        self.yield_to_other_tab();
        self.flush_room();
        if let Some(held) = self.held() {
            self.sign_lease(held.released(self.context.clock.utc_ms));
            self.step_aside();
        }
    }

    pub(super) fn wake_room(&mut self) {
        self.in_room(|room| room.hear(Input::Woke));
    }

    pub(super) fn tick_room(&mut self) {
        let now = self.context.clock.utc_ms;
        let Some(session) = &mut self.session else {
            return;
        };
        let elapsed = now.saturating_sub(std::mem::replace(&mut session.ticked_at, now));
        session.noticed.pass(elapsed);
        session.parting = session.parting.map(|ticks| ticks.saturating_sub(1));
        let (key, parting, next) = (session.key.clone(), session.parting, session.next);
        match parting {
            Some(0) => {
                self.drop_room();
                if let Some(next) = next.filter(|_| self.erasure.is_none()) {
                    self.enter_room(next);
                }
                return;
            }
            Some(1) => self.in_room(Room::say_goodbye),
            _ => self.in_room(|room| room.hear(Input::Tick(elapsed))),
        }
        let lease = self.lease();
        if let Some(held) = self.held().filter(|held| held.needs_signing(lease, now)) {
            self.sign_lease(held.renewed(now));
        } else if self.context.is_visible
            && parting.is_none()
            && lease.is_none_or(|lease| lease.has_lapsed(now))
        {
            // Unless the tab that held the place has left the room, or gone on to another.
            let current = self
                .context
                .settings()
                .room
                .as_ref()
                .and_then(|room| room.invitation.parse().ok());
            if current.is_some_and(|invitation| save::room_key(&invitation) == key) {
                self.take_room();
            }
        }
    }

    /// Saves the room, and only then sends what it has to say.
    pub(super) fn flush_room(&mut self) {
        let Some(Session {
            key,
            room: Some(room),
            ..
        }) = &mut self.session
        else {
            return;
        };
        let (key, packed, outputs) = (
            key.clone(),
            room.take_save().map(save::pack_room),
            room.take_outputs(),
        );
        if let Some(packed) = packed {
            self.context.store.save(&key, &packed);
        }
        for effect in outputs.into_iter().map(Effect::Net) {
            self.context.request(effect);
        }
    }

    pub(super) fn yield_to_other_tab(&mut self) {
        if self
            .held()
            .zip(self.lease())
            .is_some_and(|(held, stored)| held.yields_to(stored))
        {
            self.step_aside();
        }
    }

    fn step_aside(&mut self) {
        self.session
            .iter_mut()
            .for_each(|session| session.room = None);
        self.context.notices.withdraw(Topic::Room);
        self.context.request(Effect::Net(Output::HangUp));
    }

    fn held(&self) -> Option<Lease> {
        self.session
            .as_ref()
            .filter(|session| session.room.is_some())
            .map(|session| session.claim)
    }

    fn lease(&self) -> Option<Lease> {
        self.lease_of(&self.session.as_ref()?.key)
    }

    fn lease_of(&self, room_key: &super::store::Key) -> Option<Lease> {
        self.context.store.peek(&save::lease_key(room_key))
    }

    fn sign_lease(&mut self, lease: Lease) {
        if let Some(key) = self
            .session
            .as_ref()
            .map(|session| save::lease_key(&session.key))
        {
            self.context.store.save(&key, &lease);
        }
    }

    fn forget_old_rooms(&mut self) {
        let rooms = self.context.store.keys(Kind::Room);
        let oldest = rooms
            .iter()
            .min_by_key(|key| self.lease_of(key).map(|lease| lease.signed_at));
        if let Some(oldest) = oldest.filter(|_| rooms.len() > ROOMS_KEPT) {
            self.context.store.remove(oldest);
            self.context.store.remove(&save::lease_key(oldest));
            self.context.store.remove(&save::draft_key(oldest));
        }
    }
}
