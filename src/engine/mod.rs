//! The engine protocol, by which any program can play against the AI or check its counts. See
//! docs/engine.md.

mod rules;

use crate::ai::puzzle::{Grade, Puzzle};
use crate::ai::{self, Effort, LESSONS_KEPT, Level, Opponent};
use crate::game::{Challenge, Chart, Date, Dice, Fleet, Notation, Position, Roster, Rules, Square};
use std::error::Error;
use std::io::{self, BufRead, Read, Write};

/// The longest command, in bytes, without its line end.
const LONGEST_LINE: usize = 4096;
const LONGEST_LINE_END: usize = "\r\n".len();
/// What Windows may put before the first line of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A chance that is not certain must not be rounded to 0 or 1.
const LAST_DECIMAL: f64 = 1e-6;
const IMPOSSIBLE: &str = "the position is impossible: no legal fleet fits it";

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
    notation: Notation,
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
            notation: Notation::usual(Rules::CLASSIC),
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
            ("rules", arguments) => self.set_rules(arguments),
            ("learn", [fleet]) => self.learn(fleet),
            ("forget", []) => self.forget(),
            ("shot", [position]) => self.volley("1", position),
            ("volley", [size, position]) => self.volley(size, position),
            ("place", []) => self.place(),
            ("chances", [position]) => self.chances(position),
            ("count", [position]) => self.count(position),
            ("daily", [date]) => daily(date.parse()?),
            ("puzzle", [misses]) => self.puzzle(misses),
            ("level" | "seed" | "learn" | "shot" | "chances" | "count" | "daily" | "puzzle", _) => {
                Err(format!("{command} takes one argument").into())
            }
            ("volley", _) => Err("volley takes a number of shots and a position".into()),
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

    fn set_rules(&mut self, arguments: &[&str]) -> Outcome {
        self.notation = rules::read(arguments)?;
        ok()
    }

    fn learn(&mut self, fleet: &str) -> Outcome {
        if self.notation.rules.roster() != Roster::FIVE {
            return Err("habits are learned only for the five classic ships on 10 by 10".into());
        }
        let fleet = Fleet::read(&self.notation, fleet)?;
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

    fn volley(&mut self, size: &str, position: &str) -> Outcome {
        let Ok(size @ 1..) = size.parse::<usize>() else {
            return Err("a volley's size is a whole number from 1 to the squares left".into());
        };
        let chart = self.possible_chart(position)?;
        if chart.is_finished() {
            return Err("the position is finished: every ship is sunk".into());
        }
        let left = chart.unknown().len() as usize;
        if size > left {
            return Err(format!("a volley of {size} shots, with only {left} to fire at").into());
        }
        let volley = self.opponent.volley(&chart, size, &mut self.dice);
        Ok(spaced(volley.ok_or(IMPOSSIBLE)?))
    }

    fn place(&mut self) -> Outcome {
        let random = ai::random_layout(self.notation.rules, &mut self.dice);
        let random = random.ok_or(rules::RulesError::NoRoom)?;
        let layout = ai::hide_from(random, self.level, &mut self.dice);
        Ok(self.notation.write_layout(&layout))
    }

    fn chances(&self, position: &str) -> Outcome {
        let chart = self.possible_chart(position)?;
        let chances = ai::chances(&chart, Effort::THOROUGH).ok_or(IMPOSSIBLE)?;
        let decimal = |square: Square| match chances.by_square[square.index()] {
            certain @ (0.0 | 1.0) => certain.to_string(),
            chance => format!("{:.6}", chance.clamp(LAST_DECIMAL, 1.0 - LAST_DECIMAL)),
        };
        Ok(spaced(chart.rules().grid().iter().map(decimal)))
    }

    /// The total, and then the figure of each square.
    fn count(&self, position: &str) -> Outcome {
        if !self.notation.rules.has_classic_layouts() {
            return Err("count is only for the classic rules: chances works under any".into());
        }
        let count = ai::count(&Position::read(&self.notation, position)?);
        let covering = Square::all().map(|square| count.covering(square));
        Ok(spaced([count.total()].into_iter().chain(covering)))
    }

    /// It is classic, and in the classic letters, whatever the rules in force.
    fn puzzle(&mut self, misses: &str) -> Outcome {
        let grade = misses.parse().ok();
        let grade = grade.and_then(|misses| Grade::with_misses(misses, &mut self.dice));
        let grade = grade.ok_or("a puzzle has 1, 2 or 3 misses")?;
        Ok(Puzzle::find(grade, &mut self.dice).position().to_string())
    }

    fn possible_chart(&self, position: &str) -> Result<Chart, Box<dyn Error>> {
        let (chart, is_possible) = if self.notation.rules.has_classic_layouts() {
            let position = Position::read(&self.notation, position)?;
            (Chart::from(&position), position.is_possible())
        } else {
            let chart = self.notation.read(position)?;
            let is_possible = ai::is_possible(&chart);
            (chart, is_possible)
        };
        if !is_possible {
            return Err(IMPOSSIBLE.into());
        }
        Ok(chart)
    }
}

fn ok() -> Outcome {
    Ok("ok".to_owned())
}

fn spaced(words: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    words.join(" ")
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
