//! The engine's chances against plain enumeration, on grids small enough to try every layout.

use battaglia_navale::engine::Engine;
use battaglia_navale::game::Dice;

/// A column and a row.
type Spot = (usize, usize);
type Ship = Vec<Spot>;

struct Pond {
    side: usize,
    lengths: &'static [usize],
    is_apart: bool,
}

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

impl Pond {
    fn command(&self) -> String {
        let ships = self.lengths.iter().enumerate();
        let ships: String = ships
            .map(|(index, length)| format!("{}{length} ", letter(index)))
            .collect();
        let spacing = if self.is_apart { "apart" } else { "touching" };
        format!("rules {} {ships}{spacing}", self.side)
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.side).flat_map(|row| (0..self.side).map(move |column| (column, row)))
    }

    fn places(&self, length: usize) -> Vec<Ship> {
        let mut places: Vec<Ship> = Vec::new();
        for (column, row) in self.spots() {
            if column + length <= self.side {
                places.push((0..length).map(|along| (column + along, row)).collect());
            }
            if row + length <= self.side && length > 1 {
                places.push((0..length).map(|along| (column, row + along)).collect());
            }
        }
        places
    }

    fn clash(&self, one: &Ship, other: &Ship) -> bool {
        let reach = usize::from(self.is_apart);
        let are_near = |a: &Spot, b: &Spot| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) <= reach;
        one.iter().any(|a| other.iter().any(|b| are_near(a, b)))
    }

    fn layouts(&self) -> Vec<Vec<Ship>> {
        let mut layouts: Vec<Vec<Ship>> = vec![Vec::new()];
        for &length in self.lengths {
            let places = self.places(length);
            for layout in std::mem::take(&mut layouts) {
                let fits = |place: &&Ship| layout.iter().all(|ship| !self.clash(ship, place));
                for place in places.iter().filter(fits) {
                    layouts.push([&layout[..], std::slice::from_ref(place)].concat());
                }
            }
        }
        layouts
    }

    /// What a shooter sees of a layout, in reading order.
    fn marks(&self, layout: &[Ship], fired: &[Spot]) -> Vec<char> {
        let mark = |spot| match layout.iter().position(|ship| ship.contains(&spot)) {
            _ if !fired.contains(&spot) => '.',
            None => 'o',
            Some(index) if layout[index].iter().all(|part| fired.contains(part)) => letter(index),
            Some(_) => 'x',
        };
        self.spots().map(mark).collect()
    }

    fn position(&self, marks: &[char]) -> String {
        let rows: Vec<String> = marks.chunks(self.side).map(String::from_iter).collect();
        rows.join("/")
    }
}

/// Fires at random at one layout, keeps those that would have answered alike, and compares.
fn check_a_game(pond: &Pond, mut layouts: Vec<Vec<Ship>>, dice: &mut Dice) {
    let mut engine = Engine::new(0);
    assert_eq!(engine.answer(&pond.command()), "ok");
    let secret = dice.pick(&layouts).unwrap().clone();
    let mut fired = Vec::new();
    loop {
        let marks = pond.marks(&secret, &fired);
        layouts.retain(|layout| pond.marks(layout, &fired) == marks);
        let position = pond.position(&marks);
        let answer = engine.answer(&format!("chances {position}"));
        let figures: Vec<&str> = answer.split(' ').collect();
        assert_eq!(figures.len(), marks.len(), "{position}: {answer}");
        for ((spot, mark), figure) in pond.spots().zip(marks).zip(figures) {
            let is_afloat_there = |layout: &&Vec<Ship>| {
                !mark.is_uppercase() && layout.iter().any(|ship| ship.contains(&spot))
            };
            let exact =
                layouts.iter().filter(is_afloat_there).count() as f64 / layouts.len() as f64;
            let given: f64 = figure.parse().unwrap();
            assert!(
                (given - exact).abs() < 1e-5,
                "{position} at {spot:?}: {given}, not {exact}"
            );
            assert_eq!(given.fract() == 0.0, exact.fract() == 0.0);
        }
        match dice.pick(pond.spots().filter(|spot| !fired.contains(spot))) {
            Some(spot) => fired.push(spot),
            None => return,
        }
    }
}

#[test]
fn chances_equal_plain_enumeration_throughout_games() {
    let dice = &mut Dice::new(1);
    let fleets: [(usize, &[usize]); 4] = [
        (5, &[3, 2, 2]),
        (5, &[2, 1, 1]),
        (6, &[5, 3, 1]),
        (5, &[4, 3, 2, 1]),
    ];
    for (side, lengths) in fleets {
        for is_apart in [false, true] {
            let pond = Pond {
                side,
                lengths,
                is_apart,
            };
            let layouts = pond.layouts();
            for _ in 0..4 {
                check_a_game(&pond, layouts.clone(), dice);
            }
        }
    }
}
