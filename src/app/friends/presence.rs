//! A room that this tab holds: the protocol's state, and the tables and counts drawn from it.

use super::intent::FriendsIntent;
use super::matches;
use super::part::RoomScreen;
use super::qr::Qr;
use super::saves::RoomKeys;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::notices::Notice;
use crate::app::player::Flag;
use crate::app::table::{Happened, Input, Table};
use crate::i18n::Words;
use crate::room::{self, CAPACITY, Connection, Duel, Key, Room};
use std::rc::Rc;

/// A page that is connected makes its own moves at once. One that takes this long is not going to.
const STALL_MS: u64 = 10_000;
/// A longer gap between ticks means that this page was frozen, which is not the opponent's fault.
const LONGEST_TICK_MS: u64 = 2_000;

pub struct Presence {
    pub room: Room,
    pub keys: RoomKeys,
    pub match_table: Option<Table>,
    /// The host's solo game, at a guest's.
    pub watched_table: Option<Table>,
    pub has_unread_chat: bool,
    /// A line of chat that could not be sent.
    pub unsent: String,
    /// The room's link, encoded once rather than for every view.
    pub qr: Option<Rc<Qr>>,
    /// For how long the opponent's page has owed a move.
    owed_ms: u64,
}

impl Presence {
    pub fn new(room: Room, keys: RoomKeys) -> Presence {
        Presence {
            room,
            keys,
            match_table: None,
            watched_table: None,
            has_unread_chat: false,
            unsent: String::new(),
            qr: None,
            owed_ms: 0,
        }
    }

    pub fn update(&mut self, intent: FriendsIntent, cx: &mut Context) {
        match intent {
            FriendsIntent::Ready(ready) => self.room.set_ready(ready),
            FriendsIntent::StartMatch(guest) => self.room.start_match(guest),
            FriendsIntent::BackToSolo => self.room.back_to_solo(),
            FriendsIntent::Say(text) => self.say(text, cx),
            FriendsIntent::Rename(text) => {
                if let Some(name) = room::clean_name(&text) {
                    cx.change_settings(|settings| settings.name = Some(name.clone()));
                    self.room.rename(name);
                }
            }
            FriendsIntent::PlayHere => {}
        }
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) {
        let is_rival_there = self.is_rival_there();
        let (Some(duel), Some(table)) = (self.room.duel(), &mut self.match_table) else {
            return;
        };
        let is_tap = matches!(input, Input::Intent(intent) if intent.square().is_some());
        let is_aiming = is_tap && !table.is_placing();
        if is_aiming && !is_rival_there {
            return;
        }
        match table.play(input, cx) {
            Some(Happened::Arranged(_, arrangement)) => {
                if let Some(fleet) = arrangement.layout.classic() {
                    self.keys.save_draft(duel.ticket(), fleet, cx);
                }
                return;
            }
            Some(Happened::Confirmed(_, arrangement)) => {
                if let Some(fleet) = arrangement.layout.classic() {
                    self.room.commit(fleet);
                }
            }
            Some(Happened::Launched(square)) => self.room.fire(square),
            Some(Happened::Fired(_)) | None => return,
        }
        // The referee has the last word on whether the move was made.
        self.seat_match(cx);
    }

    pub fn seat_match(&mut self, cx: &mut Context) {
        let duel = self.room.duel();
        let table = duel.map(|duel| matches::match_table(duel, &self.keys, cx));
        reseat(&mut self.match_table, table);
    }

    pub fn seat_watched_game(&mut self) {
        let table = self.room.solo().map(matches::watched_table);
        reseat(&mut self.watched_table, table);
    }

    pub fn tick(&mut self, elapsed_ms: u64) {
        if self.is_owed_a_move() {
            self.owed_ms += elapsed_ms.min(LONGEST_TICK_MS);
        }
        self.room.hear(room::Input::Tick(elapsed_ms));
    }

