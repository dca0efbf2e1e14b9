//! Finds the programs that tests need. What is missing is installed where that is possible, or else
//! named.

use crate::page;
use anyhow::{Result, bail};
use std::{env, fs, path::PathBuf};
use xshell::{Shell, cmd};

pub fn find(program: &str) -> Option<PathBuf> {
    let folders = env::split_paths(&env::var_os("PATH")?)
        .chain(["/usr/sbin".into()])
        .collect::<Vec<_>>();
    folders
        .into_iter()
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
}

pub fn is_root(shell: &Shell) -> bool {
    cmd!(shell, "id -u").read().is_ok_and(|id| id == "0")
}

/// Each pair is a program and the Debian package that has it.
pub fn require(shell: &Shell, programs: &[(&str, &str)]) -> Result<()> {
    let missing: Vec<&str> = programs
        .iter()
        .filter(|(program, _)| find(program).is_none())
        .map(|(_, package)| *package)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    if find("apt-get").is_none() || !is_root(shell) {
        bail!(
            "the tests need programs that are not installed. On Debian: sudo apt-get install {}",
            missing.join(" ")
        );
    }
    cmd!(shell, "apt-get update").run()?;
    let install = cmd!(
        shell,
        "apt-get install --yes --no-install-recommends {missing...}"
    );
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

/// Sets `CHROMIUM` to the browser's path, unless it is set already.
pub fn chromium(shell: &Shell) -> Result<()> {
    let installed = || {
        ["chromium", "chromium-browser", "google-chrome"]
            .into_iter()
            .find_map(find)
    };
    if env::var_os("CHROMIUM").is_none() {
        if installed().is_none() {
            require(shell, &[("chromium", "chromium")])?;
        }
        shell.set_var("CHROMIUM", installed().unwrap_or_default());
    }
    Ok(())
}

pub fn node_modules(shell: &Shell) -> Result<()> {
    require(shell, &[("node", "nodejs"), ("npm", "npm")])?;
    let changed = |file: &str| {
        fs::metadata(shell.current_dir().join(file))
            .and_then(|found| found.modified())
            .ok()
    };
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        cmd!(shell, "npm ci --no-audit --no-fund").run()?;
    }
    Ok(())
}

/// Builds a program from the registry into the target folder, once, and returns its path.
pub fn cargo_program(shell: &Shell, name: &str, version: &str) -> Result<PathBuf> {
    let root = page::target().join("tools");
    // It runs for seconds, so optimising it would cost far more than it saves.
    let unoptimised = [
        "--config",
        "profile.dev.package.\"*\".opt-level=0",
        "--config",
        "profile.dev.debug=false",
    ];
    cmd!(
        shell,
        "cargo install --locked --debug {name} --version {version} --root {root} {unoptimised...}"
    )
    .run()?;
    Ok(root.join("bin").join(name))
}

pub fn rust_components(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version")
            .quiet()
            .ignore_stdout()
            .ignore_stderr()
            .run()
            .is_err()
        {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}
