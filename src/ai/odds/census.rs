use crate::ai::arrays::ByLine;

/// How many layouts agree with a chart, and how many of those have a ship on each line. Ships of
/// one length are not told apart.
pub(super) struct Census {
    pub total: f64,
    pub using: ByLine<f64>,
}

impl Census {
    pub fn empty() -> Census {
        Census {
            total: 0.0,
            using: ByLine::filled(0.0),
        }
    }
}
