//! Whether the browser will keep this site's storage when it tidies up.

use super::{script, send};
use crate::app::{Event, Persistence};
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

/// Firefox asks the player. The others decide by themselves, and no interface tells the two kinds apart.
pub fn prompts() -> bool {
    window()
        .navigator()
        .user_agent()
        .is_ok_and(|agent| agent.contains("Firefox/"))
}

/// Learns of a promise that was made earlier.
pub fn check() {
    spawn_local(async {
        if says_yes(StorageManager::persisted).await {
            send(Event::Persistence(Persistence::Granted));
        }
    });
}

pub fn ask() {
    spawn_local(async {
        let granted = says_yes(StorageManager::persist).await;
        send(Event::Persistence(if granted {
            Persistence::Granted
        } else {
            Persistence::Refused
        }));
    });
}

async fn says_yes(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let navigator = window().navigator();
    match script::has(&navigator, "storage").then(|| question(&navigator.storage())) {
        Some(Ok(answer)) => JsFuture::from(answer)
            .await
            .is_ok_and(|answer| answer.is_truthy()),
        _ => false,
    }
}
