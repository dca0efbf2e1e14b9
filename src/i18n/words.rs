//! A language whose catalog is at hand.

use super::catalog::{Catalog, Value};
use super::lang::Lang;
use std::fmt;

/// The messages of one language. `messages.rs` and `choices.rs` have their methods.
#[derive(Clone, Copy)]
pub struct Words {
    lang: Lang,
    catalog: &'static Catalog,
}

impl Words {
    /// The words in a downloaded catalog, unless it is damaged, or of another language or release.
    /// They stay in memory for good, so keep the result.
    pub fn parse(lang: Lang, bytes: &[u8]) -> Option<Words> {
        if !lang.is_its_catalog(bytes) {
            return None;
        }
        let text = str::from_utf8(bytes).ok()?.to_owned().leak();
        let catalog = Box::leak(Box::new(Catalog::new(text)));
        Some(Words { lang, catalog })
    }

    /// The words without a download. The page must not carry every language, so only tests have
    /// this.
    #[cfg(test)]
    pub fn of(lang: Lang) -> Words {
        use std::sync::OnceLock;

        const COUNT: usize = Lang::ALL.len();
        static PARSED: [OnceLock<Words>; COUNT] = [const { OnceLock::new() }; COUNT];
        *PARSED[lang as usize].get_or_init(|| {
            let words = Words::parse(lang, lang.embedded_catalog());
            words.expect("a catalog and its checksum come from one build")
        })
    }

    pub fn lang(self) -> Lang {
        self.lang
    }

    pub(super) fn text(self, index: usize) -> &'static str {
        self.catalog.message(index)
    }

    pub(super) fn format(self, index: usize, values: &[Value]) -> String {
        self.catalog.format(index, values)
    }
}

/// A language has only one catalog that `parse` accepts.
impl PartialEq for Words {
    fn eq(&self, other: &Words) -> bool {
        self.lang == other.lang
    }
}

impl Eq for Words {}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Words").field(&self.lang).finish()
    }
}
