//! The engine protocol, by which any program can play against the AI or check its counts. See
//! docs/engine.md.

use crate::ai::{self, LESSONS_KEPT, Level, Opponent};
use crate::game::{Challenge, Date, Dice, Fleet, Position, Square};
use std::error::Error;
use std::io::{self, BufRead, Read, Write};

/// The longest command, in bytes, without its line end.
const LONGEST_LINE: usize = 4096;
const LONGEST_LINE_END: usize = "\r\n".len();
/// What Windows may put before the first line of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The answer to a command, or why it was refused.
type Outcome = Result<String, Box<dyn Error>>;

/// The state of one conversation.
///
/// ```
/// let mut engine = battaglia_navale::engine::Engine::new(1);
/// assert_eq!(engine.answer("level sailor"), "ok");
/// assert!(engine.answer("dance").starts_with("error: "));
/// ```
#[derive(Debug)]
pub struct Engine {
    dice: Dice,
    level: Level,
    lessons: Vec<Fleet>,
    opponent: Opponent,
}

impl Engine {
    /// An engine at the Captain's level, as after the command `seed`.
    pub fn new(seed: u64) -> Engine {
        let level = Level::Captain;
        Engine {
            dice: Dice::new(seed),
            level,
            lessons: Vec::new(),
            opponent: Opponent::new(level, &[]),
        }
    }

    /// Answers each line of `input` with one flushed line, until the input ends.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let mut line = Vec::new();
        loop {
            line.clear();
            let mut bounded = input
                .by_ref()
                .take((LONGEST_LINE + LONGEST_LINE_END) as u64);
            if bounded.read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            let command = without_line_end(&line);
            if command.len() > LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            let answer = match as_text(command) {
                Ok(command) => self.answer(command),
                Err(cause) => format!("error: {cause}"),
            };
            output.write_all((answer + "\n").as_bytes())?;
            output.flush()?;
        }
    }

    /// The answer to one command, without a line end.
    pub fn answer(&mut self, line: &str) -> String {
        self.execute(line)
            .unwrap_or_else(|cause| format!("error: {cause}"))
    }

    fn execute(&mut self, line: &str) -> Outcome {
        let mut words = line.trim_start_matches(BYTE_ORDER_MARK).split_whitespace();
        let command = words.next().ok_or("the line is empty")?;
        let command = command.to_ascii_lowercase();
        let arguments: Vec<&str> = words.collect();
        match (command.as_str(), arguments.as_slice()) {
            ("level", [name]) => self.set_level(name.parse()?),
            ("seed", [number]) => self.set_seed(number),
            ("learn", [fleet]) => self.learn(fleet.parse()?),
            ("forget", []) => self.forget(),
            ("shot", [position]) => self.shot(&position.parse()?),
            ("place", []) => Ok(self.opponent.place(&mut self.dice).to_string()),
            ("count", [position]) => Ok(count(&position.parse()?)),
            ("daily", [date]) => daily(date.parse()?),
            ("level" | "seed" | "learn" | "shot" | "count" | "daily", _) => {
                Err(format!("{command} takes one argument").into())
            }
            ("forget" | "place", _) => Err(format!("{command} takes no argument").into()),
            _ => Err(format!("unknown command {command:?}").into()),
        }
    }

    fn set_level(&mut self, level: Level) -> Outcome {
        self.level = level;
        self.renew_opponent();
        ok()
    }

    fn set_seed(&mut self, number: &str) -> Outcome {
        let Ok(seed) = number.parse() else {
            return Err("a seed is a whole number from 0 to 2^64 - 1".into());
        };
        self.dice = Dice::new(seed);
        ok()
    }

    fn learn(&mut self, fleet: Fleet) -> Outcome {
        if self.lessons.len() == LESSONS_KEPT {
            self.lessons.remove(0);
        }
        self.lessons.push(fleet);
        self.renew_opponent();
        ok()
    }

    fn forget(&mut self) -> Outcome {
        self.lessons.clear();
        self.renew_opponent();
        ok()
    }

    fn renew_opponent(&mut self) {
        self.opponent = Opponent::new(self.level, &self.lessons);
    }

    fn shot(&mut self, position: &Position) -> Outcome {
        match self.opponent.shot(position, &mut self.dice) {
            Some(square) => Ok(square.to_string()),
            None if position.is_finished() => {
                Err("the position is finished: every ship is sunk".into())
            }
            None => Err("the position is impossible: no legal fleet fits it".into()),
        }
    }
}

fn ok() -> Outcome {
    Ok("ok".to_owned())
}

/// The total, and then the figure of each square.
fn count(position: &Position) -> String {
    let count = ai::count(position);
    let mut figures = vec![count.total().to_string()];
    for square in Square::all() {
        figures.push(count.covering(square).to_string());
    }
    figures.join(" ")
}

fn daily(date: Date) -> Outcome {
    match Challenge::of(date) {
        Some(challenge) => Ok(format!("{} {}", challenge.enemy, challenge.player)),
        None => Err(format!("there is no challenge before {}", Challenge::FIRST).into()),
    }
}

fn without_line_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}

fn as_text(command: &[u8]) -> Result<&str, &'static str> {
    if command.len() > LONGEST_LINE {
        return Err("the line is longer than 4 KiB");
    }
    match str::from_utf8(command) {
        // UTF-16 passes for UTF-8 with a zero byte after each letter.
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => Err("the line is not UTF-8 text"),
    }
}
