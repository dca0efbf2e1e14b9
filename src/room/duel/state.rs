//! One match as one browser holds it: the signed events so far, and for a player the secret fleet.

use super::commitment::{Seat, Secret};
use super::event::{Event, Move, Progress, ProvedAnswer, Rivalry, SignedEvent};
use super::header::{Header, MatchId, Occasion};
use super::referee::{Referee, check_volley};
use super::release_1::{self, StoredMatch};
use super::verdict::{Cheat, Outcome};
use crate::codes::fleet::FleetCode;
use crate::room::identity::{Digest, Identity, Key, digest};
use crate::room::invitation::Invitation;
use crate::room::news::{News, Untold};
use crate::room::terms::Terms;
use battaglia_navale::game::{BySide, Game, Layout, Side, Square};
use serde::{Deserialize, Serialize, Serializer};

/// All that anyone needs to judge a match for themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub header: Header,
    pub events: Vec<SignedEvent>,
}

/// What is stored of a match. The rest is derived by judging the events again.
#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    header: Header,
    name: Digest,
    seat: Option<Side>,
    secret: Option<Secret>,
    events: Vec<SignedEvent>,
}

#[derive(Clone, Deserialize)]
#[serde(from = "Stored")]
pub struct Duel {
    stored: Stored,
    referee: Referee,
    progress: Progress,
    /// What each player signed, by the event's number.
    digests: BySide<Vec<Digest>>,
    signing: Signing,
    news: Untold,
}

/// A save can be older than what was sent. To sign before hearing from the other player could then
/// reuse a number, and look like cheating.
#[derive(Clone, Copy, PartialEq)]
enum Signing {
    Unheard,
    /// The other player holds this much, and not all of it has come.
    CatchingUp(Progress),
    Safe,
}

impl Serialize for Duel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stored.serialize(serializer)
    }
}

impl From<Stored> for Duel {
    fn from(mut stored: Stored) -> Duel {
        let events = std::mem::take(&mut stored.events);
        let mut duel = Duel {
            referee: Referee::new(stored.name, stored.header.terms.rules),
            progress: Progress::none_of(stored.header.id(&stored.name)),
            stored,
            digests: BySide::default(),
            signing: Signing::Unheard,
            news: Untold::default(),
        };
        for signed in events {
            if let Some(digest) = duel.digest_if_new(&signed.event) {
                duel.add(signed, digest);
            }
        }
        duel.news = Untold::default();
        duel
    }
}

impl From<StoredMatch> for Duel {
    fn from(old: StoredMatch) -> Duel {
        Duel::from(Stored {
            header: old.header.into(),
            name: old.name,
            seat: old.seat,
            secret: old.secret.map(Secret::from),
            events: old.events.into_iter().map(SignedEvent::from).collect(),
        })
    }
}

impl Transcript {
    /// Each player's commitment, toss and opening, a hundred shots and answers, and a few to spare.
    pub const MOST_EVENTS: usize = 420;

    /// Nothing if the match has not ended, or any event is not part of it.
    pub fn judge(&self, invitation: &Invitation) -> Option<Outcome> {
        let mut duel = Duel::new(invitation, self.header, None);
        for signed in &self.events {
            duel.receive(signed.clone());
        }
        duel.outcome()
            .filter(|_| duel.stored.events.len() == self.events.len())
    }
}

/// Questions.
impl Duel {
    pub fn id(&self) -> MatchId {
        self.progress.id
    }

    pub fn header(&self) -> Header {
        self.stored.header
    }

    pub fn terms(&self) -> Terms {
        self.stored.header.terms
    }

    pub fn player(&self, side: Side) -> Key {
        self.stored.header.players[side]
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
        self.game().is_none() && self.seat().is_some_and(|seat| self.waits_for(seat))
    }

    pub fn may_fire(&self) -> bool {
        let has_turn =
            self.game().is_some() && self.seat().is_some_and(|seat| self.waits_for(seat));
        has_turn && self.is_caught_up()
    }

    /// Whether this player may sign, having heard from the other since the page was loaded.
    pub fn is_caught_up(&self) -> bool {
        self.signing == Signing::Safe
    }

    /// Whether the person of `side` has a fleet to place, or a volley to aim.
    pub fn waits_for(&self, side: Side) -> bool {
        match (self.outcome(), self.game()) {
            (Some(_), _) => false,
            (None, None) => self.referee.player(side).committed.is_none(),
            (None, Some(game)) => game.turn() == side && self.in_flight().is_none(),
        }
    }

