//! The solo game in hand, and starting another.

use super::intent::SoloIntent;
use super::learning::Learning;
use crate::app::computer_game::{Change, ComputerGame};
use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::entry::Entry;
use crate::app::formats::lesson::Lesson;
use crate::app::formats::mode::Mode;
use crate::app::formats::saved_game::{PLAYER, SavedGame};
use crate::app::job::{Done, Job};
use crate::app::notices::Notice;
use crate::app::sheet::Sheet;
use crate::app::store::Kind;
use crate::app::table::{Input, Table};
use battaglia_navale::ai::{self, Level};
use battaglia_navale::game::{Fleet, Position};

pub struct Solo {
    pub(super) game: ComputerGame,
    pub(super) learning: Learning,
}

/// A new game stands ready, and is to be shown.
pub struct Dealt;

impl Solo {
    pub fn launch(cx: &mut Context) -> Solo {
        let learning = Learning::load(cx);
        let game = ComputerGame::load(&Kind::Solo.key(), cx).unwrap_or_else(|| {
            let game = ComputerGame::begin(deal(cx.settings().level, &learning, cx));
            game.save(cx);
            game
        });
        let solo = Solo { game, learning };
        // Release 1 kept no game waiting for the archive, so its last one may be only here.
        if solo.table().is_over() {
            solo.record_game(cx);
        }
        solo
    }

    pub fn table(&self) -> &Table {
        self.game.table()
    }

    #[cfg(test)]
    pub fn saved(&self) -> &SavedGame {
        self.game.saved()
    }

    pub fn level(&self) -> Level {
        self.game.saved().level()
    }

    pub fn update(&mut self, intent: SoloIntent, cx: &mut Context) -> Option<Dealt> {
        match intent {
            SoloIntent::NewGame(_) if self.table().is_under_way() => {
                cx.open(Sheet::NewGame);
                None
            }
            SoloIntent::NewGame(level) => Some(self.new_game(level, cx)),
            SoloIntent::Learning(on) => {
                cx.change_settings(|settings| settings.learning = on);
                self.brief_admiral(cx);
                None
            }
        }
    }

    pub fn forget_lessons(&mut self, cx: &mut Context) {
        self.learning.forget(cx);
        self.brief_admiral(cx);
        cx.open(Sheet::NewGame);
        cx.tell(Notice::passing(cx.words.forgotten()));
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) {
        match self.game.play(input, cx) {
            Some(Change::FleetChosen) => self.mark_fleet_chosen(cx),
            Some(Change::Ended) => {
                self.record_game(cx);
                if let Some(lesson) = self.game.saved().lesson() {
                    self.learn(lesson, cx);
                }
            }
            Some(Change::Fired) | None => {}
        }
    }

    /// What follows from the table's being on screen.
    pub fn settle(&mut self, cx: &mut Context) {
        self.game.start_computer_turn(cx);
        let is_assisted = self.coached_position(cx).is_some() && self.table().is_begun();
        if is_assisted && !self.game.saved().assisted {
            self.game.mark_assisted(cx);
        }
    }

    pub fn learn(&mut self, lesson: Lesson, cx: &mut Context) {
        self.learning.learn(lesson, cx);
    }

    pub fn follow_game(&mut self, cx: &mut Context) -> Result<(), Unreadable> {
        let theirs = ComputerGame::peek(&Kind::Solo.key(), cx)?;
        if theirs.key() != self.game.key() {
            return Err(Unreadable::Damaged);
        }
        cx.archive
            .merge(self.entry_of(theirs.saved()).into_iter().collect());
        self.game.follow(theirs, cx);
        Ok(())
    }

    pub fn follow_lessons(&mut self, cx: &Context) -> Result<(), Unreadable> {
        self.learning.follow_other_tab(cx)
    }

