//! Reads the arguments of the command `rules`, such as `7 B4 R3 D2 touching`.

use crate::ai;
use crate::game::{Chart, Notation, Roster, RosterError, Rules, Spacing, TurnRule};
use std::cmp::Reverse;

/// Why rules cannot be played.
#[derive(Debug, thiserror::Error)]
pub(super) enum RulesError {
    #[error("rules takes the grid's side, the ships, and touching or apart")]
    Form,
    #[error("the last word must be touching or apart, not {0:?}")]
    Spacing(String),
    #[error("a ship is a capital letter and a length, such as B4, not {0:?}")]
    Ship(String),
    #[error("the letter {0} names two ships")]
    LetterTwice(char),
    #[error(transparent)]
    Roster(#[from] RosterError),
    #[error("the fleet has no room on this grid")]
    NoRoom,
}

struct NamedShip {
    letter: char,
    length: u8,
}

pub(super) fn read(arguments: &[&str]) -> Result<Notation, RulesError> {
    let [side, ships @ .., spacing] = arguments else {
        return Err(RulesError::Form);
    };
    let side = side.parse().map_err(|_| RosterError::Side)?;
    let spacing = match spacing.to_ascii_lowercase().as_str() {
        "touching" => Spacing::Touching,
        "apart" => Spacing::Apart,
        _ => return Err(RulesError::Spacing((*spacing).to_owned())),
    };
    let ships = read_ships(ships)?;
    let lengths: Vec<u8> = ships.iter().map(|ship| ship.length).collect();
    // The engine keeps no game, so turns are nothing to it.
    let rules = Rules::new(Roster::custom(side, &lengths)?, spacing, TurnRule::Again);
    if !ai::is_possible(&Chart::new(rules)) {
        return Err(RulesError::NoRoom);
    }
    let letters = ships.iter().map(|ship| ship.letter).collect();
    Ok(Notation { rules, letters })
}

/// Longest first, as a fleet has them.
fn read_ships(words: &[&str]) -> Result<Vec<NamedShip>, RulesError> {
    let mut ships: Vec<NamedShip> = Vec::new();
    for word in words {
        let ship = read_ship(word)?;
        if ships.iter().any(|other| other.letter == ship.letter) {
            return Err(RulesError::LetterTwice(ship.letter));
        }
        ships.push(ship);
    }
    ships.sort_by_key(|ship| Reverse(ship.length));
    Ok(ships)
}

fn read_ship(word: &str) -> Result<NamedShip, RulesError> {
    let mut characters = word.chars();
    let letter = characters.next().filter(char::is_ascii_uppercase);
    let digits = characters.as_str();
    let is_a_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    match letter {
        Some(letter) if is_a_number => Ok(NamedShip {
            letter,
            length: digits.parse().map_err(|_| RosterError::Length)?,
        }),
        _ => Err(RulesError::Ship(word.to_owned())),
    }
}
