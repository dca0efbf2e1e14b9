//! Links that come from outside: finding one in a pasted message, and saying why one fails.

use super::context::Context;
use super::notices::{Notice, Topic};
use super::place::{LinkError, Place, unescaped};

/// The fragment of the first link in `message`. The player is told if there is none to follow.
pub fn find_in(message: &str, cx: &mut Context) -> Option<String> {
    let message = unescaped(message);
    let mut links = message
        .split_whitespace()
        .filter_map(|word| word.split_once('#'));
    let Some((site, fragment)) =
        links.find(|(_, fragment)| Place::parse(fragment) != Ok(Place::Solo))
    else {
        cx.tell(Notice::warning(cx.words.nothing_pasted()).about(Topic::Link));
        return None;
    };
    // A room is on its own site's server, while a challenge or a replay is the same everywhere.
    let is_room = matches!(Place::parse(fragment), Ok(Place::Room(_)));
    if is_room && is_elsewhere(site, &cx.site.url) {
        cx.tell(Notice::warning(cx.words.room_elsewhere()).about(Topic::Link));
        return None;
    }
    Some(fragment.to_owned())
}

pub fn explain(error: LinkError, cx: &mut Context) {
    let cause = match error {
        LinkError::Cut => cx.words.link_cut(),
        LinkError::RoomCut => cx.words.room_link_cut(),
        LinkError::Newer => cx.words.link_newer(),
        LinkError::Unknown => cx.words.link_unknown(),
    };
    cx.tell(Notice::warning(cause).about(Topic::Link));
}

fn is_elsewhere(url: &str, own_url: &str) -> bool {
    match (host_of(url), host_of(own_url)) {
        (Some(host), Some(own_host)) => !host.eq_ignore_ascii_case(own_host),
        (Some(_), None) => true,
        (None, _) => false,
    }
}

fn host_of(url: &str) -> Option<&str> {
    let (_scheme, rest) = url.split_once("://")?;
    rest.split(['/', '?']).next()
}
