//! A challenge on the screen.

use super::card::{self, DailyCard};
use crate::app::context::Context;
use crate::app::daily::days;
use crate::app::daily::state::{Daily, Day};
use crate::app::effect::Scope;
use crate::app::formats::saved_game::{COMPUTER, PLAYER};
use crate::app::intent::Intent;
use crate::app::sheet::{Question, Sheet};
use crate::app::table::view::{Card, Framing, Status, TableView};
use crate::app::widgets::{Button, Icon, MessageView, QuestionView};
use crate::i18n::Words;

pub enum DailyScreen {
    Table(Box<TableView<DailyCard>>),
    /// A table would offer a day that may have been played, or whose game cannot be shown.
    Message(MessageView),
}

impl Daily {
    pub fn resign_item(&self, words: Words) -> Option<Button> {
        let resign = Button::plain(
            words.give_up_challenge(),
            Intent::ask(Question::ResignDaily),
        );
        self.table()?
            .is_under_way()
            .then_some(resign.with(Icon::Resign))
    }

    pub fn view(&self, cx: &Context) -> DailyScreen {
        let Some(day) = &self.day else {
            return DailyScreen::Message(MessageView::titled(cx.words.loading()));
        };
        if let Some(message) = instead_of_table(day, cx) {
            return DailyScreen::Message(message);
        }
        let framing = Framing {
            players: day.game.players(cx.words),
            choice: Some(calendar_button(day, cx.words)),
            status: status(day, cx),
            buttons: buttons(day, cx),
            card: card(day, cx),
            heat: None,
        };
        DailyScreen::Table(Box::new(day.game.table().view(framing, cx)))
    }
}

pub fn resign_question(words: Words) -> QuestionView {
    let agree = Button::primary(words.give_up(), Intent::Agree(Question::ResignDaily));
    QuestionView::new(words.ask_give_up(), words.no_second_try(), agree, words)
}

/// It names the day.
fn calendar_button(day: &Day, words: Words) -> Button {
    let label = words.challenge_of(day.challenge.date);
    Button::plain(label, Intent::Open(Sheet::Calendar))
}

fn instead_of_table(day: &Day, cx: &Context) -> Option<MessageView> {
    let words = cx.words;
    let date = day.challenge.date;
    if day.game.table().is_over() {
        return None;
    }
    let titled = MessageView {
        buttons: vec![Button::plain(
            words.calendar(),
            Intent::Open(Sheet::Calendar),
        )],
        ..MessageView::titled(words.challenge(day.challenge.number))
    };
    match cx.archive.day(date) {
        Some(entry) => {
            let result = match entry.score() {
                Some(shots) => words.sunk_in(shots.into()),
                None => words.you_gave_up().into(),
            };
            Some(MessageView {
                text: Some(result),
                note: Some(words.stored_replay_damaged()),
                ..titled
            })
        }
        None if days::is_known(date, cx) || days::is_recent(date, cx) => None,
        None => Some(MessageView {
            gap: Some(cx.archive_gap(Scope::Dailies)?),
            ..titled
        }),
    }
}

/// Whether the player's last ship has just gone down, and they may fire on for a score.
fn is_just_sunk(day: &Day) -> bool {
    let table = day.game.table();
    let last_shooter = table.last_volley().map(|volley| volley.by);
    !table.is_over() && table.game().winner() == Some(COMPUTER) && last_shooter == Some(COMPUTER)
}

fn status(day: &Day, cx: &Context) -> Status {
    let words = cx.words;
    let table = day.game.table();
    let status = table.status(&day.game.players(words), words);
    let title = words.challenge(day.challenge.number);
    let is_aiming = table.aim().square().is_some();

    if day.game.saved().resigned {
        status.reworded(title, words.you_gave_up())
    } else if table.is_over() && table.game().winner() == Some(COMPUTER) {
        status.reworded(
            words.fleet_sunk(),
            words.in_shots(table.game().tally(PLAYER).shots),
        )
    } else if is_just_sunk(day) && !is_aiming {
        status.reworded(words.defeat(), words.fire_on())
    } else if table.is_begun() || table.is_placing() {
        status
    } else if day.challenge.date < cx.today() && !is_aiming {
        status.reworded(title, words.played_late_hint())
    } else {
        Status {
            headline: title,
            ..status
        }
    }
}

fn buttons(day: &Day, cx: &Context) -> Vec<Button> {
    let table = day.game.table();
    let mut buttons = table.fleet_buttons(cx.words);
    if table.is_placing() {
        return buttons;
    }
    if table.is_over() && day.challenge.date != cx.today() {
        buttons.extend(card::today_button(cx));
    }
    if !table.is_over() && table.game().winner().is_some() {
        buttons.push(card::resign_button(cx.words));
    }
    buttons.extend(card::yesterday_button(day, cx));
    buttons
}

fn card(day: &Day, cx: &Context) -> Option<Card<DailyCard>> {
    let table = day.game.table();
    if table.is_over() {
        Some(card::result(day, cx))
    } else if is_just_sunk(day) && !table.is_card_put_away() {
        Some(card::sunk_first(day, cx))
    } else {
        None
    }
}
