//! Notices what has changed in the room, and tells the player.

use super::App;
use super::address::{Place, Question, Sheet, Tab};
use super::formats::entry::Entry;
use super::formats::mode::Mode;
use super::friends::replay_of;
use super::notices::Topic;
use super::view::Button;
use super::{Cue, Effect, Intent};
use crate::room::{Connection, Duel, Key, Outcome, Room, Solo};
use battaglia_navale::ai::Level;
use battaglia_navale::game::Side;

/// A page that is connected makes its own moves at once. One that takes this long is not going to.
const STALL_MS: u64 = 10_000;

/// What the player has already been told of.
#[derive(Default)]
pub struct Noticed {
    ticket: Option<u64>,
    outcome: Option<Outcome>,
    connection: Option<Connection>,
    /// Who is present, and whether they are ready.
    people: Vec<(Key, bool)>,
    line: Option<u64>,
    awaited: bool,
    watching: bool,
    pub unread: u32,
    /// For how long the opponent's page has owed a move.
    owed_ms: Option<u64>,
}

fn people(room: &Room) -> Vec<(Key, bool)> {
    room.lobby()
        .members
        .iter()
        .filter(|member| member.present)
        .map(|member| (member.key, member.ready))
        .collect()
}

impl Noticed {
    pub fn of(room: &Room) -> Noticed {
        let (ticket, line) = (
            room.duel().map(Duel::ticket),
            room.chat().last().map(|line| line.id),
        );
        Noticed {
            ticket,
            line,
            people: people(room),
            ..Noticed::default()
        }
    }

    pub fn pass(&mut self, elapsed: u64) {
        self.owed_ms = self.owed_ms.map(|owed| owed + elapsed.min(STALL_MS / 5));
    }
}

impl App {
    pub(super) fn is_stalled(&self) -> bool {
        self.session
            .as_ref()
            .is_some_and(|session| session.noticed.owed_ms >= Some(STALL_MS))
    }

    pub(super) fn settle_room(&mut self) {
        if self.session.is_none() {
            return;
        }
        let level = Level::ALL
            .iter()
            .position(|&level| level == self.solo.level())
            .unwrap_or_default() as u8;
        let solo = Solo {
            level,
            log: self.solo.log().clone(),
        };
        self.in_room(|room| room.show_solo(solo));
        self.flush_room();
        let (awaited, watching) = (self.waiting_rival().is_some(), self.watched().is_some());
        let Some(session) = &mut self.session else {
            return;
        };
        let Some(room) = &session.room else { return };
        let duel = room.duel();
        let owed = duel.is_some_and(|duel| duel.seat().is_some_and(|seat| duel.owes(seat.other())));
        let now = Noticed {
            outcome: duel.and_then(Duel::outcome),
            connection: Some(room.connection()),
            unread: if self.context.sheet == Some(Sheet::Room) {
                0
            } else {
                session.noticed.unread
            },
            owed_ms: owed.then(|| session.noticed.owed_ms.unwrap_or(0)),
            awaited,
            watching,
            ..Noticed::of(room)
        };
        let before = std::mem::replace(&mut session.noticed, now);
        self.notice_match(&before);
        self.notice_connection(&before);
        self.notice_people(&before);
        self.notice_chat(&before);
        self.notice_call(&before);
    }

    fn notice_match(&mut self, before: &Noticed) {
        let Some(session) = &self.session else { return };
        let Some(duel) = session.room.as_ref().and_then(Room::duel) else {
            return;
        };
        let (Some(me), invitation) = (duel.seat(), session.invitation) else {
            return;
        };
        let new = before.ticket != Some(duel.ticket());
        if duel.outcome().is_none() && new && self.is_in_room() {
            self.go(Place::Room(invitation));
            self.context.notices.clear_passing();
            self.context.sound(Cue::Call);
        } else if let Some(outcome) = duel
            .outcome()
            .filter(|&outcome| new || Some(outcome) != before.outcome)
        {
            if let Some(entry) = self.entry_of_match(duel, me, outcome) {
                self.archive(entry);
            }
            self.hand.card_away = false;
            // A question about the match is void, but a link that is waiting for its answer must not be lost.
            self.context.sheet.take_if(|sheet| matches!(sheet, Sheet::Ask(asked) if !matches!(asked, Question::ChangeRoom(_))));
        }
    }

