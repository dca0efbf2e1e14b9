//! Finding the signaling server, and joining a channel on it.

use super::config::{Config, ConfigFile};
use super::fetch::{Fetched, fetch};
use super::ice::IceSource;
use super::socket::Socket;
use crate::app::Finding;
use crate::platform::script;
use crate::room::ServerLoss;
use gloo::utils::window;
use js_sys::Date;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::Url;

/// A socket is tried this often even while the server's other answers fail, in case only those are
/// blocked.
const CONNECT_ANYWAY_MS: f64 = 30_000.0;

/// A room that nobody is in.
const PROBE: &str = "signal/00000000000000000000000000000000";
const PROBE_PATIENCE_MS: u32 = 3_000;

#[derive(Default)]
pub struct Server {
    config: ConfigFile,
    ice: Rc<IceSource>,
    socket: RefCell<Option<Socket>>,
    /// When the last socket was made, unless it opened.
    unanswered_since_ms: Rc<Cell<Option<f64>>>,
}

impl Server {
    pub async fn join(&self, channel: &str) -> Result<(), ServerLoss> {
        if !script::prepare_peers() {
            return Err(ServerLoss::NoWebRtc);
        }
        let page_url = page_url().ok_or(ServerLoss::Unreachable)?;
        let config = self.config.read().await?;
        let urls = ServerUrls::find(&config, &page_url).ok_or(ServerLoss::Unreachable)?;
        self.ice.set_url(format!("{}ice", urls.http));
        if self.is_still_down().await {
            return Err(ServerLoss::Unreachable);
        }
        self.connect(&format!("{}signal/{channel}", urls.web_socket))?;
        // The first link then need not wait for them.
        self.ice.fresh_servers().await;
        Ok(())
    }

    /// Whether the site has a server at all, be it up or down.
    pub async fn look_for(&self) -> Finding {
        if page_url().is_none() {
            return Finding::Missing;
        }
        match self.config.glance().await {
            None => Finding::Unclear,
            Some(config) if config.tells_of_server() => Finding::Present,
            // A proxy may have put one beside a static page. It would refuse all but a WebSocket.
            Some(_) => match fetch(PROBE, PROBE_PATIENCE_MS).await {
                Fetched::Refused => Finding::Present,
                Fetched::Absent | Fetched::Text(_) => Finding::Missing,
                Fetched::Failed | Fetched::Stalled => Finding::Unclear,
            },
        }
    }

    pub fn leave(&self) {
        self.socket.take();
    }

    pub fn signal(&self, to: String, text: String) {
        if let Some(socket) = self.socket.borrow().as_ref() {
            socket.signal(to, text);
        }
    }

    pub fn ice(&self) -> Rc<IceSource> {
        self.ice.clone()
    }

    fn connect(&self, url: &str) -> Result<(), ServerLoss> {
        let unanswered_since_ms = self.unanswered_since_ms.clone();
        let on_open = move || unanswered_since_ms.set(None);
        let socket = Socket::connect(url, on_open).map_err(|_| ServerLoss::Unreachable)?;
        self.unanswered_since_ms.set(Some(Date::now()));
        self.socket.replace(Some(socket));
        Ok(())
    }

    /// Firefox holds a socket back for longer after each one that failed, up to a minute, but never
    /// a plain request. So once a socket has failed, the next waits until the server answers one.
    async fn is_still_down(&self) -> bool {
        let Some(since_ms) = self.unanswered_since_ms.get() else {
            return false;
        };
        if Date::now() - since_ms >= CONNECT_ANYWAY_MS {
            return false;
        }
        matches!(self.ice.renew().await, Fetched::Failed)
    }
}

/// A page that was opened from a file has no server.
fn page_url() -> Option<String> {
    let url = window().location().href().ok()?;
    url.starts_with("http").then_some(url)
}

/// The server's folder under each of its two protocols, with a closing slash.
struct ServerUrls {
    http: String,
    web_socket: String,
}

impl ServerUrls {
    /// The config may name the server by either protocol, or relative to the page.
    fn find(config: &Config, page_url: &str) -> Option<ServerUrls> {
        let folder = match config.signaling.as_deref() {
            None | Some("") => ".",
            Some(named) => named.trim().trim_end_matches('/'),
        };
        let url = Url::new_with_base(&format!("{folder}/"), page_url).ok()?;
        let url = url.href();
        // The "s" of a secure protocol stays with the rest.
        let rest = url.strip_prefix("http").or(url.strip_prefix("ws"))?;
        Some(ServerUrls {
            http: format!("http{rest}"),
            web_socket: format!("ws{rest}"),
        })
    }
}
