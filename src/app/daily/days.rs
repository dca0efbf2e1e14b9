//! What has become of each date, by the small storage and the archive together.

use super::attempt::Attempt;
use crate::app::context::Context;
use crate::app::effect::Scope;
use crate::app::formats::entry::Entry;
use crate::app::formats::saved_attempt::SavedAttempt;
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
/// Where a try may be stored. The first stands, unless the second has gone on from it.
const KINDS: [Kind; 2] = [Kind::Attempt, Kind::DailyBattle];

pub fn keys(date: Date) -> [Key; 2] {
    KINDS.map(|kind| kind.key_for(date))
}

pub fn is_stored(date: Date, cx: &Context) -> bool {
    keys(date).iter().any(|key| cx.store.contains(key))
}

/// What one key holds, if that is a legal try. It changes nothing.
pub fn peek_at(key: &Key, cx: &Context) -> Option<Attempt> {
    match key.kind {
        Kind::DailyBattle => from_battle(key, &cx.store.peek(key)?),
        _ => Attempt::resume(key.id().parse().ok()?, cx.store.peek(key)?),
    }
}

/// The same, but a save that is damaged is set aside.
fn load_at(key: &Key, cx: &mut Context) -> Option<Attempt> {
    let resume = |saved| Attempt::resume(key.id().parse().ok()?, saved);
    match key.kind {
        Kind::DailyBattle => cx
            .store
            .load_checked(key, |battle| from_battle(key, &battle)),
        _ => cx.store.load_checked(key, resume),
    }
}

fn from_battle(key: &Key, battle: &SavedGame) -> Option<Attempt> {
    let date = battle
        .mode
        .date()
        .filter(|date| key.id().parse() == Ok(*date))?;
    Attempt::resume(date, SavedAttempt::from_battle(battle)?)
}

pub fn peek(date: Date, cx: &Context) -> Option<Attempt> {
    further_of(keys(date).map(|key| peek_at(&key, cx)))
}

pub fn load(date: Date, cx: &mut Context) -> Option<Attempt> {
    further_of(keys(date).map(|key| load_at(&key, cx)))
}

/// A tab of release 1 may have played on.
fn further_of(tries: [Option<Attempt>; 2]) -> Option<Attempt> {
    match tries {
        [Some(own), Some(battle)] if battle.saved().continues(&own.saved()) => Some(battle),
        [own, battle] => own.or(battle),
    }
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
        Reading::Failed => is_recent(date, cx) || is_stored(date, cx),
        Reading::Unasked | Reading::Awaited => false,
    }
}

/// The try that counts for a date, unless there is none or its replay is damaged.
pub fn counted_try(date: Date, cx: &Context) -> Option<Attempt> {
    Attempt::resume(date, SavedAttempt::Finished(cx.archive.day(date)?.clone()))
}

/// A recent one is known even before the archive has been read.
pub fn finished_try(date: Date, cx: &Context) -> Option<Attempt> {
    counted_try(date, cx).or_else(|| peek(date, cx).filter(|attempt| attempt.result().is_some()))
}

pub fn try_under_way(date: Date, cx: &Context) -> Option<Attempt> {
    if cx.archive.day(date).is_some() {
        return None;
    }
    peek(date, cx).filter(|attempt| attempt.table().is_under_way())
}

/// Yesterday, if its challenge was begun on time and can still be finished in time.
pub fn unfinished_yesterday(cx: &Context) -> Option<Date> {
    let yesterday = cx.today().plus(-1)?;
    (!try_under_way(yesterday, cx)?.is_late()).then_some(yesterday)
}

pub fn offer_yesterday(cx: &mut Context) {
    if let Some(yesterday) = unfinished_yesterday(cx) {
        let finish = Button::primary(cx.words.finish_it(), visit(yesterday, cx));
        cx.tell(Notice::passing(cx.words.yesterday_unfinished()).with(finish));
    }
}

fn stored_tries(cx: &mut Context) -> Vec<(Key, Attempt)> {
    let keys = KINDS.map(|kind| cx.store.keys(kind)).concat();
    let with_try = |key| load_at(&key, cx).map(|attempt| (key, attempt));
    keys.into_iter().filter_map(with_try).collect()
}

/// The finished challenges that are in the small storage.
pub fn recent_results(cx: &mut Context) -> Vec<Entry> {
    let tries = stored_tries(cx);
    let results = tries.iter().filter_map(|(_, attempt)| attempt.result());
    results.cloned().collect()
}

/// Puts the imported results of the last days beside those that were played here.
pub fn keep_recent_results(cx: &mut Context) {
    for days_ago in 0..=RECENT_DAYS {
        if let Some(date) = cx.today().plus(-days_ago)
            && peek(date, cx).is_none_or(|attempt| attempt.result().is_none())
            && let Some(attempt) = counted_try(date, cx)
        {
            attempt.save(cx);
        }
    }
}

/// A try leaves the small storage once the archive is seen to hold the result of its date, and it
/// is no longer recent.
pub fn tidy_results(archived: &[Entry], cx: &mut Context) {
    for (key, attempt) in stored_tries(cx) {
        let date = attempt.date();
        let mut of_its_date = archived
            .iter()
            .filter(|entry| entry.mode.date() == Some(date));
        let is_archived = match attempt.result() {
            Some(result) => of_its_date.any(|entry| entry.replay == result.replay),
            None => of_its_date.next().is_some(),
        };
        if is_archived && !is_recent(date, cx) {
            cx.store.remove(&key);
        } else if !is_archived && let Some(result) = attempt.result() {
            cx.record(result);
        }
    }
}
