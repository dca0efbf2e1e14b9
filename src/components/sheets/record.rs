//! The player's record.

use crate::app::LARGEST_BACKUP;
use crate::app::record::intent::{ChosenFile, RecordIntent};
use crate::app::record::view::{DataView, GamesView, RecordView};
use crate::components::ui::{Props, Ui};
use crate::components::widgets;
use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

#[component]
pub fn Record(Props { view, ui }: &Props<RecordView>) -> Html {
    let contents = match view.as_ref() {
        RecordView::Importing(progress) => widgets::progress(progress),
        RecordView::Unread { gap, erase } => html! {
            <>
                {widgets::archive_gap(gap, ui)}
                if let Some(erase) = erase { {widgets::button_row(erase, ui)} }
            </>
        },
        RecordView::Read { games, data, erase } => html! {
            <>
                if let Some(games) = games {
                    {games_section(games, ui)}
                } else {
                    <p>{ui.words.no_games_yet()}</p>
                }
                {data_section(data, ui)}
                {widgets::button_row(erase, ui)}
            </>
        },
    };
    html! { <div class="blocks">{contents}</div> }
}

fn games_section(games: &GamesView, ui: &Ui) -> Html {
    html! {
        <>
            {widgets::tiles(&games.tiles)}
            {widgets::figures(&games.totals)}
            <p class="quiet">{ui.words.totals_explained()}</p>
            if let Some(shots) = &games.shots {
                <h2 class="label">{ui.words.shots_per_game()}</h2>
                {widgets::graph(shots)}
            }
            <h2 class="label">{ui.words.past_games()}</h2>
            {widgets::list(&games.past_games, ui)}
            if !games.page_buttons.is_empty() { {widgets::actions(&games.page_buttons, ui)} }
        </>
    }
}

fn data_section(data: &DataView, ui: &Ui) -> Html {
    html! {
        <>
            <h2 class="label">{ui.words.your_data()}</h2>
            if let Some(assurance) = data.assurance { <p class="quiet">{assurance}</p> }
            if let Some(warning) = data.warning { {widgets::warning(warning)} }
            if let Some(ask) = &data.ask_to_keep { {widgets::button_row(ask, ui)} }
            {for data.notes.iter().map(|&note| html! { <p class="quiet">{note}</p> })}
            <div class="actions">{widgets::button(&data.export, ui)}{file_picker(ui)}</div>
            {widgets::actions(&data.as_text, ui)}
        </>
    }
}

fn file_picker(ui: &Ui) -> Html {
    let onchange = {
        let ui = ui.clone();
        move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            let Some(file) = input.files().and_then(|files| files.get(0)) else {
                return;
            };
            // Or the same file could not be picked twice.
            input.set_value("");
            let ui = ui.clone();
            spawn_local(async move { ui.emit(RecordIntent::Import(read(file).await)) });
        }
    };
    html! {
        <label key="picker" class="button">
            {ui.words.import()}
            <input class="unseen" type="file" {onchange} />
        </label>
    }
}

async fn read(file: File) -> ChosenFile {
    if file.size() > LARGEST_BACKUP as f64 {
        return ChosenFile::TooLarge;
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => ChosenFile::Read(Uint8Array::new(&buffer).to_vec()),
        Err(_) => ChosenFile::Unreadable,
    }
}
