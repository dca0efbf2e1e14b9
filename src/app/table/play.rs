//! How a table answers a tap, the end of a pause and the computer's choice.

use super::aim::{Aim, Tap};
use super::intent::TableIntent;
use super::phase::{ComputerTurn, Phase, Turn};
use super::placing::Placing;
use super::seat::{Arrangement, Seat};
use super::state::{Table, Viewer};
use crate::app::context::Context;
use crate::app::effect::{Alarm, Cue, Effect};
use crate::app::job::Job;
use battaglia_navale::game::{Dice, Reply, Side, Square};

/// The computer waits for the last shot to be seen, and a miss is seen soonest.
const PAUSE_AFTER_MISS_MS: u32 = 450;
const PAUSE_AFTER_HIT_MS: u32 = 650;
const PAUSE_AFTER_SINKING_MS: u32 = 1_000;
/// Between two at one screen the boards change places, which takes longer to follow.
const HANDOVER_MS: u32 = 850;
/// About four turns each, which is long enough to read a tip.
const VOLLEYS_WITH_TIP: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Intent(TableIntent),
    PauseOver,
    /// The worker's answer to a job of the computer's.
    Chosen(Job, Square),
    /// The table has gone from the screen.
    Left,
}

/// What the table's owner may have to save or send.
#[derive(Clone, Debug, PartialEq)]
pub enum Happened {
    /// A side's fleet lies anew.
    Arranged(Side, Arrangement),
    Confirmed(Side, Arrangement),
    /// A shot was fired and answered here, and is in the game.
    Fired(Square),
    /// A shot was fired at a remote player, who must be told.
    Launched(Square),
}

impl Table {
    pub fn play(&mut self, input: Input, cx: &mut Context) -> Option<Happened> {
        match input {
            Input::Intent(intent) => self.handle_intent(intent, cx),
            Input::PauseOver if self.phase == Phase::Playing(Turn::HandingOver) => {
                self.clear_stage();
                self.resume_play();
                None
            }
            Input::PauseOver => self.hurry_computer(cx),
            Input::Chosen(job, square) if self.job().as_ref() == Some(&job) => {
                self.take_choice(square, cx)
            }
            Input::Chosen(..) => None,
            Input::Left => {
                self.leave();
                None
            }
        }
    }

    /// Starts the computer's thinking and its pause, if it has just got the turn.
    pub fn start_computer_turn(&mut self, cx: &mut Context) {
        let side = self.game.turn();
        let (Phase::Playing(Turn::Computer(turn @ ComputerTurn::Due)), Seat::Computer(computer)) =
            (&mut self.phase, &self.seats[side])
        else {
            return;
        };
        *turn = match computer.quick_shot(self.game.chart(side)) {
            Some(square) => ComputerTurn::Pausing(square),
            None => ComputerTurn::Thinking,
        };
        cx.request(Effect::Alarm(Alarm::Pause, self.computers_pause_ms()));
        if !cx.preferences().knows_how_to_hurry {
            cx.change_preferences(|preferences| preferences.knows_how_to_hurry = true);
            self.tip_until = self.game.volleys().len() + VOLLEYS_WITH_TIP;
        }
    }

    /// Whether this input would fire the player's shot.
    pub fn would_fire(&self, input: &Input, cx: &Context) -> bool {
        let &Input::Intent(intent) = input else {
            return false;
        };
        self.phase == Phase::Playing(Turn::Aiming) && self.aim.is_confirmed_by(intent, cx)
    }

    fn computers_pause_ms(&self) -> u32 {
        let last_volley = self.game.volleys().last();
        let last_impact = last_volley.and_then(|volley| volley.impacts.last());
        match last_impact.map(|impact| impact.reply) {
            None | Some(Reply::Miss) => PAUSE_AFTER_MISS_MS,
            Some(Reply::Hit) => PAUSE_AFTER_HIT_MS,
            Some(Reply::Sunk(_)) => PAUSE_AFTER_SINKING_MS,
        }
    }

    fn handle_intent(&mut self, intent: TableIntent, cx: &mut Context) -> Option<Happened> {
        match intent {
            TableIntent::Tap(square) | TableIntent::Click(square) => {
                return self.tap(square, self.aim.is_confirmed_by(intent, cx), cx);
            }
            TableIntent::Hurry => return self.hurry_computer(cx),
            TableIntent::Place(intent) => {
                return self.arrange(|placing, dice| placing.update(intent, dice), cx);
            }
            TableIntent::Confirm => return self.confirm(),
            TableIntent::Cancel => return self.cancel(),
            TableIntent::ShowCard => self.card_put_away = false,
            TableIntent::PutCardAway => {
                self.card_put_away = true;
                self.clear_stage();
            }
            TableIntent::LiftCurtain(side) => self.lift_curtain(side),
            TableIntent::Reposition => self.reposition(),
        }
        None
    }

