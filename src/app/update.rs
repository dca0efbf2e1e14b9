//! The one way in: an event changes the state and returns effects.

use super::address::{Place, Question, Sheet, Tab};
use super::effect::Scope;
use super::effect::{Alarm, Cue, Effect};
use super::erasing::Erasure;
use super::event::Event;
use super::formats::backup::Refusal;
use super::intent::Intent;
use super::job::{Done, Job};
use super::notices::Topic;
use super::settings::Setting;
use super::view::Button;
use super::{App, Clock, Part};
use crate::room::{self, Room};

const ROOM_TICK_MS: u32 = 500;
/// Often enough to notice midnight and keep a countdown in minutes.
const IDLE_TICK_MS: u32 = 15_000;

impl App {
    pub fn update(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        let yesterday = std::mem::replace(&mut self.context.clock, clock).today();
        if yesterday != clock.today() {
            self.turn_the_day(yesterday);
        }
        match event {
            Event::Intent(_) | Event::Arrived(_) if self.erasure.is_some() => {}
            Event::Intent(intent) => {
                self.acted_at = clock.utc_ms;
                self.context.store.retry_saves();
                self.obey(intent);
            }
            Event::Alarm(Alarm::Tick) => {
                self.context.store.retry_saves();
                self.tick_room();
                self.set_tick();
            }
            Event::Alarm(Alarm::Pause) => self.hurry(),
            Event::Alarm(Alarm::Notice) => self.context.notices.clear_passing(),
            Event::Thought(job, done) => self.take_thought(job, done),
            Event::Arrived(address) => {
                if self.is_on_detour() && address == self.address() && address.sheet.is_none() {
                    self.cancel_placing();
                    self.review
                        .iter_mut()
                        .for_each(|review| review.step_to(review.at));
                }
                self.arrive(address);
            }
            Event::Visible(visible) => {
                self.context.is_visible = visible;
                self.context.store.retry_saves();
                if visible {
                    self.acted_at = clock.utc_ms;
                    self.context.archive.refresh(&mut self.context.store);
                    self.wake_room();
                }
            }
            Event::Online => self.wake_room(),
            Event::Unloading => self.release_room(),
            Event::Restored => self.take_room_if_free(),
            Event::Stored(key, text) => self.follow_other_tab(key, text),
            Event::Saved(key) => self.context.store.note_saved(&key),
            Event::SaveFailed(key) => self.context.save_failed(&key),
            Event::Archived(scope, texts) => self.context.archive.receive(scope, &texts),
            Event::ArchiveRead(scope) => self.archive_read(scope),
            Event::ArchiveUnreadable(scope) => self.archive_unreadable(scope),
            Event::ArchiveCreated => self.archive_created(),
            Event::ArchiveWritten(source, written) => self.archive_written(source, written),
            Event::Persistence(persistence) => self.context.archive.note_persistence(persistence),
            Event::Erased => self.start_afresh(),
            Event::EraseFailed => self.erase_failed(),
            Event::Copied => self.mention(self.words().copied(), None),
            Event::CopyFailed(text) => {
                self.show_to_select(text);
                self.mention(self.words().not_copied(), None);
            }
            Event::Site(site) => self.context.site = site,
            Event::Net(input) => self.in_room(|room| room.hear(input)),
            Event::NewRelease => self.reload_due = true,
            Event::FriendsLoaded(_) => {}
            Event::LanguageLoaded(words) => self.context.language_loaded(words),
            Event::LoadFailed(part) => {
                let retry = Button::plain(self.words().retry_loading(), Intent::Load(part));
                self.warn(self.words().part_failed(), Some(retry));
            }
        }
        self.settle()
    }

    fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Tap(square) => self.tap(square),
            Intent::Hurry => self.hurry(),
            Intent::ShowCard(shown) => self.hand.card_away = !shown,
            Intent::NewGame(level) if self.solo.is_under_way() => {
                self.open(Sheet::Ask(Question::NewGame(level)))
            }
            Intent::NewGame(level) => self.new_game(level),

