//! The rules that have a name, words for any others, and the buttons that choose them.

use super::widgets::{Button, Choice};
use crate::codes::rules::{ROSTERS, SPACINGS, TURNS};
use crate::i18n::Words;
use battaglia_navale::game::{Roster, Rules, Spacing, TurnRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    PenAndPaper,
    TenShips,
    Salvo,
    Blitz,
}

impl Preset {
    pub const ALL: [Preset; 5] = [
        Preset::Classic,
        Preset::PenAndPaper,
        Preset::TenShips,
        Preset::Salvo,
        Preset::Blitz,
    ];

    pub fn of(rules: Rules) -> Option<Preset> {
        let mut all = Preset::ALL.into_iter();
        all.find(|preset| preset.rules() == rules)
    }

    pub fn rules(self) -> Rules {
        match self {
            Preset::Classic => Rules::CLASSIC,
            Preset::PenAndPaper => Rules::new(Roster::FIVE, Spacing::Apart, TurnRule::OneEach),
            Preset::TenShips => Rules::new(Roster::TEN, Spacing::Apart, TurnRule::Again),
            Preset::Salvo => Rules::new(Roster::FIVE, Spacing::Touching, TurnRule::Salvo),
            Preset::Blitz => Rules::new(Roster::THREE, Spacing::Touching, TurnRule::Again),
        }
    }

    pub fn name(self, words: Words) -> &'static str {
        match self {
            Preset::Classic => words.preset_classic(),
            Preset::PenAndPaper => words.preset_pen_and_paper(),
            Preset::TenShips => words.preset_ten_ships(),
            Preset::Salvo => words.preset_salvo(),
            Preset::Blitz => words.preset_blitz(),
        }
    }

    pub fn explanation(self, words: Words) -> &'static str {
        match self {
            Preset::Classic => words.classic_explained(),
            Preset::PenAndPaper => words.pen_and_paper_explained(),
            Preset::TenShips => words.ten_ships_explained(),
            Preset::Salvo => words.salvo_explained(),
            Preset::Blitz => words.blitz_explained(),
        }
    }
}

/// What a table says that it is played by.
pub fn label(rules: Rules, words: Words) -> String {
    if rules == Rules::CLASSIC {
        words.classic_rules().into()
    } else {
        title(rules, words)
    }
}

/// A name that tells these rules from all others.
pub fn title(rules: Rules, words: Words) -> String {
    if let Some(preset) = Preset::of(rules) {
        return preset.name(words).into();
    }
    let fleet = match rules.roster() {
        Roster::TEN => words.brief_ten(),
        Roster::THREE => words.brief_three(),
        _ => words.brief_five(),
    };
    let spacing = match rules.spacing() {
        Spacing::Apart => words.brief_apart(),
        _ => words.brief_touching(),
    };
    match rules.turn() {
        TurnRule::OneEach => format!("{fleet}, {spacing}, {}", words.brief_one_each()),
        TurnRule::Salvo => format!("{fleet}, {spacing}, {}", words.brief_salvo()),
        _ => format!("{fleet}, {spacing}"),
    }
}

/// A line about a game, which names its rules unless they are the classic ones.
pub fn noted_in(line: String, rules: Rules, words: Words) -> String {
    if rules == Rules::CLASSIC {
        line
    } else {
        format!("{line} · {}", title(rules, words))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PresetCard {
    pub rules: Rules,
    pub button: Button,
    pub explanation: &'static str,
}

/// Makes the button, with this label, that chooses these rules.
pub type RulesButton<'a> = &'a dyn Fn(&str, Rules) -> Button;

pub fn preset_cards(button: RulesButton, words: Words) -> Vec<PresetCard> {
    let card = |preset: Preset| PresetCard {
        rules: preset.rules(),
        button: button(preset.name(words), preset.rules()),
        explanation: preset.explanation(words),
    };
    Preset::ALL.map(card).into()
}

/// The fleet, the spacing and the turn. Each button changes one of them in `chosen`.
pub fn custom_choices(chosen: Rules, button: RulesButton, words: Words) -> Vec<Choice> {
    let offer = |label, roster, spacing, turn| button(label, Rules::new(roster, spacing, turn));
    let roster = chosen.roster();
    let spacing = chosen.spacing();
    let turn = chosen.turn();
    let rosters = ROSTERS.map(|other| offer(words.roster(other), other, spacing, turn));
    let spacings = SPACINGS.map(|other| offer(words.spacing(other), roster, other, turn));
    let turns = TURNS.map(|other| offer(words.turn_rule(other), roster, spacing, other));
    let choice = |label, options| Choice { label, options };
    vec![
        choice(words.choose_roster(), rosters.into()),
        choice(words.choose_spacing(), spacings.into()),
        choice(words.choose_turn(), turns.into()),
    ]
}
