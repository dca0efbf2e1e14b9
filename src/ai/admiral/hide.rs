use crate::game::{Dice, Fleet};
pub fn fleet(dice: &mut Dice) -> Fleet {
    Fleet::random(dice)
}
