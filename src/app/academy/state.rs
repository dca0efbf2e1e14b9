//! What is on screen in the Academy, and what the player's answers add to their training.

use super::assessor::Assessor;
use super::drilling::Drilling;
use super::exercises::Source;
use super::intent::AcademyIntent;
use super::mistakes::Mistakes;
use super::part::AcademyPart;
use super::solving::Solving;
use super::standing::Standing;
use super::stock::{Stock, Ticket};
use super::view::models::AcademyScreen;
use super::view::{self, home::Overview};
use crate::app::context::Context;
use crate::app::effect::Scope;
use crate::app::formats::entry::Entry;
use crate::app::formats::training::{Rank, Retry, Training};
use crate::app::formats::{Unreadable, puzzle_code};
use crate::app::intent::Intent;
use crate::app::job::{Done, Job};
use crate::app::notices::{Notice, Topic};
use crate::app::place::{AcademyPlace, Tab};
use crate::app::store::{Kind, Reading};
use crate::app::table::intent::TableIntent;
use crate::app::widgets::{Button, MessageView};

/// Only the screens part may call this.
pub fn load(cx: &mut Context) -> Box<dyn AcademyPart> {
    Box::new(Academy {
        training: cx.store.load(&Kind::Training.key()).unwrap_or_default(),
        activity: Activity::Choosing,
        stock: Stock::default(),
        assessor: Assessor::default(),
        is_on_screen: false,
    })
}

struct Academy {
    training: Training,
    activity: Activity,
    stock: Stock,
    assessor: Assessor,
    is_on_screen: bool,
}

enum Activity {
    Choosing,
    AwaitingPuzzle(Ticket),
    Solving(Box<Solving>),
    /// The record is being read, or its recent games assessed.
    AwaitingMistakes,
    Drilling(Drilling),
}

impl AcademyPart for Academy {
    fn open(&mut self, place: AcademyPlace, cx: &mut Context) -> AcademyPlace {
        self.activity = match &place {
            AcademyPlace::Home => Activity::Choosing,
            AcademyPlace::Ladder => Activity::AwaitingPuzzle(self.ladder()),
            AcademyPlace::TodaysPuzzle => Activity::AwaitingPuzzle(Ticket::Daily(cx.today())),
            AcademyPlace::Puzzle(code) => match puzzle_code::read(code) {
                Ok(puzzle) => Activity::Solving(Solving::open(puzzle, None, cx).into()),
                Err(why) => {
                    explain(why, cx);
                    return self.open(AcademyPlace::Home, cx);
                }
            },
            AcademyPlace::Drill(drill) => Activity::Drilling(Drilling::of(*drill, cx)),
            AcademyPlace::Mistakes => Activity::AwaitingMistakes,
        };
        // It is read anew at each visit, as another tab may have finished games.
        if !self.is_on_screen {
            cx.archive.read(Scope::All);
        }
        place
    }

    fn update(&mut self, intent: AcademyIntent, cx: &mut Context) {
        match (intent, &mut self.activity) {
            (AcademyIntent::Hint, Activity::Solving(solving)) => solving.give_hint(cx),
            (AcademyIntent::TakeBack, Activity::Solving(solving)) => solving.take_back(cx),
            (AcademyIntent::StartOver, Activity::Solving(solving)) => solving.start_over(cx),
            (AcademyIntent::Next, Activity::Solving(_)) => {
                self.activity = Activity::AwaitingPuzzle(self.ladder());
            }
            (AcademyIntent::Next, Activity::Drilling(drilling)) => drilling.go_on(),
            (AcademyIntent::StartOver, Activity::Drilling(drilling)) => {
                self.activity = match drilling.drill {
                    Some(drill) => Activity::Drilling(Drilling::of(drill, cx)),
                    None => Activity::AwaitingMistakes,
                };
            }
            (AcademyIntent::EndCeremony, _) => {
                self.train(cx, |training| training.celebrated = training.rank);
            }
            _ => {}
        }
    }

