//! The table in a room: a match between friends, or the host's solo game as a watcher sees it.

use super::block::{Block, Button};
use super::table::{Card, Seating, Status, TableView};
use crate::app::address::{Question, Sheet, Tab};
use crate::app::friends::replay_of;
use crate::app::{App, Intent};
use crate::room::{Connection, Duel, Outcome, Room, Solo};
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Log, Side};
use std::rc::Rc;

impl App {
    pub(super) fn watched_table(&self, solo: &Solo) -> TableView {
        let (lang, log) = (self.words(), &solo.log);
        let host = self
            .room()
            .and_then(|room| room.lobby().members.first())
            .map(|host| host.name.clone());
        let level = Level::ALL
            .get(usize::from(solo.level))
            .copied()
            .unwrap_or_default();
        let names = [
            host.unwrap_or_else(|| lang.friend().into()),
            lang.level(level).into(),
        ];
        let turn = log.winner().is_none().then(|| log.turn());
        let mut table = self.table(&Seating {
            log,
            side: Side::Home,
            watching: true,
            names,
            computer: Some(level),
            own: None,
            revealed: None,
            turn,
        });
        if self.room().is_some_and(Room::is_ready) {
            table.status.hint = lang.waiting_for_host().into();
        } else if log.shots().is_empty() {
            table.status.hint = lang.press_ready().into();
        }
        table.actions.extend(self.room_action());
        table
    }

    pub(super) fn duel_table(&self, duel: &Duel) -> TableView {
        let (lang, side, watching) = (
            self.words(),
            duel.seat().unwrap_or(Side::Home),
            duel.seat().is_none(),
        );
        let (unbegun, outcome) = (Log::new(side), duel.outcome());
        let name = |side: Side| {
            if Some(side) == duel.seat() {
                lang.you().into()
            } else {
                self.name_of(duel.player(side))
            }
        };
        let seating = Seating {
            log: duel.log().unwrap_or(&unbegun),
            side,
            watching,
            names: [name(side), name(side.other())],
            computer: None,
            own: duel.fleet(side),
            revealed: duel.fleet(side.other()),
            turn: duel.log().filter(|_| outcome.is_none()).map(Log::turn),
        };
        let mut table = self.table(&seating);
        match outcome {
            Some(outcome) => {
                let card = self.duel_card(&seating, duel, outcome);
                table.status.reword(
                    card.title.clone(),
                    self.score_line(&seating, duel).unwrap_or_default(),
                );
                table.actions.extend(self.next_match_action(duel));
                self.lay_card(&mut table, card);
            }
            None => self.lay_match(&mut table, &seating, duel),
        }
        table
    }

    fn lay_match(&self, table: &mut TableView, seating: &Seating, duel: &Duel) {
        let (lang, rival) = (self.words(), &seating.names[1]);
        let call_off = |label| Button::plain(label, Intent::Open(Sheet::Ask(Question::Interrupt)));
        let away = Side::BOTH.into_iter().find(|&side| {
            self.room()
                .is_some_and(|room| !room.reaches(duel.player(side)))
        });
        let stalled = self.is_stalled();
        match duel.log() {
            None if seating.watching => {
                table.status = Status::new(lang.new_match(), lang.both_placing(), false)
            }
            None => table.status = Status::new(lang.fleet_ready(), lang.is_placing(rival), false),
            Some(log) if log.shots().is_empty() && self.hand.aim.is_none() => {
                table.status.hint = if duel.tossed() {
                    lang.by_the_coin()
                } else {
                    lang.by_turns()
                }
                .into();
            }
            Some(_) => {}
        }
        if let Some(square) = duel.in_flight().filter(|_| seating.turn == duel.seat()) {
            Rc::make_mut(&mut table.radar).aim = Some(square);
            table.status = Status::new(lang.fire(), lang.awaiting_answer(square), false);
        }
        if let Some(side) =
            away.or((!seating.watching && !self.is_rival_there()).then_some(seating.side.other()))
        {
            table.status = Status::new(
                lang.reconnecting(),
                lang.waiting_for(seating.name(side)),
                false,
            );
        } else if stalled {
            table.status = Status::new(lang.no_answer(), lang.waiting_for(rival), false);
        }
        if seating.watching {
            table.actions.extend(self.room_action());
        } else if duel.log().is_none() {
            table.actions.push(call_off(lang.call_off()));
        } else if stalled || !self.is_rival_there() {
            table.actions.push(call_off(lang.interrupt()));
        }
    }

