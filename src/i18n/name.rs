//! Who a sentence is about.

use battaglia_navale::ai::Level;

/// A rank may take an article or a case. A person's name is shown as it was typed, even if that is
/// "Capitano".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Person(String),
    Computer(Level),
}

impl Name {
    /// What a language file selects by, as `$name-rank`.
    pub(super) fn rank(&self) -> &'static str {
        match self {
            Name::Person(_) => "person",
            Name::Computer(Level::Sailor) => "sailor",
            Name::Computer(Level::Captain) => "captain",
            Name::Computer(Level::Admiral) => "admiral",
        }
    }
}
