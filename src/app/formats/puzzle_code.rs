//! A puzzle's position as it stands in a link.

use super::Unreadable;
use super::link_code::{self, Reader};
use battaglia_navale::ai::puzzle::Puzzle;
use battaglia_navale::game::{Answer, Placement, Position, Ship, Square};

const VERSION: u32 = 1;
/// In the place of a wreck.
const AFLOAT: u8 = u8::MAX;
/// A bit for each square.
const MISS_BYTES: usize = 13;

pub fn write(position: &Position) -> String {
    let wreck_of = |ship| position.sunk().find(|wreck| wreck.ship() == ship);
    let wrecks = Ship::ALL.map(|ship| wreck_of(ship).map_or(AFLOAT, Placement::code));
    let misses: u128 = position.misses().iter().map(bit_of).sum();
    let mut bytes = wrecks.to_vec();
    bytes.extend(&misses.to_le_bytes()[..MISS_BYTES]);
    bytes.extend(position.hits().iter().map(u8::from));
    link_code::write(VERSION, bytes)
}

/// A position that is no puzzle counts as damaged.
pub fn read(code: &str) -> Result<Puzzle, Unreadable> {
    let position = link_code::read(code, VERSION, decode)?;
    Puzzle::new(position).map_err(|_| Unreadable::Damaged)
}

fn decode(_version: u32, mut reader: Reader) -> Option<Position> {
    let mut position = Position::default();
    for ship in Ship::ALL {
        match reader.byte()? {
            AFLOAT => {}
            code => sink(Placement::from_code(ship, code)?, &mut position)?,
        }
    }
    let mut bytes = [0; size_of::<u128>()];
    bytes[..MISS_BYTES].copy_from_slice(reader.take(MISS_BYTES)?);
    let misses = u128::from_le_bytes(bytes);
    for square in Square::all().filter(|&square| misses & bit_of(square) != 0) {
        position.note(square, Answer::Miss).ok()?;
    }
    for square in link_code::squares_in(reader.rest())? {
        position.note(square, Answer::Hit).ok()?;
    }
    Some(position)
}

fn sink(wreck: Placement, position: &mut Position) -> Option<()> {
    for square in (wreck.squares() - wreck.start().into()).iter() {
        position.note(square, Answer::Hit).ok()?;
    }
    position.note(wreck.start(), Answer::Sunk(wreck)).ok()
}

fn bit_of(square: Square) -> u128 {
    1 << square.index()
}
