//! What a game adds up to, beside or below its board.

use crate::app::review::view::Analysis;
use crate::components::ui::Props;
use crate::components::widgets::{self, explained_heading};
use yew::prelude::*;

#[component]
pub fn AnalysisPanel(Props { view, ui }: &Props<Analysis>) -> Html {
    let words = ui.words;
    let skill_and_luck = [words.skill_explained(), words.luck_explained()];
    html! {
        <div class="analysis blocks">
            if let Some(side) = &view.side { {widgets::choice(side, ui)} }
            if let Some(habit) = &view.habit {
                <p>{&habit.text}</p>
                if let Some(map) = &habit.map {
                    {widgets::switch(map, ui)}
                } else {
                    <p class="quiet">{words.admirals_map_elsewhere()}</p>
                }
            }
            {for view.notes.iter().map(|&note| html! { <p class="quiet">{note}</p> })}
            if let Some(moments) = &view.moments {
                <section class="panel">
                    <h2 class="label">{words.moments()}</h2>
                    if moments.is_empty() {
                        <p>{words.no_moments()}</p>
                    } else {
                        {widgets::list(moments, ui)}
                    }
                </section>
            }
            <section class="panel">
                {explained_heading(words.skill_or_luck(), &skill_and_luck, ui)}
                {widgets::figures(&view.skill_and_luck)}
            </section>
            if let Some(race) = &view.race {
                <section class="panel">
                    <h2 class="label">{words.the_race()}</h2>
                    {widgets::graph(race)}
                </section>
            }
            {widgets::actions(&view.buttons, ui)}
        </div>
    }
}
