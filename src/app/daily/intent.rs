//! What a player can ask of the daily challenge, besides playing it.

use crate::app::formats::person::Id;
use battaglia_navale::game::Date;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyIntent {
    /// Turns the calendar to this date's month.
    ShowMonth(Date),
    /// Turns the league's sheet to this date's week.
    ShowWeek(Date),
    Share,
    /// Opens a friend's result of a date, beside the player's own.
    Compare(Id, Date),
    /// Shows both games after so many shots.
    Step(usize),
    /// Starts or stops both games playing themselves back.
    Play(bool),
}
