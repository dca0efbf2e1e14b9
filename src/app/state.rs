//! All that the page knows, and how it comes to know it on opening.

use super::Clock;
use super::address::{Address, Place, Sheet};
use super::bout::Bout;
use super::event::{Alarm, Effect, Launch, Site};
use super::formats::{entry::DAILY_IDS, save};
use super::job::Job;
use super::keeping::Shelf;
use super::learning::Study;
use super::placing::Placing;
use super::play::Hand;
use super::record::Record;
use super::review::Review;
use super::session::Session;
use super::settings::Settings;
use super::view::{Action, Notice};
use crate::i18n::Lang;
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{Date, Dice, Fleet, Position};

const NOTICE_MS: u32 = 5_000;

pub struct App {
    pub(super) clock: Clock,
    pub(super) dice: Dice,
    pub(super) browser_lang: Lang,
    pub(super) site: Site,
    pub(super) can_share: bool,
    pub(super) visible: bool,
    pub(super) new_release: bool,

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
    /// A day of the month that the calendar shows.
    pub(super) month: Date,
    pub(super) hand: Hand,
    pub(super) placing: Option<Placing>,
    pub(super) coach: Option<(Position, Chances)>,
    pub(super) thinking: Option<Job>,
    /// How many games an import added, until the archive confirms them.
    pub(super) importing: Option<usize>,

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
            site: launch.site,
            can_share: launch.can_share,
            visible: true,
            new_release: false,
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
            month: launch.clock.today(),
            hand: Hand::default(),
            placing: None,
            coach: None,
            thinking: None,
            importing: None,
            effects: vec![Effect::ReadArchive(DAILY_IDS)],
        };
        app.settings = app.load(save::SETTINGS, Some).unwrap_or_default();
        app.lessons = app.load(save::LESSONS, Some).unwrap_or_default();
        match app.load_bout(save::SOLO) {
            Some(solo) => app.solo = solo,
            None => app.deal(app.settings.level),
        }
        // The page may have been closed before a finished game reached the archive.
        app.archive_bout(&app.solo.clone());
        let resumes = launch.address.fragment.is_empty();
        app.arrive(launch.address);
        app.resume_room(resumes);
        app.set_tick();
        let effects = app.settle();
        (app, effects)
    }

    pub fn address(&self) -> Address {
        Address { fragment: self.place.fragment(), sheet: self.sheet.clone() }
    }

    /// Whether the player is repositioning or trying a position again, which Back ends as it closes a sheet.
    pub fn is_on_detour(&self) -> bool {
        let practising = self.review.as_ref().is_some_and(|review| review.practice.is_some());
        practising || self.placing.is_some() && self.duel().is_none()
    }

    pub(super) fn lang(&self) -> Lang {
        self.settings.lang.unwrap_or(self.browser_lang)
    }

    pub(super) fn link_to(&self, place: &Place) -> String {
        format!("{}#{}", self.site.url, place.fragment())
    }

    /// A message that goes away by itself. It never hides a warning.
    pub(super) fn mention(&mut self, text: impl Into<String>, action: Option<Action>) {
        if !self.notice.as_ref().is_some_and(|notice| notice.warning) || self.sheet.is_some() {
            self.effects.push(Effect::Alarm(Alarm::Notice, if action.is_some() { 2 * NOTICE_MS } else { NOTICE_MS }));
            self.notice = Some(Notice { text: text.into(), action, warning: false });
        }
    }

    /// A message that stays until it is dismissed.
    pub(super) fn warn(&mut self, text: impl Into<String>, action: Option<Action>) {
        self.notice = Some(Notice { text: text.into(), action, warning: true });
    }
}
