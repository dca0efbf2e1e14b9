//! What every component is given.

use crate::app::Intent;
use crate::i18n::Words;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props<V: PartialEq> {
    pub view: Rc<V>,
    pub ui: Ui,
}

#[derive(Clone, PartialEq)]
pub struct Ui {
    pub words: Words,
    /// Where intents go.
    pub act: Callback<Intent>,
    /// The very first drawing leaves out what only takes input, or it would be one long task on a
    /// slow phone.
    pub sketch: bool,
}

impl Ui {
    pub fn emit(&self, intent: impl Into<Intent>) {
        self.act.emit(intent.into());
    }

    /// A handler that emits `intent`.
    pub fn on<E>(&self, intent: Intent) -> Callback<E> {
        let act = self.act.clone();
        Callback::from(move |_| act.emit(intent.clone()))
    }
}
