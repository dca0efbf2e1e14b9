//! A game's shots as they are stored: bare squares, in order. Who fired each, where a salvo ends and
//! what was answered all follow from the fleets and the rules.

use battaglia_navale::game::{BySide, Challenge, Game, Layout, Rules, Side, Square};

/// A game, with both of its fleets.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub layouts: BySide<Layout>,
    pub game: Game,
}

impl Played {
    pub fn unbegun(layouts: BySide<Layout>, first: Side) -> Played {
        let game = Game::new(layouts.home.rules(), first);
        Played { layouts, game }
    }

    /// Nothing unless every shot is legal, and the last salvo is whole.
    pub fn new(layouts: BySide<Layout>, first: Side, squares: &[Square]) -> Option<Played> {
        Played::unbegun(layouts, first).after(squares)
    }

    /// The same for a game in which Home fires alone.
    pub fn one_sided(layouts: BySide<Layout>, squares: &[Square]) -> Option<Played> {
        let game = Game::one_sided(layouts.home.rules(), Side::Home);
        Played { layouts, game }.after(squares)
    }

    /// Home has the fleet that release 1 began with, at which nobody fires.
    pub fn unbegun_challenge(challenge: &Challenge) -> Played {
        Played {
            layouts: BySide::from([challenge.player, challenge.enemy]).map(Layout::from),
            game: Game::one_sided(Rules::CLASSIC, Side::Home),
        }
    }

    pub fn challenge(challenge: &Challenge, squares: &[Square]) -> Option<Played> {
        Played::unbegun_challenge(challenge).after(squares)
    }

    fn after(mut self, mut squares: &[Square]) -> Option<Played> {
        while !squares.is_empty() {
            let (volley, rest) = squares.split_at_checked(self.game.volley_size())?;
            let target = &self.layouts[self.game.turn().other()];
            self.game.fire(target, volley).ok()?;
            squares = rest;
        }
        Some(self)
    }
}

/// Both sides' shots, in order.
pub fn squares_of(game: &Game) -> Vec<Square> {
    let impacts = game.volleys().iter().flat_map(|volley| &volley.impacts);
    impacts.map(|impact| impact.square).collect()
}

pub fn shots_of(game: &Game, side: Side) -> Vec<Square> {
    let volleys = game.volleys().iter().filter(|volley| volley.by == side);
    let impacts = volleys.flat_map(|volley| &volley.impacts);
    impacts.map(|impact| impact.square).collect()
}
