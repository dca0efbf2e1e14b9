//! How a table answers a tap, the end of a pause and the computer's choice.

use super::aim::{Aim, Tap};
use super::happened::Happened;
use super::intent::TableIntent;
use super::phase::{ComputerTurn, Phase, Turn};
use super::salvo::Choice;
use super::seat::Seat;
use super::state::{Table, Viewer};
use crate::app::context::Context;
use crate::app::effect::{Alarm, Blow, Cue, Effect};
use crate::app::job::Job;
use battaglia_navale::game::Square;

/// The computer waits for the last shot to be seen, and a miss is seen soonest.
const PAUSE_AFTER_MISS_MS: u32 = 450;
const PAUSE_AFTER_HIT_MS: u32 = 650;
const PAUSE_AFTER_SINKING_MS: u32 = 1_000;
/// Several shots take longer to see than one.
const PAUSE_AFTER_SALVO_MS: u32 = 1_100;
/// Between two at one screen the boards change places, which takes this much longer to follow.
const HANDOVER_MS: u32 = 400;
/// About three turns each, which is long enough to read a tip.
const VOLLEYS_WITH_TIP: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Intent(TableIntent),
    PauseOver,
    /// The worker's answer to a job of the computer's.
    Chosen(Job, Vec<Square>),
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
            Input::Chosen(job, squares) if self.job().as_ref() == Some(&job) => {
                let fired = self.take_choice(squares, cx);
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
        let Phase::Playing(Turn::Computer(turn @ ComputerTurn::Due)) = &mut self.phase else {
            return;
        };
        let seat = &self.seats[side];
        let volley = match seat {
            Seat::Computer(computer) => {
                computer.quick_volley(self.game.chart(side), self.game.volley_size())
            }
            Seat::Recorded(recorded) => recorded.next_shot(&self.game, side).map(|shot| vec![shot]),
            Seat::Person(_) | Seat::Remote(_) | Seat::Target(_) => return,
        };
        *turn = volley.map_or(ComputerTurn::Thinking, ComputerTurn::Pausing);
        cx.request(Effect::Alarm(Alarm::Pause, self.pause_ms()));
        if matches!(seat, Seat::Computer(_)) && !cx.preferences().knows_how_to_hurry {
            cx.change_preferences(|preferences| preferences.knows_how_to_hurry = true);
            self.tip_until = self.game.volleys().len() + VOLLEYS_WITH_TIP;
        }
    }

    /// Whether this input would fire the player's shot.
    pub fn would_fire(&self, input: &Input, cx: &Context) -> bool {
        let &Input::Intent(intent) = input else {
            return false;
        };
        let is_confirmed = if self.fires_salvos() {
            intent == TableIntent::Fire && self.shots_to_choose() == 0
        } else {
            self.aim.is_confirmed_by(intent, cx)
        };
        self.phase == Phase::Playing(Turn::Aiming) && is_confirmed
    }

    /// How long the latest volley takes to be seen.
    fn pause_ms(&self) -> u32 {
        match self.last_blow() {
            Some(_) if self.fires_salvos() => PAUSE_AFTER_SALVO_MS,
            None | Some(Blow::Miss) => PAUSE_AFTER_MISS_MS,
            Some(Blow::Hit) => PAUSE_AFTER_HIT_MS,
            Some(Blow::Sunk) => PAUSE_AFTER_SINKING_MS,
        }
    }

    fn handle_intent(&mut self, intent: TableIntent, cx: &mut Context) -> Option<Happened> {
        match intent {
            TableIntent::Tap(square) | TableIntent::Click(square) => {
                return self.tap(square, self.aim.is_confirmed_by(intent, cx), cx);
            }
            TableIntent::Fire => return self.fire_salvo(cx),
            TableIntent::Hurry => return self.hurry_computer(cx),
            TableIntent::Place(intent) => {
                return self.arrange(|placing, dice| placing.update(intent, dice), cx);
            }
            TableIntent::RecallFleet => return self.recall_fleet(cx),
            TableIntent::Confirm => return self.confirm(cx),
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
            Phase::Playing(Turn::Aiming | Turn::Computer(_)) if self.fires_salvos() => {
                self.choose_for_salvo(square, cx);
                self.hurry_computer(cx)
            }
            Phase::Playing(Turn::Aiming) => self.tap_in_turn(square, is_confirmed, cx),
            Phase::Playing(Turn::Computer(_)) => self.tap_out_of_turn(square, cx),
            _ => None,
        }
    }

    fn leave(&mut self) {
        self.card_put_away = false;
        self.drop_aim();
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
            Tap::Fired => return self.fire(vec![square], cx),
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

    fn choose_for_salvo(&mut self, square: Square, cx: &mut Context) {
        if !self.game.chart(self.side()).unknown().contains(square) {
            self.aim = Aim::Repeated(square);
            return;
        }
        self.aim = Aim::Nowhere;
        match self.salvo.tap(square, self.salvo_size()) {
            Choice::Added(_) | Choice::Removed(_) => cx.sound(Cue::Aimed),
            Choice::OneTooMany | Choice::TooFew => cx.cue(Cue::Refused),
        }
    }

    fn fire_salvo(&mut self, cx: &mut Context) -> Option<Happened> {
        if !self.fires_salvos() || self.phase != Phase::Playing(Turn::Aiming) {
            return None;
        }
        self.aim = Aim::Nowhere;
        let squares = self.salvo.take(self.salvo_size())?;
        self.fire(squares, cx)
    }

    fn fire(&mut self, squares: Vec<Square>, cx: &mut Context) -> Option<Happened> {
        let shooter = self.game.turn();
        let target = &self.seats[shooter.other()];
        if matches!(target, Seat::Remote(_)) {
            self.wait_for_answer(squares.clone());
            return Some(Happened::Launched(squares));
        }
        let is_first_volley = !self.is_begun();
        self.game.fire(target.layout()?, &squares).ok()?;
        self.resume_play();
        self.salvo.shrink_to(self.salvo_size());

        // A placing that a reload cut short was never confirmed.
        if let Seat::Person(arrangement) = &self.seats[shooter]
            && arrangement.by_hand
            && is_first_volley
        {
            self.remember_fleet(&arrangement.layout, cx);
        }
        if self.game.chart(shooter).is_finished() {
            self.card_put_away = false;
        } else if self.viewer == Viewer::Both && self.game.turn() != shooter {
            self.phase = Phase::Playing(Turn::HandingOver);
            cx.request(Effect::Alarm(Alarm::Pause, self.pause_ms() + HANDOVER_MS));
        }
        if let Some(cue) = self.last_cue() {
            cx.cue(cue);
        }
        Some(Happened::Fired(squares))
    }

    fn hurry_computer(&mut self, cx: &mut Context) -> Option<Happened> {
        let Phase::Playing(Turn::Computer(turn)) = &mut self.phase else {
            return None;
        };
        match turn {
            ComputerTurn::Pausing(squares) => {
                let squares = squares.clone();
                self.fire(squares, cx)
            }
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

    fn take_choice(&mut self, squares: Vec<Square>, cx: &mut Context) -> Option<Happened> {
        if self.phase == Phase::Playing(Turn::Computer(ComputerTurn::Hurried)) {
            return self.fire(squares, cx);
        }
        self.phase = Phase::Playing(Turn::Computer(ComputerTurn::Pausing(squares)));
        None
    }
}
