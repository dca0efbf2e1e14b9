//! A whole table on the screen. This is the one place that decides which ships are drawn.

use super::bar::SideBar;
use super::board::{Board, BoardView, DrawnShip, Look, Role};
use super::heat::HeatMap;
use super::placing;
use super::salvo::Trigger;
use super::shots::{Damage, LoggedShot};
use super::status::{Countdown, Status};
use crate::app::context::Context;
use crate::app::player::Player;
use crate::app::table::intent::TableIntent;
use crate::app::table::phase::{Phase, Turn};
use crate::app::table::state::{Table, Viewer};
use crate::app::widgets::Button;
use crate::i18n::Words;
use battaglia_navale::game::{BySide, Side, Vessel};
use std::rc::Rc;

/// What a mode puts round its table. `Body` is what that mode's result card holds.
pub struct Framing<Body> {
    pub players: BySide<Player>,
    /// For the opponent's bar: what is being played, and the way to change that.
    pub choice: Option<Button>,
    pub status: Status,
    pub clock: Option<Countdown>,
    pub buttons: Vec<Button>,
    pub card: Option<Card<Body>>,
    /// The coach's chances for the radar.
    pub heat: Option<HeatMap>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableView<Body> {
    pub status: Status,
    pub clock: Option<Countdown>,
    pub radar: Rc<BoardView>,
    pub own: Rc<BoardView>,
    pub enemy_bar: Rc<SideBar>,
    pub own_bar: Rc<SideBar>,
    pub last_shots: Rc<Vec<LoggedShot>>,
    pub damage: Rc<Vec<Damage>>,
    pub tip: Option<&'static str>,
    pub buttons: Vec<Button>,
    /// While placing: the buttons that move the whole fleet.
    pub fleet_tools: Vec<Button>,
    pub trigger: Option<Trigger>,
    pub card: Option<Card<Body>>,
    pub debrief: Debrief,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card<Body> {
    pub title: String,
    pub won: bool,
    pub body: Body,
}

/// What the table itself adds to any mode's card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Debrief {
    pub skill_and_luck: Option<String>,
    /// The enemy ships that the player never sank.
    pub missed: Vec<Vessel>,
    /// Whether the last ship is still going down, which the card waits for.
    pub is_staged: bool,
}

impl<Body> Card<Body> {
    pub fn map<Other>(self, wrap: impl FnOnce(Body) -> Other) -> Card<Other> {
        Card {
            title: self.title,
            won: self.won,
            body: wrap(self.body),
        }
    }
}

impl<Body> TableView<Body> {
    pub fn is_placing(&self) -> bool {
        self.own.role == Role::Placing
    }

    pub fn map_card<Other>(self, wrap: impl FnOnce(Body) -> Other) -> TableView<Other> {
        TableView {
            status: self.status,
            clock: self.clock,
            radar: self.radar,
            own: self.own,
            enemy_bar: self.enemy_bar,
            own_bar: self.own_bar,
            last_shots: self.last_shots,
            damage: self.damage,
            tip: self.tip,
            buttons: self.buttons,
            fleet_tools: self.fleet_tools,
            trigger: self.trigger,
            card: self.card.map(|card| card.map(wrap)),
            debrief: self.debrief,
        }
    }
}

impl Table {
    pub fn view<Body>(&self, framing: Framing<Body>, cx: &Context) -> TableView<Body> {
        let words = cx.words;
        let Framing {
            players,
            choice,
            status,
            clock,
            buttons,
            card,
            heat,
        } = framing;
        let (card, buttons) = self.card_or_buttons(card, buttons, words);
        let side = self.side();
        let radar = Board {
            heat,
            ..self.radar(&players, words)
        };
        let enemy_bar = SideBar {
            choice,
            ..self.bar(side.other(), &players[side.other()], words)
        };
        let own = self.own_board(&players, words).view();
        let damage = self.damage(&own.strikes, words);
        let has_tip = self.game.volleys().len() < self.tip_until && card.is_none();
        TableView {
            status,
            clock,
            radar: radar.view().into(),
            own: own.into(),
            enemy_bar: enemy_bar.into(),
            own_bar: self.bar(side, &players[side], words).into(),
            last_shots: self.last_shots(&players, words).into(),
            damage: damage.into(),
            tip: has_tip.then(|| words.how_to_hurry()),
            buttons,
            fleet_tools: self.fleet_tools(cx),
            trigger: self.trigger(),
            debrief: self.debrief(card.is_some(), &players, cx),
            card,
        }
    }

