//! IndexedDB, for finished games: years of them would not fit in `localStorage`, nor be quick to open.

use super::send;
use crate::app::{Event, Scope, Source, Written};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::{Array, Function, Promise};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "battaglia-navale";
/// A tab of release 1 opens this version, and would fail on any later one.
const VERSION: u32 = 1;
const GAMES: &str = "games";
// A browser that has lost its database may never answer.
const OPEN_TIMEOUT_MS: i32 = 4_000;
const COMMIT_TIMEOUT_MS: i32 = 15_000;
/// Games handed to the app at once, so that years of them never hold up a tap.
const SLICE: u32 = 250;

/// Waits until one of the two functions given to `wire` is called. The second, or running out of time, is a failure.
async fn settled(
    timeout_ms: i32,
    mut wire: impl FnMut(&Function, &Function),
) -> Result<JsValue, JsValue> {
    let promise = Promise::new(&mut |resolve, reject| {
        wire(&resolve, &reject);
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, timeout_ms);
    });
    JsFuture::from(promise).await
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let opening = window()
        .indexed_db()?
        .ok_or(JsValue::NULL)?
        .open_with_u32(DATABASE, VERSION)?;
    let upgrading = opening.clone();
    let create = move || {
        let _ = upgrading.result().and_then(|new| {
            new.unchecked_into::<IdbDatabase>()
                .create_object_store(GAMES)
        });
        send(Event::ArchiveCreated);
    };
    let create = Closure::<dyn Fn()>::new(create);
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let opened = settled(OPEN_TIMEOUT_MS, |resolve, reject| {
        opening.set_onsuccess(Some(resolve));
        opening.set_onerror(Some(reject));
    });
    // If it timed out, the request may still come to its upgrade.
    opened.await.inspect_err(|_| create.forget())?;
    Ok(opening.result()?.unchecked_into())
}

/// Runs `work` in one transaction, and waits until that is committed. If it fails, nothing has changed.
async fn transact<T>(
    mode: IdbTransactionMode,
    work: impl FnOnce(&IdbObjectStore) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(GAMES, mode);
    // It closes once its transaction has ended.
    database.close();
    let transaction = transaction?;
    let undo = |_: &JsValue| drop(transaction.abort());
    let result = work(&transaction.object_store(GAMES)?).inspect_err(undo)?;
    let committed = settled(COMMIT_TIMEOUT_MS, |resolve, reject| {
        transaction.set_oncomplete(Some(resolve));
        transaction.set_onabort(Some(reject));
    });
    committed.await.inspect_err(undo)?;
    Ok(result)
}

pub fn add(source: Source, entries: Vec<(String, String)>) {
    spawn_local(async move {
        let repeats = Rc::new(Cell::new(0));
        let add_all = |games: &IdbObjectStore| {
            let listener = count_repeats(games, repeats.clone());
            for (id, text) in &entries {
                games.add_with_key(&text.into(), &id.into())?;
            }
            Ok(listener)
        };
        let stored = transact(IdbTransactionMode::Readwrite, add_all)
            .await
            .is_ok();
        let ids: Vec<String> = entries.into_iter().map(|(id, _)| id).collect();
        let added = ids.len().saturating_sub(repeats.get());
        send(Event::ArchiveWritten(
            source,
            stored.then_some(Written { ids, added }),
        ));
    });
}

/// An id that is there already fails its own request, which must not undo the others.
fn count_repeats(games: &IdbObjectStore, repeats: Rc<Cell<usize>>) -> EventListener {
    let hear = move |event: &web_sys::Event| {
        let error = event
            .target()
            .and_then(|request| request.unchecked_into::<IdbRequest>().error().ok()?);
        if error.is_some_and(|error| error.name() == "ConstraintError") {
            event.prevent_default();
            repeats.set(repeats.get() + 1);
        }
    };
    EventListener::new_with_options(
        &games.transaction(),
        "error",
        EventListenerOptions::enable_prevent_default(),
        hear,
    )
}

pub fn read(scope: Scope) {
    spawn_local(async move {
        let prefix = scope.prefix();
        let get_all = |games: &IdbObjectStore| {
            games.get_all_with_key(
                &IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?.into(),
            )
        };
        let found = transact(IdbTransactionMode::Readonly, get_all)
            .await
            .and_then(|request| request.result());
        let Ok(texts) = found.and_then(JsCast::dyn_into::<Array>) else {
            return send(Event::ArchiveUnreadable(scope));
        };
        for start in (0..texts.length()).step_by(SLICE as usize) {
            let slice = texts.slice(start, start + SLICE);
            send(Event::Archived(
                scope,
                slice
                    .iter()
                    .map(|text| text.as_string().unwrap_or_default())
                    .collect(),
            ));
            TimeoutFuture::new(0).await;
        }
        send(Event::ArchiveRead(scope));
    });
}

/// Whether it worked.
pub async fn erase() -> bool {
    transact(IdbTransactionMode::Readwrite, IdbObjectStore::clear)
        .await
        .is_ok()
}