            Intent::Reposition => self.reposition(),
            Intent::Pick(ship) => self.arrange(&|placing, _| placing.pick(ship)),
            Intent::Rotate => self.arrange(&|placing, _| placing.rotate()),
            Intent::Shuffle => self.arrange(&|placing, dice| placing.shuffle(dice)),
            Intent::Drag { from, to } => self.arrange(&|placing, _| placing.drag(from, to)),
            Intent::Drop { keep } => self.arrange(&|placing, _| placing.drop(keep)),
            Intent::Confirm => self.confirm_fleet(),
            Intent::Cancel => self.cancel_placing(),

            Intent::Go(Tab::Solo) => self.go(Place::Solo),
            Intent::Go(Tab::Daily) => self.go(Place::Daily(None)),
            Intent::Go(Tab::Friends) => self.go_to_friends(),
            Intent::Open(sheet) => self.open(sheet),
            Intent::Close => self.context.sheet = None,
            Intent::Agree(question) => self.agree(question),
            Intent::Dismiss => self.context.dismiss_notice(),
            Intent::Set(setting) => self.set(setting),
            Intent::Load(part) => {
                self.context.notices.clear();
                match part {
                    Part::Ai => self.thinking = None,
                    _ => self.context.request(Effect::Load(part)),
                }
            }
            Intent::Reload => self.context.request(Effect::Reload),

            Intent::PlayDay(date) => self.go(Place::Daily(
                Some(date).filter(|&date| date != self.context.clock.today()),
            )),
            Intent::ShowMonth(date) => self.month = date,
            Intent::Share(text) => {
                // The text is shown too, as some browsers neither share nor copy, and do not say so.
                self.show_to_select(text.clone());
                self.context.request(if self.context.device.can_share {
                    Effect::Share(text)
                } else {
                    Effect::Copy(text)
                });
            }
            Intent::Copy(text) => self.context.request(Effect::Copy(text)),
            Intent::RecordPage(page) => self.record_page = page,
            Intent::Export => self.export(),
            Intent::CopyRecord => self.copy_record(),
            Intent::Paste(text) => self.paste(&text),
            Intent::AskToPersist => self.context.request(Effect::AskToPersist),
            Intent::Import(Some(bytes)) => self.start_import(&bytes),
            Intent::Import(None) => self.warn(self.words().file_unreadable(), None),
            Intent::ImportTooLarge => self.refuse_import(Refusal::TooLarge),

            Intent::Review(code) => {
                let tab = self.place.tab().unwrap_or(Tab::Solo);
                self.go(Place::Replay(code));
                self.review
                    .iter_mut()
                    .for_each(|review| review.came_from = tab);
            }
            Intent::Spoil => self
                .review
                .iter_mut()
                .for_each(|review| review.spoiled = true),
            Intent::Step(at) => self.review.iter_mut().for_each(|review| review.step_to(at)),
            Intent::ReviewSide(side) => self
                .review
                .iter_mut()
                .for_each(|review| review.turn_to(side)),
            Intent::AdmiralsMap(on) => self
                .review
                .iter_mut()
                .for_each(|review| review.by_admirals_map = on),
            Intent::Retry(at) => self.review.iter_mut().for_each(|review| review.retry(at)),

