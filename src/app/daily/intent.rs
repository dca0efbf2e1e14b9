//! What a player can ask of the daily challenge, besides playing it.

use battaglia_navale::game::Date;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyIntent {
    /// Turns the calendar to this date's month.
    ShowMonth(Date),
}
