//! The host's part: letting people in, starting matches, and passing everything on.

use super::chat::Line;
use super::event::Header;
use super::link::Link;
use super::lobby::{CAPACITY, Lobby, Member, Solo};
use super::wire::{Message, Status};
use super::{Duel, Key, LinkId, Room};
use battaglia_navale::game::Side;

const UNSETTLED_KEPT: usize = 4;

impl Room {
    /// Shows the host's solo game to the room.
    pub fn show_solo(&mut self, solo: Solo) {
        if self.is_host() && self.solo.as_ref() != Some(&solo) {
            self.solo = Some(solo);
            self.settle();
        }
    }

    /// Starts a match against a guest who is ready, unless one is under way.
    pub fn start_match(&mut self, guest: Key) {
        self.seat(guest);
        self.settle();
    }

    /// Turns the room from a match that has ended back to the host's solo game.
    pub fn back_to_solo(&mut self) {
        if self.is_idle_host() {
            (self.saved.lobby.at_match, self.saved.ready, self.changed) = (false, false, true);
            self.settle();
        }
    }

    /// Whether this is the host, with no match under way.
    pub fn is_idle_host(&self) -> bool {
        self.is_host() && self.duel().is_none_or(|duel| duel.outcome().is_some())
    }

    fn seat(&mut self, guest: Key) {
        let ticket = self
            .links
            .iter()
            .find(|link| link.key == guest)
            .and_then(|link| self.ticket_of(link));
        let Some(ticket) = ticket.filter(|_| self.is_idle_host()) else {
            return;
        };
        let header = Header {
            ticket,
            players: [self.me(), guest],
        };
        let saved = &mut self.saved;
        let earlier = saved
            .duel
            .replace(Duel::new(&saved.invitation, header, Some(Side::Home)));
        saved
            .unsettled
            .extend(earlier.filter(|earlier| earlier.player(Side::Away) != guest));
        saved
            .unsettled
            .drain(..saved.unsettled.len().saturating_sub(UNSETTLED_KEPT));
        (saved.lobby.at_match, saved.ready, self.changed) = (true, false, true);
    }

    /// A guest counts as ready only once both ends hold the same story of their last match.
    fn ticket_of(&self, link: &Link) -> Option<u64> {
        let ticket = link.status.as_ref()?.ready?;
        let mut held = self.saved.unsettled.iter().chain(self.duel());
        let clear = |duel: &Duel| duel.player(Side::Away) != link.key || is_settled(duel, link);
        held.all(|duel| duel.ticket() != ticket && clear(duel))
            .then_some(ticket)
    }

    fn seat_holder(&self) -> Option<Key> {
        self.duel()
            .filter(|_| self.lobby().at_match)
            .map(|duel| duel.player(Side::Away))
    }

    pub(super) fn holds_seat(&self, guest: Key) -> bool {
        self.seat_holder() == Some(guest)
    }

    /// The seat's place is kept for its holder, even while they are away.
    pub(super) fn has_place_for(&self, guest: Key) -> bool {
        let watchers = self
            .links
            .iter()
            .filter(|link| !self.holds_seat(link.key))
            .count();
        self.holds_seat(guest)
            || 1 + usize::from(self.seat_holder().is_some()) + watchers < CAPACITY
    }

    pub(super) fn hear_guest(&mut self, id: LinkId, guest: Key, message: Message) {
        match message {
            Message::Chat(line)
                if line.author == guest
                    && self.link(id).is_some_and(|link| link.chatter.take()) =>
            {
                self.pass_on(line);
            }
            Message::Bye => self.close_links(|link| link.id == id),
            _ => {}
        }
    }

    pub(super) fn pass_on(&mut self, mut line: Line) {
        if let Some(member) = self.lobby().member(line.author) {
            line.name = member.name.clone();
            self.add_to_chat(line);
        }
    }

    pub(super) fn tell_guests(&mut self) {
        if let Some(rival) = self.seat_holder().filter(|_| self.saved.ready) {
            self.seat(rival);
        }
        let links = &self.links;
        self.saved
            .unsettled
            .retain(|duel| !links.iter().any(|link| is_settled(duel, link)));
        self.set_lobby(self.roll_call());

        let (saved, out) = (&self.saved, &mut self.out);
        for link in self.links.iter_mut().filter(|link| link.open) {
            let own = saved
                .unsettled
                .iter()
                .find(|duel| duel.player(Side::Away) == link.key);
            let duel = own.or(saved.duel.as_ref());
            if let Some(duel) = duel.filter(|duel| link.told.ticket != Some(duel.ticket())) {
                link.told.ticket = Some(duel.ticket());
                link.send(Message::Match(duel.header()), out);
            }
            if link.told.lobby.as_ref() != Some(&saved.lobby) {
                link.told.lobby = Some(saved.lobby.clone());
                link.send(Message::Lobby(saved.lobby.clone()), out);
            }
            if let Some(solo) = self.solo.as_ref().filter(|_| link.told.solo != self.solo) {
                link.told.solo = Some(solo.clone());
                link.send(Message::Solo(solo.clone()), out);
            }
            link.share(Status::default(), duel, out);
            for line in saved.chat.after(link.told.line) {
                link.told.line = Some(line.id);
                link.send(Message::Chat(line.clone()), out);
            }
        }
    }

    fn roll_call(&self) -> Lobby {
        let mut lobby = self.saved.lobby.clone();
        let present = |key: Key| {
            key == self.me()
                || self
                    .links
                    .iter()
                    .any(|link| link.key == key && link.is_live())
        };
        lobby
            .members
            .retain(|member| present(member.key) || self.holds_seat(member.key));
        lobby
            .members
            .iter_mut()
            .for_each(|member| (member.present, member.ready) = (false, false));
        let guests = self.links.iter().filter_map(|link| {
            Some((
                link.key,
                &link.status.as_ref()?.name,
                self.ticket_of(link).is_some(),
            ))
        });
        for (key, wanted, ready) in
            std::iter::once((self.me(), &self.name, self.saved.ready)).chain(guests)
        {
            let member = Member {
                key,
                name: lobby.free_name(key, wanted),
                present: true,
                ready,
            };
            match lobby.members.iter_mut().find(|listed| listed.key == key) {
                Some(listed) => *listed = member,
                None => lobby.members.push(member),
            }
        }
        lobby
    }
}

fn is_settled(duel: &Duel, link: &Link) -> bool {
    link.key == duel.player(Side::Away)
        && duel.outcome().is_some()
        && link.progress() == Some(&duel.progress())
}
