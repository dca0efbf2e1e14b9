//! IndexedDB, for finished games: years of them would not fit in `localStorage`, nor be quick to open.

use super::{script, send};
use crate::app::Event;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use js_sys::{Array, Function, Promise};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

const DATABASE: &str = "battaglia-navale";
const GAMES: &str = "games";
/// Some browsers never answer a request to open.
const OPEN_TIMEOUT_MS: i32 = 4_000;
const BATCH: usize = 1_000;

thread_local! {
    static ASKED_TO_KEEP: Cell<bool> = const { Cell::new(false) };
}

async fn settled(mut wire: impl FnMut(&Function, &Function)) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| wire(&resolve, &reject))).await
}

/// Runs `work` in one transaction, and waits until that is committed.
async fn transact<T>(
    mode: IdbTransactionMode,
    work: impl FnOnce(&IdbObjectStore) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let upgrading = opening.clone();
    let create =
        move || drop(upgrading.result().and_then(|new| new.unchecked_into::<IdbDatabase>().create_object_store(GAMES)));
    let create = Closure::<dyn Fn()>::new(create);
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let opened = settled(|resolve, reject| {
        opening.set_onsuccess(Some(resolve));
        opening.set_onerror(Some(reject));
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(reject, OPEN_TIMEOUT_MS);
    });
    // If it timed out, the request may still come to its upgrade.
    opened.await.inspect_err(|_| create.forget())?;
    let database: IdbDatabase = opening.result()?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(GAMES, mode)?;
    let result = work(&transaction.object_store(GAMES)?);
    database.close();
    settled(|resolve, reject| {
        transaction.set_oncomplete(Some(resolve));
        transaction.set_onabort(Some(reject));
    })
    .await?;
    result
}

pub fn add(entries: Vec<(String, String)>) {
    let navigator = window().navigator();
    if !ASKED_TO_KEEP.replace(true) && script::has(&navigator, "storage") {
        // Whatever the browser answers, there is nothing more to do.
        let _ = navigator.storage().persist().map(JsFuture::from);
    }
    spawn_local(async move {
        // An id that is there already fails its own request, which must not undo the others.
        let keep_going = Closure::<dyn Fn(web_sys::Event)>::new(|event: web_sys::Event| {
            let error =
                event.target().and_then(|request| request.unchecked_into::<web_sys::IdbRequest>().error().ok()?);
            if error.is_some_and(|error| error.name() == "ConstraintError") {
                event.prevent_default();
            }
        });
        let mut written = true;
        for batch in entries.chunks(BATCH) {
            let add_all = |games: &IdbObjectStore| {
                games.transaction().set_onerror(Some(keep_going.as_ref().unchecked_ref()));
                batch.iter().try_for_each(|(id, text)| games.add_with_key(&text.into(), &id.into()).map(drop))
            };
            written = written && transact(IdbTransactionMode::Readwrite, add_all).await.is_ok();
        }
        send(Event::ArchiveWritten(written));
    });
}

pub fn read(prefix: &'static str) {
    spawn_local(async move {
        let get_all = |games: &IdbObjectStore| {
            games.get_all_with_key(&IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?.into())
        };
        let found = transact(IdbTransactionMode::Readonly, get_all).await.and_then(|request| request.result());
        let texts = found.map_or_else(|_| Array::new(), JsCast::unchecked_into);
        // In slices, so that years of games never hold up a tap.
        for start in (0..texts.length()).step_by(BATCH / 4) {
            let slice = texts.slice(start, start + BATCH as u32 / 4);
            send(Event::Archived(slice.iter().map(|text| text.as_string().unwrap_or_default()).collect()));
            TimeoutFuture::new(0).await;
        }
        send(Event::ArchiveRead { all: prefix.is_empty() });
    });
}

pub fn erase_then(done: fn()) {
    spawn_local(async move {
        let _ = transact(IdbTransactionMode::Readwrite, IdbObjectStore::clear).await;
        done();
    });
}
