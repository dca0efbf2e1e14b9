//! How a table answers a tap, the end of a pause and the computer's choice.

use super::aim::{Aim, Tap};
use super::happened::Happened;
use super::intent::TableIntent;
use super::phase::{ComputerTurn, Phase, Turn};
use super::seat::Seat;
use super::state::{Table, Viewer};
use crate::app::context::Context;
use crate::app::effect::{Alarm, Cue, Effect};
use crate::app::job::Job;
use battaglia_navale::game::{Reply, Square};

/// The computer waits for the last shot to be seen, and a miss is seen soonest.
const PAUSE_AFTER_MISS_MS: u32 = 450;
const PAUSE_AFTER_HIT_MS: u32 = 650;
const PAUSE_AFTER_SINKING_MS: u32 = 1_000;
/// Between two at one screen the boards change places, which takes longer to follow.
const HANDOVER_MS: u32 = 850;
/// About three turns each, which is long enough to read a tip.
const VOLLEYS_WITH_TIP: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Intent(TableIntent),
    PauseOver,
    /// The worker's answer to a job of the computer's.
    Chosen(Job, Square),
    /// The table has gone from the screen.
    Left,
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
            Input::PauseOver => {
                let fired = self.hurry_computer(cx);
                self.note_if_fired(fired, cx)
            }
            Input::Chosen(job, square) if self.job().as_ref() == Some(&job) => {
                let fired = self.take_choice(square, cx);
                self.note_if_fired(fired, cx)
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
        match self.last_shot().map(|shot| shot.impact.reply) {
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
        let is_hasty = self.haste.judge_tap(square, is_confirmed, cx.clock.utc_ms);
        let chart = self.game.chart(self.game.turn());
        match self.aim.tap(square, is_confirmed && !is_hasty, chart) {
            Tap::Fired => return self.fire(square, cx),
            Tap::Selected if is_hasty => self.aim = Aim::HeldBack(square),
            Tap::Selected => cx.sound(Cue::Aimed),
            Tap::AlreadyFired => {}
        }
        None
    }

    /// In the computer's turn a tap aims the player's next shot, and hurries the computer's.
    fn tap_out_of_turn(&mut self, square: Square, cx: &mut Context) -> Option<Happened> {
        if self.game.chart(self.side()).unknown().contains(square) {
            self.aim = Aim::Early(square);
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

    /// For a shot of the computer's that no tap has just brought on.
    fn note_if_fired(&mut self, fired: Option<Happened>, cx: &Context) -> Option<Happened> {
        fired.inspect(|_| self.haste.note_unhurried_shot(cx.clock.utc_ms))
    }

    fn take_choice(&mut self, square: Square, cx: &mut Context) -> Option<Happened> {
        if self.phase == Phase::Playing(Turn::Computer(ComputerTurn::Hurried)) {
            return self.fire(square, cx);
        }
        self.phase = Phase::Playing(Turn::Computer(ComputerTurn::Pausing(square)));
        None
    }
}
