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
        Layout::new(rules, self.berths(rules)?).ok()
    }

    /// Nothing unless it has all the ships of these rules, on their grid. They may clash.
    pub fn berths(&self, rules: Rules) -> Option<Vec<Berth>> {
        if self.0.len() != rules.vessels().count() {
            return None;
        }
        let ships = rules.vessels().zip(&self.0);
        ships
            .map(|(vessel, &byte)| berth_of(rules, vessel, byte))
            .collect()
    }
}

/// Both sides' codes, by [`Side::index`](battaglia_navale::game::Side::index).
pub fn codes_of(layouts: &BySide<Layout>) -> [FleetCode; 2] {
    layouts.as_ref().map(FleetCode::of).into()
}

pub fn layouts_of([home, away]: &[FleetCode; 2], rules: Rules) -> Option<BySide<Layout>> {
    Some([home.layout(rules)?, away.layout(rules)?].into())
}

pub fn byte_of(berth: Berth) -> u8 {
    let start = u8::from(berth.start());
    match berth.direction() {
        Direction::Across => start,
        Direction::Down => start + DOWN,
    }
}

pub fn berth_of(rules: Rules, vessel: Vessel, byte: u8) -> Option<Berth> {
    let (index, direction) = match byte.checked_sub(DOWN) {
        Some(index) => (index, Direction::Down),
        None => (byte, Direction::Across),
    };
    let start = Square::try_from(index).ok()?;
    let berth = Berth::sliding_in(rules, vessel, start, direction);
    // A ship that had to slide in was off the grid.
    (byte_of(berth) == byte).then_some(berth)
}
