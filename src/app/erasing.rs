//! Erasing everything, in this tab and in every other.

use super::App;
use super::address::Place;
use super::formats::save;
use super::store::Kind;
use super::view::Button;
use super::{Effect, Intent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    UnderWay,
    /// Storage is empty. This tab writes no more, and reloads once it has left its room.
    Done,
}

impl App {
    pub(super) fn erase(&mut self) {
        self.erasure = Some(Erasure::UnderWay);
        self.context.request(Effect::EraseAll);
    }

    pub(super) fn erase_failed(&mut self) {
        self.erasure = None;
        let lang = self.words();
        self.warn(
            lang.not_erased(),
            Some(Button::plain(lang.reload(), Intent::Reload)),
        );
    }

    /// What this tab remembers must not find its way back into storage.
    pub(super) fn start_afresh(&mut self) {
        if self.erasure.replace(Erasure::Done) == Some(Erasure::Done) {
            return;
        }
        if self
            .room()
            .is_some_and(|room| room.lobby().members.len() > 1)
        {
            self.leave_room();
        } else {
            self.drop_room();
        }
        self.go(Place::Solo);
        self.import = None;
        self.context.notices.clear();
        self.reload_due = true;
    }

    /// Marks storage, so that a tab can tell that it was erased even if it was asleep until it was filled again.
    /// Storage that was in use before it had a mark gets the same one from every tab, as they may all open at once.
    pub(super) fn mark_generation(&mut self, was_empty: bool) {
        if !self.context.store.contains(&Kind::Generation.key()) {
            let mark = if was_empty {
                self.context.dice.seed()
            } else {
                0
            };
            self.context.store.save(&Kind::Generation.key(), &mark);
        }
    }
}
