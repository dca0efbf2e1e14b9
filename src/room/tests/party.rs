//! Several people in one room, each with a page and its storage.

use super::super::identity::{Identity, encode};
use super::super::wire::Message;
use super::*;
use crate::testing::net::Net;
use battaglia_navale::game::Squares;

pub const TICK_MS: u64 = 500;

pub struct Person {
    /// None while the tab is closed.
    pub room: Option<Room>,
    pub key: Key,
    /// What opening the tab again would find.
    pub stored: Vec<u8>,
    pub is_frozen: bool,
    /// All that the room has told since this was last cleared.
    pub news: Vec<News>,
}

pub struct Party {
    pub people: Vec<Person>,
    pub net: Net,
    pub dice: Dice,
    pub invitation: Invitation,
    /// A page stores its room at every change, which a long simulation has no time for. It then
    /// stores it only on closing.
    pub stores_every_change: bool,
    now: u64,
}

/// Setting the scene.
impl Party {
    pub fn new(seed: u64) -> Party {
        let mut dice = Dice::new(seed);
        let saved = Saved::opener(&mut dice);
        let mut party = Party::empty(saved.invitation(), dice);
        party.add(&saved);
        party
    }

    pub fn empty(invitation: Invitation, dice: Dice) -> Party {
        Party {
            people: Vec::new(),
            net: Net::default(),
            dice,
            invitation,
            stores_every_change: true,
            now: 0,
        }
    }

    /// So many people, all linked.
    pub fn of(people: usize) -> Party {
        let mut party = Party::new(1);
        for _ in 1..people {
            party.invite();
        }
        party.wait(1_000);
        party
    }

    /// A match of the opener's and the guest's whose coin has fallen, with one watcher.
    pub fn playing(terms: Terms) -> Party {
        let mut party = Party::of(3);
        party.act(GUEST, Action::SetTerms(terms));
        party.begin_match(OPENER, GUEST);
        party.watch(WATCHER, OPENER);
        party.deploy([OPENER, GUEST]);
        party
    }

    pub fn add(&mut self, saved: &Saved) -> usize {
        self.people.push(Person {
            room: None,
            key: saved.identity.key(),
            stored: encode(saved),
            is_frozen: false,
            news: Vec::new(),
        });
        let who = self.people.len() - 1;
        self.open_tab(who);
        who
    }

    pub fn invite(&mut self) -> usize {
        let saved = Saved::guest(self.invitation, &mut self.dice);
        self.add(&saved)
    }
}

/// Looking.
impl Party {
    pub fn everyone(&self) -> std::ops::Range<usize> {
        0..self.people.len()
    }

    pub fn key(&self, who: usize) -> Key {
        self.people[who].key
    }

    pub fn who_has(&self, key: Key) -> usize {
        self.everyone().find(|&who| self.key(who) == key).unwrap()
    }

    #[track_caller]
    pub fn room(&self, who: usize) -> &Room {
        self.people[who].room.as_ref().expect("an open tab")
    }

    pub fn identity(&self, who: usize) -> Identity {
        self.room(who).saved().identity.clone()
    }

    #[track_caller]
    pub fn duel(&self, who: usize) -> &Duel {
        self.room(who).matches().shown().expect("a match")
    }

    pub fn connection(&self, who: usize) -> Connection {
        self.room(who).meeting().connection()
    }

    pub fn links(&self, who: usize) -> usize {
        self.room(who).lobby().company.statuses().count()
    }

    pub fn outcomes(&self) -> Vec<Option<Outcome>> {
        self.everyone()
            .map(|who| self.duel(who).outcome())
            .collect()
    }

    pub fn lines(&self, who: usize) -> Vec<&str> {
        let lines = self.room(who).lobby().chat.lines().iter();
        lines.map(|line| line.body.text.as_str()).collect()
    }

    pub fn has_heard(&self, who: usize, news: News) -> bool {
        self.people[who].news.contains(&news)
    }

    /// The score as `who` has it, their own wins first.
    pub fn score(&self, who: usize, rival: usize) -> [u32; 2] {
        self.room(who)
            .matches()
            .rivalry_with(self.key(rival))
            .wins
            .into()
    }
}

/// Pages and time.
impl Party {
    /// Does what a page does after any call. Nothing happens if the tab is closed.
    pub fn with<T>(&mut self, who: usize, call: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let person = &mut self.people[who];
        let room = person.room.as_mut()?;
        let result = call(room);
        if let Some(saved) = room.take_save().filter(|_| self.stores_every_change) {
            person.stored = encode(saved);
        }
        person.news.extend(room.take_news());
        for output in room.take_outputs() {
            self.net.carry_out(who, output);
        }
        Some(result)
    }

    /// Nothing is delivered yet.
    pub fn start(&mut self, who: usize, action: Action) {
        self.with(who, |room| room.act(action));
    }

    pub fn act(&mut self, who: usize, action: Action) {
        self.start(who, action);
        self.settle();
    }

