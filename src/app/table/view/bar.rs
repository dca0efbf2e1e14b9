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
    /// How many ships it stands for. While they are placed, those of one class share a button.
    pub count: usize,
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
            let is_sunk = self.game.chart(side.other()).is_sunk(vessel);
            RosterShip {
                vessel,
                look: if is_sunk { Look::Sunk } else { Look::Afloat },
                count: 1,
            }
        };
        let ships = match placing {
            Some(placing) => dock(placing),
            None => self.game.rules().vessels().map(ship).collect(),
        };
        SideBar {
            emblem: player.emblem,
            name,
            choice: None,
            lit: self.turn() == Some(side),
            fleet_name,
            ships,
            pickable: placing.is_some(),
        }
    }
}

/// One of each class. Its vessel is the one that a press picks, which is each of them by turns.
fn dock(placing: &Placing) -> Vec<RosterShip> {
    let vessels: Vec<Vessel> = placing.now().layout.rules().vessels().collect();
    let button = |class: &[Vessel]| {
        let is_picked = |&vessel: &Vessel| placing.picked() == Some(vessel);
        let (next, look) = match class.iter().position(is_picked) {
            Some(picked) => ((picked + 1) % class.len(), Look::Picked),
            None => (0, Look::Afloat),
        };
        RosterShip {
            vessel: class[next],
            look,
            count: class.len(),
        }
    };
    let classes = vessels.chunk_by(|one, other| one.class() == other.class());
    classes.map(button).collect()
}
