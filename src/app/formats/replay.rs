//! A whole finished game as a short code, for links and for the record.

use super::Unreadable;
use super::link_code::{self, Reader};
use super::mode::{LATEST_VERSION, Mode, ONE_SIDED_VERSION};
use super::played::{Played, squares_of};
use crate::codes::fleet::{FleetCode, codes_of, layouts_of};
use crate::codes::rules;
use battaglia_navale::ai::{Habit, Level};
use battaglia_navale::game::{BySide, Challenge, Game, Layout, Rules, Side};

/// Codes of earlier versions are classic, and have no byte for the rules.
const FIRST_VERSION_WITH_RULES: u32 = 3;
const DETAIL_BYTES: usize = 3;

const SOLO: u8 = 0;
const DAILY: u8 = 1;
const FRIENDS: u8 = 2;
const TWO_HERE: u8 = 3;

// The byte of flags.
const AWAY_STARTED: u8 = 0b01;
const ASSISTED: u8 = 0b10;
/// The next two bits number the side that stopped.
const STOPPED_BY_SHIFT: u8 = 2;
const ONE_SIDED: u8 = 0b1_0000;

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
    /// The level's number, or the days since the first challenge.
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
        bytes.extend(&mode.detail.to_le_bytes()[..DETAIL_BYTES]);
        if version >= FIRST_VERSION_WITH_RULES {
            bytes.push(rules::byte(self.game.rules()));
        }
        for FleetCode(fleet) in codes_of(&self.layouts) {
            bytes.extend(fleet);
        }
        bytes.extend(link_code::bytes_of(&squares_of(&self.game)));
        link_code::write(version, bytes)
    }

    pub fn from_code(code: &str) -> Result<Replay, Unreadable> {
        link_code::read(code, LATEST_VERSION, Replay::decode)
    }

    fn format_version(&self) -> u32 {
        if self.game.is_one_sided() {
            ONE_SIDED_VERSION
        } else {
            self.mode.format_version(self.game.rules())
        }
    }

    fn flags(&self) -> u8 {
        let mut flags = number_in(&Side::BOTH, self.stopped_by) << STOPPED_BY_SHIFT;
        if self.game.first() == Side::Away {
            flags |= AWAY_STARTED;
        }
        if self.assisted {
            flags |= ASSISTED;
        }
        if self.game.is_one_sided() {
            flags |= ONE_SIDED;
        }
        flags
    }

    fn decode(version: u32, mut reader: Reader) -> Option<Replay> {
        let [kind, flags, habit] = [reader.byte()?, reader.byte()?, reader.byte()?];
        let detail = reader.number(DETAIL_BYTES)? as u32;
        let rules = if version >= FIRST_VERSION_WITH_RULES {
            rules::from_byte(reader.byte()?)?
        } else {
            Rules::CLASSIC
        };
        let ships = rules.vessels().count();
        let fleets = [reader.take(ships)?, reader.take(ships)?];
        let layouts = layouts_of(&fleets.map(|bytes| FleetCode(bytes.to_vec())), rules)?;
        let squares = link_code::squares_in(reader.rest())?;
        let played = match flags & (ONE_SIDED | AWAY_STARTED) {
            0 => Played::new(layouts, Side::Home, &squares)?,
            AWAY_STARTED => Played::new(layouts, Side::Away, &squares)?,
            ONE_SIDED => Played::one_sided(layouts, &squares)?,
            _ => return None,
        };
        let replay = Replay {
            stopped_by: numbered(&Side::BOTH, (flags & !ONE_SIDED) >> STOPPED_BY_SHIFT).ok()?,
            assisted: flags & ASSISTED != 0,
            habit: numbered(&HABITS, habit).ok()?,
            ..Replay::new(ModeCode { kind, detail }.mode()?, played)
        };
        (replay.is_finished() && version == replay.format_version()).then_some(replay)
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
