//! Asking for a small file, with every kind of answer told apart.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestCache, RequestInit, Response};

const BAD_REQUEST: u16 = 400;
const UPGRADE_REQUIRED: u16 = 426;
const REQUEST_TIMEOUT: u16 = 408;
const TOO_MANY_REQUESTS: u16 = 429;

pub enum Fetched {
    Text(String),
    /// The host is well, and does not have the file.
    Absent,
    /// Something is there, which takes another kind of request.
    Refused,
    /// The host is unwell, or cannot be reached.
    Failed,
    /// No whole answer came in time.
    Stalled,
}

pub async fn fetch(url: &str, patience_ms: u32) -> Fetched {
    let Ok(controller) = AbortController::new() else {
        return Fetched::Failed;
    };
    let signal = controller.signal();
    let options = RequestInit::new();
    options.set_signal(Some(&signal));
    // A browser makes requests for one address wait for each other, if it may keep the answer.
    options.set_cache(RequestCache::NoStore);
    let _deadline = Timeout::new(patience_ms, move || controller.abort());
    match request(url, &options).await {
        Ok(fetched) => fetched,
        Err(_) if signal.aborted() => Fetched::Stalled,
        Err(_) => Fetched::Failed,
    }
}

async fn request(url: &str, options: &RequestInit) -> Result<Fetched, JsValue> {
    let asking = window().fetch_with_str_and_init(url, options);
    let response: Response = JsFuture::from(asking).await?.unchecked_into();
    if response.ok() {
        let text = JsFuture::from(response.text()?).await?;
        return Ok(Fetched::Text(text.as_string().unwrap_or_default()));
    }
    match response.status() {
        REQUEST_TIMEOUT | TOO_MANY_REQUESTS | 500.. => Ok(Fetched::Failed),
        BAD_REQUEST | UPGRADE_REQUIRED => Ok(Fetched::Refused),
        _ => Ok(Fetched::Absent),
    }
}
