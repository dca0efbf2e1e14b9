pub use super::formats::settings::Theme;
use crate::i18n::Lang;

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Lang(Lang),
    Theme(Theme),
    Sound(bool),
    Coach(bool),
    Learning(bool),
    Name(String),
}
