//! The page. This file only wires its parts together; docs/architecture.md says what each is for.
// Natively only the tests build these modules, and what draws the page is left out.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(all(feature = "page", any(test, target_arch = "wasm32")))]
mod app;
#[cfg(all(feature = "page", any(test, target_arch = "wasm32")))]
mod codes;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod components;
#[cfg(all(feature = "page", any(test, target_arch = "wasm32")))]
mod i18n;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod platform;
#[cfg(all(feature = "page", any(test, target_arch = "wasm32")))]
mod room;
#[cfg(test)]
mod testing;

#[cfg(all(feature = "page", target_arch = "wasm32"))]
fn main() {
    // The worker loads this same module, and has no window.
    if web_sys::window().is_some() {
        yew::set_custom_panic_hook(Box::new(platform::report_panic));
        platform::run(components::screen(platform::send), || {
            Box::pin(screens_components())
        });
    }
}

/// See src/platform/parts.rs.
#[cfg(all(feature = "page", target_arch = "wasm32"))]
#[wasm_split_helpers::wasm_split(screens, fallible)]
fn screens_components() -> Result<(), wasm_split_helpers::SplitLoaderError> {
    components::enable_screens_part();
    Ok(())
}

#[cfg(not(all(feature = "page", target_arch = "wasm32")))]
fn main() -> std::process::ExitCode {
    eprintln!("This program is the web page. To build and serve it, run: cargo xtask play");
    std::process::ExitCode::FAILURE
}
