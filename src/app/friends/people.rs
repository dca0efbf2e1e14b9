//! The people of a room, as this browser's player sees them.

use crate::app::player::{Flag, Player};
use crate::i18n::Words;
use crate::room::{Key, Occasion, Offer, Pairing, Room, Seating, Tournament};

/// Of those who are not here, so many of the latest are listed.
const ABSENT_LISTED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Here,
    Ready(Offer),
    Playing(Seating),
    Watching,
    PlayingSolo,
    /// In the room, with no route from here.
    Unreachable,
    Away,
    Left,
}

/// Whoever came later to a flag flies the next that is free, while there is one.
#[derive(Default)]
pub struct Flags(Vec<(Key, Flag)>);

impl Flags {
    pub fn in_room(room: &Room) -> Flags {
        let mut flown: Vec<(Key, Flag)> = Vec::new();
        for key in room.lobby().people.by_seniority() {
            let chosen = chosen_flag(room, key);
            let from_chosen = (usize::from(chosen.number())..).map(Flag::numbered);
            let is_free = |flag: &Flag| flown.iter().all(|(_, taken)| taken != flag);
            let free = from_chosen.take(Flag::all().len()).find(is_free);
            flown.push((key, free.unwrap_or(chosen)));
        }
        Flags(flown)
    }
}

fn chosen_flag(room: &Room, key: Key) -> Flag {
    let card = room.lobby().people.card(key);
    Flag::numbered(card.map_or(key.number(), |card| card.flag).into())
}

#[derive(Clone, Copy)]
pub struct People<'a> {
    pub room: &'a Room,
    pub flags: &'a Flags,
    pub words: Words,
}

impl<'a> People<'a> {
    pub fn name(self, key: Key) -> String {
        let name = self.room.lobby().people.name(key);
        name.unwrap_or(self.words.friend()).to_owned()
    }

    /// With "You" for the player.
    pub fn called(self, key: Key) -> String {
        if key == self.room.me() {
            self.words.you().into()
        } else {
            self.name(key)
        }
    }

    pub fn flag(self, key: Key) -> Flag {
        let flown = self.flags.0.iter().find(|(flier, _)| *flier == key);
        flown.map_or_else(|| chosen_flag(self.room, key), |(_, flag)| *flag)
    }

    pub fn player(self, key: Key) -> Player {
        Player::person(self.called(key), self.flag(key))
    }

    pub fn wins(self, key: Key) -> u32 {
        self.room
            .lobby()
            .people
            .card(key)
            .map_or(0, |card| card.wins)
    }

    /// Whether anyone else has been in the room.
    pub fn has_company(self) -> bool {
        let lobby = self.room.lobby();
        lobby.people.met().any(|key| key != self.room.me()) || !lobby.chat.lines().is_empty()
    }

    /// Everyone but the player: those who are in the room, and then those who were.
    pub fn others(self) -> Vec<Key> {
        let lobby = self.room.lobby();
        let met = lobby.people.met().filter(|&key| key != self.room.me());
        let (mut listed, mut absent): (Vec<Key>, Vec<Key>) =
            met.partition(|&key| lobby.is_here(key));
        for key in self.room.meeting().unreachable() {
            if lobby.people.card(key).is_some() && !listed.contains(&key) {
                absent.retain(|&other| other != key);
                listed.push(key);
            }
        }
        listed.extend(&absent[absent.len().saturating_sub(ABSENT_LISTED)..]);
        listed
    }

    pub fn whereabouts(self, key: Key) -> Whereabouts {
        let lobby = self.room.lobby();
        if lobby.people.has_left(key) {
            return Whereabouts::Left;
        }
        let Some(status) = lobby.company.status(key) else {
            let is_unreachable = self.room.meeting().unreachable().any(|other| other == key);
            return if is_unreachable {
                Whereabouts::Unreachable
            } else {
                Whereabouts::Away
            };
        };
        match (status.running(), status.offer) {
            (Some(seating), _) => Whereabouts::Playing(*seating),
            (None, Some(offer)) => Whereabouts::Ready(offer),
            _ if status.watching.is_some() => Whereabouts::Watching,
            _ if self.is_playing_solo(key) => Whereabouts::PlayingSolo,
            _ => Whereabouts::Here,
        }
    }

    pub fn is_playing_solo(self, key: Key) -> bool {
        let solo = self.room.lobby().company.solo_of(key);
        solo.is_some_and(|solo| !solo.game.volleys().is_empty() && solo.game.winner().is_none())
    }

    /// What `key` offers that the player could take up now: a friendly match, or their pairing.
    pub fn offer_of(self, key: Key) -> Option<Offer> {
        let Whereabouts::Ready(offer) = self.whereabouts(key) else {
            return None;
        };
        let me = self.room.me();
        let is_sound = match offer.occasion {
            Occasion::Friendly => true,
            Occasion::Tournament(id) => self
                .tournament()
                .is_some_and(|held| held.id() == id && held.may_play(me, key)),
            Occasion::Release1 => false,
        };
        (is_sound && offer.is_open_to(me) && !self.room.matches().is_playing()).then_some(offer)
    }

    /// All that the player could take up now.
    pub fn offers(self) -> impl Iterator<Item = (Key, Offer)> + 'a {
        let statuses = self.room.lobby().company.statuses();
        statuses.filter_map(move |(key, _)| Some((key, self.offer_of(key)?)))
    }

    pub fn tournament(self) -> Option<&'a Tournament> {
        self.room.lobby().tournaments.current()
    }

    /// The player's next pairing, once they are free and their last result is in the table.
    pub fn next_pairing(self) -> Option<&'a Pairing> {
        let (me, matches) = (self.room.me(), self.room.matches());
        let tournament = self.tournament().filter(|_| !matches.is_playing())?;
        let pairing = tournament.next_pairing(me, &self.room.lobby().attendance(me))?;
        let is_just_played = matches.latest().is_some_and(|duel| {
            duel.header().occasion == Occasion::Tournament(tournament.id())
                && duel.rival() == pairing.opponent_of(me)
                && duel.winner().is_some()
        });
        (!is_just_played).then_some(pairing)
    }

    /// Those in first place, once the tournament is over.
    pub fn champions(self) -> Vec<Key> {
        let attendance = self.room.lobby().attendance(self.room.me());
        let ended = self.tournament().filter(|held| held.is_over(&attendance));
        let standings = ended.map(Tournament::standings).unwrap_or_default();
        let first = standings
            .iter()
            .filter(|row| row.place == 1 && row.wins > 0);
        first.map(|row| row.key).collect()
    }
}
