//! Lists, large figures and tables of figures.

use super::buttons::button;
use crate::app::widgets::{FigureRow, Figures, ListItem, Tile};
use crate::components::ui::Ui;
use yew::prelude::*;

pub fn list(items: &[ListItem], ui: &Ui) -> Html {
    // An item with no title is led by its button.
    let row = |item: &ListItem| {
        html! {
            <div class={if item.title.is_empty() { "row led" } else { "row" }}>
                <p><strong>{&item.title}</strong>{" "}<span class="quiet">{&item.detail}</span></p>
                if let Some(own) = &item.button { {button(own, ui)} }
            </div>
        }
    };
    html! { <div class="rows-of">{for items.iter().map(row)}</div> }
}

pub fn tiles(tiles: &[Tile]) -> Html {
    let tile =
        |tile: &Tile| html! { <p><strong>{&tile.figure}</strong>{" "}<span>{tile.name}</span></p> };
    html! { <div class="tiles">{for tiles.iter().map(tile)}</div> }
}

pub fn figures(figures: &Figures) -> Html {
    let column_heading = |text: &str| html! { <th scope="col">{text}</th> };
    let row = |row: &FigureRow| {
        html! {
            <tr>
                <th scope="row">{row.heading}</th>
                {for row.cells.iter().map(|cell| html! { <td>{cell}</td> })}
            </tr>
        }
    };
    html! {
        <table class="figures">
            <tbody>
                <tr>
                    if figures.caption.is_empty() {
                        <td />
                    } else {
                        {column_heading(figures.caption)}
                    }
                    {for figures.columns.iter().map(|column| column_heading(column))}
                </tr>
                {for figures.rows.iter().map(row)}
            </tbody>
        </table>
    }
}
