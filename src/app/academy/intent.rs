//! What a player can do in the Academy, besides firing.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AcademyIntent {
    /// Shows where the ships can still lie, and after that a right shot.
    Hint,
    TakeBack,
    /// Begins the puzzle on screen again, or the drill that has just ended.
    StartOver,
    /// Goes on to a drill's next position, or to the ladder's next puzzle.
    Next,
    EndCeremony,
}