    /// Saves the room, and only then sends what it has to say.
    pub fn flush(&mut self, cx: &mut Context) {
        if let Some(saved) = self.room.take_save() {
            self.keys.save(saved, cx);
        }
        for output in self.room.take_outputs() {
            cx.request(Effect::Net(output));
        }
        if !self.is_owed_a_move() {
            self.owed_ms = 0;
        }
    }

    /// The room's sheet is open, with its chat and its link.
    pub fn show_sheet(&mut self, link: String) {
        self.has_unread_chat = false;
        if self.qr.as_ref().is_none_or(|qr| qr.link != link) {
            self.qr = Qr::of(link).map(Rc::new);
        }
    }

    fn say(&mut self, text: String, cx: &mut Context) {
        if text.trim().is_empty() || self.room.say(&text) {
            self.unsent.clear();
        } else {
            self.unsent = text;
            cx.tell(Notice::passing(cx.words.not_said()));
        }
    }
}

/// Questions.
impl Presence {
    pub fn screen(&self) -> RoomScreen {
        let room = &self.room;
        let is_linked = matches!(
            room.connection(),
            Connection::Connected | Connection::Connecting
        );
        if room
            .duel()
            .is_some_and(|duel| room.lobby().at_match || duel.is_playing())
        {
            RoomScreen::Match
        } else if is_linked && self.watched_table.is_some() {
            RoomScreen::Watching
        } else {
            RoomScreen::Solo
        }
    }

    pub fn is_playing(&self) -> bool {
        self.room.duel().is_some_and(Duel::is_playing)
    }

    pub fn is_rival_there(&self) -> bool {
        let Some(duel) = self.room.duel() else {
            return false;
        };
        duel.is_caught_up() && duel.rival().is_some_and(|rival| self.room.reaches(rival))
    }

    /// Leaving a match that is under way resigns it, unless the opponent is away.
    pub fn would_resign_by_leaving(&self) -> bool {
        let has_fleets = self.room.duel().and_then(Duel::log).is_some();
        self.is_playing() && has_fleets && self.is_rival_there()
    }

    pub fn is_stalled(&self) -> bool {
        self.owed_ms >= STALL_MS
    }

    /// The opponent, if they are waiting for this player to place, to fire or to agree to a
    /// rematch.
    pub fn waiting_rival(&self) -> Option<Key> {
        let duel = self.room.duel()?;
        let rival = duel.rival()?;
        let lobby = self.room.lobby();
        let asks_for_rematch = lobby.at_match
            && lobby.member(rival).is_some_and(|member| member.ready)
            && !self.room.is_ready();
        (duel.may_fire() || duel.is_placing() || asks_for_rematch).then_some(rival)
    }

    pub fn host(&self) -> Option<Key> {
        self.room.lobby().members.first().map(|host| host.key)
    }

    pub fn name_of(&self, key: Key, words: Words) -> String {
        match self.room.lobby().member(key) {
            Some(member) => member.name.clone(),
            None => words.friend().into(),
        }
    }

    /// A key gives its flag, or the next that nobody who came earlier has.
    pub fn flag_of(&self, key: Key) -> Flag {
        let mut taken = Vec::new();
        let first_free = |key: Key, taken: &[Flag]| {
            let mut flags = (usize::from(key.number())..)
                .map(Flag::numbered)
                .take(CAPACITY);
            flags
                .find(|flag| !taken.contains(flag))
                .unwrap_or(Flag::OWN)
        };
        let members = self.room.lobby().members.iter();
        for earlier in members.take_while(|member| member.key != key) {
            taken.push(first_free(earlier.key, &taken));
        }
        first_free(key, &taken)
    }

    fn is_owed_a_move(&self) -> bool {
        let Some(duel) = self.room.duel() else {
            return false;
        };
        duel.seat().is_some_and(|seat| duel.owes(seat.other()))
    }
}

fn reseat(seated: &mut Option<Table>, mut anew: Option<Table>) {
    if let (Some(table), Some(earlier)) = (&mut anew, &seated) {
        table.take_over_from(earlier);
    }
    *seated = anew;
}
