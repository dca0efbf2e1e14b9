//! The log, on standard error. It holds counts, and never a room's name or a player's address.

use std::{collections::BTreeMap, fmt::Display, io::Write, mem, time::Duration};

use parking_lot::Mutex;

use crate::farewell::Farewell;

/// Unlike `eprintln!`, survives a log that has been closed.
pub fn line(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// Refusals are counted rather than logged one by one, so that nobody can fill the disk with them.
#[derive(Default)]
pub struct Refusals(Mutex<BTreeMap<Farewell, u64>>);

impl Refusals {
    pub fn count(&self, why: Farewell) {
        if why != Farewell::Stopping {
            *self.0.lock().entry(why).or_default() += 1;
        }
    }

    pub fn report(&self) {
        let counts = mem::take(&mut *self.0.lock());
        for (why, count) in counts {
            line(format_args!("refused {count}: {}", why.frame().reason));
        }
    }

    pub async fn report_every_minute(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.report();
        }
    }
}
