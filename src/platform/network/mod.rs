//! A room's network: the signaling server, and the WebRTC links that it helps to open. This is in
//! the friends part.

mod config;
mod fetch;
mod ice;
mod negotiation;
mod peer;
mod report;
mod server;
mod socket;

use crate::app::Event;
use crate::platform::queue::send;
use crate::room::{Input, LinkId, Output};
use futures::future::{AbortHandle, abortable};
use peer::{Peer, Role};
use report::report;
use server::Server;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

#[derive(Default)]
pub struct Network {
    server: Rc<Server>,
    /// Stops the attempt to reach the server, if one is under way.
    joining: Option<AbortHandle>,
    peers: Vec<Peer>,
}

impl Network {
    /// Whatever comes of it is reported in a later task.
    pub fn carry_out(&mut self, output: Output) {
        match output {
            Output::Join(channel) => self.join(channel),
            Output::Signal { to, text } => self.server.signal(to, text),
            Output::Open { link, offering } => {
                let role = if offering {
                    Role::Offering
                } else {
                    Role::Answering
                };
                self.peers.push(Peer::open(link, role, self.server.ice()));
            }
            Output::Negotiate(link, text) => {
                if let Some(peer) = self.peer(link) {
                    peer.negotiate(&text);
                }
            }
            Output::Send(link, packet) => {
                if let Some(peer) = self.peer(link) {
                    peer.send(packet);
                }
            }
            Output::Close(link) => self.peers.retain(|peer| peer.link() != link),
            Output::HangUp => {
                self.leave_server();
                self.peers.clear();
            }
        }
    }

    /// Each call of what it returns ends in `Event::ServerSought`.
    pub fn server_seeker(&self) -> impl Fn() + use<> {
        let server = self.server.clone();
        move || {
            let server = server.clone();
            spawn_local(async move { send(Event::ServerSought(server.look_for().await)) });
        }
    }

    fn peer(&self, link: LinkId) -> Option<&Peer> {
        self.peers.iter().find(|peer| peer.link() == link)
    }

    fn join(&mut self, channel: String) {
        self.leave_server();
        let server = self.server.clone();
        let (attempt, handle) = abortable(async move {
            if let Err(loss) = server.join(&channel).await {
                report(Input::ServerLost(loss));
            }
        });
        self.joining = Some(handle);
        spawn_local(async {
            let _ = attempt.await;
        });
    }

    fn leave_server(&mut self) {
        if let Some(joining) = self.joining.take() {
            joining.abort();
        }
        self.server.leave();
    }
}
