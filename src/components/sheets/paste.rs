//! A field for a link or a record.

use crate::app::Intent;
use crate::components::ui::Ui;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub ui: Ui,
}

#[component]
pub fn Paste(PasteProps { ui }: &PasteProps) -> Html {
    let field = use_node_ref();
    let onsubmit = {
        let field = field.clone();
        let ui = ui.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = field.cast::<HtmlTextAreaElement>() {
                ui.emit(Intent::Paste(field.value()));
            }
        }
    };
    html! {
        <div class="blocks">
            <p>{ui.words.paste_explained()}</p>
            <form class="blocks" {onsubmit}>
                <textarea ref={field} class="pasted" rows="4" aria-label={ui.words.link_or_record()}
                    spellcheck="false" autocapitalize="off" />
                <button class="button primary">{ui.words.open_pasted()}</button>
            </form>
        </div>
    }
}
