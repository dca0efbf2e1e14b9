//! The result of a challenge: its stars, the week and the league.

use super::league_table::{self, LeagueTable};
use super::week::{self, WeekView};
use crate::app::context::Context;
use crate::app::daily::attempt::Attempt;
use crate::app::daily::days;
use crate::app::daily::intent::DailyIntent;
use crate::app::effect::Scope;
use crate::app::intent::Intent;
use crate::app::sheet::Sheet;
use crate::app::store::Reading;
use crate::app::table::view::Card;
use crate::app::widgets::{ArchiveGap, Button, Icon, MOST_STARS, Stars};
use crate::i18n::Words;
use battaglia_navale::game::Challenge;
use std::cmp::Ordering;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub stars: Stars,
    /// Which challenge it was, and how the score stands against par.
    pub verdict: String,
    pub buttons: Vec<Button>,
    /// The name that a shared link will carry, and the way to change it.
    pub signature: Button,
    /// Other challenges that are waiting.
    pub onward: Vec<Button>,
    /// Why the streak is not known.
    pub gap: Option<ArchiveGap>,
    pub week: Rc<WeekView>,
    pub league: Rc<LeagueTable>,
    pub notes: String,
}

/// The ways to an unfinished challenge of yesterday and to today's, from that of another date.
pub(super) fn onward_buttons(attempt: &Attempt, cx: &Context) -> Vec<Button> {
    let mut buttons = Vec::new();
    if attempt.date() != cx.today() && attempt.result().is_some() {
        buttons.extend(today_button(cx));
    }
    if attempt.date() == cx.today()
        && let Some(yesterday) = days::unfinished_yesterday(cx)
    {
        buttons.push(Button::primary(
            cx.words.finish_yesterdays(),
            days::visit(yesterday, cx),
        ));
    }
    buttons
}

/// The way to today's challenge, while it is still to be played.
pub(super) fn today_button(cx: &Context) -> Option<Button> {
    let today = cx.today();
    let is_open = Challenge::of(today).is_some()
        && days::is_known(today, cx)
        && cx.archive.day(today).is_none();
    is_open.then(|| Button::primary(cx.words.todays_challenge(), days::visit(today, cx)))
}

pub(super) fn card(attempt: &Attempt, cx: &Context) -> Option<Card<DailyResult>> {
    let words = cx.words;
    let date = attempt.date();
    let code = attempt.result()?.replay.clone();
    let par = cx.pars.get(date)?;
    let stars = cx.pars.stars(date, attempt.score())?;
    let share = Button::primary(words.share(), DailyIntent::Share).with(Icon::Share);
    let has_archive_failed = cx.archive.reading(Scope::Dailies) == Reading::Failed;
    let body = DailyResult {
        stars: Stars {
            earned: stars,
            label: words.count_of_stars(stars.into()),
        },
        verdict: verdict(attempt, par, words),
        buttons: vec![share, Button::review(Some(code), words)],
        signature: Button::plain(words.shared_as(&cx.me().name), Intent::Open(Sheet::Profile)),
        onward: onward_buttons(attempt, cx),
        gap: cx
            .archive_gap(Scope::Dailies)
            .filter(|_| has_archive_failed),
        week: week::week_of(date, cx).into(),
        league: league_table::table_of(date, cx).into(),
        notes: notes(attempt, cx).join(" "),
    };
    Some(Card {
        title: match attempt.score() {
            Some(shots) => words.count_of_shots(shots),
            None => words.you_gave_up().into(),
        },
        won: stars == MOST_STARS,
        body,
    })
}

fn verdict(attempt: &Attempt, par: u32, words: Words) -> String {
    let against_par = match attempt.score() {
        None => words.par_is(par),
        Some(shots) => match shots.cmp(&par) {
            Ordering::Less => words.under_par(par - shots, par),
            Ordering::Equal => words.level_with_par(par),
            Ordering::Greater => words.over_par(shots - par, par),
        },
    };
    format!(
        "{} · {against_par}",
        words.challenge(attempt.challenge.number)
    )
}

fn notes(attempt: &Attempt, cx: &Context) -> Vec<String> {
    let words = cx.words;
    let mut notes = Vec::new();
    if attempt.is_late() {
        notes.push(words.played_late().into());
    }
    if cx.archive.tries_of(attempt.date()).count() > 1 {
        notes.push(words.tried_twice().into());
    }
    if today_button(cx).is_none() {
        let minutes = cx.clock.minutes_to_midnight();
        notes.push(words.next_challenge_in(minutes / 60, minutes % 60));
    }
    notes
}
