//! The row of a person, or of a match.

use crate::app::friends::view::models::{Mood, PersonRow};
use crate::components::ui::Ui;
use crate::components::widgets;
use yew::prelude::*;

pub fn row(view: &PersonRow, ui: &Ui) -> Html {
    let button = view
        .button
        .as_ref()
        .map(|button| widgets::button(button, ui));
    row_with(view, button.unwrap_or_default())
}

/// It is keyed, so that a button never passes from one person to another.
pub fn row_with(view: &PersonRow, control: Html) -> Html {
    let mood = match view.mood {
        Mood::Present => None,
        Mood::Eager => Some("eager"),
        Mood::Absent => Some("absent"),
    };
    let details = view.details.join(" · ");
    // Beside a button there is no room for them.
    let has_own_line = view.button.is_some() && !details.is_empty();
    html! {
        <div key={view.id} class={classes!("row", "person", mood)}>
            <div class="flown">{for view.emblems.iter().copied().map(widgets::emblem)}</div>
            <p>
                <strong><bdi>{&view.title}</bdi></strong>{" "}
                <span class="quiet">
                    <em>{&view.doing}</em>
                    if !has_own_line && !details.is_empty() { {" · "}{&details} }
                </span>
            </p>
            {control}
            if has_own_line { <small class="quiet">{details}</small> }
        </div>
    }
}
