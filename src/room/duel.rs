//! One match as one browser holds it: the signed events so far, and for a player the secret fleet.

use super::commitment::{Seat, Secret};
use super::event::{Event, Header, Move, Progress, Rivalry, Signed};
use super::identity::{Digest, Identity, Key, digest};
use super::invitation::Invitation;
use super::news::{News, Untold};
use super::referee::{Cheat, Outcome, Referee};
use battaglia_navale::game::{Answer, Fleet, Log, Side, Square};
use serde::{Deserialize, Serialize};

/// What is stored of a match. The rest is derived by judging the events again.
#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    header: Header,
    id: Digest,
    seat: Option<Side>,
    secret: Option<Secret>,
    events: Vec<Signed>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Duel {
    stored: Stored,
    referee: Referee,
    progress: Progress,
    /// A save can be older than what was sent. Signing before hearing from the other player could then reuse a
    /// number, and look like cheating.
    caught_up: bool,
    pub(super) news: Untold,
}

impl From<Stored> for Duel {
    fn from(mut stored: Stored) -> Duel {
        let events = std::mem::take(&mut stored.events);
        let progress = Progress {
            ticket: stored.header.ticket,
            ..Progress::default()
        };
        let mut duel = Duel {
            referee: Referee::new(stored.id),
            stored,
            progress,
            caught_up: false,
            news: Untold::default(),
        };
        for signed in events {
            duel.add(signed);
        }
        // Whoever loads a match is told how it stands, and not of every shot.
        duel.news = Untold::default();
        duel.news.add(News::MatchMoved);
        if duel.outcome().is_some() {
            duel.news.add(News::MatchEnded);
        }
        duel
    }
}

impl From<Duel> for Stored {
    fn from(duel: Duel) -> Stored {
        duel.stored
    }
}

impl Duel {
    pub(super) fn new(invitation: &Invitation, header: Header, seat: Option<Side>) -> Duel {
        let id = digest("match", &(invitation, header));
        let mut duel = Duel::from(Stored {
            header,
            id,
            seat,
            secret: None,
            events: Vec::new(),
        });
        duel.news.add(News::MatchBegan);
        duel
    }

    /// Names this match among all others.
    pub fn ticket(&self) -> u64 {
        self.stored.header.ticket
    }

    pub fn player(&self, side: Side) -> Key {
        self.stored.header.players[side.index()]
    }

    /// The side that this browser plays, unless it only watches.
    pub fn seat(&self) -> Option<Side> {
        self.stored.seat
    }

    /// The opponent, unless this browser only watches.
    pub fn rival(&self) -> Option<Key> {
        self.seat().map(|seat| self.player(seat.other()))
    }

    /// Whether this browser holds a seat, and the match has not ended.
    pub fn is_playing(&self) -> bool {
        self.seat().is_some() && self.outcome().is_none()
    }

    /// Whether this browser's player has a fleet to confirm.
    pub fn is_placing(&self) -> bool {
        self.outcome().is_none() && self.seat().is_some_and(|seat| !self.has_committed(seat))
    }

    pub fn has_committed(&self, side: Side) -> bool {
        self.referee.player(side).committed.is_some()
    }

    pub fn log(&self) -> Option<&Log> {
        self.referee.log.as_ref()
    }

    pub fn in_flight(&self) -> Option<Square> {
        self.referee.in_flight
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.outcome()
    }

    /// A side's fleet, if it is this browser's own or has been opened.
    pub fn fleet(&self, side: Side) -> Option<Fleet> {
        let own = self.stored.secret.filter(|_| self.seat() == Some(side));
        self.referee.player(side).opened.or_else(|| own?.fleet())
    }

    /// Whether the coin, rather than the last match, says who starts.
    pub fn tossed(&self) -> bool {
        self.referee
            .rivalry()
            .is_some_and(|rivalry| rivalry.due.is_none())
    }

    /// The running score with this match counted, once both players have stated it.
    pub fn rivalry(&self) -> Option<Rivalry> {
        let mut rivalry = self.referee.rivalry()?;
        rivalry.due = self.log().map(|log| log.first().other()).or(rivalry.due);
        if let Some(winner) = self.outcome().and_then(Outcome::winner) {
            rivalry.wins[winner.index()] = rivalry.wins[winner.index()].saturating_add(1);
        }
        Some(rivalry)
    }

    /// Whether the next event is one that `side`'s page makes by itself, with no person to wait for.
    pub fn owes(&self, side: Side) -> bool {
        let player = self.referee.player(side);
        match (self.outcome(), self.log()) {
            (Some(Outcome::Unverified { winner }), _) => winner == side,
            (Some(_), _) => false,
            (None, None) => self.referee.rivalry().is_some() && player.coin_half.is_none(),
            (None, Some(log)) => self.in_flight().is_some() && log.turn() != side,
        }
    }

    pub(super) fn header(&self) -> Header {
        self.stored.header
    }

    pub(super) fn progress(&self) -> Progress {
        self.progress
    }

    /// The events that someone at `theirs` lacks, in an order in which each can be judged.
    pub(super) fn beyond(&self, theirs: &Progress) -> Vec<Signed> {
        let evidence = self
            .stored
            .events
            .len()
            .checked_sub(1)
            .filter(|_| self.progress.two_faced);
        let lacking = |(at, Signed { event, .. }): &(usize, &Signed)| match event.action {
            _ if evidence == Some(*at) => !theirs.two_faced,
            Move::GiveUp => !theirs.gave_up[event.by.index()],
            _ => event.number >= theirs.events[event.by.index()],
        };
        self.stored
            .events
            .iter()
            .enumerate()
            .filter(lacking)
            .map(|(_, signed)| signed.clone())
            .collect()
    }

