//! The choice of opponent, and what the Admiral has learned.

use crate::app::solo::view::LevelsView;
use crate::components::ui::Props;
use crate::components::widgets;
use yew::prelude::*;

#[component]
pub fn Levels(Props { view, ui }: &Props<LevelsView>) -> Html {
    html! {
        <div class="blocks">
            {widgets::list(&view.opponents, ui)}
            <p class="quiet">{view.assurance}</p>
            {widgets::switch(&view.learning, ui)}
            if let Some(habits) = &view.habits { <p>{habits}</p> }
            if let Some(forget) = &view.forget { {widgets::button_row(forget, ui)} }
        </div>
    }
}
