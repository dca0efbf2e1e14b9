//! One side's bar: its emblem, its name and its ships.

use super::ships;
use crate::app::table::intent::{PlacingIntent, TableIntent};
use crate::app::table::view::{Look, RosterShip, SideBar};
use crate::app::widgets::Button;
use crate::components::ui::Ui;
use crate::components::widgets::{aria_flag, emblem, icon, icons};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BarProps {
    pub view: Rc<SideBar>,
    pub ui: Ui,
    /// `ours` or `theirs`.
    pub side: &'static str,
}

#[component]
pub fn Bar(BarProps { view, ui, side }: &BarProps) -> Html {
    let class = classes!(
        "bar",
        *side,
        view.lit.then_some("lit"),
        view.pickable.then_some("dock")
    );
    html! {
        <div {class}>
            {emblem(view.emblem)}
            {who(&view.name, view.choice.as_ref(), ui)}
            {roster(view, ui)}
        </div>
    }
}

/// A name, and under it what is being played.
pub fn who(name: &str, choice: Option<&Button>, ui: &Ui) -> Html {
    let name = html! { <strong><bdi>{name}</bdi></strong> };
    match choice {
        Some(choice) => html! {
            <button type="button" class="who" aria-haspopup="dialog"
                onclick={ui.on(choice.intent.clone())}>
                {name}{" "}
                <small><span>{&choice.label}</span>{icon(icons::CHEVRON)}</small>
            </button>
        },
        None => html! { <p class="who">{name}</p> },
    }
}

pub fn roster(view: &SideBar, ui: &Ui) -> Html {
    let class = classes!("roster", format!("of-{}", view.ships.len()));
    html! {
        <ul {class} aria-label={view.fleet_name.clone()}>
            {for view.ships.iter().map(|&ship| item(ship, view.pickable, ui))}
        </ul>
    }
}

fn item(
    RosterShip {
        vessel,
        look,
        count,
    }: RosterShip,
    is_pickable: bool,
    ui: &Ui,
) -> Html {
    let pick = TableIntent::Place(PlacingIntent::Pick(vessel));
    let label = match look {
        Look::Sunk => ui.words.ship_sunk(vessel),
        _ => ui.words.ship_afloat(vessel),
    };
    let name = match count {
        1 => ui.words.ship(vessel).to_owned(),
        _ => format!("{} ×{count}", ui.words.ship(vessel)),
    };
    html! {
        <li class={ships::length_class(vessel)}>
            if is_pickable {
                <button type="button" aria-label={name}
                    aria-pressed={aria_flag(look == Look::Picked)} onclick={ui.on(pick.into())}>
                    {ships::picture(vessel, Look::Afloat)}
                    if count > 1 { <small>{format!("×{count}")}</small> }
                </button>
            } else {
                <div role="img" aria-label={label}>{ships::silhouette(vessel, look)}</div>
            }
        </li>
    }
}
