//! Whether the browser will keep this site's storage when it tidies up.

use super::queue::send;
use super::script;
use crate::app::{Event, Persistence};
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

/// Firefox asks the player. The others decide by themselves, and no interface tells the two kinds
/// apart.
pub fn prompts() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.contains("Firefox/")
}

/// Tells the app if the browser agreed on an earlier visit.
pub fn check() {
    spawn_local(async {
        if says_yes(StorageManager::persisted).await {
            send(Event::Persistence(Persistence::Granted));
        }
    });
}

pub fn ask() {
    spawn_local(async {
        let answer = if says_yes(StorageManager::persist).await {
            Persistence::Granted
        } else {
            Persistence::Refused
        };
        send(Event::Persistence(answer));
    });
}

/// A browser that cannot be asked says no.
async fn says_yes(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let navigator = window().navigator();
    if !script::has(&navigator, "storage") {
        return false;
    }
    let Ok(promise) = question(&navigator.storage()) else {
        return false;
    };
    let answer = JsFuture::from(promise).await;
    answer.is_ok_and(|answer| answer.is_truthy())
}
