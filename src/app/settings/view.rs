//! The menu.

use super::intent::SettingsIntent;
use crate::app::context::Context;
use crate::app::formats::settings::Theme;
use crate::app::intent::Intent;
use crate::app::notices::Topic;
use crate::app::sheet::Sheet;
use crate::app::widgets::{Button, Choice, Switch};
use crate::i18n::Lang;

#[derive(Clone, Debug, PartialEq)]
pub struct MenuView {
    pub items: Vec<Button>,
    pub language: Choice,
    pub theme: Choice,
    pub sound: Switch,
    pub coach: Switch,
    /// That saves are failing, unless the notice says so already.
    pub warning: Option<&'static str>,
}

/// `game_items` come first: what can be done with the games in hand.
pub fn menu(game_items: Vec<Button>, cx: &Context) -> MenuView {
    let words = cx.words;
    let settings = cx.settings();
    let open = |label, sheet| Button::plain(label, Intent::Open(sheet));
    let mut items = game_items;
    items.push(open(words.rules(), Sheet::Rules));
    items.push(open(words.record(), Sheet::Record));
    items.push(open(words.opponent(), Sheet::Levels));
    if cx.device.installed {
        items.push(open(words.open_a_link(), Sheet::Paste));
    }

    let language = |lang: Lang| {
        Button::plain(lang.own_name(), SettingsIntent::Lang(lang)).on(lang == words.lang())
    };
    let theme = |label, theme| {
        Button::plain(label, SettingsIntent::Theme(theme)).on(theme == settings.theme)
    };
    let has_untold_failure = cx.store.is_failing() && !cx.notices.is_about(Topic::Saving);
    MenuView {
        items,
        language: Choice {
            label: words.language(),
            options: Lang::ALL.map(language).into(),
        },
        theme: Choice {
            label: words.theme(),
            options: vec![
                theme(words.theme_auto(), Theme::Auto),
                theme(words.theme_light(), Theme::Light),
                theme(words.theme_dark(), Theme::Dark),
            ],
        },
        sound: Switch {
            button: Button::plain(words.sound(), SettingsIntent::Sound(!settings.sound))
                .on(settings.sound),
            explanation: None,
        },
        coach: Switch {
            button: Button::plain(words.coach(), SettingsIntent::Coach(!settings.coach))
                .on(settings.coach),
            explanation: Some(words.coach_explained()),
        },
        warning: has_untold_failure.then(|| words.cannot_save()),
    }
}
