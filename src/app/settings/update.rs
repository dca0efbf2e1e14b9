//! Making a choice.

use super::intent::SettingsIntent;
use crate::app::context::Context;
use crate::app::effect::Cue;

pub fn update(intent: SettingsIntent, cx: &mut Context) {
    cx.change_settings(|settings| match intent {
        SettingsIntent::Lang(lang) => settings.lang = Some(lang),
        SettingsIntent::Theme(theme) => settings.theme = theme,
        SettingsIntent::Sound(on) => settings.sound = on,
        SettingsIntent::Coach(on) => settings.coach = on,
    });
    match intent {
        SettingsIntent::Lang(_) => cx.load_language(),
        // The player hears at once how loud it is.
        SettingsIntent::Sound(true) => cx.sound(Cue::Call),
        _ => {}
    }
}
