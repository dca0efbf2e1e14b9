//! Each mistake that a language file can hold is refused, with its file and message.

use battaglia_navale_catalog::{File, Locales, compile};

const SHOTS: &str = "# $n (u32)\nshots = { $n } shots";
const WINS: &str = "# $name (Name)\nwins = { $name } wins";

fn file(tag: &str, messages: &str) -> File {
    File {
        tag: tag.to_owned(),
        text: format!("{messages}\n\n-own-name = Own\n-english-name = Named{tag}\n"),
    }
}

fn with_russian(english: &str, russian: &str) -> Result<Locales, String> {
    compile(&[file("en", english), file("ru", russian)]).map_err(|fault| fault.to_string())
}

fn fault(english: &str, russian: &str) -> String {
    with_russian(english, russian).unwrap_err()
}

fn fault_of_english(english: &str) -> String {
    compile(&[file("en", english)]).unwrap_err().to_string()
}

/// A message that selects by `$selector`, and says `text` for each key. The last key is the
/// default.
fn selecting(id: &str, selector: &str, keys: &[&str], text: &str) -> String {
    let mut message = format!("{id} = {{ ${selector} ->\n");
    for (at, key) in keys.iter().enumerate() {
        let star = if at + 1 == keys.len() { "*" } else { "" };
        message += &format!("    {star}[{key}] {text}\n");
    }
    message + "}"
}

#[test]
fn every_missing_and_every_extra_message_is_named() {
    assert_eq!(
        fault("one = 1\ntwo = 2\nboot-three = 3", "two = 2\nfour = 4"),
        "ru.ftl: one: is missing\nru.ftl: boot-three: is missing\nru.ftl: four: is not in en.ftl"
    );
}

#[test]
fn a_message_is_defined_once_with_a_plain_id_and_no_attribute() {
    assert_eq!(fault("a = A", "a = A\na = B"), "ru.ftl: a: defined twice");
    assert_eq!(
        fault("a = A", "a = A\n-t = A\n-t = B"),
        "ru.ftl: -t: defined twice"
    );
    assert!(fault_of_english("new_game = A").starts_with("en.ftl: new_game: an id has only"));
    assert_eq!(
        fault("a = A", "a = A\n  .title = B"),
        "ru.ftl: a: only a term may have attributes"
    );
}

#[test]
fn bad_syntax_is_reported_with_its_line() {
    assert!(fault("a = A\nb = B", "a = Я\nb = { $ }").starts_with("ru.ftl: line 2: "));
}

#[test]
fn an_undeclared_variable_is_refused() {
    let undeclared = "shots: $count is not declared above this message in en.ftl";
    assert_eq!(
        fault(SHOTS, "shots = { $count }"),
        format!("ru.ftl: {undeclared}")
    );
    assert_eq!(
        fault_of_english("shots = { $count }"),
        format!("en.ftl: {undeclared}")
    );
    assert_eq!(
        fault(&format!("{SHOTS}\na = A"), "shots = { $n }\na = { shots }"),
        "ru.ftl: a: $n is not declared above this message in en.ftl"
    );
}

#[test]
fn a_bad_declaration_is_refused() {
    let fault = |comment: &str| fault_of_english(&format!("{comment}\na = {{ $n }}"));
    assert!(fault("# $n u32").starts_with("en.ftl: a: `$n u32` does not begin as"));
    assert!(fault("# $n (float)").starts_with("en.ftl: a: $n has the type `float`"));
    assert_eq!(
        fault("# $n (u32)\n# $n (text)"),
        "en.ftl: a: $n is declared twice"
    );
    let nine: Vec<String> = (1..=9).map(|n| format!("# $n{n} (u32)")).collect();
    assert_eq!(
        fault(&nine.join("\n")),
        "en.ftl: a: a message has at most 8 variables"
    );
    assert_eq!(
        fault_of_english("# $n (u32)\nboot-a = { $n }"),
        "en.ftl: boot-a: a boot- message takes no argument"
    );
}

#[test]
fn a_variable_is_left_out_only_with_a_reason() {
    let left_out = "ru.ftl: shots: leaves out $n;";
    let in_one_case = "shots = { $n ->\n [1] a shot\n *[other] { $n } shots\n}";
    for russian in ["shots = shots", in_one_case] {
        assert!(fault(SHOTS, russian).starts_with(left_out));
        assert!(fault(SHOTS, &format!("# Without $n:\n{russian}")).starts_with(left_out));
        with_russian(SHOTS, &format!("# Without $n: it is a word.\n{russian}")).unwrap();
    }
    assert!(fault_of_english("# $n (u32)\na = A").starts_with("en.ftl: a: leaves out $n;"));

    let by_month = selecting("day", "month", &["1", "other"], "{ $day }");
    let english = format!("# $date (Date)\n{by_month}");
    assert!(fault(&english, "day = { $day }").starts_with("ru.ftl: day: leaves out $month;"));
}

