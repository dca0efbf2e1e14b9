//! CRC-32, which tells damaged bytes from sound ones.

/// Worked out without a table, which would add to the page's size.
pub fn of(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

pub fn append(bytes: &mut Vec<u8>) {
    let checksum = of(bytes);
    bytes.extend(checksum.to_le_bytes());
}

/// The bytes before a trailing checksum, if it is theirs.
pub fn strip(bytes: &[u8]) -> Option<&[u8]> {
    let (body, stated) = bytes.split_last_chunk()?;
    (of(body).to_le_bytes() == *stated).then_some(body)
}
