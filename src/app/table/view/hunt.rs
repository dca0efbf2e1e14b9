//! A table at which nobody fires back: one sea, and a count of the shots.

use super::bar::SideBar;
use super::board::BoardView;
use super::screen::{Card, Debrief};
use super::shots::LoggedShot;
use super::status::Status;
use crate::app::context::Context;
use crate::app::effect::Blow;
use crate::app::player::Player;
use crate::app::table::state::Table;
use crate::app::widgets::{Button, ListItem};
use battaglia_navale::game::BySide;
use std::rc::Rc;

/// Enough for most games, so that par does not move along the line.
const FEWEST_NOTCHES: usize = 64;

/// What a mode puts round its hunt. `Body` is what that mode's result card holds.
pub struct HuntFraming<Body> {
    pub players: BySide<Player>,
    pub title: String,
    /// Under the title: what is being played, and where that leads.
    pub choice: Button,
    pub par: Option<u32>,
    pub status: Status,
    /// It gives way to the buttons, if there are any.
    pub note: ListItem,
    pub buttons: Vec<Button>,
    pub card: Option<Card<Body>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HuntView<Body> {
    pub title: String,
    pub choice: Button,
    pub gauge: Rc<Gauge>,
    pub status: Status,
    pub radar: Rc<BoardView>,
    pub fleet: Rc<SideBar>,
    pub last_shots: Rc<Vec<LoggedShot>>,
    pub note: Option<ListItem>,
    pub buttons: Vec<Button>,
    pub card: Option<Card<Body>>,
    pub debrief: Debrief,
}

/// Every shot so far, on a line that leads to par.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub shots: Vec<Blow>,
    /// The word that follows their number.
    pub unit: String,
    pub par: Option<ParMark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ParMark {
    pub shots: usize,
    pub label: String,
}

impl Gauge {
    /// One for each shot, and enough to reach par.
    pub fn notches(&self) -> usize {
        let to_par = self.par.as_ref().map_or(0, |par| par.shots);
        FEWEST_NOTCHES.max(to_par).max(self.shots.len())
    }
}

impl<Body> HuntView<Body> {
    pub fn map_card<Other>(self, wrap: impl FnOnce(Body) -> Other) -> HuntView<Other> {
        HuntView {
            title: self.title,
            choice: self.choice,
            gauge: self.gauge,
            status: self.status,
            radar: self.radar,
            fleet: self.fleet,
            last_shots: self.last_shots,
            note: self.note,
            buttons: self.buttons,
            card: self.card.map(|card| card.map(wrap)),
            debrief: self.debrief,
        }
    }
}

impl Table {
    pub fn hunt_view<Body>(&self, framing: HuntFraming<Body>, cx: &Context) -> HuntView<Body> {
        let words = cx.words;
        let players = &framing.players;
        let (card, buttons) = self.card_or_buttons(framing.card, framing.buttons, words);
        let impacts = self
            .game
            .volleys()
            .iter()
            .flat_map(|volley| &volley.impacts);
        let shots: Vec<Blow> = impacts.map(|impact| impact.reply.into()).collect();
        let gauge = Gauge {
            unit: words.shots_unit(shots.len()),
            shots,
            par: framing.par.map(|par| ParMark {
                shots: par as usize,
                label: words.par_is(par),
            }),
        };
        let target = self.side().other();
        HuntView {
            title: framing.title,
            choice: framing.choice,
            gauge: gauge.into(),
            status: framing.status,
            radar: self.radar(players, words).view().into(),
            fleet: self.bar(target, &players[target], words).into(),
            last_shots: self.last_shots(players, words).into(),
            note: buttons.is_empty().then_some(framing.note),
            buttons,
            debrief: self.debrief(card.is_some(), players, cx),
            card,
        }
    }
}