#[test]
fn plurals_have_the_categories_of_their_own_language() {
    let shots = |keys| selecting("shots", "n", keys, "{ $n }");
    with_russian(SHOTS, &shots(&["0", "one", "few", "many"])).unwrap();
    assert_eq!(
        fault(SHOTS, &shots(&["one", "other"])),
        "ru.ftl: shots: $n lacks [few]"
    );
    assert_eq!(
        fault(SHOTS, &shots(&["one", "two", "few", "many"])),
        "ru.ftl: shots: $n is never [two], but one of few, many, one"
    );
    assert!(fault(SHOTS, &shots(&["1.5", "other"])).contains("$n is never [1.5]"));
    assert_eq!(
        fault(SHOTS, &shots(&["1", "1", "other"])),
        "ru.ftl: shots: $n has [1] twice"
    );
}

#[test]
fn a_selector_has_the_keys_of_its_type() {
    let wins = |keys| selecting("wins", "name-rank", keys, "{ $name }");
    with_russian(WINS, &wins(&["person", "other"])).unwrap();
    assert_eq!(
        fault(WINS, &wins(&["admirl", "other"])),
        "ru.ftl: wins: $name-rank is never [admirl], but one of person, sailor, captain, admiral"
    );
    assert_eq!(
        fault(WINS, &wins(&["person", "sailor", "captain"])),
        "ru.ftl: wins: $name-rank lacks [admiral]"
    );
    assert_eq!(
        fault(WINS, &wins(&["other", "person"])),
        "ru.ftl: wins: $name-rank needs the star on [other]"
    );
}

#[test]
fn a_text_is_never_compared_and_a_key_is_never_shown() {
    let by_name = selecting("wins", "name", &["Capitano", "other"], "{ $name }");
    assert_eq!(
        fault(WINS, &by_name),
        "ru.ftl: wins: $name is a text, so nothing can be selected by it"
    );
    assert_eq!(
        fault(WINS, "wins = { $name } { $name-rank }"),
        "ru.ftl: wins: $name-rank is not translated, so it can only be selected by"
    );
}

#[test]
fn a_reference_must_lead_somewhere() {
    let fault = |russian| fault("a = A", russian);
    assert_eq!(fault("a = { b }"), "ru.ftl: a: no message is `b`");
    assert_eq!(fault("a = { -b }"), "ru.ftl: a: no term is `-b`");
    assert_eq!(fault("a = { a }"), "ru.ftl: a: refers to itself");
    assert_eq!(
        fault("a = { -b }\n-b = { $case }"),
        "ru.ftl: a: a term is not given its $case"
    );
    assert_eq!(
        fault("a = { NUMBER(1) }"),
        "ru.ftl: a: NUMBER() is a function, and the page has none"
    );
    assert_eq!(
        fault("a = { -b.gender ->\n *[other] A\n}\n-b = B"),
        "ru.ftl: a: -b has no `.gender`"
    );
    assert_eq!(
        fault("a = { -b(case: \"dativ\") }\n-b = { $case ->\n [dative] B\n *[plain] C\n}"),
        "ru.ftl: a: a selector lacks [dativ]"
    );
}

#[test]
fn a_text_cannot_hold_what_divides_a_catalog() {
    assert_eq!(
        fault("a = A", r#"a = { "\u001D" }"#),
        "ru.ftl: a: holds a control character"
    );
}

#[test]
fn a_file_is_named_by_its_language_and_names_it() {
    let fault = |other: File| compile(&[file("en", ""), other]).unwrap_err().to_string();
    assert!(fault(file("xx", "")).starts_with("xx.ftl: plurals: CLDR knows no language `xx`"));
    assert!(fault(file("pt-PT", "")).contains("CLDR knows no language `pt-PT`"));
    assert!(fault(file("kw", "")).contains("does not follow from its last two digits"));

    let russian = |text: &str| File {
        tag: "ru".into(),
        text: text.into(),
    };
    assert_eq!(
        fault(russian("-english-name = Russian")),
        "ru.ftl: -own-name: is missing"
    );
    assert!(
        fault(russian("-own-name = A\n-english-name = Old Russian"))
            .starts_with("ru.ftl: -english-name: must be one word")
    );
    let without_english = compile(&[file("ru", "")]).unwrap_err();
    assert_eq!(without_english.to_string(), "en.ftl is missing");
}

#[test]
fn a_boot_text_is_in_no_catalog_and_has_no_method() {
    let locales = with_russian("boot-a = Early\nb = Late", "b = Поздно\nboot-a = Рано").unwrap();
    let russian = &locales.languages[1];
    assert_eq!(russian.boot["boot-a"], "Рано");
    let catalog = str::from_utf8(&russian.catalog).unwrap();
    assert!(catalog.contains("Поздно") && !catalog.contains("Рано"));
    let source = locales.messages_source();
    assert!(source.contains("fn b(self)") && !source.contains("boot"));
}

#[test]
fn a_method_takes_its_arguments_in_the_declared_order() {
    let english =
        "# $square (Square) - a note\n# $by-whom (text)\nfired-at = { $by-whom } { $square }";
    let source = compile(&[file("en", english)]).unwrap().messages_source();
    assert!(source.contains("pub fn fired_at(self, square: Square, by_whom: &str) -> String"));
}
