//! How a table begins, changes and ends the placing of a fleet.

use super::happened::Happened;
use super::phase::Phase;
use super::placing::Placing;
use super::seat::{Arrangement, Seat};
use super::state::Table;
use crate::app::context::Context;
use crate::app::effect::Cue;
use battaglia_navale::game::{Dice, Side};

impl Table {
    pub(super) fn lift_curtain(&mut self, side: Side) {
        if self.curtain() == Some(side) {
            self.require_placing(side);
        }
    }

    pub(super) fn reposition(&mut self) {
        let side = self.side();
        if self.may_reposition()
            && let Seat::Person(arrangement) = &self.seats[side]
        {
            self.phase = Phase::Placing(side, Placing::optional(arrangement.clone()));
            self.drop_aim();
        }
    }

    pub(super) fn arrange(
        &mut self,
        change: impl FnOnce(&mut Placing, &mut Dice),
        cx: &mut Context,
    ) -> Option<Happened> {
        let Phase::Placing(side, placing) = &mut self.phase else {
            return None;
        };
        change(placing, &mut cx.dice);
        let side = *side;
        let is_refused = placing.is_refused();
        let arrangement = placing.now().clone();
        let arranged = self.reseat(side, arrangement);
        if arranged.is_some() {
            cx.cue(Cue::Moored);
        } else if is_refused {
            cx.cue(Cue::Refused);
        }
        arranged
    }

    pub(super) fn recall_fleet(&mut self, cx: &mut Context) -> Option<Happened> {
        let layout = self.last_fleet(cx)?;
        self.arrange(|placing, _| placing.recall(layout), cx)
    }

    /// Play begins, unless the table's owner then has it wait for the other fleet.
    pub(super) fn confirm(&mut self, cx: &mut Context) -> Option<Happened> {
        let Phase::Placing(side, placing) = &self.phase else {
            return None;
        };
        if placing.is_chosen() {
            self.remember_fleet(&placing.now().layout, cx);
        }
        let confirmed = Happened::Confirmed(*side, placing.now().clone());
        self.resume_play();
        Some(confirmed)
    }

    pub(super) fn cancel(&mut self) -> Option<Happened> {
        let Phase::Placing(side, placing) = &mut self.phase else {
            return None;
        };
        let Some(before) = placing.before().cloned() else {
            placing.unpick();
            return None;
        };
        let side = *side;
        self.resume_play();
        self.reseat(side, before)
    }

    fn reseat(&mut self, side: Side, arrangement: Arrangement) -> Option<Happened> {
        let seat = Seat::Person(arrangement.clone());
        if self.seats[side] == seat {
            return None;
        }
        self.seats[side] = seat;
        Some(Happened::Arranged(side, arrangement))
    }
}
