//! Holds today's code to release 1, which is built from this repository's history.

use crate::suites::Suites;
use crate::{page, test, tools};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const COMMIT: &str = "6cb28bd";
/// It must read the rustdoc format of the Rust in use.
const SEMVER_CHECKS: &str = "0.51.0";

fn folder() -> PathBuf {
    page::target().join("release-1")
}

pub fn source() -> PathBuf {
    folder().join("source")
}

// Cargo would take the two trees' crates for the same ones if they were built in one folder.
fn old_target() -> PathBuf {
    folder().join("target")
}

fn new_target() -> PathBuf {
    folder().join("today")
}

pub fn check_behaviour(shell: &Shell, suites: &mut Suites) -> Result<()> {
    suites.run("building release 1", || build(shell))?;
    suites.run("release 1's page, updated in Chromium", || {
        shell.set_var("RELEASE_1", source());
        test::NodeTests::of("tests/release-1").run(shell)
    })?;
    suites.run("release 1's engine transcript", || {
        Ok(cmd!(shell, "cargo test --locked --test transcript").run()?)
    })
}

pub fn check_interface(shell: &Shell, suites: &mut Suites) -> Result<()> {
    suites.run("release 1's programs, on today's library", || {
        compile_old_programs(shell)
    })?;
    suites.run("cargo-semver-checks", || compare_interfaces(shell))
}

/// Writes the commit's files to [`source`], which everything else here needs.
pub fn unpack(shell: &Shell) -> Result<()> {
    tools::require(shell, &[("git", "git")])?;
    let (source, archive) = (source(), folder().join("source.tar"));
    shell.create_dir(&source)?;
    cmd!(shell, "git archive --output {archive} {COMMIT}")
        .run()
        .with_context(|| {
            format!("{COMMIT} is not in this clone. If it is shallow, run: git fetch --unshallow")
        })?;
    Ok(cmd!(shell, "tar -xf {archive} -C {source}").run()?)
}

/// Has release 1's own `xtask` write its site to its `dist/`.
pub fn build(shell: &Shell) -> Result<()> {
    let _inside = shell.push_dir(source());
    Ok(cmd!(
        shell,
        "cargo run --locked --package xtask -- dist --site-only"
    )
    .env("CARGO_TARGET_DIR", old_target())
    .run()?)
}

/// cargo-semver-checks does not see a changed type in a signature. Release 1's own tests and
/// examples do.
fn compile_old_programs(shell: &Shell) -> Result<()> {
    let (client, root) = (folder().join("client"), page::root());
    let mut manifest = format!(
        "[workspace]\n[package]\nname = \"client\"\nedition = \"2024\"\n\
         [dependencies]\nbattaglia-navale = {{ path = {root:?} }}\ngetrandom = \"0.4\"\nserde_json = \"1\"\n"
    );
    for name in ["ai", "count", "engine", "review", "rules"] {
        manifest += &format!("[[test]]\nname = \"{name}\"\npath = \"../source/tests/{name}.rs\"\n");
    }
    for (name, file) in [("bench", "bench/main.rs"), ("engine", "engine.rs")] {
        manifest +=
            &format!("[[example]]\nname = \"{name}\"\npath = \"../source/examples/{file}\"\n");
    }
    shell.write_file(client.join("Cargo.toml"), manifest)?;
    shell.copy_file("Cargo.lock", &client)?;
    let (_inside, target) = (shell.push_dir(&client), client.join("target"));
    Ok(cmd!(
        shell,
        "cargo check --tests --examples --target-dir {target}"
    )
    .run()?)
}

fn compare_interfaces(shell: &Shell) -> Result<()> {
    let checker = tools::cargo_program(shell, "cargo-semver-checks", SEMVER_CHECKS)?;
    let old = describe_library(shell, &source(), &old_target())?;
    let new = describe_library(shell, &page::root(), &new_target())?;
    let compare = cmd!(
        shell,
        "{checker} semver-checks --baseline-rustdoc {old} --current-rustdoc {new}"
    );
    Ok(compare.args(["--release-type", "minor"]).run()?)
}

/// rustdoc's JSON. The checker could make it too, but would ignore the lock files.
fn describe_library(shell: &Shell, root: &Path, target: &Path) -> Result<PathBuf> {
    let _inside = shell.push_dir(root);
    let as_json =
        "-Z unstable-options --output-format json --document-private-items --document-hidden-items";
    cmd!(
        shell,
        "cargo rustdoc --locked --lib --target-dir {target} --"
    )
    .args(as_json.split(' '))
    .env("RUSTC_BOOTSTRAP", "1")
    .run()?;
    Ok(target.join("doc/battaglia_navale.json"))
}
