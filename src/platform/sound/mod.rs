//! Sounds, synthesised so that there is nothing to download, and the phone's buzz.

mod tones;

use super::script;
use crate::app::Cue;
use gloo::utils::window;
use js_sys::Date;
use tones::Tone;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState};

/// A sound that had to wait this long for a tap would tell of something past.
const STALE_MS: f64 = 1_000.0;
/// Of full scale. It leaves room for three tones at once.
const FIRST_VOLUME: f32 = 0.22;
/// An exponential fade cannot reach zero.
const LAST_VOLUME: f32 = 0.001;
const SHORT_BUZZ_MS: u32 = 20;
const LONG_BUZZ_MS: u32 = 60;

#[derive(Default)]
pub struct Speaker {
    /// None until the page has been touched.
    context: Option<AudioContext>,
}

impl Speaker {
    /// iOS starts sound only within a tap, and most sounds follow none: the opponent's shots, a
    /// friend's call. If the speaker was asleep, this returns what to wait for until it is awake.
    pub fn wake(&mut self) -> Option<JsFuture> {
        if self.context.is_none() && has_been_touched() {
            self.context = AudioContext::new().ok();
        }
        let context = self.context.as_ref()?;
        if context.state() == AudioContextState::Running {
            return None;
        }
        context.resume().ok().map(JsFuture::from)
    }

    pub fn play(&mut self, cue: Cue) {
        let waking = self.wake();
        let Some(context) = self.context.clone() else {
            return;
        };
        spawn_local(async move {
            if let Some(waking) = waking
                && !wakes_in_time(waking).await
            {
                return;
            }
            for tone in tones::of(cue) {
                let _ = play_tone(&context, tone);
            }
        });
    }
}

async fn wakes_in_time(waking: JsFuture) -> bool {
    let start_ms = Date::now();
    let is_awake = waking.await.is_ok();
    is_awake && Date::now() - start_ms <= STALE_MS
}

fn play_tone(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + tone.delay_s;
    let end = start + tone.length_s;

    let oscillator = context.create_oscillator()?;
    oscillator.set_type(tone.wave);
    let pitch = oscillator.frequency();
    pitch.set_value_at_time(tone.from_hz, start)?;
    pitch.exponential_ramp_to_value_at_time(tone.to_hz, end)?;

    let amplifier = context.create_gain()?;
    let volume = amplifier.gain();
    volume.set_value_at_time(FIRST_VOLUME, start)?;
    volume.exponential_ramp_to_value_at_time(LAST_VOLUME, end)?;

    oscillator.connect_with_audio_node(&amplifier)?;
    amplifier.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

pub fn buzz(cue: Cue) {
    let length_ms = match cue {
        Cue::Miss => return,
        Cue::Hit => SHORT_BUZZ_MS,
        Cue::Sunk | Cue::Won | Cue::Lost | Cue::Call => LONG_BUZZ_MS,
    };
    let navigator = window().navigator();
    if script::has(&navigator, "vibrate") && has_been_touched() {
        navigator.vibrate_with_duration(length_ms);
    }
}

/// Before the first tap a browser refuses sound and vibration, and complains. One that cannot tell
/// is just tried.
fn has_been_touched() -> bool {
    let navigator = window().navigator();
    !script::has(&navigator, "userActivation") || navigator.user_activation().has_been_active()
}
