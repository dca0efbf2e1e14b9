//! How a table answers a tap, the end of a pause and the computer's choice.

use super::aim::{Aim, Tap};
use super::intent::TableIntent;
use super::phase::{ComputerTurn, Phase, Turn};
use super::placing::Placing;
use super::seat::{Arrangement, Seat};
use super::state::{Table, Viewer};
use crate::app::context::Context;
use crate::app::effect::{Alarm, Effect};
use crate::app::job::Job;
use battaglia_navale::game::{Side, Square};

/// Long enough to see where the last shot fell.
const PAUSE_MS: u32 = 850;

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
        cx.request(Effect::Alarm(Alarm::Pause, PAUSE_MS));
    }

    fn handle_intent(&mut self, intent: TableIntent, cx: &mut Context) -> Option<Happened> {
        match intent {
            TableIntent::Tap(square) => return self.tap(square, cx),
            TableIntent::Hurry => return self.hurry_computer(cx),
            TableIntent::Place(intent) => {
                return self.arrange(|placing| placing.update(intent, &mut cx.dice));
            }
            TableIntent::Confirm => return self.confirm(),
            TableIntent::Cancel => return self.cancel(),
            TableIntent::ShowCard => self.card_put_away = false,
            TableIntent::PutCardAway => self.card_put_away = true,
            TableIntent::LiftCurtain(side) => self.lift_curtain(side),
            TableIntent::Reposition => self.reposition(),
        }
        None
    }

    fn tap(&mut self, square: Square, cx: &mut Context) -> Option<Happened> {
        match &mut self.phase {
            Phase::Placing(..) => self.arrange(|placing| placing.tap(square)),
            Phase::Playing(Turn::Aiming(aim)) => {
                match aim.tap(square, self.game.chart(self.game.turn())) {
                    Tap::Fired => self.fire(square, cx),
                    Tap::Selected | Tap::AlreadyFired => None,
                }
            }
            _ => self.hurry_computer(cx),
        }
    }

    fn leave(&mut self) {
        self.card_put_away = false;
        match &mut self.phase {
            Phase::Placing(side, _) if self.viewer == Viewer::Both => {
                self.phase = Phase::Curtain(*side)
            }
            Phase::Placing(_, placing) if placing.before().is_none() => placing.unpick(),
            Phase::Playing(Turn::Aiming(aim)) => *aim = Aim::Nowhere,
            Phase::Placing(..) | Phase::Playing(Turn::Computer(_) | Turn::HandingOver) => {
                self.resume_play()
            }
            _ => {}
        }
    }
}

/// Firing.
impl Table {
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
            cx.request(Effect::Alarm(Alarm::Pause, PAUSE_MS));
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
        }
    }

    fn arrange(&mut self, change: impl FnOnce(&mut Placing)) -> Option<Happened> {
        let Phase::Placing(side, placing) = &mut self.phase else {
            return None;
        };
        change(placing);
        let side = *side;
        let arrangement = placing.now().clone();
        self.reseat(side, arrangement)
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
