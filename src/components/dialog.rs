//! The one modal sheet.

use super::controls::{self, CLOSE};
use super::{Ui, blocks, focus};
use crate::app::Intent;
use crate::app::view::{Button, Notice, SheetView};
use std::rc::Rc;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub sheet: Option<Rc<SheetView>>,
    pub notice: Option<Notice>,
    pub ui: Ui,
}

#[component]
pub(super) fn Dialog(Props { sheet, notice, ui }: &Props) -> Html {
    let (dialog, heading) = (use_node_ref(), use_node_ref());
    let parts = (dialog.clone(), heading.clone());
    use_effect_with(
        sheet.as_ref().map(|sheet| sheet.title.clone()),
        move |title| {
            let Some(dialog) = parts.0.cast::<HtmlDialogElement>() else {
                return;
            };
            match title {
                None => dialog.close(),
                Some(_) if !dialog.open() => drop(dialog.show_modal()),
                Some(_) => {}
            }
            parts.1.cast::<Element>().into_iter().for_each(focus::give);
        },
    );
    // A press on the dialog itself, and on nothing in it, is a press on its backdrop.
    let (act, frame) = (ui.act.clone(), dialog.clone());
    let pressed_outside = use_mut_ref(|| false);
    let pressed = pressed_outside.clone();
    let onpointerdown = move |event: PointerEvent| {
        *pressed.borrow_mut() = event.target_dyn_into::<Element>() == frame.cast()
    };
    let onclick = move |_| {
        if pressed_outside.take() {
            act.emit(Intent::Close);
        }
    };
    // A file picker that is dismissed sends the same event, and it bubbles.
    let (act, frame) = (ui.act.clone(), dialog.clone());
    let oncancel = move |event: Event| {
        if event.target_dyn_into::<Element>() == frame.cast() {
            act.emit(Intent::Close);
        }
    };
    html! {
        <dialog ref={dialog} aria-labelledby="sheet-title" {oncancel} {onpointerdown} {onclick}>
            if let Some(sheet) = sheet {
                <div class="sheet" key={sheet.title.as_str()}>
                    <div class="sheet-head">
                        <h2 id="sheet-title" tabindex="-1" ref={heading}>{&sheet.title}</h2>
                        {controls::icon_button(ui, CLOSE, &Button::plain(ui.words.close(), Intent::Close))}
                    </div>
                    <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">
                        {blocks::list(ui, &sheet.blocks)}
                    </div>
                    {controls::notice(ui, notice.as_ref())}
                </div>
            }
        </dialog>
    }
}
