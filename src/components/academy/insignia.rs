//! The badge of each of the player's ranks: chevrons for the crew, a star and stripes for officers.

use crate::app::academy::view::models::Rank;
use yew::prelude::*;

const STAR: &str = "M20 6l1.9 4.3 4.7.5-3.5 3.1 1 4.6-4.1-2.4-4.1 2.4 1-4.6-3.5-3.1 4.7-.5z";

/// It is decoration, and the rank's name always stands beside it.
pub fn insignia(rank: Rank) -> Html {
    let braid = match rank {
        Rank::Recruit => "M8 17q4-5 8 0t8 0t8 0M8 25q4-5 8 0t8 0t8 0",
        Rank::Deckhand => "M9 16l11 9 11-9",
        Rank::Boatswain => "M9 9l11 8 11-8M9 16l11 8 11-8M9 23l11 8 11-8",
        Rank::Ensign => "M8 27h24",
        Rank::Lieutenant => "M8 25h24M8 31h24",
        Rank::Commander => "M8 23h24M8 28h24M8 33h24",
        Rank::Commodore => {
            "M8 23h24M8 28h24M8 30.5h24M8 33h24M8 28v5M32 28v5M8 9q0 6 3 9M32 9q0 6-3 9"
        }
    };
    html! {
        <i class="emblem insignia">
            <svg viewBox="0 0 40 40" aria-hidden="true">
                if rank >= Rank::Ensign { <path d={STAR} /> }
                <path class="braid" d={braid} />
            </svg>
        </i>
    }
}
