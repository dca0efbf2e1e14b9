//! What a room asks before it does something that cannot be undone.

use super::terms;
use crate::app::friends::intent::FriendsQuestion;
use crate::app::friends::presence::Presence;
use crate::app::intent::Intent;
use crate::app::sheet::Question;
use crate::app::widgets::{Button, Icon, QuestionView};
use crate::i18n::Words;

pub fn ask(question: FriendsQuestion) -> Intent {
    Intent::ask(Question::Friends(question))
}

pub fn resign_button(presence: &Presence, words: Words) -> Option<Button> {
    let resign = || Button::danger(words.resign(), ask(FriendsQuestion::Resign)).with(Icon::Resign);
    presence.would_resign_by_leaving().then(resign)
}

/// There is no `presence` while another tab holds the room.
pub fn view(
    question: FriendsQuestion,
    presence: Option<&Presence>,
    cost_of_leaving: &'static str,
    words: Words,
) -> QuestionView {
    let view = |title, consequence, yes| {
        let agree = Button::primary(yes, Intent::Agree(Question::Friends(question)));
        QuestionView::new(title, consequence, agree, words)
    };
    match question {
        FriendsQuestion::Resign => QuestionView::resign(Question::Friends(question), words),
        FriendsQuestion::CallOff => {
            view(words.ask_interrupt(), words.no_winner(), words.interrupt())
        }
        FriendsQuestion::StartTournament => {
            let terms = presence.map(|presence| presence.room.lobby().offers.terms());
            QuestionView {
                warning: terms.map(|terms| words.tournament_terms(&terms::label(terms, words))),
                ..view(
                    words.ask_tournament(),
                    words.tournament_explained(),
                    words.begin(),
                )
            }
        }
        FriendsQuestion::LeaveTournament => view(
            words.ask_withdraw(),
            words.withdraw_explained(),
            words.withdraw(),
        ),
        FriendsQuestion::Leave => view(words.ask_leave(), cost_of_leaving, words.leave_room()),
        FriendsQuestion::ChangeRoom(_) => view(
            words.ask_change_room(),
            cost_of_leaving,
            words.change_room(),
        ),
    }
}
