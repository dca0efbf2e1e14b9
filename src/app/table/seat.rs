//! Who plays a side.

use crate::app::job::{ChartText, Job, volley_dice};
use battaglia_navale::ai::{self, Level};
use battaglia_navale::game::{Chart, Fleet, Game, Layout, Side, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    /// Someone at this screen.
    Person(Arrangement),
    Computer(Computer),
    /// Someone at another screen, whose layout is a secret until they open it.
    Remote(Option<Layout>),
    Recorded(Recorded),
    /// A fleet that never fires back.
    Target(Layout),
}

/// Someone who fired earlier, and whose shots now come in one by one.
#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub layout: Layout,
    pub shots: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    pub layout: Layout,
    /// Whether the person placed a ship themselves.
    pub by_hand: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Computer {
    pub level: Level,
    pub layout: Layout,
    /// Fixes every shot, so that a reload changes none.
    pub seed: u64,
    /// The player's earlier fleets, which the Admiral learns from.
    pub lessons: Vec<Fleet>,
}

impl Seat {
    /// Where its ships lie, if that is known here.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Seat::Person(arrangement) => Some(&arrangement.layout),
            Seat::Computer(computer) => Some(&computer.layout),
            Seat::Remote(opened) => opened.as_ref(),
            Seat::Recorded(Recorded { layout, .. }) | Seat::Target(layout) => Some(layout),
        }
    }

    /// A person whose fleet was not placed by hand, as far as anyone cares.
    pub fn person(layout: impl Into<Layout>) -> Seat {
        Seat::Person(Arrangement {
            layout: layout.into(),
            by_hand: false,
        })
    }
}

impl Recorded {
    /// Nothing if they stopped here.
    pub(super) fn next_shot(&self, game: &Game, side: Side) -> Option<Square> {
        self.shots.get(game.tally(side).shots as usize).copied()
    }
}

/// The computer is shown only its own chart, and never a layout of this game.
impl Computer {
    /// Its next volley, if working that out takes less time than asking the worker would.
    pub(super) fn quick_volley(&self, chart: &Chart, size: usize) -> Option<Vec<Square>> {
        ai::quick_volley(self.level, chart, size, &mut volley_dice(self.seed, chart))
    }

    pub(super) fn job(&self, chart: &Chart, size: usize) -> Job {
        Job::Volley {
            level: self.level,
            lessons: self.lessons.clone(),
            chart: ChartText::of(chart),
            size,
            seed: self.seed,
        }
    }
}
