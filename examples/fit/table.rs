//! Weights as a Rust array, with the merits above it and the phases beside it.

use battaglia_navale::ai::fitting::{Merit, Phase, Weights};

pub fn write(weights: &Weights) -> String {
    let names = Merit::ALL.map(|merit| format!("{:>6}", format!("{merit:?}")));
    let mut text = format!("[\n//{}\n", names.join(" "));
    for phase in Phase::ALL {
        // Adding 0 turns a rounded -0 into 0.
        let rounded = weights
            .worth(phase)
            .0
            .map(|weight| (weight * 100.0).round() / 100.0 + 0.0);
        let row = rounded.map(|weight| format!("{weight:6.2}")).join(",");
        text += &format!(" [{row}], // {phase:?}\n");
    }
    text + "]\n"
}
