//! A whole finished game as a short code, for links and for the record.

use super::{Unreadable, save};
use base64ct::{Base64UrlUnpadded, Encoding};
use battaglia_navale::ai::{Habit, Level};
use battaglia_navale::game::{Challenge, Date, Fleet, Log, Side, Square};
use serde::{Deserialize, Serialize};

const VERSION: char = '1';
/// Chat apps leave a final `-` or `_` out of a link, so a code ends in a letter.
const END: char = 'z';
// Codes hold places in these lists, which may therefore only grow at the end.
const LEVELS: [Level; 3] = [Level::Sailor, Level::Captain, Level::Admiral];
const HABITS: [Habit; 8] = [
    Habit::Apart,
    Habit::Touching,
    Habit::Edges,
    Habit::Centre,
    Habit::Across,
    Habit::Down,
    Habit::OneArea,
    Habit::SameLayout,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Solo(Level),
    Daily(Date),
    Friends,
}

impl Mode {
    pub fn level(self) -> Option<Level> {
        match self {
            Mode::Solo(level) => Some(level),
            Mode::Daily(_) => Some(Level::Captain),
            Mode::Friends => None,
        }
    }

    pub fn date(self) -> Option<Date> {
        if let Mode::Daily(date) = self {
            Some(date)
        } else {
            None
        }
    }

    /// In a daily challenge a player who was sunk first fires on, for a score.
    pub fn is_over(self, log: &Log) -> bool {
        if self.date().is_some() {
            log.position(Side::Home).is_finished()
        } else {
            log.winner().is_some()
        }
    }

    /// Whether `log` holds no shot after this mode's end.
    pub fn allows(self, log: &Log) -> bool {
        let last = log.shots().last().map(|shot| shot.by);
        let fired_on = log.winner().is_some() && log.winner() != last;
        !fired_on || self.date().is_some() && last == Some(Side::Home)
    }
}

/// Home is always the player whose game it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub mode: Mode,
    pub fleets: [Fleet; 2],
    pub log: Log,
    /// Who resigned or gave up.
    pub stopped_by: Option<Side>,
    pub assisted: bool,
    /// The strongest habit that the Admiral played on.
    pub habit: Option<Habit>,
}

fn place_from_one<T: PartialEq>(list: &[T], item: Option<T>) -> u8 {
    list.iter()
        .position(|listed| Some(listed) == item.as_ref())
        .map_or(0, |at| at as u8 + 1)
}

fn at_place<T: Copy>(list: &[T], place: u8) -> Option<Option<T>> {
    if place == 0 {
        Some(None)
    } else {
        list.get(usize::from(place) - 1).copied().map(Some)
    }
}

impl Replay {
    pub fn winner(&self) -> Option<Side> {
        self.log.winner().or(self.stopped_by.map(Side::other))
    }

    pub fn code(&self) -> String {
        let (mode, detail) = match self.mode {
            Mode::Solo(level) => (0, place_from_one(&LEVELS, Some(level)).into()),
            Mode::Daily(date) => (1, date.days_since(Challenge::FIRST) as u32),
            Mode::Friends => (2, 0),
        };
        let flags = self.log.first().index() as u8
            | u8::from(self.assisted) << 1
            | place_from_one(&Side::BOTH, self.stopped_by) << 2;
        let mut bytes = vec![mode, flags, place_from_one(&HABITS, self.habit)];
        bytes.extend(&detail.to_le_bytes()[..3]);
        bytes.extend(self.fleets.into_iter().flat_map(<[u8; 5]>::from));
        bytes.extend(self.log.shots().iter().map(|shot| u8::from(shot.square)));
        bytes.extend(save::checksum(&bytes).to_le_bytes());
        format!("{VERSION}{}{END}", Base64UrlUnpadded::encode_string(&bytes))
    }

    pub fn from_code(code: &str) -> Result<Replay, Unreadable> {
        if code.starts_with(|version| ('2'..='9').contains(&version)) {
            return Err(Unreadable::Newer);
        }
        Replay::decode(code).ok_or(Unreadable::Damaged)
    }

    fn decode(code: &str) -> Option<Replay> {
        let body = code
            .trim_end_matches(['-', '_'])
            .strip_prefix(VERSION)?
            .strip_suffix(END)?;
        let bytes = Base64UrlUnpadded::decode_vec(body).ok()?;
        let (&[mode, flags, habit, low, middle, high], rest) =
            save::checked(&bytes)?.split_first_chunk()?;
        let (&home, rest) = rest.split_first_chunk::<5>()?;
        let (&away, squares) = rest.split_first_chunk::<5>()?;
        let mode = match mode {
            0 => Mode::Solo(at_place(&LEVELS, low)??),
            1 => Mode::Daily(Challenge::FIRST.plus(i32::from_le_bytes([low, middle, high, 0]))?),
            2 => Mode::Friends,
            _ => return None,
        };
        let fleets = [home.try_into().ok()?, away.try_into().ok()?];
        let squares: Vec<Square> = squares
            .iter()
            .map(|&index| index.try_into().ok())
            .collect::<Option<_>>()?;
        let log = Log::played(Side::BOTH[usize::from(flags & 1)], &fleets, &squares).ok()?;
        let (stopped_by, habit) = (
            at_place(&Side::BOTH, flags >> 2)?,
            at_place(&HABITS, habit)?,
        );
        let finished = mode.allows(&log) && (stopped_by.is_some() || mode.is_over(&log));
        finished.then_some(Replay {
            mode,
            fleets,
            log,
            stopped_by,
            assisted: flags & 2 != 0,
            habit,
        })
    }
}
