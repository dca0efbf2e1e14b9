//! Whether this site has a signaling server. One that is down is still a server.

use super::store::{Kind, Store};

/// What the browser found on looking for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It answered, or the site names one.
    Present,
    /// The site is well, and has none.
    Missing,
    /// The site did not answer.
    Unclear,
}

#[derive(Default)]
pub struct Server {
    /// Nothing until the first look has ended.
    finding: Option<Finding>,
}

impl Server {
    pub fn is_awaited(&self) -> bool {
        self.finding.is_none()
    }

    pub fn is_missing(&self) -> bool {
        self.finding == Some(Finding::Missing)
    }

    pub fn is_worth_another_look(&self) -> bool {
        matches!(self.finding, Some(Finding::Missing | Finding::Unclear))
    }

    /// Offline, the site is taken to be as it was last seen.
    pub fn note(&mut self, finding: Finding, store: &mut Store) {
        let key = Kind::NoServer.key();
        match finding {
            Finding::Missing => store.save(&key, &true),
            Finding::Present if store.contains(&key) => store.remove(&key),
            Finding::Present | Finding::Unclear => {}
        }
        self.finding = Some(if store.contains(&key) {
            Finding::Missing
        } else {
            finding
        });
    }
}
