//! With the `embed` feature, builds the page and lists its files for `page.rs` to include.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    #[cfg(feature = "embed")]
    let files = embed::page(&out_dir)?;
    #[cfg(not(feature = "embed"))]
    let files = "";
    Ok(fs::write(out_dir.join("page.rs"), format!("&[{files}]"))?)
}

#[cfg(feature = "embed")]
mod embed {
    use super::*;
    use std::path::Path;

    /// Returns the source of a name and its bytes for each file.
    pub fn page(out_dir: &Path) -> Result<String, Box<dyn Error>> {
        let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
        for input in [
            "src",
            "locales",
            "catalog",
            "build.rs",
            "web",
            "index.html",
            "Cargo.toml",
            "Cargo.lock",
        ] {
            println!("cargo::rerun-if-changed=../{input}");
        }
        // The page gets a target folder of its own, unless the caller knows of one that has it built.
        println!("cargo::rerun-if-env-changed=PAGE_TARGET_DIR");
        let target = env::var_os("PAGE_TARGET_DIR").map_or(out_dir.join("target"), PathBuf::from);
        let page = out_dir.join("page");
        battaglia_navale_bundle::build(&root, &target, &page)?;
        list(&page, "")
    }

    fn list(folder: &Path, prefix: &str) -> Result<String, Box<dyn Error>> {
        let mut paths = fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<_>>>()?;
        paths.sort();
        let source = |path: &PathBuf| {
            let name = format!("{prefix}{}", path.strip_prefix(folder)?.display());
            if path.is_dir() {
                list(path, &format!("{name}/"))
            } else {
                Ok(format!("({name:?}, include_bytes!({path:?})),"))
            }
        };
        paths.iter().map(source).collect()
    }
}
