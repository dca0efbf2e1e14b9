//! Choosing a language, and taking its catalog from a download.

use crate::i18n::catalog::{Catalog, Value};
use crate::i18n::{Lang, Words};
use crate::testing::mutated;
use battaglia_navale::game::Dice;
use battaglia_navale_catalog::{File, compile};

#[test]
fn the_first_of_the_browsers_languages_that_is_spoken_wins() {
    let preferred = |tags: [&str; 3]| Lang::preferred(&tags.map(String::from));
    assert_eq!(preferred(["zu", "IT-ch", "en"]), Lang::Italian);
    assert_eq!(preferred(["en-GB", "it", "zu"]), Lang::English);
    assert_eq!(preferred(["", "zu-IT", "ita"]), Lang::English);
}

#[test]
fn a_language_is_stored_as_its_tag() {
    assert_eq!(Lang::Italian.tag(), "it");
    assert_eq!(Lang::Italian.own_name(), "Italiano");
    for lang in Lang::ALL {
        let stored = serde_json::to_value(lang).unwrap();
        assert_eq!(stored, lang.tag());
        assert_eq!(serde_json::from_value::<Lang>(stored).unwrap(), lang);
    }
}

#[test]
fn the_page_accepts_what_the_bundler_is_given() {
    let locales = battaglia_navale_catalog::read("locales".as_ref()).unwrap();
    assert_eq!(locales.languages.len(), Lang::ALL.len());
    for (lang, language) in Lang::ALL.into_iter().zip(locales.languages) {
        let words = Words::parse(lang, &language.catalog).unwrap();
        assert_eq!(words.lang(), lang);
        assert_eq!(words.show_anyway(), Words::of(lang).show_anyway());
    }
}

#[test]
fn what_is_not_this_catalog_is_refused() {
    let text = std::fs::read_to_string("locales/en.ftl").unwrap();
    let next_release = File {
        tag: "en".into(),
        text: format!("one-more = One more\n{text}"),
    };
    let next_release = compile(&[next_release]).unwrap();
    let others: [&[u8]; 4] = [
        b"",
        b"<!doctype html><title>Sign in to the Wi-Fi</title>",
        Lang::Italian.embedded_catalog(),
        &next_release.languages[0].catalog,
    ];
    for bytes in others {
        assert_eq!(Words::parse(Lang::English, bytes), None);
    }
}

#[test]
fn a_damaged_catalog_is_refused() {
    let mut dice = Dice::new(1);
    let sound = Lang::Italian.embedded_catalog();
    for _ in 0..1_000 {
        let bytes = mutated(sound, &mut dice);
        let is_accepted = Words::parse(Lang::Italian, &bytes).is_some();
        assert_eq!(is_accepted, bytes == sound);
    }
}

/// The checksum is not what keeps the reader from panicking.
#[test]
fn any_text_can_be_read_as_a_catalog() {
    const CHARACTERS: [char; 9] = [
        '\0', '\u{1}', '\u{2}', '\u{3}', '\u{1d}', '\u{1e}', '\u{1f}', ' ', 'è',
    ];
    let mut dice = Dice::new(2);
    for _ in 0..2_000 {
        let text: String = (0..12).filter_map(|_| dice.pick(CHARACTERS)).collect();
        let catalog = Catalog::new(text.leak());
        for index in 0..3 {
            let said = catalog.format(index, &[Value::Number(u64::MAX), Value::Text("è")]);
            assert!(!said.contains(['\u{1}', '\u{2}', '\u{1d}', '\u{1e}', '\u{1f}']));
        }
    }
}