    /// A card covers the table's buttons. Once it is put away, one more brings it back.
    pub(super) fn card_or_buttons<Body>(
        &self,
        card: Option<Card<Body>>,
        mut buttons: Vec<Button>,
        words: Words,
    ) -> (Option<Card<Body>>, Vec<Button>) {
        match card {
            Some(card) if !self.card_put_away => return (Some(card), Vec::new()),
            Some(_) => buttons.insert(0, Button::plain(words.result(), TableIntent::ShowCard)),
            None => {}
        }
        (None, buttons)
    }

    pub(super) fn debrief(
        &self,
        has_card: bool,
        players: &BySide<Player>,
        cx: &Context,
    ) -> Debrief {
        if !has_card {
            return Debrief::default();
        }
        let side = self.side();
        let sentence = self
            .shooting_to_judge()
            .filter(|_| !cx.is_ai_missing)
            .and_then(|shooting| shooting.in_a_sentence(&cx.counts, cx.words));
        let is_players_own = self.viewer == Viewer::Player(side);
        let with_name = |sentence| format!("{} · {sentence}", cx.words.name(&players[side].name));
        let mut missed = Vec::new();
        if is_players_own && self.is_over() && self.is_begun() {
            let vessels = self.game.rules().vessels();
            missed.extend(vessels.filter(|&vessel| !self.game.chart(side).is_sunk(vessel)));
        }
        let last_shooter = self.last_volley().map(|volley| volley.by);
        let ended_with_a_shot = last_shooter.is_some_and(|by| self.game.chart(by).is_finished());
        Debrief {
            skill_and_luck: if is_players_own {
                sentence
            } else {
                sentence.map(with_name)
            },
            missed,
            is_staged: ended_with_a_shot && self.staged_from < self.game.volleys().len(),
        }
    }

    pub(super) fn radar(&self, players: &BySide<Player>, words: Words) -> Board<'_> {
        let side = self.side();
        let name = match self.viewer {
            Viewer::Both => words.radar_of(&players[side].name),
            Viewer::Player(_) | Viewer::Watcher => words.radar().into(),
        };
        let is_only_watched = self.viewer == Viewer::Watcher || self.is_placing();
        let role = if is_only_watched {
            Role::WatchedRadar
        } else {
            Role::Radar
        };
        let ships = if self.is_over() {
            self.ships_of(side.other(), Look::Revealed)
        } else {
            Vec::new()
        };
        let (aim, salvo) = match &self.phase {
            Phase::Playing(Turn::Launched(squares)) if self.fires_salvos() => (None, &squares[..]),
            Phase::Playing(Turn::Launched(squares)) => (squares.first().copied(), &[][..]),
            _ => (self.aim().square(), self.salvo.squares()),
        };
        Board {
            ships,
            aim,
            salvo: salvo.iter().copied().collect(),
            ..self.waters_under_fire_from(side, name, role)
        }
    }

    fn own_board(&self, players: &BySide<Player>, words: Words) -> Board<'_> {
        let side = self.side();
        let name = match self.viewer {
            Viewer::Player(_) => words.your_fleet().into(),
            Viewer::Watcher | Viewer::Both => words.fleet_of(&players[side].name),
        };
        let waters = self.waters_under_fire_from(side.other(), name, Role::OwnFleet);
        match self.placing() {
            Some(placing) => Board {
                role: Role::Placing,
                ships: placing::ships(placing),
                denied: placing::denied_water(placing),
                ..waters
            },
            None => Board {
                ships: self.ships_of(side, Look::Afloat),
                ..waters
            },
        }
    }

    fn waters_under_fire_from(&self, shooter: Side, name: String, role: Role) -> Board<'_> {
        Board {
            last: self.last_squares_of(shooter),
            strikes: self.strikes_of(shooter),
            ..Board::new(name, role, self.game.chart(shooter))
        }
    }

    fn ships_of(&self, side: Side, look: Look) -> Vec<DrawnShip> {
        match self.seats[side].layout() {
            Some(layout) if self.viewer != Viewer::Both => DrawnShip::all(layout.berths(), look),
            _ => Vec::new(),
        }
    }
}
