//! The frame of the page: header, tabs, the screen in use, and what floats above it.

use super::curtain::Curtain;
use super::dialog::Dialog;
use super::focus;
use super::message::MessageScreen;
use super::review::Review;
use super::table::Table;
use super::ui::{Props, Ui};
use super::widgets::{self, icon, icon_button, icons};
use crate::app::page::{ScreenView, View};
use crate::app::widgets::Button;
use crate::app::{Intent, Sheet, Tab, Theme};
use gloo::utils::{document, document_element};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

// These undo what a translator has done to the page. See web/edits.js.
#[wasm_bindgen(js_namespace = battaglia)]
extern "C" {
    #[wasm_bindgen(js_name = beforeDrawing)]
    fn before_drawing();

    #[wasm_bindgen(js_name = afterDrawing)]
    fn after_drawing();
}

#[component]
pub fn Page(Props { view, ui }: &Props<View>) -> Html {
    before_drawing();
    use_effect(after_drawing);
    focus::use_rescue();
    use_effect_with(view.words.lang(), |lang| set_on_root("lang", lang.tag()));
    use_effect_with(view.theme, |&theme| {
        set_on_root("data-theme", theme_name(theme))
    });
    use_effect_with(view.title.clone(), |title| document().set_title(title));

    // Outside an open dialog nothing can be read or tapped, so the notice moves into it.
    let notice_on_page = view.notice.as_ref().filter(|_| view.sheet.is_none());
    html! {
        <div class="page">
            {header(view, ui)}
            {widgets::notice(notice_on_page, ui)}
            <main>{screen(&view.screen, ui)}</main>
            if !ui.sketch {
                <nav aria-label={ui.words.modes()}>
                    {for view.tabs.iter().map(|button| tab(button, view.calling, ui))}
                </nav>
            }
            <Dialog sheet={view.sheet.clone()} notice={view.notice.clone()} ui={ui.clone()} />
        </div>
    }
}

fn screen(screen: &ScreenView, ui: &Ui) -> Html {
    let ui = ui.clone();
    match screen {
        ScreenView::Table(view) => html! { <Table {view} {ui} /> },
        ScreenView::Curtain(view) => html! { <Curtain {view} {ui} /> },
        ScreenView::Review(view) => html! { <Review {view} {ui} /> },
        ScreenView::Message(view) => html! { <MessageScreen {view} {ui} /> },
    }
}

fn header(view: &View, ui: &Ui) -> Html {
    let rules = Button::plain(ui.words.rules(), Intent::Open(Sheet::Rules));
    let menu = Button::plain(ui.words.menu(), Intent::Open(Sheet::Menu));
    html! {
        <header>
            <h1>{"Battaglia navale"}</h1>
            if let Some(pill) = &view.pill {
                <button type="button" class="pill" aria-haspopup="dialog"
                    onclick={ui.on(pill.intent.clone())}>
                    <span>{&pill.label}{icon(icons::CHEVRON)}</span>
                    if view.unread {
                        <i class="unread" role="img" aria-label={ui.words.unread()} />
                    }
                </button>
            }
            if let Some(back) = &view.back {
                <button type="button" class="pill back" onclick={ui.on(back.intent.clone())}>
                    <span>{icon(icons::BACK)}{&back.label}</span>
                </button>
            }
            {icon_button(icons::HELP, &rules, ui)}
            {icon_button(icons::MENU, &menu, ui)}
        </header>
    }
}

fn tab(button: &Button, is_room_calling: bool, ui: &Ui) -> Html {
    let current = (button.on == Some(true)).then_some("page");
    html! {
        <button type="button" aria-current={current} onclick={ui.on(button.intent.clone())}>
            {&button.label}
            if is_room_calling && button.intent == Intent::Go(Tab::Friends) {
                <i class="unread" />
            }
        </button>
    }
}

fn set_on_root(attribute: &str, value: &str) {
    let _ = document_element().set_attribute(attribute, value);
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Auto => "auto",
        Theme::Light => "light",
        Theme::Dark => "dark",
    }
}
