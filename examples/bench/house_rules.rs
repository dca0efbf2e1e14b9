//! The three levels under house rules, on the same fleets.

use crate::figures::estimate;
use baselines::games::turns_to_sink;
use battaglia_navale::ai::{self, Level};
use battaglia_navale::game::{Dice, Layout, Roster, Rules, Spacing, TurnRule};

/// A name, a fleet, its spacing and the shots of a turn.
const CASES: [(&str, Roster, Spacing, usize); 4] = [
    ("ten ships apart", Roster::TEN, Spacing::Apart, 1),
    ("five ships apart", Roster::FIVE, Spacing::Apart, 1),
    ("three ships on 7 by 7", Roster::THREE, Spacing::Touching, 1),
    ("salvos of five", Roster::FIVE, Spacing::Touching, 5),
];

pub fn trial(games: usize, dice: &mut Dice) {
    for (name, roster, spacing, volley_size) in CASES {
        let rules = Rules::new(roster, spacing, TurnRule::Again);
        let uniform: Vec<Layout> = (0..games).map(|_| Layout::random(rules, dice)).collect();
        let hidden: Vec<Layout> = (0..games)
            .map(|_| ai::hide_under(rules, Level::Admiral, dice))
            .collect();
        let mut turns_of = |level, layouts: &[Layout]| {
            let turns = |layout| turns_to_sink(layout, level, volley_size, dice) as f64;
            estimate(&layouts.iter().map(turns).collect::<Vec<_>>())
        };
        println!("  {name}");
        for &level in Level::ALL {
            let name = format!("{level:?}");
            println!("    {name:8} {} turns", turns_of(level, &uniform));
        }
        let captains = turns_of(Level::Captain, &hidden);
        println!("    the Admiral's fleets cost the Captain {captains}");
    }
}
