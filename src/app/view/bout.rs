//! The table of a game against the AI.

use super::block::{Block, Button};
use super::board::percent;
use super::table::{Card, Seating, TableView};
use crate::app::address::Place;
use crate::app::bout::{AI, Bout, PLAYER};
use crate::app::{App, Intent};
use battaglia_navale::game::Challenge;
use std::rc::Rc;

impl App {
    pub(super) fn bout_table(&self, bout: &Bout) -> TableView {
        let (lang, log) = (self.words(), bout.log());
        let seating = Seating {
            log,
            side: PLAYER,
            watching: false,
            names: [lang.you().into(), lang.level(bout.level()).into()],
            computer: Some(bout.level()),
            own: Some(bout.fleet(PLAYER)),
            revealed: bout.is_over().then(|| bout.fleet(AI)),
            turn: bout.turn(),
        };
        let mut table = self.table(&seating);
        let coached = self
            .coach
            .as_ref()
            .filter(|(known, _)| self.is_coaching() && known == log.position(PLAYER));
        if let Some((_, chances)) = coached {
            Rc::make_mut(&mut table.radar).heat(lang, &|square| chances.at(square));
            match self.hand.aim {
                Some(aim) => table.status.hint += &format!(" ({}%)", percent(chances.at(aim))),
                None if !bout.is_begun() => table.status.hint = lang.coached().into(),
                None => {}
            }
        }
        if !bout.is_begun() && !bout.is_over() {
            table
                .actions
                .push(Button::plain(lang.reposition(), Intent::Reposition));
        }
        match bout.date().and_then(Challenge::of) {
            Some(challenge) => self.lay_daily(&mut table, &seating, bout, &challenge),
            None if bout.is_over() => {
                table.actions.push(Button::primary(
                    lang.new_game(),
                    Intent::NewGame(bout.level()),
                ));
                self.lay_card(&mut table, self.solo_card(&seating, bout));
            }
            None => {}
        }
        if let Some(action) = self
            .room_action()
            .filter(|_| matches!(self.place, Place::Room(_)))
        {
            match &mut table.card {
                Some(card) => card.blocks.push(Block::Actions(vec![action])),
                None => table.actions = vec![action],
            }
        }
        table
    }

    pub(super) fn review_action(&self, bout: &Bout) -> Button {
        Button::plain(
            self.words().review(),
            Intent::Review(bout.replay(self.habit_played_on(bout)).code()),
        )
    }

    fn solo_card(&self, seating: &Seating, bout: &Bout) -> Card {
        let (lang, winner) = (self.words(), bout.log().winner().unwrap_or(AI));
        let mut blocks = vec![seating.figures(lang, "")];
        blocks.extend(
            bout.facts
                .assisted
                .then(|| Block::Quiet(lang.assisted_game().into())),
        );
        blocks.extend(
            self.habit_played_on(bout)
                .map(|habit| Block::Quiet(lang.played_on(lang.habit(habit)))),
        );
        let again = Button::primary(lang.new_game(), Intent::NewGame(bout.level()));
        blocks.push(Block::Actions(vec![self.review_action(bout), again]));
        Card {
            title: seating.verdict(lang, winner),
            won: winner == PLAYER,
            blocks,
        }
    }
}
