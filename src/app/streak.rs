//! Runs of daily challenges finished on their day.

use super::Clock;
use super::record::Record;
use battaglia_navale::game::Date;

/// Only a journey across the date line moves the clock this far forward, and can jump a date.
const DATE_LINE_MINUTES: i32 = 12 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

/// A date, and the offset of the zone it was met in.
type Day = (Date, i16);

fn follows((date, offset): Day, (earlier, earlier_offset): Day) -> bool {
    let jumped = i32::from(offset) - i32::from(earlier_offset) >= DATE_LINE_MINUTES;
    date.days_since(earlier) <= 1 + i32::from(jumped)
}

pub fn streak(record: &Record, clock: Clock) -> Streak {
    let mut days: Vec<Day> = Vec::new();
    for entry in record.counted().filter(|entry| !entry.late && entry.score().is_some()) {
        if let Some(date) = entry.mode.date() {
            days.insert(days.partition_point(|(known, _)| *known < date), (date, entry.offset));
        }
    }
    let (mut run, mut best, mut last) = (0, 0, None);
    for day in days {
        run = if last.is_some_and(|last| follows(day, last)) { run + 1 } else { 1 };
        (best, last) = (best.max(run), Some(day));
    }
    let alive = last.is_some_and(|last| follows((clock.today(), clock.offset), last));
    Streak { current: if alive { run } else { 0 }, best }
}
