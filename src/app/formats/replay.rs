//! A whole finished game as a short code, for links and for the record.

use super::fleet_code::{FleetCode, codes_of, layouts_of};
use super::mode::{LATEST_VERSION, Mode};
use super::played::{Played, squares_of};
use super::{Unreadable, checksum, rules};
use base64ct::{Base64UrlUnpadded, Encoding};
use battaglia_navale::ai::{Habit, Level};
use battaglia_navale::game::{BySide, Challenge, Game, Layout, Rules, Side, Square};

/// Chat apps leave a final `-` or `_` out of a link, so a code ends in a letter.
const END: char = 'z';
/// Codes of earlier versions are classic, and have no byte for the rules.
const FIRST_VERSION_WITH_RULES: u32 = 3;

const SOLO: u8 = 0;
const DAILY: u8 = 1;
const FRIENDS: u8 = 2;
const TWO_HERE: u8 = 3;

// The byte of flags.
const AWAY_STARTED: u8 = 0b01;
const ASSISTED: u8 = 0b10;
/// The bits above these two number the side that stopped.
const STOPPED_BY_SHIFT: u8 = 2;

// Codes number the items of these lists, which may therefore only grow at the end.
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

/// Home is always the player whose game it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub mode: Mode,
    /// Each side's own.
    pub layouts: BySide<Layout>,
    pub game: Game,
    /// Who resigned or gave up.
    pub stopped_by: Option<Side>,
    pub assisted: bool,
    /// The strongest habit that the Admiral played on.
    pub habit: Option<Habit>,
}

/// A mode as it stands in a code.
struct ModeCode {
    kind: u8,
    /// The level's number, or the days since the first challenge. Three bytes of it are kept.
    detail: u32,
}

impl Replay {
    /// A game that was played to its end, with no help and no habit.
    pub fn new(mode: Mode, Played { layouts, game }: Played) -> Replay {
        Replay {
            mode,
            layouts,
            game,
            stopped_by: None,
            assisted: false,
            habit: None,
        }
    }

    pub fn winner(&self) -> Option<Side> {
        self.game.winner().or(self.stopped_by.map(Side::other))
    }

    pub fn code(&self) -> String {
        let version = self.format_version();
        let mode = ModeCode::of(self.mode);
        let mut bytes = vec![mode.kind, self.flags(), number_in(&HABITS, self.habit)];
        bytes.extend(&mode.detail.to_le_bytes()[..3]);
        if version >= FIRST_VERSION_WITH_RULES {
            bytes.push(rules::byte(self.game.rules()));
        }
        for FleetCode(fleet) in codes_of(&self.layouts) {
            bytes.extend(fleet);
        }
        bytes.extend(squares_of(&self.game).into_iter().map(u8::from));
        checksum::append(&mut bytes);
        format!("{version}{}{END}", Base64UrlUnpadded::encode_string(&bytes))
    }

    pub fn from_code(code: &str) -> Result<Replay, Unreadable> {
        let mut characters = code.chars();
        let version = characters.next().and_then(|first| first.to_digit(10));
        let version = version.ok_or(Unreadable::Damaged)?;
        if version > LATEST_VERSION {
            return Err(Unreadable::Newer);
        }
        let is_whole = |replay: &Replay| replay.is_finished() && version == replay.format_version();
        let replay = Replay::decode(version, characters.as_str()).filter(is_whole);
        replay.ok_or(Unreadable::Damaged)
    }

    fn format_version(&self) -> u32 {
        self.mode.format_version(self.game.rules())
    }

    fn flags(&self) -> u8 {
        let mut flags = number_in(&Side::BOTH, self.stopped_by) << STOPPED_BY_SHIFT;
        if self.game.first() == Side::Away {
            flags |= AWAY_STARTED;
        }
        if self.assisted {
            flags |= ASSISTED;
        }
        flags
    }

    /// `text` is what follows the version.
    fn decode(version: u32, text: &str) -> Option<Replay> {
        let body = text.trim_end_matches(['-', '_']).strip_suffix(END)?;
        let bytes = Base64UrlUnpadded::decode_vec(body).ok()?;

        let rest = checksum::strip(&bytes)?;
        let (&[kind, flags, habit], rest) = rest.split_first_chunk()?;
        let (&[low, middle, high], rest) = rest.split_first_chunk()?;
        let (rules, rest) = if version >= FIRST_VERSION_WITH_RULES {
            let (&byte, rest) = rest.split_first()?;
            (rules::from_byte(byte)?, rest)
        } else {
            (Rules::CLASSIC, rest)
        };
        let ships = rules.vessels().count();
        let (home, rest) = rest.split_at_checked(ships)?;
        let (away, squares) = rest.split_at_checked(ships)?;

        let detail = u32::from_le_bytes([low, middle, high, 0]);
        let fleets = [home, away].map(|bytes| FleetCode(bytes.to_vec()));
        let squares = squares.iter().map(|&index| Square::try_from(index).ok());
        let squares: Vec<Square> = squares.collect::<Option<_>>()?;
        let first = if flags & AWAY_STARTED == 0 {
            Side::Home
        } else {
            Side::Away
        };
        let played = Played::new(layouts_of(&fleets, rules)?, first, &squares)?;
        Some(Replay {
            stopped_by: numbered(&Side::BOTH, flags >> STOPPED_BY_SHIFT).ok()?,
            assisted: flags & ASSISTED != 0,
            habit: numbered(&HABITS, habit).ok()?,
            ..Replay::new(ModeCode { kind, detail }.mode()?, played)
        })
    }

    fn is_finished(&self) -> bool {
        let has_ended = self.stopped_by.is_some() || self.mode.is_over(&self.game);
        has_ended && self.mode.allows(&self.game)
    }
}

impl ModeCode {
    fn of(mode: Mode) -> ModeCode {
        match mode {
            Mode::Solo(level) => ModeCode {
                kind: SOLO,
                detail: number_in(&LEVELS, Some(level)).into(),
            },
            Mode::Daily(date) => ModeCode {
                kind: DAILY,
                detail: date.days_since(Challenge::FIRST) as u32,
            },
            Mode::Friends => ModeCode {
                kind: FRIENDS,
                detail: 0,
            },
            Mode::TwoHere => ModeCode {
                kind: TWO_HERE,
                detail: 0,
            },
        }
    }

    fn mode(self) -> Option<Mode> {
        match self.kind {
            SOLO => numbered(&LEVELS, self.detail as u8).ok()?.map(Mode::Solo),
            DAILY => Challenge::FIRST.plus(self.detail as i32).map(Mode::Daily),
            FRIENDS => Some(Mode::Friends),
            TWO_HERE => Some(Mode::TwoHere),
            _ => None,
        }
    }
}

/// An item's number in a list, counted from 1. No item is 0.
fn number_in<T: PartialEq>(list: &[T], item: Option<T>) -> u8 {
    let index = item.and_then(|item| list.iter().position(|listed| *listed == item));
    index.map_or(0, |index| index as u8 + 1)
}

/// The reverse of [`number_in`].
fn numbered<T: Copy>(list: &[T], number: u8) -> Result<Option<T>, Unreadable> {
    let Some(index) = usize::from(number).checked_sub(1) else {
        return Ok(None);
    };
    let item = list.get(index).ok_or(Unreadable::Damaged)?;
    Ok(Some(*item))
}
