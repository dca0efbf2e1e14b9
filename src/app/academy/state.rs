//! What is on screen in the Academy, and what the player's answers add to their training.

use super::assessor::Assessor;
use super::drilling::Drilling;
use super::exercises::Source;
use super::intent::AcademyIntent;
use super::mistakes::Mistakes;
use super::part::AcademyPart;
use super::recent::RecentGames;
use super::solving::Solving;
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
use crate::app::store::Kind;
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
    /// As of the last `settle`.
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
        let shows_record = matches!(
            self.activity,
            Activity::Choosing | Activity::AwaitingMistakes
        );
        if cx.archive.has_new_game() || is_on_screen && shows_record {
            cx.archive.get_to_know();
        }
        // An import brings the oldest games first, and those are not the last ten.
        if cx.archive.is_known() && !cx.store.contains(&Kind::Importing.key()) {
            self.promote(cx);
        }
    }

    fn follow_store(&mut self, cx: &Context) -> Result<(), Unreadable> {
        let theirs = cx.store.peek(&Kind::Training.key());
        self.training = theirs.ok_or(Unreadable::Damaged)?;
        Ok(())
    }

    fn job(&self, cx: &Context) -> Option<Job> {
        let assessing = || self.assessor.job(self.recent(cx).games, &cx.archive);
        match &self.activity {
            Activity::Choosing => self.puzzles_job(cx).or_else(assessing),
            Activity::AwaitingPuzzle(ticket) => self.stock.job(*ticket),
            Activity::AwaitingMistakes => assessing(),
            Activity::Drilling(drilling) => drilling.job(cx),
            Activity::Solving(_) => None,
        }
    }

    /// Years of games would keep a phone busy for hours, so all of them are gone through only on the
    /// first page. Elsewhere it is those that are in sight, were just played, or decide the rank.
    fn job_for_later(&self, listed: &[&Entry], cx: &Context) -> Option<Job> {
        let archive = &cx.archive;
        if !listed.is_empty() {
            return self.assessor.job(listed.iter().copied(), archive);
        }
        match self.activity {
            Activity::Choosing if self.is_on_screen && cx.is_visible => {
                self.assessor.job(archive.entries().iter().rev(), archive)
            }
            _ if self.is_on_screen => self.puzzles_job(cx),
            _ if archive.has_new_game() => {
                let recent = self.recent(cx);
                let deciding = recent.for_the_rank().iter().copied();
                self.assessor
                    .job(archive.new_games().chain(deciding), archive)
            }
            _ => None,
        }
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
                    recent: self.recent(cx),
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

    /// For those that a tap or two can lead to.
    fn puzzles_job(&self, cx: &Context) -> Option<Job> {
        let after_next = Ticket::Ladder(self.training.ladder.saturating_add(1));
        let wanted = [self.ladder(), Ticket::Daily(cx.today()), after_next];
        wanted.into_iter().find_map(|ticket| self.stock.job(ticket))
    }

    fn recent<'a>(&self, cx: &'a Context) -> RecentGames<'a> {
        RecentGames::of(&cx.archive, &self.assessor)
    }

    fn mistakes(&self, cx: &Context) -> Mistakes {
        Mistakes::among(&self.recent(cx).games, &self.training, &cx.archive)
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
                if cx.archive.is_known() && self.recent(cx).is_assessed() {
                    let exercises = self.mistakes(cx).exercises(&cx.archive);
                    self.activity = Activity::Drilling(Drilling::of_mistakes(exercises));
                }
            }
            Activity::Drilling(_) => self.note_answer(cx),
        }
    }

    /// Once the recent games have earned a new rank. Away from the Academy that is said once.
    fn promote(&mut self, cx: &mut Context) {
        let recent = self.recent(cx);
        let skill = recent.skill().filter(|_| recent.has_enough_games());
        let earned = skill.map(Rank::earned_by).unwrap_or_default();
        if earned <= self.training.rank {
            return;
        }
        self.train(cx, |training| training.rank = earned);
        // Above a sheet it would hide a warning, such as that of an import.
        if !self.is_on_screen && cx.sheet.is_none() {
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
            Some(Ticket::Ladder(solved)) if solved >= self.training.ladder => {
                self.train(cx, |training| training.ladder = solved.saturating_add(1));
            }
            Some(Ticket::Daily(date)) => {
                // A date to come is from a clock that was wrong.
                let before = self.training.daily.filter(|&day| day <= cx.today());
                self.train(cx, |training| training.daily = before.max(Some(date)));
            }
            _ => {}
        }
    }

    fn note_answer(&mut self, cx: &mut Context) {
        let Activity::Drilling(drilling) = &mut self.activity else {
            return;
        };
        let verdict = drilling.judge(cx);
        let Some((right, exercise)) = verdict.zip(drilling.exercise()) else {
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
