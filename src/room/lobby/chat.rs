//! The room's talk. A line is signed by its author, and kept. A reaction passes.

use crate::codes::text::clean;
use crate::room::kept::Kept;
use crate::room::statement::{Signed, Statement};
use serde::{Deserialize, Serialize};

pub const LONGEST_LINE: usize = 200;
const LINES_KEPT: usize = 50;
/// Someone who comes back brings lines that the others have long scrolled away.
const IDS_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    /// Makes the same words, said again, another line.
    pub nonce: u64,
}

impl Statement for Line {
    const PURPOSE: &'static str = "line";
}

impl Line {
    /// Nothing if it would look blank.
    pub fn new(text: &str, nonce: u64) -> Option<Line> {
        let text = clean(text, LONGEST_LINE)?;
        Some(Line { text, nonce })
    }
}

/// Each reader sees it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    GoodShot,
    Ouch,
    Lucky,
    ComeOn,
}

impl Reaction {
    pub const ALL: [Reaction; 4] = [
        Reaction::GoodShot,
        Reaction::Ouch,
        Reaction::Lucky,
        Reaction::ComeOn,
    ];
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stored {
    /// In the order in which they came, which nobody can forge.
    lines: Vec<Signed<Line>>,
    seen: Vec<u64>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chat(Kept<Stored>);

impl Chat {
    pub fn lines(&self) -> &[Signed<Line>] {
        &self.0.lines
    }

    pub(in crate::room) fn take_changed(&mut self) -> bool {
        self.0.take_changed()
    }

    /// Whether this is a sound line, and has not been seen.
    pub(in crate::room) fn is_news(&self, line: &Signed<Line>) -> bool {
        !self.0.seen.contains(&line.id())
            && Line::new(&line.body.text, line.body.nonce).as_ref() == Some(&line.body)
            && line.is_genuine()
    }

    pub(in crate::room) fn add(&mut self, line: Signed<Line>) {
        let Stored { lines, seen } = self.0.change();
        seen.push(line.id());
        seen.drain(..seen.len().saturating_sub(IDS_KEPT));
        lines.push(line);
        lines.drain(..lines.len().saturating_sub(LINES_KEPT));
    }
}
