//! State that outlives the page.

use serde::{Deserialize, Serialize};
use std::ops::Deref;

/// A value that cannot be changed without being marked for saving.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Kept<T> {
    value: T,
    #[serde(skip)]
    has_changed: bool,
}

impl<T> Kept<T> {
    pub fn new(value: T) -> Kept<T> {
        Kept {
            value,
            has_changed: true,
        }
    }

    pub fn change(&mut self) -> &mut T {
        self.has_changed = true;
        &mut self.value
    }

    /// Whether it has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
