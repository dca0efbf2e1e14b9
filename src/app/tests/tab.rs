//! A browser in memory, and a person at one of its tabs.

use super::*;
use crate::app::effect::Alarm;
use crate::app::view::{Button, ReviewView, TableView};
use crate::i18n::{Lang, Words};
use crate::room::Output;
use battaglia_navale::game::{Placement, Ship};
use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

#[derive(Clone)]
pub struct Browser {
    pub storage: BTreeMap<String, String>,
    pub archive: BTreeMap<String, String>,
    pub clock: Clock,
    /// Neither store takes a write.
    pub full: bool,
    /// The archive answers nothing but failure.
    pub archive_lost: bool,
    pub kind: crate::app::Device,
    next_seed: u64,
}

#[derive(Clone)]
pub struct Device(Rc<RefCell<Browser>>);

impl Device {
    pub fn new(seed: u64) -> Device {
        let (storage, archive, kind) = Default::default();
        let clock = moment("2026-12-25", 12.0, 60);
        Device(
            RefCell::new(Browser {
                storage,
                archive,
                clock,
                full: false,
                archive_lost: false,
                kind,
                next_seed: seed << 32,
            })
            .into(),
        )
    }

    pub fn get(&self) -> RefMut<'_, Browser> {
        self.0.borrow_mut()
    }

    /// Another device that holds the same.
    pub fn copy(&self) -> Device {
        Device(RefCell::new(self.get().clone()).into())
    }

    pub fn open(&self, fragment: &str) -> Tab {
        let mut tab = self.open_slowly(fragment);
        tab.release_archive();
        tab
    }

    /// A tab that has had no answer from the archive yet.
    pub fn open_slowly(&self, fragment: &str) -> Tab {
        let seen = self.get().storage.clone();
        self.get().next_seed += 1;
        let (clock, entropy) = (
            self.0.borrow().clock,
            Dice::new(self.0.borrow().next_seed).bytes(),
        );
        let (app, effects) = App::launch(Launch {
            clock,
            entropy,
            lang: Lang::English,
            words: Words::of(Lang::English),
            address: Address {
                fragment: fragment.into(),
                sheet: None,
            },
            stored: seen.clone().into_iter().collect(),
            site: Site {
                url: "https://naval.example/".into(),
                private: false,
            },
            device: self.0.borrow().kind,
        });
        let (queue, thinker, done, outbox) = Default::default();
        let mut tab = Tab {
            app,
            device: self.clone(),
            seen,
            queue,
            thinker,
            done,
            outbox,
            worker_paused: false,
            held: Some(VecDeque::new()),
        };
        tab.carry_out(effects);
        tab.send(Event::Visible(true));
        tab
    }
}

pub struct Tab {
    pub app: App,
    pub device: Device,
    /// The effects that nothing here carries out.
    pub done: Vec<Effect>,
    pub outbox: Vec<Output>,
    pub worker_paused: bool,
    /// While the archive is slow, what it has been asked to do.
    held: Option<VecDeque<Effect>>,
    seen: BTreeMap<String, String>,
    queue: VecDeque<Event>,
    thinker: Thinker,
}

impl Tab {
    pub fn new(seed: u64) -> Tab {
        Device::new(seed).open("")
    }

    pub fn reload(&mut self) {
        self.send(Event::Unloading);
        *self = self.device.open(&self.app.address().fragment);
    }

    pub fn send(&mut self, event: Event) {
        self.queue.push_back(event);
        self.drain();
    }

    fn drain(&mut self) {
        while let Some(event) = self.queue.pop_front() {
            for key in self.app.watched_keys() {
                let text = self.device.get().storage.get(&key).cloned();
                if text.as_ref() != self.seen.get(&key) {
                    set(&mut self.seen, &key, text.clone());
                    self.handle(Event::Stored(key, text));
                }
            }
            self.handle(event);
        }
    }

