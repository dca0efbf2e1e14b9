//! The slower suites. Those that drive browsers leave much of the machine idle, so those that need
//! none run beside them.

use crate::suites::Suites;
use crate::{page, release_1, test, threads};
use anyhow::Result;
use xshell::Shell;

#[derive(clap::Args)]
pub struct Slower {
    /// Every screen at every size, and under axe-core
    #[arg(long)]
    screens: bool,
    /// Matches across NATs and relays, and the deployment recipes (needs Linux and root)
    #[arg(long)]
    network: bool,
    /// Firefox and WebKit, and the long random walk through the page
    #[arg(long)]
    browsers: bool,
    /// Thousands of simulated matches and tournaments, and a tournament in Chromium
    #[arg(long)]
    rooms: bool,
    /// What release 1 stored, exported and answered still holds (needs this repository's history)
    #[arg(long = "release-1")]
    release_1: bool,
}

impl Slower {
    pub fn is_any_named(&self) -> bool {
        self.screens || self.network || self.browsers || self.rooms || self.release_1
    }

    pub fn run(&self, shell: &Shell, suites: &mut Suites) -> Result<()> {
        suites.run("building the page", || self.prepare(shell))?;
        let mut beside = Suites::start();
        let (played, worked) =
            threads::join(|| self.play(shell, suites), || self.work(&mut beside));
        suites.add_times_of(beside);
        played.and(worked)
    }

    /// Whatever both threads need.
    fn prepare(&self, shell: &Shell) -> Result<()> {
        if self.network {
            test::prepare_network(shell)?;
        }
        if self.release_1 {
            release_1::unpack(shell)?;
        }
        page::prepare_for_browsers(shell)
    }

    fn play(&self, shell: &Shell, suites: &mut Suites) -> Result<()> {
        if self.release_1 {
            release_1::check_behaviour(shell, suites)?;
        }
        if self.network {
            test::network(shell, suites)?;
        }
        if self.rooms {
            suites.run("a tournament in Chromium", || {
                test::in_chromium(shell, "tests/rooms")
            })?;
        }
        if self.screens {
            suites.run("every screen", || test::in_chromium(shell, "tests/screens"))?;
        }
        if self.browsers {
            suites.run("Firefox, WebKit and the monkey", || test::browsers(shell))?;
        }
        Ok(())
    }

    fn work(&self, suites: &mut Suites) -> Result<()> {
        give_way()?;
        let shell = page::shell_at_root()?;
        // Cargo's progress would be strewn among the other thread's results.
        shell.set_var("CARGO_TERM_QUIET", "true");
        if self.rooms {
            suites.run("simulated evenings", || {
                test::simulate_rooms(&shell, "at_length")
            })?;
        }
        if self.release_1 {
            release_1::check_interface(&shell, suites)?;
        }
        if self.network {
            suites.run("the archive and cargo install", || test::install(&shell))?;
        }
        Ok(())
    }
}

/// This thread, and the programs that it starts, get only the time that the browsers leave. Only
/// Linux gives each thread a priority of its own.
fn give_way() -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        const LOWEST_PRIORITY: i32 = 19;
        rustix::process::nice(LOWEST_PRIORITY)?;
    }
    Ok(())
}
