//! The result card, and what each mode puts in it.

use super::ships;
use crate::app::by_link::view::models::LinkGameCard;
use crate::app::friends::view::models::{MatchCard, Proof};
use crate::app::page::CardBody;
use crate::app::player::{Emblem, Flag};
use crate::app::solo::view::SoloCard;
use crate::app::table::intent::TableIntent;
use crate::app::table::view::{Card, Debrief, Look};
use crate::app::two_here::view::TwoHereCard;
use crate::app::widgets::Button;
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, icon, icon_button, icons};
use battaglia_navale::game::Vessel;
use std::slice;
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
        CardBody::ByLink(view) => link_game_result(view, &ui),
        CardBody::Match(view) => html! { <MatchResult {view} {ui} /> },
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

fn link_game_result(view: &LinkGameCard, ui: &Ui) -> Html {
    html! {
        <div class="blocks">
            {widgets::figures(&view.figures)}
            <p class="score">{&view.score}</p>
            <p class="quiet">{&view.note}</p>
            {widgets::actions(&view.buttons, ui)}
            {widgets::suggestion(&view.suggestion, ui)}
        </div>
    }
}

#[component]
fn MatchResult(Props { view, ui }: &Props<MatchCard>) -> Html {
    let proof = match &view.proof {
        Proof::Verified(text) => html! { <p class="seal">{icon(icons::SHIELD)}{*text}</p> },
        Proof::Remark(text) => html! { <p class="quiet">{text}</p> },
        Proof::Warning(text) => widgets::warning(text),
    };
    html! {
        <div class="blocks">
            {proof}
            if let Some(figures) = &view.figures { {widgets::figures(figures)} }
            if let Some(score) = &view.score { <p class="score">{score}</p> }
            if let Some(guest) = &view.challenger { {widgets::list(slice::from_ref(guest), ui)} }
            if let Some(notes) = &view.notes { <p class="quiet">{notes}</p> }
            {widgets::actions(&view.buttons, ui)}
            if let Some(button) = &view.suggestion { {widgets::suggestion(button, ui)} }
        </div>
    }
}
