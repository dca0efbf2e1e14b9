//! The classes of ship, seen from above with the bow to the right.

use crate::app::table::view::Look;
use battaglia_navale::game::Vessel;
use yew::prelude::*;

/// The side of a square, in the units of every drawing of a ship or a sea.
pub const SQUARE: u32 = 100;

struct Plan {
    hull: &'static str,
    deck: &'static str,
    /// Bridges, turrets and aircraft.
    fittings: &'static str,
    /// Guns and markings.
    lines: &'static str,
    /// Funnels and hatches.
    vents: &'static str,
}

const CARRIER: Plan = Plan {
    hull: "M12 31 28 21h100l30-12h176l22 14h84l49 13v28l-49 13h-66l-14 14H226l-14-10H28L12 71z",
    deck: "M21 36l10-7h99l30-12h172l22 14h85l42 11v16l-42 11H340l-6-7h-86l-6 11H31l-10-7z",
    fittings: "M256 67h66l8 5v9l-8 5h-66q-5 0-5-5v-9q0-5 5-5zM208 31l-14-3-9-9h-4l3 9-6 1-4-4v12l4-4 6 1-3 9h4l9-9z\
        M262 31l-14-3-9-9h-4l3 9-6 1-4-4v12l4-4 6 1-3 9h4l9-9zM316 31l-14-3-9-9h-4l3 9-6 1-4-4v12l4-4 6 1-3 9h4l9-9z",
    lines: "M36 40v22M46 40v22M70 51h26m20 0h26m20 0h26m20 0h26m20 0h26m20 0h26m20 0h26m20 0h26m20 0h26",
    vents: "M268 72h22v9h-22zM300 72h12v9h-12z",
};

const BATTLESHIP: Plan = Plan {
    hull: "M10 50c0-24 24-34 66-35h180c66 1 112 18 137 35-25 17-71 34-137 35H76C34 84 10 74 10 50z",
    deck: "M19 50c0-18 20-26 57-27h180c54 1 94 13 121 27-27 14-67 26-121 27H76c-37-1-57-9-57-27z",
    fittings: "M132 36l10-7h62l8 7h12v28h-12l-8 7h-62l-10-7zM76 38l16-4a16 16 0 0 1 0 32l-16-4z\
        M266 38l-16-4a16 16 0 0 0 0 32l16-4zM326 41l-12-4a13 13 0 0 0 0 26l12-4z",
    lines: "M76 44H44M76 56H44M266 44h26M266 56h26M326 45h24M326 55h24",
    vents: "M146 50a9 11 0 1 0 18 0a9 11 0 1 0-18 0M172 50a9 11 0 1 0 18 0a9 11 0 1 0-18 0M204 41h10v18h-10z",
};

const CRUISER: Plan = Plan {
    hull: "M12 30q0-8 10-9l150-2c54 1 96 15 121 31-25 16-67 30-121 31L22 79q-10-1-10-9z",
    deck: "M20 29l152-2c44 1 78 10 105 23-27 13-61 22-105 23L20 71z",
    fittings: "M84 34h76l24 10v12l-24 10H84zM222 42l-10-4a12 12 0 0 0 0 24l10-4z",
    lines: "M34 50a15 15 0 1 0 30 0a15 15 0 1 0-30 0M222 50h30",
    vents: "M96 42h16v16H96zM122 42h16v16h-16zM158 41l12 5v8l-12 5z",
};

const SUBMARINE: Plan = Plan {
    hull: "M12 26h13l11 17c30-10 60-17 98-17h112c30 0 45 11 45 24s-15 24-45 24H134c-38 0-68-7-98-17L25 74H12l6-24z",
    deck: "M52 50c26-8 50-12 82-12h112c18 0 30 5 30 12s-12 12-30 12H134c-32 0-56-4-82-12z",
    fittings: "M158 50c14-9 26-11 44-11a11 11 0 0 1 0 22c-18 0-30-2-44-11z",
    lines: "M192 22v56M96 50h2m14 0h2m14 0h2M240 50h14",
    vents: "M196 50a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
};

const DESTROYER: Plan = Plan {
    hull: "M13 33l7-8h80c40 1 68 11 93 25-25 14-53 24-93 25H20l-7-8z",
    deck: "M21 36l3-3h76c30 1 52 7 76 17-24 10-46 16-76 17H24l-3-3z",
    fittings: "M48 38h42l14 7v10l-14 7H48zM116 50a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    lines: "M136 50h20M30 43h6M30 57h6",
    vents: "M58 44h12v12H58zM82 44h7v12h-7z",
};

const PATROL: Plan = Plan {
    hull: "M11 35q0-7 7-8h30c22 1 36 11 46 23-10 12-24 22-46 23H18q-7-1-7-8z",
    deck: "M18 35h30c15 1 26 7 34 15-8 8-19 14-34 15H18z",
    fittings: "M32 39h18l8 6v10l-8 6H32z",
    lines: "M64 50h12M22 43h4M22 57h4",
    vents: "M45 43l7 4v6l-7 4z",
};

/// Where a wreck has broken, drawn from the middle of the break.
const BREAK: &str = "m2-24-10 13 13 9-12 12 9 14";

pub fn length_class(vessel: Vessel) -> String {
    format!("length-{}", vessel.length())
}

fn class(look: Look) -> &'static str {
    match look {
        Look::Afloat => "ship afloat",
        Look::Picked => "ship afloat picked",
        Look::Sunk => "ship sunk",
        Look::Revealed => "ship afloat revealed",
        Look::Ghost => "ship ghost",
        Look::Escaped => "ship escaped",
        Look::Refused => "ship ghost refused",
    }
}

fn plan_of(vessel: Vessel) -> &'static Plan {
    match vessel.class() {
        "carrier" => &CARRIER,
        "battleship" => &BATTLESHIP,
        "cruiser" => &CRUISER,
        "submarine" => &SUBMARINE,
        "patrol" => &PATROL,
        _ => &DESTROYER,
    }
}

/// A ship with all its fittings, or what is left of it.
pub fn picture(vessel: Vessel, look: Look) -> Html {
    if look.is_ghost() {
        return silhouette(vessel, look);
    }
    let plan = plan_of(vessel);
    let between_squares = u32::from(vessel.length() / 2) * SQUARE;
    let parts = html! {
        <>
            <path class="wake" d={plan.hull} />
            <path class="hull" d={plan.hull} />
            <path class="deck" d={plan.deck} />
            <path class="lines" d={plan.lines} />
            <path class="fittings" d={plan.fittings} />
            <path class="vents" d={plan.vents} />
            if look == Look::Sunk {
                if vessel.length() > 1 {
                    <path class="break" d={format!("M{between_squares} 50{BREAK}")} />
                }
                {for (0..u32::from(vessel.length())).map(shell_hole)}
            }
        </>
    };
    framed(vessel, look, parts)
}

/// Each is turned another way, so that they do not look stamped.
fn shell_hole(square: u32) -> Html {
    let middle = square * SQUARE + SQUARE / 2;
    let transform = format!("translate({middle} 50) rotate({})", square * 77);
    html! { <use href="#shell-hole" {transform} /> }
}

pub fn silhouette(vessel: Vessel, look: Look) -> Html {
    framed(
        vessel,
        look,
        html! { <path class="hull" d={plan_of(vessel).hull} /> },
    )
}

fn framed(vessel: Vessel, look: Look, parts: Html) -> Html {
    let width = u32::from(vessel.length()) * SQUARE;
    html! {
        <svg class={class(look)} viewBox={format!("0 0 {width} {SQUARE}")} aria-hidden="true">
            {parts}
        </svg>
    }
}
