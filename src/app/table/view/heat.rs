//! The chances of a ship on each square, as a picture.

use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{Square, Squares};

/// Shades from 1 to this one go with the chance, and 0 is for where no ship can lie.
const GRADED_SHADES: f32 = 7.0;
/// The one shade above them is for the squares that have this share of the best chance.
const AS_GOOD_AS_THE_BEST: f32 = 0.97;
/// With figures only where they matter, so many of the likeliest squares have theirs.
const LEADING_SQUARES: usize = 3;

pub struct HeatMap {
    /// By [`Square::index`].
    pub chances: Vec<f32>,
    pub has_all_figures: bool,
    /// A square that was fired at after the chances were counted, and still has its own.
    pub tried: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heat {
    pub chance: f32,
    /// From 0 to 8, against the likeliest square.
    pub shade: u8,
    pub is_likeliest: bool,
    pub has_figure: bool,
}

impl HeatMap {
    /// The heat of each square, of which only the `unknown` have any. Those `of_interest` have a
    /// figure, however low it is.
    pub(super) fn heats(&self, unknown: Squares, of_interest: Squares) -> Vec<Option<Heat>> {
        let tried: Squares = self.tried.into_iter().collect();
        let unknown = unknown | tried;
        let figured = self.leading(unknown) | of_interest;
        let chances = unknown.iter().map(|square| self.at(square));
        let best_chance = chances.fold(0.0, f32::max);
        let heat = |square| {
            let chance = self.at(square);
            // Squared, or the opening, where every square is likely enough, would be one glare.
            let share = chance / best_chance;
            let graded = (share * share * GRADED_SHADES).ceil() as u8;
            let is_figured = self.has_all_figures || figured.contains(square);
            Heat {
                chance,
                shade: graded + u8::from(share >= AS_GOOD_AS_THE_BEST),
                is_likeliest: chance >= best_chance,
                has_figure: is_figured && !tried.contains(square),
            }
        };
        Square::all()
            .map(|square| unknown.contains(square).then(|| heat(square)))
            .collect()
    }

    fn at(&self, square: Square) -> f32 {
        self.chances.get(square.index()).copied().unwrap_or(0.0)
    }

    /// The likeliest few, and any that is as likely as one of them.
    fn leading(&self, unknown: Squares) -> Squares {
        let is_leading = |&square: &Square| {
            let chance = self.at(square);
            let likelier = unknown.iter().filter(|&other| self.at(other) > chance);
            chance > 0.0 && likelier.count() < LEADING_SQUARES
        };
        unknown.iter().filter(is_leading).collect()
    }
}

/// As [`HeatMap::chances`] takes them.
pub fn by_square(chances: &Chances) -> Vec<f32> {
    Square::all().map(|square| chances.at(square)).collect()
}
