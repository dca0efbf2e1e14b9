//! One row of a grid. It is a component so that a shot draws its own row again, and not the other nine.

use battaglia_navale::game::{Square, Squares};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub row: u8,
    pub labels: Vec<String>,
    /// The grid's one stop for the Tab key, if it is in this row.
    pub cursor: Option<Square>,
    /// The squares by which a ship can be dragged.
    pub grips: Squares,
    pub tappable: bool,
}

#[component]
pub(super) fn Row(
    Props {
        row,
        labels,
        cursor,
        grips,
        tappable,
    }: &Props,
) -> Html {
    let cell = |(square, label): (Square, &String)| {
        let (label, name, cursor) = (label.clone(), square.to_string(), Some(square) == *cursor);
        if *tappable {
            html! {
                <div role="gridcell">
                    <button type="button" class={grips.contains(square).then_some("grip")} aria-label={label}
                        data-square={name} tabindex={if cursor { "0" } else { "-1" }} />
                </div>
            }
        } else {
            html! { <div role="gridcell" aria-label={label} data-square={name} tabindex={cursor.then_some("0")} /> }
        }
    };
    html! { <div role="row">{for Square::all().filter(|square| square.row() == *row).zip(labels).map(cell)}</div> }
}
