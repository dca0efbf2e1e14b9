//! Sounds, synthesised so that there is nothing to download, and the phone's buzz.

use super::script;
use crate::app::Cue;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// A sound that had to wait this long for a tap would tell of something past.
const STALE_MS: f64 = 1_000.0;

/// A wave, when it starts and how long it lasts in seconds, and its first and last pitch.
type Note = (OscillatorType, f64, f64, f32, f32);

fn notes(cue: Cue) -> &'static [Note] {
    use OscillatorType::{Sawtooth, Sine, Triangle};
    match cue {
        Cue::Miss => &[
            (Sine, 0.0, 0.09, 700.0, 220.0),
            (Sine, 0.07, 0.14, 260.0, 620.0),
        ],
        Cue::Hit => &[
            (Sawtooth, 0.0, 0.12, 220.0, 50.0),
            (Triangle, 0.0, 0.35, 150.0, 40.0),
        ],
        Cue::Sunk => &[
            (Sawtooth, 0.0, 0.15, 220.0, 50.0),
            (Sawtooth, 0.14, 0.2, 170.0, 40.0),
            (Triangle, 0.1, 0.7, 260.0, 45.0),
        ],
        Cue::Won => &[
            (Triangle, 0.0, 0.2, 392.0, 392.0),
            (Triangle, 0.14, 0.2, 523.0, 523.0),
            (Triangle, 0.28, 0.6, 784.0, 784.0),
        ],
        Cue::Lost => &[
            (Triangle, 0.0, 0.3, 330.0, 330.0),
            (Triangle, 0.22, 0.3, 262.0, 262.0),
            (Triangle, 0.44, 0.7, 196.0, 180.0),
        ],
        Cue::Call => &[(Sine, 0.0, 0.7, 1245.0, 1200.0)],
    }
}

/// Before the first tap a browser refuses sound and vibration, and complains.
fn has_been_touched() -> bool {
    let navigator = window().navigator();
    !script::has(&navigator, "userActivation") || navigator.user_activation().has_been_active()
}

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// iOS starts sound only within a tap, and most sounds follow none: the opponent's shots, a friend's call.
    pub fn wake(&mut self) -> Option<JsFuture> {
        if self.0.is_none() && has_been_touched() {
            self.0 = AudioContext::new().ok();
        }
        let asleep = self
            .0
            .as_ref()
            .filter(|context| context.state() != AudioContextState::Running)?;
        asleep.resume().ok().map(JsFuture::from)
    }

    pub fn play(&mut self, cue: Cue) {
        let (waking, due) = (self.wake(), js_sys::Date::now());
        let Some(context) = self.0.clone() else {
            return;
        };
        spawn_local(async move {
            if let Some(waking) = waking
                && (waking.await.is_err() || js_sys::Date::now() - due > STALE_MS)
            {
                return;
            }
            let _ = notes(cue).iter().try_for_each(|note| sound(&context, note));
        });
    }
}

fn sound(context: &AudioContext, &(wave, delay, length, from, to): &Note) -> Result<(), JsValue> {
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    let start = context.current_time() + delay;
    oscillator.set_type(wave);
    oscillator
        .frequency()
        .set_value_at_time(from, start)?
        .exponential_ramp_to_value_at_time(to, start + length)?;
    volume
        .gain()
        .set_value_at_time(0.22, start)?
        .exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator
        .connect_with_audio_node(&volume)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}

pub fn buzz(cue: Cue) {
    let navigator = window().navigator();
    if cue != Cue::Miss && script::has(&navigator, "vibrate") && has_been_touched() {
        navigator.vibrate_with_duration(if cue == Cue::Hit { 20 } else { 60 });
    }
}
