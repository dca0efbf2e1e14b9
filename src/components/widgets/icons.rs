//! Icons: each is one stroked path in a square of 24.

use crate::app::widgets::Icon;
use yew::prelude::*;

pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const HELP: &str = "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.3-1.8 2.7M12 18.5v.1";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const CHEVRON: &str = "M7 10l5 5 5-5";
pub const BACK: &str = "M14.5 6l-6 6 6 6";
pub const FORWARD: &str = "M9.5 6l6 6-6 6";
pub const TICK: &str = "M5 12.5l4.5 4.5L19 7.5";
pub const PLAY: &str = "M8 5v14l11-7z";
pub const PAUSE: &str = "M8.5 5v14M15.5 5v14";
pub const SOUND_ON: &str =
    "M3 9.5v5h3.5l5 4.5V5l-5 4.5zM15 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12";
pub const SOUND_OFF: &str = "M3 9.5v5h3.5l5 4.5V5l-5 4.5zM16 9.5l5 5M21 9.5l-5 5";
pub const CHAT: &str = "M4 5h16v11H9l-5 4z";
pub const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
pub const SEND: &str = "M4 12h15M13 6l6 6-6 6";
pub const QR: &str =
    "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20v.1M18 18h2v2h-2z";
pub const TROPHY: &str =
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4a4 4 0 0 0 4 5M17 6h3a4 4 0 0 1-4 5M12 14v6M8 20h8";
pub const SHIELD: &str =
    "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM8.5 12l2.5 2.5 4.5-5";

pub fn path_of(icon: Icon) -> &'static str {
    match icon {
        Icon::Aim => "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6",
        Icon::Calendar => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
        Icon::People => {
            "M6 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5"
        }
        Icon::Academy => "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
        Icon::NewGame => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 8v8M8 12h8",
        Icon::Rules => "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
        Icon::Record => "M4 4v16h16M8 15l4-5 3 3 5-7",
        Icon::Link => {
            "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1"
        }
        Icon::Share => "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
        Icon::Resign => "M6 21V4M6 5c4-2 8 2 13 0v9c-5 2-9-2-13 0",
        Icon::Watch => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
        Icon::Rotate => "M19.5 14a8 8 0 1 1-1.5-7l2 2M20 4v5h-5",
        Icon::Shuffle => {
            "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3"
        }
    }
}

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
