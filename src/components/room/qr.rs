//! A QR code.

use crate::app::friends::Qr;
use crate::components::ui::Props;
use yew::prelude::*;

/// The blank border that scanners need, in modules.
const MARGIN: usize = 4;

#[component]
pub fn QrCode(Props { view, ui }: &Props<Qr>) -> Html {
    let side = view.rows.len() + 2 * MARGIN;
    let mut dark_modules = String::new();
    for (y, row) in (MARGIN..).zip(&view.rows) {
        for (x, &is_dark) in (MARGIN..).zip(row) {
            if is_dark {
                dark_modules += &format!("M{x} {y}h1v1h-1z");
            }
        }
    }
    // The paper is a shape, as a browser that darkens pages would turn a background black.
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img"
            aria-label={ui.words.qr_code()}>
            <path class="paper" d={format!("M0 0h{side}v{side}H0z")} />
            <path d={dark_modules} />
        </svg>
    }
}