    pub fn say(&mut self, who: usize, text: &str) -> bool {
        let is_taken = self.with(who, |room| room.say(text));
        self.settle();
        is_taken.unwrap()
    }

    /// Sends what the room itself would not, to everyone.
    pub fn forge(&mut self, who: usize, message: &Message) {
        self.with(who, |room| {
            for wire in room.wires() {
                wire.send(message);
            }
        });
        self.settle();
    }

    /// All that is left is what the room asked to be stored, and that must be all that it had.
    pub fn close_tab(&mut self, who: usize) {
        let person = &mut self.people[who];
        if let Some(room) = person.room.take() {
            let whole = encode(room.saved());
            assert!(
                !self.stores_every_change || person.stored == whole,
                "a change was never saved"
            );
            person.stored = whole;
        }
        person.is_frozen = false;
        self.net.vanish(who);
    }

    pub fn open_tab(&mut self, who: usize) {
        let saved = postcard::from_bytes(&self.people[who].stored).expect("a readable save");
        let profile = Profile {
            name: format!("Person {who}"),
            flag: who as u8,
        };
        self.people[who].room = Some(Room::enter(saved, &profile, self.now, self.dice.bytes()));
        self.with(who, |_| ());
    }

    pub fn reload(&mut self, who: usize) {
        self.close_tab(who);
        self.open_tab(who);
    }

    pub fn rename(&mut self, who: usize, name: &str) {
        let (name, now) = (name.to_owned(), self.now);
        self.with(who, |room| room.show_as(&Profile { name, flag: 0 }, now));
        self.settle();
    }

    /// Returns whether there was anything to deliver.
    pub fn deliver(&mut self, who: usize) -> bool {
        if self.people[who].is_frozen {
            return false;
        }
        let input = self.net.next_for(who);
        input
            .map(|input| self.with(who, |room| room.hear(input)))
            .is_some()
    }

    pub fn settle(&mut self) {
        while self.everyone().filter(|&who| self.deliver(who)).count() > 0 {}
    }

    pub fn tick(&mut self) {
        self.now += TICK_MS;
        for who in self.everyone() {
            if !self.people[who].is_frozen {
                self.with(who, |room| room.hear(Input::Tick(TICK_MS)));
            }
        }
    }

    pub fn wait(&mut self, ms: u64) {
        self.settle();
        for _ in 0..ms / TICK_MS {
            self.tick();
            self.settle();
        }
    }
}

/// Playing.
impl Party {
    /// Takes up what `who` has heard `other` offer.
    pub fn ask_of(&self, who: usize, other: usize) -> Option<Action> {
        let of = self.key(other);
        let ticket = self.room(who).lobby().company.status(of)?.offer?.ticket;
        Some(Action::Ask { of, ticket })
    }

    /// The asker is Home.
    pub fn begin_match(&mut self, asker: usize, offerer: usize) {
        self.act(offerer, Action::Ready);
        self.act(asker, self.ask_of(asker, offerer).expect("an offer"));
    }

    pub fn watch(&mut self, who: usize, player: usize) {
        self.act(who, Action::Watch(self.duel(player).id()));
    }

    pub fn commit(&mut self, who: usize) {
        let layout = Layout::random(self.duel(who).terms().rules, &mut self.dice);
        self.start(who, Action::Commit(layout));
    }

    pub fn deploy(&mut self, players: [usize; 2]) {
        for who in players {
            self.commit(who);
        }
        self.settle();
    }

    /// A volley of `who`'s, as far as it can at the rival's ships, or else at water.
    pub fn volley(&self, who: usize, is_to_hit: bool) -> Option<Vec<Square>> {
        let duel = self
            .room(who)
            .matches()
            .latest()
            .filter(|duel| duel.may_fire())?;
        let rival = self.people[self.who_has(duel.rival()?)].room.as_ref();
        let theirs = rival.and_then(|room| room.matches().own_by_id(duel.id()));
        let layout = theirs.and_then(|theirs| theirs.layout(theirs.seat()?));
        let ships = layout.map_or(Squares::default(), |layout| layout.squares());
        let wanted = if is_to_hit { ships } else { !ships };
        let game = duel.game()?;
        let unknown = game.chart(game.turn()).unknown();
        let best_first = (unknown & wanted).iter().chain((unknown - wanted).iter());
        Some(best_first.take(game.volley_size()).collect())
    }

    /// The volley of whichever of the two has the turn.
    pub fn shoot(&mut self, players: [usize; 2], is_to_hit: bool) {
        let who = players
            .into_iter()
            .find(|&who| self.duel(who).may_fire())
            .expect("a turn");
        self.act(who, Action::Fire(self.volley(who, is_to_hit).unwrap()));
    }

    /// `winner` always hits, and `loser` never does.
    pub fn play_out(&mut self, winner: usize, loser: usize) {
        while self.duel(winner).outcome().is_none() {
            self.shoot([winner, loser], self.duel(winner).may_fire());
        }
    }
}
