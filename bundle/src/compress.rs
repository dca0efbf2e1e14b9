use anyhow::Result;
use std::io::Write;

/// The file compressed ahead of time, under each suffix that servers look for.
pub fn variants(name: &str, bytes: &[u8]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    // An operator edits config.json, and a stale copy beside it would win. The single file is only downloaded.
    if name.ends_with(".png") || name == "config.json" || name == crate::site::SINGLE_FILE {
        return Ok(Vec::new());
    }
    let mut brotli = brotli::CompressorWriter::new(Vec::new(), 1 << 16, 11, 22);
    brotli.write_all(bytes)?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(bytes)?;
    Ok(vec![(".br", brotli.into_inner()), (".gz", gzip.finish()?)])
}
