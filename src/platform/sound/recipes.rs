//! What each cue sounds like. A phone plays little below 300 Hz, so each has something above that.

use super::voice::Voice;
use crate::app::{Blow, Cue};

/// A shell is this long in the air. `--flight` in web/styles/strikes.css is the same.
pub const FLIGHT_S: f64 = 0.17;
/// A bell's partials, against its note: each with its loudness, and the seconds that it rings.
const BELL: [(f32, f32, f64); 5] = [
    (0.5, 0.06, 2.0),
    (1.0, 0.14, 1.7),
    (1.2, 0.07, 1.2),
    (2.0, 0.07, 0.9),
    (2.7, 0.04, 0.5),
];
const SHIPS_BELL_HZ: f32 = 1_050.0;
const KNELL_HZ: f32 = 390.0;

pub fn of(cue: Cue) -> Vec<Voice> {
    match cue {
        Cue::Aimed => vec![Voice::tone(1_500.0, 1_470.0).lasting(0.16).at_volume(0.05)],
        Cue::Outgoing(blow) => [gun(), later(FLIGHT_S, impact(blow))].concat(),
        Cue::Incoming(blow) => [whistle(), later(FLIGHT_S, impact(blow))].concat(),
        Cue::Won => {
            // A ship's bell is struck in pairs.
            let strokes = [1.0, 1.25, 1.85, 2.1].map(|at| later(at, bell(SHIPS_BELL_HZ)));
            [of(Cue::Outgoing(Blow::Sunk)), strokes.concat()].concat()
        }
        Cue::Lost => [of(Cue::Incoming(Blow::Sunk)), later(1.2, bell(KNELL_HZ))].concat(),
        Cue::Moored => vec![
            Voice::tone(330.0, 170.0).lasting(0.09).at_volume(0.2),
            Voice::hiss(900.0, 500.0).lasting(0.2).at_volume(0.2),
        ],
        Cue::Refused => {
            let knock = Voice::tone(240.0, 200.0).lasting(0.08).at_volume(0.2);
            vec![knock, knock.after(0.1)]
        }
        Cue::Call => sonar(),
    }
}

fn later(seconds: f64, voices: Vec<Voice>) -> Vec<Voice> {
    voices
        .into_iter()
        .map(|voice| voice.after(seconds))
        .collect()
}

fn gun() -> Vec<Voice> {
    vec![
        Voice::rumble(2_200.0, 250.0).lasting(0.18).at_volume(0.3),
        Voice::tone(170.0, 55.0).lasting(0.16).at_volume(0.25),
    ]
}

fn whistle() -> Vec<Voice> {
    let falling = |voice: Voice| voice.swelling(FLIGHT_S * 0.8).lasting(FLIGHT_S * 1.3);
    vec![
        falling(Voice::tone(2_300.0, 900.0)).at_volume(0.05),
        falling(Voice::hiss(3_200.0, 1_200.0)).at_volume(0.15),
    ]
}

fn impact(blow: Blow) -> Vec<Voice> {
    match blow {
        Blow::Miss => splash(),
        Blow::Hit => blast(),
        Blow::Sunk => [blast(), later(0.2, blast()), later(0.35, going_down())].concat(),
    }
}

/// A plunge, the water thrown up, and its spray coming down.
fn splash() -> Vec<Voice> {
    vec![
        Voice::tone(420.0, 130.0).lasting(0.12).at_volume(0.16),
        Voice::hiss(700.0, 2_400.0)
            .swelling(0.03)
            .lasting(0.4)
            .at_volume(0.45),
        Voice::hiss(5_000.0, 2_600.0)
            .after(0.1)
            .swelling(0.1)
            .lasting(0.6)
            .at_volume(0.1),
    ]
}

/// A crack, a roar and a thud.
fn blast() -> Vec<Voice> {
    vec![
        Voice::hiss(3_000.0, 900.0).lasting(0.09).at_volume(0.3),
        Voice::rumble(1_800.0, 120.0).lasting(0.9).at_volume(0.55),
        Voice::tone(120.0, 38.0).lasting(0.45).at_volume(0.3),
    ]
}

/// The hull groans, the sea rushes in, and bubbles come up.
fn going_down() -> Vec<Voice> {
    let bubble = |(at, hz): (f64, f32)| {
        Voice::tone(hz, hz * 2.2)
            .after(at)
            .lasting(0.08)
            .at_volume(0.07)
    };
    let mut voices = vec![
        Voice::tone(310.0, 90.0)
            .swelling(0.15)
            .lasting(0.9)
            .at_volume(0.1),
        Voice::rumble(900.0, 200.0)
            .swelling(0.3)
            .lasting(1.2)
            .at_volume(0.4),
    ];
    voices.extend([(0.35, 300.0), (0.47, 420.0), (0.56, 350.0), (0.72, 520.0)].map(bubble));
    voices
}

fn bell(note_hz: f32) -> Vec<Voice> {
    let partial = |(ratio, volume, ring_s): (f32, f32, f64)| {
        let hz = note_hz * ratio;
        Voice::tone(hz, hz).lasting(ring_s).at_volume(volume)
    };
    BELL.map(partial).into()
}

/// A ping, and its echo.
fn sonar() -> Vec<Voice> {
    let ping = Voice::tone(1_245.0, 1_215.0).lasting(1.0);
    vec![ping.at_volume(0.2), ping.after(0.32).at_volume(0.05)]
}
