use super::sea::path;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The blank border that scanners need, in modules.
const MARGIN: i32 = 4;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub link: String,
    pub label: &'static str,
}

#[component]
pub(super) fn Qr(Props { link, label }: &Props) -> Html {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return Html::default();
    };
    let (size, side) = (code.size(), code.size() + 2 * MARGIN);
    let modules = (0..size * size)
        .map(|at| (at % size, at / size))
        .filter(|&(x, y)| code.get_module(x, y));
    let dark: String = modules
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN))
        .collect();
    // The paper is a shape, as a browser that darkens pages would turn a background black.
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={*label}>
            {path("paper", format!("M0 0h{side}v{side}H0z"))}
            {path("", dark)}
        </svg>
    }
}
