//! The week of the daily challenge: the player's stars, and the table of their friends.

use super::ui::Ui;
use super::widgets;
use crate::app::daily::view::{LeagueRow, LeagueTable, WeekDay, WeekView};
use yew::prelude::*;

pub fn week(view: &WeekView, ui: &Ui) -> Html {
    let day = |day: &WeekDay| {
        html! {
            <li class={classes!(day.is_shown.then_some("shown"), day.is_late.then_some("belated"))}>
                <span aria-hidden="true">{day.initial}</span>
                {widgets::stars(day.stars, Some(&day.label))}
            </li>
        }
    };
    html! {
        <div class="own-week">
            <div>
                <h3>{&view.streak}</h3>
                {widgets::suggestion(&view.calendar, ui)}
            </div>
            <ul>{for view.days.iter().map(day)}</ul>
        </div>
    }
}

pub fn table(view: &LeagueTable, ui: &Ui) -> Html {
    let row = |row: &LeagueRow| {
        html! {
            <tr class={row.is_own.then_some("own-row")}>
                <th scope="row">
                    <button type="button" aria-haspopup="dialog" onclick={ui.on(row.button.intent.clone())}>
                        {widgets::emblem(row.emblem)}<bdi>{&row.button.label}</bdi>
                        {widgets::icon(widgets::icons::FORWARD)}
                    </button>
                </th>
                <td>{&row.shots}</td>
                <td>{&row.stars}</td>
            </tr>
        }
    };
    let headings = [view.title.as_str(), &view.day, ui.words.stars()];
    html! {
        <div class="league">
            <table>
                <tbody>
                    <tr>{for headings.map(|text| html! { <th scope="col">{text}</th> })}</tr>
                    {for view.rows.iter().map(row)}
                </tbody>
            </table>
            <p class="quiet">{&view.hint}</p>
        </div>
    }
}
