//! The solo table, its result card, and the sheet of levels.

use super::intent::{SoloIntent, SoloQuestion};
use super::state::Solo;
use crate::app::context::Context;
use crate::app::formats::saved_game::PLAYER;
use crate::app::intent::Intent;
use crate::app::place::Place;
use crate::app::sheet::{Question, Sheet};
use crate::app::table::view::{Card, Framing, Status, TableView, by_square, percent};
use crate::app::widgets::{Button, Figures, ListItem, QuestionView, Switch};
use crate::i18n::Words;
use battaglia_navale::ai::Level;
use battaglia_navale::ai::review::Chances;

#[derive(Clone, Debug, PartialEq)]
pub struct SoloCard {
    pub figures: Figures,
    pub notes: Vec<String>,
    pub buttons: Vec<Button>,
    pub room_button: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelsView {
    pub opponents: Vec<ListItem>,
    pub assurance: &'static str,
    pub learning: Switch,
    /// What the Admiral has noticed of the player.
    pub habits: Option<String>,
    pub forget: Option<Button>,
}

impl Solo {
    pub fn pill(&self, words: Words) -> Button {
        Button::plain(words.level(self.level()), Intent::Open(Sheet::Levels))
    }

    pub fn new_game_item(&self, words: Words) -> Button {
        Button::plain(words.new_game(), SoloIntent::NewGame(self.level()))
    }

    /// `room_button` is the one thing to do in the room, when the table stands in one.
    pub fn view(&self, room_button: Option<Button>, cx: &Context) -> TableView<SoloCard> {
        let words = cx.words;
        let table = self.table();
        let chances = self
            .coached_position(cx)
            .and_then(|position| self.coach.chances_in(&position));
        let buttons = match room_button.clone() {
            Some(button) if !table.is_placing() => vec![button],
            _ if table.is_over() => vec![self.new_game_item(words).prominent()],
            _ => table.fleet_buttons(words),
        };
        let framing = Framing {
            names: self.game.names(words),
            status: self.status(chances, words),
            buttons,
            card: self.card(room_button, words),
            chances: chances.map(by_square),
        };
        table.view(framing, words)
    }

    fn status(&self, chances: Option<&Chances>, words: Words) -> Status {
        let table = self.table();
        let status = table.status(&self.game.names(words), words);
        match (chances, table.aim().square()) {
            (Some(chances), Some(aim)) => {
                let chance = words.percent(&percent(chances.at(aim)));
                let hint = format!("{} ({chance})", status.hint);
                status.with_hint(hint)
            }
            (Some(_), None) if !table.is_begun() && !table.is_placing() => {
                status.with_hint(words.coached())
            }
            _ => status,
        }
    }

    fn card(&self, room_button: Option<Button>, words: Words) -> Option<Card<SoloCard>> {
        let table = self.table();
        let winner = table.game().winner()?;
        let saved = self.game.saved();
        let habits = self.learning.habits_in(&saved.lessons);
        let habit = habits.and_then(|habits| habits.first().copied());
        // A replay names the habit, so there is none to review until that is known.
        let replay = habits.and_then(|_| saved.replay(habit));

        let mut notes = Vec::new();
        if saved.assisted {
            notes.push(words.assisted_game().into());
        }
        if let Some(habit) = habit {
            notes.push(words.played_on(words.habit(habit)));
        }
        let names = self.game.names(words);
        let body = SoloCard {
            figures: table.figures("", &names, words),
            notes,
            buttons: vec![
                Button::review(replay.map(|replay| replay.code()), words),
                self.new_game_item(words).prominent(),
            ],
            room_button,
        };
        Some(Card {
            title: table.verdict(winner, &names, words),
            won: winner == PLAYER,
            body,
        })
    }

    /// Two players on this device stand after the levels, and may be the choice in force.
    pub fn levels_view(&self, is_person_chosen: bool, cx: &Context) -> LevelsView {
        let words = cx.words;
        let is_learning = cx.settings().learning;
        let forget = Button::danger(
            words.forget(),
            Intent::ask(Question::Solo(SoloQuestion::Forget)),
        );
        let person = ListItem {
            button: Some(Button::two_here(words).on(is_person_chosen)),
            ..ListItem::two_here(words)
        };
        let levels = Level::ALL
            .iter()
            .map(|&level| self.level_item(level, is_person_chosen, words));
        let opponents = levels.chain([person]).collect();
        LevelsView {
            opponents,
            assurance: words.none_peeks(),
            learning: Switch {
                button: Button::plain(words.learning(), SoloIntent::Learning(!is_learning))
                    .on(is_learning),
                explanation: Some(words.learning_explained()),
            },
            habits: is_learning.then(|| self.habits_in_words(cx)),
            forget: (self.learning.lesson_count() > 0).then_some(forget),
        }
    }

    fn level_item(&self, level: Level, is_person_chosen: bool, words: Words) -> ListItem {
        let is_current = level == self.level();
        let intent = if !is_current || self.table().is_over() {
            SoloIntent::NewGame(level).into()
        } else if is_person_chosen {
            Intent::Visit(Place::Solo)
        } else {
            Intent::Close
        };
        ListItem {
            title: String::new(),
            detail: words.level_explained(level).into(),
            button: Some(
                Button::plain(words.level(level), intent).on(is_current && !is_person_chosen),
            ),
        }
    }

    fn habits_in_words(&self, cx: &Context) -> String {
        let words = cx.words;
        match self
            .learning
            .habits_in(&self.learning.lessons_for_next_game(cx))
        {
            None => words.loading().into(),
            Some([]) => words.noticed_nothing(self.learning.lesson_count()),
            Some(habits) => {
                let clauses: Vec<&str> = habits.iter().map(|&habit| words.habit(habit)).collect();
                words.has_noticed(&words.list(&clauses))
            }
        }
    }
}

/// With another game under way on screen, the question must say which one is lost.
pub fn question(question: SoloQuestion, is_person_chosen: bool, words: Words) -> QuestionView {
    let loss = if is_person_chosen {
        words.solo_game_is_lost()
    } else {
        words.game_is_lost()
    };
    let agree = |label| Button::primary(label, Intent::Agree(Question::Solo(question)));
    match question {
        SoloQuestion::NewGame(_) => {
            QuestionView::new(words.ask_new_game(), loss, agree(words.new_game()), words)
        }
        SoloQuestion::Forget => QuestionView::new(
            words.ask_forget(),
            words.forget_explained(),
            agree(words.forget()),
            words,
        ),
    }
}
