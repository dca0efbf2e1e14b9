//! All that the page knows, and how it comes to know it on opening.

use super::Clock;
use super::address::{Address, Place, Sheet};
use super::archiving::Persistence;
use super::bout::Bout;
use super::erasing::Erasure;
use super::event::{Device, Effect, Launch, Site};
use super::formats::save;
use super::job::Job;
use super::learning::Study;
use super::notice::Notice;
use super::placing::Placing;
use super::play::Hand;
use super::record::{Record, Scope};
use super::review::Review;
use super::session::Session;
use super::settings::Settings;
use super::shelf::Shelf;
use super::transfer::Import;
use crate::i18n::{Lang, Words};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{Date, Dice, Fleet, Position};

pub struct App {
    pub(super) clock: Clock,
    pub(super) dice: Dice,
    pub(super) browser_lang: Lang,
    pub(super) words: Words,
    pub(super) site: Site,
    pub(super) device: Device,
    pub(super) visible: bool,
    /// When the player last did something, in milliseconds of UTC.
    pub(super) acted_at: u64,
    /// Whether to reload as soon as that interrupts nothing.
    pub(super) reload_due: bool,
    pub(super) erasure: Option<Erasure>,
    pub(super) persistence: Persistence,

    pub(super) shelf: Shelf,
    pub(super) settings: Settings,
    pub(super) solo: Bout,
    /// The challenge last looked at.
    pub(super) daily: Option<Bout>,
    /// The fleets that the player arranged, each with its game's seed.
    pub(super) lessons: Vec<(u64, Fleet)>,
    pub(super) studies: Vec<Study>,
    pub(super) record: Record,
    pub(super) session: Option<Session>,
    pub(super) review: Option<Review>,

    pub(super) place: Place,
    pub(super) sheet: Option<Sheet>,
    pub(super) notice: Option<Notice>,
    pub(super) saving_warning_seen: bool,
    /// A day of the month that the calendar shows.
    pub(super) month: Date,
    pub(super) hand: Hand,
    pub(super) placing: Option<Placing>,
    pub(super) coach: Option<(Position, Chances)>,
    pub(super) thinking: Option<Job>,
    /// A challenge, and its number to beat.
    pub(super) to_beat: Option<(Date, u32)>,
    pub(super) import: Option<Import>,

    pub(super) effects: Vec<Effect>,
}

impl App {
    pub fn launch(launch: Launch) -> (App, Vec<Effect>) {
        let mut dice = Dice::from_key(launch.entropy);
        let settings = Settings::default();
        let mut app = App {
            clock: launch.clock,
            solo: Bout::solo(settings.level, &[], &mut dice),
            dice,
            browser_lang: launch.lang,
            words: launch.words,
            site: launch.site,
            device: launch.device,
            visible: true,
            acted_at: launch.clock.utc_ms,
            reload_due: false,
            erasure: None,
            persistence: Persistence::Unasked,
            shelf: Shelf::new(launch.stored),
            settings,
            daily: None,
            lessons: Vec::new(),
            studies: Vec::new(),
            record: Record::default(),
            session: None,
            review: None,
            place: Place::Solo,
            sheet: None,
            notice: None,
            saving_warning_seen: false,
            month: launch.clock.today(),
            hand: Hand::default(),
            placing: None,
            coach: None,
            thinking: None,
            to_beat: None,
            import: None,
            effects: Vec::new(),
        };
        let was_empty = app.shelf.get(save::SOLO).is_none();
        app.read_archive(Scope::Dailies);
        app.settings = app.load(save::SETTINGS, Some).unwrap_or_default();
        app.load_language();
        app.lessons = app.load(save::LESSONS, Some).unwrap_or_default();
        match app.load_bout(save::SOLO) {
            Some(solo) => app.solo = solo,
            None => app.deal(app.settings.level),
        }
        app.mark_generation(was_empty);
        app.offer_unarchived();
        // Release 1 kept no game waiting for the archive, so its last one may be only here.
        app.archive_bout(&app.solo.clone());
        app.report_unfinished_import();
        let is_bare = launch.address.fragment.is_empty();
        app.resume_room_and_arrive(launch.address);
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
            sheet: self.sheet.clone(),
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
        self.settings.sound
    }

    pub(super) fn words(&self) -> Words {
        self.words
    }

    pub(super) fn wanted_lang(&self) -> Lang {
        self.settings.lang.unwrap_or(self.browser_lang)
    }

    pub(super) fn load_language(&mut self) {
        if self.wanted_lang() != self.words.lang() {
            self.effects
                .push(Effect::Load(super::Part::Language(self.wanted_lang())));
        }
    }

    pub(super) fn link_to(&self, place: &Place) -> String {
        format!("{}#{}", self.site.url, place.fragment())
    }
}
