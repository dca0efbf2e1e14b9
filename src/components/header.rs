//! The top of the page, and its tabs.

use super::ui::{Props, Ui};
use super::widgets::{aria_flag, icon, icon_button, icon_of, icons};
use crate::app::friends::view::models::RoomTools;
use crate::app::page::{HeaderView, TabView};
use crate::app::widgets::{Button, Icon};
use crate::app::{Intent, Sheet};
use yew::prelude::*;

/// A narrow phone has room for three buttons, so the rules give way to a room or to Back.
#[component]
pub fn Header(Props { view, ui }: &Props<HeaderView>) -> Html {
    let rules = Button::plain(ui.words.rules(), Intent::Open(Sheet::Rules));
    let menu = Button::plain(ui.words.menu(), Intent::Open(Sheet::Menu));
    html! {
        <header>
            <div class="title">
                if let Some(back) = &view.back { {icon_button(icons::BACK, back, ui)} }
                <h1>{"Battaglia navale"}</h1>
            </div>
            <div class="tools">
                if let Some(room) = &view.room {
                    {room_tools(room, ui)}
                } else if view.back.is_none() {
                    {icon_button(icons::HELP, &rules, ui)}
                }
                {speaker(&view.sound.button, ui)}
                {icon_button(icons::MENU, &menu, ui)}
            </div>
        </header>
    }
}

#[component]
pub fn Tabs(Props { view, ui }: &Props<Vec<TabView>>) -> Html {
    let tab = |TabView { button, call }: &TabView| {
        let current = (button.on == Some(true)).then_some("page");
        html! {
            <button type="button" aria-current={current} aria-description={*call} onclick={ui.on(button.intent.clone())}>
                {icon_of(button)}
                <span>{&button.label}</span>
                if call.is_some() { <i class="unread" /> }
            </button>
        }
    };
    html! { <nav aria-label={ui.words.modes()}>{for view.iter().map(tab)}</nav> }
}

fn speaker(button: &Button, ui: &Ui) -> Html {
    let is_on = button.on == Some(true);
    html! {
        <button type="button" class="icon-button speaker" aria-pressed={aria_flag(is_on)}
            aria-label={button.label.clone()} title={button.label.clone()}
            onclick={ui.on(button.intent.clone())}>
            {icon(if is_on { icons::SOUND_ON } else { icons::SOUND_OFF })}
        </button>
    }
}

fn room_tools(room: &RoomTools, ui: &Ui) -> Html {
    html! {
        <>
            if let Some(lobby) = &room.lobby {
                <button type="button" class="pill" aria-haspopup="dialog" title={lobby.label.clone()}
                    onclick={ui.on(lobby.intent.clone())}>
                    <span aria-hidden="true">{icon(icons::path_of(Icon::People))}{room.people}</span>
                    <span class="unseen">{&lobby.label}</span>
                </button>
            }
            if let Some(chat) = &room.chat {
                <button type="button" class="icon-button chat-switch" aria-label={chat.label.clone()}
                    aria-expanded={chat.on.map(aria_flag)} title={chat.label.clone()}
                    aria-description={room.has_unread_chat.then(|| ui.words.unread())}
                    onclick={ui.on(chat.intent.clone())}>
                    {icon(icons::CHAT)}
                    if room.has_unread_chat { <i class="unread" /> }
                </button>
            }
        </>
    }
}
