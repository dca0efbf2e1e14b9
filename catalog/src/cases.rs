//! Flattens a message into a list of cases, of which the page shows the first whose conditions
//! hold.
//!
//! Terms and references to other messages are written out here, and selectors are multiplied out.
//! So `{ $n } { $n -> [one] shot *[other] shots }` has two cases: "`$n` shot" if `$n` is `one`, and
//! "`$n` shots".

use crate::keys::{self, OTHER};
use crate::plurals::Plurals;
use crate::signature::{Keys, Signature};
use crate::source::Source;
use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

/// References that go deeper than this are taken to go round in a circle.
const DEEPEST_REFERENCE: usize = 16;

type Pattern<'a> = ast::Pattern<&'a str>;
type Inline<'a> = InlineExpression<&'a str>;
type Variant<'a> = ast::Variant<&'a str>;

/// A variable's place among those of its message.
pub type Slot = usize;

#[derive(Clone, Default)]
pub struct Case {
    pub conditions: Vec<Condition>,
    pub parts: Vec<Part>,
}

#[derive(Clone)]
pub struct Condition {
    pub slot: Slot,
    pub key: String,
}

#[derive(Clone)]
pub enum Part {
    Text(String),
    Variable(Slot),
}

/// What the names in a pattern stand for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    source: &'a Source<'a>,
    plurals: &'a Plurals,
    signature: &'a Signature,
    /// Inside a term, the parameters that it was given. A term cannot see the message's variables.
    parameters: Option<&'a [ast::NamedArgument<&'a str>]>,
    depth: usize,
}

impl<'a> Scope<'a> {
    pub fn new(source: &'a Source<'a>, plurals: &'a Plurals, signature: &'a Signature) -> Self {
        Scope {
            source,
            plurals,
            signature,
            parameters: None,
            depth: 0,
        }
    }

    /// The last case has no condition.
    pub fn cases(self, pattern: &'a Pattern<'a>) -> Result<Vec<Case>> {
        let mut cases = vec![Case::default()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => text(value)?,
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            cases = each_followed_by_each(&cases, &endings);
        }
        Ok(cases)
    }

