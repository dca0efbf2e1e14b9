//! The exact census. A layout is a path through the squares, and paths that reach the same frontier
//! go on as one.

use super::census::Census;
use super::frontier::{Frontier, Stop};
use crate::ai::leeway::Leeway;
use crate::game::Line;
use rustc_hash::FxHashMap;

/// A sweep that fills this share of its budget at a single square will not finish within it.
const WIDEST_SHARE: usize = 25;

/// The census, unless it takes more than `most_steps`. A step takes about 25 bytes.
pub(super) fn census(leeway: &Leeway, most_steps: usize) -> Option<Census> {
    let mut sweep = Sweep::new(leeway);
    for stop in Stop::all(leeway) {
        let steps_before = sweep.steps.len();
        sweep.advance(&stop);
        let width = sweep.steps.len() - steps_before;
        if sweep.steps.len() > most_steps || width > most_steps / WIDEST_SHARE {
            return None;
        }
    }
    Some(sweep.retrace())
}

/// A frontier at some square, by its place in [`Sweep::paths_to`].
type Node = u32;

/// One way to decide one square.
struct Step {
    from: Node,
    to: Node,
    line: Option<Line>,
}

struct Sweep {
    /// The frontiers before the next square. Their nodes are the last ones, in this order.
    frontiers: Vec<Frontier>,
    /// How many paths lead from the start to each node.
    paths_to: Vec<f64>,
    steps: Vec<Step>,
    /// The nodes after the square in hand. It is kept only for its memory.
    reached: FxHashMap<Frontier, Node>,
}

impl Sweep {
    fn new(leeway: &Leeway) -> Sweep {
        Sweep {
            frontiers: vec![Frontier::at_first(leeway)],
            paths_to: vec![1.0],
            steps: Vec::new(),
            reached: FxHashMap::default(),
        }
    }

    fn advance(&mut self, stop: &Stop) {
        let first_node = (self.paths_to.len() - self.frontiers.len()) as Node;
        self.reached.clear();
        for (from, frontier) in (first_node..).zip(std::mem::take(&mut self.frontiers)) {
            stop.decide(frontier, |line, next| {
                let to = self.node_of(next);
                self.paths_to[to as usize] += self.paths_to[from as usize];
                self.steps.push(Step { from, to, line });
            });
        }
    }

    fn node_of(&mut self, frontier: Frontier) -> Node {
        *self.reached.entry(frontier).or_insert_with(|| {
            self.frontiers.push(frontier);
            self.paths_to.push(0.0);
            (self.paths_to.len() - 1) as Node
        })
    }

    /// Counts the paths from each node to the end. A step is then in as many layouts as there are
    /// paths to it, times paths from it.
    fn retrace(self) -> Census {
        let mut census = Census::empty();
        if self.frontiers != [Frontier::AT_LAST] {
            return census;
        }
        let mut paths_from = vec![0.0; self.paths_to.len()];
        paths_from[self.paths_to.len() - 1] = 1.0;
        for step in self.steps.iter().rev() {
            let onward = paths_from[step.to as usize];
            paths_from[step.from as usize] += onward;
            if let Some(line) = step.line {
                census.using[line] += self.paths_to[step.from as usize] * onward;
            }
        }
        census.total = paths_from[0];
        census
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Chart, Roster, Rules, Spacing, TurnRule};

    /// Sweeps forwards only, and forgets the steps, which would fill a gigabyte.
    fn layouts(roster: Roster, spacing: Spacing) -> u64 {
        let leeway = Leeway::of(&Chart::new(Rules::new(roster, spacing, TurnRule::Again)));
        let mut sweep = Sweep::new(&leeway);
        for stop in Stop::all(&leeway) {
            sweep.advance(&stop);
            sweep.steps.clear();
            sweep
                .paths_to
                .drain(..sweep.paths_to.len() - sweep.frontiers.len());
        }
        assert_eq!(sweep.frontiers, [Frontier::AT_LAST]);
        sweep.paths_to[0] as u64
    }

    #[test]
    fn empty_grids_have_the_known_numbers_of_layouts() {
        assert_eq!(layouts(Roster::FIVE, Spacing::Touching), 15_046_987_768);
        assert_eq!(layouts(Roster::FIVE, Spacing::Apart), 1_925_751_392);
        assert_eq!(layouts(Roster::TEN, Spacing::Apart), 1_855_545_978_831_780);
        assert_eq!(layouts(Roster::THREE, Spacing::Touching), 205_692);
    }
}
