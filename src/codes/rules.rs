//! Rules as they are stored: a name in JSON, and a byte in a replay code.

use battaglia_navale::game::{Roster, Rules, Spacing, TurnRule};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

// Codes number the items of these lists, which may therefore only grow at the end.
pub const ROSTERS: [Roster; 3] = [Roster::FIVE, Roster::TEN, Roster::THREE];
pub const SPACINGS: [Spacing; 2] = [Spacing::Touching, Spacing::Apart];
pub const TURNS: [TurnRule; 3] = [TurnRule::Again, TurnRule::OneEach, TurnRule::Salvo];

const ROSTER_NAMES: [&str; ROSTERS.len()] = ["five", "ten", "three"];
const SPACING_NAMES: [&str; SPACINGS.len()] = ["touching", "apart"];
const TURN_NAMES: [&str; TURNS.len()] = ["again", "one-each", "salvo"];

// In the byte, the turn has the lowest two bits, the spacing the next two, and the roster the rest.
const SPACING_SHIFT: u8 = 2;
const ROSTER_SHIFT: u8 = 4;

/// Every combination that the page offers, the classic one first.
pub fn all() -> Vec<Rules> {
    let mut all = Vec::new();
    for roster in ROSTERS {
        for spacing in SPACINGS {
            all.extend(TURNS.map(|turn| Rules::new(roster, spacing, turn)));
        }
    }
    all
}

/// Such as `ten-apart-again`.
pub fn name(rules: Rules) -> String {
    let roster = ROSTER_NAMES[index_in(&ROSTERS, rules.roster())];
    let spacing = SPACING_NAMES[index_in(&SPACINGS, rules.spacing())];
    let turn = TURN_NAMES[index_in(&TURNS, rules.turn())];
    format!("{roster}-{spacing}-{turn}")
}

pub fn byte(rules: Rules) -> u8 {
    let roster = index_in(&ROSTERS, rules.roster());
    let spacing = index_in(&SPACINGS, rules.spacing());
    let turn = index_in(&TURNS, rules.turn());
    (roster << ROSTER_SHIFT | spacing << SPACING_SHIFT | turn) as u8
}

pub fn from_byte(wanted: u8) -> Option<Rules> {
    all().into_iter().find(|&rules| byte(rules) == wanted)
}

/// The page comes by no rules but those of [`all`], so each part is in its list.
fn index_in<T: PartialEq>(list: &[T], item: T) -> usize {
    let index = list.iter().position(|listed| *listed == item);
    index.unwrap_or_default()
}

/// What is stored without rules is classic.
pub fn classic() -> Rules {
    Rules::CLASSIC
}

pub fn is_classic(rules: &Rules) -> bool {
    *rules == Rules::CLASSIC
}

/// The first version of a saved game that can hold these rules.
pub fn save_version(rules: Rules) -> u32 {
    if is_classic(&rules) { 1 } else { 2 }
}

pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&name(*rules))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    let wanted = String::deserialize(deserializer)?;
    let found = all().into_iter().find(|&rules| name(rules) == wanted);
    found.ok_or_else(|| D::Error::custom("unknown rules"))
}

/// For a field of a binary format.
pub mod as_byte {
    use super::{Deserialize, Deserializer, Error, Rules, Serializer, byte, from_byte};

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(byte(*rules))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        from_byte(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("unknown rules"))
    }
}
