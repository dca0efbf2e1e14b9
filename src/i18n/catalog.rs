//! Reads a compiled language, and fills in its messages. `catalog/src/encode.rs` writes the format,
//! and describes it.

use battaglia_navale::game::Square;

const BETWEEN_SECTIONS: char = '\u{1d}';
const BETWEEN_CASES: char = '\u{1e}';
const AFTER_CONDITION: char = '\u{1f}';
const FIRST_VARIABLE: char = '\u{1}';
/// The table of plurals lists two of these. A larger number has the category of its last digits in
/// the second.
const PLURAL_PERIOD: u64 = 100;

/// What a variable of a message stands for.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    Number(u64),
    Square(Square),
}

impl Value<'_> {
    fn shown(self) -> String {
        match self {
            Value::Text(text) => text.to_owned(),
            Value::Number(number) => number.to_string(),
            Value::Square(square) => square.to_string(),
        }
    }
}

pub struct Catalog {
    /// The plural category of each number from 0.
    plurals: Vec<&'static str>,
    messages: Vec<&'static str>,
}

impl Catalog {
    pub fn new(text: &'static str) -> Catalog {
        let mut sections = text.split(BETWEEN_SECTIONS);
        let plurals = sections.next().unwrap_or_default();
        Catalog {
            plurals: plurals.split(' ').collect(),
            messages: sections.collect(),
        }
    }

    /// A message as it is stored, which is its text if it has no variables.
    pub fn message(&self, index: usize) -> &'static str {
        self.messages.get(index).copied().unwrap_or_default()
    }

    pub fn format(&self, index: usize, values: &[Value]) -> String {
        let mut cases = self.message(index).split(BETWEEN_CASES);
        let template = cases.find_map(|case| self.template_if_it_holds(case, values));
        let mut text = String::new();
        for character in template.unwrap_or_default().chars() {
            match value_of(character, values) {
                Some(value) => text.push_str(&value.shown()),
                None => text.push(character),
            }
        }
        text
    }

    fn template_if_it_holds<'a>(&self, case: &'a str, values: &[Value]) -> Option<&'a str> {
        let mut rest = case;
        while let Some((condition, after)) = rest.split_once(AFTER_CONDITION) {
            if !self.holds(condition, values) {
                return None;
            }
            rest = after;
        }
        Some(rest)
    }

    fn holds(&self, condition: &str, values: &[Value]) -> bool {
        let mut characters = condition.chars();
        let variable = characters.next().unwrap_or_default();
        let key = characters.as_str();
        match value_of(variable, values) {
            Some(Value::Number(number)) if self.plural_category(number) == Some(key) => true,
            Some(value) => value.shown() == key,
            None => false,
        }
    }

    fn plural_category(&self, number: u64) -> Option<&'static str> {
        let listed = if number < PLURAL_PERIOD {
            number
        } else {
            PLURAL_PERIOD + number % PLURAL_PERIOD
        };
        self.plurals.get(listed as usize).copied()
    }
}

/// The value that `character` stands for, if it is a variable.
fn value_of<'a>(character: char, values: &[Value<'a>]) -> Option<Value<'a>> {
    let slot = u32::from(character).checked_sub(FIRST_VARIABLE.into())?;
    values.get(slot as usize).copied()
}
