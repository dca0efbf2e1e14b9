//! A language's plural rules from CLDR, as a table that the page can look up.

use anyhow::{Result, anyhow, ensure};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// From 100 on, the category of a whole number depends only on its last two digits. So the table
/// lists the first two hundreds, and a larger number is looked up in the second.
const PERIOD: usize = 100;
/// A language whose rules break that pattern below this number is refused.
const CHECKED_UP_TO: usize = 2_000;

pub struct Plurals {
    /// The category of each number from 0.
    pub table: Vec<&'static str>,
}

impl Plurals {
    pub fn of(tag: &str) -> Result<Plurals> {
        let unknown = || anyhow!("CLDR knows no language `{tag}`: name the file as in `it.ftl`");
        let language: LanguageIdentifier = tag.parse().map_err(|_| unknown())?;
        ensure!(language.language.as_str() == tag, unknown());
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL);
        let rules = rules.map_err(|_| unknown())?;

        let mut table = Vec::new();
        for number in 0..CHECKED_UP_TO {
            let category = name_of(rules.select(number).map_err(|cause| anyhow!(cause))?);
            if number < 2 * PERIOD {
                table.push(category);
            } else {
                ensure!(
                    category == table[PERIOD + number % PERIOD],
                    "the plural of {number} does not follow from its last two digits"
                );
            }
        }
        Ok(Plurals { table })
    }

    /// The categories that whole numbers have in this language.
    pub fn categories(&self) -> Vec<&'static str> {
        let mut categories = self.table.clone();
        categories.sort_unstable();
        categories.dedup();
        categories
    }
}

fn name_of(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    }
}
