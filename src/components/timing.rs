//! What is drawn only for a while after something has changed.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Whether `watched` came to be as it is within the last `span_ms`.
#[hook]
pub fn use_is_recent(watched: usize, span_ms: u32) -> bool {
    let grown_old = use_state_eq(|| None);
    use_effect_with(watched, {
        let grown_old = grown_old.setter();
        move |&watched| {
            grown_old.set(None);
            let timer = Timeout::new(span_ms, move || grown_old.set(Some(watched)));
            || drop(timer)
        }
    });
    *grown_old != Some(watched)
}
