use super::Ui;
use super::controls::{BACK, FORWARD, group, icon_button, text};
use crate::app::view::{Button, Day, DayState};
use yew::prelude::*;

pub(super) fn month(
    ui: &Ui,
    title: &str,
    [earlier, later]: [&Button; 2],
    first_weekday: u8,
    days: &[Day],
) -> Html {
    let head = vec![
        icon_button(ui, BACK, earlier),
        html! { <h3 aria-live="polite">{title}</h3> },
        icon_button(ui, FORWARD, later),
    ];
    let weekdays = (0..7).map(|weekday| text("span", "", ui.words.weekday_initial(weekday)));
    let blanks = (0..first_weekday).map(|_| text("span", "", ""));
    html! {
        <div class="month">
            {group("div", "month-head", head)}
            <div class="week" aria-hidden="true">{for weekdays}</div>
            {group("div", "week days", blanks.chain(days.iter().map(|shown| day(ui, shown))).collect())}
        </div>
    }
}

fn day(ui: &Ui, day: &Day) -> Html {
    let class = match day.state {
        DayState::OnTime => "day on-time",
        DayState::Late | DayState::GivenUp => "day done",
        DayState::Open | DayState::Begun | DayState::Closed => "day",
    };
    html! {
        <button type="button" {class} aria-current={day.today.then_some("date")} disabled={!day.action.enabled}
            onclick={ui.on(day.action.intent.clone())}>
            <span aria-hidden="true">{day.number}{text("small", "", &day.result)}</span>
            {text("span", "unseen", &day.action.label)}
        </button>
    }
}
