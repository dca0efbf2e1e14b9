//! The friends protocol on a simulated network and virtual time.

mod cheats;
mod evening;
mod hostile;
mod matches;
mod meeting;
mod party;
mod released;
mod simulation;
mod talk;
mod tournaments;

use super::*;
use battaglia_navale::game::{Dice, Layout, Roster, Rules, Side, Spacing, Square, TurnRule};
use party::Party;

const OPENER: usize = 0;
const GUEST: usize = 1;
const WATCHER: usize = 2;

const APART: Rules = Rules::new(Roster::FIVE, Spacing::Apart, TurnRule::Again);
const SALVO: Rules = Rules::new(Roster::FIVE, Spacing::Touching, TurnRule::Salvo);
const BLITZ: Rules = Rules::new(Roster::THREE, Spacing::Touching, TurnRule::Again);

fn untimed(rules: Rules) -> Terms {
    Terms { rules, clock: None }
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}
