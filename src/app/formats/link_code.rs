//! Bytes as they stand in a link: a version, base 64 with a checksum, and a closing letter.

use super::{Unreadable, checksum};
use base64ct::{Base64UrlUnpadded, Encoding};
use battaglia_navale::game::Square;

/// Chat apps leave a final `-` or `_` out of a link, so a code ends in a letter.
const END: char = 'z';

pub fn write(version: u32, mut bytes: Vec<u8>) -> String {
    checksum::append(&mut bytes);
    format!("{version}{}{END}", Base64UrlUnpadded::encode_string(&bytes))
}

pub fn version_of(code: &str) -> Option<u32> {
    code.chars().next()?.to_digit(10)
}

/// `decode` is given the version, from 1 to `latest`, and the bytes.
pub fn read<T>(
    code: &str,
    latest: u32,
    decode: fn(u32, Reader) -> Option<T>,
) -> Result<T, Unreadable> {
    let (version, bytes) = open(code, latest)?;
    decode(version, Reader(&bytes)).ok_or(Unreadable::Damaged)
}

fn open(code: &str, latest: u32) -> Result<(u32, Vec<u8>), Unreadable> {
    match version_of(code) {
        None | Some(0) => Err(Unreadable::Damaged),
        Some(version) if version > latest => Err(Unreadable::Newer),
        Some(version) => Ok((version, bytes_in(&code[1..]).ok_or(Unreadable::Damaged)?)),
    }
}

fn bytes_in(text: &str) -> Option<Vec<u8>> {
    let body = text.trim_end_matches(['-', '_']).strip_suffix(END)?;
    let bytes = Base64UrlUnpadded::decode_vec(body).ok()?;
    Some(checksum::strip(&bytes)?.to_vec())
}

/// Writes the length, and then the bytes. No caller has more than 255.
pub fn push_counted(bytes: &mut Vec<u8>, counted: &[u8]) {
    bytes.push(counted.len() as u8);
    bytes.extend(counted);
}

pub fn bytes_of(squares: &[Square]) -> Vec<u8> {
    squares.iter().copied().map(u8::from).collect()
}

pub fn squares_in(bytes: &[u8]) -> Option<Vec<Square>> {
    let squares = bytes.iter().map(|&index| Square::try_from(index).ok());
    squares.collect()
}

/// The bytes that have not been read yet. Each method gives nothing if too few are left.
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// Little-endian, in so many bytes.
    pub fn number(&mut self, count: usize) -> Option<u64> {
        let bytes = self.take(count)?.iter().rev();
        Some(bytes.fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// What [`push_counted`] wrote.
    pub fn counted(&mut self) -> Option<&'a [u8]> {
        let count = self.byte()?;
        self.take(count.into())
    }

    pub fn text(&mut self) -> Option<&'a str> {
        str::from_utf8(self.counted()?).ok()
    }

    pub fn rest(self) -> &'a [u8] {
        self.0
    }
}
