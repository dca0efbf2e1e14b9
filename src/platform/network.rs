//! The connection to the signaling server, and the links that it helps to open.

use super::fetch::{Fetched, fetch};
use super::peer::{Ice, Peer};
use super::{script, send};
use crate::app::{Event, Site};
use crate::room::{Input, LinkId, Output, ServerLoss};
use futures::channel::oneshot;
use futures::future::{AbortHandle, Either, abortable, select};
use gloo::events::EventListener;
use gloo::timers::{callback::Interval, future::TimeoutFuture};
use gloo::utils::window;
use js_sys::Date;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{CloseEvent, MessageEvent, Url, WebSocket};

const KEEP_ALIVE_MS: u32 = 20_000;
/// A request that takes longer holds up a connection that might work without it.
const PATIENCE_MS: u32 = 3_000;
/// For a second try at `config.json`, as the network may only be slow. The room gives up an attempt after 8 s.
const LONG_PATIENCE_MS: u32 = 6_000;
const LATE_ICE_MS: u32 = 20_000;
/// A socket is tried this often even while the server's other answers fail, in case only those are blocked.
const DIAL_ANYWAY_MS: f64 = 30_000.0;

/// `config.json`, beside the page.
#[derive(Clone, Default, Deserialize)]
struct Config {
    /// The signaling server, if it is not where the page is.
    signaling: Option<String>,
    /// The address at which others can open the page, if this one's is of no use to them.
    link: Option<String>,
}

/// matchbox's signaling protocol, with this game's signals as its data.
#[derive(Deserialize)]
enum FromServer {
    IdAssigned(String),
    NewPeer(String),
    PeerLeft(String),
    Signal { sender: String, data: String },
}

#[derive(Serialize)]
enum ToServer {
    Signal { receiver: String, data: String },
    KeepAlive,
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
    _keep_alive: Interval,
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

#[derive(Default)]
struct Server {
    config: Option<Config>,
    config_has_failed: bool,
    url: String,
    socket: Option<Socket>,
    ice: Ice,
    /// When the last socket was made, unless it opened.
    unanswered_since: Rc<Cell<Option<f64>>>,
}

#[derive(Default)]
pub struct Network {
    server: Rc<RefCell<Server>>,
    joining: Option<AbortHandle>,
    peers: Vec<(LinkId, Peer)>,
}

pub fn tell(input: Input) {
    send(Event::Net(input));
}

impl Network {
    pub fn carry_out(&mut self, output: Output) {
        let peer = |link: LinkId| {
            self.peers
                .iter()
                .find(|(id, _)| *id == link)
                .map(|(_, peer)| peer)
        };
        match output {
            Output::Join(channel) => {
                self.leave_server();
                let (joining, handle) = abortable(join(self.server.clone(), channel));
                self.joining = Some(handle);
                spawn_local(async {
                    if let Ok(Err(loss)) = joining.await {
                        tell(Input::ServerLost(loss));
                    }
                });
            }
            Output::Signal { to, text } => {
                if let Some(Socket { socket, .. }) = &self.server.borrow().socket {
                    write(
                        socket,
                        &ToServer::Signal {
                            receiver: to,
                            data: text,
                        },
                    );
                }
            }
            Output::Open { link, offering } => self.peers.push((
                link,
                Peer::open(link, offering, fresh_ice(self.server.clone())),
            )),
            Output::Negotiate(link, text) => peer(link)
                .into_iter()
                .for_each(|peer| peer.negotiate(&text)),
            Output::Send(link, packet) => {
                peer(link).into_iter().for_each(|peer| peer.send(&packet))
            }
            Output::Close(link) => self.peers.retain(|(id, _)| *id != link),
            Output::HangUp => {
                self.leave_server();
                self.peers.clear();
            }
        }
    }

