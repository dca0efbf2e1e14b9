//! The calendar of challenges.

use crate::app::daily::view::{CalendarDay, CalendarView, DayState, MonthView};
use crate::components::ui::{Props, Ui};
use crate::components::widgets::{self, icon_button, icons};
use yew::prelude::*;

#[component]
pub fn Calendar(Props { view, ui }: &Props<CalendarView>) -> Html {
    let words = ui.words;
    match view.as_ref() {
        CalendarView::Unread(gap) => {
            html! { <div class="blocks">{widgets::archive_gap(gap, ui)}</div> }
        }
        CalendarView::Read {
            warning,
            streaks,
            month: shown,
            today,
        } => html! {
            <div class="blocks">
                if let Some(warning) = warning { {widgets::warning(warning)} }
                {widgets::tiles(streaks)}
                {month(shown, ui)}
                {widgets::explained_heading(words.how_it_works(), &[words.calendar_explained()], ui)}
                if let Some(today) = today { {widgets::button_row(today, ui)} }
            </div>
        },
    }
}

fn month(month: &MonthView, ui: &Ui) -> Html {
    html! {
        <div class="month">
            <div class="month-head">
                {icon_button(icons::BACK, &month.earlier, ui)}
                <h3 aria-live="polite">{&month.title}</h3>
                {icon_button(icons::FORWARD, &month.later, ui)}
            </div>
            <div class="week" aria-hidden="true">
                {for month.weekdays.iter().map(|&initial| html! { <span>{initial}</span> })}
            </div>
            <div class="week days">
                {for (0..month.first_weekday).map(|_| html! { <span /> })}
                {for month.days.iter().map(|each| day(each, ui))}
            </div>
        </div>
    }
}

fn day(day: &CalendarDay, ui: &Ui) -> Html {
    let class = match day.state {
        DayState::OnTime { .. } => "day on-time",
        DayState::Late { .. } | DayState::Resigned => "day done",
        DayState::Open | DayState::Begun | DayState::Closed => "day",
    };
    html! {
        <button type="button" {class} aria-current={day.is_today.then_some("date")}
            disabled={!day.button.enabled} onclick={ui.on(day.button.intent.clone())}>
            <span aria-hidden="true">
                {day.number}<small>{&day.result}</small>
                if let Some(stars) = day.stars { {widgets::stars(stars, None)} }
            </span>
            <span class="unseen">{&day.button.label}</span>
        </button>
    }
}
