//! A rank's insignia or a person's flag. web/styles/emblems.css draws them.

use crate::app::player::Emblem;
use battaglia_navale::ai::Level;
use yew::prelude::*;

/// It is decoration, and a name always stands beside it.
pub fn emblem(emblem: Emblem) -> Html {
    let picture = match emblem {
        Emblem::Rank(Level::Sailor) => "sailor".to_owned(),
        Emblem::Rank(Level::Captain) => "captain".to_owned(),
        Emblem::Rank(Level::Admiral) => "admiral".to_owned(),
        Emblem::Daily => "compass".to_owned(),
        Emblem::Flag(flag) => format!("flag-{}", flag.letter),
    };
    html! { <i class={format!("emblem {picture}")} /> }
}
