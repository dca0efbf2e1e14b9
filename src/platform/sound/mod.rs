//! Sounds, synthesised so that there is nothing to download, and the phone's buzz.

mod buzz;
mod recipes;
mod voice;

pub use buzz::{buzz, can_vibrate};

use super::script;
use crate::app::Cue;
use js_sys::{Date, Math};
use voice::Take;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

/// A sound that had to wait this long for a tap would tell of something past.
const STALE_MS: f64 = 1_000.0;
/// No two playings are alike: each is up to this share higher or lower.
const DETUNING: f64 = 0.07;
const NOISE_S: f64 = 1.0;

#[derive(Default)]
pub struct Speaker {
    /// None until the page has been touched.
    audio: Option<Audio>,
}

#[derive(Clone)]
struct Audio {
    context: AudioContext,
    noise: AudioBuffer,
}

impl Speaker {
    /// iOS starts sound only within a tap, and most sounds follow none: the opponent's shots, a
    /// friend's call. If the speaker was asleep, this returns what to wait for until it is awake.
    pub fn wake(&mut self) -> Option<JsFuture> {
        if self.audio.is_none() && script::has_been_touched() {
            self.audio = Audio::new();
        }
        let context = &self.audio.as_ref()?.context;
        if context.state() == AudioContextState::Running {
            return None;
        }
        context.resume().ok().map(JsFuture::from)
    }

    pub fn play(&mut self, cue: Cue) {
        let waking = self.wake();
        let Some(audio) = self.audio.clone() else {
            return;
        };
        spawn_local(async move {
            if let Some(waking) = waking
                && !wakes_in_time(waking).await
            {
                return;
            }
            audio.play(cue);
        });
    }
}

async fn wakes_in_time(waking: JsFuture) -> bool {
    let start_ms = Date::now();
    let is_awake = waking.await.is_ok();
    is_awake && Date::now() - start_ms <= STALE_MS
}

impl Audio {
    fn new() -> Option<Audio> {
        let context = AudioContext::new().ok()?;
        let rate = context.sample_rate();
        let mut bytes = vec![0; (f64::from(rate) * NOISE_S) as usize];
        getrandom::fill(&mut bytes).ok()?;
        let samples: Vec<f32> = bytes
            .iter()
            .map(|&byte| f32::from(byte) / 127.5 - 1.0)
            .collect();
        let noise = context.create_buffer(1, samples.len() as u32, rate).ok()?;
        noise.copy_to_channel(&samples, 0).ok()?;
        Some(Audio { context, noise })
    }

    fn play(&self, cue: Cue) {
        let take = Take {
            context: &self.context,
            noise: &self.noise,
            start_s: self.context.current_time(),
            tuning: (1.0 + DETUNING * (2.0 * Math::random() - 1.0)) as f32,
            noise_offset_s: NOISE_S * Math::random(),
        };
        for voice in recipes::of(cue) {
            let _ = voice.play(&take);
        }
    }
}
