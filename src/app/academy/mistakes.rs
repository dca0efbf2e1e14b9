//! The positions in which the player went wrong, to be asked again.

use super::exercises::{EXERCISES_A_DRILL, Exercise, Source};
use crate::app::formats::entry::Entry;
use crate::app::formats::replay::Replay;
use crate::app::formats::training::{Mistake, Training};
use crate::app::shooting::Shooting;
use crate::app::store::Archive;
use battaglia_navale::game::{Rules, Side};

/// The mistakes of the recent games, and any older one that is still not put right.
pub struct Mistakes {
    /// Those that were asked and missed again come first, and then the newest.
    pub open: Vec<Mistake>,
    pub put_right: Vec<Mistake>,
}

impl Mistakes {
    /// `recent` has the newest game first.
    pub fn among(recent: &[&Entry], training: &Training, archive: &Archive) -> Mistakes {
        let missed = training.retries.iter().filter(|retry| !retry.right);
        let missed = missed.filter(|retry| archive.contains(&retry.mistake.game));
        let mut mistakes = Mistakes {
            open: missed.map(|retry| retry.mistake.clone()).collect(),
            put_right: Vec::new(),
        };
        for mistake in recent.iter().flat_map(|game| made_in(game)) {
            match training.retry_of(&mistake) {
                None => mistakes.open.push(mistake),
                Some(retry) if retry.right => mistakes.put_right.push(mistake),
                Some(_) => {}
            }
        }
        mistakes
    }

    pub fn count(&self) -> usize {
        self.open.len() + self.put_right.len()
    }

    pub fn exercises(self, archive: &Archive) -> Vec<Exercise> {
        let open = self.open.into_iter();
        let exercises = open.filter_map(|mistake| exercise(mistake, archive));
        exercises.take(EXERCISES_A_DRILL).collect()
    }
}

fn made_in(game: &Entry) -> impl Iterator<Item = Mistake> {
    let shots = game.assessment().into_iter().flat_map(|own| &own.mistakes);
    shots.map(|&shot| Mistake {
        game: game.id.clone(),
        shot,
    })
}

fn exercise(mistake: Mistake, archive: &Archive) -> Option<Exercise> {
    let game = archive.get(&mistake.game)?;
    let replay = Replay::from_code(&game.replay).ok()?;
    let mut frames = Shooting::of(Side::Home, &replay.game).frames.into_iter();
    let frame = frames.nth(mistake.shot.into())?;
    (frame.before.rules() == Rules::CLASSIC).then(|| Exercise {
        source: Source::Mistake(mistake, frame.shot().square),
        chart: frame.before,
    })
}
