use super::class::Class;

/// One ship of a fleet, known by its place in [`Rules::vessels`](super::Rules::vessels).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vessel {
    index: u8,
    class: Class,
}

impl Vessel {
    pub(super) fn new(index: usize, class: Class) -> Vessel {
        Vessel {
            index: index as u8,
            class,
        }
    }

    /// The place in the fleet, from 0.
    pub fn index(self) -> usize {
        usize::from(self.index)
    }

    /// How many squares it covers.
    pub fn length(self) -> u8 {
        self.class.length()
    }

    /// A stable id of its kind, by which to look up a name or a drawing: `carrier`, `battleship`,
    /// `cruiser`, `submarine`, `destroyer` or `patrol`.
    pub fn class(self) -> &'static str {
        self.class.id()
    }
}