    fn tap(&mut self, tap: TableIntent, cx: &mut Context) {
        match &mut self.activity {
            Activity::Solving(solving) if solving.is_open() => {
                solving.tap(tap, cx);
                self.note_solution(cx);
            }
            Activity::Drilling(drilling) => drilling.tap(tap, cx),
            _ => {}
        }
    }

    fn settle(&mut self, is_on_screen: bool, cx: &mut Context) {
        self.is_on_screen = is_on_screen;
        if is_on_screen {
            self.settle_activity(cx);
        }
        match cx.archive.reading(Scope::All) {
            Reading::Unasked if cx.archive.has_new_game() => cx.archive.read(Scope::All),
            Reading::Done => self.promote(cx),
            _ => {}
        }
    }

    fn follow_store(&mut self, cx: &Context) -> Result<(), Unreadable> {
        let theirs = cx.store.peek(&Kind::Training.key());
        self.training = theirs.ok_or(Unreadable::Damaged)?;
        Ok(())
    }

    /// What is on show comes first, then what one tap leads to, and last the older games.
    fn job(&self, cx: &Context) -> Option<Job> {
        let recent = || self.assessor.job(self.standing(cx).recent);
        let on_show = match &self.activity {
            Activity::AwaitingPuzzle(ticket) => self.stock.job(*ticket),
            Activity::AwaitingMistakes => recent(),
            Activity::Drilling(drilling) => drilling.job(cx),
            Activity::Choosing | Activity::Solving(_) => None,
        };
        let after_next = Ticket::Ladder(self.training.ladder.saturating_add(1));
        let is_at_leisure = cx.is_visible && matches!(self.activity, Activity::Choosing);
        let older = cx.archive.entries().iter().rev();
        on_show
            .or_else(|| self.stock.job(self.ladder()))
            .or_else(|| self.stock.job(Ticket::Daily(cx.today())))
            .or_else(recent)
            .or_else(|| self.stock.job(after_next))
            .or_else(|| self.assessor.job(older).filter(|_| is_at_leisure))
    }

    /// Years of games would keep a phone busy for hours, so away from the Academy only those are
    /// assessed that are in sight, were just played, or decide the rank.
    fn job_for_later(&self, listed: &[&Entry], cx: &Context) -> Option<Job> {
        let in_sight = self.assessor.job(listed.iter().copied());
        if in_sight.is_some() || !cx.archive.has_new_game() {
            return in_sight;
        }
        let standing = self.standing(cx);
        let deciding = standing.for_the_rank().iter().copied();
        self.assessor.job(cx.archive.new_games().chain(deciding))
    }

    fn take_thought(&mut self, job: &Job, done: &Done, cx: &mut Context) {
        self.stock.take_thought(job, done);
        self.assessor.take_thought(job, done, cx);
    }

    fn view(&self, cx: &Context) -> AcademyScreen {
        let words = cx.words;
        match &self.activity {
            Activity::Choosing => {
                let overview = Overview {
                    training: &self.training,
                    standing: self.standing(cx),
                    mistakes: self.mistakes(cx),
                    next_puzzle: self.stock.get(self.ladder()),
                };
                AcademyScreen::Home(overview.view(cx).into())
            }
            Activity::AwaitingPuzzle(_) => view::waiting(words.no_escape(), cx),
            Activity::Solving(solving) => {
                let ticket = self.ticket_of(solving, cx);
                AcademyScreen::Exercise(view::puzzle::view(solving, ticket, cx).into())
            }
            Activity::AwaitingMistakes => match cx.archive_gap(Scope::All) {
                None => view::waiting(words.your_mistakes(), cx),
                gap => AcademyScreen::Message(MessageView {
                    gap,
                    ..MessageView::titled(words.your_mistakes())
                }),
            },
            Activity::Drilling(drilling) => view::drill::view(drilling, &self.mistakes(cx), cx),
        }
    }
}

impl Academy {
    fn ladder(&self) -> Ticket {
        Ticket::Ladder(self.training.ladder)
    }

