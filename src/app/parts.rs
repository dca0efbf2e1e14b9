//! The parts of the page that are downloaded after its first screen.

use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Every sheet, the screens of the daily challenge and a review, the games by link and the
    /// Academy.
    Screens,
    /// Rooms, signatures, WebRTC and the QR code.
    Friends,
    /// The exact count and the Admiral's shooting and learning.
    Ai,
    Language(Lang),
}
