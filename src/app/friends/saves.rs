//! What is stored of rooms: each one's state, its lease, and the fleet being placed there.

use super::lease::Lease;
use crate::app::context::Context;
use crate::app::formats::checksum;
use crate::app::store::{Key, Kind};
use crate::room::{Invitation, Saved};
use base64ct::{Base64, Encoding};
use battaglia_navale::game::Fleet;

const ROOMS_KEPT: usize = 8;
/// A host who comes back within a week finds the room open again.
const RESUME_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// The keys of one room.
#[derive(Clone, PartialEq)]
pub struct RoomKeys {
    pub room: Key,
    pub lease: Key,
    draft: Key,
}

impl RoomKeys {
    pub fn of(invitation: &Invitation) -> RoomKeys {
        RoomKeys::of_channel(&invitation.channel())
    }

    fn of_channel(channel: &str) -> RoomKeys {
        RoomKeys {
            room: Kind::Room.key_for(channel),
            lease: Kind::Lease.key_for(channel),
            draft: Kind::Draft.key_for(channel),
        }
    }

    /// Reading a room referees its match again, which is too slow to do often.
    pub fn load(&self, cx: &mut Context) -> Option<Saved> {
        cx.store.load_checked(&self.room, unpack)
    }

    /// Like [`RoomKeys::load`], but it changes nothing.
    pub fn peek(&self, cx: &Context) -> Option<Saved> {
        unpack(cx.store.peek(&self.room)?)
    }

    pub fn save(&self, saved: &Saved, cx: &mut Context) {
        let mut bytes = postcard::to_allocvec(saved).unwrap_or_default();
        checksum::append(&mut bytes);
        cx.store.save(&self.room, &Base64::encode_string(&bytes));
    }

    pub fn stored_lease(&self, cx: &Context) -> Option<Lease> {
        cx.store.peek(&self.lease)
    }

    pub fn sign(&self, lease: Lease, cx: &mut Context) {
        cx.store.save(&self.lease, &lease);
    }

    /// The fleet being placed for the match of this ticket. The match has none until it is
    /// confirmed.
    pub fn load_draft(&self, ticket: u64, cx: &mut Context) -> Option<Fleet> {
        let (stored_ticket, fleet): (u64, Fleet) = cx.store.load(&self.draft)?;
        (stored_ticket == ticket).then_some(fleet)
    }

    pub fn save_draft(&self, ticket: u64, fleet: Fleet, cx: &mut Context) {
        cx.store.save(&self.draft, &(ticket, fleet));
    }
}

fn unpack(packed: String) -> Option<Saved> {
    let bytes = Base64::decode_vec(&packed).ok()?;
    postcard::from_bytes(checksum::strip(&bytes)?).ok()
}

/// The room that this browser is in, in whichever tab.
pub fn current_invitation(cx: &Context) -> Option<Invitation> {
    cx.settings().room.as_ref()?.invitation.parse().ok()
}

/// The same, unless it was entered long ago.
pub fn recent_invitation(cx: &Context) -> Option<Invitation> {
    let entered_at = cx.settings().room.as_ref()?.entered_at;
    current_invitation(cx).filter(|_| entered_at.abs_diff(cx.clock.utc_ms) < RESUME_MS)
}

/// Removes the room that was held longest ago, once there are too many.
pub fn forget_oldest_room(cx: &mut Context) {
    let keys = cx.store.keys(Kind::Room);
    if keys.len() <= ROOMS_KEPT {
        return;
    }
    let rooms = keys.iter().map(|key| RoomKeys::of_channel(key.id()));
    let oldest = rooms.min_by_key(|room| room.stored_lease(cx).map(|lease| lease.signed_at));
    if let Some(RoomKeys { room, lease, draft }) = oldest {
        for key in [room, lease, draft] {
            cx.store.remove(&key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::store::envelope;
    use std::collections::BTreeMap;

    #[test]
    fn the_first_releases_room_lease_and_draft_are_read() {
        let fixture = include_str!("../../../tests/fixtures/v1/storage.json");
        let storage: BTreeMap<String, String> = serde_json::from_str(fixture).unwrap();
        let text = |kind: Kind| {
            let is_of_kind = |name: &str| Key::named(name).is_some_and(|key| key.kind == kind);
            storage.iter().find(|(name, _)| is_of_kind(name)).unwrap().1
        };

        let room = unpack(envelope::read(Kind::Room, text(Kind::Room)).unwrap());
        assert!(room.unwrap().is_host());
        let lease: Lease = envelope::read(Kind::Lease, text(Kind::Lease)).unwrap();
        assert_eq!(lease.signed_at, 1_798_196_404_000);
        let (ticket, _): (u64, Fleet) = envelope::read(Kind::Draft, text(Kind::Draft)).unwrap();
        assert_eq!(ticket, 7);
    }
}
