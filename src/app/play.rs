//! Playing at the table: aiming, firing, the pace of the AI's shots, and starting anew.

use super::App;
use super::address::Place;
use super::bout::{AI, Bout, PLAYER};
use super::job::{Done, Job, Thinker};
use super::{Alarm, Cue, Effect};
use crate::room::Duel;
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Answer, Log, Position, Side, Square};

/// Long enough to see where the last shot fell.
const PAUSE_MS: u32 = 850;

/// The part of play that is not the game itself, and is not saved.
#[derive(Default)]
pub struct Hand {
    /// Which game is on the table, and how many shots it had when last seen.
    table: Option<(u64, usize)>,
    pub aim: Option<Square>,
    /// A square that was tapped although already fired at.
    pub repeated: Option<Square>,
    pub card_away: bool,
    /// The AI's turn: its question, its answer, and whether the pause before it is over.
    awaited: Option<(Job, Option<Square>, bool)>,
}

impl Hand {
    /// The first tap selects and the second fires, which is when this returns true.
    pub fn aim_at(&mut self, square: Square, position: &Position) -> bool {
        let new = position.unknown().contains(square);
        let fires = new && self.aim == Some(square);
        (self.aim, self.repeated) = (
            Some(square).filter(|_| new && !fires),
            Some(square).filter(|_| !new),
        );
        fires
    }
}

impl App {
    /// The game against the AI that is on the table, if one is.
    pub(super) fn bout(&self) -> Option<&Bout> {
        match self.place {
            Place::Solo => Some(&self.solo),
            Place::Daily(_) => self.daily.as_ref(),
            Place::Room(_) => {
                Some(&self.solo).filter(|_| self.duel().is_none() && self.watched().is_none())
            }
            Place::Replay(_) => None,
        }
    }

    /// Changes the game on the table, and saves it.
    pub(super) fn change_bout(&mut self, change: impl FnOnce(&mut Bout)) {
        let Some(mut bout) = self.bout().cloned() else {
            return;
        };
        change(&mut bout);
        bout.facts.assisted |= self.is_coaching() && bout.is_begun();
        if bout.is_over() && bout.facts.ended.is_none() {
            bout.facts.ended = Some(self.context.clock.now());
            // A challenge begun on its day may run past midnight, but not past another.
            bout.facts.late |= bout
                .date()
                .is_some_and(|date| self.context.clock.today().days_since(date) > 1);
            self.archive_bout(&bout);
            self.learn_from(&bout);
        }
        self.save_bout(&bout);
        if bout.date().is_some() {
            self.daily = Some(bout)
        } else {
            self.solo = bout
        }
    }

    /// Puts a fresh solo game in place of the old one.
    pub(super) fn deal(&mut self, level: Level) {
        self.solo = Bout::solo(level, &self.lessons_for_admiral(), &mut self.context.dice);
        self.save_bout(&self.solo.clone());
    }

    pub(super) fn new_game(&mut self, level: Level) {
        let before = self.solo.clone();
        self.deal(level);
        let chosen = self.is_fleet_chosen(&before);
        // A fleet that has not been played with is still wanted, unless it is only the one that was dealt.
        if !before.is_begun() && (chosen || before.level() != level) {
            self.solo.arrange(before.arrangement());
            self.save_bout(&self.solo.clone());
            if chosen {
                self.mark_fleet_chosen();
                self.mention(self.words().fleet_kept(), None);
            }
        }
        self.context
            .change_settings(|settings| settings.level = level);
        let on_the_table = self.bout().is_some_and(|bout| bout.date().is_none());
        self.go(if on_the_table {
            self.place.clone()
        } else {
            Place::Solo
        });
    }

    pub(super) fn is_coaching(&self) -> bool {
        self.context.settings().coach
            && self
                .bout()
                .is_some_and(|bout| bout.date().is_none() && !bout.is_over())
    }

    pub(super) fn tap(&mut self, square: Square) {
        if self.placing.is_some() {
            return self.arrange(&|placing, _| placing.tap(square));
        }
        if let Some(review) = &mut self.review {
            return review.tap(square);
        }
        let Some(bout) = self.bout() else {
            return self.tap_in_match(square);
        };
        let (position, today) = (*bout.log().position(PLAYER), self.context.clock.today());
        // Until the record is read, a challenge may turn out to have been played.
        let settled = bout.date().is_none_or(|date| self.knows_day(date));
        match bout.turn() {
            Some(PLAYER) if !settled && self.hand.aim == Some(square) => {}
            Some(PLAYER) if self.hand.aim_at(square, &position) => self.change_bout(|bout| {
                bout.facts.late |= !bout.is_begun() && bout.date().is_some_and(|date| date < today);
                bout.fire(PLAYER, square);
            }),
            Some(AI) => self.hurry(),
            _ => {}
        }
    }

