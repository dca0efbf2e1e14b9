//! A ship under a finger. It lifts at once and follows by the pixel, which is too fine for the app:
//! that hears of whole squares, and draws where the ship would come down.

use battaglia_navale::game::{Berth, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

const LIFTED: &str = "data-lifted";

pub struct LiftedShip {
    ship: HtmlElement,
    from_x: i32,
    from_y: i32,
}

impl LiftedShip {
    /// `grid` lies on the sea that `berth` is drawn in.
    pub fn lift(
        berth: Berth,
        grip: Square,
        grid: &Element,
        event: &PointerEvent,
    ) -> Option<LiftedShip> {
        let selector = format!("[data-vessel='{}']", berth.vessel().index());
        let ship = grid.parent_element()?.query_selector(&selector).ok()??;
        let ship: HtmlElement = ship.unchecked_into();
        // The element is as large as the ship's first square.
        let to_grip = |first: u8, held: u8| u32::from(first.abs_diff(held)) * 100 + 50;
        let across = to_grip(berth.start().column(), grip.column());
        let down = to_grip(berth.start().row(), grip.row());
        let origin = format!("{across}% {down}%");
        ship.style()
            .set_property("transform-origin", &origin)
            .ok()?;
        ship.set_attribute(LIFTED, "").ok()?;
        Some(LiftedShip {
            ship,
            from_x: event.client_x(),
            from_y: event.client_y(),
        })
    }

    pub fn follow(&self, event: &PointerEvent) {
        let across = event.client_x() - self.from_x;
        let down = event.client_y() - self.from_y;
        let shift = format!("{across}px {down}px");
        let _ = self.ship.style().set_property("translate", &shift);
    }
}

/// Letting go sets the ship down, however the gesture ended.
impl Drop for LiftedShip {
    fn drop(&mut self) {
        let _ = self.ship.remove_attribute(LIFTED);
        let _ = self.ship.style().remove_property("translate");
    }
}
