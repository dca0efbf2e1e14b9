//! The menu.

use crate::app::settings::view::MenuView;
use crate::components::ui::Props;
use crate::components::widgets;
use yew::prelude::*;

#[component]
pub fn Menu(Props { view, ui }: &Props<MenuView>) -> Html {
    html! {
        <div class="blocks">
            <div class="menu">{for view.items.iter().map(|item| widgets::button(item, ui))}</div>
            {widgets::choice(&view.language, ui)}
            {widgets::choice(&view.theme, ui)}
            <div class="settings">{for view.switches.iter().map(|each| widgets::switch(each, ui))}</div>
            if let Some(warning) = view.warning { {widgets::warning(warning)} }
        </div>
    }
}
