//! The words that a block puts on the page, and none of what lies behind them.

use crate::app::view::{Block, Button};

fn labels(actions: &[Button]) -> Vec<&str> {
    actions.iter().map(|action| action.label.as_str()).collect()
}

pub fn on_show(block: &Block) -> Vec<&str> {
    match block {
        Block::Heading(text)
        | Block::Text(text)
        | Block::Quiet(text)
        | Block::Warning(text)
        | Block::Seal(text) => {
            vec![text]
        }
        Block::Progress(text, ..) | Block::Selectable(_, text) | Block::Field(_, text) => {
            vec![text]
        }
        Block::Month { title, .. } => vec![title],
        Block::Actions(actions) | Block::Menu(actions) => labels(actions),
        Block::Choice(label, options) => [vec![label.as_str()], labels(options)].concat(),
        Block::Switch(action, detail) => vec![&action.label, detail],
        Block::Paste(_, verb) => vec![verb],
        Block::Backup(export) => vec![&export.label],
        Block::Rows(rows) => rows
            .iter()
            .flat_map(|row| {
                [
                    vec![&*row.title, &*row.detail],
                    labels(row.action.as_slice()),
                ]
                .concat()
            })
            .collect(),
        Block::Tiles(pairs) | Block::Chat(pairs) => pairs
            .iter()
            .flat_map(|(one, other)| [&**one, &**other])
            .collect(),
        Block::Figures(figures) => figures.0.iter().flatten().map(String::as_str).collect(),
        Block::Chart(chart) => vec![&chart.description],
        Block::Qr(_) | Block::Legend => Vec::new(),
    }
}

#[test]
fn what_a_button_would_do_is_not_among_the_words() {
    let mut tab = super::Tab::new(1);
    tab.win();
    assert!(tab.shows("New game") && !tab.shows("NewGame") && !tab.shows("Primary"));
}
