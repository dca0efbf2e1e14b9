//! `config.json`, which an operator may edit beside the page.

use super::fetch::{Fetched, fetch};
use crate::app::{Event, Site};
use crate::platform::queue::send;
use crate::room::ServerLoss;
use serde::{Deserialize, Deserializer};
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
    /// The file that the server makes always has this field, and a static one has no use for a null.
    #[serde(default, deserialize_with = "present")]
    link: Option<Option<String>>,
}

fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(field).map(Some)
}

impl Config {
    /// Whether it names a server, or can only have come from one.
    pub fn tells_of_server(&self) -> bool {
        let names_one = self
            .signaling
            .as_deref()
            .is_some_and(|named| !named.is_empty());
        names_one || self.link == Some(None)
    }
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
            Fetched::Text(text) => Ok(self.take(&text).unwrap_or_default()),
            Fetched::Absent | Fetched::Refused => Ok(Config::default()),
            Fetched::Failed | Fetched::Stalled if has_failed => Ok(Config::default()),
            Fetched::Failed | Fetched::Stalled => {
                self.has_failed.set(true);
                Err(ServerLoss::Unreachable)
            }
        }
    }

    /// Asks afresh, and is not counted among the failures. Nothing unless the answer is clear.
    pub async fn glance(&self) -> Option<Config> {
        match fetch("config.json", FIRST_PATIENCE_MS).await {
            Fetched::Text(text) => self.take(&text),
            Fetched::Absent | Fetched::Refused => Some(Config::default()),
            Fetched::Failed | Fetched::Stalled => None,
        }
    }

    fn take(&self, text: &str) -> Option<Config> {
        let config: Config = serde_json::from_str(text.trim_start_matches(BYTE_ORDER_MARK)).ok()?;
        self.known.replace(Some(config.clone()));
        if let Some(url) = config.link.clone().flatten() {
            send(Event::Site(Site {
                url,
                private: false,
            }));
        }
        Some(config)
    }
}
