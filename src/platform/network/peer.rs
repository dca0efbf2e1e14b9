//! One WebRTC link. Each has a matchbox socket of its own, fed with signals by the room, so that it
//! outlives the signaling server and can be closed alone. web/peer.js covers what matchbox leaves
//! undone.

use super::ice::{IceServers, IceSource};
use super::negotiation::{self, RoomSignaller, SingleUseBuilder};
use super::report::report;
use crate::platform::script;
use crate::room::{Input, LinkId};
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{AbortHandle, abortable, poll_fn};
use futures::{FutureExt, StreamExt};
use matchbox_socket::{
    MessageLoopFuture, PeerEvent, PeerId, PeerState, RtcIceServerConfig, WebRtcChannel,
    WebRtcSocket,
};
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll};
use wasm_bindgen_futures::spawn_local;

/// The socket's only peer needs no real name.
const OTHER_END: PeerId = PeerId(uuid::Uuid::nil());
/// The number of the socket's only data channel.
const CHANNEL: usize = 0;

/// Which end speaks first in the handshake.
#[derive(PartialEq)]
pub enum Role {
    Offering,
    Answering,
}

/// The handle of a link's task. Dropping it closes the link, of which the room then hears nothing.
pub struct Peer {
    link: LinkId,
    signals: UnboundedSender<PeerEvent>,
    packets: UnboundedSender<Vec<u8>>,
    task: AbortHandle,
}

impl Peer {
    pub fn open(link: LinkId, role: Role, ice: Rc<IceSource>) -> Peer {
        let (signals, incoming) = unbounded();
        let (packets, outgoing) = unbounded();
        if role == Role::Offering {
            // matchbox makes an offer to each new peer that it hears of.
            let _ = signals.unbounded_send(PeerEvent::NewPeer(OTHER_END));
        }
        let (running, task) = abortable(async move {
            let servers = ice.fresh_servers().await;
            let signaller = RoomSignaller { link, incoming };
            if let Some(mut connection) = Connection::new(signaller, servers, outgoing) {
                poll_fn(|context| connection.poll(context)).await;
            }
        });
        spawn_local(async move {
            let was_dropped = running.await.is_err();
            if !was_dropped {
                report(Input::Closed(link));
            }
        });
        Peer {
            link,
            signals,
            packets,
            task,
        }
    }

    pub fn link(&self) -> LinkId {
        self.link
    }

    /// Takes a step of the handshake from the other end.
    pub fn negotiate(&self, text: &str) {
        if let Some(data) = negotiation::decode(text) {
            let sender = OTHER_END;
            let signal = PeerEvent::Signal { sender, data };
            let _ = self.signals.unbounded_send(signal);
        }
    }

    pub fn send(&self, packet: Vec<u8>) {
        let _ = self.packets.unbounded_send(packet);
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.task.abort();
        script::close_peer(self.link.0);
    }
}

/// What a link's task owns.
struct Connection {
    link: LinkId,
    socket: WebRtcSocket,
    /// matchbox does its work only while this is polled.
    message_loop: MessageLoopFuture,
    channel: WebRtcChannel,
    outgoing: UnboundedReceiver<Vec<u8>>,
    is_open: bool,
    /// Whether the route goes through a relay, as the room was last told.
    reported_relayed: Option<bool>,
}

impl Connection {
    fn new(
        signaller: RoomSignaller,
        servers: IceServers,
        outgoing: UnboundedReceiver<Vec<u8>>,
    ) -> Option<Connection> {
        let link = signaller.link;
        let (mut socket, message_loop) = WebRtcSocket::builder("")
            .ice_server(RtcIceServerConfig {
                urls: servers.urls,
                username: Some(servers.username),
                credential: Some(servers.credential),
            })
            .signaling_keep_alive_interval(None)
            .add_reliable_channel()
            .signaller_builder(Arc::new(SingleUseBuilder::new(signaller)))
            .build();
        let channel = socket.take_channel(CHANNEL).ok()?;
        Some(Connection {
            link,
            socket,
            message_loop,
            channel,
            outgoing,
            is_open: false,
            reported_relayed: None,
        })
    }

    /// Ready once the link has closed.
    fn poll(&mut self, context: &mut Context) -> Poll<()> {
        self.send_packets(context);
        // matchbox makes its RTCPeerConnection somewhere within its loop.
        script::name_next_peer(self.link.0);
        let has_ended = self.message_loop.poll_unpin(context).is_ready();
        let changes = self.socket.try_update_peers().unwrap_or_default();
        if changes.contains(&(OTHER_END, PeerState::Connected)) {
            self.is_open = true;
            report(Input::Opened(self.link));
        }
        // A packet can arrive before matchbox knows of the peer, and it would drop the reply.
        if self.is_open {
            self.report_packets(context);
        }
        self.report_route();
        if has_ended || changes.contains(&(OTHER_END, PeerState::Disconnected)) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    }

    fn send_packets(&mut self, context: &mut Context) {
        while let Poll::Ready(Some(packet)) = self.outgoing.poll_next_unpin(context) {
            let _ = self.channel.try_send(packet.into(), OTHER_END);
        }
    }

    fn report_packets(&mut self, context: &mut Context) {
        while let Poll::Ready(Some((_, packet))) = self.channel.poll_next_unpin(context) {
            report(Input::Packet(self.link, packet.into()));
        }
    }

    fn report_route(&mut self) {
        let Some(relayed) = self.socket.is_relayed(OTHER_END) else {
            return;
        };
        if self.reported_relayed != Some(relayed) {
            self.reported_relayed = Some(relayed);
            let link = self.link;
            report(Input::Route { link, relayed });
        }
    }
}
