//! The browser: it carries out the app's effects, and turns whatever comes back into events in one
//! queue.
//!
//! `runtime` owns the app and calls the other files. They answer through `queue`, and never call
//! `runtime`.

mod alarms;
mod archive;
mod bookmark;
mod clock;
mod device;
mod history;
mod languages;
mod network;
mod parts;
mod persistence;
mod queue;
mod runtime;
mod script;
mod share;
mod sound;
mod storage;
mod worker;

pub use queue::send;
pub use runtime::run;
pub use script::report_panic;
