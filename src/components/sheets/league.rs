//! The league week by week, and a friend's game beside the player's own.

use crate::app::daily::view::{ComparedGame, LeagueSheet, RivalView};
use crate::components::league;
use crate::components::table::Board;
use crate::components::ui::Ui;
use crate::components::widgets::{self, Moves, Slider, icon_button, icons};
use yew::prelude::*;

pub fn sheet(view: &LeagueSheet, ui: &Ui) -> Html {
    let words = ui.words;
    html! {
        <div class="blocks">
            {league::table(&view.table, ui)}
            <div class="month-head">
                {icon_button(icons::BACK, &view.earlier, ui)}
                <p aria-live="polite">{&view.table.title}</p>
                {icon_button(icons::FORWARD, &view.later, ui)}
            </div>
            {widgets::explained_heading(words.how_it_works(), &[words.league_explained()], ui)}
        </div>
    }
}

pub fn rival(view: &RivalView, ui: &Ui) -> Html {
    let game = |game: &ComparedGame| {
        html! {
            <div>
                <p>
                    {widgets::emblem(game.emblem)}
                    <strong><bdi>{&game.name}</bdi></strong>
                    <span class="quiet">{&game.progress}</span>
                </p>
                <Board view={&game.board} ui={ui.clone()} />
            </div>
        }
    };
    html! {
        <div class="blocks">
            <p>{&view.sentence}</p>
            if let Some(stepper) = &view.stepper {
                <div class="comparison">{for view.games.iter().map(game)}</div>
                <Slider view={stepper} ui={ui.clone()} moves={Moves::OfComparison} />
            }
            {widgets::choice(&view.days, ui)}
            {widgets::actions(&view.buttons, ui)}
        </div>
    }
}
