//! The frame of the page: header, tabs, the screen in use, and what floats above it.

use super::controls::{self, BACK, CHEVRON, HELP, MENU, icon};
use super::{Ui, blocks, dialog::Dialog, focus, review::Review, table::Table};
use crate::app::view::{Button, Screen, View};
use crate::app::{Intent, Sheet, Tab, Theme};
use gloo::utils::{document, document_element};
use std::rc::Rc;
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

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: Rc<View>,
    pub ui: Ui,
}

#[component]
pub(super) fn Page(Props { view, ui }: &Props) -> Html {
    before_drawing();
    use_effect(after_drawing);
    focus::use_rescue();
    use_effect_with(
        (view.words.lang(), view.theme, view.title.clone()),
        |(lang, theme, title)| {
            let theme = match theme {
                Theme::Auto => "auto",
                Theme::Light => "light",
                Theme::Dark => "dark",
            };
            let _ = document_element().set_attribute("lang", lang.tag());
            let _ = document_element().set_attribute("data-theme", theme);
            document().set_title(title);
        },
    );
    let tab = |tab: &Button| {
        html! {
            <button type="button" aria-current={(tab.on == Some(true)).then_some("page")} onclick={ui.on(tab.intent.clone())}>
                {&tab.label}
                if view.calling && tab.intent == Intent::Go(Tab::Friends) { <i class="unread" /> }
            </button>
        }
    };
    let screen = match &view.screen {
        Screen::Table(table) => html! { <Table view={table} ui={ui.clone()} /> },
        Screen::Review(review) => html! { <Review view={review} ui={ui.clone()} /> },
        Screen::Message(message) => html! {
            <div class="message">
                <h2 tabindex="-1">{&message.title}</h2>
                {blocks::list(ui, &message.blocks)}
            </div>
        },
    };
    // Outside an open dialog nothing can be read or tapped, so the notice moves into it.
    let (on_page, in_dialog) = if view.sheet.is_some() {
        (None, view.notice.clone())
    } else {
        (view.notice.as_ref(), None)
    };
    html! {
        <div class="page">
            <header>
                <h1>{"Battaglia navale"}</h1>
                if let Some(pill) = &view.pill {
                    <button type="button" class="pill" aria-haspopup="dialog" onclick={ui.on(pill.intent.clone())}>
                        <span>{&pill.label}{icon(CHEVRON)}</span>
                        if view.unread { <i class="unread" role="img" aria-label={ui.words.unread()} /> }
                    </button>
                }
                if let Some(back) = &view.back {
                    <button type="button" class="pill back" onclick={ui.on(back.intent.clone())}>
                        <span>{icon(BACK)}{&back.label}</span>
                    </button>
                }
                {controls::icon_button(ui, HELP, &Button::plain(ui.words.rules(), Intent::Open(Sheet::Rules)))}
                {controls::icon_button(ui, MENU, &Button::plain(ui.words.menu(), Intent::Open(Sheet::Menu)))}
            </header>
            {controls::notice(ui, on_page)}
            <main>{screen}</main>
            if !ui.sketch { <nav aria-label={ui.words.modes()}>{for view.tabs.iter().map(tab)}</nav> }
            <Dialog sheet={view.sheet.clone()} notice={in_dialog} ui={ui.clone()} />
        </div>
    }
}
