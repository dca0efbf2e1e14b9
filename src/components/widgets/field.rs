//! One line of text to type and send.

use crate::app::friends::LONGEST_NAME;
use crate::app::settings::intent::SettingsIntent;
use crate::components::ui::Ui;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: &'static str,
    /// The words on its button.
    pub verb: &'static str,
    /// What it holds at first, and again after each sending.
    pub value: String,
    /// In characters.
    pub longest: usize,
    /// Whether it holds a setting. Entering it then selects all, and leaving it sends.
    #[prop_or_default]
    pub is_setting: bool,
    pub onsend: Callback<String>,
}

/// What is being typed stays in the browser's own field until it is sent.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let input = use_node_ref();
    let times_sent = use_state(|| 0u32);
    use_effect_with((props.value.clone(), *times_sent), {
        let input = input.clone();
        move |(value, _)| {
            if let Some(input) = input.cast::<HtmlInputElement>() {
                input.set_value(value);
            }
        }
    });
    let send = {
        let input = input.clone();
        let onsend = props.onsend.clone();
        Callback::from(move |()| {
            if let Some(input) = input.cast::<HtmlInputElement>() {
                onsend.emit(input.value());
            }
            times_sent.set(*times_sent + 1);
        })
    };
    let onchange = props.is_setting.then(|| send.reform(|_| ()));
    let onfocus = props.is_setting.then(|| {
        Callback::from(|event: FocusEvent| {
            event.target_unchecked_into::<HtmlInputElement>().select()
        })
    });
    let onsubmit = send.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="field" {onsubmit}>
            <label>
                <span class="label">{props.label}</span>
                <input ref={input} type="text" maxlength={props.longest.to_string()}
                    autocomplete="off" enterkeyhint="send" {onchange} {onfocus} />
            </label>
            <button class="button">{props.verb}</button>
        </form>
    }
}

/// The name that the player's links carry.
pub fn own_name(name: &str, ui: &Ui) -> Html {
    let rename = ui.act.reform(|name| SettingsIntent::Name(name).into());
    html! {
        <Field label={ui.words.your_name()} verb={ui.words.rename()} value={name.to_owned()}
            longest={LONGEST_NAME} is_setting=true onsend={rename} />
    }
}
