//! A friend's result that has come by link.

use super::days;
use super::intent::DailyIntent;
use super::standings;
use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::shared_result::SharedResult;
use crate::app::league;
use crate::app::notices::{Notice, Topic};
use crate::app::widgets::Button;
use battaglia_navale::game::Date;

/// Puts it into the league and says who scored what, or says why not.
pub fn receive_result(date: Date, code: &str, cx: &mut Context) {
    let words = cx.words;
    let notice = match SharedResult::from_code(code) {
        Err(Unreadable::Newer) => Notice::warning(words.link_newer()),
        Err(Unreadable::Damaged) => Notice::warning(words.result_link_damaged()),
        Ok(result) if result.date != date || result.played().is_none() => {
            Notice::warning(words.result_does_not_fit())
        }
        Ok(result) if cx.profile().owns(result.person.id) => Notice::passing(words.own_result()),
        Ok(result) => accept(result, cx),
    };
    cx.tell(notice.about(Topic::Link));
}

fn accept(result: SharedResult, cx: &mut Context) -> Notice {
    let words = cx.words;
    let standing = league::receive(result.clone(), cx);
    let SharedResult { date, person, .. } = &standing;
    let told = standings::in_a_sentence(&standing, cx);
    let is_repeat = standing.shots != result.shots || standing.late != result.late;
    if is_repeat {
        Notice::warning(format!("{told}. {}", words.first_result_stands()))
    } else if *date > cx.today() && !days::is_stored(*date, cx) {
        Notice::warning(format!("{told}. {}", words.out_later_here(*date)))
    } else if days::finished_try(*date, cx).is_some() {
        let compare = Button::primary(words.compare(), DailyIntent::Compare(person.id, *date));
        Notice::passing(format!("{told}.")).with(compare)
    } else {
        Notice::passing(format!("{told}. {}", words.now_you()))
    }
}
