//! The result card, and what each mode puts in it.

use super::ships;
use crate::app::page::CardBody;
use crate::app::player::{Emblem, Flag};
use crate::app::solo::view::SoloCard;
use crate::app::table::intent::TableIntent;
use crate::app::table::view::{Card, Debrief, Look};
use crate::app::two_here::view::TwoHereCard;
use crate::app::widgets::Button;
use crate::components::later;
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, icon_button, icons};
use battaglia_navale::game::Vessel;
use yew::prelude::*;

/// A ship dressed overall flies its flags in no order that means anything.
const BUNTING: [usize; 11] = [1, 0, 3, 2, 5, 7, 9, 8, 6, 11, 10];

pub fn card(card: &Card<CardBody>, debrief: &Debrief, heading: &NodeRef, ui: &Ui) -> Html {
    html! {
        <section class={classes!("card", card.won.then_some("won"))} aria-labelledby="card-title">
            if card.won { {bunting()} }
            {head(&card.title, heading, ui)}
            {skill_and_luck(debrief)}
            if !debrief.missed.is_empty() && !card.won { {missed(&debrief.missed, ui)} }
            {body(&card.body, ui.clone())}
        </section>
    }
}

pub fn head(title: &str, heading: &NodeRef, ui: &Ui) -> Html {
    let put_away = Button::plain(ui.words.see_boards(), TableIntent::PutCardAway);
    html! {
        <div class="card-head">
            <h2 id="card-title" tabindex="-1" ref={heading}>{title}</h2>
            {icon_button(icons::CHEVRON, &put_away, ui)}
        </div>
    }
}

pub fn skill_and_luck(debrief: &Debrief) -> Html {
    html! {
        if let Some(sentence) = &debrief.skill_and_luck {
            <p class="skill-and-luck" aria-live="polite">{sentence}</p>
        }
    }
}

pub fn bunting() -> Html {
    let flags = BUNTING.map(|number| widgets::emblem(Emblem::Flag(Flag::numbered(number))));
    html! { <div class="bunting">{for flags}</div> }
}

fn missed(vessels: &[Vessel], ui: &Ui) -> Html {
    let item = |&vessel: &Vessel| {
        html! {
            <li class={ships::length_class(vessel)} title={ui.words.ship(vessel)}>
                <div role="img" aria-label={ui.words.ship(vessel)}>
                    {ships::silhouette(vessel, Look::Afloat)}
                </div>
            </li>
        }
    };
    html! {
        <div class="missed">
            <h3 class="label">{ui.words.still_afloat()}</h3>
            <ul class="roster">{for vessels.iter().map(item)}</ul>
        </div>
    }
}

fn body(body: &CardBody, ui: Ui) -> Html {
    match body {
        CardBody::Solo(view) => html! { <SoloResult {view} {ui} /> },
        CardBody::TwoHere(view) => html! { <TwoHereResult {view} {ui} /> },
        CardBody::ByLink(_) | CardBody::Match(_) => later::get()
            .map(|later| (later.card)(body, &ui))
            .unwrap_or_default(),
    }
}

#[component]
fn SoloResult(Props { view, ui }: &Props<SoloCard>) -> Html {
    html! {
        <div class="blocks">
            {widgets::figures(&view.figures)}
            {for view.notes.iter().map(|note| html! { <p class="quiet">{note}</p> })}
            {widgets::actions(&view.buttons, ui)}
            {widgets::suggestion(&view.suggestion, ui)}
        </div>
    }
}

#[component]
fn TwoHereResult(Props { view, ui }: &Props<TwoHereCard>) -> Html {
    html! {
        <div class="blocks">
            {widgets::figures(&view.figures)}
            <p class="score">{&view.score}</p>
            {widgets::actions(&view.buttons, ui)}
            {widgets::suggestion(&view.suggestion, ui)}
        </div>
    }
}
