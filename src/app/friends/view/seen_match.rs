//! A match as one person in the room sees it.

use crate::app::friends::people::People;
use crate::app::friends::presence::Presence;
use crate::app::player::Player;
use crate::app::table::Table;
use crate::i18n::Words;
use crate::room::Duel;
use battaglia_navale::game::{BySide, Side};

pub struct SeenMatch<'a> {
    pub presence: &'a Presence,
    pub duel: &'a Duel,
    pub table: &'a Table,
    pub words: Words,
}

impl<'a> SeenMatch<'a> {
    pub fn of(presence: &'a Presence, words: Words) -> Option<SeenMatch<'a>> {
        Some(SeenMatch {
            presence,
            duel: presence.room.matches().shown()?,
            table: presence.match_table()?,
            words,
        })
    }

    pub fn people(&self) -> People<'a> {
        self.presence.people(self.words)
    }

    pub fn is_watcher(&self) -> bool {
        self.duel.seat().is_none()
    }

    /// The side whose waters the radar shows: for a player, the opponent.
    pub fn far_side(&self) -> Side {
        self.table.side().other()
    }

    pub fn name(&self, side: Side) -> String {
        self.people().called(self.duel.player(side))
    }

    pub fn players(&self) -> BySide<Player> {
        BySide::from_fn(|side| self.people().player(self.duel.player(side)))
    }

    pub fn reaches(&self, side: Side) -> bool {
        self.presence.room.reaches(self.duel.player(side))
    }

    /// The running score, once both players have stated it.
    pub fn score(&self) -> Option<String> {
        let wins = self.duel.rivalry()?.wins;
        Some(self.table.score_line(wins, &self.players(), self.words))
    }
}
