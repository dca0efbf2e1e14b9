//! Compiles the page to one WebAssembly module.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

const PACKAGE: &str = "battaglia-navale";
const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web";
/// What stands between two flags in `CARGO_ENCODED_RUSTFLAGS`.
const FLAG_SEPARATOR: &str = "\x1f";

pub fn compile(root: &Path, target_dir: &Path) -> Result<Vec<u8>> {
    install_target()?;
    let status = tool("CARGO", "cargo")
        .current_dir(root)
        .args(["rustc", "--locked", "--features", "page"])
        .args(["--package", PACKAGE, "--bin", PACKAGE])
        .args(["--profile", PROFILE, "--target", TARGET])
        .arg("--target-dir")
        .arg(target_dir)
        // The relocations tell the splitter what each function can reach.
        .args(["--", "-Clink-arg=--emit-relocs"])
        .env("CARGO_ENCODED_RUSTFLAGS", flags().join(FLAG_SEPARATOR))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the page does not compile");

    let module = target_dir.join(format!("{TARGET}/{PROFILE}/{PACKAGE}.wasm"));
    fs::read(&module).with_context(|| format!("cannot read {}", module.display()))
}

/// Cargo names its own tools in these variables.
fn tool(variable: &str, usual_name: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or_else(|| usual_name.into()))
}

fn flags() -> Vec<String> {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages name source files, and must not name the folders of whoever built the page.
    for folder in registry_folders().unwrap_or_default() {
        flags.push(format!("--remap-path-prefix={}=", folder.display()));
    }
    flags
}

/// Where cargo has unpacked the dependencies.
fn registry_folders() -> Option<Vec<PathBuf>> {
    let cargo_home = match env::var_os("CARGO_HOME") {
        Some(folder) => PathBuf::from(folder),
        None => env::home_dir()?.join(".cargo"),
    };
    let entries = cargo_home.join("registry/src").read_dir().ok()?;
    Some(entries.flatten().map(|entry| entry.path()).collect())
}

fn install_target() -> Result<()> {
    let answer = tool("RUSTC", "rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    let libraries = String::from_utf8_lossy(&answer.stdout);
    if Path::new(libraries.trim()).exists() {
        return Ok(());
    }
    let added = Command::new("rustup")
        .args(["target", "add", TARGET])
        .status();
    ensure!(
        added.is_ok_and(|status| status.success()),
        "Rust's {TARGET} target is missing, and rustup could not add it"
    );
    Ok(())
}
