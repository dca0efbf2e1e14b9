//! The event loop.

use super::history::History;
use super::network::Network;
use super::sound::Speaker;
use super::storage::Storage;
use super::worker::Worker;
use super::{archive, clock, persistence, script, share};
use crate::app::page::View;
use crate::app::{App, Device, Effect, Event, Launch, Part, friends_code};
use crate::i18n::{Lang, Words};
use gloo::events::EventListener;
use gloo::timers::{callback::Timeout, future::TimeoutFuture};
use gloo::utils::{document, window};
use std::cell::RefCell;
use std::collections::VecDeque;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;

const FRAME_MS: u32 = 16;

struct Runtime {
    app: App,
    show: Box<dyn FnMut(View)>,
    storage: Storage,
    history: History,
    network: Network,
    worker: Worker,
    speaker: Speaker,
    alarms: [Option<Timeout>; 3],
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

pub fn run(show: Box<dyn FnMut(View)>) {
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy)
        .ok()
        .expect_throw("the browser gives no random numbers");
    let (navigator, storage, history) = (window().navigator(), Storage::open(), History::default());
    let tags: Vec<String> = navigator
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .chain(navigator.language())
        .collect();
    let (app, effects) = App::launch(Launch {
        clock: clock::now(),
        entropy,
        lang: Lang::preferred(&tags),
        words: Words::of(Lang::preferred(&tags)),
        address: history.address(),
        stored: storage.known(),
        site: history.site(),
        device: Device {
            can_share: script::has(&navigator, "share"),
            installed: script::is_installed(),
            prompts_to_persist: persistence::prompts(),
        },
    });
    let (network, worker, speaker, alarms) = Default::default();
    let mut runtime = Runtime {
        app,
        show,
        storage,
        history,
        network,
        worker,
        speaker,
        alarms,
    };
    runtime.carry_out(effects);
    runtime.handle(Event::Visible(!document().hidden()));
    runtime.history.replace(&runtime.app.address());
    RUNTIME.set(Some(runtime));
    listen();
    persistence::check();
    // The launch and the two halves of the first drawing each get a task, so that none is long.
    spawn_local(async {
        for pause_ms in [0, FRAME_MS] {
            TimeoutFuture::new(pause_ms).await;
            with_runtime(|_| {});
        }
    });
}

/// Queues an event. Unless one is being handled already, the queue is emptied before this returns, so that what a
/// tap asks for happens within that tap: browsers allow sharing and sound only then.
pub fn send(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
    with_runtime(|_| {});
}

fn with_runtime(first: impl FnOnce(&mut Runtime)) {
    RUNTIME.with(|cell| {
        if let Ok(Some(runtime)) = cell.try_borrow_mut().as_deref_mut() {
            first(runtime);
            runtime.drain();
        }
    });
}

/// Draws nothing, as it runs at every tap.
fn wake_speaker() {
    RUNTIME.with(|cell| {
        if let Ok(Some(runtime)) = cell.try_borrow_mut().as_deref_mut()
            && runtime.app.wants_sound()
        {
            runtime.speaker.wake();
        }
    });
}

fn listen() {
    let on = |name: &'static str, handle: fn(&web_sys::Event)| {
        EventListener::new(&window(), name, handle).forget()
    };
    on("popstate", |_| {
        with_runtime(|runtime| {
            if let Some(address) = runtime.history.moved() {
                runtime.handle(Event::Arrived(address));
                runtime.history.replace(&runtime.app.address());
            }
        });
    });
    on("storage", |event| {
        let key = event
            .dyn_ref::<web_sys::StorageEvent>()
            .and_then(web_sys::StorageEvent::key);
        with_runtime(|runtime| {
            runtime.refresh(
                key.as_deref()
                    .and_then(Storage::own_key)
                    .into_iter()
                    .collect(),
            )
        });
    });
    on("pageshow", |event| {
        if script::has(event, "persisted") {
            // A page in the back/forward cache hears nothing of other tabs.
            with_runtime(|runtime| runtime.refresh(runtime.storage.every_key()));
            send(Event::Restored);
        }
    });
    for name in ["touchend", "click", "keydown"] {
        on(name, |_| wake_speaker());
    }
    on("online", |_| send(Event::Online));
    on("pagehide", |_| send(Event::Unloading));
    on("newrelease", |_| send(Event::NewRelease));
    for name in ["visibilitychange", "resume"] {
        EventListener::new(&document(), name, |_| {
            send(Event::Visible(!document().hidden()))
        })
        .forget();
    }
}

impl Runtime {
    fn drain(&mut self) {
        while let Some(event) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            self.refresh(Vec::new());
            self.handle(event);
        }
        self.history
            .follow(&self.app.address(), self.app.is_on_detour());
        script::keep_screen_on(self.app.wants_screen_on());
        (self.show)(self.app.view());
    }

    /// Tells the app which of the keys that it watches, and of these others, another tab has changed.
    fn refresh(&mut self, others: Vec<String>) {
        for key in self.app.watched_keys().into_iter().chain(others) {
            if let Some(text) = self.storage.change(&key) {
                self.handle(Event::Stored(key, text));
            }
        }
    }

    fn handle(&mut self, event: Event) {
        let effects = self.app.update(event, clock::now());
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save(key, text) => {
                    let saved = self.storage.write(&key, Some(text));
                    send(if saved {
                        Event::Saved(key)
                    } else {
                        Event::SaveFailed(key)
                    });
                }
                Effect::Remove(key) => drop(self.storage.write(&key, None)),
                Effect::SetAside { key, to } => drop(self.storage.set_aside(key, to)),
                Effect::Archive(source, entries) => archive::add(source, entries),
                Effect::ReadArchive(scope) => archive::read(scope),
                Effect::AskToPersist => persistence::ask(),
                Effect::EraseAll => spawn_local(erase_all()),
                Effect::Alarm(alarm, ms) => {
                    self.alarms[alarm as usize] =
                        Some(Timeout::new(ms, move || send(Event::Alarm(alarm))));
                }
                Effect::Think(job) => self.worker.think(job),
                Effect::Sound(cue) => self.speaker.play(cue),
                Effect::Buzz(cue) => super::sound::buzz(cue),
                Effect::Share(text) => share::share(text),
                Effect::Copy(text) => share::copy(text),
                Effect::Download { name, text } => share::download(&name, &text),
                Effect::Net(output) => self.network.carry_out(output),
                Effect::Load(Part::Language(lang)) => send(Event::LanguageLoaded(Words::of(lang))),
                Effect::Load(Part::Friends) => send(Event::FriendsLoaded(friends_code())),
                Effect::Load(Part::Ai) => send(Event::LoadFailed(Part::Ai)),
                Effect::Reload => {
                    self.history.replace(&self.app.address());
                    let _ = window().location().reload();
                }
            }
        }
    }
}

/// The archive goes first, as it is the likelier to fail, and then nothing at all is lost.
async fn erase_all() {
    let archive_erased = archive::erase().await;
    with_runtime(|runtime| {
        let erased = archive_erased && runtime.storage.erase();
        runtime.handle(if erased {
            Event::Erased
        } else {
            Event::EraseFailed
        });
    });
}
