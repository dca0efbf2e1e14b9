//! One row of a grid. It is a component so that a shot draws its own row again, and no other.

use battaglia_navale::game::{Square, Squares};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub row: u8,
    pub labels: Vec<String>,
    /// The grid's one stop for the Tab key, if it is in this row.
    pub cursor: Option<Square>,
    /// The squares by which a ship can be dragged.
    pub grips: Squares,
    pub tappable: bool,
}

#[component]
pub fn Row(props: &RowProps) -> Html {
    let squares = Square::all().filter(|square| square.row() == props.row);
    let cells = squares
        .zip(&props.labels)
        .map(|(square, label)| cell(square, label.clone(), props));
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