    fn standing<'a>(&self, cx: &'a Context) -> Standing<'a> {
        Standing::of(&cx.archive, &self.assessor)
    }

    fn mistakes(&self, cx: &Context) -> Mistakes {
        Mistakes::among(&self.standing(cx).recent, &self.training, &cx.archive)
    }

    /// A friend's link may carry today's puzzle.
    fn ticket_of(&self, solving: &Solving, cx: &Context) -> Option<Ticket> {
        let todays = Ticket::Daily(cx.today());
        let position = self.stock.get(todays).map(|puzzle| puzzle.position());
        let is_todays = position == Some(solving.start.position());
        solving.ticket.or(is_todays.then_some(todays))
    }

    fn settle_activity(&mut self, cx: &mut Context) {
        match &self.activity {
            Activity::Choosing | Activity::Solving(_) => {}
            &Activity::AwaitingPuzzle(ticket) => {
                if let Some(puzzle) = self.stock.get(ticket) {
                    let solving = Solving::open(puzzle.clone(), Some(ticket), cx);
                    self.activity = Activity::Solving(solving.into());
                }
            }
            Activity::AwaitingMistakes => {
                if cx.archive.reading(Scope::All) == Reading::Done
                    && self.standing(cx).is_assessed()
                {
                    let exercises = self.mistakes(cx).exercises(&cx.archive);
                    self.activity = Activity::Drilling(Drilling::of_mistakes(exercises));
                }
            }
            Activity::Drilling(_) => self.note_answer(cx),
        }
    }

    /// Once the recent games have earned a new rank. Away from the Academy that is said once.
    fn promote(&mut self, cx: &mut Context) {
        let standing = self.standing(cx);
        let skill = standing.skill().filter(|_| standing.has_enough_games());
        let earned = skill.map(Rank::earned_by).unwrap_or_default();
        if earned <= self.training.rank {
            return;
        }
        self.train(cx, |training| training.rank = earned);
        if !self.is_on_screen {
            let news = cx.words.promoted_to(view::rank_name(earned, cx.words));
            let visit = Button::plain(cx.words.academy(), Intent::Go(Tab::Academy));
            cx.tell(Notice::passing(news).with(visit));
        }
    }

    fn note_solution(&mut self, cx: &mut Context) {
        let Activity::Solving(solving) = &self.activity else {
            return;
        };
        match self.ticket_of(solving, cx).filter(|_| solving.is_solved()) {
            Some(Ticket::Ladder(before)) if before >= self.training.ladder => {
                self.train(cx, |training| training.ladder = before.saturating_add(1));
            }
            Some(Ticket::Daily(date)) => {
                self.train(cx, |training| training.daily = Some(date));
            }
            _ => {}
        }
    }

    fn note_answer(&mut self, cx: &mut Context) {
        let Activity::Drilling(drilling) = &mut self.activity else {
            return;
        };
        let (Some(right), Some(exercise)) = (drilling.judge(cx), drilling.exercise()) else {
            return;
        };
        match &exercise.source {
            &Source::Drill(drill) => {
                let best = self.training.drills[drill].max(drilling.right_answers() as u8);
                self.train(cx, |training| training.drills[drill] = best);
            }
            Source::Mistake(mistake, _) => {
                let retry = Retry {
                    mistake: mistake.clone(),
                    at: cx.clock.utc_ms,
                    right,
                };
                self.train(cx, |training| training.note_retry(retry));
            }
        }
    }

    fn train(&mut self, cx: &mut Context, change: impl FnOnce(&mut Training)) {
        change(&mut self.training);
        cx.store.save(&Kind::Training.key(), &self.training);
    }
}

fn explain(why: Unreadable, cx: &mut Context) {
    let cause = match why {
        Unreadable::Newer => cx.words.link_newer(),
        Unreadable::Damaged => cx.words.puzzle_link_damaged(),
    };
    cx.tell(Notice::warning(cause).about(Topic::Link));
}
