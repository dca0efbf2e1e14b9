//! The arguments of a message, as the comment above it in en.ftl declares them:
//! `# $shots (u32) - any note`.

use crate::source::{Message, Source, is_plain_name};
use anyhow::{Context, Result, bail, ensure};

/// Messages with this prefix are shown before the page runs. They go to the bundler, and into no
/// catalog.
const BOOT_PREFIX: &str = "boot-";
/// A catalog has a control character for each variable of a message, and the ninth would be the
/// tab.
const MOST_VARIABLES: usize = 8;

const RANKS: &[&str] = &["person", "sailor", "captain", "admiral"];
const CLASSES: &[&str] = &[
    "carrier",
    "battleship",
    "cruiser",
    "submarine",
    "destroyer",
    "patrol",
];
const MONTHS: &[&str] = &[
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12",
];

/// A message, and what its caller gives it.
#[derive(Debug)]
pub struct Signature {
    /// The message's id in the language files.
    pub id: String,
    pub(crate) arguments: Vec<Argument>,
    /// Another message has it in its text, so it is of use even if its method is never called.
    pub(crate) is_quoted: bool,
}

/// A parameter of the message's method.
#[derive(Debug)]
pub struct Argument {
    pub name: String,
    pub rust_type: &'static str,
    pub variables: Vec<Variable>,
}

/// What a language file knows as `$name`. An argument gives one or more.
#[derive(Debug)]
pub struct Variable {
    /// Its name, without the `$`.
    pub name: String,
    /// What a selector on it can tell apart.
    pub keys: Keys,
    /// The Rust expression of its `Value`.
    pub(crate) rust_value: String,
}

/// What a selector can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// Nothing: the variable is a text, which can only be shown.
    None,
    /// Whole numbers, and the language's plural categories.
    Plural,
    /// These numbers.
    Numbers(&'static [&'static str]),
    /// These words. They are not translated, so the variable cannot be shown.
    Words(&'static [&'static str]),
}

impl Signature {
    pub(crate) fn declared_above(message: &Message, english: &Source) -> Result<Signature> {
        let mut arguments = Vec::new();
        for line in &message.comment {
            if let Some(declaration) = line.strip_prefix('$') {
                arguments.push(Argument::parse(declaration)?);
            }
        }
        let signature = Signature {
            id: message.id.to_owned(),
            arguments,
            is_quoted: english.is_quoted(message.id),
        };
        signature.check()?;
        Ok(signature)
    }

    /// The variables, in the order in which a catalog numbers them.
    pub fn variables(&self) -> impl Iterator<Item = &Variable> {
        let arguments = self.arguments.iter();
        arguments.flat_map(|argument| &argument.variables)
    }

    pub(crate) fn is_boot(&self) -> bool {
        self.id.starts_with(BOOT_PREFIX)
    }

    fn check(&self) -> Result<()> {
        ensure!(
            !self.is_boot() || self.arguments.is_empty(),
            "a {BOOT_PREFIX} message takes no argument"
        );
        let mut names = Vec::new();
        for Variable { name, .. } in self.variables() {
            ensure!(!names.contains(&name), "${name} is declared twice");
            names.push(name);
        }
        ensure!(
            names.len() <= MOST_VARIABLES,
            "a message has at most {MOST_VARIABLES} variables"
        );
        Ok(())
    }
}

impl Argument {
    /// Reads `name (type)`, and ignores what follows.
    fn parse(declaration: &str) -> Result<Argument> {
        let malformed = || format!("`${declaration}` does not begin as `$name (type)`");
        let (name, rest) = declaration.split_once(" (").with_context(malformed)?;
        let (kind, _note) = rest.split_once(')').with_context(malformed)?;
        ensure!(is_plain_name(name), malformed());
        Argument::of_type(name, kind)
    }

    /// The types that a declaration may name. `src/i18n/messages.rs` imports what their Rust needs.
    fn of_type(name: &str, kind: &str) -> Result<Argument> {
        let argument = |rust_type, variables| Argument {
            name: name.to_owned(),
            rust_type,
            variables,
        };
        // In `value`, `@` stands for the method's parameter.
        let variable = |called: &str, keys, value: &str| Variable {
            name: called.to_owned(),
            keys,
            rust_value: format!("Value::{}", value.replace('@', &snake_case(name))),
        };
        let single =
            |rust_type, keys, value| argument(rust_type, vec![variable(name, keys, value)]);
        Ok(match kind {
            "text" => single("&str", Keys::None, "Text(@)"),
            "u32" => single("u32", Keys::Plural, "Number(@.into())"),
            "usize" => single("usize", Keys::Plural, "Number(@ as u64)"),
            "Square" => single("Square", Keys::None, "Square(@)"),
            "Month" => single("u8", Keys::Numbers(MONTHS), "Number(@.into())"),
            "Vessel" => single(
                "impl Into<Vessel>",
                Keys::Words(CLASSES),
                "Text(@.into().class())",
            ),
            "Name" => {
                let rank = format!("{name}-rank");
                let shown = variable(name, Keys::None, "Text(&self.name(@))");
                let rank = variable(&rank, Keys::Words(RANKS), "Text(@.rank())");
                argument("&Name", vec![shown, rank])
            }
            "Date" => {
                let day = variable("day", Keys::Plural, "Number(@.day().into())");
                let month = variable("month", Keys::Numbers(MONTHS), "Number(@.month().into())");
                let year = variable("year", Keys::Plural, "Number(@.year().into())");
                argument("Date", vec![day, month, year])
            }
            _ => bail!(
                "${name} has the type `{kind}`, which is none of text, u32, usize, Square, Month, Vessel, Name and Date"
            ),
        })
    }
}

pub fn snake_case(name: &str) -> String {
    name.replace('-', "_")
}
