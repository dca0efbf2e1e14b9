//! The one queue in which events wait for the app.

use crate::app::Event;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

thread_local! {
    static EVENTS: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
    static ON_EVENT: Cell<Option<fn()>> = const { Cell::new(None) };
}

/// Names the function that empties the queue. Until then events only wait.
pub fn on_event(handle_events: fn()) {
    ON_EVENT.set(Some(handle_events));
}

/// Queues an event. Unless one is being handled already, the queue is emptied before this returns,
/// so that what a tap asks for happens within that tap: browsers allow sharing and sound only then.
pub fn send(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push_back(event));
    if let Some(handle_events) = ON_EVENT.get() {
        handle_events();
    }
}

/// Takes the oldest event.
pub fn next() -> Option<Event> {
    EVENTS.with_borrow_mut(VecDeque::pop_front)
}
