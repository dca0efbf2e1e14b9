//! A review on the screen, and its keys.

use super::analysis::AnalysisPanel;
use crate::app::review::intent::ReviewIntent;
use crate::app::review::view::{Panel, ReviewView, Verdict};
use crate::components::focus;
use crate::components::table::Board;
use crate::components::ui::Props;
use crate::components::widgets::{self, Moves, Slider};
use web_sys::Element;
use yew::prelude::*;

#[component]
pub fn Review(Props { view, ui }: &Props<ReviewView>) -> Html {
    let stepper = match &view.panel {
        Panel::Analysis { stepper, .. } => Some(stepper),
        Panel::Practice => None,
    };
    focus::use_keys({
        let ui = ui.clone();
        let at = stepper.map(|stepper| stepper.at);
        Callback::from(move |event| match at {
            Some(at) => {
                if let Some(step) = step_by_key(at, &event) {
                    ui.emit(step);
                }
            }
            None => focus::follow_stray_arrow(&event),
        })
    });
    // Practice begins, and ends, with the board in sight.
    let top = use_node_ref();
    use_effect_with(stepper.is_some(), {
        let top = top.clone();
        move |_| {
            if let Some(top) = top.cast::<Element>() {
                top.scroll_into_view();
            }
        }
    });

    let panel = match &view.panel {
        Panel::Analysis { analysis, .. } => {
            html! { <AnalysisPanel view={analysis} ui={ui.clone()} /> }
        }
        Panel::Practice => html! { <p class="analysis quiet">{ui.words.practice_explained()}</p> },
    };
    html! {
        <div class="review">
            {verdict(&view.verdict, &top)}
            {widgets::status(&view.status)}
            <Board view={&view.board} ui={ui.clone()} />
            if let Some(stepper) = stepper {
                <Slider view={stepper} ui={ui.clone()} moves={Moves::OfReview} />
            }
            <div class="shot-controls">
                {widgets::actions(&view.buttons, ui)}
                if let Some(switch) = &view.all_figures {
                    {widgets::switch(switch, ui)}
                    {widgets::explained_heading(ui.words.the_map(), &[ui.words.map_explained()], ui)}
                }
            </div>
            {panel}
        </div>
    }
}

fn verdict(verdict: &Verdict, node: &NodeRef) -> Html {
    html! {
        <div class="verdict" ref={node}>
            {widgets::emblem(verdict.emblem)}
            <div>
                <h2>{&verdict.title}</h2>
                if let Some(sentence) = &verdict.skill_and_luck {
                    <p class="skill-and-luck" aria-live="polite">{sentence}</p>
                }
            </div>
        </div>
    }
}

fn step_by_key(at: usize, event: &KeyboardEvent) -> Option<ReviewIntent> {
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
