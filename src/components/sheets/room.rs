//! The room's sheet: its link, its people and its chat.

use super::qr::QrCode;
use crate::app::friends::intent::FriendsIntent;
use crate::app::friends::view::models::{ChatLine, ChatView, RoomView};
use crate::app::friends::{LONGEST_LINE, LONGEST_NAME};
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, Field};
use web_sys::Element;
use yew::prelude::*;

/// The invitation moves, and the fields stay where they are: a guest's arrival must not cost the
/// host what they were typing.
#[component]
pub fn Room(Props { view, ui }: &Props<RoomView>) -> Html {
    let words = ui.words;
    let rename = ui.act.reform(|name| FriendsIntent::Rename(name).into());
    html! {
        <div class="blocks">
            if let Some(trouble) = view.trouble { {widgets::warning(trouble)} }
            if view.is_connecting { <p class="quiet">{words.connecting()}</p> }
            if !view.other_ways.is_empty() { {widgets::list(&view.other_ways, ui)} }
            if !view.has_company {
                <h2 class="label">{words.live_in_room()}</h2>
                {invitation(view, ui)}
            }
            {widgets::list(&view.members, ui)}
            if let Some(ready) = &view.ready { {widgets::button_row(ready, ui)} }
            if let Some(chat) = &view.chat { <Chat view={chat} ui={ui.clone()} /> }
            <Field label={words.your_name()} verb={words.rename()} value={view.name.clone()}
                longest={LONGEST_NAME} is_setting=true onsend={rename} />
            if view.has_company {
                <h2 class="label">{words.invite_more()}</h2>
                {invitation(view, ui)}
            }
            {widgets::actions(&view.exits, ui)}
        </div>
    }
}

fn invitation(view: &RoomView, ui: &Ui) -> Html {
    html! {
        <>
            <p>{ui.words.invite()}</p>
            {widgets::shareable(&view.link, ui)}
            if let Some(qr) = &view.qr { <QrCode view={qr} ui={ui.clone()} /> }
        </>
    }
}

#[component]
fn Chat(Props { view, ui }: &Props<ChatView>) -> Html {
    let log = use_node_ref();
    use_effect({
        let log = log.clone();
        move || {
            if let Some(log) = log.cast::<Element>() {
                log.set_scroll_top(log.scroll_height());
            }
        }
    });
    let line = |line: &ChatLine| {
        html! { <p><bdi class="author">{&line.author}</bdi>{" "}<bdi>{&line.text}</bdi></p> }
    };
    let say = ui.act.reform(|text| FriendsIntent::Say(text).into());
    html! {
        <>
            <div class="chat" role="log" aria-label={ui.words.chat()} tabindex="0" ref={log}>
                {for view.lines.iter().map(line)}
            </div>
            <Field label={ui.words.message()} verb={ui.words.send()} value={view.unsent.clone()}
                longest={LONGEST_LINE} onsend={say} />
        </>
    }
}
