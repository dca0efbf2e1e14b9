//! Words where no board may be shown.

use super::ui::Props;
use super::widgets;
use crate::app::widgets::MessageView;
use yew::prelude::*;

#[component]
pub fn MessageScreen(Props { view, ui }: &Props<MessageView>) -> Html {
    html! {
        <div class="message">
            <h2 tabindex="-1">{&view.title}</h2>
            <Message {view} ui={ui.clone()} />
        </div>
    }
}

#[component]
pub fn Message(Props { view, ui }: &Props<MessageView>) -> Html {
    html! {
        <div class="blocks">
            if let Some(text) = &view.text { <p>{text}</p> }
            if let Some(note) = view.note { <p class="quiet">{note}</p> }
            if let Some(gap) = &view.gap { {widgets::archive_gap(gap, ui)} }
            if !view.buttons.is_empty() { {widgets::actions(&view.buttons, ui)} }
        </div>
    }
}
