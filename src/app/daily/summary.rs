//! A finished challenge in a few lines to share. They tell the hits and misses, and no square.

use super::attempt::Attempt;
use crate::app::context::Context;
use crate::app::formats::shared_result::SharedResult;
use crate::app::place::Place;
use battaglia_navale::game::Reply;

const SHOTS_A_LINE: usize = 10;

/// Nothing until the challenge has ended.
pub fn of(attempt: &Attempt, cx: &Context) -> Option<String> {
    let words = cx.words;
    let date = attempt.result()?.date();
    let par = cx.pars.get(date)?;

    let mut heading = format!("Battaglia navale #{}", attempt.challenge.number);
    if attempt.is_late() {
        heading += &format!(" ({})", words.late());
    }
    let stars = "⭐".repeat(cx.pars.stars(date, attempt.score())?.into());
    let score = match attempt.score() {
        Some(shots) => format!("{stars} {}", words.share_score(shots, par)),
        None => words.share_gave_up(par),
    };
    let mut lines = vec![heading, score];

    let volleys = attempt.table().game().volleys().iter();
    let symbols: Vec<char> = volleys
        .flat_map(|volley| &volley.impacts)
        .map(|impact| symbol(impact.reply))
        .collect();
    lines.extend(symbols.chunks(SHOTS_A_LINE).map(String::from_iter));

    let result = SharedResult {
        date,
        person: cx.me(),
        shots: attempt.shots(),
        late: attempt.is_late(),
        resigned: attempt.score().is_none(),
    };
    lines.push(cx.link_to(&Place::SharedResult(date, result.code())));
    Some(lines.join("\n"))
}

fn symbol(reply: Reply) -> char {
    match reply {
        Reply::Miss => '🟦',
        Reply::Hit => '🟧',
        Reply::Sunk(_) => '💥',
    }
}
