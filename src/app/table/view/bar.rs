//! Each side's bar: who plays it, and how their ships are faring.

use super::board::Look;
use crate::app::player::{Emblem, Player};
use crate::app::table::placing::Placing;
use crate::app::table::state::{Table, Viewer};
use crate::app::widgets::Button;
use crate::i18n::Words;
use battaglia_navale::game::{Side, Vessel};

#[derive(Clone, Debug, PartialEq)]
pub struct SideBar {
    pub emblem: Emblem,
    pub name: String,
    /// Under the name: what is being played, and the way to change that.
    pub choice: Option<Button>,
    /// Whether this side is to fire.
    pub lit: bool,
    /// Names the list of ships to a screen reader.
    pub fleet_name: String,
    pub ships: Vec<RosterShip>,
    /// Whether the ships are being placed, and can be picked here.
    pub pickable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RosterShip {
    pub vessel: Vessel,
    pub look: Look,
}

impl Table {
    pub(super) fn bar(&self, side: Side, player: &Player, words: Words) -> SideBar {
        let name = match self.viewer {
            Viewer::Player(own) if own == side => words.your_fleet().into(),
            _ => words.name(&player.name),
        };
        let fleet_name = match self.viewer {
            Viewer::Player(own) if own != side => words.enemy_ships().into(),
            _ => name.clone(),
        };
        let placing = self.placing().filter(|_| side == self.side());
        let ship = |vessel| {
            let look = match placing {
                Some(placing) => look_while_placing(vessel, placing),
                None if self.game.chart(side.other()).is_sunk(vessel) => Look::Sunk,
                None => Look::Afloat,
            };
            RosterShip { vessel, look }
        };
        SideBar {
            emblem: player.emblem,
            name,
            choice: None,
            lit: self.turn() == Some(side),
            fleet_name,
            ships: self.game.rules().vessels().map(ship).collect(),
            pickable: placing.is_some(),
        }
    }
}

pub(super) fn look_while_placing(vessel: Vessel, placing: &Placing) -> Look {
    if placing.picked() == Some(vessel) {
        Look::Picked
    } else {
        Look::Afloat
    }
}
