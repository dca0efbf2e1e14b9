//! The keys of games and rooms, and how a room is packed.

use super::checksum;
use crate::app::store::{Key, Kind};
use crate::room::{self, Invitation};
use base64ct::{Base64, Encoding};
use battaglia_navale::game::{Date, Fleet};

/// A match's ticket, and the fleet being arranged for it.
pub type Draft = (u64, Fleet);

pub fn daily_key(date: Date) -> Key {
    Kind::Daily.key_for(date)
}

pub fn room_key(invitation: &Invitation) -> Key {
    Kind::Room.key_for(invitation.channel())
}

pub fn lease_key(room_key: &Key) -> Key {
    Kind::Lease.key_for(room_key.id())
}

pub fn draft_key(room_key: &Key) -> Key {
    Kind::Draft.key_for(room_key.id())
}

pub fn pack_room(saved: &room::Saved) -> String {
    let mut bytes = postcard::to_allocvec(saved).unwrap_or_default();
    checksum::append(&mut bytes);
    Base64::encode_string(&bytes)
}

pub fn unpack_room(packed: String) -> Option<room::Saved> {
    postcard::from_bytes(checksum::strip(&Base64::decode_vec(&packed).ok()?)?).ok()
}
