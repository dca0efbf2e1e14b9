//! A board's squares as fingers, keys and screen readers meet them.

use super::board::Props;
use super::{focus, row::Row};
use crate::app::Intent;
use crate::app::view::Cell;
use battaglia_navale::game::{Square, Squares};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// A second touch this soon would zoom an iPhone, whatever `touch-action` says.
const DOUBLE_TAP_MS: f64 = 500.0;

#[derive(Default)]
struct Gesture {
    /// The square under the pointer when it went down, unless that turned into a scroll or a pinch.
    pressed: Option<Square>,
    dragged: bool,
    last_touch_ms: Option<f64>,
}

#[derive(Clone)]
struct Hands {
    grid: NodeRef,
    gesture: Rc<RefCell<Gesture>>,
    cursor: UseStateHandle<Square>,
    act: Callback<Intent>,
    draggable: bool,
    tappable: bool,
}

impl Hands {
    fn handler<E: 'static>(&self, handle: fn(&Hands, E)) -> Callback<E> {
        let hands = self.clone();
        Callback::from(move |event| handle(&hands, event))
    }

    fn square_at(&self, x: i32, y: i32) -> Option<Square> {
        let area = self.grid.cast::<Element>()?.get_bounding_client_rect();
        let line = |at: i32, start: f64, length: f64| {
            ((f64::from(at) - start) / length * f64::from(Square::SIDE)) as i32
        };
        Some(Square::nearest(
            line(x, area.left(), area.width()),
            line(y, area.top(), area.height()),
        ))
    }

    fn tap(&self, square: Option<Square>) {
        if let Some(square) = square.filter(|_| self.tappable) {
            self.cursor.set(square);
            self.act.emit(Intent::Tap(square));
        }
    }

    fn click(&self, event: MouseEvent) {
        // A click made with a key has no count, and ends no drag.
        if !std::mem::take(&mut self.gesture.borrow_mut().dragged) || event.detail() == 0 {
            self.tap(square_of(&event));
        }
    }

    fn press(&self, event: PointerEvent) {
        let mut gesture = self.gesture.borrow_mut();
        (gesture.pressed, gesture.dragged) = (
            square_of(&event).filter(|_| event.is_primary() && event.button() == 0),
            false,
        );
    }

    fn slide(&self, event: PointerEvent) {
        let Some(from) = self
            .gesture
            .borrow()
            .pressed
            .filter(|_| self.draggable && event.buttons() == 1)
        else {
            return;
        };
        if let Some(to) = self
            .square_at(event.client_x(), event.client_y())
            .filter(|&to| to != from || self.gesture.borrow().dragged)
        {
            self.gesture.borrow_mut().dragged = true;
            self.grid
                .cast::<Element>()
                .map(|grid| grid.set_pointer_capture(event.pointer_id()));
            self.act.emit(Intent::Drag { from, to });
        }
    }

    fn release(&self, event: PointerEvent) {
        let keep = event.type_() == "pointerup";
        self.gesture.borrow_mut().pressed.take_if(|_| !keep);
        if self.gesture.borrow().dragged {
            self.act.emit(Intent::Drop { keep });
        }
    }

    /// Cancelling a quick second touch stops the zoom but also swallows its click, so the tap is counted here.
    fn lift(&self, event: TouchEvent) {
        let mut gesture = self.gesture.borrow_mut();
        let quick = gesture
            .last_touch_ms
            .replace(event.time_stamp())
            .is_some_and(|last| event.time_stamp() - last < DOUBLE_TAP_MS);
        let pressed = gesture
            .pressed
            .take()
            .filter(|_| !gesture.dragged && event.touches().length() == 0);
        drop(gesture);
        if quick && pressed.is_some() && event.cancelable() {
            event.prevent_default();
            if self.tappable {
                self.tap(pressed)
            } else {
                self.act.emit(Intent::Hurry)
            }
        }
    }

    fn key(&self, event: KeyboardEvent) {
        let from = square_of(&event).unwrap_or(*self.cursor);
        let (column, row) = (i32::from(from.column()), i32::from(from.row()));
        let to = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            // A key held down must not select and fire in one go.
            "Enter" if event.repeat() => from,
            "ArrowLeft" => Square::nearest(column - 1, row),
            "ArrowRight" => Square::nearest(column + 1, row),
            "ArrowUp" => Square::nearest(column, row - 1),
            "ArrowDown" => Square::nearest(column, row + 1),
            "Home" => Square::nearest(0, if event.ctrl_key() { 0 } else { row }),
            "End" => Square::nearest(9, if event.ctrl_key() { 9 } else { row }),
            "PageUp" => Square::nearest(column, 0),
            "PageDown" => Square::nearest(column, 9),
            _ => return,
        };
        event.prevent_default();
        self.cursor.set(to);
        if let Some(Ok(Some(cell))) = self
            .grid
            .cast::<Element>()
            .map(|grid| grid.query_selector(&format!("[data-square={to}]")))
        {
            // Only the cursor's square is focusable, and it is not drawn so until after this event.
            let _ = cell.set_attribute("tabindex", "0");
            focus::give(cell);
        }
    }
}

fn square_of(event: &Event) -> Option<Square> {
    event
        .target_dyn_into::<Element>()?
        .get_attribute("data-square")?
        .parse()
        .ok()
}

#[component]
pub(super) fn Grid(Props { view, ui }: &Props) -> Html {
    let hands = Hands {
        grid: use_node_ref(),
        gesture: use_mut_ref(Gesture::default),
        cursor: use_state_eq(|| Square::nearest(0, 0)),
        act: ui.act.clone(),
        draggable: view.draggable,
        tappable: view.tappable,
    };
    let grips: Squares = view
        .ships
        .iter()
        .filter(|_| view.draggable)
        .map(|&(placement, _)| placement)
        .collect();
    let row = |(row, cells): (u8, &[Cell])| {
        let labels: Vec<String> = cells.iter().map(|cell| cell.label.clone()).collect();
        let cursor = Some(*hands.cursor).filter(|cursor| cursor.row() == row);
        html! { <Row {row} {labels} {cursor} {grips} tappable={view.tappable} /> }
    };
    html! {
        <div role="grid" aria-label={view.name.clone()} ref={&hands.grid}
            onclick={hands.handler(Hands::click)} onkeydown={hands.handler(Hands::key)}
            onpointerdown={hands.handler(Hands::press)} onpointermove={hands.handler(Hands::slide)}
            onpointerup={hands.handler(Hands::release)} onpointercancel={hands.handler(Hands::release)}
            ontouchend={hands.handler(Hands::lift)}>
            {for (0..).zip(view.cells.chunks(Square::SIDE.into())).map(row)}
        </div>
    }
}