    /// Takes in an event from the wire. Whatever is not signed by its player, or is a repeat, changes nothing.
    pub(super) fn receive(&mut self, signed: Signed) {
        let event = &signed.event;
        if self.is_news(event)
            && self
                .player(event.by)
                .signed(&event.digest(&self.stored.id), &signed.signature)
        {
            self.add(signed);
        }
    }

    /// Notes how much the other player holds, and makes the moves that need no decision.
    pub(super) fn keep_up(&mut self, identity: &Identity, theirs: Option<&Progress>) {
        if !self.caught_up && theirs.is_some_and(|theirs| self.progress.covers(theirs)) {
            self.caught_up = true;
            self.news.add(News::MatchMoved);
        }
        while let Some(action) = self.owed_move() {
            if !self.play(identity, action) {
                break;
            }
        }
    }

    pub(super) fn commit(
        &mut self,
        identity: &Identity,
        fleet: Fleet,
        seed: [u8; 32],
        rivalry: Rivalry,
    ) {
        let Some(side) = self
            .seat()
            .filter(|&side| !self.has_committed(side) && self.outcome().is_none())
        else {
            return;
        };
        let secret = Secret {
            seed,
            ships: fleet.into(),
        };
        let commitments = secret.commit(
            Seat {
                duel: self.stored.id,
                side,
            },
            fleet.squares(),
        );
        if self.play(identity, Move::Commit(commitments.into(), rivalry)) {
            self.stored.secret = Some(secret);
        }
    }

    /// Whether this player may sign, having heard from the other since the page was loaded.
    pub fn is_caught_up(&self) -> bool {
        self.caught_up
    }

    pub fn may_fire(&self) -> bool {
        let my_turn = self
            .log()
            .is_some_and(|log| Some(log.turn()) == self.seat());
        my_turn && self.caught_up && self.in_flight().is_none() && self.outcome().is_none()
    }

    pub(super) fn fire(&mut self, identity: &Identity, square: Square) {
        if self.may_fire()
            && self
                .log()
                .is_some_and(|log| log.position(log.turn()).unknown().contains(square))
        {
            self.play(identity, Move::Fire(square));
        }
    }

    pub(super) fn resign(&mut self, identity: &Identity) {
        if let Some(secret) = self
            .stored
            .secret
            .filter(|_| self.log().is_some() && self.outcome().is_none())
        {
            self.play(identity, Move::Resign(secret));
        }
    }

    pub(super) fn call_off(&mut self, identity: &Identity) {
        if self.outcome().is_none() {
            self.play(identity, Move::GiveUp);
        }
    }

    fn owed_move(&self) -> Option<Move> {
        let side = self.seat().filter(|&side| self.owes(side))?;
        let secret = self.stored.secret?;
        let Some(log) = self.log() else {
            return Some(Move::Toss(secret.coin_half()));
        };
        if self.outcome().is_some() {
            return Some(Move::Open(secret));
        }
        let square = self.in_flight()?;
        let answer = log.position(side.other()).answer(&secret.fleet()?, square);
        let ship_salt = if let Answer::Sunk(wreck) = answer {
            Some(secret.ship_salt(wreck.ship()))
        } else {
            None
        };
        Some(Move::Answer {
            answer,
            square_salt: secret.square_salt(square),
            ship_salt,
        })
    }

    fn play(&mut self, identity: &Identity, action: Move) -> bool {
        let Some(by) = self
            .seat()
            .filter(|_| self.caught_up || action == Move::GiveUp)
        else {
            return false;
        };
        let events = self.progress.events;
        let event = Event {
            by,
            number: events[by.index()],
            after: events[by.other().index()],
            action,
        };
        self.add(Signed {
            signature: identity.sign(&event.digest(&self.stored.id)),
            event,
        })
    }

    fn is_news(&self, event: &Event) -> bool {
        let (mine, theirs) = (
            self.progress.events[event.by.index()],
            self.progress.events[event.by.other().index()],
        );
        self.referee.cheated.is_none()
            && match event.action {
                Move::GiveUp => !self.progress.gave_up[event.by.index()],
                _ if event.number < mine => {
                    self.stored.events.iter().all(|held| held.event != *event)
                }
                _ => event.number == mine && event.after <= theirs,
            }
    }

    fn add(&mut self, signed: Signed) -> bool {
        let event @ &Event { by, number, .. } = &signed.event;
        if !self.is_news(event) {
            return false;
        }
        let outcome = self.outcome();
        if event.action == Move::GiveUp {
            self.progress.gave_up[by.index()] = true;
            self.referee.hear(by, &event.action);
        } else if number < self.progress.events[by.index()] {
            self.progress.two_faced = true;
            self.referee.cheated = Some((by, Cheat::TwoFaced));
        } else {
            self.progress.events[by.index()] += 1;
            self.referee.hear(by, &event.action);
        }
        self.news.add(News::MatchMoved);
        if matches!(event.action, Move::Answer { .. }) && self.referee.cheated.is_none() {
            self.news.add(News::ShotAnswered);
        }
        if self.outcome() != outcome {
            self.news.add(News::MatchEnded);
        }
        self.stored.events.push(signed);
        true
    }
}
