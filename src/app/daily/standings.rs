//! What a week's results add up to, for the player and for each friend.

use crate::app::context::Context;
use crate::app::formats::person::Person;
use crate::app::formats::shared_result::SharedResult;
use crate::app::league;
use battaglia_navale::game::Date;
use std::cmp::Reverse;

pub struct Standing {
    pub person: Person,
    pub is_own: bool,
    pub days: Vec<DayScore>,
}

#[derive(Clone, Copy)]
pub struct DayScore {
    pub date: Date,
    /// Nothing if they gave up.
    pub shots: Option<u32>,
    pub late: bool,
}

impl Standing {
    pub fn on(&self, date: Date) -> Option<DayScore> {
        self.days.iter().copied().find(|day| day.date == date)
    }

    fn days_on_time(&self) -> impl Iterator<Item = &DayScore> {
        self.days.iter().filter(|day| !day.late)
    }

    /// A late result earns none here. Nothing while a par is still being worked out.
    pub fn stars(&self, cx: &Context) -> Option<u32> {
        let stars = self
            .days_on_time()
            .map(|day| cx.pars.stars(day.date, day.shots).map(u32::from));
        stars.sum()
    }

    /// More stars come first, and then fewer shots a day.
    fn rank(&self, cx: &Context) -> impl Ord + use<> {
        let scores: Vec<u32> = self.days_on_time().filter_map(|day| day.shots).collect();
        let mean_hundredths = (100 * scores.iter().sum::<u32>()).checked_div(scores.len() as u32);
        (Reverse(self.stars(cx)), mean_hundredths.unwrap_or(u32::MAX))
    }
}

impl From<&SharedResult> for DayScore {
    fn from(result: &SharedResult) -> DayScore {
        DayScore {
            date: result.date,
            shots: result.score(),
            late: result.late,
        }
    }
}

/// Those of the week that `date` is in, the leader first.
pub fn of_week(date: Date, cx: &Context) -> Vec<Standing> {
    let mut standings = in_order_of_arrival(date, cx);
    standings.sort_by_cached_key(|standing| standing.rank(cx));
    standings
}

fn own(date: Date, cx: &Context) -> Standing {
    let day = |date| {
        cx.archive.day(date).map(|entry| DayScore {
            date,
            shots: entry.score().map(u32::from),
            late: entry.late,
        })
    };
    Standing {
        person: cx.me(),
        is_own: true,
        days: league::week_of(date).into_iter().filter_map(day).collect(),
    }
}

/// The player comes first. A friend goes by the name and the flag of their latest date.
pub fn in_order_of_arrival(date: Date, cx: &Context) -> Vec<Standing> {
    let mut all = vec![own(date, cx)];
    for result in league::results_in_week(date, cx) {
        let day = DayScore::from(&result);
        match all
            .iter_mut()
            .find(|known| known.person.id == result.person.id)
        {
            Some(known) => {
                if known.days.iter().all(|earlier| earlier.date < day.date) {
                    known.person = result.person;
                }
                known.days.push(day);
            }
            None => all.push(Standing {
                person: result.person,
                is_own: false,
                days: vec![day],
            }),
        }
    }
    number_namesakes(&mut all[1..]);
    all
}

/// So that no friend passes for another.
fn number_namesakes(all: &mut [Standing]) {
    for index in 1..all.len() {
        let (earlier, rest) = all.split_at_mut(index);
        let name = &mut rest[0].person.name;
        let stem = name.clone();
        let mut number = 1;
        while earlier
            .iter()
            .any(|other| other.person.name.eq_ignore_ascii_case(name))
        {
            number += 1;
            *name = format!("{stem} {number}");
        }
    }
}

/// The sender of a result, as that week's table calls them.
pub fn sender_of(result: &SharedResult, cx: &Context) -> Person {
    let all = in_order_of_arrival(result.date, cx).into_iter();
    let mut people = all.map(|standing| standing.person);
    let listed = people.find(|person| person.id == result.person.id);
    listed.unwrap_or_else(|| result.person.clone())
}

/// Who scored what, with no full stop.
pub fn in_a_sentence(result: &SharedResult, cx: &Context) -> String {
    let words = cx.words;
    let name = sender_of(result, cx).name;
    let sentence = match result.score() {
        Some(shots) => words.they_sank_it(&name, shots),
        None => words.they_gave_up(&name),
    };
    if result.late {
        format!("{sentence}, {}", words.late())
    } else {
        sentence
    }
}