    pub fn new_game(&mut self, level: Level, cx: &mut Context) -> Dealt {
        let mut fresh = deal(level, &self.learning, cx);
        let old = self.game.saved();
        let is_unplayed = !self.table().is_begun();
        let keeps_chosen_fleet = is_unplayed && self.is_fleet_chosen(cx);
        // A fleet that has not been played with is still wanted, unless it was only dealt.
        if keeps_chosen_fleet || is_unplayed && old.level() != level {
            fresh.fleets[PLAYER.index()] = old.fleet(PLAYER);
            fresh.arranged = old.arranged;
        }
        self.game = ComputerGame::begin(fresh);
        self.game.save(cx);
        cx.change_settings(|settings| settings.level = level);
        if keeps_chosen_fleet {
            self.mark_fleet_chosen(cx);
            cx.tell(Notice::passing(cx.words.fleet_kept()));
        }
        Dealt
    }

    fn mark_fleet_chosen(&self, cx: &mut Context) {
        cx.store
            .save(&Kind::FleetChosen.key(), &self.game.saved().seed);
    }

    fn is_fleet_chosen(&self, cx: &mut Context) -> bool {
        let saved = self.game.saved();
        saved.arranged || cx.store.load(&Kind::FleetChosen.key()) == Some(saved.seed)
    }

    /// What the Admiral knows is fixed by the first shot. Until then it follows the settings.
    fn brief_admiral(&mut self, cx: &mut Context) {
        if !self.table().is_begun() && self.level() == Level::Admiral {
            self.game.teach(self.learning.lessons_for_next_game(cx), cx);
        }
    }

    /// What the player knows of the enemy's waters, while the coach is at work.
    pub(super) fn coached_position(&self, cx: &Context) -> Option<Position> {
        if !cx.settings().coach || self.table().is_over() {
            return None;
        }
        self.table().game().chart(PLAYER).classic()
    }
}

/// The worker's part. An entry names the habit that the Admiral played on, so a finished game
/// waits in the small storage until its lessons have been studied. They usually are long before.
impl Solo {
    pub fn coach_job(&self, cx: &Context) -> Option<Job> {
        cx.counts.job(&[self.coached_position(cx)?])
    }

    pub fn study_job(&self, cx: &Context) -> Option<Job> {
        let mut in_use = self.lessons_in_use(cx).into_iter();
        let lessons = in_use.find(|lessons| self.learning.habits_in(lessons).is_none())?;
        Some(Job::Habits { lessons })
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done, cx: &mut Context) {
        if let (Job::Habits { lessons }, Done::Habits(habits)) = (job, done) {
            self.learning.keep_only_studies_of(&self.lessons_in_use(cx));
            self.learning.note_habits(lessons, habits);
            self.record_studied_games(cx);
        }
    }

    /// Those of the game in hand, of the next, and of the games that wait.
    fn lessons_in_use(&self, cx: &Context) -> Vec<Vec<Fleet>> {
        let mut in_use = vec![
            self.game.saved().lessons.clone(),
            self.learning.lessons_for_next_game(cx),
        ];
        for key in cx.store.keys(Kind::Unstudied) {
            in_use.extend(cx.store.peek(&key).map(|saved: SavedGame| saved.lessons));
        }
        in_use
    }

    /// Nothing until the game is over and its lessons are studied.
    fn entry_of(&self, saved: &SavedGame) -> Option<Entry> {
        let habits = self.learning.habits_in(&saved.lessons)?;
        saved.entry(habits.first().copied())
    }

    fn record_game(&self, cx: &mut Context) {
        let saved = self.game.saved();
        if self.learning.habits_in(&saved.lessons).is_none() {
            cx.store.save(&Kind::Unstudied.key_for(saved.seed), saved);
        } else if let Some(entry) = self.entry_of(saved) {
            cx.record(&entry);
        }
    }

    fn record_studied_games(&self, cx: &mut Context) {
        for key in cx.store.keys(Kind::Unstudied) {
            let saved: Option<SavedGame> = cx.store.load(&key);
            if let Some(entry) = saved.and_then(|saved| self.entry_of(&saved)) {
                cx.record(&entry);
                cx.store.remove(&key);
            }
        }
    }
}

fn deal(level: Level, learning: &Learning, cx: &mut Context) -> SavedGame {
    let fleets = [Fleet::random(&mut cx.dice), ai::hide(level, &mut cx.dice)];
    let mut saved = SavedGame::new(Mode::Solo(level), cx.dice.seed(), fleets);
    if level == Level::Admiral {
        saved.lessons = learning.lessons_for_next_game(cx);
    }
    saved
}
