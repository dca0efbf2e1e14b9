//! What the page asks before it does something that cannot be undone.

use crate::app::widgets::QuestionView;
use crate::components::ui::Props;
use crate::components::widgets;
use yew::prelude::*;

#[component]
pub fn Question(Props { view, ui }: &Props<QuestionView>) -> Html {
    html! {
        <div class="blocks">
            <p>{view.consequence}</p>
            if let Some(warning) = &view.warning { {widgets::warning(warning)} }
            <div class="actions">
                {widgets::button(&view.cancel, ui)}
                {widgets::button(&view.agree, ui)}
            </div>
        </div>
    }
}
