//! The event loop: it hands each event to the app, carries out the effects, and then draws.

use super::alarms::Alarms;
use super::history::{self, Entry, History};
use super::parts::{self, Friends, LoadComponents};
use super::queue::{self, send};
use super::sound::{self, Speaker};
use super::storage::{self, Storage};
use super::{archive, bookmark, clock, device, languages, persistence, script, share};
use crate::app::page::View;
use crate::app::{App, Effect, Event, Launch};
use crate::i18n::Words;
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{EventTarget, StorageEvent};

/// One frame at 60 Hz.
const FRAME_MS: u32 = 16;

struct Runtime {
    app: App,
    draw: Box<dyn FnMut(View)>,
    load_components: LoadComponents,
    storage: Storage,
    history: History,
    friends: Friends,
    speaker: Speaker,
    alarms: Alarms,
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
}

/// Starts the app. `draw` is called with each new view for as long as the page lives.
pub fn run(draw: Box<dyn FnMut(View)>, load_components: LoadComponents) {
    let Some(words) = languages::first() else {
        script::download_failed("The language file is damaged");
        return;
    };
    RUNTIME.set(Some(Runtime::launch(words, draw, load_components)));
    queue::on_event(handle_events);
    listen_to_browser();
    persistence::check();
    spawn_local(draw_first_screen());
}

/// The launch and the two halves of the first drawing each get a task, so that none is long.
async fn draw_first_screen() {
    for pause_ms in [0, FRAME_MS] {
        TimeoutFuture::new(pause_ms).await;
        handle_events();
    }
    script::first_screen_drawn();
}

/// Does nothing while the runtime is busy further up the stack, where it will come to any queued
/// event by itself.
fn with_runtime(act: impl FnOnce(&mut Runtime)) {
    RUNTIME.with(|cell| {
        if let Ok(Some(runtime)) = cell.try_borrow_mut().as_deref_mut() {
            act(runtime);
        }
    });
}

fn handle_events() {
    with_runtime(|runtime| {
        runtime.empty_queue();
        runtime.show();
    });
}

fn listen_to_browser() {
    let window = window();
    listen(&window, "popstate", on_history_moved);
    listen(&window, "storage", on_storage_changed);
    listen(&window, "pageshow", on_page_shown);
    listen(&window, "pagehide", |_| send(Event::Unloading));
    listen(&window, "online", |_| send(Event::Online));
    // From web/boot.js and web/updates.js.
    listen(&window, "fetchtherest", |_| send(Event::FirstScreenDrawn));
    listen(&window, "newrelease", |_| send(Event::NewRelease));
    for gesture in ["touchend", "click", "keydown"] {
        listen(&window, gesture, |_| with_runtime(Runtime::wake_speaker));
    }
    for change in ["visibilitychange", "resume"] {
        listen(&document(), change, |_| send(visibility()));
    }
}

fn listen(target: &EventTarget, name: &'static str, handler: fn(&web_sys::Event)) {
    EventListener::new(target, name, handler).forget();
}

fn visibility() -> Event {
    Event::Visible(!document().hidden())
}

fn on_history_moved(_: &web_sys::Event) {
    with_runtime(|runtime| {
        if let Some(address) = runtime.history.moved() {
            runtime.handle(Event::Arrived(address));
            history::rewrite(&runtime.app.address());
        }
    });
    handle_events();
}

fn on_storage_changed(event: &web_sys::Event) {
    let full_key = event.dyn_ref().and_then(StorageEvent::key);
    let key = full_key.as_deref().and_then(storage::own_key);
    with_runtime(|runtime| {
        runtime.reread(runtime.app.watched_keys());
        runtime.reread(Vec::from_iter(key));
    });
    handle_events();
}

fn on_page_shown(event: &web_sys::Event) {
    let from_back_forward_cache = script::has(event, "persisted");
    if !from_back_forward_cache {
        return;
    }
    // A page in that cache hears nothing of other tabs.
    with_runtime(|runtime| {
        runtime.reread(runtime.app.watched_keys());
        runtime.reread(runtime.storage.every_key());
    });
    send(Event::Restored);
}

