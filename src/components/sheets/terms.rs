//! The rules and the clock of the matches that a player offers in a room.

use super::new_game::presets;
use crate::app::friends::view::models::TermsView;
use crate::components::ui::Ui;
use crate::components::widgets::{self, icon, icons};
use yew::prelude::*;

pub fn sheet(view: &TermsView, ui: &Ui) -> Html {
    let words = ui.words;
    html! {
        <div class="new-game">
            <div class="blocks">
                <p>{words.terms_explained()}</p>
                {widgets::choice(&view.clock, ui)}
                <p class="quiet">{words.clock_explained()}</p>
                {presets(&view.presets, ui)}
                <details class="fold">
                    <summary>{words.custom_rules()}{icon(icons::CHEVRON)}</summary>
                    <div class="blocks">
                        {for view.custom.iter().map(|choice| widgets::choice(choice, ui))}
                    </div>
                </details>
            </div>
            <div class="foot">{widgets::actions(&view.buttons, ui)}</div>
        </div>
    }
}
