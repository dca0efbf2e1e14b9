//! The result of a hunt.

use super::{cards, sea};
use crate::app::page::HuntCard;
use crate::app::table::view::{BoardView, HuntView};
use crate::app::widgets::Button;
use crate::components::ui::Ui;
use crate::components::{league, widgets};
use yew::prelude::*;

pub fn card(view: &HuntView<HuntCard>, heading: &NodeRef, ui: &Ui) -> Html {
    let Some(card) = &view.card else {
        return Html::default();
    };
    let head = cards::head(&card.title, heading, ui);
    let skill_and_luck = cards::skill_and_luck(&view.debrief);
    let body = match &card.body {
        HuntCard::Daily(result) => html! {
            <>
                {widgets::stars(result.stars.earned, Some(&result.stars.label))}
                {head}
                <p class="against-par">{&result.verdict}</p>
                {skill_and_luck}
                <div class="blocks">
                    {beside_the_sea(&view.radar, &result.buttons, ui)}
                    {widgets::suggestion(&result.signature, ui)}
                    {widgets::actions(&result.onward, ui)}
                    if let Some(gap) = &result.gap { {widgets::archive_gap(gap, ui)} }
                    {league::week(&result.week, ui)}
                    {league::table(&result.league, ui)}
                    <p class="quiet">{&result.notes}</p>
                </div>
            </>
        },
        HuntCard::Reply(reply) => html! {
            <>
                {head}
                {skill_and_luck}
                <div class="blocks reply">
                    <p>{&reply.text}</p>
                    {beside_the_sea(&view.radar, &reply.buttons, ui)}
                    <p class="quiet">{reply.note}</p>
                    {widgets::suggestion(&reply.suggestion, ui)}
                </div>
            </>
        },
    };
    html! {
        <section class={classes!("card", card.won.then_some("won"))} aria-labelledby="card-title">
            if card.won { {cards::bunting()} }
            {body}
        </section>
    }
}

/// Where the card covers the radar, it shows the sea in small.
fn beside_the_sea(radar: &BoardView, buttons: &[Button], ui: &Ui) -> Html {
    let still = BoardView {
        strikes: Vec::new(),
        ..radar.clone()
    };
    html! {
        <div class="beside-the-sea">
            <div class={classes!("sea", "sample", sea::side_class(radar.rules.side()))} aria-hidden="true">
                {sea::layers(&still)}
            </div>
            {widgets::actions(buttons, ui)}
        </div>
    }
}
