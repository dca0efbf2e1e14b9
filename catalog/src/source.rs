//! One language file, parsed.

use anyhow::{Result, anyhow, bail, ensure};
use fluent_syntax::{ast, parser};
use std::collections::BTreeSet;

/// A language file.
#[derive(Clone, Debug)]
pub struct File {
    /// Its name without `.ftl`, such as `it`.
    pub tag: String,
    /// What it holds.
    pub text: String,
}

pub struct Message<'a> {
    pub id: &'a str,
    pub pattern: ast::Pattern<&'a str>,
    /// The lines of the comment just above it.
    pub comment: Vec<&'a str>,
}

pub struct Source<'a> {
    pub tag: &'a str,
    pub messages: Vec<Message<'a>>,
    terms: Vec<ast::Term<&'a str>>,
}

impl<'a> Source<'a> {
    pub fn parse(file: &'a File) -> Result<Source<'a>> {
        let mut source = Source {
            tag: &file.tag,
            messages: Vec::new(),
            terms: Vec::new(),
        };
        // Some editors begin a file with a byte order mark.
        let text = file.text.trim_start_matches('\u{feff}');
        let resource = match parser::parse(text) {
            Ok(resource) => resource,
            Err((_, errors)) => bail!(source.syntax_faults(text, &errors)),
        };
        for entry in resource.body {
            match entry {
                ast::Entry::Message(message) => source.add_message(message)?,
                ast::Entry::Term(term) => source.terms.push(term),
                _ => {}
            }
        }
        source.check_ids_are_unique()?;
        Ok(source)
    }

    pub fn message(&self, id: &str) -> Option<&Message<'a>> {
        self.messages.iter().find(|message| message.id == id)
    }

    pub fn term(&self, id: &str) -> Option<&ast::Term<&'a str>> {
        self.terms.iter().find(|term| term.id.name == id)
    }

    /// Whether another message has `{ id }` in its text.
    pub fn is_quoted(&self, id: &str) -> bool {
        self.messages
            .iter()
            .any(|message| quotes(&message.pattern, id))
    }

    /// One line that names this file, a place in it and what is wrong there.
    pub fn fault(&self, place: &str, cause: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{}.ftl: {place}: {cause}", self.tag)
    }

    fn syntax_faults(&self, text: &str, errors: &[parser::ParserError]) -> String {
        let describe = |error: &parser::ParserError| {
            let before = text.bytes().take(error.pos.start);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            self.fault(&format!("line {line}"), error).to_string()
        };
        errors.iter().map(describe).collect::<Vec<_>>().join("\n")
    }

    fn add_message(&mut self, message: ast::Message<&'a str>) -> Result<()> {
        let id = message.id.name;
        ensure!(
            is_plain_name(id),
            self.fault(id, "an id has only small letters, digits and hyphens")
        );
        let pattern = match message.value {
            Some(pattern) if message.attributes.is_empty() => pattern,
            _ => bail!(self.fault(id, "only a term may have attributes")),
        };
        let comment = message.comment.map(|comment| comment.content);
        self.messages.push(Message {
            id,
            pattern,
            comment: comment.unwrap_or_default(),
        });
        Ok(())
    }

    fn check_ids_are_unique(&self) -> Result<()> {
        let messages = self.messages.iter().map(|message| message.id.to_owned());
        let terms = self.terms.iter().map(|term| format!("-{}", term.id.name));
        let mut seen = BTreeSet::new();
        for id in messages.chain(terms) {
            ensure!(seen.insert(id.clone()), self.fault(&id, "defined twice"));
        }
        Ok(())
    }
}

fn quotes(pattern: &ast::Pattern<&str>, wanted: &str) -> bool {
    pattern.elements.iter().any(|element| {
        let ast::PatternElement::Placeable { expression } = element else {
            return false;
        };
        match expression {
            ast::Expression::Inline(ast::InlineExpression::MessageReference { id, .. }) => {
                id.name == wanted
            }
            ast::Expression::Inline(_) => false,
            ast::Expression::Select { variants, .. } => variants
                .iter()
                .any(|variant| quotes(&variant.value, wanted)),
        }
    })
}

/// Whether `name` is in kebab case, so that it has one spelling in Rust.
pub fn is_plain_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_allowed)
}
