//! The one way in: an event changes the state and returns effects.

use super::address::{Address, Place, Question, Sheet, Tab};
use super::event::{Alarm, Cue, Effect, Event, Intent};
use super::formats::backup::Refusal;
use super::job::{Done, Job};
use super::settings::Setting;
use super::{App, Clock};
use crate::room::{self, InvitationError, Room};

const ROOM_TICK_MS: u32 = 500;
/// Often enough to notice midnight and keep a countdown in minutes.
const IDLE_TICK_MS: u32 = 15_000;

impl App {
    pub fn update(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        let yesterday = std::mem::replace(&mut self.clock, clock).today();
        if yesterday != clock.today() {
            self.turn_the_day();
        }
        match event {
            Event::Intent(intent) => self.obey(intent),
            Event::Alarm(Alarm::Tick) => {
                self.tick_room();
                self.set_tick();
            }
            Event::Alarm(Alarm::Pause) => self.hurry(),
            Event::Alarm(Alarm::Notice) => drop(self.notice.take_if(|notice| !notice.warning)),
            Event::Thought(job, done) => self.take_thought(job, done),
            Event::Arrived(address) => {
                if self.is_on_detour() && address == self.address() && address.sheet.is_none() {
                    self.placing = None;
                    self.review.iter_mut().for_each(|review| review.step_to(review.at));
                }
                self.arrive(address);
            }
            Event::Visible(visible) => {
                self.visible = visible;
                if visible {
                    self.wake_room();
                }
            }
            Event::Online => self.wake_room(),
            Event::Unloading => self.release_room(),
            Event::Stored(key, text) => self.follow_other_tab(key, text),
            Event::SaveFailed(key) => self.save_failed(&key),
            Event::Archived(texts) => self.record.receive(&texts),
            Event::ArchiveRead { all } => self.take_archive(all),
            Event::ArchiveWritten(written) => self.archive_written(written),
            Event::Copied(true) => self.mention(self.lang().copied(), None),
            Event::Copied(false) => self.mention(self.lang().not_copied(), None),
            Event::Site(site) => self.site = site,
            Event::Net(input) => self.in_room(|room| room.hear(input)),
            Event::NewRelease => self.new_release = true,
        }
        self.settle()
    }

    fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Tap(square) => self.tap(square),
            Intent::Hurry => self.hurry(),
            Intent::ShowCard(shown) => self.hand.card_away = !shown,
            Intent::NewGame(level) if self.solo.is_under_way() => self.open(Sheet::Ask(Question::NewGame(level))),
            Intent::NewGame(level) => self.new_game(level),

            Intent::Reposition => self.reposition(),
            Intent::Pick(ship) => self.placing.iter_mut().for_each(|placing| placing.pick(ship)),
            Intent::Rotate => self.placing.iter_mut().for_each(|placing| placing.rotate()),
            Intent::Shuffle => self.placing.iter_mut().for_each(|placing| placing.shuffle(&mut self.dice)),
            Intent::Drag { from, to } => self.placing.iter_mut().for_each(|placing| placing.drag(from, to)),
            Intent::Drop { keep } => self.placing.iter_mut().for_each(|placing| placing.drop(keep)),
            Intent::Confirm => self.confirm_fleet(),
            Intent::Cancel => self.placing = None,

            Intent::Go(Tab::Solo) => self.go(Place::Solo),
            Intent::Go(Tab::Daily) => self.go(Place::Daily(None)),
            Intent::Go(Tab::Friends) => self.go_to_friends(),
            Intent::Open(sheet) => self.open(sheet),
            Intent::Close => self.sheet = None,
            Intent::Agree(question) => self.agree(question),
            Intent::Dismiss => self.notice = None,
            Intent::Set(setting) => self.set(setting),
            Intent::Reload => self.effects.push(Effect::Reload),

            Intent::PlayDay(date) => self.go(Place::Daily(Some(date).filter(|&date| date != self.clock.today()))),
            Intent::ShowMonth(date) => self.month = date,
            Intent::Share(text) => {
                // The text is shown too, as some browsers neither share nor copy, and do not say so.
                if self.sheet != Some(Sheet::Room) {
                    self.open(Sheet::Share(text.clone()));
                }
                self.effects.push(if self.can_share { Effect::Share(text) } else { Effect::Copy(text) });
            }
            Intent::Copy(text) => self.effects.push(Effect::Copy(text)),
            Intent::RecordPage(page) => self.record.page = page,
            Intent::Export => self.export(),
            Intent::Import(Some(bytes)) => self.import(&bytes),
            Intent::Import(None) => self.warn(self.lang().file_unreadable(), None),
            Intent::ImportTooLarge => self.refuse_import(Refusal::TooLarge),
            Intent::Forget => self.forget(),

