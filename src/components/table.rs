//! The table: two boards, their ships, and the result card.

use super::controls::{self, CHEVRON, flag, text};
use super::{Ui, blocks, board::Board, focus, ships};
use crate::app::Intent;
use crate::app::view::{Button, Card, Look, Roster, TableView};
use battaglia_navale::game::Ship;
use gloo::timers::callback::Timeout;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: Rc<TableView>,
    pub ui: Ui,
}

#[component]
pub(super) fn Table(Props { view, ui }: &Props) -> Html {
    let (act, placing, carded) = (ui.act.clone(), view.placing, view.card.is_some());
    focus::use_keys(Callback::from(move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if placing && is_r(&event) => act.emit(Intent::Rotate),
            "Escape" if placing => act.emit(Intent::Cancel),
            "Escape" if carded => act.emit(Intent::ShowCard(false)),
            _ => {}
        }
    }));
    let heading = use_node_ref();
    let to_focus = heading.clone();
    use_effect_with(carded, move |_| {
        // Focus forces a layout, which would make one long task of this one.
        let later = Timeout::new(0, move || {
            to_focus.cast::<Element>().into_iter().for_each(focus::give)
        });
        || drop(later)
    });
    // The radar's own squares say what a tap on them means.
    let act = ui.act.clone();
    let hurry = move |event: MouseEvent| {
        if event
            .target_dyn_into::<Element>()
            .is_some_and(|tapped| matches!(tapped.closest("button"), Ok(None)))
        {
            act.emit(Intent::Hurry);
        }
    };
    html! {
        <div class={classes!("table", placing.then_some("placing"), (!view.actions.is_empty()).then_some("with-actions"))} onclick={hurry}>
            {controls::status(&view.status)}
            <Board view={view.radar.clone()} ui={ui.clone()} />
            <Board view={view.own.clone()} ui={ui.clone()} />
            <div class="panel">
                {roster(ui, "roster theirs", &view.rosters[0])}
                {roster(ui, "roster ours", &view.rosters[1])}
                {controls::buttons(ui, "actions", &view.actions)}
            </div>
            {for view.card.iter().map(|shown| card(ui, shown, &heading))}
        </div>
    }
}

/// The letter R, or the key in its place on a keyboard of another alphabet.
fn is_r(event: &KeyboardEvent) -> bool {
    let key = event.key();
    key.eq_ignore_ascii_case("r") || !key.is_ascii() && event.code() == "KeyR"
}

fn roster(ui: &Ui, class: &'static str, roster: &Roster) -> Html {
    let item = |(ship, look, label): &(Ship, Look, String)| {
        let picture = ships::picture(*ship, *look);
        html! {
            <li class={format!("length-{}", ship.length())}>
                if roster.pickable {
                    <button type="button" aria-label={label.clone()} aria-pressed={flag(*look == Look::Picked)}
                        onclick={ui.on(Intent::Pick(*ship))}>{picture}</button>
                } else {
                    {picture}{text("span", "unseen", label)}
                }
            </li>
        }
    };
    html! {
        <div {class}>
            {text("h2", "label", &roster.title)}
            <ul aria-label={roster.title.clone()}>{for roster.ships.iter().map(item)}</ul>
        </div>
    }
}

fn card(ui: &Ui, card: &Card, heading: &NodeRef) -> Html {
    html! {
        <section class={classes!("card", card.won.then_some("won"))} aria-labelledby="card-title">
            <div class="sheet-head">
                <h2 id="card-title" tabindex="-1" ref={heading}>{&card.title}</h2>
                {controls::icon_button(ui, CHEVRON, &Button::plain(ui.words.see_boards(), Intent::ShowCard(false)))}
            </div>
            {blocks::list(ui, &card.blocks)}
        </section>
    }
}
