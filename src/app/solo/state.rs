//! The solo game in hand, and starting another.

use super::game::{Change, ComputerGame};
use super::intent::SoloIntent;
use super::learning::Learning;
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
use crate::app::table::{Arrangement, Input, Table};
use crate::codes::rules::SPACINGS;
use battaglia_navale::ai::{self, Level};
use battaglia_navale::game::{BySide, Chart, Fleet, Layout, Roster, Rules};

pub struct Solo {
    pub(super) game: ComputerGame,
    pub(super) learning: Learning,
}

/// A new game stands ready, and is to be shown.
pub struct Dealt;

impl Solo {
    pub fn launch(cx: &mut Context) -> Solo {
        let learning = Learning::load(cx);
        let game = ComputerGame::load(cx).unwrap_or_else(|| {
            let game = deal(cx.settings().level, Rules::CLASSIC, None, &learning, cx);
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

    pub fn rules(&self) -> Rules {
        self.game.saved().rules
    }

    pub fn update(&mut self, intent: SoloIntent, cx: &mut Context) -> Option<Dealt> {
        match intent {
            SoloIntent::NewGame(_) if self.table().is_under_way() => {
                cx.open(Sheet::NewGame);
                None
            }
            SoloIntent::NewGame(level) => Some(self.new_game(level, self.rules(), cx)),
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
                    self.learn(lesson, self.rules(), cx);
                }
            }
            Some(Change::Fired) | None => {}
        }
    }

    /// What follows from the table's being on screen.
    pub fn settle(&mut self, cx: &mut Context) {
        self.game.start_computer_turn(cx);
        let is_assisted = self.coached_chart(cx).is_some() && self.table().is_begun();
        if is_assisted && !self.game.saved().assisted {
            self.game.mark_assisted(cx);
        }
    }

    pub fn learn(&mut self, lesson: Lesson, rules: Rules, cx: &mut Context) {
        self.learning.learn(lesson, rules, cx);
    }

    pub fn follow_game(&mut self, cx: &mut Context) -> Result<(), Unreadable> {
        let theirs = ComputerGame::peek(cx)?;
        cx.archive
            .merge(self.entry_of(theirs.saved()).into_iter().collect());
        self.game.follow(theirs, cx);
        Ok(())
    }

    pub fn follow_lessons(&mut self, kind: Kind, cx: &Context) -> Result<(), Unreadable> {
        self.learning.follow_other_tab(kind, cx)
    }

    pub fn new_game(&mut self, level: Level, rules: Rules, cx: &mut Context) -> Dealt {
        let unplayed = self.unplayed_fleet(rules);
        let keeps_chosen_fleet = unplayed.is_some() && self.is_fleet_chosen(cx);
        let is_same_choice = self.level() == level && self.rules() == rules;
        // A fleet that has not been played with is still wanted, unless it was only dealt.
        let kept = unplayed.filter(|_| keeps_chosen_fleet || !is_same_choice);
        self.game = deal(level, rules, kept, &self.learning, cx);
        self.game.save(cx);
        cx.change_settings(|settings| settings.level = level);
        if keeps_chosen_fleet {
            self.mark_fleet_chosen(cx);
            cx.tell(Notice::passing(cx.words.fleet_kept()));
        }
        Dealt
    }

    /// The player's fleet, if it has not been played with and these rules allow it.
    fn unplayed_fleet(&self, rules: Rules) -> Option<Arrangement> {
        let saved = self.game.saved();
        let layout = saved.fleets[PLAYER.index()].layout(rules)?;
        (!self.table().is_begun()).then_some(Arrangement {
            layout,
            by_hand: saved.arranged,
        })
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
            let lessons = self.learning.lessons_for_next_game(self.rules(), cx);
            self.game.teach(lessons, cx);
        }
    }

    /// What the player knows of the enemy's waters, while the coach is at work.
    pub(super) fn coached_chart(&self, cx: &Context) -> Option<&Chart> {
        if !cx.settings().coach || self.table().is_over() {
            return None;
        }
        Some(self.table().game().chart(PLAYER))
    }
}

/// The worker's part. An entry names the habit that the Admiral played on, so a finished game
/// waits in the small storage until its lessons have been studied. They usually are long before.
impl Solo {
    pub fn coach_job(&self, cx: &Context) -> Option<Job> {
        cx.counts.job(&[self.coached_chart(cx)?])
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

    /// Those of the game in hand, of the next under either spacing, and of the games that wait.
    fn lessons_in_use(&self, cx: &Context) -> Vec<Vec<Fleet>> {
        let mut in_use = vec![self.game.saved().lessons.clone()];
        for spacing in SPACINGS {
            let rules = Rules::new(Roster::FIVE, spacing, self.rules().turn());
            in_use.push(self.learning.lessons_for_next_game(rules, cx));
        }
        for key in cx.store.keys(Kind::Unstudied) {
            in_use.extend(cx.store.peek(&key).map(|saved: SavedGame| saved.lessons));
        }
        in_use
    }

    /// Nothing until the game is over and its lessons are studied.
    fn entry_of(&self, saved: &SavedGame) -> Option<Entry> {
        let habits = self.learning.habits_under(saved.rules, &saved.lessons)?;
        saved.entry(habits.first().copied())
    }

    fn record_game(&self, cx: &mut Context) {
        let saved = self.game.saved();
        if self.learning.habits_in(&saved.lessons).is_none() {
            let key = Kind::Unstudied.key_for(saved.seed);
            cx.store.save_as(saved.format_version(), &key, saved);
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

/// `kept` is the player's fleet, unless they are to be dealt one.
fn deal(
    level: Level,
    rules: Rules,
    kept: Option<Arrangement>,
    learning: &Learning,
    cx: &mut Context,
) -> ComputerGame {
    let dealt = Arrangement {
        layout: Layout::random(rules, &mut cx.dice),
        by_hand: false,
    };
    let own = kept.unwrap_or(dealt);
    let layouts = BySide::from([own.layout, ai::hide_under(rules, level, &mut cx.dice)]);
    let mut saved = SavedGame::new(Mode::Solo(level), cx.dice.seed(), &layouts);
    saved.arranged = own.by_hand;
    if level == Level::Admiral {
        saved.lessons = learning.lessons_for_next_game(rules, cx);
    }
    ComputerGame::begin(saved, layouts)
}
