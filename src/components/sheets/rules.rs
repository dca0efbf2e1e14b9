//! The rules, each with a small picture.

use super::samples;
use crate::app::table::view::Look;
use crate::components::table::ships;
use crate::components::ui::Ui;
use crate::components::widgets::explained_heading;
use battaglia_navale::game::{Rules, Vessel};
use yew::prelude::*;

pub fn rules(ui: &Ui) -> Html {
    let words = ui.words;
    let class = |vessel: Vessel| {
        html! {
            <li class={ships::length_class(vessel)}>
                <span>{format!("{} · {}", words.ship(vessel), vessel.length())}</span>
                {ships::picture(vessel, Look::Afloat)}
            </li>
        }
    };
    html! {
        <div class="blocks">
            <p>{words.rules_goal()}</p>
            {rule(samples::aim(), words.rules_aim_title(), words.rules_aim())}
            {rule(samples::miss(), words.miss(), words.rules_miss())}
            {rule(samples::hit(), words.hit(), words.rules_hit())}
            {rule(samples::sunk(), words.sunk(), words.rules_sunk())}
            {rule(samples::fleet(), words.rules_fleet_title(), words.rules_fleet())}
            <h2 class="label">{words.the_fleet()}</h2>
            <ul class="classes">{for Rules::CLASSIC.vessels().map(class)}</ul>
            <div class="topics">
                {explained_heading(words.daily(), &[words.rules_daily()], ui)}
                {explained_heading(words.friends(), &[words.rules_friends()], ui)}
                {explained_heading(words.two_here(), &[words.rules_two_here()], ui)}
                {explained_heading(words.keyboard(), &[words.rules_keyboard()], ui)}
            </div>
        </div>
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
