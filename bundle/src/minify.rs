//! Shortens the scripts and the styles, so that their sources can be written for people.

use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::Browsers;

/// It drops comments and spaces, and renames nothing. tests/browser/minified.test.js checks that
/// the meaning stays.
pub fn script(source: &str) -> Result<String> {
    let minified = minifier::js::minify(source);
    let minified = minified.map_err(|cause| anyhow!("cannot minify the scripts: {cause}"))?;
    Ok(minified.to_string())
}

pub fn style(source: &str) -> Result<String> {
    let sheet = StyleSheet::parse(source, ParserOptions::default());
    let sheet = sheet.map_err(|cause| anyhow!("cannot parse the styles: {cause}"))?;
    let options = PrinterOptions {
        minify: true,
        targets: oldest_browsers().into(),
        ..PrinterOptions::default()
    };
    Ok(sheet.to_css(options)?.code)
}

/// The ones that the README names. No shorter syntax is used that they lack.
fn oldest_browsers() -> Browsers {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Browsers {
        chrome: version(105, 0),
        firefox: version(110, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Browsers::default()
    }
}
