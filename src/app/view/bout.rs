//! The table of a game against the AI.

use super::block::{Action, Block};
use super::board::percent;
use super::table::{Card, Seating, TableView};
use crate::app::address::{Place, Question, Sheet};
use crate::app::bout::{AI, Bout, PLAYER};
use crate::app::daily::number_to_beat;
use crate::app::streak::streak;
use crate::app::{App, Intent};
use battaglia_navale::game::Challenge;
use std::rc::Rc;

impl App {
    pub(super) fn bout_table(&self, bout: &Bout) -> TableView {
        let (lang, log) = (self.lang(), bout.log());
        let seating = Seating {
            log,
            side: PLAYER,
            watching: false,
            names: [lang.you().into(), lang.level(bout.level()).into()],
            own: Some(bout.fleet(PLAYER)),
            revealed: bout.is_over().then(|| bout.fleet(AI)),
            turn: bout.turn(),
        };
        let mut table = self.table(&seating);
        let coached = self.coach.as_ref().filter(|(known, _)| self.is_coaching() && known == log.position(PLAYER));
        if let Some((_, chances)) = coached {
            Rc::make_mut(&mut table.radar).heat(lang, &|square| chances.at(square));
            match self.hand.aim {
                Some(aim) => table.status.hint += &format!(" ({}%)", percent(chances.at(aim))),
                None if !bout.is_begun() => table.status.hint = lang.coached().into(),
                None => {}
            }
        }
        if !bout.is_begun() && !bout.is_over() {
            table.actions.push(Action::plain(lang.reposition(), Intent::Reposition));
        }
        match bout.date().and_then(Challenge::of) {
            Some(challenge) => self.lay_daily(&mut table, &seating, bout, &challenge),
            None if bout.is_over() => {
                table.actions.push(Action::primary(lang.new_game(), Intent::NewGame(bout.level())));
                self.lay_card(&mut table, self.solo_card(&seating, bout));
            }
            None => {}
        }
        if let Some(action) = self.room_action().filter(|_| matches!(self.place, Place::Room(_))) {
            match &mut table.card {
                Some(card) => card.blocks.push(Block::Actions(vec![action])),
                None => table.actions = vec![action],
            }
        }
        table
    }

    fn review_action(&self, bout: &Bout) -> Action {
        Action::plain(self.lang().review(), Intent::Review(bout.replay(self.habit_played_on(bout)).code()))
    }

    fn solo_card(&self, seating: &Seating, bout: &Bout) -> Card {
        let (lang, winner) = (self.lang(), bout.log().winner().unwrap_or(AI));
        let mut blocks = vec![seating.figures(lang, "")];
        blocks.extend(bout.facts.assisted.then(|| Block::Quiet(lang.assisted_game().into())));
        blocks.extend(self.habit_played_on(bout).map(|habit| Block::Quiet(lang.played_on(lang.habit(habit)))));
        let again = Action::primary(lang.new_game(), Intent::NewGame(bout.level()));
        blocks.push(Block::Actions(vec![self.review_action(bout), again]));
        Card { title: seating.verdict(lang, winner), won: winner == PLAYER, blocks }
    }

    fn lay_daily(&self, table: &mut TableView, seating: &Seating, bout: &Bout, challenge: &Challenge) {
        let (lang, log, today) = (self.lang(), bout.log(), self.clock.today());
        let give_up = Action::plain(lang.give_up(), Intent::Open(Sheet::Ask(Question::GiveUpDaily)));
        if bout.is_over() {
            if bout.facts.gave_up {
                table.status.reword(lang.challenge(challenge.number), lang.you_gave_up());
            } else if log.winner() == Some(AI) {
                table.status.reword(lang.fleet_sunk(), lang.in_shots(log.tally(PLAYER).shots));
            }
            table.actions.extend((challenge.date != today).then(|| self.todays_action()).flatten());
            self.lay_card(table, self.daily_card(seating, bout, challenge));
        } else if log.winner().is_some() {
            table.actions.push(give_up.clone());
            if log.shots().last().is_some_and(|shot| shot.by == AI) {
                if self.hand.aim.is_none() {
                    (table.status.headline, table.status.hint) = (lang.defeat().into(), lang.fire_on().into());
                }
                let blocks = vec![
                    Block::Text(lang.sunk_first().into()),
                    Block::Actions(vec![give_up, Action::primary(lang.keep_firing(), Intent::ShowCard(false))]),
                ];
                if !self.hand.card_away {
                    self.lay_card(table, Card { title: lang.defeat().into(), won: false, blocks });
                }
            }
        } else if !bout.is_begun() {
            table.status.headline = lang.challenge(challenge.number);
            if self.hand.aim.is_none() && challenge.date < today {
                table.status.hint = lang.played_late_hint().into();
            }
        }
    }

    fn todays_action(&self) -> Option<Action> {
        let today = self.clock.today();
        let open = Challenge::of(today).is_some() && self.record.day(today).is_none();
        open.then(|| Action::primary(self.lang().todays_challenge(), Intent::PlayDay(today)))
    }

    fn daily_card(&self, seating: &Seating, bout: &Bout, challenge: &Challenge) -> Card {
        let (lang, to_beat) = (self.lang(), number_to_beat(challenge));
        let score = (!bout.facts.gave_up).then(|| bout.log().tally(PLAYER).shots);
        let beaten = score.is_some_and(|score| score < to_beat);
        let won = bout.log().winner().map(|winner| winner == PLAYER);
        let mut note = lang.to_beat_explained(to_beat) + " ";
        if bout.facts.late {
            note += lang.played_late();
            note += " ";
        }
        let mut actions = vec![self.review_action(bout)];
        let share = Intent::Share(self.daily_summary(bout, challenge, to_beat));
        match self.todays_action() {
            Some(todays) => actions.extend([Action::plain(lang.share(), share), todays]),
            None if challenge.date < self.clock.today() => {
                let calendar = Action::primary(lang.calendar(), Intent::Open(Sheet::Calendar));
                actions.extend([Action::plain(lang.share(), share), calendar]);
            }
            None => {
                let minutes = self.clock.minutes_to_midnight();
                note += &lang.next_challenge_in(minutes / 60, minutes % 60);
                actions.push(Action::primary(lang.share(), share));
            }
        }
        let tiles = vec![
            (score.map_or("–".into(), |score| score.to_string()), lang.your_shots().into()),
            (to_beat.to_string(), lang.to_beat().into()),
            (streak(&self.record, self.clock).current.to_string(), lang.streak().into()),
        ];
        let battle = seating.figures(lang, won.map_or("", |won| lang.battle_won(won)));
        let title = match (beaten, won) {
            (true, Some(true)) => lang.captain_beaten().into(),
            (true, _) => lang.target_beaten().into(),
            (false, _) => lang.challenge(challenge.number),
        };
        Card {
            title,
            won: beaten,
            blocks: vec![Block::Tiles(tiles), Block::Quiet(note), battle, Block::Actions(actions)],
        }
    }
}
