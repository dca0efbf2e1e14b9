//! Asking for a small file, with every kind of answer told apart.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestInit, Response};

pub enum Fetched {
    Text(String),
    /// The host is well, and does not have the file.
    Absent,
    /// The host is unwell, or cannot be reached.
    Failed,
    Stalled,
}

pub async fn fetch(url: &str, patience_ms: u32) -> Fetched {
    let Ok(controller) = AbortController::new() else {
        return Fetched::Failed;
    };
    let (request, signal) = (RequestInit::new(), controller.signal());
    request.set_signal(Some(&signal));
    let _deadline = Timeout::new(patience_ms, move || controller.abort());
    match answer(url, &request).await {
        Ok(fetched) => fetched,
        Err(_) if signal.aborted() => Fetched::Stalled,
        Err(_) => Fetched::Failed,
    }
}

async fn answer(url: &str, request: &RequestInit) -> Result<Fetched, JsValue> {
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(url, request))
        .await?
        .unchecked_into();
    Ok(match response.status() {
        200..300 => Fetched::Text(
            JsFuture::from(response.text()?)
                .await?
                .as_string()
                .unwrap_or_default(),
        ),
        408 | 429 | 500.. => Fetched::Failed,
        _ => Fetched::Absent,
    })
}
