//! The pieces that sheets, cards and panels are put together from.

use crate::app::Intent;
use crate::app::settings::Setting;

pub use crate::app::widgets::{Button, Tone};

/// A table whose first row and first column are headings.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures(pub Vec<Vec<String>>);

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub title: String,
    pub detail: String,
    pub action: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub values: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// Says in words what the picture shows.
    pub description: String,
    pub series: Vec<Series>,
    pub top: u32,
    pub bars: bool,
    pub marker: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Closed,
    Open,
    Begun,
    OnTime,
    Late,
    GivenUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    pub number: u8,
    pub result: String,
    pub state: DayState,
    pub today: bool,
    pub action: Button,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Chat,
}

impl Field {
    pub fn intent(self, text: String) -> Intent {
        match self {
            Field::Name => Intent::Set(Setting::Name(text)),
            Field::Chat => Intent::Say(text),
        }
    }

    pub fn longest(self) -> usize {
        match self {
            Field::Name => crate::room::LONGEST_NAME,
            Field::Chat => crate::room::LONGEST_LINE,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    Text(String),
    Quiet(String),
    Warning(String),
    Seal(String),
    /// Buttons side by side.
    Actions(Vec<Button>),
    /// Buttons one under another.
    Menu(Vec<Button>),
    Choice(String, Vec<Button>),
    Switch(Button, String),
    Rows(Vec<Row>),
    /// Large figures, each with its name.
    Tiles(Vec<(String, String)>),
    Figures(Figures),
    Chart(Chart),
    Progress(String, usize, usize),
    Month {
        title: String,
        earlier: Button,
        later: Button,
        first_weekday: u8,
        days: Vec<Day>,
    },
    /// A labelled text to select and copy.
    Selectable(String, String),
    Qr(String),
    Field(Field, String),
    /// Each line's author and text.
    Chat(Vec<(String, String)>),
    /// The button that picks a backup file, beside the one that writes it.
    Backup(Button),
    /// A field for a link or a record, with its label and the words on its button.
    Paste(String, String),
    Legend,
}
