//! A fleet as it is stored: one byte for each ship, longest first.

use battaglia_navale::game::{Berth, BySide, Direction, Layout, Rules, Square, Vessel};
use serde::{Deserialize, Serialize};

/// A ship's byte is the index of its first square, and this much more if it lies down.
const DOWN: u8 = 100;

/// It means a layout only together with its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FleetCode(pub Vec<u8>);

impl FleetCode {
    pub fn of(layout: &Layout) -> FleetCode {
        FleetCode(layout.berths().iter().copied().map(byte_of).collect())
    }

    /// Nothing unless it is a legal fleet under these rules.
    pub fn layout(&self, rules: Rules) -> Option<Layout> {
        let berths = rules.vessels().zip(&self.0);
        let berths = berths.map(|(vessel, &byte)| berth_near(rules, vessel, byte));
        let layout = Layout::new(rules, berths.collect::<Option<_>>()?).ok()?;
        // A ship that had to slide in was off the grid.
        (FleetCode::of(&layout) == *self).then_some(layout)
    }
}

/// Both sides' codes, by [`Side::index`](battaglia_navale::game::Side::index).
pub fn codes_of(layouts: &BySide<Layout>) -> [FleetCode; 2] {
    layouts.as_ref().map(FleetCode::of).into()
}

pub fn layouts_of([home, away]: &[FleetCode; 2], rules: Rules) -> Option<BySide<Layout>> {
    Some([home.layout(rules)?, away.layout(rules)?].into())
}

fn byte_of(berth: Berth) -> u8 {
    let start = u8::from(berth.start());
    match berth.direction() {
        Direction::Across => start,
        Direction::Down => start + DOWN,
    }
}

fn berth_near(rules: Rules, vessel: Vessel, byte: u8) -> Option<Berth> {
    let (index, direction) = match byte.checked_sub(DOWN) {
        Some(index) => (index, Direction::Down),
        None => (byte, Direction::Across),
    };
    let start = Square::try_from(index).ok()?;
    Some(Berth::sliding_in(rules, vessel, start, direction))
}
