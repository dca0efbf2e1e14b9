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
    /// It would touch another, where ships must keep apart.
    #[error("the {} touches the {}", .moved.class(), .other.class())]
    Contact {
        /// The vessel that was to move.
        moved: Vessel,
        /// The first of those in its way.
        other: Vessel,
    },
    /// The vessels, or their grid, are not those of the rules.
    #[error("these are not the ships and the grid of the rules")]
    OtherRules,
}

impl Layout {
    /// The layout of these berths, given in the order of [`Rules::vessels`].
    pub fn new(rules: Rules, berths: Vec<Berth>) -> Result<Layout, LayoutError> {
        let vessels = berths.iter().map(|berth| berth.vessel());
        if !vessels.eq(rules.vessels()) {
            return Err(LayoutError::OtherRules);
        }
        let layout = Layout { rules, berths };
        for &berth in &layout.berths {
            layout.check_room_for(berth)?;
        }
        Ok(layout)
    }

    /// A layout drawn uniformly from all legal ones. Under the classic rules it is the one that
    /// [`Fleet::random`](super::Fleet::random) draws from the same dice.
    pub fn random(rules: Rules, dice: &mut Dice) -> Layout {
        loop {
            if let Some(layout) = Layout::attempt(rules, dice) {
                return layout;
            }
        }
    }

    /// Drops each vessel anywhere, and gives up if two clash: to redraw only one of them would
    /// favour some layouts. Ten ships apart take about 4,000 attempts.
    pub(crate) fn attempt(rules: Rules, dice: &mut Dice) -> Option<Layout> {
        let mut berths = Vec::new();
        let mut claimed = Squares::default();
        let mut has_clashed = false;
        for vessel in rules.vessels() {
            let line = Line::random(vessel.length(), rules.side(), dice);
            has_clashed |= claimed.meets(line.squares());
            // The classic draw is released, and rolls for all five ships even after a clash.
            if has_clashed && rules != Rules::CLASSIC {
                break;
            }
            claimed |= rules.spacing().claim(line.squares());
            berths.push(Berth::along(vessel, line));
        }
        (!has_clashed).then_some(Layout { rules, berths })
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
        if !self.rules.vessels().any(|vessel| vessel == moved.vessel()) {
            return Err(LayoutError::OtherRules);
        }
        self.check_room_for(moved)?;
        let mut layout = self.clone();
        layout.berths[moved.vessel().index()] = moved;
        Ok(layout)
    }

    /// The whole layout a quarter turn clockwise.
    pub fn turned(&self) -> Layout {
        self.with_each_line(|line| line.transposed().mirrored(self.rules.side()))
    }

    /// The whole layout with left and right exchanged.
    pub fn mirrored(&self) -> Layout {
        self.with_each_line(|line| line.mirrored(self.rules.side()))
    }

    /// `symmetry` must keep the grid, and all distances.
    fn with_each_line(&self, symmetry: impl Fn(Line) -> Line) -> Layout {
        let moved = |berth: &Berth| Berth::along(berth.vessel(), symmetry(berth.line()));
        Layout {
            rules: self.rules,
            berths: self.berths.iter().map(moved).collect(),
        }
    }

    fn check_room_for(&self, berth: Berth) -> Result<(), LayoutError> {
        let squares = berth.squares();
        if squares.meets(!self.rules.grid()) {
            return Err(LayoutError::OtherRules);
        }
        let moved = berth.vessel();
        let first_on = |area: Squares| {
            let mut others = self.berths.iter().filter(|other| other.vessel() != moved);
            let found = others.find(|other| other.squares().meets(area));
            found.map(|other| other.vessel())
        };
        if let Some(other) = first_on(squares) {
            return Err(LayoutError::Overlap { moved, other });
        }
        if let Some(other) = first_on(self.rules.water_round(squares)) {
            return Err(LayoutError::Contact { moved, other });
        }
        Ok(())
    }
}
