//! What the player's recent games say of them.

use super::assessor::Assessor;
use crate::app::drill::Drill;
use crate::app::formats::assessment::{Assessment, mean_percent};
use crate::app::formats::entry::Entry;
use crate::app::store::Archive;
use battaglia_navale::game::Rules;

pub const GAMES_FOR_A_RANK: usize = 10;
/// Those of the chart, and of the player's mistakes.
const RECENT_GAMES: usize = 20;
/// A game that is given up after a good opening says nothing of skill.
const FEWEST_SHOTS: u8 = 10;
/// In points of skill. Less is not worth a sentence.
const LEAST_COST: u32 = 3;

pub struct RecentGames<'a> {
    /// The last games that count for a rank, the newest first.
    pub games: Vec<&'a Entry>,
}

/// The kind of shot at which the player gives up most.
pub struct Weakness {
    pub drill: Drill,
    /// In points of skill.
    pub cost: u32,
}

impl<'a> RecentGames<'a> {
    pub fn of(archive: &'a Archive, assessor: &Assessor) -> RecentGames<'a> {
        let is_rated = |game: &&Entry| {
            game.rules == Rules::CLASSIC && game.shots >= FEWEST_SHOTS && assessor.can_assess(game)
        };
        let newest_first = archive.counted().rev().filter(is_rated);
        RecentGames {
            games: newest_first.take(RECENT_GAMES).collect(),
        }
    }

    pub fn for_the_rank(&self) -> &[&'a Entry] {
        &self.games[..self.games.len().min(GAMES_FOR_A_RANK)]
    }

    pub fn has_enough_games(&self) -> bool {
        self.games.len() >= GAMES_FOR_A_RANK
    }

    pub fn is_assessed(&self) -> bool {
        self.games.iter().all(|game| game.assessment().is_some())
    }

    /// In percent. Nothing before the first game, or while one waits for its assessment.
    pub fn skill(&self) -> Option<u32> {
        self.mean(|assessment| assessment.skill)
    }

    pub fn weakness(&self) -> Option<Weakness> {
        let weakness = |drill| {
            let cost = self.mean(|assessment| assessment.lost[drill])?;
            (cost >= LEAST_COST).then_some(Weakness { drill, cost })
        };
        let weaknesses = Drill::ALL.into_iter().filter_map(weakness);
        weaknesses.max_by_key(|weakness| weakness.cost)
    }

    /// Each recent game's, as far back as they are known, the oldest first.
    pub fn skills(&self) -> Vec<u32> {
        let known = self.games.iter().map_while(|game| game.assessment());
        let mut skills: Vec<u32> = known.map(Assessment::percent).collect();
        skills.reverse();
        skills
    }

    fn mean(&self, figure: impl Fn(&Assessment) -> u16) -> Option<u32> {
        let games = self.for_the_rank().iter();
        let figures: Option<Vec<u16>> = games.map(|game| game.assessment().map(&figure)).collect();
        let figures = figures.filter(|figures| !figures.is_empty())?;
        Some(mean_percent(&figures))
    }
}