    /// Whether the next event is one that `side`'s page makes by itself, with no person to wait for.
    pub fn owes(&self, side: Side) -> bool {
        let has_tossed = self.referee.player(side).coin_half.is_some();
        match (self.outcome(), self.game()) {
            (Some(Outcome::Unverified { winner }), _) => winner == side,
            (Some(_), _) => false,
            (None, None) => self.referee.rivalry().is_some() && !has_tossed,
            (None, Some(game)) => self.in_flight().is_some() && game.turn() != side,
        }
    }

    /// There from the moment the coin has fallen.
    pub fn game(&self) -> Option<&Game> {
        self.referee.game()
    }

    pub fn in_flight(&self) -> Option<&[Square]> {
        self.referee.in_flight()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.outcome()
    }

    /// The person whose win counts.
    pub fn winner(&self) -> Option<Key> {
        Some(self.player(self.outcome()?.winner()?))
    }

    /// A side's fleet, if it is this browser's own or has been opened.
    pub fn layout(&self, side: Side) -> Option<Layout> {
        match &self.stored.secret {
            Some(secret) if self.seat() == Some(side) => secret.ships.layout(self.terms().rules),
            _ => self.referee.player(side).opened.clone(),
        }
    }

    /// Whether the coin, rather than the last match, says who starts.
    pub fn is_tossed_for(&self) -> bool {
        let rivalry = self.referee.rivalry();
        rivalry.is_some_and(|rivalry| rivalry.due.is_none())
    }

    /// The running score with this match counted, once both players have stated it.
    pub fn rivalry(&self) -> Option<Rivalry> {
        let mut rivalry = self.referee.rivalry()?;
        if let Some(game) = self.game() {
            rivalry.due = Some(game.first().other());
        }
        if let Some(winner) = self.outcome().and_then(Outcome::winner) {
            rivalry.wins[winner] = rivalry.wins[winner].saturating_add(1);
        }
        Some(rivalry)
    }

    pub(in crate::room) fn progress(&self) -> Progress {
        self.progress
    }

    pub(in crate::room) fn transcript(&self) -> Transcript {
        Transcript {
            header: self.header(),
            events: self.stored.events.clone(),
        }
    }

    /// The events that someone at `theirs` lacks, in an order in which each can be judged.
    pub(in crate::room) fn beyond(&self, theirs: &Progress) -> Vec<SignedEvent> {
        let events = &self.stored.events;
        let is_lacking = |&(at, signed): &(usize, &SignedEvent)| {
            let event = &signed.event;
            let is_second_face = self.progress.two_faced && at + 1 == events.len();
            match event.action {
                _ if is_second_face => !theirs.two_faced,
                Move::CallOff => !theirs.called_off[event.by],
                _ => event.number >= theirs.events[event.by],
            }
        };
        let lacking = events.iter().enumerate().filter(is_lacking);
        lacking.map(|(_, signed)| signed.clone()).collect()
    }
}

/// Hearing and making moves.
impl Duel {
    pub(in crate::room) fn new(
        invitation: &Invitation,
        header: Header,
        seat: Option<Side>,
    ) -> Duel {
        let mut duel = Duel::from(Stored {
            header,
            name: header.name(invitation),
            seat,
            secret: None,
            events: Vec::new(),
        });
        // Its ticket was drawn in this load of the page, so nothing has been signed under its name.
        duel.signing = Signing::Safe;
        duel
    }

    pub(super) fn take_news(&mut self) -> Vec<News> {
        self.news.take()
    }

    /// Takes in an event from the wire. Whatever is not signed by its player, or is a repeat,
    /// changes nothing.
    pub(in crate::room) fn receive(&mut self, signed: SignedEvent) {
        if let Some(digest) = self.digest_if_new(&signed.event)
            && self
                .player(signed.event.by)
                .signed(&digest, &signed.signature)
        {
            self.add(signed, digest);
        }
    }

    /// Notes how much the other player holds.
    pub(super) fn hear_progress(&mut self, theirs: Progress) {
        if !self.is_caught_up() {
            self.signing = Signing::CatchingUp(theirs);
        }
    }

