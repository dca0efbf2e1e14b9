//! One WebRTC link. Each has a matchbox socket of its own, fed with signals by the room, so that it outlives the
//! signaling server and can be closed alone. web/peer.js covers what matchbox leaves undone.

use super::network::tell;
use super::script;
use crate::room::{Input, LinkId};
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::future::{AbortHandle, abortable, poll_fn};
use futures::{FutureExt, StreamExt};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig, SignalingError,
    Signaller, SignallerBuilder, WebRtcSocket,
};
use serde::Deserialize;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use wasm_bindgen_futures::spawn_local;

/// The socket's only peer needs no real name.
const OTHER_END: PeerId = PeerId(uuid::Uuid::nil());

/// The STUN and TURN servers that the signaling server named. By default there are none.
#[derive(Clone, Default, Deserialize)]
pub struct Ice {
    urls: Vec<String>,
    username: String,
    credential: String,
    ttl: u32,
    #[serde(skip)]
    fresh_until: f64,
}

impl Ice {
    pub fn parse(text: &str) -> Option<Ice> {
        let ice: Ice = serde_json::from_str(text).ok()?;
        let seconds = if ice.username.is_empty() {
            60
        } else {
            (ice.ttl / 4).min(60)
        };
        Some(Ice {
            fresh_until: js_sys::Date::now() + f64::from(seconds) * 1000.0,
            ..ice
        })
    }

    pub fn is_fresh(&self) -> bool {
        js_sys::Date::now() < self.fresh_until
    }
}

pub struct Peer {
    link: LinkId,
    signals: UnboundedSender<PeerEvent>,
    packets: UnboundedSender<Vec<u8>>,
    task: AbortHandle,
}

impl Peer {
    pub fn open(link: LinkId, offering: bool, ice: impl Future<Output = Ice> + 'static) -> Peer {
        let ((signals, heard), (packets, outgoing)) = (unbounded(), unbounded());
        if offering {
            let _ = signals.unbounded_send(PeerEvent::NewPeer(OTHER_END));
        }
        let (running, task) =
            abortable(async move { run(Relay { link, heard }, ice.await, outgoing).await });
        spawn_local(async move {
            if running.await.is_ok() {
                tell(Input::Closed(link));
            }
        });
        Peer {
            link,
            signals,
            packets,
            task,
        }
    }

    pub fn negotiate(&self, text: &str) {
        let data = match text.split_at_checked(1) {
            Some(("o", sdp)) => PeerSignal::Offer(sdp.into()),
            Some(("a", sdp)) => PeerSignal::Answer(sdp.into()),
            Some(("c", candidate)) => PeerSignal::IceCandidate(candidate.into()),
            _ => return,
        };
        let _ = self.signals.unbounded_send(PeerEvent::Signal {
            sender: OTHER_END,
            data,
        });
    }

    pub fn send(&self, packet: &[u8]) {
        let _ = self.packets.unbounded_send(packet.to_vec());
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.task.abort();
        script::close_peer(self.link.0);
    }
}

/// Runs until the link closes.
async fn run(relay: Relay, ice: Ice, mut outgoing: UnboundedReceiver<Vec<u8>>) {
    let link = relay.link;
    let (mut socket, mut driver) = WebRtcSocket::builder("")
        .ice_server(RtcIceServerConfig {
            urls: ice.urls,
            username: Some(ice.username),
            credential: Some(ice.credential),
        })
        .signaling_keep_alive_interval(None)
        .add_reliable_channel()
        .signaller_builder(Arc::new(Once(Mutex::new(Some(relay)))))
        .build();
    let Ok(mut channel) = socket.take_channel(0) else {
        return;
    };
    let (mut route, mut opened) = (None, false);
    poll_fn(|context| {
        while let Poll::Ready(Some(packet)) = outgoing.poll_next_unpin(context) {
            let _ = channel.try_send(packet.into(), OTHER_END);
        }
        script::name_next_peer(link.0);
        let ended = driver.poll_unpin(context).is_ready();
        let changes = socket.try_update_peers().unwrap_or_default();
        if changes.contains(&(OTHER_END, PeerState::Connected)) {
            opened = true;
            tell(Input::Opened(link));
        }
        // A packet can arrive before matchbox knows of the peer, and it would drop the reply.
        while opened && let Poll::Ready(Some((_, packet))) = channel.poll_next_unpin(context) {
            tell(Input::Packet(link, packet.into()));
        }
        if let Some(relayed) = socket
            .is_relayed(OTHER_END)
            .filter(|&now| route.replace(now) != Some(now))
        {
            tell(Input::Route { link, relayed });
        }
        if ended || changes.contains(&(OTHER_END, PeerState::Disconnected)) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await;
}

/// Stands where matchbox expects a signaling server.
#[derive(Debug)]
struct Relay {
    link: LinkId,
    heard: UnboundedReceiver<PeerEvent>,
}

#[async_trait(?Send)]
impl Signaller for Relay {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            let text = match data {
                PeerSignal::Offer(sdp) => format!("o{sdp}"),
                PeerSignal::Answer(sdp) => format!("a{sdp}"),
                PeerSignal::IceCandidate(candidate) => format!("c{candidate}"),
            };
            tell(Input::Negotiate(self.link, text));
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        // matchbox panics if signals end in mid-handshake, so they never do.
        match self.heard.next().await {
            Some(event) => Ok(event),
            None => std::future::pending().await,
        }
    }
}

#[derive(Debug)]
struct Once(Mutex<Option<Relay>>);

#[async_trait(?Send)]
impl SignallerBuilder for Once {
    async fn new_signaller(
        &self,
        _: Option<u16>,
        _: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        let relay = self.0.lock().ok().and_then(|mut relay| relay.take());
        Ok(Box::new(relay.ok_or(SignalingError::StreamExhausted)?))
    }
}
