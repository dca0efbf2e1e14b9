//! Stands where matchbox expects a signaling server, and passes a link's handshake through the room
//! instead.

use super::report::report;
use crate::room::{Input, LinkId};
use futures::StreamExt;
use futures::channel::mpsc::UnboundedReceiver;
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    PeerEvent, PeerRequest, PeerSignal, SignalingError, Signaller, SignallerBuilder,
};
use std::sync::Mutex;

// The letter before each step of the handshake. Pages of other releases read these too.
const OFFER: &str = "o";
const ANSWER: &str = "a";
const CANDIDATE: &str = "c";

fn encode(signal: PeerSignal) -> String {
    match signal {
        PeerSignal::Offer(sdp) => format!("{OFFER}{sdp}"),
        PeerSignal::Answer(sdp) => format!("{ANSWER}{sdp}"),
        PeerSignal::IceCandidate(candidate) => format!("{CANDIDATE}{candidate}"),
    }
}

pub fn decode(text: &str) -> Option<PeerSignal> {
    let (letter, body) = text.split_at_checked(1)?;
    match letter {
        OFFER => Some(PeerSignal::Offer(body.into())),
        ANSWER => Some(PeerSignal::Answer(body.into())),
        CANDIDATE => Some(PeerSignal::IceCandidate(body.into())),
        _ => None,
    }
}

#[derive(Debug)]
pub struct RoomSignaller {
    pub link: LinkId,
    /// What the link's other end has said.
    pub incoming: UnboundedReceiver<PeerEvent>,
}

#[async_trait(?Send)]
impl Signaller for RoomSignaller {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            report(Input::Negotiate(self.link, encode(data)));
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        match self.incoming.next().await {
            Some(event) => Ok(event),
            // matchbox panics if signals end in mid-handshake, so they never do.
            None => std::future::pending().await,
        }
    }
}

/// matchbox takes no signaller, only a builder of them. This one hands over the single one that it
/// holds.
#[derive(Debug)]
pub struct SingleUseBuilder {
    signaller: Mutex<Option<RoomSignaller>>,
}

impl SingleUseBuilder {
    pub fn new(signaller: RoomSignaller) -> SingleUseBuilder {
        SingleUseBuilder {
            signaller: Mutex::new(Some(signaller)),
        }
    }
}

#[async_trait(?Send)]
impl SignallerBuilder for SingleUseBuilder {
    async fn new_signaller(
        &self,
        _attempts: Option<u16>,
        _room_url: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        let unused = self.signaller.lock().ok().and_then(|mut held| held.take());
        let signaller = unused.ok_or(SignalingError::StreamExhausted)?;
        Ok(Box::new(signaller))
    }
}
