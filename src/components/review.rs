//! The review: one board, a slider, and what there is to say.

use super::focus;
use super::table::Board;
use super::ui::{Props, Ui};
use super::widgets::{self, icon_button, icons};
use crate::app::review::intent::ReviewIntent;
use crate::app::review::view::{Analysis, Panel, ReviewView, Stepper};
use crate::app::widgets::Button;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

#[component]
pub fn Review(Props { view, ui }: &Props<ReviewView>) -> Html {
    let stepper = match view.panel {
        Panel::Analysis { stepper, .. } => Some(stepper),
        Panel::Practice { .. } => None,
    };
    focus::use_keys({
        let ui = ui.clone();
        Callback::from(move |event| {
            if let Some(step) = stepper.and_then(|stepper| step_by_key(stepper, &event)) {
                ui.emit(step);
            }
        })
    });
    // Practice begins, and ends, with the board in sight.
    let frame = use_node_ref();
    use_effect_with(stepper.is_some(), {
        let frame = frame.clone();
        move |_| {
            if let Some(frame) = frame.cast::<Element>() {
                frame.set_scroll_top(0);
            }
        }
    });

    let panel = match &view.panel {
        Panel::Analysis { analysis, .. } => {
            html! { <AnalysisPanel view={analysis} ui={ui.clone()} /> }
        }
        Panel::Practice {
            buttons,
            explanation,
        } => html! {
            <div class="blocks">
                {widgets::actions(buttons, ui)}
                <p class="quiet">{*explanation}</p>
            </div>
        },
    };
    html! {
        <div class="review" ref={frame}>
            <div class="review-board">
                {widgets::status(&view.status)}
                <Board view={&view.board} ui={ui.clone()} />
                if let Some(stepper) = stepper { {slider(stepper, ui)} }
            </div>
            {panel}
        </div>
    }
}

#[component]
fn AnalysisPanel(Props { view, ui }: &Props<Analysis>) -> Html {
    let words = ui.words;
    html! {
        <div class="blocks">
            {widgets::choice(&view.side, ui)}
            if let Some(progress) = &view.progress { {widgets::progress(progress)} }
            if let Some(habit) = &view.habit {
                <p>{&habit.text}</p>
                if let Some(map) = &habit.map {
                    {widgets::switch(map, ui)}
                } else {
                    <p class="quiet">{words.admirals_map_elsewhere()}</p>
                }
            }
            if let Some(assisted) = view.assisted { <p class="quiet">{assisted}</p> }
            {widgets::figures(&view.skill_and_luck)}
            <p class="quiet">{words.skill_explained()}</p>
            <p class="quiet">{words.luck_explained()}</p>
            if let Some(moments) = &view.moments {
                <h2 class="label">{words.moments()}</h2>
                if moments.is_empty() {
                    <p>{words.no_moments()}</p>
                } else {
                    {widgets::list(moments, ui)}
                }
            }
            <h2 class="label">{words.the_race()}</h2>
            {widgets::graph(&view.race)}
            <p class="quiet">{words.map_explained()}</p>
            {widgets::actions(&view.buttons, ui)}
        </div>
    }
}

fn step_by_key(Stepper { at, .. }: Stepper, event: &KeyboardEvent) -> Option<ReviewIntent> {
    // The grid and the slider have their own use for the arrows.
    if focus::comes_from("[role=grid], input", event) {
        return None;
    }
    match event.key().as_str() {
        "ArrowLeft" => Some(ReviewIntent::Step(at.saturating_sub(1))),
        "ArrowRight" => Some(ReviewIntent::Step(at + 1)),
        _ => None,
    }
}

fn slider(Stepper { at, shots }: Stepper, ui: &Ui) -> Html {
    let words = ui.words;
    let previous = Button::plain(
        words.previous_shot(),
        ReviewIntent::Step(at.saturating_sub(1)),
    )
    .only_if(at > 0);
    let next = Button::plain(words.next_shot(), ReviewIntent::Step(at + 1)).only_if(at < shots);
    let caption = if at < shots {
        words.shot_of(at + 1, shots)
    } else {
        words.game_over().into()
    };
    let oninput = ui.act.reform(|event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value();
        ReviewIntent::Step(value.parse().unwrap_or_default()).into()
    });
    html! {
        <div class="slider">
            {icon_button(icons::BACK, &previous, ui)}
            <label>
                <span>{&caption}</span>
                <input type="range" min="0" max={shots.to_string()} value={at.to_string()}
                    aria-valuetext={caption} {oninput} />
            </label>
            {icon_button(icons::FORWARD, &next, ui)}
        </div>
    }
}
