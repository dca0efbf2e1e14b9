//! The keys that a selector may have, and those that it must.

use crate::plurals::Plurals;
use crate::signature::Keys;
use anyhow::{Result, bail, ensure};

/// The key that any selector may have for all that it does not name.
pub const OTHER: &str = "other";

/// Checks the keys that are `written` in a selector, of which `default` has the star.
pub fn check(keys: Keys, written: &[&str], default: &str, plurals: &Plurals) -> Result<()> {
    for (at, key) in written.iter().enumerate() {
        ensure!(!written[..at].contains(key), "has [{key}] twice");
    }
    match keys {
        Keys::None => bail!("is a text, so nothing can be selected by it"),
        Keys::Plural => check_plural(written, &plurals.categories()),
        Keys::Numbers(known) | Keys::Words(known) => check_list(written, default, known),
    }
}

fn check_plural(written: &[&str], categories: &[&str]) -> Result<()> {
    let mut named = written.to_vec();
    named.retain(|key| !is_whole_number(key));
    check_known(&named, categories)?;
    // A selector may single out only numbers. One that deals in plurals must have them all.
    if named.iter().any(|&key| key != OTHER) {
        check_complete(&named, categories)?;
    }
    Ok(())
}

fn check_list(written: &[&str], default: &str, known: &[&str]) -> Result<()> {
    check_known(written, known)?;
    if default != OTHER {
        ensure!(!written.contains(&OTHER), "needs the star on [{OTHER}]");
        check_complete(written, known)?;
    }
    Ok(())
}

fn check_known(written: &[&str], known: &[&str]) -> Result<()> {
    for key in written {
        ensure!(
            *key == OTHER || known.contains(key),
            "is never [{key}], but one of {}",
            known.join(", ")
        );
    }
    Ok(())
}

fn check_complete(written: &[&str], known: &[&str]) -> Result<()> {
    for key in known {
        ensure!(written.contains(key), "lacks [{key}]");
    }
    Ok(())
}

/// Whether `key` is a number as the page writes it, with no sign, fraction or leading zero.
fn is_whole_number(key: &str) -> bool {
    key.parse::<u64>()
        .is_ok_and(|number| number.to_string() == key)
}
