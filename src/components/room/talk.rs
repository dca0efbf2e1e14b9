//! The room's talk: a column on a wide screen, and a drawer on any other. It covers no board.

use super::rows::row_with;
use crate::app::friends::LONGEST_LINE;
use crate::app::friends::intent::FriendsIntent;
use crate::app::friends::view::models::{PersonRow, Remark, TalkView};
use crate::app::widgets::Icon;
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, aria_flag, icon, icons};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// A reader this near the last line, in pixels, is not reading back.
const NEAR_THE_END: i32 = 24;

#[component]
pub fn Talk(Props { view, ui }: &Props<TalkView>) -> Html {
    let words = ui.words;
    let shows_people = use_state_eq(|| false);
    use_effect_with(view.is_open, {
        let shows_people = shows_people.clone();
        move |_| shows_people.set(false)
    });
    let toggle_people = {
        let shows_people = shows_people.clone();
        move |_| shows_people.set(!*shows_people)
    };
    let onkeydown = {
        let ui = ui.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                ui.emit(FriendsIntent::ShowChat(false));
            }
        }
    };
    let class = classes!(
        "talk",
        view.is_open.then_some("open"),
        view.is_at_table.then_some("at-table"),
        shows_people.then_some("with-people"),
    );
    html! {
        <aside {class} hidden={!view.is_on_screen} aria-label={words.chat()} {onkeydown}>
            <div class="bubbles" aria-live="polite">{for view.bubbles.iter().map(remark)}</div>
            <div class="listeners">
                <h2 class="label">{words.in_the_room()}</h2>
                <div>{for view.people.iter().map(|person| listener(person, ui))}</div>
            </div>
            <Lines {view} ui={ui.clone()} />
            <div class="reactions" role="group" aria-label={words.reactions()}>
                {for view.reactions.iter().map(|reaction| widgets::button(reaction, ui))}
            </div>
            <div class="writing">
                <button type="button" class="icon-button" aria-label={words.in_the_room()}
                    title={words.in_the_room()} aria-expanded={aria_flag(*shows_people)}
                    onclick={toggle_people}>
                    {icon(icons::path_of(Icon::People))}
                </button>
                <Composer {view} ui={ui.clone()} />
            </div>
        </aside>
    }
}

fn listener(person: &PersonRow, ui: &Ui) -> Html {
    let mute = person.button.as_ref().map(|button| {
        let is_muted = button.on == Some(true);
        html! {
            <button type="button" class="icon-button" aria-pressed={aria_flag(is_muted)}
                aria-label={button.label.clone()} title={button.label.clone()}
                onclick={ui.on(button.intent.clone())}>
                {icon(if is_muted { icons::SOUND_OFF } else { icons::SOUND_ON })}
            </button>
        }
    });
    row_with(person, mute.unwrap_or_default())
}

fn remark(remark: &Remark) -> Html {
    html! {
        <div key={remark.id} class={classes!("remark", remark.is_line.then_some("line"))}>
            {widgets::emblem(remark.emblem)}
            <p><bdi class="author">{&remark.author}</bdi>{" "}<bdi>{&remark.text}</bdi></p>
        </div>
    }
}

/// It follows the newest line, unless its reader has scrolled back.
#[component]
fn Lines(Props { view, ui }: &Props<TalkView>) -> Html {
    let log = use_node_ref();
    let is_following = use_mut_ref(|| true);
    let onscroll = {
        let is_following = is_following.clone();
        move |event: Event| {
            let log = event.target_unchecked_into::<Element>();
            let below = log.scroll_height() - log.client_height() - log.scroll_top();
            *is_following.borrow_mut() = below <= NEAR_THE_END;
        }
    };
    let last_line = view.lines.last().map(|line| line.id);
    use_effect_with((last_line, view.is_open, view.is_on_screen), {
        let log = log.clone();
        move |_| {
            if let Some(log) = log.cast::<Element>().filter(|_| *is_following.borrow()) {
                log.set_scroll_top(log.scroll_height());
            }
        }
    });
    html! {
        <div class="chat" role="log" aria-label={ui.words.chat()} tabindex="0" ref={log} {onscroll}>
            if view.lines.is_empty() { <p class="quiet">{ui.words.no_lines_yet()}</p> }
            <div>{for view.lines.iter().map(remark)}</div>
        </div>
    }
}

/// What is being typed stays in the browser's own field until it is sent.
#[component]
fn Composer(Props { view, ui }: &Props<TalkView>) -> Html {
    let input = use_node_ref();
    let times_sent = use_state(|| 0u32);
    use_effect_with((view.unsent.clone(), *times_sent), {
        let input = input.clone();
        move |(unsent, _)| {
            if let Some(input) = input.cast::<HtmlInputElement>() {
                input.set_value(unsent);
            }
        }
    });
    let onsubmit = {
        let (input, ui) = (input.clone(), ui.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(input) = input.cast::<HtmlInputElement>() {
                ui.emit(FriendsIntent::Say(input.value()));
            }
            times_sent.set(*times_sent + 1);
        }
    };
    // A press that took the focus from the field would put the phone's keyboard away.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    html! {
        <form {onsubmit}>
            <input ref={input} type="text" maxlength={LONGEST_LINE.to_string()} autocomplete="off"
                enterkeyhint="send" aria-label={ui.words.message()} placeholder={ui.words.write()} />
            <button class="icon-button" aria-label={ui.words.send()} title={ui.words.send()}
                onmousedown={keep_focus}>
                {icon(icons::SEND)}
            </button>
        </form>
    }
}
