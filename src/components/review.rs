//! The review: one board, a slider, and what there is to say.

use super::controls::{self, BACK, FORWARD, icon_button, text};
use super::{Ui, blocks, board::Board, focus};
use crate::app::Intent;
use crate::app::view::{Button, ReviewView};
use std::rc::Rc;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: Rc<ReviewView>,
    pub ui: Ui,
}

#[component]
pub(super) fn Review(Props { view, ui }: &Props) -> Html {
    let (act, slider_at) = (ui.act.clone(), view.slider);
    focus::use_keys(Callback::from(move |event: KeyboardEvent| {
        // The grid and the slider have their own use for the arrows.
        let taken = event
            .target_dyn_into::<Element>()
            .and_then(|at| at.closest("[role=grid], input").ok()?)
            .is_some();
        match (slider_at.filter(|_| !taken), event.key().as_str()) {
            (Some((at, _)), "ArrowLeft") => act.emit(Intent::Step(at.saturating_sub(1))),
            (Some((at, _)), "ArrowRight") => act.emit(Intent::Step(at + 1)),
            _ => {}
        }
    }));
    let frame = use_node_ref();
    let scrolled = frame.clone();
    use_effect_with(view.slider.is_some(), move |_| {
        scrolled
            .cast::<Element>()
            .into_iter()
            .for_each(|all| all.set_scroll_top(0))
    });
    html! {
        <div class="review" ref={frame}>
            <div class="review-board">
                {controls::status(&view.status)}
                <Board view={view.board.clone()} ui={ui.clone()} />
                {for view.slider.map(|(at, shots)| slider(ui, at, shots))}
            </div>
            {blocks::list(ui, &view.blocks)}
        </div>
    }
}

fn slider(ui: &Ui, at: usize, shots: usize) -> Html {
    let (lang, act) = (ui.words, ui.act.clone());
    let slide = move |event: InputEvent| {
        act.emit(Intent::Step(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value()
                .parse()
                .unwrap_or_default(),
        ));
    };
    let place = if at < shots {
        lang.shot_of(at + 1, shots)
    } else {
        lang.game_over().into()
    };
    html! {
        <div class="slider">
            {icon_button(ui, BACK, &Button::plain(lang.previous_shot(), Intent::Step(at.saturating_sub(1))).only_if(at > 0))}
            <label>
                {text("span", "", &place)}
                <input type="range" min="0" max={shots.to_string()} value={at.to_string()} aria-valuetext={place} oninput={slide} />
            </label>
            {icon_button(ui, FORWARD, &Button::plain(lang.next_shot(), Intent::Step(at + 1)).only_if(at < shots))}
        </div>
    }
}
