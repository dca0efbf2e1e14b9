//! Whether a fleet could still be hidden behind the answers given so far.
//!
//! To prove that one fits is a search, whose length the other player could choose. So each ship is
//! looked at alone, in a time that no answer can change. That never blames an honest player, and it
//! stops a liar at the latest when the squares run out. A liar who wins must open the fleet anyway.

use super::verdict::{Cheat, require};
use battaglia_navale::game::{Berth, Chart, Direction, Rules, Spacing, Square, Squares};

/// Every place on the grid for each length of ship.
pub struct Places {
    by_length: Vec<(u8, Vec<Squares>)>,
}

impl Places {
    pub fn of(rules: Rules) -> Places {
        let mut by_length: Vec<(u8, Vec<Squares>)> = Vec::new();
        for vessel in rules.vessels() {
            if by_length
                .iter()
                .all(|(length, _)| *length != vessel.length())
            {
                let from = |start| {
                    [Direction::Across, Direction::Down].map(|direction| {
                        Berth::sliding_in(rules, vessel, start, direction).squares()
                    })
                };
                let places = rules.grid().iter().flat_map(from).collect();
                by_length.push((vessel.length(), places));
            }
        }
        Places { by_length }
    }

    pub fn check(&self, chart: &Chart) -> Result<(), Cheat> {
        let (hits, open) = (chart.hits(), chart.open());
        if chart.rules().spacing() == Spacing::Apart {
            require(!meet_at_a_corner(hits), Cheat::TouchingShips)?;
        }

        let lengths: Vec<u8> = chart.afloat().map(|vessel| vessel.length()).collect();
        let squares_afloat: u32 = lengths.iter().copied().map(u32::from).sum();
        let most_hits = squares_afloat - lengths.len() as u32;
        require(hits.len() <= most_hits, Cheat::HeldBackSinking)?;

        let mut under_a_ship_afloat = Squares::default();
        let mut under_a_hidden_wreck = Squares::default();
        let mut has_room_for_each = true;
        let afloat = self.by_length.iter();
        for (_, places) in afloat.filter(|(length, _)| lengths.contains(length)) {
            let mut has_room = false;
            for &place in places.iter().filter(|&&place| (place - open).is_empty()) {
                if (place - hits).is_empty() {
                    under_a_hidden_wreck |= place;
                } else {
                    under_a_ship_afloat |= place;
                    has_room = true;
                }
            }
            has_room_for_each &= has_room;
        }
        let unexplained = hits - under_a_ship_afloat;
        require(
            !unexplained.meets(under_a_hidden_wreck),
            Cheat::HeldBackSinking,
        )?;
        let fits = unexplained.is_empty()
            && has_room_for_each
            && under_a_ship_afloat.len() >= squares_afloat;
        require(fits, Cheat::ImpossibleAnswers)
    }
}

/// Ships are straight, so such hits lie on two of them.
fn meet_at_a_corner(hits: Squares) -> bool {
    let is_corner = |one: Square, other: Square| {
        one.column().abs_diff(other.column()) == 1 && one.row().abs_diff(other.row()) == 1
    };
    hits.iter()
        .any(|one| hits.iter().any(|other| is_corner(one, other)))
}
