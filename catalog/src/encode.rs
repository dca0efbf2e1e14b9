//! Writes a catalog, which `src/i18n/catalog.rs` reads.
//!
//! A catalog is UTF-8 text, divided by control characters. Its first section is the table of
//! plurals, with a space between categories, and each further section is a message. A message is
//! its cases. A case is its conditions, each a variable and a key, and then its text. A variable is
//! the character 1 for the first, 2 for the second, and so on.

use crate::cases::{Case, Part, Slot};
use crate::plurals::Plurals;

const BETWEEN_SECTIONS: &str = "\u{1d}";
const BETWEEN_CASES: &str = "\u{1e}";
const AFTER_CONDITION: char = '\u{1f}';
const FIRST_VARIABLE: u8 = 1;

pub fn catalog(plurals: &Plurals, messages: &[Vec<Case>]) -> Vec<u8> {
    let mut sections = vec![plurals.table.join(" ")];
    for cases in messages {
        let cases: Vec<String> = cases.iter().map(case).collect();
        sections.push(cases.join(BETWEEN_CASES));
    }
    sections.join(BETWEEN_SECTIONS).into_bytes()
}

/// The page knows this of each catalog of its release, and accepts no other.
pub fn checksum(catalog: &[u8]) -> u32 {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(catalog)
}

fn case(case: &Case) -> String {
    let mut encoded = String::new();
    for condition in &case.conditions {
        encoded.push(variable(condition.slot));
        encoded.push_str(&condition.key);
        encoded.push(AFTER_CONDITION);
    }
    for part in &case.parts {
        match part {
            Part::Text(text) => encoded.push_str(text),
            Part::Variable(slot) => encoded.push(variable(*slot)),
        }
    }
    encoded
}

fn variable(slot: Slot) -> char {
    char::from(FIRST_VARIABLE + slot as u8)
}