    fn score_line(&self, seating: &Seating, duel: &Duel) -> Option<String> {
        let wins = duel.rivalry()?.wins;
        let [mine, theirs] = [seating.side, seating.side.other()].map(|side| wins[side.index()]);
        Some(format!(
            "{} {mine} – {theirs} {}",
            seating.names[0], seating.names[1]
        ))
    }

    fn next_match_action(&self, duel: &Duel) -> Option<Button> {
        let (lang, room) = (self.words(), self.room()?);
        let ready = room.is_ready();
        match duel.rival() {
            _ if !room.is_host() && !room.reaches(duel.player(Side::Home)) => {
                Some(Button::plain(lang.back_to_solo(), Intent::Go(Tab::Solo)))
            }
            Some(rival) if !room.reaches(rival) => None,
            Some(_) if ready => Some(Button::plain(lang.rematch(), Intent::Ready(false)).on(true)),
            Some(_) => Some(Button::primary(lang.rematch(), Intent::Ready(true)).on(false)),
            None => self.room_action(),
        }
    }

    fn duel_card(&self, seating: &Seating, duel: &Duel, outcome: Outcome) -> Card {
        let lang = self.words();
        let stalled = self.is_stalled();
        let (title, proof) = match outcome {
            Outcome::Verified { winner, .. } => (
                seating.verdict(lang, winner),
                Block::Seal(lang.verified().into()),
            ),
            Outcome::Unverified { winner } => {
                let text = lang.not_opened(seating.name(winner));
                (
                    seating.verdict(lang, winner),
                    if stalled {
                        Block::Warning(text)
                    } else {
                        Block::Quiet(text)
                    },
                )
            }
            Outcome::Cheated { by, cheat } => (
                seating.verdict(lang, by.other()),
                Block::Warning(lang.cheated(seating.name(by), &lang.cheat(cheat))),
            ),
            Outcome::Interrupted => (
                lang.interrupted().into(),
                Block::Quiet(lang.no_winner().into()),
            ),
        };
        let mut blocks = vec![proof];
        blocks.extend(duel.log().map(|_| seating.figures(lang, "")));
        blocks.extend(self.score_line(seating, duel).map(Block::Text));
        let mut notes = Vec::new();
        if let Outcome::Verified {
            winner,
            resigned: true,
        } = outcome
        {
            let loser = winner.other();
            notes.push(if Some(loser) == duel.seat() {
                lang.you_resigned().into()
            } else {
                lang.resigned(seating.name(loser))
            });
        }
        let mut actions: Vec<Button> = Vec::new();
        actions.extend(
            replay_of(duel, seating.side)
                .map(|replay| Button::plain(lang.review(), Intent::Review(replay.code()))),
        );
        if let Some(room) = self.room() {
            let rival = duel.player(seating.side.other());
            match room.lobby().member(rival).filter(|_| !seating.watching) {
                _ if seating.watching => {}
                _ if room.connection() == Connection::HostLeft => {
                    notes.push(lang.has_left(&seating.names[1]))
                }
                _ if !room.reaches(rival) => notes.push(lang.is_away(&seating.names[1])),
                Some(member) if member.ready => notes.push(lang.wants_rematch(&member.name)),
                _ if room.is_ready() => notes.push(lang.waiting_for(&seating.names[1])),
                _ => {}
            }
            let others = room
                .lobby()
                .members
                .iter()
                .skip(1)
                .filter(|member| member.ready && member.key != rival);
            if room.is_host() {
                blocks.extend(
                    others
                        .take(1)
                        .map(|member| Block::Rows(vec![self.member_row(room, member.key)])),
                );
                actions.push(Button::plain(lang.back_to_solo(), Intent::BackToSolo));
            }
        }
        actions.extend(self.next_match_action(duel));
        blocks.extend((!notes.is_empty()).then(|| Block::Quiet(notes.join(" · "))));
        blocks.push(Block::Actions(actions));
        Card {
            title,
            won: !seating.watching && outcome.winner() == Some(seating.side),
            blocks,
        }
    }
}
