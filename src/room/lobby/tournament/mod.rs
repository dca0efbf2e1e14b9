//! Everyone plays everyone. The table is a function of signed records that all keep and pass on.

mod charter;
mod following;
mod record;
mod state;
mod succession;
mod table;

pub use charter::{Charter, is_sound};
#[cfg(test)]
pub use record::Entry;
pub use record::Record;
pub use state::{Attendance, Tournament};
pub use succession::Tournaments;
pub use table::{Decision, Pairing, Standing};
