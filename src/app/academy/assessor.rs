//! Gives finished games their skill and luck, a few shots at a time.

use crate::app::context::Context;
use crate::app::drill::ByDrill;
use crate::app::formats::assessment::{Assessment, FULL_SKILL};
use crate::app::formats::entry::Entry;
use crate::app::job::{Done, Job, WeighedShot};
use crate::app::shooting::luck_in_tenths;
use crate::app::store::Archive;
use battaglia_navale::ai::review::{self, Step};
use std::collections::HashSet;

#[derive(Default)]
pub struct Assessor {
    /// The id of the game in hand.
    game: String,
    /// Its shots so far.
    weighed: Vec<WeighedShot>,
    /// The ids of games whose replay is damaged, which are not tried again.
    damaged: HashSet<String>,
}

impl Assessor {
    /// Whether the game has an assessment, or can get one.
    pub fn can_assess(&self, game: &Entry) -> bool {
        game.shots > 0 && !game.replay.is_empty() && !self.damaged.contains(&game.id)
    }

    /// The next step for the first of `games` that has no assessment yet.
    pub fn job<'a>(
        &self,
        games: impl IntoIterator<Item = &'a Entry>,
        archive: &Archive,
    ) -> Option<Job> {
        if !archive.is_known() {
            return None;
        }
        let mut games = games.into_iter();
        let game = games.find(|game| game.assessment().is_none() && self.can_assess(game))?;
        let is_in_hand = game.id == self.game;
        Some(Job::Weigh {
            game: game.id.clone(),
            replay: game.replay.clone(),
            from: if is_in_hand { self.weighed.len() } else { 0 },
        })
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done, cx: &mut Context) {
        let Job::Weigh { game, from, .. } = job else {
            return;
        };
        self.game.clone_from(game);
        self.weighed.truncate(*from);
        let all_shots = cx.archive.get(game).map_or(0, |game| game.shots.into());
        match done {
            Done::Weighed(more) if !more.is_empty() && from + more.len() <= all_shots => {
                self.weighed.extend(more);
            }
            _ => {
                self.damaged.insert(game.clone());
                return;
            }
        }
        if self.weighed.len() == all_shots {
            cx.archive.assess(game, assessment_of(&self.weighed));
            self.weighed.clear();
        }
    }
}

fn assessment_of(shots: &[WeighedShot]) -> Assessment {
    let in_thousandths = |share: f32| (share * f32::from(FULL_SKILL)) as u16;
    let lost_in = |drill| {
        let own = shots.iter().filter(|shot| shot.drill == drill);
        let lost: f32 = own.map(|shot| 1.0 - review::skill(&[shot.step])).sum();
        in_thousandths(lost / shots.len() as f32)
    };
    let steps: Vec<Step> = shots.iter().map(|shot| shot.step).collect();
    let moments = review::moments(&steps).into_iter();
    Assessment {
        skill: in_thousandths(review::skill(&steps)),
        luck: luck_in_tenths(&steps),
        lost: ByDrill::from_fn(lost_in),
        mistakes: moments.map(|moment| moment.index as u8).collect(),
    }
}