            Intent::Ready(ready) => self.in_room(|room| room.set_ready(ready)),
            Intent::StartMatch(guest) => self.in_room(|room| room.start_match(guest)),
            Intent::BackToSolo => self.in_room(Room::back_to_solo),
            Intent::Say(text) => self.say(text),
            Intent::PlayHere => self.take_room(),
        }
    }

    fn agree(&mut self, question: Question) {
        if self.context.sheet.take() != Some(Sheet::Ask(question)) {
            return;
        }
        match question {
            Question::NewGame(level) => self.new_game(level),
            Question::GiveUpDaily => self.give_up_daily(),
            Question::Erase => self.erase(),
            Question::Forget => {
                self.open(Sheet::Levels);
                self.forget();
            }
            Question::Resign => self.in_room(Room::resign),
            Question::Interrupt => self.in_room(Room::give_up),
            Question::Leave => self.leave_room(),
            Question::ChangeRoom(invitation) => self.change_room(invitation),
        }
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Lang(lang) => self
                .context
                .change_settings(|settings| settings.lang = Some(lang)),
            Setting::Theme(theme) => self
                .context
                .change_settings(|settings| settings.theme = theme),
            Setting::Sound(on) => {
                self.context.change_settings(|settings| settings.sound = on);
                self.context.sound(Cue::Call);
            }
            Setting::Coach(on) => self.context.change_settings(|settings| settings.coach = on),
            Setting::Learning(on) => {
                self.context
                    .change_settings(|settings| settings.learning = on);
                self.brief_admiral();
            }
            Setting::Name(text) => {
                if let Some(name) = room::clean_name(&text) {
                    self.context
                        .change_settings(|settings| settings.name = Some(name.clone()));
                    self.in_room(|room| room.rename(name));
                }
            }
        }
    }

    pub(super) fn go(&mut self, place: Place) {
        self.context.sheet = None;
        self.context.notices.withdraw(Topic::Link);
        let opened = match &place {
            Place::Solo => true,
            Place::Daily(date) => self.open_daily(date.unwrap_or(self.context.clock.today())),
            Place::Room(invitation) => {
                self.enter_room(*invitation);
                true
            }
            Place::Replay(code) => self.open_review(code),
        };
        self.place = if opened { place } else { Place::Solo };
        self.review
            .take_if(|_| !matches!(self.place, Place::Replay(_)));
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        match sheet {
            Sheet::Record => {
                self.record_page = 0;
                self.context.archive.offer_waiting(&mut self.context.store);
                self.context.archive.ask_quietly_to_persist();
                // Read anew each time: another tab may have finished games.
                self.context.archive.read(Scope::All);
            }
            Sheet::Calendar => {
                self.month = self.context.clock.today();
                self.context.archive.refresh(&mut self.context.store);
            }
            Sheet::Room if self.session.is_none() => return,
            _ => {}
        }
        self.context.notices.clear_passing();
        self.context.sheet = Some(sheet);
    }

    /// The room's sheet shows its link already.
    fn show_to_select(&mut self, text: String) {
        if self.context.sheet != Some(Sheet::Room) {
            self.open(Sheet::Share(text));
        }
    }

    pub(super) fn set_tick(&mut self) {
        self.context.request(Effect::Alarm(
            Alarm::Tick,
            if self.session.is_some() {
                ROOM_TICK_MS
            } else {
                IDLE_TICK_MS
            },
        ));
    }

    fn take_thought(&mut self, job: Job, done: Done) {
        self.thinking = None;
        if let Some(review) = &mut self.review {
            review.take(&job, &done);
        }
        self.take_study(&job, &done);
        self.take_to_beat(&job, &done);
        self.take_table_thought(job, done);
    }

    /// Brings about whatever follows from the state, and hands over the effects.
    pub(super) fn settle(&mut self) -> Vec<Effect> {
        self.settle_room();
        self.settle_table();
        self.context.report_storage();
        if self.thinking.is_none() {
            self.thinking = self.next_job();
            if let Some(effect) = self.thinking.clone().map(Effect::Think) {
                self.context.request(effect);
            }
        }
        if self.reload_due && self.is_at_rest() {
            self.reload_due = false;
            self.context.request(Effect::Reload);
        }
        self.take_effects()
    }

    fn next_job(&self) -> Option<Job> {
        self.table_job()
            .or_else(|| self.review_job())
            .or_else(|| self.to_beat_job())
            .or_else(|| self.study_job())
    }

    /// Saves first. Nothing joins an archive that is being erased, and nothing at all is stored after that.
    fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = self.context.take_effects();
        if self.erasure.is_some() {
            effects.retain(|effect| !matches!(effect, Effect::Archive(..)));
        }
        if self.erasure == Some(Erasure::Done) {
            effects.retain(|effect| !effect.is_save());
        }
        effects
    }

    /// Whether a reload would interrupt nothing. A result is left in peace until the page is out of sight.
    fn is_at_rest(&self) -> bool {
        if let Some(erasure) = self.erasure {
            return erasure == Erasure::Done && self.session.is_none();
        }
        let busy =
            self.placing.is_some() || self.hand.aim.is_some() || self.context.sheet.is_some();
        let unstored = self.context.store.is_failing() || self.import.is_some();
        let between_games = self
            .bout()
            .is_some_and(|bout| !bout.is_begun() || bout.is_over() && !self.context.is_visible);
        let alone = self
            .room()
            .is_none_or(|room| room.is_host() && room.lobby().members.len() <= 1);
        between_games && alone && !busy && !unstored
    }
}
