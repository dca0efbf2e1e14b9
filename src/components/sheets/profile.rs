//! The player's name and flag.

use crate::app::player::Emblem;
use crate::app::settings::view::{FlagOption, ProfileView};
use crate::components::ui::Ui;
use crate::components::widgets::{self, aria_flag};
use yew::prelude::*;

pub fn sheet(view: &ProfileView, ui: &Ui) -> Html {
    let flag = |FlagOption { flag, button }: &FlagOption| {
        html! {
            <button type="button" class="pick" aria-label={button.label.clone()}
                aria-pressed={button.on.map(aria_flag)} onclick={ui.on(button.intent.clone())}>
                {widgets::emblem(Emblem::Flag(*flag))}
            </button>
        }
    };
    html! {
        <div class="blocks">
            <p>{ui.words.name_and_flag_explained()}</p>
            {widgets::own_name(&view.name, ui)}
            <div class="flags" role="group" aria-label={ui.words.your_flag()}>
                {for view.flags.iter().map(flag)}
            </div>
        </div>
    }
}
