//! A guest's part: following the host.

use super::event::Header;
use super::wire::{Message, Status};
use super::{Connection, Duel, Key, News, Room, Solo};
use battaglia_navale::game::Side;

impl Room {
    pub(super) fn hear_host(&mut self, host: Key, message: Message) {
        match message {
            Message::Lobby(lobby) => self.set_lobby(lobby.bounded()),
            Message::Solo(solo) => self.watch(solo),
            Message::Chat(line) => self.add_to_chat(line),
            Message::Match(header) if header.players[0] == host => self.follow(header),
            Message::Bye => {
                self.close_links(|_| true);
                self.rendezvous.trouble = Some(Connection::HostLeft);
            }
            _ => {}
        }
    }

    fn watch(&mut self, solo: Solo) {
        self.news.add(News::SoloShown);
        let shots = solo.log.shots();
        if let Some(known) = &self.solo
            && shots.len() > known.log.shots().len()
        {
            self.news.add(News::SoloFired);
        }
        self.solo = Some(solo);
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
