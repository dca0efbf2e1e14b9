//! The menu, the levels, the rules, and the questions asked before what cannot be undone.

use super::SheetView;
use super::block::{Block, Button, Row};
use crate::app::address::{Question, Sheet};
use crate::app::notices::Topic;
use crate::app::settings::{Setting, Theme};
use crate::app::{App, Intent};
use crate::i18n::Lang;
use crate::room::Duel;
use battaglia_navale::ai::Level;

fn switch(label: &str, on: bool, setting: fn(bool) -> Setting, detail: &str) -> Block {
    Block::Switch(
        Button::plain(label, Intent::Set(setting(!on))).on(on),
        detail.into(),
    )
}

impl App {
    pub(super) fn menu_sheet(&self) -> SheetView {
        let (lang, settings) = (self.words(), self.context.settings());
        let open = |label, sheet| Button::plain(label, Intent::Open(sheet));
        let mut items = Vec::new();
        if !self.duel().is_some_and(Duel::is_playing) {
            items.push(Button::plain(
                lang.new_game(),
                Intent::NewGame(self.solo.level()),
            ));
        }
        if self
            .bout()
            .is_some_and(|bout| bout.date().is_some() && bout.is_under_way())
        {
            items.push(open(
                lang.give_up_challenge(),
                Sheet::Ask(Question::GiveUpDaily),
            ));
        }
        items.extend(self.resign_action());
        items.extend([
            open(lang.rules(), Sheet::Rules),
            open(lang.record(), Sheet::Record),
            open(lang.opponent(), Sheet::Levels),
        ]);
        items.extend(
            self.context
                .device
                .installed
                .then(|| open(lang.open_a_link(), Sheet::Paste)),
        );
        let choice = |label, setting, on| Button::plain(label, Intent::Set(setting)).on(on);
        let langs = Lang::ALL
            .map(|other| choice(other.own_name(), Setting::Lang(other), other == lang.lang()));
        let themes = [
            (Theme::Auto, lang.theme_auto()),
            (Theme::Light, lang.theme_light()),
            (Theme::Dark, lang.theme_dark()),
        ]
        .map(|(theme, label)| choice(label, Setting::Theme(theme), theme == settings.theme));
        let mut blocks = vec![
            Block::Menu(items),
            Block::Choice(lang.language().into(), langs.into()),
            Block::Choice(lang.theme().into(), themes.into()),
            switch(lang.sound(), settings.sound, Setting::Sound, ""),
            switch(
                lang.coach(),
                settings.coach,
                Setting::Coach,
                lang.coach_explained(),
            ),
        ];
        let untold =
            self.context.store.is_failing() && !self.context.notices.is_about(Topic::Saving);
        blocks.extend(untold.then(|| Block::Warning(lang.cannot_save().into())));
        SheetView {
            title: lang.menu().into(),
            blocks,
        }
    }

    pub(super) fn levels_sheet(&self) -> SheetView {
        let lang = self.words();
        let row = |&level: &Level| {
            let current = level == self.solo.level();
            let intent = if current && !self.solo.is_over() {
                Intent::Close
            } else {
                Intent::NewGame(level)
            };
            let action = Button::plain(lang.level(level), intent).on(current);
            Row {
                title: String::new(),
                detail: lang.level_explained(level).into(),
                action: Some(action),
            }
        };
        let mut blocks = vec![
            Block::Rows(Level::ALL.iter().map(row).collect()),
            Block::Quiet(lang.none_peeks().into()),
            switch(
                lang.learning(),
                self.context.settings().learning,
                Setting::Learning,
                lang.learning_explained(),
            ),
        ];
        let habits: Vec<&str> = self
            .habits_in(&self.lessons_for_admiral())
            .into_iter()
            .map(|habit| lang.habit(habit))
            .collect();
        if !habits.is_empty() {
            blocks.push(Block::Text(lang.has_noticed(&lang.list(&habits))));
        } else if self.context.settings().learning {
            blocks.push(Block::Text(lang.noticed_nothing(self.lessons.len())));
        }
        if !self.lessons.is_empty() {
            blocks.push(Block::Actions(vec![Button::danger(
                lang.forget(),
                Intent::Open(Sheet::Ask(Question::Forget)),
            )]));
        }
        SheetView {
            title: lang.opponent().into(),
            blocks,
        }
    }

    pub(super) fn rules_sheet(&self) -> SheetView {
        let lang = self.words();
        let text = |words: &str| Block::Text(words.into());
        let heading = |words: &str| Block::Heading(words.into());
        let blocks = vec![
            text(lang.rules_aim()),
            text(lang.rules_turn()),
            Block::Legend,
            text(lang.rules_fleet()),
            heading(lang.daily()),
            text(lang.rules_daily()),
            heading(lang.friends()),
            text(lang.rules_friends()),
            heading(lang.keyboard()),
            text(lang.rules_keyboard()),
        ];
        SheetView {
            title: lang.rules().into(),
            blocks,
        }
    }

    pub(super) fn question_sheet(&self, question: Question) -> SheetView {
        let lang = self.words();
        let (title, consequence, yes) = match question {
            Question::NewGame(_) => (lang.ask_new_game(), lang.game_is_lost(), lang.new_game()),
            Question::GiveUpDaily => (lang.ask_give_up(), lang.no_second_try(), lang.give_up()),
            Question::Erase => (lang.ask_erase(), lang.erase_explained(), lang.erase()),
            Question::Resign => (lang.ask_resign(), lang.resign_explained(), lang.resign()),
            Question::Interrupt => (lang.ask_interrupt(), lang.no_winner(), lang.interrupt()),
            Question::Forget => (lang.ask_forget(), lang.forget_explained(), lang.forget()),
            Question::Leave => (lang.ask_leave(), self.cost_of_leaving(), lang.leave_room()),
            Question::ChangeRoom(_) => (
                lang.ask_change_room(),
                self.cost_of_leaving(),
                lang.change_room(),
            ),
        };
        let mut blocks = vec![Block::Text(consequence.into())];
        if question == Question::Erase && self.is_in_match() {
            blocks.push(Block::Warning(format!(
                "{} {}",
                lang.erasing_leaves(),
                self.cost_of_leaving()
            )));
        }
        let answers = vec![
            Button::plain(lang.cancel(), Intent::Close),
            Button::primary(yes, Intent::Agree(question)),
        ];
        blocks.push(Block::Actions(answers));
        SheetView {
            title: title.into(),
            blocks,
        }
    }

    fn cost_of_leaving(&self) -> &'static str {
        let lang = self.words();
        if self.leaving_resigns() {
            lang.leaving_resigns()
        } else if !self.is_in_match() {
            lang.leave_explained()
        } else if self.room().is_some() {
            lang.leaving_calls_off()
        } else {
            lang.leaving_ends_match()
        }
    }
}
