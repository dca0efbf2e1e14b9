//! Being in a room: entering, leaving, and handing the place from tab to tab.

use super::App;
use super::address::{Place, Sheet};
use super::event::Effect;
use super::formats::save;
use super::lease::Lease;
use super::news::Noticed;
use crate::room::{Input, Invitation, Output, Room, Saved};

/// Time for a last move, and then for the goodbye, to get through.
const PARTING_TICKS: u8 = 4;
const ROOMS_KEPT: usize = 8;
/// A host who comes back within this time finds the room open again.
const RESUME_MS: u64 = 7 * 24 * 60 * 60 * 1000;

pub struct Session {
    pub invitation: Invitation,
    /// The room's key in storage.
    pub key: String,
    /// None while another tab holds the place.
    pub room: Option<Room>,
    pub noticed: Noticed,
    /// A line of chat that could not be sent.
    pub unsent: String,
    /// What this tab signed when it last took the `room`.
    claim: Lease,
    ticked_at: u64,
    parting: Option<u8>,
}

impl App {
    /// The room that this tab is in and holds.
    pub(super) fn room(&self) -> Option<&Room> {
        self.session.as_ref().filter(|session| session.parting.is_none())?.room.as_ref()
    }

    pub(super) fn is_in_room(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.parting.is_none())
    }

    pub(super) fn in_room(&mut self, act: impl FnOnce(&mut Room)) {
        self.yield_to_other_tab();
        if let Some(room) = self.session.as_mut().and_then(|session| session.room.as_mut()) {
            act(room);
        }
    }

    pub(super) fn go_to_friends(&mut self) {
        let known = self.session.as_ref().filter(|_| self.is_in_room()).map(|session| session.invitation);
        let invitation = known.unwrap_or_else(|| {
            let saved = Saved::host(&mut self.dice);
            self.save(&save::room_key(&saved.invitation()), &save::pack_room(&saved));
            saved.invitation()
        });
        let was_there = self.place == Place::Room(invitation);
        self.go(Place::Room(invitation));
        if was_there || self.room().is_some_and(|room| room.is_host() && room.lobby().members.len() <= 1) {
            self.open(Sheet::Room);
        }
    }

    pub(super) fn enter_room(&mut self, invitation: Invitation) {
        if self.is_in_room() && self.session.as_ref().is_some_and(|session| session.invitation == invitation) {
            return;
        }
        self.drop_room();
        let (key, now) = (save::room_key(&invitation), self.clock.utc_ms);
        let (room, noticed, unsent, claim, parting) = Default::default();
        self.session = Some(Session { invitation, key, room, noticed, unsent, claim, ticked_at: now, parting });
        if self.lease().is_none_or(|lease| lease.is_released() || lease.has_lapsed(now)) {
            self.take_room();
        }
        self.forget_old_rooms();
        self.set_tick();
    }

    /// A host, or a player in mid-match, is back in the room without its link.
    pub(super) fn resume_room(&mut self, may_show: bool) {
        let recent = self.settings.room.as_ref().filter(|(_, at)| at.abs_diff(self.clock.utc_ms) < RESUME_MS);
        let Some(invitation) = recent.filter(|_| self.session.is_none()).and_then(|(text, _)| text.parse().ok()) else {
            return;
        };
        let Some(saved) = self.load(&save::room_key(&invitation), save::unpack_room) else { return };
        if saved.is_playing() && may_show {
            self.go(Place::Room(invitation));
        } else if saved.is_playing() || saved.is_host() {
            self.enter_room(invitation);
        }
    }

    pub(super) fn take_room(&mut self) {
        let waiting = self.session.as_ref().filter(|session| session.room.is_none());
        let Some((invitation, key)) = waiting.map(|session| (session.invitation, session.key.clone())) else { return };
        let saved = self.load(&key, save::unpack_room).filter(|saved| saved.invitation() == invitation);
        let saved = saved.unwrap_or_else(|| Saved::guest(invitation, &mut self.dice));
        let name = self.settings.name.clone().unwrap_or_else(|| self.lang().default_name(self.dice.below(u32::MAX)));
        (self.settings.name, self.settings.room) =
            (Some(name.clone()), Some((invitation.to_string(), self.clock.utc_ms)));
        self.save_settings();
        let claim = Lease::claim(self.dice.seed(), self.lease(), self.clock.utc_ms);
        self.sign_lease(claim);
        let room = Room::enter(saved, name, self.dice.bytes());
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
        self.session.iter_mut().for_each(|session| session.parting = Some(PARTING_TICKS));
        self.settings.room = None;
        self.save_settings();
        self.go(Place::Solo);
    }

    pub(super) fn leaving_resigns(&self) -> bool {
        let duel = self.room().and_then(Room::duel);
        duel.is_some_and(|duel| duel.is_playing() && duel.log().is_some()) && self.is_rival_there()
    }

    pub(super) fn drop_room(&mut self) {
        self.release_room();
        self.session = None;
    }

    /// Lets go of the place, so that a reload or another tab can take it at once.
    pub(super) fn release_room(&mut self) {
        self.yield_to_other_tab();
        self.flush_room();
        if let Some(held) = self.held() {
            self.sign_lease(held.released(self.clock.utc_ms));
            self.step_aside();
        }
    }

    pub(super) fn wake_room(&mut self) {
        self.in_room(|room| room.hear(Input::Woke));
    }

    pub(super) fn tick_room(&mut self) {
        let now = self.clock.utc_ms;
        let Some(session) = &mut self.session else { return };
        let elapsed = now.saturating_sub(std::mem::replace(&mut session.ticked_at, now));
        session.noticed.pass(elapsed);
        session.parting = session.parting.map(|ticks| ticks.saturating_sub(1));
        let (key, parting) = (session.key.clone(), session.parting);
        match parting {
            Some(0) => return self.drop_room(),
            Some(1) => self.in_room(Room::say_goodbye),
            _ => self.in_room(|room| room.hear(Input::Tick(elapsed))),
        }
        let lease = self.lease();
        if let Some(held) = self.held().filter(|held| held.needs_signing(lease, now)) {
            self.sign_lease(held.renewed(now));
        } else if self.visible && parting.is_none() && lease.is_none_or(|lease| lease.has_lapsed(now)) {
            // Unless the tab that held the place has left the room, or gone on to another.
            let current = self.settings.room.as_ref().and_then(|(text, _)| text.parse().ok());
            if current.is_some_and(|invitation| save::room_key(&invitation) == key) {
                self.take_room();
            }
        }
    }

    /// Saves the room, and only then sends what it has to say.
    pub(super) fn flush_room(&mut self) {
        let Some(Session { key, room: Some(room), .. }) = &mut self.session else { return };
        let (key, packed, outputs) = (key.clone(), room.take_save().map(save::pack_room), room.take_outputs());
        if let Some(packed) = packed {
            self.save(&key, &packed);
        }
        self.effects.extend(outputs.into_iter().map(Effect::Net));
    }

    pub(super) fn yield_to_other_tab(&mut self) {
        if self.held().zip(self.lease()).is_some_and(|(held, stored)| held.yields_to(stored)) {
            self.step_aside();
        }
    }

    fn step_aside(&mut self) {
        self.session.iter_mut().for_each(|session| session.room = None);
        self.effects.push(Effect::Net(Output::HangUp));
    }

    fn held(&self) -> Option<Lease> {
        self.session.as_ref().filter(|session| session.room.is_some()).map(|session| session.claim)
    }

    fn lease(&self) -> Option<Lease> {
        self.lease_of(&self.session.as_ref()?.key)
    }

    fn lease_of(&self, room_key: &str) -> Option<Lease> {
        save::read(self.shelf.get(&save::lease_key(room_key))?).ok()
    }

    fn sign_lease(&mut self, lease: Lease) {
        if let Some(key) = self.session.as_ref().map(|session| save::lease_key(&session.key)) {
            self.save(&key, &lease);
        }
    }

    fn forget_old_rooms(&mut self) {
        let rooms = self.shelf.keys(save::ROOM);
        let oldest = rooms.iter().min_by_key(|key| self.lease_of(key).map(|lease| lease.signed_at));
        if let Some(oldest) = oldest.filter(|_| rooms.len() > ROOMS_KEPT) {
            self.remove(oldest);
            self.remove(&save::lease_key(oldest));
            self.remove(&save::draft_key(oldest));
        }
    }
}
