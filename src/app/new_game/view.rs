//! The opponents as cards, and the button that begins the game.

use super::intent::{NewGameIntent, Opponent};
use super::state::NewGame;
use crate::app::intent::Intent;
use crate::app::place::Place;
use crate::app::player::{Emblem, Flag};
use crate::app::widgets::Button;
use crate::i18n::{Name, Words};
use battaglia_navale::ai::Level;

/// What the sheet must know of the games that a new one would replace.
pub struct GamesInHand {
    /// That of the game which the Game tab leads to.
    pub opponent: Opponent,
    /// The level of the solo game, if it is under way.
    pub solo: Option<Level>,
    /// It may stand in a room, which going back to it must not leave.
    pub is_solo_on_screen: bool,
    pub is_pair_under_way: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewGameView {
    pub opponents: Vec<OpponentCard>,
    pub chosen: Opponent,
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
        let chosen = self.chosen.unwrap_or(games.opponent);
        let levels = Level::ALL.iter().copied().map(Opponent::Computer);
        let opponents = levels.chain([Opponent::Person]);
        let mut warning = None;
        let mut buttons = Vec::new();
        if let Some(game) = at_stake(chosen, games, words) {
            warning = Some(game.warning);
            buttons.push(Button::plain(words.resume(), game.resume));
        }
        buttons.push(Button::primary(words.play(), NewGameIntent::Play(chosen)));
        NewGameView {
            opponents: opponents.map(|each| card(each, chosen, words)).collect(),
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
    }
}

fn card(opponent: Opponent, chosen: Opponent, words: Words) -> OpponentCard {
    let button = |name| Button::plain(name, NewGameIntent::Choose(opponent)).on(opponent == chosen);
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
    }
}
