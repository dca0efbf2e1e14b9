//! Two pieces of work at once.

use std::{panic, thread};

/// Runs `here` on this thread and `beside` on a new one, and waits for both.
pub fn join<A, B: Send>(here: impl FnOnce() -> A, beside: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other_thread = scope.spawn(beside);
        let from_here = here();
        let from_beside = other_thread
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause));
        (from_here, from_beside)
    })
}
