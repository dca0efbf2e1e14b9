//! The test suites.

use crate::page::{self, SERVER};
use crate::tools;
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub fn everyday(shell: &Shell) -> Result<()> {
    tools::rust_components(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    page::prepare_for_browsers(shell)?;
    page::check_size()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets --no-default-features -- -D warnings").run()?;
    cmd!(shell, "cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings").run()?;
    cmd!(shell, "npm run --silent check").run()?;
    cmd!(shell, "cargo test --locked").run()?;
    cmd!(shell, "cargo test --locked --package {SERVER} --no-default-features").run()?;
    in_node(shell, "tests/browser")
}

pub fn network(shell: &Shell) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux") && tools::is_root(shell),
        "the network tests make namespaces, and need Linux and root"
    );
    tools::require(
        shell,
        &[("ip", "iproute2"), ("nft", "nftables"), ("turnserver", "coturn"), ("haproxy", "haproxy")],
    )?;
    page::prepare_for_browsers(shell)?;
    in_node(shell, "tests/network")?;
    cmd!(shell, "cargo test --locked --package {SERVER} --no-default-features --test deploy").run()?;
    shell.set_var("ARCHIVE", page::archive(shell)?);
    Ok(cmd!(shell, "cargo test --locked --package {SERVER} --no-default-features --test install").run()?)
}

pub fn browsers(shell: &Shell) -> Result<()> {
    let programs = [
        ("firefox-esr", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("Xvfb", "xvfb"),
        ("ip", "iproute2"),
    ];
    tools::require(shell, &programs)?;
    page::prepare_for_browsers(shell)?;
    in_node(shell, "tests/engines")
}

/// Runs the `*.test.js` of a folder, one file at a time: each starts browsers of its own.
fn in_node(shell: &Shell, folder: &str) -> Result<()> {
    let files: Vec<_> =
        shell.read_dir(folder)?.into_iter().filter(|file| file.to_string_lossy().ends_with(".test.js")).collect();
    ensure!(!files.is_empty(), "there is no test in {folder}");
    Ok(cmd!(shell, "node --test --test-concurrency=1 --test-reporter=spec {files...}").run()?)
}