    fn entry_of_match(&self, duel: &Duel, me: Side, outcome: Outcome) -> Option<Entry> {
        let tally = duel.log().map(|log| log.tally(me)).unwrap_or_default();
        Some(Entry {
            id: format!("match-{:016x}-{}", duel.ticket(), me.index()),
            at: self.context.clock.utc_ms,
            offset: self.context.clock.offset,
            mode: Mode::Friends,
            won: outcome.winner()? == me,
            shots: tally.shots as u8,
            hits: tally.hits as u8,
            assisted: false,
            late: false,
            replay: replay_of(duel, me)
                .map(|replay| replay.code())
                .unwrap_or_default(),
            lessons: String::new(),
        })
    }

    fn notice_connection(&mut self, before: &Noticed) {
        let Some(room) = self
            .room()
            .filter(|room| Some(room.connection()) != before.connection)
        else {
            return;
        };
        let (lang, host) = (self.words(), room.is_host());
        // In a match the status line tells of the only connection that matters.
        let untold = self.duel().is_none() || room.connection() == Connection::HostLeft;
        let worth_telling = matches!(self.place, Place::Room(_))
            && untold
            && self.context.sheet != Some(Sheet::Room);
        let new = lang
            .trouble(room.connection(), host)
            .filter(|_| worth_telling);
        if self.context.notices.is_warning() {
            self.context.notices.withdraw(Topic::Room);
        }
        if let Some(trouble) = new {
            self.warn_about(Topic::Room, trouble);
        }
    }

    fn notice_people(&mut self, before: &Noticed) {
        let Some(room) = self
            .room()
            .filter(|room| room.is_idle_host() && self.context.sheet != Some(Sheet::Room))
        else {
            return;
        };
        let Some((key, ready)) = people(room)
            .into_iter()
            .skip(1)
            .find(|person| !before.people.contains(person))
        else {
            return;
        };
        let (lang, name) = (self.words(), self.name_of(key));
        let on_show = self.duel().is_some() && !self.hand.card_away;
        if ready && !on_show {
            self.mention_about(
                Topic::Room,
                lang.is_ready(&name),
                Some(Button::primary(
                    lang.switch_to_duel(),
                    Intent::StartMatch(key),
                )),
            );
            self.context.sound(Cue::Call);
        } else if before.people.iter().all(|(known, _)| *known != key) {
            self.mention_about(Topic::Room, lang.has_arrived(&name), None);
        } else {
            self.context
                .notices
                .withdraw_offer(&Intent::StartMatch(key));
        }
    }

    /// Calls back a player who is on another screen, and tells a guest whose game has come on theirs.
    fn notice_call(&mut self, before: &Noticed) {
        let (lang, back) = (self.words(), Intent::Go(Tab::Friends));
        if self.place.tab() == Some(Tab::Friends) {
            self.context.notices.withdraw_offer(&back);
        } else if let Some(rival) = self.waiting_rival().filter(|_| !before.awaited) {
            self.mention_about(
                Topic::Room,
                lang.awaited_by(&self.name_of(rival)),
                Some(Button::primary(lang.to_the_match(), back)),
            );
        }
        let host = self.room().and_then(|room| room.lobby().members.first());
        if let Some(host) = host.filter(|_| !before.watching && self.watched().is_some()) {
            self.mention_about(Topic::Room, lang.now_watching(&host.name), None);
        }
    }

    fn notice_chat(&mut self, before: &Noticed) {
        let Some(room) = self
            .room()
            .filter(|_| self.context.sheet != Some(Sheet::Room))
        else {
            return;
        };
        if let Some(line) = room
            .chat()
            .last()
            .filter(|line| Some(line.id) != before.line && line.author != room.me())
        {
            let text = format!("{}: {}", line.name, line.text);
            self.session
                .iter_mut()
                .for_each(|session| session.noticed.unread += 1);
            self.mention_about(Topic::Room, text, None);
        }
    }
}
