//! A compiled catalog says what Fluent's own library says from the same file.

use crate::i18n::Lang;
use crate::i18n::catalog::{Catalog, Value};
use battaglia_navale_catalog::{File, Keys, Signature, Variable, compile};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use std::fs;

/// Each plural category of Russian and Arabic, on both sides of the end of a catalog's table.
const NUMBERS: [u64; 16] = [
    0, 1, 2, 5, 11, 12, 21, 99, 100, 101, 111, 199, 200, 201, 1_012, 1_000_023,
];

/// More of Fluent than the real files need so far.
const SAMPLE_IN_ENGLISH: &str = r#"
-own-name = English
-english-name = English
-ship = { $case ->
        [genitive] ship’s
       *[plain] ship
    }
    .gender = feminine
terms = { -ship } { -ship(case: "genitive") } { -ship.gender ->
        [feminine] she
       *[other] it
    }
literals = {"{"}{"\u00A0"}{ 12 }{ { terms } }
    A second line
# $n (u32)
count = { $n } { $n ->
       *[other] shots
        [0] none
        [one] shot
    }
# $n (u32)
# $name (Name)
two-selectors = { count } { $name-rank ->
        [person] { $n ->
            [2] both
           *[other] all
        }
       *[other] the
    } { $name }
"#;

fn file(tag: &str, text: &str) -> File {
    File {
        tag: tag.to_owned(),
        text: text.to_owned(),
    }
}

/// The sample, for a language that has these plural categories besides `one`.
fn sample_in(tag: &str, categories: &[&str]) -> File {
    let mut variants = String::from("[one] shot");
    for category in categories {
        variants += &format!("\n        [{category}] {category} shots");
    }
    file(tag, &SAMPLE_IN_ENGLISH.replace("[one] shot", &variants))
}

fn samples_of(variable: &Variable) -> Vec<Value<'_>> {
    let number = |key: &&str| Value::Number(key.parse().unwrap());
    match variable.keys {
        Keys::None => vec![Value::Text(&variable.name)],
        Keys::Plural => NUMBERS.map(Value::Number).into(),
        Keys::Numbers(keys) => keys.iter().map(number).collect(),
        Keys::Words(keys) => keys.iter().copied().map(Value::Text).collect(),
    }
}

/// Every way to give each variable one of its samples.
fn combinations(signature: &Signature) -> Vec<Vec<Value<'_>>> {
    let mut combinations = vec![Vec::new()];
    for variable in signature.variables() {
        let mut longer = Vec::new();
        for values in &combinations {
            for sample in samples_of(variable) {
                longer.push([values.as_slice(), &[sample]].concat());
            }
        }
        combinations = longer;
    }
    combinations
}

fn bundle_of(file: &File) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![file.tag.parse().unwrap()]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(file.text.clone()).unwrap();
    bundle.add_resource(resource).unwrap();
    bundle
}

fn said_by_fluent(
    bundle: &FluentBundle<FluentResource>,
    signature: &Signature,
    values: &[Value],
) -> String {
    let mut arguments = FluentArgs::new();
    for (variable, value) in signature.variables().zip(values) {
        match *value {
            Value::Text(text) => arguments.set(&variable.name, text),
            Value::Number(number) => arguments.set(&variable.name, number),
            Value::Square(square) => arguments.set(&variable.name, square.to_string()),
        }
    }
    let pattern = bundle.get_message(&signature.id).unwrap().value().unwrap();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    assert_eq!(errors, []);
    text.into_owned()
}

fn assert_same_as_fluent(files: &[File]) {
    let locales = compile(files).unwrap();
    assert_eq!(locales.languages.len(), files.len());
    assert!(!locales.messages.is_empty());
    for language in locales.languages {
        let file = files.iter().find(|file| file.tag == language.tag).unwrap();
        let bundle = bundle_of(file);
        let catalog = Catalog::new(String::from_utf8(language.catalog).unwrap().leak());
        for (index, signature) in locales.messages.iter().enumerate() {
            for values in combinations(signature) {
                let ours = if values.is_empty() {
                    catalog.message(index).to_owned()
                } else {
                    catalog.format(index, &values)
                };
                let theirs = said_by_fluent(&bundle, signature, &values);
                assert_eq!(ours, theirs, "{}.ftl: {}", file.tag, signature.id);
            }
        }
    }
}

#[test]
fn every_message_of_every_language_reads_as_in_fluent() {
    let read = |lang: Lang| {
        let text = fs::read_to_string(format!("locales/{}.ftl", lang.tag()));
        file(lang.tag(), &text.unwrap())
    };
    assert_same_as_fluent(&Lang::ALL.map(read));
}

#[test]
fn terms_nested_selectors_and_other_plurals_read_as_in_fluent() {
    assert_same_as_fluent(&[
        sample_in("en", &[]),
        sample_in("fr", &[]),
        sample_in("ru", &["few", "many"]),
        sample_in("ar", &["zero", "two", "few", "many"]),
    ]);
}