    fn handle(&mut self, event: Event) {
        let clock = self.device.get().clock;
        let effects = self.app.update(event, clock);
        assert!(
            effects.is_sorted_by_key(|effect| !effect.is_save()),
            "a save does not come first: {effects:?}"
        );
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut browser = self.device.get();
        let Browser {
            storage,
            archive,
            full,
            archive_lost,
            ..
        } = &mut *browser;
        for effect in effects {
            let mut write = |key: &str, text: Option<String>| {
                set(&mut self.seen, key, text.clone());
                set(storage, key, text)
            };
            match effect {
                Effect::Save(key, _) if *full => self.queue.push_back(Event::SaveFailed(key)),
                Effect::Save(key, text) => {
                    write(&key, Some(text));
                    self.queue.push_back(Event::Saved(key));
                }
                Effect::Remove(key) => drop(write(&key, None)),
                Effect::SetAside { key, to } => {
                    let text = write(&key, None);
                    write(&to, text);
                }
                Effect::Archive(..) | Effect::ReadArchive(_) if self.held.is_some() => {
                    self.held.get_or_insert_default().push_back(effect);
                }
                Effect::Archive(source, _) if *full || *archive_lost => {
                    self.queue.push_back(Event::ArchiveWritten(source, None));
                }
                Effect::Archive(source, entries) => {
                    let (ids, before) = (
                        entries.iter().map(|(id, _)| id.clone()).collect(),
                        archive.len(),
                    );
                    for (id, text) in entries {
                        archive.entry(id).or_insert(text);
                    }
                    let written = Written {
                        ids,
                        added: archive.len() - before,
                    };
                    self.queue
                        .push_back(Event::ArchiveWritten(source, Some(written)));
                }
                Effect::ReadArchive(scope) if *archive_lost => {
                    self.queue.push_back(Event::ArchiveUnreadable(scope))
                }
                Effect::ReadArchive(scope) => {
                    let wanted = archive
                        .iter()
                        .filter(|(id, _)| id.starts_with(scope.prefix()));
                    let texts = wanted.map(|(_, text)| text.clone()).collect();
                    self.queue
                        .extend([Event::Archived(scope, texts), Event::ArchiveRead(scope)]);
                }
                Effect::EraseAll if *archive_lost => self.queue.push_back(Event::EraseFailed),
                Effect::EraseAll => {
                    (*storage, *archive) = Default::default();
                    self.queue.push_back(Event::Erased);
                }
                Effect::Think(job) if !self.worker_paused => {
                    self.queue
                        .push_back(Event::Thought(job.clone(), self.thinker.think(&job)));
                }
                Effect::Net(output) => self.outbox.push(output),
                Effect::Load(Part::Language(lang)) => {
                    self.queue.push_back(Event::LanguageLoaded(Words::of(lang)))
                }
                Effect::Load(Part::Friends) => {
                    self.queue.push_back(Event::FriendsLoaded(friends_code()))
                }
                Effect::Alarm(..) => {}
                other => self.done.push(other),
            }
        }
    }

    pub fn hold_archive(&mut self) {
        self.held.get_or_insert_default();
    }

    /// Lets the archive do the next thing that it was asked.
    pub fn step_archive(&mut self) {
        let mut waiting = self.held.take().expect("a held archive");
        self.carry_out(waiting.pop_front().into_iter().collect());
        self.held = Some(waiting);
        self.drain();
    }

    pub fn release_archive(&mut self) {
        let waiting = self.held.take().unwrap_or_default();
        self.carry_out(waiting.into());
        self.drain();
    }

    pub fn intend(&mut self, intent: Intent) {
        self.send(Event::Intent(intent));
    }

    pub fn travel_to(&mut self, clock: Clock) {
        self.device.get().clock = clock;
        self.send(Event::Alarm(Alarm::Tick));
    }

    pub fn table(&self) -> Rc<TableView> {
        let Screen::Table(table) = self.app.view().screen else {
            panic!("no table is on show")
        };
        table
    }

    pub fn review(&self) -> Rc<ReviewView> {
        let Screen::Review(review) = self.app.view().screen else {
            panic!("no review is on show")
        };
        review
    }

    /// The blocks of the open sheet, or else of the screen.
    pub fn blocks(&self) -> Vec<Block> {
        let view = self.app.view();
        match (view.sheet, view.screen) {
            (Some(sheet), _) | (None, Screen::Message(sheet)) => sheet.blocks.clone(),
            (None, Screen::Review(review)) => review.blocks.clone(),
            (None, Screen::Table(table)) => {
                let card = table.card.iter().flat_map(|card| card.blocks.clone());
                card.chain([Block::Actions(table.actions.clone())])
                    .collect()
            }
        }
    }

    pub fn shows(&self, words: &str) -> bool {
        self.blocks()
            .iter()
            .flat_map(words::on_show)
            .any(|text| text.contains(words))
    }

    pub fn notice(&self) -> String {
        self.app
            .view()
            .notice
            .map(|notice| notice.text)
            .unwrap_or_default()
    }

