//! All that the page knows, and how it comes to know it on opening.

use super::address::{Address, Place};
use super::bout::Bout;
use super::context::Context;
use super::effect::{Effect, Scope};
use super::erasing::Erasure;
use super::event::Launch;
use super::job::Job;
use super::learning::Study;
use super::placing::Placing;
use super::play::Hand;
use super::review::Review;
use super::session::Session;
use super::store::Kind;
use super::transfer::Import;
use crate::i18n::Words;
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{Date, Fleet, Position};

pub struct App {
    pub(super) context: Context,
    pub(super) record_page: usize,
    /// When the player last did something, in milliseconds of UTC.
    pub(super) acted_at: u64,
    /// Whether to reload as soon as that interrupts nothing.
    pub(super) reload_due: bool,
    pub(super) erasure: Option<Erasure>,

    pub(super) solo: Bout,
    /// The challenge last looked at.
    pub(super) daily: Option<Bout>,
    /// The fleets that the player arranged, each with its game's seed.
    pub(super) lessons: Vec<(u64, Fleet)>,
    pub(super) studies: Vec<Study>,
    pub(super) session: Option<Session>,
    pub(super) review: Option<Review>,

    pub(super) place: Place,
    /// A day of the month that the calendar shows.
    pub(super) month: Date,
    pub(super) hand: Hand,
    pub(super) placing: Option<Placing>,
    pub(super) coach: Option<(Position, Chances)>,
    pub(super) thinking: Option<Job>,
    /// A challenge, and its number to beat.
    pub(super) to_beat: Option<(Date, u32)>,
    pub(super) import: Option<Import>,
}

impl App {
    pub fn launch(launch: Launch) -> (App, Vec<Effect>) {
        let address = launch.address.clone();
        let mut context = Context::new(launch);
        let clock = context.clock;
        let mut app = App {
            solo: Bout::solo(context.settings().level, &[], &mut context.dice),
            context,
            record_page: 0,
            acted_at: clock.utc_ms,
            reload_due: false,
            erasure: None,
            daily: None,
            lessons: Vec::new(),
            studies: Vec::new(),
            session: None,
            review: None,
            place: Place::Solo,
            month: clock.today(),
            hand: Hand::default(),
            placing: None,
            coach: None,
            thinking: None,
            to_beat: None,
            import: None,
        };
        let was_empty = !app.context.store.contains(&Kind::Solo.key());
        app.context.archive.read(Scope::Dailies);
        app.lessons = app
            .context
            .store
            .load(&Kind::Lessons.key())
            .unwrap_or_default();
        match app.load_bout(&Kind::Solo.key()) {
            Some(solo) => app.solo = solo,
            None => app.deal(app.context.settings().level),
        }
        app.mark_generation(was_empty);
        app.context.archive.offer_waiting(&mut app.context.store);
        // Release 1 kept no game waiting for the archive, so its last one may be only here.
        app.archive_bout(&app.solo.clone());
        app.report_unfinished_import();
        let is_bare = address.fragment.is_empty();
        app.resume_room_and_arrive(address);
        if is_bare && app.is_in_match() {
            app.show_room();
        } else if is_bare {
            app.offer_yesterday();
        }
        app.set_tick();
        let effects = app.settle();
        (app, effects)
    }

    pub fn address(&self) -> Address {
        Address {
            fragment: self.place.fragment(),
            sheet: self.context.sheet.clone(),
        }
    }

    /// Whether the player is repositioning or trying a position again, which Back ends as it closes a sheet.
    pub fn is_on_detour(&self) -> bool {
        let practising = self
            .review
            .as_ref()
            .is_some_and(|review| review.practice.is_some());
        practising || self.placing.is_some() && self.duel().is_none()
    }

    pub fn wants_sound(&self) -> bool {
        self.context.settings().sound
    }

    pub(super) fn words(&self) -> Words {
        self.context.words
    }
}
