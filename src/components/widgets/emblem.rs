//! A rank's insignia or a person's flag. web/styles/emblems.css draws the flags.

use super::art::art;
use crate::app::player::Emblem;
use battaglia_navale::ai::Level;
use yew::prelude::*;

/// It is decoration, and a name always stands beside it.
pub fn emblem(emblem: Emblem) -> Html {
    let insignia = match emblem {
        Emblem::Flag(flag) => return html! { <i class={format!("emblem flag-{}", flag.letter)} /> },
        Emblem::Rank(Level::Sailor) => "sailor",
        Emblem::Rank(Level::Captain) => "captain",
        Emblem::Rank(Level::Admiral) => "admiral",
        Emblem::Daily => "compass",
    };
    html! { <i class="emblem">{art(insignia)}</i> }
}
