//! The phone's vibration.

use super::recipes::FLIGHT_S;
use crate::app::{Blow, Cue};
use crate::platform::script;
use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::JsValue;

const FLIGHT_MS: u32 = (FLIGHT_S * 1_000.0) as u32;

pub fn buzz(cue: Cue) {
    let pattern = pattern_of(cue);
    if !pattern.is_empty() && can_vibrate() && script::has_been_touched() {
        let lengths: Array = pattern.iter().copied().map(JsValue::from).collect();
        window().navigator().vibrate_with_pattern(&lengths);
    }
}

/// Desktop browsers have the function too, and nothing to shake.
pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    script::has(&navigator, "vibrate") && navigator.max_touch_points() > 0
}

/// Milliseconds of buzzing and of rest, by turns. A hit on one's own ship is felt the most.
fn pattern_of(cue: Cue) -> &'static [u32] {
    match cue {
        Cue::Aimed | Cue::Outgoing(Blow::Miss) | Cue::Incoming(Blow::Miss) => &[],
        Cue::Moored => &[8],
        Cue::Refused => &[15, 60, 15],
        Cue::Call => &[60],
        Cue::Outgoing(Blow::Hit) => &[0, FLIGHT_MS, 25],
        Cue::Outgoing(Blow::Sunk) | Cue::Won => &[0, FLIGHT_MS, 35, 120, 70],
        Cue::Incoming(Blow::Hit) => &[0, FLIGHT_MS, 90],
        Cue::Incoming(Blow::Sunk) | Cue::Lost => &[0, FLIGHT_MS, 110, 90, 260],
    }
}
