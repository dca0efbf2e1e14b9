//! Undoing what a translator has done to the page, before Yew trips over it. See web/edits.js.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = battaglia)]
extern "C" {
    #[wasm_bindgen(js_name = beforeDrawing)]
    fn before_drawing();

    #[wasm_bindgen(js_name = afterDrawing)]
    fn after_drawing();
}

/// For the page, and for any component that adds or removes nodes by itself between two views.
/// Without this, its changes would be taken for a translator's and undone.
#[hook]
pub fn use_own_edits() {
    // A first drawing is part of a larger one, and Yew runs its effects before that is finished.
    let is_first = use_mut_ref(|| true).replace(false);
    if !is_first {
        before_drawing();
    }
    use_effect(move || {
        if !is_first {
            after_drawing();
        }
    });
}
