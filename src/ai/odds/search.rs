//! Looks for one layout that agrees with a chart, however few there are.

use super::frontier::{Frontier, Stop};
use crate::ai::leeway::Leeway;
use crate::game::Line;
use rustc_hash::FxHashSet;

/// The search gives up after so many dead ends, which it remembers in under 40 MB.
const MOST_DEAD_ENDS: usize = 800_000;

/// The lines of the ships in one layout. There are none if no layout fits, or if the search gives
/// up, which it never does on an empty grid.
pub(super) fn any_layout(leeway: &Leeway) -> Option<Vec<Line>> {
    let mut search = Search::default();
    search.cover_hits(leeway).then_some(search.laid)
}

#[derive(Default)]
struct Search {
    /// Filled on the way back from a success.
    laid: Vec<Line>,
    dead_ends: usize,
    /// The frontiers that lead nowhere, each with the number of squares that were left.
    hopeless: FxHashSet<(usize, Frontier)>,
}

impl Search {
    fn cover_hits(&mut self, leeway: &Leeway) -> bool {
        if leeway.has_too_many_hits() || self.has_given_up() {
            return false;
        }
        if leeway.hits.is_empty() {
            self.hopeless.clear();
            return self.pack(&Stop::all(leeway), Frontier::at_first(leeway));
        }
        for line in leeway.lines_through_a_hit() {
            if self.cover_hits(&leeway.after(line)) {
                self.laid.push(line);
                return true;
            }
            self.dead_ends += 1;
        }
        false
    }

    fn pack(&mut self, stops: &[Stop], frontier: Frontier) -> bool {
        let Some((stop, later)) = stops.split_first() else {
            return frontier == Frontier::AT_LAST;
        };
        if self.has_given_up() || self.hopeless.contains(&(stops.len(), frontier)) {
            return false;
        }
        let mut is_packed = false;
        stop.decide(frontier, |line, next| {
            if !is_packed && self.pack(later, next) {
                self.laid.extend(line);
                is_packed = true;
            }
        });
        if !is_packed {
            self.hopeless.insert((stops.len(), frontier));
            self.dead_ends += 1;
        }
        is_packed
    }

    fn has_given_up(&self) -> bool {
        self.dead_ends >= MOST_DEAD_ENDS
    }
}
