//! The keys of the browser's storage, and the versioned envelope round what each holds.

use super::Unreadable;
use crate::room::{self, Invitation};
use base64ct::{Base64, Encoding};
use battaglia_navale::game::{Date, Fleet};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u32 = 1;

pub const SETTINGS: &str = "settings";
pub const SOLO: &str = "solo";
pub const LESSONS: &str = "lessons";
pub const DAILY: &str = "daily.";
pub const ROOM: &str = "room.";
pub const UNARCHIVED: &str = "unarchived.";
pub const ARCHIVE_USED: &str = "archive-used";
pub const IMPORTING: &str = "importing";
pub const FLEET_CHOSEN: &str = "fleet-chosen";
pub const GENERATION: &str = "generation";

/// A match's ticket, and the fleet being arranged for it.
pub type Draft = (u64, Fleet);

pub fn daily_key(date: Date) -> String {
    format!("{DAILY}{date}")
}

pub fn room_key(invitation: &Invitation) -> String {
    format!("{ROOM}{}", invitation.channel())
}

pub fn unarchived_key(id: &str) -> String {
    format!("{UNARCHIVED}{id}")
}

pub fn lease_key(room_key: &str) -> String {
    format!("lease.{room_key}")
}

pub fn draft_key(room_key: &str) -> String {
    format!("draft.{room_key}")
}

pub fn aside_key(key: &str, text: &str) -> String {
    format!("aside.{key}.{:08x}", checksum(text.as_bytes()))
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub fn write(data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope {
        version: VERSION,
        data,
    })
    .unwrap_or_default()
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION }) => serde_json::from_str(text)
            .map(|envelope: Envelope<T>| envelope.data)
            .map_err(|_| Unreadable::Damaged),
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// A room is mostly hashes and signatures, so it is kept in binary. The checksum keeps a damaged signature from
/// being taken for someone's word.
pub fn pack_room(saved: &room::Saved) -> String {
    let mut bytes = postcard::to_allocvec(saved).unwrap_or_default();
    bytes.extend(checksum(&bytes).to_le_bytes());
    Base64::encode_string(&bytes)
}

pub fn unpack_room(packed: String) -> Option<room::Saved> {
    postcard::from_bytes(checked(&Base64::decode_vec(&packed).ok()?)?).ok()
}

/// CRC-32, without the table that would add to the page's size.
pub fn checksum(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

/// The bytes before a trailing CRC-32, if it is theirs.
pub(super) fn checked(bytes: &[u8]) -> Option<&[u8]> {
    let (body, stated) = bytes.split_last_chunk()?;
    (checksum(body).to_le_bytes() == *stated).then_some(body)
}
