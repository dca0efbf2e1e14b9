//! Moving through a game: by a shot, by the slider, or by letting it play.

use super::buttons::icon_button;
use super::icons;
use crate::app::Intent;
use crate::app::daily::intent::DailyIntent;
use crate::app::review::intent::ReviewIntent;
use crate::app::widgets::{Button, Notch, NotchKind, Stepper};
use crate::components::ui::Ui;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub view: Rc<Stepper>,
    pub ui: Ui,
    pub moves: Moves,
}

/// Whose shots the slider moves through.
#[derive(Clone, Copy, PartialEq)]
pub enum Moves {
    OfReview,
    OfComparison,
}

impl Moves {
    fn step(self, at: usize) -> Intent {
        match self {
            Moves::OfReview => ReviewIntent::Step(at).into(),
            Moves::OfComparison => DailyIntent::Step(at).into(),
        }
    }

    fn play(self, on: bool) -> Intent {
        match self {
            Moves::OfReview => ReviewIntent::Play(on).into(),
            Moves::OfComparison => DailyIntent::Play(on).into(),
        }
    }
}

#[component]
pub fn Slider(SliderProps { view, ui, moves }: &SliderProps) -> Html {
    let moves = *moves;
    let words = ui.words;
    let Stepper {
        at,
        shots,
        is_playing,
        ..
    } = **view;
    let previous = Button::plain(words.previous_shot(), moves.step(at.saturating_sub(1)));
    let next = Button::plain(words.next_shot(), moves.step(at + 1));
    let (play_icon, play_label) = if is_playing {
        (icons::PAUSE, words.pause())
    } else {
        (icons::PLAY, words.play_back())
    };
    let play = Button::plain(play_label, moves.play(!is_playing));
    // A review shows the shot that is about to be fired, and a comparison the one that has been.
    let caption = match moves {
        Moves::OfComparison => words.shot_of(at, shots),
        Moves::OfReview if at < shots => words.shot_of(at + 1, shots),
        Moves::OfReview => words.game_over().into(),
    };
    let oninput = ui.act.reform(move |event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value();
        moves.step(value.parse().unwrap_or_default())
    });
    let notch = |&Notch { at, kind }: &Notch| {
        let tenths_of_percent = at * 1_000 / shots;
        let x = format!("{}.{}%", tenths_of_percent / 10, tenths_of_percent % 10);
        html! { <svg {x} y="50%">{shape(kind)}</svg> }
    };
    let key = |kind, name| html! { <li><svg viewBox="-6 -6 12 12">{shape(kind)}</svg>{name}</li> };
    html! {
        <div class="slider">
            {icon_button(play_icon, &play.only_if(shots > 0), ui)}
            <div class="track">
                <svg class="notches" aria-hidden="true">{for view.notches.iter().map(notch)}</svg>
                <input type="range" min="0" max={shots.to_string()} value={at.to_string()}
                    aria-label={words.shots()} aria-valuetext={caption.clone()} {oninput} />
            </div>
            {icon_button(icons::BACK, &previous.only_if(at > 0), ui)}
            {icon_button(icons::FORWARD, &next.only_if(at < shots), ui)}
            <ul class="legend" aria-hidden="true">
                <li class="caption">{caption}</li>
                if moves == Moves::OfReview {
                    {key(NotchKind::Hit, words.hit())}
                    {key(NotchKind::Sinking, words.sunk())}
                    {key(NotchKind::Mistake, words.mistake_mark())}
                }
            </ul>
        </div>
    }
}

/// It is drawn about its centre, in pixels.
fn shape(kind: NotchKind) -> Html {
    match kind {
        NotchKind::Hit => html! { <circle class="notch-hit" r="2.5" /> },
        NotchKind::Sinking => html! { <path class="notch-sinking" d="M0-6 4.5 0 0 6-4.5 0z" /> },
        NotchKind::Mistake => html! { <path class="notch-mistake" d="M-4-3h8l-4 7z" /> },
    }
}
