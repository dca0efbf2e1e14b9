//! The chances of the lines, summed on each square in the ways that the merits need.

use crate::ai::arrays::{ByDirection, ByLine, BySquare};
use crate::ai::leeway::Leeway;
use crate::game::{Chart, Line, Squares};

/// What the Admiral has in mind when it aims.
pub(super) struct Outlook<'a> {
    pub chart: &'a Chart,
    pub leeway: Leeway,
    /// The chance that a ship afloat lies on exactly each line.
    pub chances: ByLine<f32>,
}

impl Outlook<'_> {
    pub fn of(chart: &Chart, chances: ByLine<f32>) -> Outlook<'_> {
        Outlook {
            chart,
            leeway: Leeway::of(chart),
            chances,
        }
    }
}

/// Each map holds the chance that a square is under a ship afloat of some kind. A ship is unfound
/// if it has no hit, and lies on none of the squares chosen so far for a salvo.
pub(super) struct Survey {
    pub any: BySquare<f32>,
    /// A ship of one square lies neither way.
    pub lying: ByDirection<BySquare<f32>>,
    pub unfound_two: BySquare<f32>,
    pub unfound_three: BySquare<f32>,
    pub unfound_long: BySquare<f32>,
    pub wounded: BySquare<f32>,
    pub wounded_destroyer: BySquare<f32>,
    /// A ship that lies on a square already chosen.
    pub crossed: BySquare<f32>,
    /// A ship that one more hit would sink.
    pub sinking: BySquare<f32>,
    /// Each ship counts for the squares of unknown water that its wreck would mark.
    pub marking: BySquare<f32>,
    /// Not under a ship, but in the water that its wreck would mark.
    pub beside: BySquare<f32>,
    /// The chances that were surveyed, with 0 for every line that is found.
    pub unfound: ByLine<f32>,
    /// How many ships of two squares or more are expected to have no hit.
    pub unhit_ships: f32,
}

impl Survey {
    pub fn take(outlook: &Outlook, chosen: Squares) -> Survey {
        let empty = BySquare::filled(0.0);
        let mut survey = Survey {
            any: empty,
            lying: ByDirection {
                across: empty,
                down: empty,
            },
            unfound_two: empty,
            unfound_three: empty,
            unfound_long: empty,
            wounded: empty,
            wounded_destroyer: empty,
            crossed: empty,
            sinking: empty,
            marking: empty,
            beside: empty,
            unfound: ByLine::filled(0.0),
            unhit_ships: 0.0,
        };
        let rules = outlook.chart.rules();
        let unknown = outlook.chart.unknown();
        outlook.leeway.each_line(|line| {
            let chance = outlook.chances[line];
            survey.add_ship(line, chance, outlook.leeway.hits, chosen);
            survey.add_water(line, chance, rules.water_round(line.squares()) & unknown);
        });
        survey
    }

    fn add_ship(&mut self, line: Line, chance: f32, hits: Squares, chosen: Squares) {
        let squares = line.squares();
        self.any.add_along(line, chance);
        if (squares - hits - chosen).len() == 1 {
            self.sinking.add_along(line, chance);
        }
        if line.length == 1 {
            return;
        }
        self.lying[line.direction].add_along(line, chance);
        if squares.meets(chosen) {
            self.crossed.add_along(line, chance);
        }
        if squares.meets(hits) {
            return self.add_wounded(line, chance);
        }
        self.unhit_ships += chance;
        if !squares.meets(chosen) {
            self.add_unfound(line, chance);
        }
    }

    fn add_unfound(&mut self, line: Line, chance: f32) {
        self.unfound[line] = chance;
        let map = match line.length {
            2 => &mut self.unfound_two,
            3 => &mut self.unfound_three,
            _ => &mut self.unfound_long,
        };
        map.add_along(line, chance);
    }

    fn add_wounded(&mut self, line: Line, chance: f32) {
        self.wounded.add_along(line, chance);
        if line.length == 2 {
            self.wounded_destroyer.add_along(line, chance);
        }
    }

    fn add_water(&mut self, line: Line, chance: f32, water: Squares) {
        if water.is_empty() {
            return;
        }
        self.marking.add_along(line, chance * water.len() as f32);
        for square in water.iter() {
            self.beside[square] += chance;
        }
    }
}