impl Runtime {
    fn launch(
        words: Words,
        draw: Box<dyn FnMut(View)>,
        load_components: LoadComponents,
    ) -> Runtime {
        let storage = Storage::open();
        let (app, effects) = App::launch(Launch {
            clock: clock::now(),
            entropy: device::entropy(),
            id_seed: u64::from_le_bytes(device::entropy()),
            lang: device::preferred_lang(),
            words,
            address: history::address(),
            stored: storage.contents(),
            bookmark: bookmark::read(),
            site: history::site(),
            device: device::describe(),
        });
        let mut runtime = Runtime {
            app,
            draw,
            load_components,
            storage,
            history: History::default(),
            friends: Friends::default(),
            speaker: Speaker::default(),
            alarms: Alarms::default(),
        };
        for effect in effects {
            runtime.carry_out(effect);
        }
        runtime.handle(visibility());
        history::rewrite(&runtime.app.address());
        runtime
    }

    fn empty_queue(&mut self) {
        while let Some(event) = queue::next() {
            // The browser's own word of another tab's write may come after this event.
            self.reread(self.app.watched_keys());
            self.handle(event);
        }
    }

    /// Brings the address bar, the screen lock and the page in step with the app.
    fn show(&mut self) {
        let mut entry = Entry::of(&self.app.address());
        if self.app.is_on_detour() {
            entry.add_detour();
        }
        self.history.follow(&entry);
        script::keep_screen_on(self.app.wants_screen_on());
        (self.draw)(self.app.view());
    }

    /// Tells the app which of these keys another tab has changed.
    fn reread(&mut self, keys: Vec<String>) {
        for key in keys {
            if let Some(change) = self.storage.reread(&key) {
                self.handle(Event::Stored(key, change.text));
            }
        }
    }

    fn wake_speaker(&mut self) {
        if self.app.wants_sound() {
            self.speaker.wake();
        }
    }

    fn handle(&mut self, event: Event) {
        for effect in self.app.update(event, clock::now()) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Save(key, text) => match self.storage.save(&key, text) {
                Ok(()) => send(Event::Saved(key)),
                Err(_) => send(Event::SaveFailed(key)),
            },
            Effect::Remove(key) => self.storage.remove(&key),
            Effect::SetAside { key, to } => self.storage.set_aside(key, to),
            Effect::Archive(source, games) => spawn_local(archive::add(source, games)),
            Effect::Amend(id, text) => spawn_local(archive::amend(id, text)),
            Effect::ReadArchive(scope) => spawn_local(archive::read(scope)),
            Effect::AskToPersist => persistence::ask(),
            Effect::EraseAll => spawn_local(erase_all()),
            Effect::Alarm(alarm, delay_ms) => self.alarms.set(alarm, delay_ms),
            Effect::Bookmark(text) => bookmark::write(&text),
            Effect::Think(job) => parts::start_job(job),
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::Buzz(cue) => sound::buzz(cue),
            Effect::Share(text) => share::share(text),
            Effect::Copy(text) => share::copy(text),
            Effect::Download { name, text } => share::download(&name, &text),
            Effect::Net(output) => self.friends.carry_out(output),
            Effect::LoadFriends => self.friends.load(),
            Effect::LoadScreens => parts::load_screens(self.load_components),
            Effect::LookForServer => self.friends.look_for_server(),
            Effect::LoadLanguage(lang) => spawn_local(languages::load(lang)),
            Effect::Reload => {
                history::rewrite(&self.app.address());
                let _ = window().location().reload();
            }
        }
    }
}

/// The archive goes first, as it is the likelier to fail, and then nothing at all is lost.
async fn erase_all() {
    if archive::erase().await.is_err() {
        send(Event::EraseFailed);
        return;
    }
    // The app must hear of it before the keys are next reread, or it would take this for another
    // tab's doing.
    with_runtime(|runtime| match runtime.storage.erase() {
        Ok(()) => runtime.handle(Event::Erased),
        Err(_) => runtime.handle(Event::EraseFailed),
    });
    handle_events();
}
