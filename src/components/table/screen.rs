//! A whole table on the screen, and its keys.

use super::bar::Bar;
use super::board::Board;
use super::ending::use_ending;
use super::shots::{DamageReports, Log};
use super::{cards, trigger};
use crate::app::page::CardBody;
use crate::app::table::intent::{PlacingIntent, TableIntent};
use crate::app::table::view::{Countdown, TableView};
use crate::components::ui::{Props, Ui};
use crate::components::{edits, focus, widgets};
use yew::prelude::*;

#[component]
pub fn Table(Props { view, ui }: &Props<TableView<CardBody>>) -> Html {
    focus::use_keys({
        let view = view.clone();
        let ui = ui.clone();
        Callback::from(move |event| {
            if let Some(intent) = intent_of_key(&event, &view) {
                ui.emit(intent);
            } else if view.card.is_none() {
                focus::follow_stray_arrow(&event);
            }
        })
    });
    edits::use_own_edits();
    let ending = use_ending(view.card.is_some(), &view.debrief);
    let card = view.card.as_ref().filter(|_| ending.shows_card);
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
        view.clock.is_some().then_some("timed"),
        ending.classes,
    );
    let has_buttons = view.trigger.is_some() || !view.buttons.is_empty();
    html! {
        <div {class} {onclick}>
            <Bar side="theirs" view={&view.enemy_bar} ui={ui.clone()} />
            {widgets::status(&view.status)}
            if let Some(clock) = view.clock { {countdown(clock, ui)} }
            <Board view={&view.radar} ui={ui.clone()} />
            if let Some(card) = card { {cards::card(card, &view.debrief, &ending.card_heading, ui)} }
            <Board view={&view.own} ui={ui.clone()} />
            <Bar side="ours" view={&view.own_bar} ui={ui.clone()} />
            if view.is_placing() { <div class="fleet-tools">{widgets::actions(&view.fleet_tools, ui)}</div> }
            <Log view={&view.last_shots} ui={ui.clone()} />
            <div class="controls">
                <div class={has_buttons.then_some("above")} aria-live="polite">
                    if let Some(tip) = view.tip { <p class="tip">{tip}</p> }
                </div>
                if let Some(view) = view.trigger { {trigger::button(view, ui)} }
                {widgets::actions(&view.buttons, ui)}
            </div>
            <DamageReports view={&view.damage} ui={ui.clone()} />
        </div>
    }
}

fn countdown(clock: Countdown, ui: &Ui) -> Html {
    let class = classes!(
        "clock",
        clock.is_own.then_some("mine"),
        clock.is_stopped.then_some("stopped"),
        clock.is_urgent.then_some("urgent"),
    );
    html! { <p {class} role="timer" aria-label={ui.words.clock()}>{ui.words.seconds(clock.seconds)}</p> }
}

fn intent_of_key(event: &KeyboardEvent, view: &TableView<CardBody>) -> Option<TableIntent> {
    match event.key().as_str() {
        "Escape" if view.is_placing() => Some(TableIntent::Cancel),
        "Escape" if view.card.is_some() => Some(TableIntent::PutCardAway),
        _ if view.is_placing() && is_letter("R", event) => {
            Some(TableIntent::Place(PlacingIntent::Rotate))
        }
        _ if view.trigger.is_some() && is_letter("F", event) => Some(TableIntent::Fire),
        _ => None,
    }
}

/// A Latin letter, or the key in its place on a keyboard of another alphabet.
fn is_letter(letter: &str, event: &KeyboardEvent) -> bool {
    let key = event.key();
    key.eq_ignore_ascii_case(letter) || !key.is_ascii() && event.code() == format!("Key{letter}")
}
