//! The page's size, and its budget.

use crate::page;
use anyhow::{Result, ensure};
use std::fs;
use std::io::{self, Write};

/// What may be downloaded before the first shot, in bytes with brotli. tests/browser/parts.test.js
/// checks that the page waits for no other file than those counted here.
const BUDGET: u64 = 300_000;
/// The files outside `assets/` that a browser asks for as it opens the page.
const OPENING_FILES: [&str; 3] = ["index.html", "icon.svg", "manifest.webmanifest"];

struct Download {
    name: String,
    bytes: u64,
}

/// Prints what the built page downloads, and fails if it is over its budget.
pub fn check() -> Result<()> {
    let mut first = Vec::new();
    for name in OPENING_FILES {
        first.push(measure(name)?);
    }
    first.extend(assets(|name| name.starts_with("app-"))?);

    let mut later = assets(|name| name.starts_with("words-"))?;
    // Only the player's language comes first, and that may be the largest.
    later.sort_by_key(|language| language.bytes);
    first.extend(later.pop());
    let is_part = |name: &str| !name.starts_with("app-") && !name.starts_with("words-");
    later.extend(assets(is_part)?);

    print("before the first shot", &first);
    print("later", &later);
    let total = total(&first);
    ensure!(
        total <= BUDGET,
        "the first shot needs {total} bytes, and its budget is {BUDGET}"
    );
    Ok(())
}

pub fn print_functions() -> Result<()> {
    let list = battaglia_navale_bundle::list_main_functions(&page::target())?;
    // A reader such as `head` may stop early, which is no fault.
    let _ = io::stdout().write_all(list.as_bytes());
    Ok(())
}

fn assets(is_wanted: fn(&str) -> bool) -> Result<Vec<Download>> {
    let mut downloads = Vec::new();
    for entry in fs::read_dir(page::site().join("assets"))? {
        let file_name = entry?.file_name();
        if let Some(name) = file_name.to_string_lossy().strip_suffix(".br")
            && is_wanted(name)
        {
            downloads.push(measure(&format!("assets/{name}"))?);
        }
    }
    downloads.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(downloads)
}

fn measure(name: &str) -> Result<Download> {
    let compressed = page::site().join(format!("{name}.br"));
    Ok(Download {
        name: name.to_owned(),
        bytes: fs::metadata(compressed)?.len(),
    })
}

fn total(downloads: &[Download]) -> u64 {
    downloads.iter().map(|download| download.bytes).sum()
}

fn print(when: &str, downloads: &[Download]) {
    println!("{:>7} bytes with brotli {when}", total(downloads));
    for Download { name, bytes } in downloads {
        println!("{bytes:>11} {name}");
    }
}
