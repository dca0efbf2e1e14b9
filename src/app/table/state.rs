//! A table: how it is seated, and what can be asked of it.

use super::aim::Aim;
use super::haste::Haste;
use super::phase::{ComputerTurn, Phase, Turn};
use super::placing::Placing;
use super::salvo::Salvo;
use super::seat::Seat;
use crate::app::effect::{Blow, Cue};
use crate::app::formats::played::Played;
use crate::app::job::Job;
use crate::app::shooting::Shooting;
use battaglia_navale::game::{BySide, Game, Layout, Side, Square, TurnRule, Volley};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) game: Game,
    pub(super) seats: BySide<Seat>,
    pub(super) viewer: Viewer,
    pub(super) phase: Phase,
    /// It is kept through the computer's turn, in which the player may aim already.
    pub(super) aim: Aim,
    /// It takes the place of the aim where turns are salvos.
    pub(super) salvo: Salvo,
    pub(super) haste: Haste,
    pub(super) card_put_away: bool,
    /// The volleys before this one were fired out of sight, or have had their moment.
    pub(super) staged_from: usize,
    /// The page says how to hurry the computer until so many volleys have been fired.
    pub(super) tip_until: usize,
}

/// Who looks at the screen, and so which ships may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Side),
    Watcher,
    /// Both players at once. Once the fleets are placed, no ship afloat is shown.
    Both,
}

/// Seating.
impl Table {
    /// A table at which `game` goes on from where it stands.
    pub fn new(game: Game, seats: BySide<Seat>, viewer: Viewer) -> Table {
        let mut table = Table {
            staged_from: game.volleys().len(),
            game,
            seats,
            viewer,
            phase: Phase::Over,
            aim: Aim::Nowhere,
            salvo: Salvo::default(),
            haste: Haste::default(),
            card_put_away: false,
            tip_until: 0,
        };
        table.resume_play();
        table
    }

    /// The player at Home fires at the other fleet, and nobody fires back.
    pub fn hunt(Played { layouts, game }: Played) -> Table {
        let seats = [Seat::person(layouts.home), Seat::Target(layouts.away)];
        Table::new(game, seats.into(), Viewer::Player(Side::Home))
    }

    /// A game that is played elsewhere is seated anew at each move. This stages the shots that
    /// came while `earlier` showed it.
    pub fn take_over_from(&mut self, earlier: &Table) {
        if self.game.volleys().starts_with(earlier.game.volleys()) {
            self.staged_from = earlier.staged_from;
        }
    }

    pub fn change_seat(&mut self, side: Side, seat: Seat) {
        self.seats[side] = seat;
    }

    pub fn lower_curtain(&mut self, side: Side) {
        self.phase = Phase::Curtain(side);
    }

    /// The person on this side must confirm a fleet before anything else.
    pub fn require_placing(&mut self, side: Side) {
        if let Seat::Person(arrangement) = &self.seats[side] {
            self.phase = Phase::Placing(side, Placing::required(arrangement.clone()));
        }
    }

    pub fn wait_for_placing(&mut self) {
        self.phase = Phase::Waiting;
    }

    pub fn wait_for_answer(&mut self, squares: Vec<Square>) {
        self.phase = Phase::Playing(Turn::Launched(squares));
    }

    /// Ends the game as it stands: it was resigned, called off or decided elsewhere.
    pub fn stop(&mut self) {
        self.phase = Phase::Over;
        self.drop_aim();
        self.card_put_away = false;
    }

    /// None of the shots so far will be staged again.
    pub fn clear_stage(&mut self) {
        self.staged_from = self.game.volleys().len();
    }

    pub(super) fn drop_aim(&mut self) {
        self.aim = Aim::Nowhere;
        self.salvo = Salvo::default();
    }

    /// Gives the turn to whoever has it by the rules.
    pub(super) fn resume_play(&mut self) {
        if self.game.winner().is_some() {
            return self.stop();
        }
        let side = self.game.turn();
        self.phase = Phase::Playing(match &self.seats[side] {
            Seat::Person(_) => Turn::Aiming,
            Seat::Computer(_) => Turn::Computer(ComputerTurn::Due),
            Seat::Remote(_) => Turn::Remote,
            Seat::Recorded(recorded) if recorded.next_shot(&self.game, side).is_some() => {
                Turn::Computer(ComputerTurn::Due)
            }
            Seat::Recorded(_) | Seat::Target(_) => return self.stop(),
        });
    }
}

/// Questions.
impl Table {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where a side's ships lie, if that is known here.
    pub fn layout(&self, side: Side) -> Option<&Layout> {
        self.seats[side].layout()
    }

