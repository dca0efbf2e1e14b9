//! Which of two tournaments stands.

use super::charter::{Charter, rank};
use crate::room::lobby::status::Allegiance;
use crate::room::statement::Signed;

/// One person alone cannot move the edition further, and so cannot use up the numbers.
const LONGEST_LEAP: u64 = 1_000;

/// A tournament, and the people who take it to be the room's.
pub struct Following<'a> {
    pub charter: &'a Signed<Charter>,
    pub holders: usize,
    /// Those of them who are in the middle of it.
    defenders: usize,
}

impl<'a> Following<'a> {
    pub fn of(charter: &'a Signed<Charter>, everyone: &[&Allegiance]) -> Following<'a> {
        let holders = everyone.iter().filter(|one| one.charter == *charter);
        Following {
            charter,
            holders: holders.clone().count(),
            defenders: holders.filter(|one| one.is_under_way).count(),
        }
    }

    pub fn is_credible_after(&self, edition: u64) -> bool {
        self.is_seconded() || self.charter.body.edition <= edition.saturating_add(LONGEST_LEAP)
    }

    /// The one that ranks higher stands, unless more people are in the middle of the other. And
    /// nobody who is in the middle of `ours` gives it up on one person's word.
    pub fn stands_over(&self, ours: &Following, is_defended: bool) -> bool {
        if rank(self.charter) > rank(ours.charter) {
            self.holders >= ours.defenders && (self.is_seconded() || !is_defended)
        } else {
            self.defenders > ours.holders
        }
    }

    fn is_seconded(&self) -> bool {
        self.holders >= 2
    }
}
