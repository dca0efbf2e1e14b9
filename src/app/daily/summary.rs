//! A finished challenge in a few lines to share. They tell the hits and misses, and no square.

use super::state::Day;
use crate::app::context::Context;
use crate::app::formats::saved_game::PLAYER;
use crate::app::place::Place;
use battaglia_navale::game::Reply;

const SHOTS_A_LINE: usize = 10;

/// Nothing until the number to beat is known.
pub fn of(day: &Day, cx: &Context) -> Option<String> {
    let words = cx.words;
    let saved = day.game.saved();
    let game = day.game.table().game();

    let mut heading = format!("Battaglia navale #{}", day.challenge.number);
    if saved.late {
        heading += &format!(" ({})", words.late());
    }
    let score = if saved.resigned {
        words.share_gave_up(day.to_beat?)
    } else {
        words.share_score(game.tally(PLAYER).shots, day.to_beat?)
    };
    let mut lines = vec![heading, score];

    let volleys = game.volleys().iter().filter(|volley| volley.by == PLAYER);
    let symbols: Vec<char> = volleys
        .flat_map(|volley| &volley.impacts)
        .map(|impact| symbol(impact.reply))
        .collect();
    lines.extend(symbols.chunks(SHOTS_A_LINE).map(String::from_iter));

    // The link has its date, as it may be opened after midnight or in another zone.
    if cx.site.url.starts_with("http") {
        lines.push(cx.link_to(&Place::Daily(Some(day.challenge.date))));
    }
    Some(lines.join("\n"))
}

fn symbol(reply: Reply) -> char {
    match reply {
        Reply::Miss => '🟦',
        Reply::Hit => '🟧',
        Reply::Sunk(_) => '💥',
    }
}
