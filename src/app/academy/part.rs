//! All that the rest of the page may ask of the Academy.

use super::intent::AcademyIntent;
use super::view::models::AcademyScreen;
use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::entry::Entry;
use crate::app::job::{Done, Job};
use crate::app::place::AcademyPlace;
use crate::app::table::intent::TableIntent;

pub trait AcademyPart {
    /// Returns what is then on screen: the Academy's first page, if the place cannot be opened.
    fn open(&mut self, place: AcademyPlace, cx: &mut Context) -> AcademyPlace;
    fn update(&mut self, intent: AcademyIntent, cx: &mut Context);
    fn tap(&mut self, tap: TableIntent, cx: &mut Context);
    /// What follows from the record's having been read, or the worker's having counted more.
    fn settle(&mut self, is_on_screen: bool, cx: &mut Context);
    /// Takes up the training that another tab or an import has saved.
    fn follow_store(&mut self, cx: &Context) -> Result<(), Unreadable>;

    /// What the Academy waits for, while it is on screen.
    fn job(&self, cx: &Context) -> Option<Job>;
    /// What nobody waits for. `listed` are the games that the record has on show.
    fn job_for_later(&self, listed: &[&Entry], cx: &Context) -> Option<Job>;
    fn take_thought(&mut self, job: &Job, done: &Done, cx: &mut Context);

    fn view(&self, cx: &Context) -> AcademyScreen;
}
