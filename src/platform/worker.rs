//! Thinking off the main thread, or on it where there can be no worker. All of this is in the AI
//! part.

use super::queue::send;
use super::script;
use crate::app::{Done, Event, Job, Thinker};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use std::cell::RefCell;
use std::collections::VecDeque;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

/// A worker that takes this long is taken to be dead.
const PATIENCE_MS: u32 = 8_000;

thread_local! {
    /// The page and the worker each have their own.
    static THINKER: RefCell<Thinker> = RefCell::default();
    static THREAD: RefCell<Thread> = const { RefCell::new(Thread::NotStarted) };
    /// The worker answers in this order.
    static PENDING: RefCell<VecDeque<Pending>> = const { RefCell::new(VecDeque::new()) };
}

enum Thread {
    NotStarted,
    Running(Worker),
    /// The browser has no workers, or this one failed. It is not tried again.
    Unavailable,
}

struct Pending {
    job: Job,
    /// Dropping it cancels the timer.
    _deadline: Timeout,
}

/// Runs in the worker. The job and its answer are encoded with postcard.
pub fn answer(job: &[u8]) -> Vec<u8> {
    let done = match postcard::from_bytes(job) {
        Ok(job) => think_here(&job),
        Err(_) => Done::Impossible,
    };
    postcard::to_allocvec(&done).unwrap_or_default()
}

/// Runs in the page. `Event::Thought` follows in a later task, even where there is no worker.
pub fn start_job(job: Job) {
    let is_posted = THREAD.with_borrow_mut(|thread| thread.post(&job));
    let patience_ms = if is_posted { PATIENCE_MS } else { 0 };
    let pending = Pending {
        job,
        _deadline: Timeout::new(patience_ms, do_without_worker),
    };
    PENDING.with_borrow_mut(|jobs| jobs.push_back(pending));
}

impl Thread {
    fn start() -> Thread {
        let Ok(worker) = script::start_worker() else {
            return Thread::Unavailable;
        };
        EventListener::new(&worker, "message", on_message).forget();
        EventListener::new(&worker, "error", |_| do_without_worker()).forget();
        Thread::Running(worker)
    }

    /// Whether a worker has taken the job.
    fn post(&mut self, job: &Job) -> bool {
        if let Thread::NotStarted = self {
            *self = Thread::start();
        }
        let Thread::Running(worker) = self else {
            return false;
        };
        let bytes = postcard::to_allocvec(job).unwrap_or_default();
        let message = Uint8Array::from(bytes.as_slice());
        worker.post_message(&message).is_ok()
    }
}

fn on_message(event: &web_sys::Event) {
    let Some(done) = decode_answer(event) else {
        do_without_worker();
        return;
    };
    if let Some(pending) = PENDING.with_borrow_mut(VecDeque::pop_front) {
        send(Event::Thought(pending.job, done));
    }
}

fn decode_answer(event: &web_sys::Event) -> Option<Done> {
    let message = event.dyn_ref::<MessageEvent>()?.data();
    let bytes = message.dyn_ref::<Uint8Array>()?.to_vec();
    postcard::from_bytes(&bytes).ok()
}

/// Ends the worker for good, and does its jobs on the main thread.
fn do_without_worker() {
    if let Thread::Running(worker) = THREAD.replace(Thread::Unavailable) {
        worker.terminate();
    }
    for pending in PENDING.take() {
        let done = think_here(&pending.job);
        send(Event::Thought(pending.job, done));
    }
}

fn think_here(job: &Job) -> Done {
    THINKER.with_borrow_mut(|thinker| thinker.think(job))
}