    fn expression(self, expression: &'a Expression<&'a str>) -> Result<Vec<Case>> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => self.select(selector, variants),
        }
    }

    fn inline(self, inline: &'a Inline<'a>) -> Result<Vec<Case>> {
        match inline {
            Inline::StringLiteral { value } => text(&unescape_unicode_to_string(value)),
            Inline::NumberLiteral { value } => text(value),
            Inline::Placeable { expression } => self.expression(expression),
            Inline::VariableReference { id } => self.variable(id.name),
            Inline::MessageReference { id, attribute } => {
                ensure!(attribute.is_none(), "only a term may have attributes");
                let message = self.source.message(id.name);
                let message = message.with_context(|| format!("no message is `{}`", id.name))?;
                self.deeper()?.cases(&message.pattern)
            }
            Inline::TermReference {
                id,
                attribute,
                arguments,
            } => {
                let parameters = arguments.as_ref().map(|given| given.named.as_slice());
                let inside = Scope {
                    parameters: Some(parameters.unwrap_or_default()),
                    ..self.deeper()?
                };
                inside.cases(self.term(id.name, attribute.as_ref())?)
            }
            Inline::FunctionReference { id, .. } => {
                bail!("{}() is a function, and the page has none", id.name)
            }
        }
    }

    fn deeper(self) -> Result<Self> {
        let depth = self.depth + 1;
        ensure!(depth <= DEEPEST_REFERENCE, "refers to itself");
        Ok(Scope { depth, ..self })
    }

    fn term(self, id: &str, attribute: Option<&ast::Identifier<&str>>) -> Result<&'a Pattern<'a>> {
        let term = self.source.term(id);
        let term = term.with_context(|| format!("no term is `-{id}`"))?;
        let Some(wanted) = attribute else {
            return Ok(&term.value);
        };
        let found = term.attributes.iter().find(|it| it.id.name == wanted.name);
        let found = found.with_context(|| format!("-{id} has no `.{}`", wanted.name))?;
        Ok(&found.value)
    }

    fn parameter(self, name: &str) -> Option<&'a Inline<'a>> {
        let found = self.parameters?.iter().find(|it| it.name.name == name);
        found.map(|parameter| &parameter.value)
    }

    fn variable(self, name: &str) -> Result<Vec<Case>> {
        if self.parameters.is_some() {
            let value = self.parameter(name);
            let value = value.with_context(|| format!("a term is not given its ${name}"))?;
            return self.deeper()?.inline(value);
        }
        let (slot, keys) = self.look_up(name)?;
        ensure!(
            !matches!(keys, Keys::Words(_)),
            "${name} is not translated, so it can only be selected by"
        );
        Ok(only(Part::Variable(slot)))
    }

    fn look_up(self, name: &str) -> Result<(Slot, Keys)> {
        let mut variables = self.signature.variables().enumerate();
        match variables.find(|(_, variable)| variable.name == name) {
            Some((slot, variable)) => Ok((slot, variable.keys)),
            None => bail!("${name} is not declared above this message in en.ftl"),
        }
    }

    fn select(self, selector: &'a Inline<'a>, variants: &'a [Variant<'a>]) -> Result<Vec<Case>> {
        match selector {
            Inline::VariableReference { id } if self.parameters.is_none() => {
                self.select_in_the_page(id.name, variants)
            }
            // A term that is not given a parameter has its default form.
            Inline::VariableReference { id } if self.parameter(id.name).is_none() => {
                self.cases(&default_of(variants)?.value)
            }
            _ => self.select_now(selector, variants),
        }
    }

    /// Selects by what the file itself says, such as the gender of a term.
    fn select_now(
        self,
        selector: &'a Inline<'a>,
        variants: &'a [Variant<'a>],
    ) -> Result<Vec<Case>> {
        let value = fixed_text(&self.inline(selector)?)?;
        let default = default_of(variants)?;
        match variants.iter().find(|variant| key_of(variant) == value) {
            Some(variant) => self.cases(&variant.value),
            None if key_of(default) == OTHER => self.cases(&default.value),
            None => bail!("a selector lacks [{value}]"),
        }
    }

    fn select_in_the_page(self, name: &str, variants: &'a [Variant<'a>]) -> Result<Vec<Case>> {
        let (slot, keys) = self.look_up(name)?;
        let default = default_of(variants)?;
        let written: Vec<&str> = variants.iter().map(key_of).collect();
        keys::check(keys, &written, key_of(default), self.plurals)
            .map_err(|fault| anyhow!("${name} {fault}"))?;

        // As in Fluent, the first key that fits wins. A default that comes last needs no test.
        let tested = match variants.split_last() {
            Some((last, earlier)) if last.default => earlier,
            _ => variants,
        };
        let mut cases = Vec::new();
        for variant in tested {
            for mut case in self.cases(&variant.value)? {
                let key = key_of(variant).to_owned();
                case.conditions.push(Condition { slot, key });
                cases.push(case);
            }
        }
        cases.extend(self.cases(&default.value)?);
        Ok(cases)
    }
}

/// The text of a message that has no variables.
pub fn fixed_text(cases: &[Case]) -> Result<String> {
    let [case] = cases else {
        bail!("a fixed text is needed here");
    };
    let text_of = |part: &Part| match part {
        Part::Text(text) => Ok(text.clone()),
        Part::Variable(_) => bail!("a fixed text is needed here"),
    };
    case.parts.iter().map(text_of).collect()
}

fn text(text: &str) -> Result<Vec<Case>> {
    // A catalog keeps the control characters for its own structure.
    ensure!(
        !text.contains(|c: char| c.is_control() && c != '\n'),
        "holds a control character"
    );
    Ok(only(Part::Text(text.to_owned())))
}

fn only(part: Part) -> Vec<Case> {
    vec![Case {
        conditions: Vec::new(),
        parts: vec![part],
    }]
}

/// In this order, the first case that holds is the first beginning that does, with the first ending
/// that does.
fn each_followed_by_each(beginnings: &[Case], endings: &[Case]) -> Vec<Case> {
    let mut cases = Vec::new();
    for beginning in beginnings {
        for ending in endings {
            let mut case = beginning.clone();
            case.conditions.extend_from_slice(&ending.conditions);
            case.parts.extend_from_slice(&ending.parts);
            cases.push(case);
        }
    }
    cases
}

fn key_of<'a>(variant: &Variant<'a>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

fn default_of<'a>(variants: &'a [Variant<'a>]) -> Result<&'a Variant<'a>> {
    let default = variants.iter().find(|variant| variant.default);
    default.context("a selector has no default")
}