    /// Every enabled button on show.
    pub fn actions(&self) -> Vec<Button> {
        let of = |block: Block| match block {
            Block::Actions(actions) | Block::Menu(actions) | Block::Choice(_, actions) => actions,
            Block::Switch(action, _) | Block::Backup(action) => vec![action],
            Block::Rows(rows) => rows.into_iter().filter_map(|row| row.action).collect(),
            Block::Month {
                earlier,
                later,
                days,
                ..
            } => days
                .into_iter()
                .map(|day| day.action)
                .chain([earlier, later])
                .collect(),
            _ => Vec::new(),
        };
        let view = self.app.view();
        let around = view
            .notice
            .and_then(|notice| notice.button)
            .into_iter()
            .chain(view.tabs)
            .chain(view.pill);
        self.blocks()
            .into_iter()
            .flat_map(of)
            .chain(around)
            .filter(|action| action.enabled)
            .collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.actions().iter().any(|action| action.label == label)
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let Some(action) = self
            .actions()
            .into_iter()
            .find(|action| action.label == label)
        else {
            panic!("no button says {label:?} in {:?}", self.blocks())
        };
        self.intend(action.intent);
    }

    #[track_caller]
    pub fn choose_in_menu(&mut self, label: &str) {
        self.intend(Intent::Open(Sheet::Menu));
        self.press(label);
    }

    pub fn bout(&self) -> &crate::app::bout::Bout {
        self.app.bout().expect("a game against the AI")
    }

    pub fn shots(&self) -> u32 {
        self.bout().log().tally(PLAYER).shots
    }

    /// The squares not yet fired at that hold an enemy ship, or those that do not.
    pub fn targets(&self, ships: bool) -> Vec<Square> {
        let (fleet, unknown) = (
            self.bout().fleet(AI).squares(),
            self.bout().log().position(PLAYER).unknown(),
        );
        (unknown & if ships { fleet } else { !fleet })
            .iter()
            .collect()
    }

    pub fn tap_twice(&mut self, square: Square) {
        self.intend(Intent::Tap(square));
        self.intend(Intent::Tap(square));
    }

    pub fn end_pause(&mut self) {
        self.send(Event::Alarm(Alarm::Pause));
    }

    /// Fires, and waits for the AI's reply.
    pub fn fire(&mut self, square: Square) {
        self.tap_twice(square);
        while self.bout().turn() == Some(AI) {
            self.end_pause();
        }
    }

    pub fn miss(&mut self, times: usize) {
        self.targets(false)
            .into_iter()
            .take(times)
            .for_each(|square| self.fire(square));
    }

    pub fn win(&mut self) {
        self.targets(true)
            .into_iter()
            .for_each(|square| self.fire(square));
    }

    pub fn lose(&mut self) {
        while self.bout().log().winner().is_none() {
            self.fire(self.targets(false)[0]);
        }
    }

    pub fn arrange(&mut self, fleet: Fleet) {
        self.press("Reposition fleet");
        while !fleet
            .placements()
            .into_iter()
            .all(|wanted| self.place(wanted))
        {
            self.press("Shuffle");
        }
        self.press("Confirm");
    }

    /// Whether the ship could be turned and moved there, with no other in its way.
    fn place(&mut self, wanted: Placement) -> bool {
        let ship = wanted.ship();
        self.intend(Intent::Pick(ship));
        if self.lying(ship).direction() != wanted.direction() {
            self.press("Rotate");
        }
        self.intend(Intent::Drag {
            from: self.lying(ship).start(),
            to: wanted.start(),
        });
        self.intend(Intent::Drop { keep: true });
        self.lying(ship) == wanted
    }

    /// Where one of the player's own ships is drawn.
    pub fn lying(&self, ship: Ship) -> Placement {
        self.table()
            .own
            .ships
            .iter()
            .map(|(placement, _)| *placement)
            .find(|drawn| drawn.ship() == ship)
            .unwrap()
    }

    /// The row of a table of figures that begins with `heading`.
    pub fn figures(&self, heading: &str) -> Vec<String> {
        let rows = |block| {
            if let Block::Figures(figures) = block {
                figures.0
            } else {
                Vec::new()
            }
        };
        self.blocks()
            .into_iter()
            .flat_map(rows)
            .find(|row| row[0] == heading)
            .expect("the row")[1..]
            .to_vec()
    }

    pub fn tile(&self, name: &str) -> String {
        let tiles = |block| {
            if let Block::Tiles(tiles) = block {
                tiles
            } else {
                Vec::new()
            }
        };
        self.blocks()
            .into_iter()
            .flat_map(tiles)
            .find(|tile| tile.1 == name)
            .expect("the tile")
            .0
    }

    pub fn selectable(&self) -> String {
        let text = |block| {
            if let Block::Selectable(_, text) = block {
                Some(text)
            } else {
                None
            }
        };
        self.blocks()
            .into_iter()
            .find_map(text)
            .expect("a text to select")
    }
}

fn set(map: &mut BTreeMap<String, String>, key: &str, text: Option<String>) -> Option<String> {
    match text {
        Some(text) => map.insert(key.to_owned(), text),
        None => map.remove(key),
    }
}
