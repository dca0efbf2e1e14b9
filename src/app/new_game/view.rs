//! The opponents and the rules as cards, and the button that begins the game.

use super::intent::{GameChoice, NewGameIntent, Opponent};
use super::state::NewGame;
use crate::app::formats::letter;
use crate::app::house_rules::{self, Preset, PresetCard};
use crate::app::intent::Intent;
use crate::app::place::Place;
use crate::app::player::{Emblem, Flag};
use crate::app::widgets::{Button, Choice};
use crate::i18n::{Name, Words};
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Rules, TurnRule};

/// What the sheet must know of the games that a new one would replace.
pub struct GamesInHand {
    /// Those of the game which the Game tab leads to.
    pub standing: GameChoice,
    /// The level of the solo game, if it is under way.
    pub solo: Option<Level>,
    pub is_solo_on_screen: bool,
    pub is_pair_under_way: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewGameView {
    pub opponents: Vec<OpponentCard>,
    pub presets: Vec<PresetCard>,
    /// Opens and closes the custom rules.
    pub customise: Button,
    /// The fleet, the spacing and the turn, while those are open.
    pub custom: Vec<Choice>,
    pub chosen: GameChoice,
    /// Which game would be abandoned.
    pub warning: Option<String>,
    /// The way back to that game, and the way to the new one.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpponentCard {
    pub emblem: Emblem,
    pub button: Button,
    pub explanation: &'static str,
}

/// A game under way that a new one would replace.
struct AtStake {
    warning: String,
    resume: Intent,
}

impl NewGame {
    pub fn view(&self, games: &GamesInHand, words: Words) -> NewGameView {
        let chosen = self.chosen.unwrap_or(games.standing);
        let levels = Level::ALL.iter().copied().map(Opponent::Computer);
        let opponents = levels.chain([Opponent::Person, Opponent::ByLink]);
        let mut warning = None;
        let mut buttons = Vec::new();
        if let Some(game) = at_stake(chosen.opponent, games, words) {
            warning = Some(game.warning);
            buttons.push(Button::plain(words.resume(), game.resume));
        }
        buttons.push(Button::primary(words.play(), NewGameIntent::Play(chosen)));
        let was_custom = Preset::of(games.standing.rules).is_none();
        let is_custom = Preset::of(chosen.rules).is_none();
        let is_customising = self.is_customising.unwrap_or(was_custom);
        let toggle = NewGameIntent::Customise(!is_customising);
        let with_rules = |label: &str, rules| option(label, GameChoice { rules, ..chosen }, chosen);
        NewGameView {
            opponents: opponents
                .map(|each| opponent_card(each, chosen, words))
                .collect(),
            presets: house_rules::preset_cards(&with_rules, words),
            customise: Button::plain(words.custom_rules(), toggle).on(is_custom),
            custom: if is_customising {
                house_rules::custom_choices(chosen.rules, &with_rules, words)
            } else {
                Vec::new()
            },
            chosen,
            warning,
            buttons,
        }
    }
}

fn at_stake(chosen: Opponent, games: &GamesInHand, words: Words) -> Option<AtStake> {
    match chosen {
        Opponent::Computer(_) => games.solo.map(|level| AtStake {
            warning: words.solo_game_is_lost(&Name::Computer(level)),
            resume: if games.is_solo_on_screen {
                Intent::Close
            } else {
                Intent::Visit(Place::Solo)
            },
        }),
        Opponent::Person => games.is_pair_under_way.then(|| AtStake {
            warning: words.pair_game_is_lost().into(),
            resume: Intent::Visit(Place::TwoHere),
        }),
        Opponent::ByLink => None,
    }
}

/// A button that puts `offered` in the place of what is `chosen`.
fn option(label: &str, offered: GameChoice, chosen: GameChoice) -> Button {
    let choose = Button::plain(label, NewGameIntent::Choose(offered));
    choose.on(offered == chosen).only_if(is_playable(offered))
}

fn is_playable(choice: GameChoice) -> bool {
    choice.opponent != Opponent::ByLink || letter::admits(choice.rules)
}

fn opponent_card(opponent: Opponent, chosen: GameChoice, words: Words) -> OpponentCard {
    let mut offered = GameChoice { opponent, ..chosen };
    if !is_playable(offered) {
        offered.rules = Rules::new(
            chosen.rules.roster(),
            chosen.rules.spacing(),
            TurnRule::Again,
        );
    }
    let button = |name| option(name, offered, chosen);
    match opponent {
        Opponent::Computer(level) => OpponentCard {
            emblem: Emblem::of_rank(level),
            button: button(words.level(level)),
            explanation: words.level_explained(level),
        },
        Opponent::Person => OpponentCard {
            emblem: Emblem::Flag(Flag::FRIENDS),
            button: button(words.two_here()),
            explanation: words.two_here_explained(),
        },
        Opponent::ByLink => OpponentCard {
            emblem: Emblem::Link,
            button: button(words.by_link()),
            explanation: words.by_link_rules(),
        },
    }
}
