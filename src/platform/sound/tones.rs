//! What each cue sounds like.

use crate::app::Cue;
use web_sys::OscillatorType::{self, Sawtooth, Sine, Triangle};

/// A wave that slides from one pitch to another as it fades.
pub struct Tone {
    pub wave: OscillatorType,
    /// From the start of the cue.
    pub delay_s: f64,
    pub length_s: f64,
    pub from_hz: f32,
    pub to_hz: f32,
}

pub fn of(cue: Cue) -> &'static [Tone] {
    match cue {
        Cue::Miss => MISS,
        Cue::Hit => HIT,
        Cue::Sunk => SUNK,
        Cue::Won => WON,
        Cue::Lost => LOST,
        Cue::Call => CALL,
    }
}

/// A drop falls, and a bubble rises.
const MISS: &[Tone] = &[
    Tone {
        wave: Sine,
        delay_s: 0.0,
        length_s: 0.09,
        from_hz: 700.0,
        to_hz: 220.0,
    },
    Tone {
        wave: Sine,
        delay_s: 0.07,
        length_s: 0.14,
        from_hz: 260.0,
        to_hz: 620.0,
    },
];

/// A crack over a thud.
const HIT: &[Tone] = &[
    Tone {
        wave: Sawtooth,
        delay_s: 0.0,
        length_s: 0.12,
        from_hz: 220.0,
        to_hz: 50.0,
    },
    Tone {
        wave: Triangle,
        delay_s: 0.0,
        length_s: 0.35,
        from_hz: 150.0,
        to_hz: 40.0,
    },
];

/// Two cracks, and a long fall.
const SUNK: &[Tone] = &[
    Tone {
        wave: Sawtooth,
        delay_s: 0.0,
        length_s: 0.15,
        from_hz: 220.0,
        to_hz: 50.0,
    },
    Tone {
        wave: Sawtooth,
        delay_s: 0.14,
        length_s: 0.2,
        from_hz: 170.0,
        to_hz: 40.0,
    },
    Tone {
        wave: Triangle,
        delay_s: 0.1,
        length_s: 0.7,
        from_hz: 260.0,
        to_hz: 45.0,
    },
];

/// G, C and the G above.
const WON: &[Tone] = &[
    Tone {
        wave: Triangle,
        delay_s: 0.0,
        length_s: 0.2,
        from_hz: 392.0,
        to_hz: 392.0,
    },
    Tone {
        wave: Triangle,
        delay_s: 0.14,
        length_s: 0.2,
        from_hz: 523.0,
        to_hz: 523.0,
    },
    Tone {
        wave: Triangle,
        delay_s: 0.28,
        length_s: 0.6,
        from_hz: 784.0,
        to_hz: 784.0,
    },
];

/// E, C and a G below that sags.
const LOST: &[Tone] = &[
    Tone {
        wave: Triangle,
        delay_s: 0.0,
        length_s: 0.3,
        from_hz: 330.0,
        to_hz: 330.0,
    },
    Tone {
        wave: Triangle,
        delay_s: 0.22,
        length_s: 0.3,
        from_hz: 262.0,
        to_hz: 262.0,
    },
    Tone {
        wave: Triangle,
        delay_s: 0.44,
        length_s: 0.7,
        from_hz: 196.0,
        to_hz: 180.0,
    },
];

/// A sonar's ping.
const CALL: &[Tone] = &[Tone {
    wave: Sine,
    delay_s: 0.0,
    length_s: 0.7,
    from_hz: 1245.0,
    to_hz: 1200.0,
}];
