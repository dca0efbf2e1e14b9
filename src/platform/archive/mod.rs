//! Finished games, in IndexedDB: years of them would not fit in `localStorage`, nor be quick to
//! open.

mod database;

use super::queue::send;
use crate::app::{Event, Scope, Source, Written};
use database::transact;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::future::TimeoutFuture;
use js_sys::Array;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::IdbTransactionMode::{Readonly, Readwrite};
use web_sys::{IdbKeyRange, IdbObjectStore, IdbRequest};

/// Games handed to the app at once, so that years of them never hold up a tap.
const BATCH: u32 = 250;
/// IndexedDB sorts this after every other character.
const LAST_CHARACTER: char = '\u{ffff}';

/// Each game is its id and its text.
pub async fn add(source: Source, games: Vec<(String, String)>) {
    let written = write(games).await.ok();
    send(Event::ArchiveWritten(source, written));
}

async fn write(games: Vec<(String, String)>) -> Result<Written, JsValue> {
    let writing = transact(Readwrite, |store| {
        let duplicates = Duplicates::watch(store);
        for (id, text) in &games {
            store.add_with_key(&text.into(), &id.into())?;
        }
        Ok(duplicates)
    });
    let duplicates = writing.await?;
    Ok(Written {
        added: games.len().saturating_sub(duplicates.count.get()),
        ids: games.into_iter().map(|(id, _)| id).collect(),
    })
}

/// A game that another tab has just erased must not come back, so it is looked for first.
pub async fn amend(id: String, text: String) {
    let amending = transact(Readwrite, |store| {
        let id = JsValue::from(&id);
        let text = JsValue::from(&text);
        let counting = store.count_with_key(&id)?;
        let store = store.clone();
        Ok(EventListener::once(
            &counting.clone(),
            "success",
            move |_| {
                if counting.result().is_ok_and(|count| count == 1) {
                    let _ = store.put_with_key(&text, &id);
                }
            },
        ))
    });
    // What is amended can be worked out again.
    let _ = amending.await;
}

/// Adding an id that is there already fails. This counts such failures, and keeps them from undoing
/// the transaction.
struct Duplicates {
    count: Rc<Cell<usize>>,
    _listener: EventListener,
}

impl Duplicates {
    fn watch(store: &IdbObjectStore) -> Duplicates {
        let count = Rc::new(Cell::new(0));
        let on_error = {
            let count = count.clone();
            move |event: &web_sys::Event| {
                if error_name(event).as_deref() == Some("ConstraintError") {
                    event.prevent_default();
                    count.set(count.get() + 1);
                }
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let transaction = store.transaction();
        Duplicates {
            count,
            _listener: EventListener::new_with_options(&transaction, "error", options, on_error),
        }
    }
}

fn error_name(event: &web_sys::Event) -> Option<String> {
    let request: IdbRequest = event.target()?.unchecked_into();
    let error = request.error().ok()??;
    Some(error.name())
}

pub async fn read(scope: Scope) {
    let Ok(texts) = texts_under(scope.prefix()).await else {
        send(Event::ArchiveUnreadable(scope));
        return;
    };
    for start in (0..texts.length()).step_by(BATCH as usize) {
        let batch = texts.slice(start, start + BATCH);
        send(Event::Archived(scope, strings(&batch)));
        // A tap can be handled here.
        TimeoutFuture::new(0).await;
    }
    send(Event::ArchiveRead(scope));
}

/// The games whose ids begin with this prefix.
async fn texts_under(prefix: &str) -> Result<Array, JsValue> {
    let last_id = format!("{prefix}{LAST_CHARACTER}");
    let reading = transact(Readonly, |store| {
        let ids = IdbKeyRange::bound(&prefix.into(), &last_id.into())?;
        store.get_all_with_key(&ids.into())
    });
    let request = reading.await?;
    request.result()?.dyn_into()
}

/// A value that is no string becomes an empty one, which the app finds to be damaged.
fn strings(values: &Array) -> Vec<String> {
    let string = |value: JsValue| value.as_string().unwrap_or_default();
    values.iter().map(string).collect()
}

pub async fn erase() -> Result<(), JsValue> {
    transact(Readwrite, IdbObjectStore::clear).await?;
    Ok(())
}