            Intent::Review(code) => {
                let tab = self.place.tab().unwrap_or(Tab::Solo);
                self.go(Place::Replay(code));
                self.review.iter_mut().for_each(|review| review.came_from = tab);
            }
            Intent::Spoil => self.review.iter_mut().for_each(|review| review.spoiled = true),
            Intent::Step(at) => self.review.iter_mut().for_each(|review| review.step_to(at)),
            Intent::ReviewSide(side) => self.review.iter_mut().for_each(|review| review.turn_to(side)),
            Intent::AdmiralsMap(on) => self.review.iter_mut().for_each(|review| review.by_admirals_map = on),
            Intent::Retry(at) => self.review.iter_mut().for_each(|review| review.retry(at)),

            Intent::Ready(ready) => self.in_room(|room| room.set_ready(ready)),
            Intent::StartMatch(guest) => self.in_room(|room| room.start_match(guest)),
            Intent::BackToSolo => self.in_room(Room::back_to_solo),
            Intent::Say(text) => self.say(text),
            Intent::PlayHere => self.take_room(),
        }
    }

    fn agree(&mut self, question: Question) {
        if self.sheet.take() != Some(Sheet::Ask(question)) {
            return;
        }
        match question {
            Question::NewGame(level) => self.new_game(level),
            Question::GiveUpDaily => self.give_up_daily(),
            Question::Erase => self.erase(),
            Question::Resign => self.in_room(Room::resign),
            Question::Interrupt => self.in_room(Room::give_up),
            Question::Leave => self.leave_room(),
        }
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Lang(lang) => self.settings.lang = Some(lang),
            Setting::Theme(theme) => self.settings.theme = theme,
            Setting::Sound(on) => {
                self.settings.sound = on;
                self.effects.extend(on.then_some(Effect::Sound(Cue::Call)));
            }
            Setting::Coach(on) => self.settings.coach = on,
            Setting::Learning(on) => {
                self.settings.learning = on;
                self.brief_admiral();
            }
            Setting::Name(text) => {
                if let Some(name) = room::clean_name(&text) {
                    self.settings.name = Some(name.clone());
                    self.in_room(|room| room.rename(name));
                }
            }
        }
        self.save_settings();
    }

    pub(super) fn arrive(&mut self, address: Address) {
        match Place::parse(&address.fragment) {
            Ok(place) => self.go(place),
            Err(error) => {
                self.go(Place::Solo);
                let lang = self.lang();
                self.warn(if error == InvitationError::Newer { lang.link_newer() } else { lang.room_link_cut() }, None);
            }
        }
        if let Some(sheet) = address.sheet {
            self.open(sheet);
        }
    }

    pub(super) fn go(&mut self, place: Place) {
        self.sheet = None;
        let opened = match &place {
            Place::Solo => true,
            Place::Daily(date) => self.open_daily(date.unwrap_or(self.clock.today())),
            Place::Room(invitation) => {
                self.enter_room(*invitation);
                true
            }
            Place::Replay(code) => self.open_review(code),
        };
        self.place = if opened { place } else { Place::Solo };
        self.review.take_if(|_| !matches!(self.place, Place::Replay(_)));
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        match sheet {
            Sheet::Record => {
                self.record.page = 0;
                self.read_whole_record();
            }
            Sheet::Calendar => self.month = self.clock.today(),
            Sheet::Room if self.session.is_none() => return,
            _ => {}
        }
        self.notice.take_if(|notice| !notice.warning);
        self.sheet = Some(sheet);
    }

    pub(super) fn set_tick(&mut self) {
        self.effects.push(Effect::Alarm(Alarm::Tick, if self.session.is_some() { ROOM_TICK_MS } else { IDLE_TICK_MS }));
    }

    fn take_thought(&mut self, job: Job, done: Done) {
        self.thinking = None;
        if let Some(review) = &mut self.review {
            review.take(&job, &done);
        }
        self.take_study(&job, &done);
        self.take_table_thought(job, done);
    }

    /// Brings about whatever follows from the state, and hands over the effects.
    pub(super) fn settle(&mut self) -> Vec<Effect> {
        self.settle_room();
        self.settle_table();
        if self.thinking.is_none() {
            self.thinking = self.table_job().or_else(|| self.review_job()).or_else(|| self.study_job());
            self.effects.extend(self.thinking.clone().map(Effect::Think));
        }
        if self.new_release && self.is_at_rest() {
            self.new_release = false;
            self.effects.push(Effect::Reload);
        }
        std::mem::take(&mut self.effects)
    }

    /// Whether a reload would interrupt nothing. A result is left in peace until the page is out of sight.
    fn is_at_rest(&self) -> bool {
        let busy = self.placing.is_some() || self.hand.aim.is_some() || self.sheet.is_some() || self.shelf.failing;
        let between_games = self.bout().is_some_and(|bout| !bout.is_begun() || bout.is_over() && !self.visible);
        let alone = self.room().is_none_or(|room| room.is_host() && room.lobby().members.len() <= 1);
        between_games && alone && !busy
    }
}
