//! The fleet being placed on the table. Every move is saved, so leaving the screen loses none.

use super::App;
use super::bout::Bout;
use super::formats::save;
use super::placing::{Arrangement, Placing};
use super::store::Kind;
use battaglia_navale::game::{Dice, Fleet};

impl App {
    pub(super) fn reposition(&mut self) {
        if let Some(bout) = self
            .bout()
            .filter(|bout| !bout.is_begun() && !bout.is_over())
        {
            self.placing = Some(Placing::new(bout.arrangement()));
            self.hand.aim = None;
            self.context.sheet = None;
        }
    }

    pub(super) fn arrange(&mut self, change: &dyn Fn(&mut Placing, &mut Dice)) {
        let Some(placing) = &mut self.placing else {
            return;
        };
        let before = placing.now;
        change(placing, &mut self.context.dice);
        let now = placing.now;
        if now != before {
            self.deploy(now);
        }
    }

    pub(super) fn confirm_fleet(&mut self) {
        let Some(now) = self.placing.as_ref().map(|placing| placing.now) else {
            return;
        };
        if self.duel().is_some() {
            return self.in_room(|room| room.commit(now.fleet));
        }
        self.placing = None;
        self.deploy(now);
    }

    pub(super) fn cancel_placing(&mut self) {
        if let Some(placing) = self
            .placing
            .take()
            .filter(|placing| placing.now != placing.before)
        {
            self.deploy(placing.before);
        }
    }

    /// Makes this the player's fleet in the game against the AI that is on the table, if one is.
    fn deploy(&mut self, arrangement: Arrangement) {
        self.change_bout(|bout| bout.arrange(arrangement));
        if self.bout().is_some_and(|bout| bout.date().is_none()) {
            self.mark_fleet_chosen();
        }
    }

    pub(super) fn mark_fleet_chosen(&mut self) {
        let seed = self.solo.facts.seed;
        self.context.store.save(&Kind::FleetChosen.key(), &seed);
    }

    /// Whether the player has moved, shuffled or confirmed the fleet of this solo game.
    pub(super) fn is_fleet_chosen(&mut self, solo: &Bout) -> bool {
        solo.facts.arranged
            || self
                .context
                .store
                .load_checked(&Kind::FleetChosen.key(), Some)
                == Some(solo.facts.seed)
    }

    /// A match has no fleet until it is confirmed, so the one being arranged has a key of its own.
    pub(super) fn place_for_match(&mut self, ticket: u64) {
        let Some(key) = self
            .session
            .as_ref()
            .map(|session| save::draft_key(&session.key))
        else {
            return;
        };
        let draft = self
            .context
            .store
            .load::<save::Draft>(&key)
            .filter(|draft| draft.0 == ticket)
            .map(|draft| draft.1);
        let begin = || {
            let fleet = draft.unwrap_or_else(|| Fleet::random(&mut self.context.dice));
            Placing::new(Arrangement {
                fleet,
                by_hand: false,
            })
        };
        let fleet = self.placing.get_or_insert_with(begin).now.fleet;
        if draft != Some(fleet) {
            self.context.store.save(&key, &(ticket, fleet));
        }
    }
}
