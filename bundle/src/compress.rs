//! Compresses files ahead of time, so that a server need only pick one.

use crate::file::File;
use crate::site::SINGLE_FILE;
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use std::io::Write;

const BROTLI_BUFFER_BYTES: usize = 1 << 16;
/// The highest.
const BROTLI_QUALITY: u32 = 11;
/// A window of 4 MB, which holds any file of the site.
const BROTLI_WINDOW_BITS: u32 = 22;

/// The file's compressed copies, under the names that servers look for.
pub fn copies(file: &File) -> Result<Vec<File>> {
    let name = &file.name;
    // An operator edits config.json, and a stale copy beside it would win. The single file is only
    // downloaded.
    if name.ends_with(".png") || name == "config.json" || name == SINGLE_FILE {
        return Ok(Vec::new());
    }
    Ok(vec![
        File::new(&format!("{name}.br"), brotli(&file.bytes)?),
        File::new(&format!("{name}.gz"), gzip(&file.bytes)?),
    ])
}

fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut writer = brotli::CompressorWriter::new(
        Vec::new(),
        BROTLI_BUFFER_BYTES,
        BROTLI_QUALITY,
        BROTLI_WINDOW_BITS,
    );
    writer.write_all(bytes)?;
    Ok(writer.into_inner())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::best());
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
