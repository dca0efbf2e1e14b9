//! One peer's WebSocket, from joining a room to the close frame.
//!
//! The protocol and its parser are matchbox's. The socket is not, because matchbox_signaling's own handler fixes a
//! 128 KiB buffer, a 64 MiB message limit and an unbounded queue for every peer.

use std::{error::Error, net::IpAddr, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use futures_util::{
    SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use matchbox_protocol::{JsonPeerEvent, PeerRequest};
use matchbox_signaling::{ClientRequestError, common_logic::parse_request};
use tokio::time::{Instant, sleep, timeout};

use crate::{
    Server,
    farewell::Farewell,
    options::Options,
    outbox::outbox,
    rooms::{Membership, RoomName},
};

/// How long a peer has to read its close frame.
const LINGER: Duration = Duration::from_secs(1);
/// A peer may send this many seconds' worth of messages at once.
const BURST: Duration = Duration::from_secs(10);

pub async fn serve(socket: WebSocket, server: &Server, room: RoomName, address: IpAddr) {
    let mut stop = server.stop.subscribe();
    let (mut sink, mut stream) = socket.split();
    let outcome = tokio::select! {
        biased;
        _ = stop.wait_for(|&stop| stop) => Err(Farewell::Stopping),
        outcome = attend(&mut sink, &mut stream, server, room, address) => outcome,
    };
    let Err(why) = outcome else {
        let _ = timeout(LINGER, sink.close()).await;
        return;
    };
    server.refusals.count(why);
    // Hanging up with input unread resets the connection, and the close frame could be lost with it.
    let _ = timeout(LINGER, async {
        let _ = sink.send(Message::Close(Some(why.frame()))).await;
        while stream.next().await.is_some() {}
        if why == Farewell::TooLarge {
            // The stream has given up, but the rest of the message is still coming.
            sleep(LINGER).await;
        }
    })
    .await;
}

/// Ends well when it is the peer who leaves.
async fn attend(
    sink: &mut SplitSink<WebSocket, Message>,
    stream: &mut SplitStream<WebSocket>,
    server: &Server,
    room: RoomName,
    address: IpAddr,
) -> Result<(), Farewell> {
    let _pass = server.peers.enter(Some(address))?;
    let (outbox, delivery) = outbox();
    let membership = server.rooms.join(room, outbox)?;
    tokio::select! {
        biased;
        outcome = delivery.run(sink) => outcome,
        outcome = listen(stream, &membership, &server.options) => outcome,
    }
}

async fn listen(
    stream: &mut SplitStream<WebSocket>,
    me: &Membership<'_>,
    limits: &Options,
) -> Result<(), Farewell> {
    // A leaky bucket: each message pushes this moment further out.
    let mut paid_off = Instant::now();
    while let Some(message) = timeout(limits.max_silence, stream.next())
        .await
        .map_err(|_| Farewell::Silence)?
    {
        let now = Instant::now();
        paid_off = paid_off.max(now) + Duration::from_secs(1) / limits.max_message_rate as u32;
        if paid_off > now + BURST {
            return Err(Farewell::TooFast);
        }
        match parse_request(message) {
            Ok(PeerRequest::Signal { receiver, data }) => {
                // A stranger's id gets no answer: it looks just like a peer who has left.
                if let Some(outbox) = me.outbox_of(receiver) {
                    let signal = JsonPeerEvent::Signal {
                        sender: me.id,
                        data,
                    }
                    .to_string();
                    outbox.relay(signal).await;
                }
            }
            Ok(PeerRequest::KeepAlive) => {}
            Err(ClientRequestError::UnsupportedType(Message::Ping(_) | Message::Pong(_))) => {}
            Err(ClientRequestError::UnsupportedType(_) | ClientRequestError::Json(_)) => {
                return Err(Farewell::NotARequest);
            }
            Err(ClientRequestError::Axum(error)) => {
                match error.source().and_then(|cause| cause.downcast_ref()) {
                    Some(tungstenite::Error::Capacity(_)) => return Err(Farewell::TooLarge),
                    Some(tungstenite::Error::Utf8(_)) => return Err(Farewell::NotARequest),
                    _ => break,
                }
            }
            Err(ClientRequestError::Close) => break,
        }
    }
    Ok(())
}
