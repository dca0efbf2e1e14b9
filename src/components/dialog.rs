//! The one modal sheet.

use super::message::Message;
use super::ui::Ui;
use super::widgets::{self, icon_button, icons};
use super::{focus, later};
use crate::app::page::{SheetBody, SheetView};
use crate::app::widgets::Button;
use crate::app::{Intent, Notice};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub sheet: Option<SheetView>,
    pub notice: Option<Notice>,
    pub ui: Ui,
}

#[component]
pub fn Dialog(DialogProps { sheet, notice, ui }: &DialogProps) -> Html {
    let dialog = use_node_ref();
    let heading = use_node_ref();
    use_effect_with(sheet.as_ref().map(|sheet| sheet.title.clone()), {
        let dialog = dialog.clone();
        let heading = heading.clone();
        move |title| {
            set_open(&dialog, title.is_some());
            focus::give_to(&heading);
            // Nothing scrolls in a dialog that is still closed.
            if let Some(later) = later::get() {
                (later.after_opening_sheet)();
            }
        }
    });

    // A press on the dialog itself, and on nothing in it, is a press on its backdrop.
    let pressed_backdrop = use_mut_ref(|| false);
    let onpointerdown = {
        let pressed_backdrop = pressed_backdrop.clone();
        let dialog = dialog.clone();
        move |event: PointerEvent| *pressed_backdrop.borrow_mut() = is_target(&dialog, &event)
    };
    let onclick = {
        let ui = ui.clone();
        move |_| {
            if pressed_backdrop.take() {
                ui.emit(Intent::Close);
            }
        }
    };
    // A file picker that is dismissed sends the same event, and it bubbles.
    let oncancel = {
        let ui = ui.clone();
        let dialog = dialog.clone();
        move |event: Event| {
            if is_target(&dialog, &event) {
                ui.emit(Intent::Close);
            }
        }
    };

    let close = Button::plain(ui.words.close(), Intent::Close);
    html! {
        <dialog ref={dialog} aria-labelledby="sheet-title" {oncancel} {onpointerdown} {onclick}>
            if let Some(sheet) = sheet {
                <div class="sheet" key={sheet.title.as_str()}>
                    <div class="sheet-head">
                        <h2 id="sheet-title" tabindex="-1" ref={heading}>{&sheet.title}</h2>
                        {icon_button(icons::CLOSE, &close, ui)}
                    </div>
                    <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">
                        {body(&sheet.body, ui)}
                    </div>
                    {widgets::notice(notice.as_ref(), ui)}
                </div>
            }
        </dialog>
    }
}

/// A message stands in for any sheet until the screens part has come.
fn body(body: &SheetBody, ui: &Ui) -> Html {
    match (later::get(), body) {
        (Some(later), _) => (later.sheet)(body, ui),
        (None, SheetBody::Message(view)) => html! { <Message {view} ui={ui.clone()} /> },
        (None, _) => Html::default(),
    }
}

fn set_open(dialog: &NodeRef, open: bool) {
    let Some(dialog) = dialog.cast::<HtmlDialogElement>() else {
        return;
    };
    if !open {
        dialog.close();
    } else if !dialog.open() {
        let _ = dialog.show_modal();
    }
}

fn is_target(node: &NodeRef, event: &Event) -> bool {
    event.target_dyn_into::<Element>() == node.cast()
}
