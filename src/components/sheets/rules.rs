//! The rules, with a legend of the marks and the ships.

use crate::app::table::view::{Look, Mark};
use crate::components::table::{mark, ship_picture};
use crate::i18n::Words;
use battaglia_navale::game::{Rules, Ship, Vessel};
use yew::prelude::*;

pub fn rules(words: Words) -> Html {
    html! {
        <div class="blocks">
            <p>{words.rules_aim()}</p>
            <p>{words.rules_turn()}</p>
            {legend(words)}
            <p>{words.rules_fleet()}</p>
            <h2 class="label">{words.daily()}</h2>
            <p>{words.rules_daily()}</p>
            <h2 class="label">{words.friends()}</h2>
            <p>{words.rules_friends()}</p>
            <h2 class="label">{words.two_here()}</h2>
            <p>{words.rules_two_here()}</p>
            <h2 class="label">{words.keyboard()}</h2>
            <p>{words.rules_keyboard()}</p>
        </div>
    }
}

fn legend(words: Words) -> Html {
    let sign =
        |shown| html! { <svg viewBox="-50 -50 100 100" aria-hidden="true">{mark(shown)}</svg> };
    let class = |vessel: Vessel| {
        let caption = format!("{} · {}", words.ship(vessel), vessel.length());
        html! { <li>{ship_picture(vessel, Look::Afloat)}{caption}</li> }
    };
    html! {
        <div class="legend">
            <ul class="signs">
                <li>{sign(Mark::Miss)}{words.miss()}</li>
                <li>{sign(Mark::Hit)}{words.hit()}</li>
                <li>{ship_picture(Ship::Destroyer.into(), Look::Sunk)}{words.sunk()}</li>
            </ul>
            <ul class="classes">{for Rules::CLASSIC.vessels().map(class)}</ul>
        </div>
    }
}
