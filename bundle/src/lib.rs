//! Builds the page into static files. It serves the project's own tasks and the server's build script, and is no
//! public interface.

mod compress;
mod site;
mod wasm;

use anyhow::{Context, Result};
use std::{fs, path::Path};

/// Builds the project at `root` in `target_dir`, and replaces `out_dir` with the files to serve.
pub fn build(root: &Path, target_dir: &Path, out_dir: &Path) -> Result<()> {
    let module = wasm::compile(root, target_dir)?;
    let files = site::assemble(root, &module)?;
    if files
        .iter()
        .all(|(name, bytes)| fs::read(out_dir.join(name)).is_ok_and(|written| written == *bytes))
    {
        return Ok(());
    }
    if out_dir.exists() {
        fs::remove_dir_all(out_dir)
            .with_context(|| format!("cannot empty {}", out_dir.display()))?;
    }
    fs::create_dir_all(out_dir.join("assets"))
        .with_context(|| format!("cannot create {}", out_dir.display()))?;
    for (name, bytes) in &files {
        // The plain file comes last: it is what shows a build to be complete.
        for (suffix, packed) in compress::variants(name, bytes)? {
            fs::write(out_dir.join(format!("{name}{suffix}")), packed)?;
        }
        fs::write(out_dir.join(name), bytes)?;
    }
    Ok(())
}
