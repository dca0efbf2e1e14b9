//! Who this browser's player is to their friends. Their name is among the settings.

use super::person::Id;
use battaglia_navale::game::Dice;
use serde::{Deserialize, Serialize};

/// More devices than anyone has.
const MOST_OTHER_IDS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: Id,
    pub flag: u8,
    /// When a link with this id was first handed out, in milliseconds of UTC.
    pub known_since: Option<u64>,
    /// Those of the player's other browsers, as imports have told.
    pub other_ids: Vec<Id>,
}

impl Profile {
    pub fn draw(dice: &mut Dice) -> Profile {
        let id = Id::draw(dice);
        Profile {
            id,
            flag: (id.number() >> 32) as u8,
            known_since: None,
            other_ids: Vec::new(),
        }
    }

    pub fn owns(&self, id: Id) -> bool {
        self.id == id || self.other_ids.contains(&id)
    }

    /// The profile that friends have known longest stands, so two devices that import from each
    /// other agree. Between two that nobody knows, the imported one does.
    pub fn gives_way_to(&self, imported: &Profile) -> bool {
        let age = |profile: &Profile| profile.known_since.unwrap_or(u64::MAX);
        self.id != imported.id && age(imported) <= age(self)
    }

    /// This profile, which also owns the ids of `other`.
    pub fn joined_by(mut self, other: Profile) -> Profile {
        for id in [other.id].into_iter().chain(other.other_ids) {
            if !self.owns(id) {
                self.other_ids.push(id);
            }
        }
        self.other_ids.truncate(MOST_OTHER_IDS);
        self
    }
}
