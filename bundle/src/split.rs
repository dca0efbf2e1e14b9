//! Moves whatever only a `#[wasm_split]` function can reach out of the module. See
//! src/platform/parts.rs.

use anyhow::{Result, anyhow};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use wasm_split_cli_support::{Options, transform};

/// The main module imports from here a function that loads each part.
pub const LOADERS_MODULE: &str = "parts";
const SCRATCH_FOLDER: &str = "split";

pub struct Split {
    /// It has yet to go through wasm-bindgen.
    pub main: Vec<u8>,
    /// Each part's modules, by the part's name and in the order to instantiate them. Code that two
    /// parts use is a module of its own, and is listed under both.
    pub parts: BTreeMap<String, Vec<Vec<u8>>>,
}

/// The main module as the splitter leaves it, with the names of its functions.
pub fn main_path(target_dir: &Path) -> PathBuf {
    target_dir.join(SCRATCH_FOLDER).join("main.wasm")
}

/// The splitter writes its modules in `target_dir`, with a loader of its own. web/parts.js stands
/// in for that one, which needs ES modules: a page opened from disk cannot import them, nor can a
/// worker in Firefox before 114.
pub fn split(module: &[u8], target_dir: &Path) -> Result<Split> {
    let scratch_dir = target_dir.join(SCRATCH_FOLDER);
    let main_path = main_path(target_dir);
    let mut options = Options::new(module);
    options.output_dir = &scratch_dir;
    options.main_out_path = &main_path;
    options.link_name = LOADERS_MODULE;
    let written = transform(options).map_err(|cause| anyhow!("cannot split the page: {cause}"))?;

    let mut parts = BTreeMap::new();
    for (part, stems) in written.prefetch_map {
        let mut modules = Vec::new();
        for stem in stems {
            let module = fs::read(scratch_dir.join(format!("{stem}.wasm")))?;
            modules.push(compact(&module)?);
        }
        parts.insert(part, modules);
    }
    let main = fs::read(main_path)?;
    Ok(Split { main, parts })
}

/// Drops the names of functions, and the padding that relocations left in every index.
fn compact(module: &[u8]) -> Result<Vec<u8>> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false);
    config.generate_producers_section(false);
    Ok(config.parse(module)?.emit_wasm())
}
