//! What the dialog can hold: a component for each sheet.

mod calendar;
mod league;
mod menu;
mod new_game;
mod paste;
mod profile;
mod question;
mod record;
mod rules;
mod samples;
mod terms;

pub use record::show_reviewed_game;

use super::message::Message;
use super::ui::Ui;
use super::{room, widgets};
use crate::app::page::SheetBody;
use yew::prelude::*;

pub fn body(body: &SheetBody, ui: &Ui) -> Html {
    let ui = ui.clone();
    match body {
        SheetBody::Menu(view) => html! { <menu::Menu {view} {ui} /> },
        SheetBody::NewGame(view) => html! { <new_game::NewGame {view} {ui} /> },
        SheetBody::Rules(view) => rules::rules(view, &ui),
        SheetBody::Record(view) => html! { <record::Record {view} {ui} /> },
        SheetBody::Calendar(view) => html! { <calendar::Calendar {view} {ui} /> },
        SheetBody::League(view) => league::sheet(view, &ui),
        SheetBody::Rival(view) => league::rival(view, &ui),
        SheetBody::Profile(view) => profile::sheet(view, &ui),
        SheetBody::Room(view) => room::lobby(view, &ui),
        SheetBody::Terms(view) => terms::sheet(view, &ui),
        SheetBody::Paste => html! { <paste::Paste {ui} /> },
        SheetBody::Share(view) => {
            html! { <div class="blocks">{widgets::shareable(view, &ui)}</div> }
        }
        SheetBody::Question(view) => html! { <question::Question {view} {ui} /> },
        SheetBody::Message(view) => html! { <Message {view} {ui} /> },
    }
}
