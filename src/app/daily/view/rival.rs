//! A friend's sheet: their game beside the player's own, and the way to take them off the table.

use crate::app::context::Context;
use crate::app::daily::comparison::Comparison;
use crate::app::daily::intent::DailyIntent;
use crate::app::daily::state::Daily;
use crate::app::daily::{days, standings};
use crate::app::formats::person::Id;
use crate::app::formats::played::Played;
use crate::app::formats::saved_game::{COMPUTER, PLAYER};
use crate::app::intent::Intent;
use crate::app::league;
use crate::app::player::{Emblem, Player};
use crate::app::sheet::Question;
use crate::app::table::view::{Board, BoardView, DrawnShip, Look, Role, Strike};
use crate::app::widgets::{Button, Choice, QuestionView, Stepper};
use battaglia_navale::game::{Challenge, Square};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct RivalView {
    pub name: String,
    /// Their results of the week.
    pub days: Choice,
    pub sentence: String,
    /// The player's and the friend's. There are none until the player has finished.
    pub games: Vec<ComparedGame>,
    pub stepper: Option<Rc<Stepper>>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ComparedGame {
    pub emblem: Emblem,
    pub name: String,
    /// How it stands at the shot on show.
    pub progress: String,
    pub board: Rc<BoardView>,
}

impl Daily {
    pub fn rival_view(&self, cx: &Context) -> Option<RivalView> {
        let words = cx.words;
        let comparison = self.comparison.as_ref()?;
        let theirs = &comparison.theirs;
        let sender = standings::sender_of(theirs, cx);
        let remove = Intent::ask(Question::RemoveRival(sender.id));
        let mut view = RivalView {
            name: sender.name.clone(),
            days: their_days(comparison, cx),
            sentence: format!("{}.", standings::in_a_sentence(theirs, cx)),
            games: Vec::new(),
            stepper: None,
            buttons: vec![Button::danger(words.remove_rival(), remove)],
        };
        let Some(own_shots) = &comparison.own_shots else {
            view.sentence += &format!(" {}", words.compare_after());
            let play = Button::primary(words.play_it(), days::visit(theirs.date, cx));
            view.buttons.push(play.only_if(theirs.date <= cx.today()));
            return Some(view);
        };
        view.games
            .extend(game(&cx.you(), own_shots, comparison, cx));
        view.games
            .extend(game(&sender.player(), &theirs.shots, comparison, cx));
        view.stepper = Some(Rc::new(Stepper {
            at: comparison.at,
            shots: comparison.length(),
            notches: Vec::new(),
            is_playing: comparison.is_playing,
        }));
        Some(view)
    }

    pub fn remove_rival_question(&self, id: Id, cx: &Context) -> QuestionView {
        let words = cx.words;
        let agree = Button::primary(
            words.remove_rival(),
            Intent::Agree(Question::RemoveRival(id)),
        );
        let name = |comparison: &Comparison| standings::sender_of(&comparison.theirs, cx).name;
        QuestionView {
            warning: self
                .comparison
                .as_ref()
                .map(|shown| words.rival_will_go(&name(shown))),
            ..QuestionView::new(
                words.ask_remove_rival(),
                words.remove_rival_explained(),
                agree,
                words,
            )
        }
    }
}

fn their_days(comparison: &Comparison, cx: &Context) -> Choice {
    let shown = &comparison.theirs;
    let id = shown.person.id;
    let results = league::results_in_week(shown.date, cx);
    let was_played = |date: &_| {
        results
            .iter()
            .any(|each| each.person.id == id && each.date == *date)
    };
    let option = |date| {
        Button::plain(cx.words.short_date(date), DailyIntent::Compare(id, date))
            .on(date == shown.date)
    };
    let dates = league::week_of(shown.date).into_iter();
    Choice {
        label: cx.words.their_days(),
        options: dates.filter(was_played).map(option).collect(),
    }
}

/// The shorter game stays at its end while the longer goes on.
fn game(
    player: &Player,
    shots: &[Square],
    comparison: &Comparison,
    cx: &Context,
) -> Option<ComparedGame> {
    let words = cx.words;
    let fired = &shots[..comparison.at.min(shots.len())];
    let Played { layouts, game } =
        Played::challenge(&Challenge::of(comparison.theirs.date)?, fired)?;
    let last = game
        .volleys()
        .last()
        .filter(|_| fired.len() == comparison.at);
    let board = Board {
        ships: DrawnShip::all(layouts[COMPUTER].berths(), Look::Revealed),
        last: last
            .map(|volley| volley.impacts[0].square.into())
            .unwrap_or_default(),
        strikes: match last {
            Some(volley) if comparison.is_staged => Strike::all(fired.len(), &volley.impacts),
            _ => Vec::new(),
        },
        ..Board::new(
            words.name(&player.name),
            Role::WatchedRadar,
            game.chart(PLAYER),
        )
    };
    let tally = game.tally(PLAYER);
    Some(ComparedGame {
        emblem: player.emblem,
        name: words.name(&player.name),
        progress: match game.winner() {
            Some(_) => words.count_of_shots(tally.shots),
            None => words.hits_of(tally.hits, game.rules().fleet_squares()),
        },
        board: board.view().into(),
    })
}
