//! Every game by link that this device holds.

use crate::app::context::Context;
use crate::app::formats::letter::{Letter, Offer, Role};
use crate::app::formats::person::{Id, Person};
use crate::app::formats::saved_link_game::{SavedLinkGame, Stage};
use crate::app::store::{Key, Kind};
use battaglia_navale::game::Dice;

#[derive(Clone, Debug, PartialEq)]
pub struct Held {
    /// The offer's id, and the friend's if there is one. It stands in the key and in the address.
    pub id: String,
    pub saved: SavedLinkGame,
}

pub struct HeldGames {
    all: Vec<Held>,
}

impl Held {
    pub fn new(letter: Letter, stage: Stage, cx: &Context) -> Held {
        let offer = letter.offer.id;
        let id = match (letter.answer(), stage.role()) {
            (Some(answer), _) => format!("{offer}-{}", answer.friend.id),
            (None, Role::Friend) => format!("{offer}-{}", cx.profile().id),
            (None, Role::Challenger) => offer.to_string(),
        };
        let saved = SavedLinkGame {
            letter,
            stage,
            changed_at: cx.clock.utc_ms,
            is_put_away: false,
            is_unsent: false,
        };
        Held { id, saved }
    }

    /// Nothing unless the save is a legal game.
    pub fn checked(key: &Key, saved: SavedLinkGame) -> Option<Held> {
        saved.is_legal().then(|| Held {
            id: key.id().to_owned(),
            saved,
        })
    }

    pub fn key(&self) -> Key {
        Kind::LinkGame.key_for(&self.id)
    }

    pub fn role(&self) -> Role {
        self.saved.stage.role()
    }

    /// Nothing for an offer, which is to anyone.
    pub fn opponent(&self) -> Option<&Person> {
        self.saved.letter.person(self.role().other())
    }

    /// It follows from the game's ids, so asking twice gives one rematch. Nothing before its end.
    pub fn rematch_id(&self) -> Option<Id> {
        let answer = self
            .saved
            .letter
            .answer()
            .filter(|_| self.saved.stage.is_finished())?;
        let mut dice = Dice::stream(self.offer().id.number(), answer.friend.id.number());
        Some(Id::draw(&mut dice))
    }

    /// Whether the player only said that they are the person in this role.
    pub fn is_claimed(&self, cx: &Context) -> bool {
        let person = self.saved.letter.person(self.role());
        person.is_some_and(|person| !cx.profile().owns(person.id))
    }

    pub fn offer(&self) -> &Offer {
        &self.saved.letter.offer
    }
}

impl HeldGames {
    /// A save that is damaged is set aside.
    pub fn load(cx: &mut Context) -> HeldGames {
        let keys = cx.store.keys(Kind::LinkGame);
        let load = |key| {
            cx.store
                .load_checked(key, |saved| Held::checked(key, saved))
        };
        HeldGames {
            all: keys.iter().filter_map(load).collect(),
        }
    }

    pub fn all(&self) -> &[Held] {
        &self.all
    }

    pub fn get(&self, id: &str) -> Option<&Held> {
        self.all.iter().find(|held| held.id == id)
    }

    pub fn of_offer(&self, offer: Id) -> impl Iterator<Item = &Held> {
        self.all.iter().filter(move |held| held.offer().id == offer)
    }

    pub fn save(&mut self, held: Held, cx: &mut Context) {
        cx.store.save(&held.key(), &held.saved);
        self.note(held);
    }

    pub fn remove(&mut self, held: &Held, cx: &mut Context) {
        cx.store.remove(&held.key());
        self.all.retain(|other| other.id != held.id);
    }

    /// The game that this offer is the rematch of.
    pub fn game_before(&self, offer: Id) -> Option<&Held> {
        self.all
            .iter()
            .find(|held| held.rematch_id() == Some(offer))
    }

    /// To anyone else in a group, a rematch is a challenge like any other.
    pub fn is_rematch_for_player(&self, letter: &Letter) -> bool {
        letter.offers_rematch() && self.game_before(letter.offer.id).is_some()
    }

    /// For what another tab has saved.
    pub fn note(&mut self, held: Held) {
        self.all.retain(|other| other.id != held.id);
        self.all.push(held);
    }
}
