//! The drawings of web/art.svg.

use yew::prelude::*;

/// It has its name as its class, and fills whatever box the styles give it.
pub fn art(name: &'static str) -> Html {
    html! {
        <svg class={classes!("art", name)} aria-hidden="true"><use href={format!("#{name}")} /></svg>
    }
}
