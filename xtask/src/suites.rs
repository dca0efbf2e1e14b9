//! Runs suites one after another, and says how long each took.

use anyhow::{Context, Result};
use std::time::{Duration, Instant};

pub struct Suites {
    started: Instant,
    times: Vec<(&'static str, Duration)>,
}

impl Suites {
    pub fn start() -> Suites {
        Suites {
            started: Instant::now(),
            times: Vec::new(),
        }
    }

    pub fn run(&mut self, name: &'static str, suite: impl FnOnce() -> Result<()>) -> Result<()> {
        let start = Instant::now();
        let outcome = suite();
        self.times.push((name, start.elapsed()));
        outcome.with_context(|| format!("{name} failed"))
    }

    pub fn add_times_of(&mut self, others: Suites) {
        self.times.extend(others.times);
    }

    pub fn print_times(&self) {
        let total = ("from start to end", self.started.elapsed());
        println!();
        for (name, time) in self.times.iter().chain([&total]) {
            println!(
                "{:>3} min {:02} s  {name}",
                time.as_secs() / 60,
                time.as_secs() % 60
            );
        }
    }
}
