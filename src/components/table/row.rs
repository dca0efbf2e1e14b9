//! One row of a grid. It is a component so that a shot draws its own row again, and no other.

use crate::app::table::view::Cell;
use crate::i18n::Words;
use battaglia_navale::game::{Square, Squares};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub cells: Vec<Cell>,
    /// The grid's one stop for the Tab key, if it is in this row.
    pub cursor: Option<Square>,
    /// The squares by which a ship can be dragged.
    pub grips: Squares,
    pub tappable: bool,
    pub words: Words,
}

#[component]
pub fn Row(props: &RowProps) -> Html {
    let cells = props
        .cells
        .iter()
        .map(|each| cell(each.square, each.label(props.words), props));
    html! { <div role="row">{for cells}</div> }
}

fn cell(square: Square, label: String, props: &RowProps) -> Html {
    let is_cursor = props.cursor == Some(square);
    if !props.tappable {
        return html! {
            <div role="gridcell" aria-label={label} data-square={square.to_string()}
                tabindex={is_cursor.then_some("0")} />
        };
    }
    html! {
        <div role="gridcell">
            <button type="button" class={props.grips.contains(square).then_some("grip")}
                aria-label={label} data-square={square.to_string()}
                tabindex={if is_cursor { "0" } else { "-1" }} />
        </div>
    }
}
