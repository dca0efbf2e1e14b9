//! The components of the screens part. The page reaches them through [`enable`] alone, which is
//! what lets the build leave them out of the first download.

use super::review::Review;
use super::table::Hunt;
use super::ui::Ui;
use super::{by_link, sheets};
use crate::app::page::{ScreenView, SheetBody};
use std::cell::Cell;
use yew::prelude::*;

#[derive(Clone, Copy)]
pub struct Later {
    pub screen: fn(&ScreenView, &Ui) -> Html,
    pub sheet: fn(&SheetBody, &Ui) -> Html,
    pub after_opening_sheet: fn(),
}

thread_local! {
    static LATER: Cell<Option<Later>> = const { Cell::new(None) };
}

pub fn enable() {
    LATER.set(Some(Later {
        screen,
        sheet: sheets::body,
        after_opening_sheet: sheets::show_reviewed_game,
    }));
}

/// The app makes no view that needs them before they have come.
pub fn get() -> Option<Later> {
    LATER.get()
}

fn screen(screen: &ScreenView, ui: &Ui) -> Html {
    let ui = ui.clone();
    match screen {
        ScreenView::Hunt(view) => html! { <Hunt {view} {ui} /> },
        ScreenView::GameList(view) => by_link::list(view, &ui),
        ScreenView::Letter(view) => {
            html! { <by_link::Letter key={view.title.as_str()} {view} {ui} /> }
        }
        ScreenView::Review(view) => html! { <Review {view} {ui} /> },
        ScreenView::Table(_) | ScreenView::Curtain(_) | ScreenView::Message(_) => Html::default(),
    }
}
