//! The friends protocol on a simulated network and virtual time.

mod cheats;
mod hostile;
mod released;
mod simulation;
mod stories;

use super::*;
use crate::testing::net::Net;
use battaglia_navale::game::{Dice, Fleet, Side, Square};

const TICK_MS: u64 = 500;
const HOST: usize = 0;
const GUEST: usize = 1;

struct Person {
    /// None while the tab is closed.
    room: Option<Room>,
    /// What opening the tab again would find.
    stored: Saved,
    frozen: bool,
}

struct Party {
    people: Vec<Person>,
    net: Net,
    dice: Dice,
}

impl Party {
    fn new(seed: u64) -> Party {
        let mut party = Party {
            people: Vec::new(),
            net: Net::default(),
            dice: Dice::new(seed),
        };
        let saved = Saved::host(&mut party.dice);
        party.add(saved);
        party
    }

    /// A host and so many guests, all connected.
    fn of(guests: usize) -> Party {
        let mut party = Party::new(1);
        for _ in 0..guests {
            party.invite();
        }
        party.wait(1_000);
        party
    }

    /// A match whose coin has fallen, with one watcher.
    fn playing() -> Party {
        let mut party = Party::of(2);
        party.begin_match(GUEST);
        party.deploy(GUEST);
        party
    }

    fn add(&mut self, stored: Saved) -> usize {
        self.people.push(Person {
            room: None,
            stored,
            frozen: false,
        });
        self.open_tab(self.people.len() - 1);
        self.people.len() - 1
    }

    fn invite(&mut self) -> usize {
        let saved = Saved::guest(self.people[HOST].stored.invitation(), &mut self.dice);
        self.add(saved)
    }

    fn room(&self, who: usize) -> &Room {
        self.people[who].room.as_ref().expect("an open tab")
    }

    fn duel(&self, who: usize) -> &Duel {
        self.room(who).duel().expect("a match")
    }

    fn act<T>(&mut self, who: usize, act: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let Person { room, stored, .. } = &mut self.people[who];
        let room = room.as_mut()?;
        let result = act(room);
        if let Some(saved) = room.take_save() {
            *stored = saved.clone();
        }
        room.take_outputs()
            .into_iter()
            .for_each(|output| self.net.carry_out(who, output));
        Some(result)
    }

    /// All that is left is what the room asked to be stored, and that must be all that it had.
    fn close_tab(&mut self, who: usize) {
        let person = &mut self.people[who];
        if let Some(room) = person.room.take() {
            let bytes = identity::encode(&person.stored);
            assert!(
                bytes == identity::encode(&room.saved),
                "a change was never saved"
            );
            person.stored = postcard::from_bytes(&bytes).expect("a readable save");
        }
        self.net.vanish(who);
    }

    fn open_tab(&mut self, who: usize) {
        let room = Room::enter(
            self.people[who].stored.clone(),
            format!("Person {who}"),
            self.dice.bytes(),
        );
        self.people[who].room = Some(room);
        self.act(who, |_| ());
    }

    fn reload(&mut self, who: usize) {
        self.close_tab(who);
        self.open_tab(who);
    }

    fn deliver(&mut self, who: usize) -> bool {
        let input = (!self.people[who].frozen)
            .then(|| self.net.next_for(who))
            .flatten();
        input
            .map(|input| self.act(who, |room| room.hear(input)))
            .is_some()
    }

    fn settle(&mut self) {
        while (0..self.people.len())
            .filter(|&who| self.deliver(who))
            .count()
            > 0
        {}
    }

    fn tick(&mut self) {
        for who in 0..self.people.len() {
            if !self.people[who].frozen {
                self.act(who, |room| room.hear(Input::Tick(TICK_MS)));
            }
        }
    }

    fn wait(&mut self, ms: u64) {
        self.settle();
        for _ in 0..ms / TICK_MS {
            self.tick();
            self.settle();
        }
    }

    fn begin_match(&mut self, guest: usize) {
        self.act(guest, |room| room.set_ready(true));
        self.settle();
        let key = self.room(guest).me();
        self.act(HOST, |room| room.start_match(key));
        self.settle();
    }

    fn deploy(&mut self, guest: usize) {
        for who in [HOST, guest] {
            let fleet = Fleet::random(&mut self.dice);
            self.act(who, |room| room.commit(fleet));
        }
        self.settle();
    }

    /// A square not yet fired at by `who`, that holds one of `rival`'s ships or does not.
    fn target(&self, who: usize, rival: usize, hit: bool) -> Option<Square> {
        let (duel, theirs) = (self.duel(who), self.people[rival].room.as_ref()?.duel()?);
        let ships = theirs.fleet(theirs.seat()?)?.squares();
        (duel.log()?.position(duel.seat()?).unknown() & if hit { ships } else { !ships })
            .iter()
            .next()
    }

    /// The shot of whichever of the host and the first guest has the turn.
    fn shoot(&mut self, hit: bool) {
        let who = if self.duel(HOST).may_fire() {
            HOST
        } else {
            GUEST
        };
        let square = self.target(who, 1 - who, hit).expect("a square to fire at");
        self.act(who, |room| room.fire(square));
        self.settle();
    }

    fn play_out(&mut self) {
        while self.duel(HOST).outcome().is_none() {
            self.shoot(true);
        }
    }

    fn outcomes(&self) -> Vec<Option<Outcome>> {
        (0..self.people.len())
            .map(|who| self.duel(who).outcome())
            .collect()
    }
}
