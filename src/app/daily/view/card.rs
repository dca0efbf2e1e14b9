//! The cards of a challenge: its result, and the choice of a player who was sunk first.

use crate::app::context::Context;
use crate::app::daily::state::Day;
use crate::app::daily::streak::Streak;
use crate::app::daily::{days, summary};
use crate::app::effect::Scope;
use crate::app::formats::saved_game::PLAYER;
use crate::app::intent::Intent;
use crate::app::sheet::{Question, Sheet};
use crate::app::store::Reading;
use crate::app::table::intent::TableIntent;
use crate::app::table::view::Card;
use crate::app::widgets::{ArchiveGap, Button, Figures, Tile, figure_or_dash, figure_or_dots};
use crate::i18n::Words;
use battaglia_navale::game::Challenge;

#[derive(Clone, Debug, PartialEq)]
pub enum DailyCard {
    SunkFirst {
        yesterday: Option<Button>,
        explanation: &'static str,
        buttons: Vec<Button>,
    },
    Result(Box<DailyResult>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub yesterday: Option<Button>,
    pub tiles: Vec<Tile>,
    /// Why the streak is not known.
    pub gap: Option<ArchiveGap>,
    pub notes: String,
    pub battle: Figures,
    pub buttons: Vec<Button>,
}

pub(super) fn resign_button(words: Words) -> Button {
    Button::plain(words.give_up(), Intent::ask(Question::ResignDaily))
}

/// Beside today's challenge, the way back to an unfinished one.
pub(super) fn yesterday_button(day: &Day, cx: &Context) -> Option<Button> {
    let yesterday = days::unfinished_yesterday(cx).filter(|_| day.challenge.date == cx.today())?;
    Some(Button::primary(
        cx.words.finish_yesterdays(),
        days::visit(yesterday, cx),
    ))
}

/// The way to today's challenge, while it is still to be played.
pub(super) fn today_button(cx: &Context) -> Option<Button> {
    let today = cx.today();
    let is_open = Challenge::of(today).is_some()
        && days::is_known(today, cx)
        && cx.archive.day(today).is_none();
    is_open.then(|| Button::primary(cx.words.todays_challenge(), days::visit(today, cx)))
}

pub(super) fn sunk_first(day: &Day, cx: &Context) -> Card<DailyCard> {
    let words = cx.words;
    let body = DailyCard::SunkFirst {
        yesterday: yesterday_button(day, cx),
        explanation: words.sunk_first(),
        buttons: vec![
            resign_button(words),
            Button::primary(words.keep_firing(), TableIntent::PutCardAway),
        ],
    };
    Card {
        title: words.defeat().into(),
        won: false,
        body,
    }
}

pub(super) fn result(day: &Day, cx: &Context) -> Card<DailyCard> {
    let words = cx.words;
    let table = day.game.table();
    let score = (!day.game.saved().resigned).then(|| table.game().tally(PLAYER).shots);
    let is_target_beaten = score
        .zip(day.to_beat)
        .is_some_and(|(score, to_beat)| score < to_beat);
    let winner = table.game().winner();
    let title = if !is_target_beaten {
        words.challenge(day.challenge.number)
    } else if winner == Some(PLAYER) {
        words.captain_beaten().into()
    } else {
        words.target_beaten().into()
    };

    let streak = Streak::of(cx).map(|streak| streak.current);
    let has_archive_failed = cx.archive.reading(Scope::Dailies) == Reading::Failed;
    let caption = winner.map_or("", |winner| words.battle_won(winner == PLAYER));
    let result = DailyResult {
        yesterday: yesterday_button(day, cx),
        tiles: vec![
            Tile {
                figure: figure_or_dash(score),
                name: words.your_shots(),
            },
            Tile {
                figure: figure_or_dots(day.to_beat),
                name: words.to_beat(),
            },
            Tile {
                figure: figure_or_dots(streak),
                name: words.streak(),
            },
        ],
        gap: cx
            .archive_gap(Scope::Dailies)
            .filter(|_| has_archive_failed),
        notes: notes(day, cx).join(" "),
        battle: table.figures(caption, &day.game.players(words), words),
        buttons: buttons(day, cx),
    };
    Card {
        title,
        won: is_target_beaten,
        body: DailyCard::Result(result.into()),
    }
}

/// Another challenge to play, if one can be had before midnight.
fn onward_button(day: &Day, cx: &Context) -> Option<Button> {
    let calendar = || Button::primary(cx.words.calendar(), Intent::Open(Sheet::Calendar));
    today_button(cx).or_else(|| (day.challenge.date < cx.today()).then(calendar))
}

fn notes(day: &Day, cx: &Context) -> Vec<String> {
    let words = cx.words;
    let mut notes = Vec::new();
    if let Some(shots) = day.to_beat {
        notes.push(words.to_beat_explained(shots));
    }
    if day.game.saved().late {
        notes.push(words.played_late().into());
    }
    if cx.archive.tries_of(day.challenge.date).count() > 1 {
        notes.push(words.tried_twice().into());
    }
    if onward_button(day, cx).is_none() {
        let minutes = cx.clock.minutes_to_midnight();
        notes.push(words.next_challenge_in(minutes / 60, minutes % 60));
    }
    notes
}

fn buttons(day: &Day, cx: &Context) -> Vec<Button> {
    let code = day.game.saved().replay(None).map(|replay| replay.code());
    let review = Button::review(code, cx.words);
    let share = Button::share(summary::of(day, cx), cx.words);
    match onward_button(day, cx) {
        Some(onward) => vec![review, share, onward],
        None => vec![
            review,
            Button::plain(cx.words.calendar(), Intent::Open(Sheet::Calendar)),
            share.prominent(),
        ],
    }
}
