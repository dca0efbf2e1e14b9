//! The engine protocol, by which any program can play against the AI or check its counts. See docs/engine.md.

use crate::ai::{self, LESSONS_KEPT, Level, Opponent};
use crate::game::{Challenge, Dice, Fleet, Position, Square};
use std::error::Error;
use std::io::{self, BufRead, Read, Write};
use std::iter::once;

/// The longest command, in bytes, without its line end.
const LONGEST_LINE: usize = 4096;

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
        while input
            .by_ref()
            .take(LONGEST_LINE as u64 + 2)
            .read_until(b'\n', &mut line)?
            > 0
        {
            let command = line.strip_suffix(b"\n").unwrap_or(&line);
            let command = command.strip_suffix(b"\r").unwrap_or(command);
            let answer = if command.len() > LONGEST_LINE {
                if !line.ends_with(b"\n") {
                    input.skip_until(b'\n')?;
                }
                "error: the line is longer than 4 KiB".to_owned()
            } else {
                match str::from_utf8(command) {
                    Ok(text) if !text.contains('\0') => self.answer(text),
                    _ => "error: the line is not UTF-8 text".to_owned(),
                }
            };
            output.write_all((answer + "\n").as_bytes())?;
            output.flush()?;
            line.clear();
        }
        Ok(())
    }

    /// The answer to one command, without a line end.
    pub fn answer(&mut self, line: &str) -> String {
        self.obey(line)
            .unwrap_or_else(|cause| format!("error: {cause}"))
    }

    fn obey(&mut self, line: &str) -> Result<String, Box<dyn Error>> {
        let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
        let command = words
            .next()
            .ok_or("the line is empty")?
            .to_ascii_lowercase();
        let arguments: Vec<&str> = words.collect();
        match (command.as_str(), arguments.as_slice()) {
            ("level", [name]) => {
                self.level = name.parse()?;
                self.brief();
            }
            ("learn", [fleet]) => {
                self.lessons.push(fleet.parse()?);
                self.lessons
                    .drain(..self.lessons.len().saturating_sub(LESSONS_KEPT));
                self.brief();
            }
            ("forget", []) => {
                self.lessons.clear();
                self.brief();
            }
            ("count", [position]) => {
                let count = ai::count(&position.parse()?);
                let figures =
                    once(count.total()).chain(Square::all().map(|square| count.covering(square)));
                return Ok(figures
                    .map(|figure| figure.to_string())
                    .collect::<Vec<_>>()
                    .join(" "));
            }
            ("seed", [number]) => {
                self.dice = Dice::new(
                    number
                        .parse()
                        .map_err(|_| "a seed is a whole number from 0 to 2^64 - 1")?,
                );
            }
            ("shot", [position]) => return self.shot(&position.parse()?),
            ("place", []) => return Ok(self.opponent.place(&mut self.dice).to_string()),
            ("daily", [date]) => {
                let challenge = Challenge::of(date.parse()?)
                    .ok_or_else(|| format!("there is no challenge before {}", Challenge::FIRST))?;
                return Ok(format!("{} {}", challenge.enemy, challenge.player));
            }
            ("level" | "seed" | "shot" | "count" | "learn" | "daily", _) => {
                return Err(format!("{command} takes one argument").into());
            }
            ("place" | "forget", _) => return Err(format!("{command} takes no argument").into()),
            _ => return Err(format!("unknown command {command:?}").into()),
        }
        Ok("ok".to_owned())
    }

    fn brief(&mut self) {
        self.opponent = Opponent::new(self.level, &self.lessons);
    }

    fn shot(&mut self, position: &Position) -> Result<String, Box<dyn Error>> {
        match self.opponent.shot(position, &mut self.dice) {
            Some(square) => Ok(square.to_string()),
            None if position.is_finished() => {
                Err("the position is finished: every ship is sunk".into())
            }
            None => Err("the position is impossible: no legal fleet fits it".into()),
        }
    }
}