    fn leave_server(&mut self) {
        self.joining.take().inspect(AbortHandle::abort);
        self.server.borrow_mut().socket = None;
    }
}

fn write(socket: &WebSocket, message: &ToServer) {
    if socket.ready_state() == WebSocket::OPEN {
        let _ = socket.send_with_str(&serde_json::to_string(message).unwrap_or_default());
    }
}

/// Asks for the STUN and TURN servers. If no list comes in time, the last one stands, or else direct paths are
/// tried. One that comes late serves the next link.
async fn renew_ice(server: &Rc<RefCell<Server>>) -> Fetched {
    let (server, (report, reported)) = (server.clone(), oneshot::channel());
    let url = format!("{}ice", server.borrow().url);
    spawn_local(async move {
        let fetched = fetch(&url, LATE_ICE_MS).await;
        if let Fetched::Text(text) = &fetched
            && let Some(ice) = Ice::parse(text)
        {
            server.borrow_mut().ice = ice;
        }
        let _ = report.send(fetched);
    });
    match select(reported, TimeoutFuture::new(PATIENCE_MS)).await {
        Either::Left((Ok(fetched), _)) => fetched,
        _ => Fetched::Stalled,
    }
}

/// Relay credentials expire, and a host may wait for days, so each link asks again if they have aged.
async fn fresh_ice(server: Rc<RefCell<Server>>) -> Ice {
    if !server.borrow().ice.is_fresh() {
        renew_ice(&server).await;
    }
    server.borrow().ice.clone()
}

/// Only a file that was read is remembered. Any other answer may be a passing fault, or a Wi-Fi's login page.
/// If it keeps failing, the page's own host is tried meanwhile.
async fn config(server: &RefCell<Server>) -> Result<Config, ServerLoss> {
    if let Some(known) = server.borrow().config.clone() {
        return Ok(known);
    }
    let has_failed = server.borrow().config_has_failed;
    let patience_ms = if has_failed {
        LONG_PATIENCE_MS
    } else {
        PATIENCE_MS
    };
    let read: Option<Config> = match fetch("config.json", patience_ms).await {
        Fetched::Text(text) => serde_json::from_str(text.trim_start_matches('\u{feff}')).ok(),
        Fetched::Absent => None,
        Fetched::Failed | Fetched::Stalled if has_failed => None,
        Fetched::Failed | Fetched::Stalled => {
            server.borrow_mut().config_has_failed = true;
            return Err(ServerLoss::Unreachable);
        }
    };
    if let Some(url) = read.as_ref().and_then(|config| config.link.clone()) {
        send(Event::Site(Site {
            url,
            private: false,
        }));
    }
    server.borrow_mut().config = read.clone();
    Ok(read.unwrap_or_default())
}

/// Firefox holds a socket back for longer after each one that failed, up to a minute, but never a plain request.
/// So once a socket has failed, the next waits until the server answers one.
async fn is_still_down(server: &Rc<RefCell<Server>>) -> bool {
    let failed_lately = server
        .borrow()
        .unanswered_since
        .get()
        .is_some_and(|at| Date::now() - at < DIAL_ANYWAY_MS);
    failed_lately && matches!(renew_ice(server).await, Fetched::Failed)
}

async fn join(server: Rc<RefCell<Server>>, channel: String) -> Result<(), ServerLoss> {
    if !script::prepare_peers() {
        return Err(ServerLoss::NoWebRtc);
    }
    let page = window()
        .location()
        .href()
        .ok()
        .filter(|page| page.starts_with("http"))
        .ok_or(ServerLoss::Unreachable)?;
    let named = config(&server)
        .await?
        .signaling
        .filter(|url| !url.is_empty());
    let folder = format!(
        "{}/",
        named.as_deref().unwrap_or(".").trim().trim_end_matches('/')
    );
    let url = Url::new_with_base(&folder, &page)
        .map_err(|_| ServerLoss::Unreachable)?
        .href();
    let rest = url
        .strip_prefix("http")
        .or(url.strip_prefix("ws"))
        .ok_or(ServerLoss::Unreachable)?;
    server.borrow_mut().url = format!("http{rest}");
    if is_still_down(&server).await {
        return Err(ServerLoss::Unreachable);
    }
    let socket = WebSocket::new(&format!("ws{rest}signal/{channel}"))
        .map_err(|_| ServerLoss::Unreachable)?;
    let unanswered_since = server.borrow().unanswered_since.clone();
    unanswered_since.set(Some(Date::now()));
    let listeners = [
        EventListener::new(&socket, "open", move |_| unanswered_since.set(None)),
        EventListener::new(&socket, "message", hear),
        EventListener::new(&socket, "close", closed),
    ];
    let pinging = socket.clone();
    let keep_alive = Interval::new(KEEP_ALIVE_MS, move || write(&pinging, &ToServer::KeepAlive));
    server.borrow_mut().socket = Some(Socket {
        socket,
        _listeners: listeners,
        _keep_alive: keep_alive,
    });
    fresh_ice(server).await;
    Ok(())
}

fn hear(event: &web_sys::Event) {
    let text = event
        .unchecked_ref::<MessageEvent>()
        .data()
        .as_string()
        .unwrap_or_default();
    match serde_json::from_str(&text) {
        Ok(FromServer::IdAssigned(id)) => tell(Input::Joined(id)),
        Ok(FromServer::NewPeer(id)) => tell(Input::PeerArrived(id)),
        Ok(FromServer::PeerLeft(id)) => tell(Input::PeerLeft(id)),
        Ok(FromServer::Signal { sender, data }) => tell(Input::Signal {
            from: sender,
            text: data,
        }),
        Err(_) => {}
    }
}

fn closed(event: &web_sys::Event) {
    tell(Input::ServerLost(
        match event.unchecked_ref::<CloseEvent>().code() {
            4001 => ServerLoss::RoomFull,
            4002 | 4003 => ServerLoss::Refused,
            _ => ServerLoss::Unreachable,
        },
    ));
}
