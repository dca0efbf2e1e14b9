//! The page's words. Every message is a method of [`Lang`] with both of its texts, so a missing translation or a
//! wrong argument does not compile.

use serde::{Deserialize, Serialize};

/// `name: "Italian", "English";` or, with arguments, `name(square: Square): "… {square}", "… {square}";`
macro_rules! messages {
    ($($name:ident $(($($argument:ident: $kind:ty),+))?: $italian:literal, $english:literal;)+) => {
        impl super::Words {
            $(messages!(@method $name $(($($argument: $kind),+))? $italian $english);)+
        }
    };
    (@method $name:ident $italian:literal $english:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($italian, $english)
        }
    };
    (@method $name:ident ($($argument:ident: $kind:ty),+) $italian:literal $english:literal) => {
        pub fn $name(self, $($argument: $kind),+) -> String {
            match self.0 {
                super::Lang::Italian => format!($italian),
                super::Lang::English => format!($english),
            }
        }
    };
}

mod daily;
mod friends;
mod menu;
mod record;
mod review;
mod table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    #[serde(rename = "it")]
    Italian,
    #[serde(rename = "en")]
    English,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::Italian, Lang::English];

    /// The first of the browser's languages that the page speaks, or else English.
    pub fn preferred(tags: &[String]) -> Lang {
        let spoken = |tag: &String| {
            Lang::ALL.into_iter().find(|lang| {
                tag.split('-')
                    .next()
                    .is_some_and(|t| t.eq_ignore_ascii_case(lang.tag()))
            })
        };
        tags.iter().find_map(spoken).unwrap_or(Lang::English)
    }

    pub fn tag(self) -> &'static str {
        Words(self).pick("it", "en")
    }

    pub fn own_name(self) -> &'static str {
        Words(self).pick("Italiano", "English")
    }
}

/// The messages of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(Lang);

impl Words {
    pub fn of(lang: Lang) -> Words {
        Words(lang)
    }

    pub fn lang(self) -> Lang {
        self.0
    }

    pub fn tenths(self, tenths: u32) -> String {
        format!("{}{}{}", tenths / 10, self.pick(",", "."), tenths % 10)
    }

    fn pick(self, italian: &'static str, english: &'static str) -> &'static str {
        match self.0 {
            Lang::Italian => italian,
            Lang::English => english,
        }
    }

    /// One of a list of words joined by commas.
    fn nth(self, italian: &'static str, english: &'static str, index: usize) -> &'static str {
        let words = self.pick(italian, english).split(',');
        words.cycle().nth(index).unwrap_or_default()
    }
}
