//! The record as a file, to keep or to carry to another phone.

use super::entry::{Entry, Flaw};
use super::mode::LATEST_VERSION;
use serde::Deserialize;
use serde::de::DeserializeOwned;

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
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Contents {
    games: Vec<Entry>,
}

/// One game a line, so that the file can be read and compared.
pub fn write(entries: &[Entry]) -> String {
    let games: Vec<String> = entries
        .iter()
        .filter_map(|entry| serde_json::to_string(entry).ok())
        .collect();
    let versions = entries.iter().map(Entry::format_version);
    let version = versions.max().unwrap_or(1);
    format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{version},\"games\":[\n{}\n]}}\n",
        games.join(",\n")
    )
}

pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, Refusal> {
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
    let Contents { games } = parse(text)?;
    for (game, entry) in (1..).zip(&games) {
        entry
            .check()
            .map_err(|flaw| Refusal::Flawed { game, flaw })?;
    }
    Ok(games)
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
