//! A game's shots as they are stored: bare squares, in order. Who fired each, where a salvo ends and
//! what was answered all follow from the fleets and the rules.

use battaglia_navale::game::{BySide, Game, Layout, Side, Square};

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
    pub fn new(layouts: BySide<Layout>, first: Side, mut squares: &[Square]) -> Option<Played> {
        let Played { layouts, mut game } = Played::unbegun(layouts, first);
        while !squares.is_empty() {
            let (volley, rest) = squares.split_at_checked(game.volley_size())?;
            game.fire(&layouts[game.turn().other()], volley).ok()?;
            squares = rest;
        }
        Some(Played { layouts, game })
    }
}

pub fn squares_of(game: &Game) -> Vec<Square> {
    let impacts = game.volleys().iter().flat_map(|volley| &volley.impacts);
    impacts.map(|impact| impact.square).collect()
}
