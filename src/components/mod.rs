//! Yew components. Each draws a view model and emits intents; none knows a rule of the game.

mod blocks;
mod board;
mod calendar;
mod chart;
mod controls;
mod dialog;
mod fields;
mod focus;
mod grid;
mod page;
mod qr;
mod review;
mod row;
mod sea;
mod ships;
mod table;

use crate::app::view::View;
use crate::app::{Event, Intent};
use crate::i18n::Words;
use std::rc::Rc;
use yew::prelude::*;

/// What every component needs: the language, and where intents go.
#[derive(Clone, PartialEq)]
struct Ui {
    words: Words,
    act: Callback<Intent>,
    /// The very first drawing leaves out what only takes input, or it would be one long task on a slow phone.
    sketch: bool,
}

impl Ui {
    /// A handler that emits `intent`.
    fn on<E>(&self, intent: Intent) -> Callback<E> {
        let act = self.act.clone();
        Callback::from(move |_| act.emit(intent.clone()))
    }
}

/// Returns the function that shows a view. The first view replaces the placeholder, and a second must follow.
pub fn screen(send: fn(Event)) -> Box<dyn FnMut(View)> {
    let act = Callback::from(move |intent| send(Event::Intent(intent)));
    let mut mounted: Option<AppHandle<page::Page>> = None;
    Box::new(move |view| {
        let props = page::Props {
            ui: Ui {
                words: view.words,
                act: act.clone(),
                sketch: mounted.is_none(),
            },
            view: Rc::new(view),
        };
        match &mut mounted {
            Some(page) => page.update(props),
            None => {
                let root = gloo::utils::document()
                    .get_element_by_id("app")
                    .unwrap_or_else(|| gloo::utils::body().into());
                mounted = Some(yew::Renderer::with_root_and_props(root, props).render());
            }
        }
    })
}
