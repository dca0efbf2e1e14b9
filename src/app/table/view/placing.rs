//! What is shown while a fleet is placed: its buttons, its ships and its status line.

use super::board::{DrawnShip, Look};
use super::status::Status;
use crate::app::context::Context;
use crate::app::table::intent::{PlacingIntent, TableIntent};
use crate::app::table::placing::Placing;
use crate::app::table::state::Table;
use crate::app::widgets::{Button, Icon};
use crate::i18n::Words;
use battaglia_navale::game::{Berth, LayoutError, Squares};

/// `way_out` leaves the placing without confirming, where there is such a way.
pub fn placing_buttons(way_out: Option<Button>, may_confirm: bool, words: Words) -> Vec<Button> {
    let mut buttons = vec![
        Button::plain(words.rotate(), TableIntent::Place(PlacingIntent::Rotate)).with(Icon::Rotate),
        Button::plain(words.shuffle(), TableIntent::Place(PlacingIntent::Shuffle))
            .with(Icon::Shuffle),
    ];
    buttons.extend(way_out);
    buttons.push(Button::primary(words.confirm(), TableIntent::Confirm).only_if(may_confirm));
    buttons
}

impl Table {
    /// The buttons for moving one's fleet, while it can be moved.
    pub fn fleet_buttons(&self, words: Words) -> Vec<Button> {
        if self.is_placing() {
            let cancel = Button::plain(words.cancel(), TableIntent::Cancel);
            placing_buttons(self.is_repositioning().then_some(cancel), true, words)
        } else if self.may_reposition() {
            vec![Button::plain(words.reposition(), TableIntent::Reposition)]
        } else {
            Vec::new()
        }
    }

    /// The buttons that move the whole fleet at once, while it is being placed.
    pub(super) fn fleet_tools(&self, cx: &Context) -> Vec<Button> {
        if !self.is_placing() {
            return Vec::new();
        }
        let words = cx.words;
        let tool = |label, intent| Button::plain(label, TableIntent::Place(intent));
        let mut tools = vec![
            tool(words.turn_fleet(), PlacingIntent::TurnFleet),
            tool(words.mirror_fleet(), PlacingIntent::MirrorFleet),
        ];
        if self.last_fleet(cx).is_some() {
            tools.push(Button::plain(
                words.as_last_time(),
                TableIntent::RecallFleet,
            ));
        }
        tools
    }
}

pub(super) fn ships(placing: &Placing) -> Vec<DrawnShip> {
    let mut ships = Vec::new();
    for &berth in placing.now().layout.berths() {
        let is_picked = placing.picked() == Some(berth.vessel());
        let look = if is_picked {
            Look::Picked
        } else {
            Look::Afloat
        };
        ships.push(DrawnShip { berth, look });
    }
    if let Some(berth) = placing.ghost() {
        let look = if placing.obstacle().is_some() {
            Look::Refused
        } else {
            Look::Ghost
        };
        ships.push(DrawnShip { berth, look });
    }
    ships
}

/// The water that the ships keep each other out of. The one that is picked is in its own way
/// nowhere.
pub(super) fn denied_water(placing: &Placing) -> Squares {
    let layout = &placing.now().layout;
    let is_lying = |berth: &Berth| placing.picked() != Some(berth.vessel());
    let lying = layout.berths().iter().copied().filter(is_lying);
    layout.rules().water_round(lying.collect())
}

pub(super) fn status(placing: &Placing, words: Words) -> Status {
    let Some(vessel) = placing.picked() else {
        // Where the longest ship lies tells a listener that the whole fleet has moved.
        return Status {
            news: words.lies_at(placing.now().layout.berths()[0]),
            ..Status::active(words.your_fleet(), words.pick_a_ship())
        };
    };
    let refusal = |why| Status::active(words.no_room(), why).alarming();
    let hint = match placing.obstacle() {
        Some(LayoutError::Overlap { other, .. }) => return refusal(words.would_overlap(other)),
        Some(_) => return refusal(words.may_not_touch().into()),
        None if vessel.length() == 1 => words.tap_to_move(),
        None => words.tap_to_place(),
    };
    Status {
        news: words.lies_at(placing.now().layout.berth(vessel)),
        ..Status::active(words.ship(vessel), hint)
    }
}
