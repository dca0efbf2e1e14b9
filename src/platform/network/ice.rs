//! The STUN and TURN servers that the signaling server names at `/ice`.

use super::fetch::{Fetched, fetch};
use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use serde::Deserialize;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// A link waits this long for the list, and then tries without it.
const PATIENCE_MS: u32 = 3_000;
/// The request itself goes on for this long, as a late list serves the next link.
const LATE_PATIENCE_MS: u32 = 20_000;
/// No list is used for longer without asking again.
const LONGEST_FRESH_S: u32 = 60;
/// Credentials are used only in the first quarter of their life, so that they outlast a slow
/// handshake.
const FRESH_SHARE_OF_LIFE: u32 = 4;

/// By default there are none, and only direct paths are tried.
#[derive(Clone, Default, Deserialize)]
pub struct IceServers {
    pub urls: Vec<String>,
    /// Empty if there is no relay.
    pub username: String,
    pub credential: String,
    /// The credential's life, in seconds.
    ttl: u32,
}

impl IceServers {
    fn fresh_for_ms(&self) -> f64 {
        let seconds = if self.username.is_empty() {
            LONGEST_FRESH_S
        } else {
            LONGEST_FRESH_S.min(self.ttl / FRESH_SHARE_OF_LIFE)
        };
        f64::from(seconds) * 1000.0
    }
}

/// The last list that came, and where to ask for the next.
#[derive(Default)]
pub struct IceSource {
    url: RefCell<String>,
    servers: RefCell<IceServers>,
    fresh_until_ms: Cell<f64>,
}

impl IceSource {
    pub fn set_url(&self, url: String) {
        self.url.replace(url);
    }

    /// Relay credentials expire, and a host may wait for days, so each link asks again if they have
    /// aged. If no list comes in time, the last one stands.
    pub async fn fresh_servers(self: &Rc<Self>) -> IceServers {
        if Date::now() >= self.fresh_until_ms.get() {
            self.renew().await;
        }
        self.servers.borrow().clone()
    }

    /// Asks for the list, and tells how the server answered.
    pub async fn renew(self: &Rc<Self>) -> Fetched {
        let (sender, answer) = oneshot::channel();
        let source = self.clone();
        spawn_local(async move {
            let fetched = source.download().await;
            let _ = sender.send(fetched);
        });
        match select(answer, TimeoutFuture::new(PATIENCE_MS)).await {
            Either::Left((Ok(fetched), _)) => fetched,
            _ => Fetched::Stalled,
        }
    }

    async fn download(&self) -> Fetched {
        let url = self.url.borrow().clone();
        let fetched = fetch(&url, LATE_PATIENCE_MS).await;
        if let Fetched::Text(text) = &fetched
            && let Ok(servers) = serde_json::from_str::<IceServers>(text)
        {
            let fresh_until_ms = Date::now() + servers.fresh_for_ms();
            self.fresh_until_ms.set(fresh_until_ms);
            self.servers.replace(servers);
        }
        fetched
    }
}
