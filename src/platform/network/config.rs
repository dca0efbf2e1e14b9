//! `config.json`, which an operator may edit beside the page.

use super::fetch::{Fetched, fetch};
use crate::app::{Event, Site};
use crate::platform::queue::send;
use crate::room::ServerLoss;
use serde::Deserialize;
use std::cell::{Cell, RefCell};

/// A request that takes longer holds up a connection that might work without it.
const FIRST_PATIENCE_MS: u32 = 3_000;
/// After a failure, as the network may only be slow. The room gives up an attempt after 8 s.
const LATER_PATIENCE_MS: u32 = 6_000;
/// Some editors begin a file with it.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Default, Deserialize)]
pub struct Config {
    /// The signaling server, if it is not where the page is.
    pub signaling: Option<String>,
    /// The address at which others can open the page, if this one's is of no use to them.
    link: Option<String>,
}

#[derive(Default)]
pub struct ConfigFile {
    /// Only a file that was read is remembered. Any other answer may be a passing fault, or a
    /// Wi-Fi's login page.
    known: RefCell<Option<Config>>,
    has_failed: Cell<bool>,
}

impl ConfigFile {
    /// Only the first failure is an error. After it the defaults serve, so that the page's own host
    /// is tried.
    pub async fn read(&self) -> Result<Config, ServerLoss> {
        if let Some(config) = self.known.borrow().clone() {
            return Ok(config);
        }
        let has_failed = self.has_failed.get();
        let patience_ms = if has_failed {
            LATER_PATIENCE_MS
        } else {
            FIRST_PATIENCE_MS
        };
        match fetch("config.json", patience_ms).await {
            Fetched::Text(text) => Ok(self.take(&text)),
            Fetched::Absent => Ok(Config::default()),
            Fetched::Failed | Fetched::Stalled if has_failed => Ok(Config::default()),
            Fetched::Failed | Fetched::Stalled => {
                self.has_failed.set(true);
                Err(ServerLoss::Unreachable)
            }
        }
    }

    fn take(&self, text: &str) -> Config {
        let json = text.trim_start_matches(BYTE_ORDER_MARK);
        let Ok(config) = serde_json::from_str::<Config>(json) else {
            return Config::default();
        };
        self.known.replace(Some(config.clone()));
        if let Some(url) = config.link.clone() {
            send(Event::Site(Site {
                url,
                private: false,
            }));
        }
        config
    }
}
