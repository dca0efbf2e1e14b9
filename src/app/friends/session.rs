//! Being in one room: taking it, handing it from tab to tab, and leaving.

use super::lease::Lease;
use super::part::ROOM_TICK_MS;
use super::presence::Presence;
use super::saves::{self, RoomKeys};
use crate::app::context::Context;
use crate::app::effect::{Alarm, Effect};
use crate::app::formats::settings::CurrentRoom;
use crate::app::notices::Topic;
use crate::room::{Invitation, Output, Room, Saved};

/// Time for a last move, and then for the goodbye, to get through.
const PARTING_TICKS: u8 = 4;

pub struct Session {
    pub invitation: Invitation,
    pub keys: RoomKeys,
    /// Nothing while another tab holds the room.
    hold: Option<Hold>,
    /// Set once the player has left.
    pub parting: Option<Parting>,
    ticked_at: u64,
}

struct Hold {
    presence: Presence,
    /// What this tab signed when it took the room.
    claim: Lease,
}

#[derive(Clone, Copy)]
pub struct Parting {
    ticks_left: u8,
    /// The room to enter afterwards.
    pub next: Option<Invitation>,
}

impl Session {
    pub fn enter(invitation: Invitation, cx: &mut Context) -> Session {
        let mut session = Session {
            invitation,
            keys: RoomKeys::of(&invitation),
            hold: None,
            parting: None,
            ticked_at: cx.clock.utc_ms,
        };
        session.take_room_if_free(cx);
        saves::forget_oldest_room(cx);
        cx.request(Effect::Alarm(Alarm::Tick, ROOM_TICK_MS));
        session
    }

    /// The room, if this tab holds it and the player has not left.
    pub fn presence(&self) -> Option<&Presence> {
        let hold = self.hold.as_ref().filter(|_| self.parting.is_none())?;
        Some(&hold.presence)
    }

    /// The room to act in, unless another tab has taken it meanwhile.
    pub fn act(&mut self, cx: &mut Context) -> Option<&mut Presence> {
        if let (Some(hold), Some(stored)) = (&self.hold, self.keys.stored_lease(cx))
            && hold.claim.yields_to(stored)
        {
            self.step_aside(cx);
        }
        self.hold.as_mut().map(|hold| &mut hold.presence)
    }

    pub fn take_room_if_free(&mut self, cx: &mut Context) {
        let is_free = self
            .keys
            .stored_lease(cx)
            .is_none_or(|lease| lease.is_released() || lease.has_lapsed(cx.clock.utc_ms));
        if is_free && self.parting.is_none() {
            self.take_room(cx);
        }
    }

    pub fn take_room(&mut self, cx: &mut Context) {
        if self.hold.is_some() {
            return;
        }
        let stored = self
            .keys
            .load(cx)
            .filter(|saved| saved.invitation() == self.invitation);
        let saved = stored.unwrap_or_else(|| Saved::guest(self.invitation, &mut cx.dice));
        let name = cx.settings().name.clone().unwrap_or_else(|| cx.me().name);
        let current = CurrentRoom {
            invitation: self.invitation.to_string(),
            entered_at: cx.clock.utc_ms,
        };
        cx.change_settings(|settings| {
            settings.name = Some(name.clone());
            settings.room = Some(current);
        });

        let claim = Lease::claim(cx.dice.seed(), self.keys.stored_lease(cx), cx.clock.utc_ms);
        self.keys.sign(claim, cx);
        let room = Room::enter(saved, name, cx.dice.bytes());
        self.hold = Some(Hold {
            presence: Presence::new(room, self.keys.clone()),
            claim,
        });
    }

    /// Lets go of the room, so that a reload or another tab can take it at once.
    pub fn release_room(&mut self, cx: &mut Context) {
        if let Some(presence) = self.act(cx) {
            presence.flush(cx);
        }
        if let Some(hold) = &self.hold {
            self.keys.sign(hold.claim.released(cx.clock.utc_ms), cx);
            self.step_aside(cx);
        }
    }

    /// Ends any match, and begins to part. The last move must reach the opponent before `next` is
    /// entered.
    pub fn leave(&mut self, next: Option<Invitation>, cx: &mut Context) {
        if let Some(presence) = self.act(cx) {
            if presence.would_resign_by_leaving() {
                presence.room.resign();
            }
            presence.room.call_off();
        }
        self.parting = Some(Parting {
            ticks_left: PARTING_TICKS,
            next,
        });
        cx.change_settings(|settings| settings.room = None);
        cx.notices.withdraw(Topic::Room);
    }

    pub fn has_parted(&self) -> bool {
        self.parting.is_some_and(|parting| parting.ticks_left == 0)
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let elapsed_ms = cx.clock.utc_ms.saturating_sub(self.ticked_at);
        self.ticked_at = cx.clock.utc_ms;
        if let Some(parting) = &mut self.parting {
            parting.ticks_left = parting.ticks_left.saturating_sub(1);
        }
        let ticks_left = self.parting.map(|parting| parting.ticks_left);
        match (self.act(cx), ticks_left) {
            (None, _) | (_, Some(0)) => {}
            (Some(presence), Some(1)) => presence.room.say_goodbye(),
            (Some(presence), _) => presence.tick(elapsed_ms),
        }
        self.mind_lease(cx);
    }

    /// The holder renews its lease. A tab in sight takes over one that has lapsed, unless its
    /// holder had left the room.
    fn mind_lease(&mut self, cx: &mut Context) {
        let now = cx.clock.utc_ms;
        let stored = self.keys.stored_lease(cx);
        if let Some(hold) = &self.hold {
            if hold.claim.needs_signing(stored, now) {
                self.keys.sign(hold.claim.renewed(now), cx);
            }
            return;
        }
        let has_lapsed = stored.is_none_or(|lease| lease.has_lapsed(now));
        let is_wanted = cx.is_visible && self.parting.is_none();
        if has_lapsed && is_wanted && saves::current_invitation(cx) == Some(self.invitation) {
            self.take_room(cx);
        }
    }

    fn step_aside(&mut self, cx: &mut Context) {
        self.hold = None;
        cx.notices.withdraw(Topic::Room);
        cx.request(Effect::Net(Output::HangUp));
    }
}
