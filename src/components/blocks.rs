//! Draws the blocks that sheets, cards and panels are made of.

use super::controls::{SHIELD, button, buttons, flag, group, icon, text};
use super::fields::{self, Chat, Entry};
use super::{Ui, calendar, chart, qr::Qr, sea, ships};
use crate::app::view::{Block, Button, Figures, Look, Mark, Row};
use battaglia_navale::game::Ship;
use std::mem::discriminant;
use yew::prelude::*;

/// Blocks are keyed by their kind, so that a field keeps its text and focus when another block comes or goes.
pub(super) fn list(ui: &Ui, blocks: &[Block]) -> Html {
    let keyed = |(at, shown): (usize, &Block)| {
        let earlier = blocks[..at]
            .iter()
            .filter(|other| discriminant(*other) == discriminant(shown))
            .count();
        let key = match shown {
            Block::Field(field, _) => format!("{field:?}"),
            _ => format!("{:?}{earlier}", discriminant(shown)),
        };
        html! { <key={key}>{block(ui, shown)}</> }
    };
    group(
        "div",
        "blocks",
        blocks.iter().enumerate().map(keyed).collect(),
    )
}

fn block(ui: &Ui, block: &Block) -> Html {
    match block {
        Block::Heading(words) => text("h2", "label", words),
        Block::Text(words) => text("p", "", words),
        Block::Quiet(words) => text("p", "quiet", words),
        Block::Warning(words) => html! { <p class="warning" role="alert">{words}</p> },
        Block::Seal(words) => group("p", "seal", vec![icon(SHIELD), words.into()]),
        Block::Actions(actions) => buttons(ui, "actions", actions),
        Block::Menu(actions) => buttons(ui, "menu", actions),
        Block::Choice(label, options) => html! {
            <div class="choice" role="group" aria-label={label.clone()}>{text("span", "", label)}{buttons(ui, "options", options)}</div>
        },
        Block::Switch(action, detail) => switch(ui, action, detail),
        Block::Rows(rows) => group(
            "div",
            "rows-of",
            rows.iter().map(|shown| row(ui, shown)).collect(),
        ),
        Block::Tiles(tiles) => {
            let tile = |(figure, name): &(String, String)| {
                group(
                    "p",
                    "",
                    vec![
                        text("strong", "", figure),
                        " ".into(),
                        text("span", "", name),
                    ],
                )
            };
            group("div", "tiles", tiles.iter().map(tile).collect())
        }
        Block::Figures(table) => figures(table),
        Block::Chart(shown) => chart::chart(shown),
        Block::Progress(label, done, all) => html! {
            <label class="progress">{label}<progress max={all.to_string()} value={done.to_string()} /></label>
        },
        Block::Month {
            title,
            earlier,
            later,
            first_weekday,
            days,
        } => calendar::month(ui, title, [earlier, later], *first_weekday, days),
        Block::Selectable(label, shown) => fields::selectable(label, shown),
        Block::Qr(link) => html! { <Qr link={link.clone()} label={ui.words.qr_code()} /> },
        Block::Field(field, value) => {
            html! { <Entry field={*field} value={value.clone()} ui={ui.clone()} /> }
        }
        Block::Chat(lines) => html! { <Chat lines={lines.clone()} label={ui.words.chat()} /> },
        Block::Backup(export) => group(
            "div",
            "actions",
            vec![button(ui, export), fields::backup_picker(ui)],
        ),
        Block::Paste(label, verb) => fields::paste(ui, label, verb),
        Block::Legend => legend(ui),
    }
}

fn switch(ui: &Ui, action: &Button, detail: &str) -> Html {
    html! {
        <div>
            <button type="button" class="switch" role="switch" aria-checked={action.on.map(flag)} onclick={ui.on(action.intent.clone())}>
                {&action.label}
            </button>
            if !detail.is_empty() { {text("p", "quiet", detail)} }
        </div>
    }
}

fn row(ui: &Ui, row: &Row) -> Html {
    let words = group(
        "p",
        "",
        vec![
            text("strong", "", &row.title),
            " ".into(),
            text("span", "quiet", &row.detail),
        ],
    );
    let class = if row.title.is_empty() {
        "row led"
    } else {
        "row"
    };
    group(
        "div",
        class,
        std::iter::once(words)
            .chain(row.action.iter().map(|action| button(ui, action)))
            .collect(),
    )
}

fn figures(Figures(rows): &Figures) -> Html {
    let line = |(row, cells): (usize, &Vec<String>)| {
        let cell = |(column, words): (usize, &String)| match (row, column) {
            (0, 0) if words.is_empty() => text("td", "", words),
            (1.., 1..) => text("td", "", words),
            _ => html! { <th scope={if row == 0 { "col" } else { "row" }}>{words}</th> },
        };
        group("tr", "", cells.iter().enumerate().map(cell).collect())
    };
    group(
        "table",
        "figures",
        vec![group(
            "tbody",
            "",
            rows.iter().enumerate().map(line).collect(),
        )],
    )
}

fn legend(ui: &Ui) -> Html {
    let lang = ui.words;
    let item = |picture: Html, name: &str| group("li", "", vec![picture, name.into()]);
    let mark = |mark: Mark| html! { <svg viewBox="-50 -50 100 100" aria-hidden="true">{sea::mark(mark)}</svg> };
    let wreck = ships::picture(Ship::Destroyer, Look::Sunk);
    let marks = [
        item(mark(Mark::Miss), lang.miss()),
        item(mark(Mark::Hit), lang.hit()),
        item(wreck, lang.sunk()),
    ];
    let fleet = Ship::ALL.map(|ship| {
        item(
            ships::picture(ship, Look::Afloat),
            &format!("{} · {}", lang.ship(ship), ship.length()),
        )
    });
    group(
        "div",
        "legend",
        vec![
            group("ul", "signs", marks.into()),
            group("ul", "classes", fleet.into()),
        ],
    )
}
