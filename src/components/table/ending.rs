//! The card waits for the last ship to go down, and then takes the focus.

use super::steps;
use crate::app::table::view::Debrief;
use crate::components::{focus, timing};
use yew::prelude::*;

pub struct Ending {
    pub shows_card: bool,
    /// For the styles: whether the card is up, and whether it is still coming in.
    pub classes: Classes,
    pub card_heading: NodeRef,
}

#[hook]
pub fn use_ending(has_card: bool, debrief: &Debrief) -> Ending {
    let is_staged = debrief.is_staged;
    let is_landing = timing::use_is_recent(is_staged.into(), steps::CARD_MS) && is_staged;
    let is_ending = timing::use_is_recent(is_staged.into(), steps::ENDING_MS) && is_staged;
    let shows_card = has_card && !is_landing;
    Ending {
        shows_card,
        classes: classes!(
            shows_card.then_some("with-card"),
            is_ending.then_some("ending")
        ),
        card_heading: focus::use_heading(shows_card),
    }
}
