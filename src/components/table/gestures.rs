//! Turning what fingers, the mouse and keys do on a grid into intents.

use super::lifted::LiftedShip;
use crate::app::table::intent::{PlacingIntent, TableIntent};
use crate::app::table::view::Role;
use crate::components::focus;
use crate::components::ui::Ui;
use battaglia_navale::game::{Berth, Square};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// In `button`, the main one. In `buttons`, that one alone is held.
const MAIN_BUTTON: i16 = 0;
const ONLY_MAIN_BUTTON: u16 = 1;

/// What the pointer has done so far.
#[derive(Default)]
pub struct Gesture {
    /// The square under the pointer when it went down, unless that turned into a scroll or a pinch.
    pressed: Option<Square>,
    is_mouse: bool,
    lifted: Option<LiftedShip>,
    /// The square that the app last heard a ship being dragged to.
    dragged_to: Option<Square>,
}

#[derive(Clone)]
pub struct Gestures {
    pub grid: NodeRef,
    pub gesture: Rc<RefCell<Gesture>>,
    /// The square that the keyboard is at.
    pub cursor: UseStateHandle<Square>,
    pub ui: Ui,
    pub role: Role,
    /// Squares along one side of the grid.
    pub side: u8,
    /// The ships that can be dragged.
    pub movable: Rc<[Berth]>,
}

impl Gestures {
    pub fn handler<E: 'static>(&self, handle: fn(&Gestures, E)) -> Callback<E> {
        let gestures = self.clone();
        Callback::from(move |event| handle(&gestures, event))
    }

    pub fn click(&self, event: MouseEvent) {
        let was_dragged = self.gesture.borrow_mut().dragged_to.take().is_some();
        let is_mouse = std::mem::take(&mut self.gesture.borrow_mut().is_mouse);
        let Some(square) = square_of(&event) else {
            return;
        };
        // A click made with a key has no count, and ends no drag.
        let is_by_key = event.detail() == 0;
        if is_by_key {
            self.tap(TableIntent::Tap(square));
        } else if !was_dragged {
            let kind = if is_mouse {
                TableIntent::Click
            } else {
                TableIntent::Tap
            };
            self.tap(kind(square));
        }
    }

    pub fn pointer_down(&self, event: PointerEvent) {
        let is_main = event.is_primary() && event.button() == MAIN_BUTTON;
        let mut gesture = self.gesture.borrow_mut();
        gesture.pressed = square_of(&event).filter(|_| is_main);
        gesture.is_mouse = event.pointer_type() == "mouse";
        gesture.dragged_to = None;
        // The old one must let go first, as it may be of the same ship.
        gesture.lifted = None;
        gesture.lifted = gesture.pressed.and_then(|square| self.lift(square, &event));
    }

    pub fn pointer_move(&self, event: PointerEvent) {
        let mut gesture = self.gesture.borrow_mut();
        if event.buttons() != ONLY_MAIN_BUTTON {
            return;
        }
        let (Some(from), Some(lifted), Some(grid)) = (
            gesture.pressed,
            &gesture.lifted,
            self.grid.cast::<Element>(),
        ) else {
            return;
        };
        lifted.follow(&event);
        let to = square_under(&event, &grid, self.side);
        if to != gesture.dragged_to.unwrap_or(from) {
            gesture.dragged_to = Some(to);
            drop(gesture);
            let _ = grid.set_pointer_capture(event.pointer_id());
            self.ui
                .emit(TableIntent::Place(PlacingIntent::Drag { from, to }));
        }
    }

    pub fn pointer_up(&self, _: PointerEvent) {
        self.end_drag(PlacingIntent::Drop);
    }

    pub fn pointer_cancel(&self, _: PointerEvent) {
        self.gesture.borrow_mut().pressed = None;
        self.end_drag(PlacingIntent::AbandonDrag);
    }

    /// A touch is counted here, and cancelled. A second one would zoom an iPhone whatever
    /// `touch-action` says, and the click that a browser makes of one comes a good deal later.
    pub fn touch_end(&self, event: TouchEvent) {
        let pressed = self.gesture.borrow_mut().pressed.take();
        let is_tap = self.gesture.borrow().dragged_to.is_none() && event.touches().length() == 0;
        let Some(square) = pressed.filter(|_| is_tap && event.cancelable()) else {
            return;
        };
        event.prevent_default();
        if self.role.is_tappable() {
            self.tap(TableIntent::Tap(square));
        } else {
            self.ui.emit(TableIntent::Hurry);
        }
    }

    pub fn key_down(&self, event: KeyboardEvent) {
        let from = square_of(&event).unwrap_or(*self.cursor);
        let Some(to) = destination(from, &event, self.side) else {
            return;
        };
        event.prevent_default();
        self.cursor.set(to);
        if let Some(grid) = self.grid.cast::<Element>()
            && let Ok(Some(cell)) = grid.query_selector(&format!("[data-square={to}]"))
        {
            // Only the cursor's square is focusable, and it is not drawn so until after this event.
            let _ = cell.set_attribute("tabindex", "0");
            focus::bring_to(cell);
        }
    }

    fn tap(&self, tap: TableIntent) {
        if let Some(square) = tap.square().filter(|_| self.role.is_tappable()) {
            self.cursor.set(square);
            self.ui.emit(tap);
        }
    }

    fn lift(&self, grip: Square, event: &PointerEvent) -> Option<LiftedShip> {
        let berth = self
            .movable
            .iter()
            .find(|berth| berth.squares().contains(grip))?;
        LiftedShip::lift(*berth, grip, &self.grid.cast()?, event)
    }

    fn end_drag(&self, ending: PlacingIntent) {
        self.gesture.borrow_mut().lifted = None;
        let was_dragged = self.gesture.borrow().dragged_to.is_some();
        if was_dragged {
            self.ui.emit(TableIntent::Place(ending));
        }
    }
}

/// Where a key takes the cursor. Nothing if the key is left to the browser.
fn destination(from: Square, event: &KeyboardEvent, side: u8) -> Option<Square> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let column = i32::from(from.column());
    let row = i32::from(from.row());
    let last = i32::from(side) - 1;
    let nearest = |column, row| nearest_square(column, row, side);
    Some(match event.key().as_str() {
        // A key held down must not select and fire in one go.
        "Enter" if event.repeat() => from,
        "ArrowLeft" => nearest(column - 1, row),
        "ArrowRight" => nearest(column + 1, row),
        "ArrowUp" => nearest(column, row - 1),
        "ArrowDown" => nearest(column, row + 1),
        "Home" if event.ctrl_key() => nearest(0, 0),
        "End" if event.ctrl_key() => nearest(last, last),
        "Home" => nearest(0, row),
        "End" => nearest(last, row),
        "PageUp" => nearest(column, 0),
        "PageDown" => nearest(column, last),
        _ => return None,
    })
}

fn square_of(event: &Event) -> Option<Square> {
    event
        .target_dyn_into::<Element>()?
        .get_attribute("data-square")?
        .parse()
        .ok()
}

/// While the pointer is captured its target is the grid, so the square is worked out by position.
fn square_under(event: &PointerEvent, grid: &Element, side: u8) -> Square {
    let area = grid.get_bounding_client_rect();
    let across = (f64::from(event.client_x()) - area.left()) / area.width();
    let down = (f64::from(event.client_y()) - area.top()) / area.height();
    let line = |share: f64| (share * f64::from(side)) as i32;
    nearest_square(line(across), line(down), side)
}

fn nearest_square(column: i32, row: i32, side: u8) -> Square {
    let last = i32::from(side) - 1;
    Square::nearest(column.min(last), row.min(last))
}
