//! The rules: squares, ships, fleets, shots and turns, and the daily generator.
//!
//! A game is public. The secret fleets are held beside it, and what a shooter knows has no room for
//! a ship afloat.
//!
//! The game comes in two forms, which `From` and the `classic` methods convert. One carries its
//! [`Rules`]. The other is the classic game in types of a fixed size, on which the AI and the daily
//! [`Challenge`] run.
//!
//! | | Any rules | Classic |
//! | --- | --- | --- |
//! | A ship | [`Vessel`] | [`Ship`] |
//! | A ship on the grid | [`Berth`] | [`Placement`] |
//! | One side's secret | [`Layout`] | [`Fleet`] |
//! | What a shot is told | [`Reply`] | [`Answer`] |
//! | What a shooter knows | [`Chart`] | [`Position`] |
//! | A move | [`Volley`] | [`Shot`] |
//! | The public story | [`Game`] | [`Log`] |
//!
//! ```
//! use battaglia_navale::game::{BySide, Dice, Game, Layout, Rules, Side};
//!
//! let mut dice = Dice::new(7);
//! let layouts = BySide::from_fn(|_| Layout::random(Rules::CLASSIC, &mut dice));
//! let mut game = Game::new(Rules::CLASSIC, Side::Home);
//! while game.winner().is_none() {
//!     let shooter = game.turn();
//!     let square = dice.pick(game.chart(shooter).unknown().iter()).unwrap();
//!     game.fire(&layouts[shooter.other()], &[square])?;
//! }
//! # Ok::<(), battaglia_navale::game::ShotError>(())
//! ```

// What both forms share. Each rule of the game stands in one of these.
mod class;
mod date;
mod dice;
mod line;
mod roster;
mod rules;
mod shooting;
mod side;
mod square;
mod squares;
mod tally;
mod turns;
mod vessel;

// The form for any rules.
mod berth;
mod chart;
mod layout;
mod notation;
mod play;
mod volley;

mod classic;

pub use berth::Berth;
pub use chart::Chart;
pub use classic::{
    Answer, Challenge, Fleet, FleetError, Log, NotationError, Placement, Position, Ship, Shot,
};
pub use date::{Date, DateError};
pub use dice::Dice;
pub use layout::{Layout, LayoutError};
pub use line::Direction;
pub use notation::ChartError;
pub use play::Game;
pub use roster::Roster;
pub use rules::{Rules, Spacing, TurnRule};
pub use shooting::ShotError;
pub use side::{BySide, Side};
pub use square::{Square, SquareError};
pub use squares::Squares;
pub use tally::Tally;
pub use vessel::Vessel;
pub use volley::{Impact, Reply, Volley};

pub(crate) use line::Line;
pub(crate) use notation::Notation;
pub(crate) use roster::RosterError;