    pub fn is_begun(&self) -> bool {
        !self.game.volleys().is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    pub fn is_under_way(&self) -> bool {
        self.is_begun() && !self.is_over()
    }

    pub fn is_card_put_away(&self) -> bool {
        self.card_put_away
    }

    /// Whose shot it is, while shots are being fired.
    pub fn turn(&self) -> Option<Side> {
        matches!(self.phase, Phase::Playing(_)).then(|| self.game.turn())
    }

    /// The side that the curtain is down for.
    pub fn curtain(&self) -> Option<Side> {
        match self.phase {
            Phase::Curtain(side) => Some(side),
            _ => None,
        }
    }

    pub fn is_placing(&self) -> bool {
        self.placing().is_some()
    }

    /// Whether the player chose to move their fleet, and may cancel that.
    pub fn is_repositioning(&self) -> bool {
        self.placing()
            .is_some_and(|placing| placing.before().is_some())
    }

    pub fn has_picked_ship(&self) -> bool {
        self.placing()
            .is_some_and(|placing| placing.picked().is_some())
    }

    /// Only against the computer can a fleet still be moved once the game stands ready.
    pub fn may_reposition(&self) -> bool {
        let is_aiming = self.phase == Phase::Playing(Turn::Aiming);
        let enemy = &self.seats[self.side().other()];
        is_aiming && !self.is_begun() && matches!(enemy, Seat::Computer(_))
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// The square aimed at, or those of a salvo so far.
    pub fn chosen_squares(&self) -> Vec<Square> {
        let aimed = self.aim.square().into_iter();
        aimed.chain(self.salvo.squares().iter().copied()).collect()
    }

    /// Whether the player is in the middle of something that a reload would lose.
    pub fn is_in_hand(&self) -> bool {
        self.is_placing() || self.aim().square().is_some() || !self.salvo.squares().is_empty()
    }

    pub fn fires_salvos(&self) -> bool {
        self.game.rules().turn() == TurnRule::Salvo
    }

    pub fn is_choosing_a_salvo(&self) -> bool {
        self.salvo.last_choice().is_some()
    }

    /// The shots of the player's next salvo, unless they lose a ship before it.
    pub(super) fn salvo_size(&self) -> usize {
        let own_ships = self.game.chart(self.side().other()).afloat().count();
        let squares_left = self.game.chart(self.side()).unknown().len();
        own_ships.min(squares_left as usize)
    }

    /// How many of them have no square yet.
    pub(super) fn shots_to_choose(&self) -> usize {
        self.salvo_size().saturating_sub(self.salvo.squares().len())
    }

    /// The side whose shots the radar shows.
    pub fn side(&self) -> Side {
        match (self.viewer, &self.phase) {
            (Viewer::Player(side), _) => side,
            (Viewer::Watcher, _) => Side::Home,
            (Viewer::Both, Phase::Curtain(side) | Phase::Placing(side, _)) => *side,
            (Viewer::Both, Phase::Playing(Turn::HandingOver)) => self.game.turn().other(),
            (Viewer::Both, _) => self.game.winner().unwrap_or(self.game.turn()),
        }
    }

    /// What the worker is to think about for the computer's shot.
    pub fn job(&self) -> Option<Job> {
        let Phase::Playing(Turn::Computer(ComputerTurn::Thinking | ComputerTurn::Hurried)) =
            self.phase
        else {
            return None;
        };
        let side = self.game.turn();
        match &self.seats[side] {
            Seat::Computer(computer) => {
                Some(computer.job(self.game.chart(side), self.game.volley_size()))
            }
            _ => None,
        }
    }

    pub fn last_volley(&self) -> Option<&Volley> {
        self.game.volleys().last()
    }

    /// The worst that the latest volley did.
    pub(super) fn last_blow(&self) -> Option<Blow> {
        Blow::gravest(&self.last_volley()?.impacts)
    }

    /// The sound of the latest volley.
    pub fn last_cue(&self) -> Option<Cue> {
        let by = self.last_volley()?.by;
        let blow = self.last_blow()?;
        let sank_the_fleet = self.game.chart(by).is_finished();
        Some(match (by == self.side(), sank_the_fleet) {
            (true, true) => Cue::Won,
            (true, false) => Cue::Outgoing(blow),
            (false, true) => Cue::Lost,
            (false, false) => Cue::Incoming(blow),
        })
    }

    /// The shots that the result speaks of, once the game is over: those on the radar.
    pub fn shooting_to_judge(&self) -> Option<Shooting> {
        self.is_over()
            .then(|| Shooting::of(self.side(), &self.game))
    }

    /// Whether this is the side of the one player who looks at the screen.
    pub(super) fn is_mine(&self, side: Side) -> bool {
        self.viewer == Viewer::Player(side)
    }

    pub(super) fn placing(&self) -> Option<&Placing> {
        match &self.phase {
            Phase::Placing(_, placing) => Some(placing),
            _ => None,
        }
    }
}
