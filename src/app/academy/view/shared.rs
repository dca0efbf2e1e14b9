//! What the Academy's screens have in common.

use super::models::AcademyScreen;
use crate::app::context::Context;
use crate::app::drill::Drill;
use crate::app::intent::Intent;
use crate::app::place::{AcademyPlace, Place};
use crate::app::table::Aim;
use crate::app::table::view::Status;
use crate::app::widgets::MessageView;
use crate::i18n::Words;

pub fn visit(place: AcademyPlace) -> Intent {
    Intent::Visit(Place::Academy(place))
}

pub fn drill_title(drill: Drill, words: Words) -> &'static str {
    match drill {
        Drill::Finishing => words.drill_finishing(),
        Drill::Room => words.drill_room(),
        Drill::Checkerboard => words.drill_checkerboard(),
        Drill::Touching => words.drill_touching(),
    }
}

/// What to do next depends on the last tap.
pub fn with_aim(status: Status, aim: Aim, words: Words) -> Status {
    match aim {
        Aim::At(square) => status.with_hint(words.tap_again(square)),
        Aim::Repeated(square) => status.with_hint(words.already_fired(square)),
        _ => status,
    }
}

/// While the worker has not answered.
pub fn waiting(title: &str, cx: &Context) -> AcademyScreen {
    let text = if cx.is_ai_missing {
        cx.words.part_failed()
    } else {
        cx.words.loading()
    };
    AcademyScreen::Message(MessageView {
        note: Some(text),
        ..MessageView::titled(title)
    })
}
