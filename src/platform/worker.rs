//! Thinking off the main thread, or on it where there can be no worker.

use super::{script, send};
use crate::app::{Done, Event, Job, Thinker};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A worker that takes this long is taken to be dead.
const PATIENCE_MS: u32 = 8_000;

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::default();
}

/// The worker's one entry point: a job in, its answer out.
#[wasm_bindgen]
pub fn think(job: &[u8]) -> Vec<u8> {
    let done = postcard::from_bytes(job).map_or(Done::Impossible, |job| {
        THINKER.with_borrow_mut(|mind| mind.think(&job))
    });
    postcard::to_allocvec(&done).unwrap_or_default()
}

#[derive(Default)]
pub struct Worker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    thread: Option<web_sys::Worker>,
    tried: bool,
    pending: Option<(Job, Timeout)>,
}

impl Worker {
    pub fn think(&self, job: Job) {
        let mut state = self.0.borrow_mut();
        if !std::mem::replace(&mut state.tried, true) {
            state.thread = script::start_worker()
                .ok()
                .inspect(|thread| self.listen(thread));
        }
        let bytes =
            js_sys::Uint8Array::from(postcard::to_allocvec(&job).unwrap_or_default().as_slice());
        let sent = state
            .thread
            .as_ref()
            .is_some_and(|thread| thread.post_message(&bytes).is_ok());
        let shared = self.0.clone();
        state.pending = Some((
            job,
            Timeout::new(if sent { PATIENCE_MS } else { 0 }, move || {
                finish(&shared, None)
            }),
        ));
    }

    fn listen(&self, thread: &web_sys::Worker) {
        for name in ["message", "error"] {
            let shared = self.0.clone();
            let hear = move |event: &web_sys::Event| {
                let bytes = event
                    .dyn_ref::<web_sys::MessageEvent>()
                    .map(|message| js_sys::Uint8Array::new(&message.data()));
                finish(
                    &shared,
                    bytes.and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok()),
                );
            };
            EventListener::new(thread, name, hear).forget();
        }
    }
}

/// Hands over the worker's answer. Without one, the worker is dropped and the job is done here.
fn finish(state: &RefCell<State>, answer: Option<Done>) {
    if let Some(thread) = state.borrow_mut().thread.take_if(|_| answer.is_none()) {
        thread.terminate();
    }
    let pending = state.borrow_mut().pending.take();
    if let Some((job, _)) = pending {
        let done = answer.unwrap_or_else(|| THINKER.with_borrow_mut(|mind| mind.think(&job)));
        send(Event::Thought(job, done));
    }
}
