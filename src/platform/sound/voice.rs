//! One voice of a sound: filtered noise or a tone, which slides in pitch as it dies away.

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, BiquadFilterType,
    OscillatorType,
};

/// An exponential fade can neither start from zero nor reach it.
const SILENCE: f32 = 0.001;
/// Anything quicker clicks.
const QUICKEST_ATTACK_S: f64 = 0.004;

#[derive(Clone, Copy)]
pub struct Voice {
    source: Source,
    from_hz: f32,
    to_hz: f32,
    /// From the start of the sound.
    delay_s: f64,
    attack_s: f64,
    length_s: f64,
    /// Of full scale.
    volume: f32,
}

#[derive(Clone, Copy)]
enum Source {
    Tone,
    /// The pitch is that of the filter.
    Noise(BiquadFilterType),
}

/// What the voices of one playing of a sound share.
pub struct Take<'a> {
    pub context: &'a AudioContext,
    pub noise: &'a AudioBuffer,
    pub start_s: f64,
    /// Multiplies every pitch.
    pub tuning: f32,
    /// Where in the noise to begin.
    pub noise_offset_s: f64,
}

/// Describing a voice.
impl Voice {
    pub fn tone(from_hz: f32, to_hz: f32) -> Voice {
        Voice {
            source: Source::Tone,
            from_hz,
            to_hz,
            delay_s: 0.0,
            attack_s: QUICKEST_ATTACK_S,
            length_s: 0.2,
            volume: 0.2,
        }
    }

    /// The noise below a pitch.
    pub fn rumble(from_hz: f32, to_hz: f32) -> Voice {
        Voice {
            source: Source::Noise(BiquadFilterType::Lowpass),
            ..Voice::tone(from_hz, to_hz)
        }
    }

    /// The noise round a pitch.
    pub fn hiss(from_hz: f32, to_hz: f32) -> Voice {
        Voice {
            source: Source::Noise(BiquadFilterType::Bandpass),
            ..Voice::tone(from_hz, to_hz)
        }
    }

    pub fn after(self, seconds: f64) -> Voice {
        Voice {
            delay_s: self.delay_s + seconds,
            ..self
        }
    }

    pub fn swelling(self, attack_s: f64) -> Voice {
        Voice { attack_s, ..self }
    }

    pub fn lasting(self, length_s: f64) -> Voice {
        Voice { length_s, ..self }
    }

    pub fn at_volume(self, volume: f32) -> Voice {
        Voice { volume, ..self }
    }
}

/// Playing it.
impl Voice {
    pub fn play(self, take: &Take) -> Result<(), JsValue> {
        let start = take.start_s + self.delay_s;
        let end = start + self.length_s;
        let slide = |pitch: AudioParam| {
            pitch.set_value_at_time(self.from_hz * take.tuning, start)?;
            pitch.exponential_ramp_to_value_at_time(self.to_hz * take.tuning, end)
        };
        let amplifier = self.amplifier(take.context, start)?;
        let source: AudioScheduledSourceNode = match self.source {
            Source::Tone => {
                let oscillator = take.context.create_oscillator()?;
                oscillator.set_type(OscillatorType::Sine);
                slide(oscillator.frequency())?;
                oscillator.connect_with_audio_node(&amplifier)?;
                oscillator.start_with_when(start)?;
                oscillator.into()
            }
            Source::Noise(kind) => {
                let filter = take.context.create_biquad_filter()?;
                filter.set_type(kind);
                slide(filter.frequency())?;
                filter.connect_with_audio_node(&amplifier)?;
                let noise = take.context.create_buffer_source()?;
                noise.set_buffer(Some(take.noise));
                noise.set_loop(true);
                noise.connect_with_audio_node(&filter)?;
                noise.start_with_when_and_grain_offset(start, take.noise_offset_s)?;
                noise.into()
            }
        };
        source.stop_with_when(end)
    }

    fn amplifier(self, context: &AudioContext, start: f64) -> Result<AudioNode, JsValue> {
        let amplifier = context.create_gain()?;
        let volume = amplifier.gain();
        volume.set_value(SILENCE);
        volume.set_value_at_time(SILENCE, start)?;
        volume.linear_ramp_to_value_at_time(self.volume, start + self.attack_s)?;
        volume.exponential_ramp_to_value_at_time(SILENCE, start + self.length_s)?;
        amplifier.connect_with_audio_node(&context.destination())?;
        Ok(amplifier.into())
    }
}
