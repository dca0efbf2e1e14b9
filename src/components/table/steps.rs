//! When each part of a shot is drawn, in milliseconds after the shell. See `components::timing`.
//! The styles make up for these times in their delays.

/// The plume or the blast, and the fire or the hole that it leaves.
pub const LANDING_MS: u32 = 40;
/// A ship's explosions, and the close-up of one's own.
pub const AFTERMATH_MS: u32 = 90;
/// The line in the last shots, and the name of a wreck.
pub const WORDS_MS: u32 = 160;
pub const CARD_MS: u32 = 250;
/// By then the card has come in.
pub const ENDING_MS: u32 = 1_700;
