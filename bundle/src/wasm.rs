//! Compiles the page to WebAssembly, and generates the script that loads it.

use anyhow::{Context, Result, ensure};
use std::{env, path::Path, process::Command};

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Module {
    pub wasm: Vec<u8>,
    pub glue: String,
}

pub fn compile(root: &Path, target_dir: &Path) -> Result<Module> {
    add_target()?;
    let cargo_home = env::var_os("CARGO_HOME")
        .map(Into::into)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages name source files, and must not name the folders of whoever built the page.
    let sources = cargo_home
        .and_then(|home| home.join("registry/src").read_dir().ok())
        .into_iter()
        .flatten()
        .flatten();
    flags.extend(sources.map(|folder| format!("--remap-path-prefix={}=", folder.path().display())));
    let built = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .current_dir(root)
        .args([
            "build",
            "--locked",
            "--package",
            "battaglia-navale",
            "--bin",
            "battaglia-navale",
        ])
        .args(["--features", "page"])
        .args(["--profile", "web", "--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .context("cannot run cargo")?;
    ensure!(built.success(), "the page does not compile");

    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(target_dir.join(TARGET).join("web/battaglia-navale.wasm"))
        .no_modules(true)?;
    let mut output = bindgen
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut glue = output.js().to_owned();
    // The hundreds of long, hashed names that join the module to its script would be 3% of the page.
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let property = format!("{}: function", import.name);
        if glue.matches(&import.name).count() == 1 && glue.contains(&property) {
            import.name = number.to_string();
            glue = glue.replace(&property, &format!("{number}: function"));
        }
    }
    Ok(Module {
        glue,
        wasm: output.wasm_mut().emit_wasm(),
    })
}

fn add_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let asked = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if !Path::new(String::from_utf8_lossy(&asked.stdout).trim()).exists() {
        let added = Command::new("rustup")
            .args(["target", "add", TARGET])
            .status();
        ensure!(
            added.is_ok_and(|status| status.success()),
            "Rust's {TARGET} target is missing, and rustup could not add it"
        );
    }
    Ok(())
}
