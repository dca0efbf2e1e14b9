//! A whole table on the screen, and its keys.

use super::board::Board;
use super::{cards, ships};
use crate::app::page::CardBody;
use crate::app::table::intent::{PlacingIntent, TableIntent};
use crate::app::table::view::{Look, Roster, RosterShip, TableView};
use crate::components::focus;
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, aria_flag};
use yew::prelude::*;

#[component]
pub fn Table(Props { view, ui }: &Props<TableView<CardBody>>) -> Html {
    focus::use_keys({
        let view = view.clone();
        let ui = ui.clone();
        Callback::from(move |event| {
            if let Some(intent) = intent_of_key(&event, &view) {
                ui.emit(intent);
            }
        })
    });
    let card_heading = focus::use_heading(view.card.is_some());
    // A tap anywhere hurries the computer, except on a button, which has its own meaning.
    let onclick = {
        let ui = ui.clone();
        move |event: MouseEvent| {
            if !focus::comes_from("button", &event) {
                ui.emit(TableIntent::Hurry);
            }
        }
    };

    let class = classes!(
        "table",
        view.is_placing().then_some("placing"),
        (!view.buttons.is_empty()).then_some("with-actions")
    );
    html! {
        <div {class} {onclick}>
            {widgets::status(&view.status)}
            <Board view={&view.radar} ui={ui.clone()} />
            <Board view={&view.own} ui={ui.clone()} />
            <div class="panel">
                {roster("roster theirs", &view.enemy_roster, ui)}
                {roster("roster ours", &view.own_roster, ui)}
                {widgets::actions(&view.buttons, ui)}
            </div>
            if let Some(card) = &view.card { {cards::card(card, &card_heading, ui)} }
        </div>
    }
}

fn intent_of_key(event: &KeyboardEvent, view: &TableView<CardBody>) -> Option<TableIntent> {
    match event.key().as_str() {
        "Escape" if view.is_placing() => Some(TableIntent::Cancel),
        "Escape" if view.card.is_some() => Some(TableIntent::PutCardAway),
        _ if view.is_placing() && is_r(event) => Some(TableIntent::Place(PlacingIntent::Rotate)),
        _ => None,
    }
}

/// The letter R, or the key in its place on a keyboard of another alphabet.
fn is_r(event: &KeyboardEvent) -> bool {
    let key = event.key();
    key.eq_ignore_ascii_case("r") || !key.is_ascii() && event.code() == "KeyR"
}

fn roster(class: &'static str, roster: &Roster, ui: &Ui) -> Html {
    let item = |ship: &RosterShip| {
        let picture = ships::picture(ship.vessel, ship.look);
        let pick = TableIntent::Place(PlacingIntent::Pick(ship.vessel));
        html! {
            <li class={format!("length-{}", ship.vessel.length())}>
                if roster.pickable {
                    <button type="button" aria-label={ship.label.clone()}
                        aria-pressed={aria_flag(ship.look == Look::Picked)}
                        onclick={ui.on(pick.into())}>
                        {picture}
                    </button>
                } else {
                    {picture}
                    <span class="unseen">{&ship.label}</span>
                }
            </li>
        }
    };
    html! {
        <div {class}>
            <h2 class="label">{&roster.title}</h2>
            <ul aria-label={roster.title.clone()}>{for roster.ships.iter().map(item)}</ul>
        </div>
    }
}