    fn tap(&mut self, square: Square, is_confirmed: bool, cx: &mut Context) -> Option<Happened> {
        match self.phase {
            Phase::Placing(..) => self.arrange(|placing, _| placing.tap(square), cx),
            Phase::Playing(Turn::Aiming) => self.tap_in_turn(square, is_confirmed, cx),
            Phase::Playing(Turn::Computer(_)) => self.tap_out_of_turn(square, cx),
            _ => None,
        }
    }

    fn leave(&mut self) {
        self.card_put_away = false;
        self.aim = Aim::Nowhere;
        self.clear_stage();
        match &mut self.phase {
            Phase::Placing(side, _) if self.viewer == Viewer::Both => {
                self.phase = Phase::Curtain(*side)
            }
            Phase::Placing(_, placing) if placing.before().is_none() => placing.unpick(),
            Phase::Placing(..) | Phase::Playing(Turn::Computer(_) | Turn::HandingOver) => {
                self.resume_play()
            }
            _ => {}
        }
    }
}

/// Firing.
impl Table {
    fn tap_in_turn(
        &mut self,
        square: Square,
        is_confirmed: bool,
        cx: &mut Context,
    ) -> Option<Happened> {
        let now = cx.clock.utc_ms;
        let is_hasty = self.haste.is_hasty(square, is_confirmed, now);
        self.haste.note_tap_in_turn(square, is_hasty, now);
        let chart = self.game.chart(self.game.turn());
        match self.aim.tap(square, is_confirmed && !is_hasty, chart) {
            Tap::Fired => return self.fire(square, cx),
            Tap::Selected if !is_hasty => cx.sound(Cue::Aimed),
            Tap::Selected | Tap::AlreadyFired => {}
        }
        None
    }

    /// In the computer's turn a tap aims the player's next shot, and hurries the computer's.
    fn tap_out_of_turn(&mut self, square: Square, cx: &mut Context) -> Option<Happened> {
        if self.game.chart(self.side()).unknown().contains(square) {
            self.aim = Aim::At(square);
        }
        self.haste.note_hasty_tap(square, cx.clock.utc_ms);
        self.hurry_computer(cx)
    }

    fn fire(&mut self, square: Square, cx: &mut Context) -> Option<Happened> {
        let shooter = self.game.turn();
        let target = &self.seats[shooter.other()];
        if matches!(target, Seat::Remote(_)) {
            self.wait_for_answer(square);
            return Some(Happened::Launched(square));
        }
        self.game.fire(target.layout()?, &[square]).ok()?;
        self.resume_play();

        if matches!(self.seats[shooter], Seat::Computer(_)) {
            self.haste.note_computers_shot(cx.clock.utc_ms);
        }
        if self.game.chart(shooter).is_finished() {
            self.card_put_away = false;
        } else if self.viewer == Viewer::Both && self.game.turn() != shooter {
            self.phase = Phase::Playing(Turn::HandingOver);
            cx.request(Effect::Alarm(Alarm::Pause, HANDOVER_MS));
        }
        if let Some(cue) = self.last_cue() {
            cx.cue(cue);
        }
        Some(Happened::Fired(square))
    }

    fn hurry_computer(&mut self, cx: &mut Context) -> Option<Happened> {
        let Phase::Playing(Turn::Computer(turn)) = &mut self.phase else {
            return None;
        };
        match *turn {
            ComputerTurn::Pausing(square) => self.fire(square, cx),
            ComputerTurn::Thinking => {
                *turn = ComputerTurn::Hurried;
                None
            }
            ComputerTurn::Due | ComputerTurn::Hurried => None,
        }
    }

    fn take_choice(&mut self, square: Square, cx: &mut Context) -> Option<Happened> {
        if self.phase == Phase::Playing(Turn::Computer(ComputerTurn::Hurried)) {
            return self.fire(square, cx);
        }
        self.phase = Phase::Playing(Turn::Computer(ComputerTurn::Pausing(square)));
        None
    }
}

/// Placing.
impl Table {
    fn lift_curtain(&mut self, side: Side) {
        if self.curtain() == Some(side) {
            self.require_placing(side);
        }
    }

    fn reposition(&mut self) {
        let side = self.side();
        if self.may_reposition()
            && let Seat::Person(arrangement) = &self.seats[side]
        {
            self.phase = Phase::Placing(side, Placing::optional(arrangement.clone()));
            self.aim = Aim::Nowhere;
        }
    }

    fn arrange(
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

    /// Play begins, unless the table's owner then has it wait for the other fleet.
    fn confirm(&mut self) -> Option<Happened> {
        let Phase::Placing(side, placing) = &self.phase else {
            return None;
        };
        let confirmed = Happened::Confirmed(*side, placing.now().clone());
        self.resume_play();
        Some(confirmed)
    }

    fn cancel(&mut self) -> Option<Happened> {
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
