//! Runs suites one after another, and says how long each took.

use anyhow::{Context, Result};
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Suites {
    times: Vec<(&'static str, Duration)>,
}

impl Suites {
    pub fn run(&mut self, name: &'static str, suite: impl FnOnce() -> Result<()>) -> Result<()> {
        let start = Instant::now();
        let outcome = suite();
        self.times.push((name, start.elapsed()));
        outcome.with_context(|| format!("{name} failed"))
    }

    pub fn print_times(&self) {
        let total = ("in all", self.times.iter().map(|(_, time)| *time).sum());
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
