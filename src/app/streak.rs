//! Runs of daily challenges finished on their day.

use super::Clock;
use super::store::Archive as Record;
use battaglia_navale::game::Date;

/// Only a journey across the date line moves the clock this far forward, and can jump a date.
const DATE_LINE_MINUTES: i32 = 12 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

#[derive(Clone, Copy)]
enum Standing {
    Sunk,
    GivenUp,
    /// It can still be finished in time, so it neither adds to a run nor ends it.
    Open,
}

#[derive(Clone, Copy)]
struct Day {
    date: Date,
    /// The offset of the zone that it was met in.
    offset: i16,
    standing: Standing,
}

impl Day {
    fn follows(self, earlier: Day) -> bool {
        let jumped = i32::from(self.offset) - i32::from(earlier.offset) >= DATE_LINE_MINUTES;
        self.date.days_since(earlier.date) <= 1 + i32::from(jumped)
    }
}

/// `unfinished` is yesterday, if its challenge was begun on time and is still under way.
pub fn streak(record: &Record, unfinished: Option<Date>, clock: Clock) -> Streak {
    let open = |date| Day {
        date,
        offset: clock.offset,
        standing: Standing::Open,
    };
    let today = open(clock.today());
    let mut days: Vec<Day> = unfinished.map(open).into_iter().collect();
    for entry in record.counted().filter(|entry| !entry.late) {
        // A traveller may have met a date that is still to come here. Only a wrong clock has met a later moment.
        let Some(date) = entry
            .mode
            .date()
            .filter(|&date| date <= today.date || entry.at <= clock.utc_ms)
        else {
            continue;
        };
        let standing = if entry.score().is_some() {
            Standing::Sunk
        } else {
            Standing::GivenUp
        };
        days.insert(
            days.partition_point(|known| known.date < date),
            Day {
                date,
                offset: entry.offset,
                standing,
            },
        );
    }
    days.push(today);

    let mut streak = Streak::default();
    let mut last = None;
    for day in days {
        if !last.replace(day).is_some_and(|last| day.follows(last)) {
            streak.current = 0;
        }
        match day.standing {
            Standing::Sunk => streak.current += 1,
            Standing::GivenUp => streak.current = 0,
            Standing::Open => {}
        }
        streak.best = streak.best.max(streak.current);
    }
    streak
}
