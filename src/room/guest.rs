//! A guest's part: following the host.

use super::event::Header;
use super::wire::{Message, Status};
use super::{Connection, Duel, Key, Room};
use battaglia_navale::game::Side;

impl Room {
    pub(super) fn hear_host(&mut self, host: Key, message: Message) {
        match message {
            Message::Lobby(lobby) => (self.saved.lobby, self.changed) = (lobby.bounded(), true),
            Message::Solo(solo) => self.solo = Some(solo),
            Message::Chat(line) => self.changed |= self.saved.chat.add(line),
            Message::Match(header) if header.players[0] == host => self.follow(header),
            Message::Bye => {
                self.close_links(|_| true);
                self.rendezvous.trouble = Some(Connection::HostLeft);
            }
            _ => {}
        }
    }

    fn follow(&mut self, header: Header) {
        if self.duel().is_some_and(|duel| duel.header() == header) {
            return;
        }
        let seated = header.players[1] == self.me() && header.ticket == self.saved.ticket;
        if seated {
            (self.saved.ticket, self.saved.ready) = (self.dice.seed(), false);
        }
        let duel = Duel::new(&self.saved.invitation, header, seated.then_some(Side::Away));
        (self.saved.duel, self.changed) = (Some(duel), true);
    }

    pub(super) fn tell_host(&mut self) {
        let saved = &self.saved;
        for link in self.links.iter_mut().filter(|link| link.open) {
            let status = Status {
                name: self.name.clone(),
                ready: saved.ready.then_some(saved.ticket),
                progress: None,
            };
            link.share(status, saved.duel.as_ref(), &mut self.out);
        }
    }
}
