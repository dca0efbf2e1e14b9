//! The button that fires a salvo, with a pip for each of its shots.

use crate::app::table::intent::TableIntent;
use crate::app::table::view::Trigger;
use crate::components::ui::Ui;
use crate::components::widgets::aria_flag;
use yew::prelude::*;

/// It is never `disabled`: that would drop the focus, and a press too early is told what is missing.
pub fn button(trigger: Trigger, ui: &Ui) -> Html {
    let words = ui.words;
    let pip = |index| html! { <i class={(index < trigger.chosen).then_some("loaded")} /> };
    html! {
        <div class="trigger">
            <button type="button" class="button primary" aria-keyshortcuts="F"
                aria-disabled={aria_flag(!trigger.is_ready)} aria-describedby="pips"
                onclick={ui.on(TableIntent::Fire.into())}>
                <span>{words.fire_salvo()}</span>
            </button>
            <div id="pips" class="pips" role="img"
                aria-label={words.squares_chosen(trigger.chosen, trigger.size)}>
                {for (0..trigger.size).map(pip)}
            </div>
        </div>
    }
}
