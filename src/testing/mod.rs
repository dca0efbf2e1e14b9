//! What the native tests of the room and of the app share.

pub mod net;

use battaglia_navale::game::Dice;

/// `bytes` with a few changes of the kinds that break parsers.
pub fn mutated(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    const SPLINTERS: [&[u8]; 9] = [
        b"\xff\xff\xff\xff\x0f",
        b"\0",
        "é".as_bytes(),
        "💥".as_bytes(),
        b"99999999999999999999",
        b"-1",
        b"null",
        b"[",
        b"\"",
    ];
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() as u32) as usize;
        let end = (at + dice.below(12) as usize).min(bytes.len());
        match dice.below(7) {
            _ if bytes.is_empty() => bytes.extend(dice.bytes::<8>()),
            0 => bytes[at] ^= 1 << dice.below(8),
            1 => bytes[at] = dice.bytes::<1>()[0],
            2 => bytes[at] = b'0' + dice.below(10) as u8,
            3 => bytes.truncate(at),
            4 => drop(bytes.drain(at..end)),
            5 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
            _ => drop(bytes.splice(at..end, dice.pick(SPLINTERS).unwrap().iter().copied())),
        }
    }
    bytes
}
