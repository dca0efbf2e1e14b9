//! Values of the game reach the forms that a language has for them.

use crate::i18n::{Lang, Name, Words};
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Date, Ship};

fn italian() -> Words {
    Words::of(Lang::Italian)
}

fn english() -> Words {
    Words::of(Lang::English)
}

#[test]
fn a_rank_takes_its_article_and_a_person_of_the_same_name_does_not() {
    let fleet_of = |name| italian().fleet_of(&name);
    assert_eq!(
        fleet_of(Name::Computer(Level::Sailor)),
        "Flotta del Marinaio"
    );
    assert_eq!(
        fleet_of(Name::Computer(Level::Captain)),
        "Flotta del Capitano"
    );
    assert_eq!(
        fleet_of(Name::Computer(Level::Admiral)),
        "Flotta dell’Ammiraglio"
    );
    assert_eq!(
        fleet_of(Name::Person("Capitano".into())),
        "Flotta di Capitano"
    );
}

#[test]
fn a_name_is_shown_as_it_is_whatever_it_holds() {
    let name = "{ $square }\u{1}\u{2}\u{1d}\u{1e}\u{1f}";
    let said = english().missed_at(&Name::Person(name.into()), "B3".parse().unwrap());
    assert_eq!(said, format!("{name} missed at B3"));
}

#[test]
fn each_ship_has_its_name_and_gender() {
    let sunk = [
        "Portaerei affondata",
        "Corazzata affondata",
        "Incrociatore affondato",
        "Sottomarino affondato",
        "Cacciatorpediniere affondato",
    ];
    assert_eq!(Ship::ALL.map(|ship| italian().ship_sunk(ship)), sunk);
    let names = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];
    assert_eq!(Ship::ALL.map(|ship| english().ship(ship)), names);
    assert_eq!(
        italian().would_overlap(Ship::Cruiser),
        "C’è già l’Incrociatore"
    );
}

#[test]
fn one_is_singular() {
    let shots = [0, 1, 2, 101].map(|count| italian().count_of_shots(count));
    assert_eq!(shots, ["0 colpi", "1 colpo", "2 colpi", "101 colpi"]);
    assert!(italian().importing(1, 2).contains("1 partita su 2"));
    assert!(
        english()
            .import_not_kept(0, 1)
            .contains("0 of 1 game was stored")
    );
}

#[test]
fn dates_numbers_and_lists_follow_the_language() {
    let date = Date::new(2027, 6, 3).unwrap();
    assert_eq!(italian().month_and_year(date), "giugno 2027");
    assert_eq!(italian().day_and_month(date), "3 giugno");
    assert_eq!(italian().weekday_and_date(date), "giovedì 3 giugno");
    assert_eq!(english().short_date_with_year(date), "3 Jun 2027");
    assert_eq!(italian().weekday_initial(date.weekday()), "G");
    assert_eq!(italian().tenths(425), "42,5");
    assert_eq!(english().tenths(5), "0.5");
    assert_eq!(english().percent("<1"), "<1%");
    assert_eq!(english().list(&[]), "");
    assert_eq!(english().list(&["a"]), "a");
    assert_eq!(english().list(&["a", "b", "c"]), "a; b; c");
}
