//! Ships, shots and the result card.

use super::Words;
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Answer, Direction, Placement, Ship, Square};

messages! {
    game: "Partita", "Game";
    radar: "Radar", "Radar";
    your_fleet: "La tua flotta", "Your fleet";
    enemy_ships: "Navi nemiche", "Enemy ships";
    you: "Tu", "You";
    miss: "Acqua", "Miss";
    hit: "Colpito", "Hit";
    sunk: "Affondato", "Sunk";
    last_shot: "ultimo colpo", "last shot";
    selected: "selezionata", "selected";

    your_turn: "Tocca a te", "Your turn";
    first_shot: "Primo colpo", "First shot";
    pick_a_square: "Scegli una casella", "Pick a square";
    tap_again(square: Square): "Tocca ancora {square} per sparare", "Tap {square} again to fire";
    already_fired(square: Square): "Hai già sparato in {square}", "You already fired at {square}";
    coached: "I numeri sono le probabilità, in %", "The figures are the chances, in %";
    fire_again: "Spara ancora", "Fire again";
    missed_at(name: &str, square: Square): "{name}: acqua in {square}", "{name} missed at {square}";
    answer_at(answer: &str, square: Square): "{answer} in {square}", "{answer} at {square}";
    you_fired(square: Square, answer: &str): "Il tuo colpo in {square}: {answer}.", "Your shot at {square}: {answer}.";
    your_last_ship: "Era la tua ultima nave", "That was your last ship";
    last_ship: "Era l’ultima nave", "That was the last ship";

    reposition: "Riposiziona la flotta", "Reposition fleet";
    rotate: "Ruota", "Rotate";
    shuffle: "Mescola", "Shuffle";
    confirm: "Conferma", "Confirm";
    cancel: "Annulla", "Cancel";
    pick_a_ship: "Tocca o trascina una nave", "Tap or drag a ship";
    tap_to_place: "Tocca la casella di arrivo", "Tap where it should go";
    fleet_kept: "Nuova partita, con la flotta che hai disposto.", "A new game, with the fleet that you arranged.";
    no_room: "Lì non ci sta", "No room there";

    victory: "Vittoria!", "Victory!";
    defeat: "Sconfitta", "Defeat";
    result: "Risultato", "Result";
    see_boards: "Guarda le griglie", "See the boards";
    shots: "Colpi", "Shots";
    hits: "Colpi a segno", "Hits";
    accuracy: "Precisione", "Accuracy";
    ships_sunk: "Navi affondate", "Ships sunk";
    new_game: "Nuova partita", "New game";
    assisted_game: "Partita con l’allenatore: non vale per i record.", "A game with the coach: it sets no record.";
}

impl Words {
    /// `name` between the words of a sentence. In Italian a rank takes its article, which fuses with a preposition:
    /// `before` has the forms for a person, for "Capitano" and for "Ammiraglio".
    fn about(self, name: &str, before: [&str; 3], after: &str, english: &str) -> String {
        let form = match Level::ALL.iter().find(|&&level| self.level(level) == name) {
            None => 0,
            Some(Level::Sailor | Level::Captain) => 1,
            Some(Level::Admiral) => 2,
        };
        match self.0 {
            super::Lang::Italian => [before[form], name, after].concat(),
            super::Lang::English => [name, english].concat(),
        }
    }

    pub fn fleet_of(self, name: &str) -> String {
        self.about(
            name,
            ["Flotta di ", "Flotta del ", "Flotta dell’"],
            "",
            "’s fleet",
        )
    }

    pub fn turn_of(self, name: &str) -> String {
        self.about(
            name,
            ["Tocca a ", "Tocca al ", "Tocca all’"],
            "",
            " to fire",
        )
    }

    pub fn takes_aim(self, name: &str) -> String {
        self.about(name, ["", "Il ", "L’"], " prende la mira…", " takes aim…")
    }

    pub fn fires_again(self, name: &str) -> String {
        self.about(name, ["", "Il ", "L’"], " spara ancora…", " fires again…")
    }

    pub fn they_fired(self, name: &str, square: Square, answer: &str) -> String {
        format!(
            "{} {square}: {answer}.",
            self.about(name, ["", "Il ", "L’"], " spara in", " fires at")
        )
    }

    pub fn wins(self, name: &str) -> String {
        self.about(name, ["Vince ", "Vince il ", "Vince l’"], "", " wins")
    }

    pub fn ship(self, ship: Ship) -> &'static str {
        match ship {
            Ship::Carrier => self.pick("Portaerei", "Carrier"),
            Ship::Battleship => self.pick("Corazzata", "Battleship"),
            Ship::Cruiser => self.pick("Incrociatore", "Cruiser"),
            Ship::Submarine => self.pick("Sottomarino", "Submarine"),
            Ship::Destroyer => self.pick("Cacciatorpediniere", "Destroyer"),
        }
    }

    pub fn ship_sunk(self, ship: Ship) -> String {
        let feminine = matches!(ship, Ship::Carrier | Ship::Battleship);
        format!(
            "{} {}",
            self.ship(ship),
            self.pick(if feminine { "affondata" } else { "affondato" }, "sunk")
        )
    }

    pub fn ship_afloat(self, ship: Ship) -> String {
        format!("{} {}", self.ship(ship), self.pick("a galla", "afloat"))
    }

    pub fn would_overlap(self, ship: Ship) -> String {
        let there_is = match ship {
            Ship::Carrier | Ship::Battleship => "C’è già la ",
            Ship::Cruiser => "C’è già l’",
            Ship::Submarine | Ship::Destroyer => "C’è già il ",
        };
        format!(
            "{}{}",
            self.pick(there_is, "It would overlap the "),
            self.ship(ship)
        )
    }

    pub fn lies_at(self, placement: Placement) -> String {
        let way = match placement.direction() {
            Direction::Across => self.pick("In orizzontale da", "Across from"),
            Direction::Down => self.pick("In verticale da", "Down from"),
        };
        format!("{way} {}.", placement.start())
    }

    pub fn answer(self, answer: Answer) -> String {
        match answer {
            Answer::Miss => self.miss().into(),
            Answer::Hit => self.hit().into(),
            Answer::Sunk(wreck) => self.ship_sunk(wreck.ship()),
        }
    }

    pub fn count_of_shots(self, shots: u32) -> String {
        format!(
            "{shots} {}",
            if shots == 1 {
                self.pick("colpo", "shot")
            } else {
                self.pick("colpi", "shots")
            }
        )
    }
}
