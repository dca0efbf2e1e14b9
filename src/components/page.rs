//! The frame of the page: header, tabs, the screen in use, and what floats above it.

use super::curtain::Curtain;
use super::dialog::Dialog;
use super::header::{Header, Tabs};
use super::message::MessageScreen;
use super::table::Table;
use super::ui::{Props, Ui};
use super::widgets;
use super::{edits, focus, later};
use crate::app::Theme;
use crate::app::page::{ScreenView, View};
use gloo::utils::{document, document_element};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = battaglia)]
extern "C" {
    /// See web/theme.js.
    #[wasm_bindgen(js_name = showTheme)]
    fn show_theme(name: &str);
}

#[component]
pub fn Page(Props { view, ui }: &Props<View>) -> Html {
    edits::use_own_edits();
    focus::use_rescue();
    use_effect_with(view.words.lang(), |lang| {
        let _ = document_element().set_attribute("lang", lang.tag());
    });
    use_effect_with(view.theme, |&theme| show_theme(theme_name(theme)));
    use_effect_with(view.title.clone(), |title| document().set_title(title));

    // Outside an open dialog nothing can be read or tapped, so the notice moves into it.
    let notice_on_page = view.notice.as_ref().filter(|_| view.sheet.is_none());
    html! {
        <div class={classes!("page", (!view.is_whole).then_some("partial"))}>
            <Header view={&view.header} ui={ui.clone()} />
            {widgets::notice(notice_on_page, ui)}
            <div class="scene">
                <main>{screen(&view.screen, ui)}</main>
                if let Some((talk, later)) = view.talk.as_ref().zip(later::get()) { {(later.talk)(talk, ui)} }
            </div>
            if !ui.sketch { <Tabs view={&view.tabs} ui={ui.clone()} /> }
            <Dialog sheet={view.sheet.clone()} notice={view.notice.clone()} ui={ui.clone()} />
        </div>
    }
}

fn screen(screen: &ScreenView, ui: &Ui) -> Html {
    let ui = ui.clone();
    match screen {
        ScreenView::Table(view) => html! { <Table {view} {ui} /> },
        ScreenView::Curtain(view) => html! { <Curtain {view} {ui} /> },
        ScreenView::Message(view) => html! { <MessageScreen {view} {ui} /> },
        _ => later::get()
            .map(|later| (later.screen)(screen, &ui))
            .unwrap_or_default(),
    }
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Auto => "auto",
        Theme::Light => "light",
        Theme::Dark => "dark",
    }
}
