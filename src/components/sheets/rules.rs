//! The rules in force, each with a small picture.

use super::samples;
use crate::app::house_rules;
use crate::app::page::RulesSheet;
use crate::app::table::view::Look;
use crate::components::table::ships;
use crate::components::ui::Ui;
use crate::components::widgets::{button_row, explained_heading};
use crate::i18n::Words;
use battaglia_navale::game::{Spacing, TurnRule, Vessel};
use yew::prelude::*;

pub fn rules(view: &RulesSheet, ui: &Ui) -> Html {
    let rules = view.rules;
    let is_hunt = view.hunt.is_some();
    let words = ui.words;
    let vessels: Vec<Vessel> = rules.vessels().collect();
    let classes = vessels.chunk_by(|one, other| one.class() == other.class());
    let keyboard = match rules.turn() {
        TurnRule::Salvo => words.rules_keyboard_salvo(),
        _ => words.rules_keyboard(),
    };
    let goal = view.hunt.map_or_else(
        || words.rules_goal(vessels.len(), rules.side().into()),
        String::from,
    );
    let moving = if is_hunt {
        ""
    } else {
        words.rules_move_yours()
    };
    html! {
        <div class="blocks">
            <p>
                <strong>{house_rules::label(rules, words)}{"."}</strong>{" "}
                {goal}
            </p>
            {shooting(rules.turn(), is_hunt, words)}
            if rules.spacing() == Spacing::Apart {
                {rule(samples::apart(), words.rules_apart_title(), &format!("{} {moving}", words.rules_apart()))}
            } else {
                {rule(samples::touching(), words.rules_fleet_title(), &format!("{} {moving}", words.rules_fleet()))}
            }
            if let Some(button) = &view.other_rules { {button_row(button, ui)} }
            <h2 class="label">{words.the_fleet()}</h2>
            <ul class="classes">{for classes.map(|ships| class(ships, words))}</ul>
            <div class="topics">
                {explained_heading(words.daily(), &[words.rules_daily()], ui)}
                {explained_heading(words.by_link(), &[words.rules_by_link(), words.on_trust()], ui)}
                {explained_heading(words.friends(), &[words.rules_friends()], ui)}
                {explained_heading(words.two_here(), &[words.rules_two_here()], ui)}
                {explained_heading(words.keyboard(), &[keyboard], ui)}
            </div>
        </div>
    }
}

/// How to fire, and what follows each answer.
fn shooting(turn: TurnRule, is_hunt: bool, words: Words) -> Html {
    let (after_miss, after_hit) = match turn {
        _ if is_hunt => (words.rules_water(), ""),
        TurnRule::Salvo => (words.rules_water(), ""),
        TurnRule::OneEach => (words.rules_turn_passes(), words.rules_turn_passes()),
        _ => (words.rules_turn_passes(), words.rules_fire_again()),
    };
    html! {
        <>
            if turn == TurnRule::Salvo {
                {rule(samples::salvo(), words.rules_salvo_title(), words.rules_salvo())}
            } else {
                {rule(samples::aim(), words.rules_aim_title(), words.rules_aim())}
            }
            {rule(samples::miss(), words.miss(), after_miss)}
            {rule(samples::hit(), words.hit(), &format!("{} {after_hit}", words.rules_hit()))}
            {rule(samples::sunk(), words.sunk(), &format!("{} {after_hit}", words.rules_sunk()))}
        </>
    }
}

/// `ships` are all those of one class.
fn class(ships: &[Vessel], words: Words) -> Html {
    let vessel = ships[0];
    let name = match ships.len() {
        1 => words.ship(vessel).to_owned(),
        count => format!("{count} × {}", words.ship(vessel)),
    };
    html! {
        <li class={ships::length_class(vessel)}>
            <span>{format!("{name} · {}", vessel.length())}</span>
            {ships::picture(vessel, Look::Afloat)}
        </li>
    }
}

fn rule(picture: Html, title: &str, text: &str) -> Html {
    html! {
        <div class="illustrated">
            {picture}
            <p><strong>{title}</strong>{" "}<span class="quiet">{text}</span></p>
        </div>
    }
}
