//! IndexedDB's callbacks, as one `async` transaction that always ends.

use crate::app::Event;
use crate::platform::queue::send;
use gloo::utils::window;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbOpenDbRequest, IdbTransaction, IdbTransactionMode};

const DATABASE: &str = "battaglia-navale";
/// A tab of release 1 opens this version, and would fail on any later one.
const VERSION: u32 = 1;
/// The only object store. It holds each game's text under its id.
const GAMES: &str = "games";
/// A browser that has lost its database may never answer.
const OPEN_TIMEOUT_MS: i32 = 4_000;
/// Long enough to import years of games.
const COMMIT_TIMEOUT_MS: i32 = 15_000;

/// Runs `work` in one transaction, and waits until that is committed. If it fails, nothing has
/// changed.
pub async fn transact<T>(
    mode: IdbTransactionMode,
    work: impl FnOnce(&IdbObjectStore) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(GAMES, mode);
    // It closes only once its transaction has ended.
    database.close();
    let transaction = transaction?;
    let outcome = commit(&transaction, work).await;
    if outcome.is_err() {
        let _ = transaction.abort();
    }
    outcome
}

async fn commit<T>(
    transaction: &IdbTransaction,
    work: impl FnOnce(&IdbObjectStore) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let result = work(&transaction.object_store(GAMES)?)?;
    let committing = wait_for_callback(COMMIT_TIMEOUT_MS, |succeed, fail| {
        transaction.set_oncomplete(Some(succeed));
        transaction.set_onabort(Some(fail));
    });
    committing.await?;
    Ok(result)
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let factory = window().indexed_db()?.ok_or(JsValue::NULL)?;
    let request = factory.open_with_u32(DATABASE, VERSION)?;
    let on_upgrade = Closure::<dyn Fn()>::new({
        let request = request.clone();
        move || create_store(&request)
    });
    request.set_onupgradeneeded(Some(on_upgrade.as_ref().unchecked_ref()));
    let opening = wait_for_callback(OPEN_TIMEOUT_MS, |succeed, fail| {
        request.set_onsuccess(Some(succeed));
        request.set_onerror(Some(fail));
    });
    if let Err(error) = opening.await {
        // If it timed out, the request may still come to its upgrade.
        on_upgrade.forget();
        return Err(error);
    }
    Ok(request.result()?.unchecked_into())
}

/// With a single version, an upgrade means that there was no database.
fn create_store(request: &IdbOpenDbRequest) {
    if let Ok(database) = request.result() {
        let database: IdbDatabase = database.unchecked_into();
        let _ = database.create_object_store(GAMES);
    }
    send(Event::ArchiveCreated);
}

/// `register` is given a callback for success and one for failure. Running out of time is a failure
/// too.
fn wait_for_callback(timeout_ms: i32, mut register: impl FnMut(&Function, &Function)) -> JsFuture {
    let promise = Promise::new(&mut |succeed, fail| {
        register(&succeed, &fail);
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&fail, timeout_ms);
    });
    JsFuture::from(promise)
}
