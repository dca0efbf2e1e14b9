//! Messages on their way to one peer. They are bounded in bytes and in age, so a peer that never reads costs little.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, stream::SplitSink};
use matchbox_protocol::JsonPeerEvent;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc},
    time::{Instant, timeout_at},
};

use crate::farewell::Farewell;

const MAX_BYTES: usize = 64 * 1024;
const MAX_AGE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Outbox {
    queue: mpsc::UnboundedSender<Letter>,
    space: Arc<Semaphore>,
}

pub struct Delivery(mpsc::UnboundedReceiver<Letter>);

struct Letter {
    text: String,
    deadline: Instant,
    _space: Option<OwnedSemaphorePermit>,
}

pub fn outbox() -> (Outbox, Delivery) {
    let (queue, letters) = mpsc::unbounded_channel();
    (
        Outbox {
            queue,
            space: Arc::new(Semaphore::new(MAX_BYTES)),
        },
        Delivery(letters),
    )
}

impl Outbox {
    /// Queues the server's own short news at once.
    pub fn notify(&self, event: &JsonPeerEvent) {
        self.post(event.to_string(), None);
    }

    /// Queues another peer's signal when there is space, which slows a fast sender to its reader's pace.
    pub async fn relay(&self, signal: String) {
        let space = self
            .space
            .clone()
            .acquire_many_owned(signal.len().min(MAX_BYTES) as u32)
            .await;
        self.post(signal, space.ok());
    }

    fn post(&self, text: String, space: Option<OwnedSemaphorePermit>) {
        // This fails only when the peer is leaving, which the room is about to hear.
        let _ = self.queue.send(Letter {
            text,
            deadline: Instant::now() + MAX_AGE,
            _space: space,
        });
    }
}

impl Delivery {
    /// Writes until the connection is lost, or the peer falls behind.
    pub async fn run(mut self, sink: &mut SplitSink<WebSocket, Message>) -> Result<(), Farewell> {
        while let Some(letter) = self.0.recv().await {
            let sent = timeout_at(letter.deadline, sink.send(Message::text(letter.text))).await;
            if sent.map_err(|_| Farewell::NotReading)?.is_err() {
                break;
            }
        }
        Ok(())
    }
}
