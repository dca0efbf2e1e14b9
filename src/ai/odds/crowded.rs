//! Random layouts for rules that may leave so little room that [`Layout::random`] would never end.

use super::{sample, search};
use crate::ai::leeway::Leeway;
use crate::game::{Berth, Chart, Dice, Layout, Line, Rules};

/// Enough that ten ships apart fail only once in 100,000 times.
const ATTEMPTS: usize = 50_000;
const DRAWS: u32 = 20_000;

/// A layout, if the fleet has room. It is uniform if dropping the ships anywhere soon succeeds, and
/// nearly so if laying them one by one does. Otherwise it is one packing, under any symmetry.
pub(crate) fn random_layout(rules: Rules, dice: &mut Dice) -> Option<Layout> {
    let dropped = (0..ATTEMPTS).find_map(|_| Layout::attempt(rules, dice));
    dropped.or_else(|| {
        let leeway = Leeway::of(&Chart::new(rules));
        let lines = drawn_by_weight(&leeway, dice).or_else(|| search::any_layout(&leeway))?;
        Some(under_any_symmetry(layout_on(rules, lines)?, dice))
    })
}

fn drawn_by_weight(leeway: &Leeway, dice: &mut Dice) -> Option<Vec<Line>> {
    let mut chooser = Dice::new(dice.seed());
    let mut chosen = None;
    let mut total = 0.0;
    sample::each_draw(leeway, DRAWS, dice, &mut |draw| {
        total += draw.weight;
        if chooser.fraction() * total < draw.weight {
            chosen = Some(draw.lines.to_vec());
        }
    });
    chosen
}

fn layout_on(rules: Rules, mut lines: Vec<Line>) -> Option<Layout> {
    let mut berths = Vec::new();
    for vessel in rules.vessels() {
        let index = lines
            .iter()
            .position(|line| line.length == vessel.length())?;
        berths.push(Berth::along(vessel, lines.remove(index)));
    }
    Layout::new(rules, berths).ok()
}

fn under_any_symmetry(mut layout: Layout, dice: &mut Dice) -> Layout {
    for _ in 0..dice.below(4) {
        layout = layout.turned();
    }
    if dice.below(2) == 1 {
        layout = layout.mirrored();
    }
    layout
}
