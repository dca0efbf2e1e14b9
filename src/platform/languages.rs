//! The languages' catalogs. One comes with the page, and any other when it is asked for.

use super::queue::send;
use super::script;
use crate::app::{Event, Part};
use crate::i18n::{Lang, Words};
use std::cell::RefCell;

thread_local! {
    /// Words stay in memory for good, so no catalog is read twice.
    static LOADED: RefCell<Vec<Words>> = const { RefCell::new(Vec::new()) };
}

/// The words that web/boot.js has downloaded, unless they are damaged.
pub fn first() -> Option<Words> {
    let lang = Lang::of_tag(&script::first_language())?;
    parse_and_keep(lang, &script::first_catalog())
}

pub async fn load(lang: Lang) {
    match find_or_download(lang).await {
        Some(words) => send(Event::LanguageLoaded(words)),
        None => send(Event::LoadFailed(Part::Language(lang))),
    }
}

async fn find_or_download(lang: Lang) -> Option<Words> {
    let is_wanted = |words: &Words| words.lang() == lang;
    if let Some(words) = LOADED.with_borrow(|loaded| loaded.iter().copied().find(is_wanted)) {
        return Some(words);
    }
    let catalog = script::download_catalog(lang.tag()).await.ok()?;
    parse_and_keep(lang, &catalog.to_vec())
}

fn parse_and_keep(lang: Lang, catalog: &[u8]) -> Option<Words> {
    let words = Words::parse(lang, catalog)?;
    LOADED.with_borrow_mut(|loaded| loaded.push(words));
    Some(words)
}
