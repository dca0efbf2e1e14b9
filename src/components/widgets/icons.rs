//! Icons: each is one stroked path in a square of 24.

use yew::prelude::*;

pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const HELP: &str = "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.3-1.8 2.7M12 18.5v.1";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const CHEVRON: &str = "M7 10l5 5 5-5";
pub const BACK: &str = "M14.5 6l-6 6 6 6";
pub const FORWARD: &str = "M9.5 6l6 6-6 6";
pub const TICK: &str = "M5 12.5l4.5 4.5L19 7.5";
pub const SHIELD: &str =
    "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM8.5 12l2.5 2.5 4.5-5";

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
