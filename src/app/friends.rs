//! A room as the rest of the page sees it: the match on the table, its people and its chat.

use super::App;
use super::address::Place;
use super::formats::{mode::Mode, replay::Replay};
use crate::room::{Connection, Duel, Key, Outcome, Room, Solo};
use battaglia_navale::game::{Log, Shot, Side, Square};

/// A phone that was put down in mid-match may sleep after this long.
const AWAKE_MS: u64 = 10 * 60 * 1000;

/// A verified match as seen from `me`, who becomes its home side.
pub fn replay_of(duel: &Duel, me: Side) -> Option<Replay> {
    let Some(Outcome::Verified { winner, resigned }) = duel.outcome() else {
        return None;
    };
    let (log, seen) = (duel.log()?, |side: Side| {
        if side == me { Side::Home } else { Side::Away }
    });
    // The loser's ships were opened one by one as they sank.
    let sunk = |side: Side| {
        log.position(side.other())
            .to_string()
            .replace('o', ".")
            .parse()
            .ok()
    };
    let fleet = |side: Side| duel.fleet(side).or_else(|| sunk(side));
    let shots: Vec<Shot> = log
        .shots()
        .iter()
        .map(|&shot| Shot {
            by: seen(shot.by),
            ..shot
        })
        .collect();
    Some(Replay {
        mode: Mode::Friends,
        fleets: [fleet(me)?, fleet(me.other())?],
        log: Log::try_from((seen(log.first()), shots)).ok()?,
        stopped_by: resigned.then(|| seen(winner.other())),
        assisted: false,
        habit: None,
    })
}

impl App {
    /// The match on the table, if one is.
    pub(super) fn duel(&self) -> Option<&Duel> {
        let room = self
            .room()
            .filter(|_| matches!(self.place, Place::Room(_)))?;
        room.duel()
            .filter(|duel| room.lobby().at_match || duel.is_playing())
    }

    /// The host's solo game, if this is a guest watching it.
    pub(super) fn watched(&self) -> Option<&Solo> {
        let room = self
            .room()
            .filter(|room| matches!(self.place, Place::Room(_)) && !room.is_host())?;
        let linked = matches!(
            room.connection(),
            Connection::Connected | Connection::Connecting
        );
        room.solo().filter(|_| linked && self.duel().is_none())
    }

    /// A phone that sleeps freezes the page, which stalls a match or misses its start.
    pub fn wants_screen_on(&self) -> bool {
        let waiting = |room: &Room| {
            room.is_ready() || room.duel().is_some_and(|duel| duel.outcome().is_none())
        };
        self.context.is_visible
            && self.context.clock.utc_ms.abs_diff(self.acted_at) < AWAKE_MS
            && self.room().is_some_and(waiting)
    }

    pub(super) fn is_rival_there(&self) -> bool {
        let there = |room: &Room| {
            let duel = room.duel()?;
            Some(room.reaches(duel.rival()?) && duel.is_caught_up())
        };
        self.room().and_then(there) == Some(true)
    }

    /// The opponent, if they are waiting for this player to place, to fire or to agree to a rematch.
    pub(super) fn waiting_rival(&self) -> Option<Key> {
        let (room, duel) = self.room().and_then(|room| Some((room, room.duel()?)))?;
        let asks = |rival: Key| {
            room.lobby().at_match
                && room
                    .lobby()
                    .member(rival)
                    .is_some_and(|member| member.ready)
        };
        duel.rival().filter(|&rival| {
            duel.may_fire() || duel.is_placing() || asks(rival) && !room.is_ready()
        })
    }

    pub(super) fn name_of(&self, key: Key) -> String {
        let member = self.room().and_then(|room| room.lobby().member(key));
        member.map_or_else(
            || self.words().friend().to_owned(),
            |member| member.name.clone(),
        )
    }

    pub(super) fn tap_in_match(&mut self, square: Square) {
        let open = self
            .duel()
            .filter(|duel| duel.may_fire() && self.is_rival_there())
            .and_then(Duel::log);
        if let Some(position) = open.map(|log| *log.position(log.turn()))
            && self.hand.aim_at(square, &position)
        {
            self.in_room(|room| room.fire(square));
        }
    }

    pub(super) fn say(&mut self, text: String) {
        let mut said = text.trim().is_empty();
        self.in_room(|room| said |= room.say(&text));
        self.session
            .iter_mut()
            .for_each(|session| session.unsent = if said { String::new() } else { text.clone() });
        if !said {
            self.mention(self.words().not_said(), None);
        }
    }
}
