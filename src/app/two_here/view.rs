//! The curtain, the table of two, and its result card.

use super::intent::{TwoHereIntent, TwoHereQuestion};
use super::state::TwoHere;
use crate::app::intent::Intent;
use crate::app::sheet::{Question, Sheet};
use crate::app::table::intent::TableIntent;
use crate::app::table::view::{Card, Framing, Status, TableView};
use crate::app::widgets::{Button, Figures, QuestionView};
use crate::i18n::{Name, Words};
use crate::room::LONGEST_NAME;
use battaglia_navale::game::{BySide, Side};

pub enum TwoHereScreen {
    Curtain(CurtainView),
    Table(Box<TableView<TwoHereCard>>),
}

/// It holds nothing of any fleet.
#[derive(Clone, Debug, PartialEq)]
pub struct CurtainView {
    /// Of the player who is to lift it.
    pub name: String,
    pub longest_name: usize,
    pub instruction: &'static str,
    pub lift: Button,
    /// Nothing before the first game has ended.
    pub score: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TwoHereCard {
    pub figures: Figures,
    pub score: String,
    pub buttons: Vec<Button>,
}

impl TwoHere {
    pub fn pill(&self, words: Words) -> Button {
        let label = match <[u32; 2]>::from(self.wins()) {
            [0, 0] => words.two_here_short().into(),
            [first, second] => format!("{} · {first}–{second}", words.two_here_short()),
        };
        Button::plain(label, Intent::Open(Sheet::Levels))
    }

    pub fn menu_items(&self, words: Words) -> Vec<Button> {
        let new_players = Intent::ask(Question::TwoHere(TwoHereQuestion::NewPlayers));
        vec![
            Button::plain(words.new_game(), TwoHereIntent::NewGame),
            Button::plain(words.new_players(), new_players),
        ]
    }

    pub fn view(&self, words: Words) -> TwoHereScreen {
        if let Some(side) = self.table.curtain() {
            return TwoHereScreen::Curtain(self.curtain(side, words));
        }
        let buttons = if self.table.is_over() {
            vec![rematch_button(words)]
        } else {
            self.table.fleet_buttons(words)
        };
        let framing = Framing {
            names: self.names(words),
            status: self.status(words),
            buttons,
            card: self.card(words),
            chances: None,
        };
        TwoHereScreen::Table(self.table.view(framing, words).into())
    }

    fn names(&self, words: Words) -> BySide<Name> {
        BySide::from_fn(|side| Name::Person(self.saved.names.of(side, words)))
    }

    fn score(&self, words: Words) -> String {
        self.table
            .score_line(self.wins(), &self.names(words), words)
    }

    fn curtain(&self, side: Side, words: Words) -> CurtainView {
        let is_first = side == self.saved.first;
        CurtainView {
            name: self.saved.names.of(side, words),
            longest_name: LONGEST_NAME,
            instruction: if is_first {
                words.curtain_first()
            } else {
                words.curtain_second()
            },
            lift: Button::primary(words.i_am_ready(), TableIntent::LiftCurtain(side)),
            score: (self.saved.earlier_wins != [0, 0]).then(|| self.score(words)),
        }
    }

    fn status(&self, words: Words) -> Status {
        let table = &self.table;
        let names = self.names(words);
        let status = table.status(&names, words);
        if table.is_over() {
            status.with_hint(self.score(words))
        } else if table.is_placing() && !table.has_picked_ship() {
            status.reworded(
                words.fleet_of(&names[table.side()]),
                words.place_and_confirm(),
            )
        } else {
            status
        }
    }

    fn card(&self, words: Words) -> Option<Card<TwoHereCard>> {
        let winner = self.table.game().winner()?;
        let names = self.names(words);
        let code = self.saved.replay().map(|replay| replay.code());
        let body = TwoHereCard {
            figures: self.table.figures("", &names, words),
            score: self.score(words),
            buttons: vec![Button::review(code, words), rematch_button(words)],
        };
        Some(Card {
            title: self.table.verdict(winner, &names, words),
            won: true,
            body,
        })
    }
}

fn rematch_button(words: Words) -> Button {
    Button::primary(words.rematch(), TwoHereIntent::NewGame)
}

pub fn question(question: TwoHereQuestion, words: Words) -> QuestionView {
    let agree = |label| Button::primary(label, Intent::Agree(Question::TwoHere(question)));
    match question {
        TwoHereQuestion::NewGame => QuestionView::new(
            words.ask_new_game(),
            words.game_is_lost(),
            agree(words.new_game()),
            words,
        ),
        TwoHereQuestion::NewPlayers => QuestionView::new(
            words.ask_new_players(),
            words.new_players_explained(),
            agree(words.new_players()),
            words,
        ),
    }
}