    /// Makes the moves that need no decision.
    pub(super) fn keep_up(&mut self, identity: &Identity) {
        if matches!(self.signing, Signing::CatchingUp(theirs) if self.progress.covers(&theirs)) {
            self.signing = Signing::Safe;
            self.news.add(News::MatchMoved(self.id()));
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
        layout: &Layout,
        seed: [u8; 32],
        rivalry: Rivalry,
    ) {
        let is_wanted = self.is_placing() && layout.rules() == self.terms().rules;
        let Some(side) = self.seat().filter(|_| is_wanted) else {
            return;
        };
        let secret = Secret {
            seed,
            ships: FleetCode::of(layout),
        };
        let commitments = secret.commit(self.seat_of(side), layout.squares());
        if self.play(identity, Move::Commit(commitments.into(), rivalry)) {
            self.stored.secret = Some(secret);
        }
    }

    pub(super) fn fire(&mut self, identity: &Identity, squares: &[Square]) {
        let is_legal = |game| check_volley(game, squares).is_ok();
        if self.may_fire() && self.game().is_some_and(is_legal) {
            self.play(identity, Move::Fire(squares.to_vec()));
        }
    }

    pub(super) fn resign(&mut self, identity: &Identity) {
        let is_under_way = self.game().is_some() && self.outcome().is_none();
        if is_under_way && let Some(secret) = self.stored.secret.clone() {
            self.play(identity, Move::Resign(secret));
        }
    }

    pub(super) fn call_off(&mut self, identity: &Identity) {
        if self.outcome().is_none() {
            self.play(identity, Move::CallOff);
        }
    }

    pub(in crate::room) fn seat_of(&self, side: Side) -> Seat {
        Seat {
            duel: self.stored.name,
            side,
        }
    }

    /// What an event's author signs: the event, and through the last of each player's before it,
    /// the whole match as the author knew it. So an honest answer cannot be shown beside another
    /// shot than its own. Nothing if those events are not held.
    pub(in crate::room) fn digest_of(&self, event: &Event) -> Option<Digest> {
        let name = &self.stored.name;
        let last_of = |side: Side, count: u16| {
            let held = self.digests[side].get(..usize::from(count))?;
            Some(held.last().copied())
        };
        let before = match event.action {
            Move::CallOff => [None, None],
            _ => [
                last_of(event.by, event.number)?,
                last_of(event.by.other(), event.after)?,
            ],
        };
        match self.stored.header.occasion {
            Occasion::Release1 => release_1::event_digest(name, event),
            _ => Some(digest("event 2", &(name, before, event))),
        }
    }

    fn owed_move(&self) -> Option<Move> {
        let side = self.seat().filter(|&side| self.owes(side))?;
        let secret = self.stored.secret.as_ref()?;
        let Some(game) = self.game() else {
            return Some(Move::Toss(secret.coin_half()));
        };
        if self.outcome().is_some() {
            return Some(Move::Open(secret.clone()));
        }
        let mut chart = game.chart(side.other()).clone();
        let impacts = chart.fire_volley(&self.layout(side)?, self.in_flight()?);
        let prove = |impact| ProvedAnswer::of(impact, secret);
        Some(Move::Answer(impacts.ok()?.into_iter().map(prove).collect()))
    }

    /// Returns whether the move was made.
    fn play(&mut self, identity: &Identity, action: Move) -> bool {
        let may_sign = self.is_caught_up() || action == Move::CallOff;
        let Some(by) = self.seat().filter(|_| may_sign) else {
            return false;
        };
        let event = Event {
            by,
            number: self.progress.events[by],
            after: self.progress.events[by.other()],
            action,
        };
        let Some(digest) = self.digest_if_new(&event) else {
            return false;
        };
        let signature = identity.sign(&digest);
        self.add(SignedEvent { event, signature }, digest);
        true
    }

    /// Nothing unless the event can be judged now, and has not been.
    fn digest_if_new(&self, event: &Event) -> Option<Digest> {
        if self.referee.has_found_a_cheat() || !event.action.is_bounded() {
            return None;
        }
        let digest = self.digest_of(event)?;
        let is_held = match event.action {
            Move::CallOff => self.progress.called_off[event.by],
            _ => self.digests[event.by].get(usize::from(event.number)) == Some(&digest),
        };
        (!is_held).then_some(digest)
    }

    fn add(&mut self, signed: SignedEvent, digest: Digest) {
        let event = &signed.event;
        let outcome_before = self.outcome();
        let is_numbered = event.action != Move::CallOff;
        if is_numbered && event.number < self.progress.events[event.by] {
            self.progress.two_faced = true;
            self.referee.convict(event.by, Cheat::TwoFaced);
        } else {
            if is_numbered {
                self.digests[event.by].push(digest);
            }
            self.progress.include(event);
            self.referee.hear(event.by, &event.action);
        }

        let id = self.id();
        self.news.add(News::MatchMoved(id));
        if matches!(event.action, Move::Answer(_)) && !self.referee.has_found_a_cheat() {
            self.news.add(News::VolleyAnswered(id));
        }
        if self.outcome() != outcome_before {
            self.news.add(News::MatchEnded(id));
        }
        self.stored.events.push(signed);
    }
}
