//! The rules and the clock of a match: their name, and the sheet on which they are chosen.

use super::models::TermsView;
use crate::app::friends::intent::FriendsIntent;
use crate::app::friends::presence::Presence;
use crate::app::house_rules;
use crate::app::intent::Intent;
use crate::app::widgets::{Button, Choice};
use crate::i18n::Words;
use crate::room::{Action, Pace, Terms};
use battaglia_navale::game::TurnRule;

pub fn label(terms: Terms, words: Words) -> String {
    let rules = house_rules::label(terms.rules, words);
    match terms.clock.map(Pace::seconds_to_fire) {
        None => rules,
        Some(seconds) if terms.rules.turn() == TurnRule::Salvo => {
            format!("{rules} · {}", words.seconds_a_turn(seconds))
        }
        Some(seconds) => format!("{rules} · {}", words.seconds_a_shot(seconds)),
    }
}

pub fn sheet(Presence { room, .. }: &Presence, words: Words) -> TermsView {
    let chosen = room.lobby().offers.terms();
    let option = |label: &str, terms: Terms| {
        Button::plain(label, FriendsIntent::Act(Action::SetTerms(terms))).on(terms == chosen)
    };
    let with_rules = |label: &str, rules| option(label, Terms { rules, ..chosen });
    let with_clock = |clock: Option<Pace>| {
        let label = match clock {
            Some(pace) => words.seconds(pace.seconds_to_fire()),
            None => words.no_clock().into(),
        };
        option(&label, Terms { clock, ..chosen })
    };
    let clocks = [None].into_iter().chain(Pace::ALL.map(Some));

    let mut buttons = vec![Button::plain(words.done(), Intent::Close)];
    if !room.matches().is_playing() {
        buttons.push(Button::primary(
            words.ready(),
            FriendsIntent::Act(Action::Ready),
        ));
    }
    TermsView {
        clock: Choice {
            label: words.clock(),
            options: clocks.map(with_clock).collect(),
        },
        presets: house_rules::preset_cards(&with_rules, words),
        custom: house_rules::custom_choices(chosen.rules, &with_rules, words),
        buttons,
    }
}
