use super::line::Line;
use super::{Berth, Dice, Rules, Square, Squares, Vessel};

/// A whole fleet, lying as its rules allow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(super) rules: Rules,
    /// By [`Vessel::index`].
    pub(super) berths: Vec<Berth>,
}

/// Why a vessel cannot lie somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// It would lie on another.
    #[error("the {} overlaps the {}", .moved.class(), .other.class())]
    Overlap {
        /// The vessel that was to move.
        moved: Vessel,
        /// The first of those in its way.
        other: Vessel,
    },
}

impl Layout {
    /// A layout drawn uniformly from all legal ones. Under the classic rules it is the one that
    /// [`Fleet::random`](super::Fleet::random) draws from the same dice.
    pub fn random(rules: Rules, dice: &mut Dice) -> Layout {
        loop {
            let mut berths = Vec::new();
            for vessel in rules.vessels() {
                let line = Line::random(vessel.length(), rules.side(), dice);
                berths.push(Berth::along(vessel, line));
            }
            // Redrawing only the vessel that clashed would favour some layouts.
            let layout = Layout { rules, berths };
            if layout.is_legal() {
                return layout;
            }
        }
    }

    /// The rules that it obeys.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where each vessel lies, in the order of [`Rules::vessels`].
    pub fn berths(&self) -> &[Berth] {
        &self.berths
    }

    /// Where a vessel of its rules lies.
    pub fn berth(&self, vessel: Vessel) -> Berth {
        self.berths[vessel.index()]
    }

    /// The vessel that covers `square`.
    pub fn at(&self, square: Square) -> Option<Berth> {
        let mut berths = self.berths.iter().copied();
        berths.find(|berth| berth.squares().contains(square))
    }

    /// Every square that holds a vessel.
    pub fn squares(&self) -> Squares {
        self.berths.iter().copied().collect()
    }

    /// The layout with one vessel moved.
    pub fn with(&self, moved: Berth) -> Result<Layout, LayoutError> {
        self.check_room_for(moved)?;
        let mut layout = self.clone();
        layout.berths[moved.vessel().index()] = moved;
        Ok(layout)
    }

    fn is_legal(&self) -> bool {
        let mut berths = self.berths.iter();
        berths.all(|&berth| self.check_room_for(berth).is_ok())
    }

    fn check_room_for(&self, moved: Berth) -> Result<(), LayoutError> {
        let spacing = self.rules.spacing;
        for other in &self.berths {
            let is_another = other.vessel() != moved.vessel();
            if is_another && spacing.forbids(moved.squares(), other.squares()) {
                return Err(LayoutError::Overlap {
                    moved: moved.vessel(),
                    other: other.vessel(),
                });
            }
        }
        Ok(())
    }
}
