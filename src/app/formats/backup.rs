//! The record as a file, to keep or to carry to another phone.

use super::entry::{Entry, Flaw};
use super::mode::{LATEST_VERSION, ONE_SIDED_VERSION};
use super::profile::Profile;
use super::saved_link_game::SavedLinkGame;
use super::shared_result::SharedResult;
use super::training::Training;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// In bytes. Ten years of ten games a day take a fraction of it, even reindented and in UTF-16.
pub const LARGEST_BACKUP: usize = 100 * 1000 * 1000;
const FORMAT: &str = "battaglia-navale-record";
const BYTE_ORDER_MARK: char = '\u{feff}';
/// What programs leave at the end of a file: zeros, DOS's end mark, and half a character.
const PADDING: [char; 3] = ['\0', '\u{1a}', '\u{fffd}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    TooLarge,
    /// Not a backup of this game at all.
    Foreign,
    CutOff,
    Newer,
    /// Not what it should be at this line.
    Damaged {
        line: usize,
    },
    /// This game, counted from 1, cannot have been played as it is told.
    Flawed {
        game: usize,
        flaw: Flaw,
    },
    /// This game by link, counted from 1, does not go with its letter.
    FlawedLinkGame {
        game: usize,
    },
    /// This result of the league, counted from 1, is damaged or does not fit its day's fleet.
    FlawedResult {
        result: usize,
    },
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

#[derive(Debug, Default, Deserialize)]
pub struct Backup {
    pub player: Option<Profile>,
    pub name: Option<String>,
    /// The codes of friends' results, in the order in which they came.
    #[serde(default)]
    pub league: Vec<String>,
    /// Each with its id.
    #[serde(default)]
    pub by_link: Vec<(String, SavedLinkGame)>,
    pub academy: Option<Training>,
    pub games: Vec<Entry>,
}

/// One game or result a line, so that the file can be read and compared.
pub fn write(backup: &Backup) -> String {
    let has_links = !backup.league.is_empty() || !backup.by_link.is_empty();
    let least_version = if has_links { ONE_SIDED_VERSION } else { 1 };
    let versions = backup.games.iter().map(Entry::format_version);
    let mut fields = vec![
        ("format", json(FORMAT)),
        ("version", json(versions.fold(least_version, u32::max))),
        ("games", lines(&backup.games)),
        ("player", json(&backup.player)),
        ("name", json(&backup.name)),
        ("league", lines(&backup.league)),
        ("by_link", lines(&backup.by_link)),
    ];
    if let Some(training) = &backup.academy {
        fields.push(("academy", json(training)));
    }
    let field = |(name, value)| format!("\"{name}\":{value}");
    let fields: Vec<String> = fields.into_iter().map(field).collect();
    format!("{{{}}}\n", fields.join(","))
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

fn lines(items: &[impl Serialize]) -> String {
    let lines: Vec<String> = items.iter().map(json).collect();
    format!("[\n{}\n]", lines.join(",\n"))
}

pub fn read(bytes: &[u8]) -> Result<Backup, Refusal> {
    if bytes.len() > LARGEST_BACKUP {
        return Err(Refusal::TooLarge);
    }
    let text = decode(bytes);
    let text = text
        .trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches(PADDING);
    if text.trim().is_empty() {
        return Err(Refusal::Empty);
    }
    let heading: Heading = parse(text)?;
    if heading.format != FORMAT {
        return Err(Refusal::Foreign);
    }
    if heading.version > LATEST_VERSION {
        return Err(Refusal::Newer);
    }
    let backup: Backup = parse(text)?;
    for (game, entry) in (1..).zip(&backup.games) {
        entry
            .check()
            .map_err(|flaw| Refusal::Flawed { game, flaw })?;
    }
    for (result, code) in (1..).zip(&backup.league) {
        if !SharedResult::is_sound(code) {
            return Err(Refusal::FlawedResult { result });
        }
    }
    for (game, (id, saved)) in (1..).zip(&backup.by_link) {
        if !saved.may_have_id(id) || !saved.is_legal() {
            return Err(Refusal::FlawedLinkGame { game });
        }
    }
    Ok(backup)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|error| {
        if !resembles(text) {
            Refusal::Foreign
        } else if error.is_eof() {
            Refusal::CutOff
        } else {
            Refusal::Damaged { line: error.line() }
        }
    })
}

/// Whether a text is a backup, or what is left of one.
pub fn resembles(text: &str) -> bool {
    text.contains(FORMAT) || text.contains("\"replay\"")
}

/// UTF-8, or UTF-16 in either order. JSON begins with ASCII, so a zero byte tells them apart even
/// with no mark.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let (pairs, _) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
