//! What is stored of rooms: each one's state, its lease, and the fleet being placed there.

use super::lease::Lease;
use crate::app::context::Context;
use crate::app::formats::checksum;
use crate::app::store::{Key, Kind};
use crate::codes::fleet::FleetCode;
use crate::room::{Invitation, MatchId, Saved, SavedV1};
use base64ct::{Base64, Encoding};
use battaglia_navale::game::{Layout, Rules};
use serde::de::DeserializeOwned;

const ROOMS_KEPT: usize = 8;
/// Whoever comes back within a week finds the room open again.
const RESUME_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// The keys of one room.
#[derive(Clone, PartialEq)]
pub struct RoomKeys {
    pub room: Key,
    pub lease: Key,
    draft: Key,
    /// What the first protocol stored is read until there is something newer, and never written.
    old_room: Key,
    old_draft: Key,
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
            old_room: Kind::OldRoom.key_for(channel),
            old_draft: Kind::OldDraft.key_for(channel),
        }
    }

    /// Reading a room referees its match again, which is too slow to do often.
    pub fn load(&self, cx: &mut Context) -> Option<Saved> {
        if cx.store.contains(&self.room) {
            cx.store.load_checked(&self.room, unpack)
        } else {
            cx.store.load_checked(&self.old_room, unpack_old)
        }
    }

    /// Like [`RoomKeys::load`], but it changes nothing.
    pub fn peek(&self, cx: &Context) -> Option<Saved> {
        match cx.store.peek(&self.room) {
            Some(packed) => unpack(packed),
            None => unpack_old(cx.store.peek(&self.old_room)?),
        }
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

    /// The fleet being placed for this match, which has none until it is confirmed.
    pub fn load_draft(&self, id: MatchId, rules: Rules, cx: &mut Context) -> Option<Layout> {
        let stored = cx
            .store
            .load(&self.draft)
            .or_else(|| cx.store.load(&self.old_draft));
        let (stored_id, fleet): (MatchId, FleetCode) = stored?;
        fleet.layout(rules).filter(|_| stored_id == id)
    }

    pub fn save_draft(&self, id: MatchId, layout: &Layout, cx: &mut Context) {
        cx.store.save(&self.draft, &(id, FleetCode::of(layout)));
    }
}

fn unpack_old(packed: String) -> Option<Saved> {
    unpack::<SavedV1>(packed).map(Saved::from)
}

fn unpack<T: DeserializeOwned>(packed: String) -> Option<T> {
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
    let mut rooms: Vec<RoomKeys> = Vec::new();
    for key in [Kind::Room, Kind::OldRoom]
        .map(|kind| cx.store.keys(kind))
        .concat()
    {
        let keys = RoomKeys::of_channel(key.id());
        if !rooms.contains(&keys) {
            rooms.push(keys);
        }
    }
    if rooms.len() <= ROOMS_KEPT {
        return;
    }
    let held_at = |room: &RoomKeys| room.stored_lease(cx).map(|lease| lease.signed_at);
    if let Some(oldest) = rooms.into_iter().min_by_key(held_at) {
        for key in [
            oldest.room,
            oldest.lease,
            oldest.draft,
            oldest.old_room,
            oldest.old_draft,
        ] {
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

        let room = unpack_old(envelope::read(Kind::OldRoom, text(Kind::OldRoom)).unwrap());
        assert!(room.unwrap().is_opener());
        let lease: Lease = envelope::read(Kind::Lease, text(Kind::Lease)).unwrap();
        assert_eq!(lease.signed_at, 1_798_196_404_000);
        let (id, fleet): (MatchId, FleetCode) =
            envelope::read(Kind::OldDraft, text(Kind::OldDraft)).unwrap();
        assert_eq!(id, MatchId(7));
        assert!(fleet.layout(Rules::CLASSIC).is_some());
    }
}
