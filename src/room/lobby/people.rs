//! Who has been in a room. Each person signs a card about themselves, and everyone passes it on.

use crate::codes::text::{clean_name, numbered_apart};
use crate::room::duel::LastWords;
use crate::room::identity::{Identity, Key, encode};
use crate::room::kept::Kept;
use crate::room::statement::{Signed, Statement};
use serde::{Deserialize, Serialize};

const PEOPLE_KEPT: usize = 32;
const LARGEST_CARD: usize = 4 * 1024;

/// How a person wants to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    pub flag: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// Of two cards by one person, the higher stands.
    pub version: u64,
    pub name: String,
    /// In milliseconds of UTC. Of two people who want one name, the later is numbered.
    pub named_at: u64,
    pub flag: u8,
    pub wins: u32,
    /// There once they have left on purpose.
    pub farewell: Option<Farewell>,
}

impl Statement for Card {
    const PURPOSE: &'static str = "card";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Farewell {
    pub last_words: Option<LastWords>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Person {
    card: Signed<Card>,
    /// As it is shown: numbered, if someone else had it first.
    name: String,
    /// Whether this browser has had a link to them. Anyone can make up the card of a stranger.
    is_met: bool,
    is_muted: bool,
}

/// In the order in which they became known.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct People(Kept<Vec<Person>>);

/// Questions.
impl People {
    pub fn card(&self, key: Key) -> Option<&Card> {
        Some(&self.signed_card(key)?.body)
    }

    pub fn name(&self, key: Key) -> Option<&str> {
        Some(&self.find(key)?.name)
    }

    pub fn met(&self) -> impl Iterator<Item = Key> {
        let met = self.0.iter().filter(|person| person.is_met);
        met.map(|person| person.card.author)
    }

    /// In the same order for all who hold the same cards.
    pub fn by_seniority(&self) -> impl Iterator<Item = Key> {
        by_seniority(&self.0)
            .into_iter()
            .map(|index| self.0[index].card.author)
    }

    pub fn is_met(&self, key: Key) -> bool {
        self.find(key).is_some_and(|person| person.is_met)
    }

    pub fn is_muted(&self, key: Key) -> bool {
        self.find(key).is_some_and(|person| person.is_muted)
    }

    pub fn has_muted_anyone(&self) -> bool {
        self.0.iter().any(|person| person.is_muted)
    }

    pub fn has_left(&self, key: Key) -> bool {
        self.card(key).is_some_and(|card| card.farewell.is_some())
    }

    pub(in crate::room) fn all(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(|person| person.card.author)
    }

    pub(in crate::room) fn signed_card(&self, key: Key) -> Option<&Signed<Card>> {
        Some(&self.find(key)?.card)
    }

    fn find(&self, key: Key) -> Option<&Person> {
        self.0.iter().find(|person| person.card.author == key)
    }
}

/// Changes.
impl People {
    pub(in crate::room) fn take_changed(&mut self) -> bool {
        self.0.take_changed()
    }

    /// Changes this browser's own card, and signs it. Returns whether it is different.
    pub(in crate::room) fn describe_me(
        &mut self,
        identity: &Identity,
        change: impl FnOnce(&mut Card),
    ) -> bool {
        let held = self.signed_card(identity.key());
        let mut card = held.map(|held| held.body.clone()).unwrap_or_default();
        change(&mut card);
        if held.is_some_and(|held| held.has_signature() && held.body == card) {
            return false;
        }
        card.version = card.version.saturating_add(1);
        self.file(Signed::new(identity, card), |_| false);
        self.note_met(identity.key());
        true
    }

    /// Whether this is a sound card, and later than the one held.
    pub(in crate::room) fn is_news(&self, card: &Signed<Card>) -> bool {
        let held = self.card(card.author);
        held.is_none_or(|held| held.version < card.body.version)
            && clean_name(&card.body.name).as_ref() == Some(&card.body.name)
            && encode(card).len() <= LARGEST_CARD
            && card.is_genuine()
    }

    /// To make room, it forgets a stranger if it can, and never someone who `is_needed`.
    pub(in crate::room) fn file(&mut self, card: Signed<Card>, is_needed: impl Fn(Key) -> bool) {
        let people = self.0.change();
        match people
            .iter_mut()
            .find(|held| held.card.author == card.author)
        {
            Some(held) => held.card = card,
            None => {
                if people.len() >= PEOPLE_KEPT {
                    let spare = people.iter().enumerate();
                    let spare = spare.filter(|(_, person)| !is_needed(person.card.author));
                    let first_to_go = spare.min_by_key(|(_, person)| person.is_met);
                    let Some((index, _)) = first_to_go else {
                        return;
                    };
                    people.remove(index);
                }
                people.push(Person {
                    card,
                    name: String::new(),
                    is_met: false,
                    is_muted: false,
                });
            }
        }
        number_twins(people);
    }

    pub(in crate::room) fn note_met(&mut self, key: Key) {
        if !self.is_met(key) {
            self.change(key, |person| person.is_met = true);
        }
    }

    pub(in crate::room) fn set_muted(&mut self, key: Key, is_muted: bool) {
        self.change(key, |person| person.is_muted = is_muted);
    }

    fn change(&mut self, key: Key, change: impl FnOnce(&mut Person)) {
        let mut people = self.0.change().iter_mut();
        if let Some(person) = people.find(|person| person.card.author == key) {
            change(person);
        }
    }
}

/// The indexes of `people`, from whoever took their name first.
fn by_seniority(people: &[Person]) -> Vec<usize> {
    let seniority = |index: usize| (people[index].card.body.named_at, people[index].card.author);
    let mut order = Vec::new();
    for index in 0..people.len() {
        let place = order.partition_point(|&earlier| seniority(earlier) < seniority(index));
        order.insert(place, index);
    }
    order
}

/// Nobody passes for another, and all who hold the same cards show the same names.
fn number_twins(people: &mut [Person]) {
    let mut taken = Vec::new();
    for index in by_seniority(people) {
        let person = &mut people[index];
        person.name = numbered_apart(&person.card.body.name, &taken);
        taken.push(person.name.clone());
    }
}
