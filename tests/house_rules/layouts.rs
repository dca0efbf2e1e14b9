//! Random layouts, and layouts moved whole.

use crate::{every_sea, in_contact, sea};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::ai::{Level, hide_under};
use battaglia_navale::game::{Berth, Chart, Dice, Layout, Roster, Spacing, Square};

fn touch(one: Berth, other: Berth) -> bool {
    let touches_other = |part| other.squares().iter().any(|near| in_contact(part, near));
    one.squares().iter().any(touches_other)
}

fn assert_legal(layout: &Layout) {
    let rules = layout.rules();
    assert_eq!(layout.squares().len(), rules.fleet_squares());
    assert!((layout.squares() - rules.grid()).is_empty());
    if rules.spacing() == Spacing::Apart {
        for (index, &one) in layout.berths().iter().enumerate() {
            let earlier = &layout.berths()[..index];
            assert!(earlier.iter().all(|&other| !touch(one, other)), "{layout}");
        }
    }
}

#[test]
fn every_level_hides_a_legal_fleet() {
    let dice = &mut Dice::new(1);
    for rules in every_sea() {
        for level in [Level::Sailor, Level::Captain, Level::Admiral] {
            for _ in 0..20 {
                assert_legal(&hide_under(rules, level, dice));
            }
        }
    }
}

#[test]
fn random_layouts_cover_each_square_as_often_as_all_layouts_do() {
    const DRAWS: usize = 5000;
    /// Four times the spread of a square's share, and the most that an estimate is off.
    const TOLERANCE: f32 = 0.03;
    let dice = &mut Dice::new(2);
    for rules in every_sea() {
        let layouts: Vec<Layout> = (0..DRAWS).map(|_| Layout::random(rules, dice)).collect();
        let chances = Chances::of_chart(&Chart::new(rules)).unwrap();
        for square in Square::all() {
            let covering = layouts.iter().filter(|layout| layout.at(square).is_some());
            let share = covering.count() as f32 / DRAWS as f32;
            let error = (share - chances.at(square)).abs();
            assert!(error < TOLERANCE, "{rules:?} at {square}: {error}");
        }
    }
}

#[test]
fn a_layout_turned_or_mirrored_is_legal_and_comes_back() {
    let dice = &mut Dice::new(3);
    for rules in every_sea() {
        for _ in 0..50 {
            let layout = Layout::random(rules, dice);
            assert_legal(&layout.turned());
            assert_legal(&layout.mirrored());
            assert_eq!(layout.turned().turned().turned().turned(), layout);
            assert_eq!(layout.mirrored().mirrored(), layout);
        }
    }
}

#[test]
fn a_turn_is_clockwise_and_a_mirror_swaps_left_and_right() {
    let layout = Layout::random(sea(Roster::THREE, Spacing::Touching), &mut Dice::new(4));
    let vessel_at = |layout: Layout, column, row| {
        layout
            .at(Square::new(column, row).unwrap())
            .map(Berth::vessel)
    };
    for square in layout.rules().grid().iter() {
        let (column, row) = (square.column(), square.row());
        let vessel = layout.at(square).map(Berth::vessel);
        assert_eq!(vessel_at(layout.turned(), 6 - row, column), vessel);
        assert_eq!(vessel_at(layout.mirrored(), 6 - column, row), vessel);
    }
}