    pub(super) fn hurry(&mut self) {
        if let Some((_, _, pause_over)) = &mut self.hand.awaited {
            *pause_over = true;
        }
    }

    pub(super) fn table_job(&self) -> Option<Job> {
        if let Some((job, None, _)) = &self.hand.awaited {
            return Some(job.clone());
        }
        let position = self
            .bout()
            .filter(|_| self.is_coaching())?
            .log()
            .position(PLAYER);
        let stale = self
            .coach
            .as_ref()
            .is_none_or(|(known, _)| known != position);
        stale.then(|| Job::Chances {
            position: position.to_string(),
        })
    }

    pub(super) fn take_table_thought(&mut self, job: Job, done: Done) {
        match (&mut self.hand.awaited, job, done) {
            (Some((asked, answer, _)), job, Done::Shot(square)) if *asked == job => {
                *answer = Some(square)
            }
            (_, Job::Chances { position }, Done::Chances(chances)) => {
                self.coach = position.parse().ok().map(|position| (position, *chances));
            }
            _ => {}
        }
    }

    pub(super) fn settle_table(&mut self) {
        let job = self.bout().and_then(Bout::ai_job);
        self.hand
            .awaited
            .take_if(|(asked, ..)| Some(&*asked) != job.as_ref());
        if let Some((_, Some(square), true)) = self.hand.awaited {
            self.hand.awaited = None;
            self.change_bout(|bout| bout.fire(AI, square));
        }
        if self.is_coaching()
            && self
                .bout()
                .is_some_and(|bout| bout.is_begun() && !bout.facts.assisted)
        {
            self.change_bout(|_| {});
        }
        self.notice_shots();
        if let Some(job) = self
            .bout()
            .and_then(Bout::ai_job)
            .filter(|_| self.hand.awaited.is_none())
        {
            let quick = job.is_light().then(|| Thinker::default().think(&job));
            let answer = if let Some(Done::Shot(square)) = quick {
                Some(square)
            } else {
                None
            };
            self.hand.awaited = Some((job, answer, false));
            self.context.request(Effect::Alarm(Alarm::Pause, PAUSE_MS));
        }
        match self
            .duel()
            .filter(|duel| duel.is_placing())
            .map(Duel::ticket)
        {
            Some(ticket) => self.place_for_match(ticket),
            None if self.bout().is_none_or(Bout::is_begun) => self.placing = None,
            None => {}
        }
    }

    /// The game on the table, whatever its kind: its name, its log, and the side it is seen from.
    fn on_the_table(&self) -> Option<(u64, Option<&Log>, Side)> {
        let bout = self
            .bout()
            .map(|bout| (bout.facts.seed, Some(bout.log()), PLAYER));
        let duel = || {
            self.duel()
                .map(|duel| (duel.ticket(), duel.log(), duel.seat().unwrap_or(Side::Home)))
        };
        bout.or_else(duel)
            .or_else(|| self.watched().map(|solo| (0, Some(&solo.log), Side::Home)))
    }

    /// Clears the hand when the table changes, and gives each new shot its sound.
    fn notice_shots(&mut self) {
        let table = self.on_the_table();
        let seen = table.map(|(game, log, _)| (game, log.map_or(0, |log| log.shots().len())));
        let cue = table.and_then(|(_, log, me)| cue_of(log?, me));
        match (self.hand.table, seen) {
            (before, now) if before == now => return,
            (Some((game, before)), Some((same, now))) if game == same && before < now => {
                let sound = cue
                    .filter(|_| self.context.settings().sound)
                    .map(Effect::Sound);
                for effect in sound
                    .into_iter()
                    .chain(cue.filter(|_| self.context.is_visible).map(Effect::Buzz))
                {
                    self.context.request(effect);
                }
                (self.hand.aim, self.hand.repeated) = (None, None);
                self.hand.card_away &= !matches!(cue, Some(Cue::Won | Cue::Lost));
            }
            _ => (self.hand, self.placing) = (Hand::default(), None),
        }
        self.hand.table = seen;
    }
}

fn cue_of(log: &Log, me: Side) -> Option<Cue> {
    let shot = log.shots().last()?;
    Some(match shot.answer {
        Answer::Miss => Cue::Miss,
        Answer::Hit => Cue::Hit,
        Answer::Sunk(_) if !log.position(shot.by).is_finished() => Cue::Sunk,
        Answer::Sunk(_) if shot.by == me => Cue::Won,
        Answer::Sunk(_) => Cue::Lost,
    })
}
