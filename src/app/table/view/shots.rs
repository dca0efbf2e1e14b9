//! The latest shots of a game: to list, to stage, and to report as damage.

use super::board::Strike;
use crate::app::player::{Emblem, Player};
use crate::app::table::state::{Table, Viewer};
use crate::i18n::Words;
use battaglia_navale::game::{Berth, BySide, Impact, Reply, Side, Squares, Vessel};

/// As many as the tallest screen has room for.
const LOGGED_SHOTS: usize = 10;
/// A quick player may fire this many more shots while a ship is still going down.
const SHOTS_DURING_A_SINKING: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct LoggedShot {
    /// Its place in the game.
    pub number: usize,
    pub emblem: Emblem,
    pub shooter: String,
    pub impact: Impact,
}

/// A hit on the small board, which is told large.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// That of its [`Strike`].
    pub number: usize,
    pub text: String,
    pub vessel: Vessel,
    /// For each of the ship's squares, from its first.
    pub is_burning: Vec<bool>,
    pub is_sunk: bool,
}

/// A shot, and who fired it.
struct Fired {
    by: Side,
    strike: Strike,
    is_staged: bool,
}

impl Table {
    /// The latest first.
    pub(super) fn last_shots(&self, players: &BySide<Player>, words: Words) -> Vec<LoggedShot> {
        let logged = |Fired { by, strike, .. }| LoggedShot {
            number: strike.number,
            emblem: players[by].emblem,
            shooter: words.name(&players[by].name),
            impact: strike.impact,
        };
        let latest = self.all_fired().into_iter().rev().take(LOGGED_SHOTS);
        latest.map(logged).collect()
    }

    /// The latest volley, and a sinking just before it.
    pub(super) fn strikes_of(&self, shooter: Side) -> Vec<Strike> {
        let mut strikes: Vec<Strike> = self
            .all_fired()
            .into_iter()
            .filter(|fired| fired.is_staged && fired.by == shooter)
            .map(|fired| fired.strike)
            .collect();
        let in_latest = self.last_squares_of(shooter).len() as usize;
        let latest = strikes.split_off(strikes.len().saturating_sub(in_latest));
        strikes.drain(..strikes.len().saturating_sub(SHOTS_DURING_A_SINKING));
        strikes.retain(|strike| matches!(strike.impact.reply, Reply::Sunk(_)));
        strikes.extend(latest);
        strikes
    }

    pub(super) fn last_squares_of(&self, shooter: Side) -> Squares {
        let mut volleys = self.game.volleys().iter();
        let last = volleys.rfind(|volley| volley.by == shooter);
        let impacts = last.into_iter().flat_map(|volley| &volley.impacts);
        impacts.map(|impact| impact.square).collect()
    }

    /// `strikes` are those on the small board.
    pub(super) fn damage(&self, strikes: &[Strike], words: Words) -> Vec<Damage> {
        strikes
            .iter()
            .filter(|strike| strike.is_told)
            .filter_map(|&strike| self.damage_by(strike, words))
            .collect()
    }

    /// The player's own ship on the square of a shot, which nobody else may be told.
    pub(super) fn own_ship_at(&self, impact: Impact) -> Option<Berth> {
        let Viewer::Player(side) = self.viewer else {
            return None;
        };
        self.seats[side].layout()?.at(impact.square)
    }

    fn damage_by(&self, Strike { number, impact, .. }: Strike, words: Words) -> Option<Damage> {
        let (berth, text) = match (impact.reply, self.own_ship_at(impact)) {
            (Reply::Sunk(wreck), Some(_)) => (wreck, words.ship_lost(wreck.vessel())),
            (Reply::Sunk(wreck), None) => (wreck, words.ship_sunk(wreck.vessel())),
            (Reply::Hit, Some(own)) => (own, words.ship_hit(own.vessel(), impact.square)),
            (Reply::Hit, None) | (Reply::Miss, _) => return None,
        };
        let untouched = self.game.chart(self.side().other()).unknown();
        let squares = berth.squares().iter();
        Some(Damage {
            number,
            text,
            vessel: berth.vessel(),
            is_burning: squares.map(|square| !untouched.contains(square)).collect(),
            is_sunk: impact.reply != Reply::Hit,
        })
    }

    fn all_fired(&self) -> Vec<Fired> {
        let mut all = Vec::new();
        for (index, volley) in self.game.volleys().iter().enumerate() {
            for strike in Strike::all(all.len(), &volley.impacts) {
                all.push(Fired {
                    by: volley.by,
                    strike,
                    is_staged: index >= self.staged_from,
                });
            }
        }
        all
    }
}
