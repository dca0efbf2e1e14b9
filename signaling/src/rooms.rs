//! Who is in which room. A room exists only while someone is in it.

use std::collections::HashMap;

use matchbox_protocol::{JsonPeerEvent, PeerId};
use parking_lot::Mutex;
use uuid::Uuid;

use crate::{farewell::Farewell, outbox::Outbox};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomName(u128);

impl RoomName {
    /// Reads 32 lower-case hex digits. One spelling for each room lets a balancer hash it.
    pub fn parse(text: &str) -> Option<Self> {
        let well_formed = text.len() == 32
            && text
                .bytes()
                .all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        u128::from_str_radix(text, 16)
            .ok()
            .filter(|_| well_formed)
            .map(Self)
    }
}

pub struct Rooms {
    capacity: usize,
    members: Mutex<HashMap<RoomName, Vec<(PeerId, Outbox)>>>,
}

/// A peer's place in a room, and its only way to the others. Dropping it leaves the room.
pub struct Membership<'a> {
    rooms: &'a Rooms,
    room: RoomName,
    pub id: PeerId,
}

impl Rooms {
    pub fn new(capacity: usize) -> Self {
        Self {
            capacity,
            members: Mutex::default(),
        }
    }

    pub fn join(&self, room: RoomName, outbox: Outbox) -> Result<Membership<'_>, Farewell> {
        let mut rooms = self.members.lock();
        let members = rooms.entry(room).or_default();
        if members.len() >= self.capacity {
            return Err(Farewell::RoomFull);
        }
        let id = PeerId(Uuid::new_v4());
        outbox.notify(&JsonPeerEvent::IdAssigned(id));
        members
            .iter()
            .for_each(|(_, member)| member.notify(&JsonPeerEvent::NewPeer(id)));
        members.push((id, outbox));
        Ok(Membership {
            rooms: self,
            room,
            id,
        })
    }

    /// The numbers of rooms and of peers.
    pub fn census(&self) -> (usize, usize) {
        let rooms = self.members.lock();
        (rooms.len(), rooms.values().map(Vec::len).sum())
    }
}

impl Membership<'_> {
    pub fn outbox_of(&self, peer: PeerId) -> Option<Outbox> {
        let rooms = self.rooms.members.lock();
        rooms
            .get(&self.room)?
            .iter()
            .find(|(id, _)| *id == peer)
            .map(|(_, outbox)| outbox.clone())
    }
}

impl Drop for Membership<'_> {
    fn drop(&mut self) {
        let mut rooms = self.rooms.members.lock();
        let Some(members) = rooms.get_mut(&self.room) else {
            return;
        };
        members.retain(|(id, _)| *id != self.id);
        members
            .iter()
            .for_each(|(_, member)| member.notify(&JsonPeerEvent::PeerLeft(self.id)));
        if members.is_empty() {
            rooms.remove(&self.room);
        }
    }
}
