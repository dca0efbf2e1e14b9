//! A score's stars. Those that were not earned are only outlined.

use crate::app::widgets::MOST_STARS;
use yew::prelude::*;

const STAR: &str = "M12 2.2l3 6.4 6.9.9-5.1 4.8 1.3 6.9-6.1-3.4-6.1 3.4 1.3-6.9-5.1-4.8 6.9-.9z";

/// With no label they are decoration.
pub fn stars(earned: u8, label: Option<&str>) -> Html {
    let star = |index: u8| {
        html! {
            <svg class={(index < earned).then_some("earned")} viewBox="0 0 24 24"><path d={STAR} /></svg>
        }
    };
    html! {
        <span class="stars" role={label.and(Some("img"))} aria-label={label.map(String::from)}>
            {for (0..MOST_STARS).map(star)}
        </span>
    }
}
