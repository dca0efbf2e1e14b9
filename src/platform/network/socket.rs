//! The WebSocket to the signaling server. It speaks matchbox's protocol, with this game's signals
//! as its data.

use super::report::report;
use crate::room::{Input, ServerLoss};
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CloseEvent, MessageEvent, WebSocket};

/// Proxies close a connection that stays silent, commonly after a minute.
const KEEP_ALIVE_MS: u32 = 20_000;
// The server's close codes, from signaling/src/farewell.rs.
const ROOM_FULL: u16 = 4001;
const SERVER_FULL: u16 = 4002;
const LIMIT_BROKEN: u16 = 4003;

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

/// Dropping it closes the connection, of which the room then hears nothing.
pub struct Socket {
    web_socket: WebSocket,
    _listeners: [EventListener; 3],
    _keep_alive: Interval,
}

impl Socket {
    pub fn connect(url: &str, on_open: impl Fn() + 'static) -> Result<Socket, JsValue> {
        let web_socket = WebSocket::new(url)?;
        let listeners = [
            EventListener::new(&web_socket, "open", move |_| on_open()),
            EventListener::new(&web_socket, "message", on_message),
            EventListener::new(&web_socket, "close", on_close),
        ];
        let keep_alive = Interval::new(KEEP_ALIVE_MS, {
            let web_socket = web_socket.clone();
            move || write(&web_socket, &ToServer::KeepAlive)
        });
        Ok(Socket {
            web_socket,
            _listeners: listeners,
            _keep_alive: keep_alive,
        })
    }

    pub fn signal(&self, receiver: String, data: String) {
        write(&self.web_socket, &ToServer::Signal { receiver, data });
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.web_socket.close();
    }
}

fn write(web_socket: &WebSocket, message: &ToServer) {
    if web_socket.ready_state() == WebSocket::OPEN {
        let json = serde_json::to_string(message).unwrap_or_default();
        let _ = web_socket.send_with_str(&json);
    }
}

fn on_message(event: &web_sys::Event) {
    let data = event.unchecked_ref::<MessageEvent>().data();
    let json = data.as_string().unwrap_or_default();
    let Ok(message) = serde_json::from_str(&json) else {
        return;
    };
    report(match message {
        FromServer::IdAssigned(id) => Input::Joined(id),
        FromServer::NewPeer(id) => Input::PeerArrived(id),
        FromServer::PeerLeft(id) => Input::PeerLeft(id),
        FromServer::Signal { sender, data } => Input::Signal {
            from: sender,
            text: data,
        },
    });
}

fn on_close(event: &web_sys::Event) {
    let loss = match event.unchecked_ref::<CloseEvent>().code() {
        ROOM_FULL => ServerLoss::RoomFull,
        SERVER_FULL | LIMIT_BROKEN => ServerLoss::Refused,
        _ => ServerLoss::Unreachable,
    };
    report(Input::ServerLost(loss));
}
