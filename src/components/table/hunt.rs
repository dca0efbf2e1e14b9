//! A table at which nobody fires back.

use super::board::Board;
use super::ending::use_ending;
use super::shots::Log;
use super::{bar, hunt_card};
use crate::app::Blow;
use crate::app::page::HuntCard;
use crate::app::table::intent::TableIntent;
use crate::app::table::view::{Gauge, HuntView, ParMark};
use crate::components::ui::Props;
use crate::components::{edits, focus, widgets};
use yew::prelude::*;

#[component]
pub fn Hunt(Props { view, ui }: &Props<HuntView<HuntCard>>) -> Html {
    let has_card = view.card.is_some();
    focus::use_keys({
        let ui = ui.clone();
        Callback::from(move |event: KeyboardEvent| {
            if !has_card {
                focus::follow_stray_arrow(&event);
            } else if event.key() == "Escape" {
                ui.emit(TableIntent::PutCardAway);
            }
        })
    });
    edits::use_own_edits();
    let ending = use_ending(has_card, &view.debrief);
    let gauge = &view.gauge;
    html! {
        <div class={classes!("hunt", ending.classes)}>
            <div class="hunt-head">
                {bar::who(&view.title, Some(&view.choice), ui)}
                <p class="count"><strong>{gauge.shots.len()}</strong>{" "}<span>{&gauge.unit}</span></p>
            </div>
            <ShotLine view={gauge} ui={ui.clone()} />
            {widgets::status(&view.status)}
            <Board view={&view.radar} ui={ui.clone()} />
            if ending.shows_card { {hunt_card::card(view, &ending.card_heading, ui)} }
            {bar::roster(&view.fleet, ui)}
            <div class="hunt-foot">
                if let Some(note) = &view.note { {widgets::row(note, ui)} }
                {widgets::actions(&view.buttons, ui)}
            </div>
            <Log view={&view.last_shots} ui={ui.clone()} />
        </div>
    }
}

#[component]
fn ShotLine(Props { view, .. }: &Props<Gauge>) -> Html {
    let notch = |number: usize| {
        let class = view.shots.get(number - 1).map(|blow| match blow {
            Blow::Miss => "water",
            Blow::Hit => "struck",
            Blow::Sunk => "struck final",
        });
        let par = view.par.as_ref().filter(|par| par.shots == number);
        html! { <i {class}>if let Some(ParMark { label, .. }) = par { <b>{label}</b> }</i> }
    };
    html! { <p class="gauge">{for (1..=view.notches()).map(notch)}</p> }
}
