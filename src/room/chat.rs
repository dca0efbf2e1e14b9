//! The room's chat. Each line is signed by its author.

use super::identity::{Digest, Identity, Key, Signature, digest};
use super::lobby::{clean, clean_name};
use serde::{Deserialize, Serialize};

pub const LONGEST_LINE: usize = 200;
const LINES_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub author: Key,
    /// The author's name in the room when the host passed the line on.
    pub name: String,
    pub text: String,
    pub id: u64,
    signature: Signature,
}

fn line_digest(id: u64, text: &str) -> Digest {
    digest("chat", &(id, text))
}

impl Line {
    pub fn new(identity: &Identity, id: u64, text: &str) -> Option<Line> {
        let text = clean(text, LONGEST_LINE)?;
        let signature = identity.sign(&line_digest(id, &text));
        Some(Line {
            author: identity.key(),
            name: String::new(),
            text,
            id,
            signature,
        })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chat(Vec<Line>);

impl Chat {
    pub fn lines(&self) -> &[Line] {
        &self.0
    }

    /// The lines after the one with this id; all of them if it is not there.
    pub fn after(&self, id: Option<u64>) -> &[Line] {
        let known = self.0.iter().position(|line| Some(line.id) == id);
        &self.0[known.map_or(0, |at| at + 1)..]
    }

    pub fn add(&mut self, mut line: Line) -> bool {
        let sound = self.0.iter().all(|held| held.id != line.id)
            && clean(&line.text, LONGEST_LINE).as_ref() == Some(&line.text)
            && line
                .author
                .signed(&line_digest(line.id, &line.text), &line.signature);
        if sound {
            line.name = clean_name(&line.name).unwrap_or_default();
            self.0.push(line);
            self.0.drain(..self.0.len().saturating_sub(LINES_KEPT));
        }
        sound
    }
}
