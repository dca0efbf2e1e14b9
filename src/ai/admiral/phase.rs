use crate::ai::leeway::Leeway;

/// A stage of a game, with weights of its own. With single shots, the Admiral hunts while no ship
/// afloat is hit, and otherwise finishes. A salvo does both at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Only ships of one square are left. The other hunts do not count those.
    HuntingPatrolBoats,
    /// One ship.
    HuntingLastShip,
    /// A destroyer, and one or two more.
    HuntingFew,
    /// A destroyer, and three or more.
    HuntingMany,
    /// Several ships, of three squares or more.
    HuntingNoDestroyer,
    /// The ship that is hit is the only one.
    FinishingLastShip,
    /// Several ships, with a destroyer among them.
    FinishingDestroyer,
    /// Several ships, with no destroyer.
    FinishingNoDestroyer,
    /// Every ship of two squares or more is likely to be hit already.
    SalvoAllFound,
    /// All but one are.
    SalvoOneToFind,
    /// All but two or three are.
    SalvoFewToFind,
    /// More are still to be found.
    SalvoManyToFind,
}

impl Phase {
    /// In the order of a table of weights.
    pub const ALL: [Phase; 12] = [
        Phase::HuntingPatrolBoats,
        Phase::HuntingLastShip,
        Phase::HuntingFew,
        Phase::HuntingMany,
        Phase::HuntingNoDestroyer,
        Phase::FinishingLastShip,
        Phase::FinishingDestroyer,
        Phase::FinishingNoDestroyer,
        Phase::SalvoAllFound,
        Phase::SalvoOneToFind,
        Phase::SalvoFewToFind,
        Phase::SalvoManyToFind,
    ];

    pub(super) fn of_shot(leeway: &Leeway) -> Phase {
        let has_destroyer = leeway.ships[2] > 0;
        let afloat: u8 = leeway.ships.0.iter().sum();
        if leeway.hits.is_empty() {
            match afloat - leeway.ships[1] {
                0 => Phase::HuntingPatrolBoats,
                1 => Phase::HuntingLastShip,
                _ if !has_destroyer => Phase::HuntingNoDestroyer,
                2 | 3 => Phase::HuntingFew,
                _ => Phase::HuntingMany,
            }
        } else {
            match afloat {
                1 => Phase::FinishingLastShip,
                _ if has_destroyer => Phase::FinishingDestroyer,
                _ => Phase::FinishingNoDestroyer,
            }
        }
    }

    pub(super) fn of_salvo(unhit_ships: f32) -> Phase {
        match unhit_ships {
            ..0.5 => Phase::SalvoAllFound,
            ..1.5 => Phase::SalvoOneToFind,
            ..3.5 => Phase::SalvoFewToFind,
            _ => Phase::SalvoManyToFind,
        }
    }
}
