//! What has become of each date, by the small storage and the archive together.

use crate::app::computer_game::ComputerGame;
use crate::app::context::Context;
use crate::app::effect::Scope;
use crate::app::formats::entry::Entry;
use crate::app::formats::saved_game::SavedGame;
use crate::app::intent::Intent;
use crate::app::notices::Notice;
use crate::app::place::Place;
use crate::app::store::{Key, Kind, Reading};
use crate::app::widgets::Button;
use battaglia_navale::game::Date;

/// For so many days after its own, a finished challenge is in the small storage as well as in the
/// archive, to be known while the archive is out of reach.
const RECENT_DAYS: i32 = 2;

pub fn key(date: Date) -> Key {
    Kind::Daily.key_for(date)
}

pub fn visit(date: Date, cx: &Context) -> Intent {
    Intent::Visit(Place::day(date, cx.today()))
}

pub fn is_recent(date: Date, cx: &Context) -> bool {
    cx.today().days_since(date) <= RECENT_DAYS
}

/// Whether it is certain what has become of this date.
pub fn is_known(date: Date, cx: &Context) -> bool {
    match cx.archive.reading(Scope::Dailies) {
        Reading::Done => true,
        Reading::Failed => is_recent(date, cx) || cx.store.contains(&key(date)),
        Reading::Unasked | Reading::Awaited => false,
    }
}

/// The try that counts for a date, unless there is none or its replay is damaged.
pub fn counted_try(date: Date, cx: &Context) -> Option<ComputerGame> {
    ComputerGame::resume(SavedGame::from_entry(cx.archive.day(date)?)?)
}

pub fn try_under_way(date: Date, cx: &Context) -> Option<ComputerGame> {
    let game = ComputerGame::peek(&key(date), cx).ok()?;
    (game.table().is_under_way() && cx.archive.day(date).is_none()).then_some(game)
}

/// Yesterday, if its challenge was begun on time and can still be finished in time.
pub fn unfinished_yesterday(cx: &Context) -> Option<Date> {
    let yesterday = cx.today().plus(-1)?;
    let game = try_under_way(yesterday, cx)?;
    (!game.saved().late).then_some(yesterday)
}

pub fn offer_yesterday(cx: &mut Context) {
    if let Some(yesterday) = unfinished_yesterday(cx) {
        let finish = Button::primary(cx.words.finish_it(), visit(yesterday, cx));
        cx.tell(Notice::passing(cx.words.yesterday_unfinished()).with(finish));
    }
}

/// The finished challenges that are in the small storage.
pub fn recent_results(cx: &mut Context) -> Vec<Entry> {
    let keys = cx.store.keys(Kind::Daily);
    keys.iter()
        .filter_map(|key| ComputerGame::load(key, cx)?.saved().entry(None))
        .collect()
}

/// Puts the imported results of the last days beside those that were played here.
pub fn keep_recent_results(cx: &mut Context) {
    for days_ago in 0..=RECENT_DAYS {
        if let Some(date) = cx.today().plus(-days_ago)
            && !cx.store.contains(&key(date))
            && let Some(game) = counted_try(date, cx)
        {
            game.save(cx);
        }
    }
}

/// A finished challenge leaves the small storage once the archive is seen to hold it, and it is
/// no longer recent.
pub fn tidy_results(archived: &[Entry], cx: &mut Context) {
    for result in recent_results(cx) {
        let is_archived = archived.iter().any(|entry| entry.replay == result.replay);
        if !is_archived {
            cx.record(&result);
        } else if !is_recent(result.date(), cx) {
            cx.store.remove(&key(result.date()));
        }
    }
}
