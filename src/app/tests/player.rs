//! A person at a tab: what they can see there, and what they do.

use super::seen::Seen;
use super::*;
use crate::app::academy::view::models::{AcademyView, ExerciseView};
use crate::app::daily::view::DailyResult;
use crate::app::formats::mode::Mode as GameMode;
use crate::app::formats::saved_game::SavedGame;
use crate::app::page::{CardBody, HuntCard};
use crate::app::review::view::{Panel, ReviewView};
use crate::app::screen::TableOwner;
use crate::app::table::Table;
use crate::app::table::view::{Cell, HuntView, Mark, TableView};
use crate::app::widgets::Button;
use battaglia_navale::game::{
    Berth, BySide, Game, Layout, Log, Placement, Position, Rules, Ship, Side,
};
use std::rc::Rc;

/// A tap straight after the computer's shot would be taken for one that hurries it.
const TO_CHOOSE_MS: u64 = 1_000;

/// The game on screen that one person plays at this device, secrets and all.
pub struct Played {
    pub saved: SavedGame,
    table: Table,
}

impl Played {
    pub fn game(&self) -> Game {
        self.table.game().clone()
    }

    pub fn layout(&self, side: Side) -> Layout {
        self.table.layout(side).unwrap().clone()
    }

    pub fn log(&self) -> Log {
        self.game().classic().unwrap()
    }

    pub fn fleet(&self, side: Side) -> Fleet {
        self.layout(side).five_ships().unwrap()
    }

    pub fn date(&self) -> Option<Date> {
        self.saved.mode.date()
    }

    pub fn is_over(&self) -> bool {
        self.table.is_over()
    }

    pub fn turn(&self) -> Option<Side> {
        (!self.is_over()).then(|| self.game().turn())
    }
}

impl Tab {
    pub fn intend(&mut self, intent: impl Into<Intent>) {
        self.send(Event::Intent(intent.into()));
    }

    pub fn travel_to(&mut self, clock: Clock) {
        self.device.get().clock = clock;
        self.send(Event::Alarm(Alarm::Tick));
    }

    pub fn table(&self) -> Rc<TableView<CardBody>> {
        let ScreenView::Table(table) = self.app.view().screen else {
            panic!("no table is on show")
        };
        table
    }

    pub fn hunt(&self) -> Rc<HuntView<HuntCard>> {
        let ScreenView::Hunt(hunt) = self.app.view().screen else {
            panic!("no hunt is on show")
        };
        hunt
    }

    pub fn review(&self) -> Rc<ReviewView> {
        let ScreenView::Review(review) = self.app.view().screen else {
            panic!("no review is on show")
        };
        review
    }

    pub fn academy(&self) -> Rc<AcademyView> {
        let ScreenView::Academy(academy) = self.app.view().screen else {
            panic!("the Academy's first page is not on show")
        };
        academy
    }

    #[track_caller]
    pub fn exercise(&self) -> Rc<ExerciseView> {
        let ScreenView::Exercise(exercise) = self.app.view().screen else {
            panic!("no puzzle or drill is on show")
        };
        exercise
    }

    /// What the board of a puzzle or a drill shows.
    pub fn position(&self) -> Position {
        let board = self.exercise().board.clone();
        let mark = |cell: &Cell| match (cell.mark, cell.vessel) {
            (Some(Mark::Sunk), Some(wreck)) => Ship::ALL[wreck.index()].letter(),
            (Some(Mark::Hit), _) => 'x',
            (Some(Mark::Miss), _) => 'o',
            _ => '.',
        };
        let rows = board
            .cells
            .chunks(10)
            .map(|row| row.iter().map(mark).collect());
        rows.collect::<Vec<String>>().join("/").parse().unwrap()
    }

    pub fn stepper(&self) -> Option<Rc<Stepper>> {
        match &self.review().panel {
            Panel::Analysis { stepper, .. } => Some(stepper.clone()),
            Panel::Practice => None,
        }
    }

    fn seen(&self) -> Seen {
        Seen::in_view(&self.app.view())
    }

    pub fn shows(&self, words: &str) -> bool {
        self.seen().texts.iter().any(|text| text.contains(words))
    }

    pub fn notice(&self) -> String {
        self.app
            .view()
            .notice
            .map(|notice| notice.text)
            .unwrap_or_default()
    }

    /// Each line with its author.
    pub fn chat(&self) -> Vec<String> {
        let lines = self.app.view().talk.map(|talk| talk.lines.clone());
        let lines = lines.into_iter().flatten();
        lines
            .map(|line| format!("{}: {}", line.author, line.text))
            .collect()
    }

    /// Every enabled button on show.
    pub fn buttons(&self) -> Vec<Button> {
        let view = self.app.view();
        let mut buttons = Seen::in_view(&view).buttons;
        buttons.extend(view.notice.and_then(|notice| notice.button));
        buttons.extend(view.tabs.iter().map(|tab| tab.button.clone()));
        if let Some(room) = &view.header.room {
            buttons.extend([&room.lobby, &room.chat].into_iter().flatten().cloned());
        }
        if let Some(talk) = view.talk.filter(|talk| talk.is_on_screen) {
            buttons.extend(talk.reactions.clone());
            buttons.extend(
                talk.people
                    .iter()
                    .filter_map(|person| person.button.clone()),
            );
        }
        buttons.extend(view.header.back.clone());
        buttons.retain(|button| button.enabled);
        buttons
    }

    pub fn offers(&self, label: &str) -> bool {
        self.buttons().iter().any(|action| action.label == label)
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let Some(action) = self
            .buttons()
            .into_iter()
            .find(|action| action.label == label)
        else {
            panic!("no button says {label:?} in {:?}", self.seen().texts)
        };
        self.intend(action.intent);
    }

    #[track_caller]
    pub fn choose_in_menu(&mut self, label: &str) {
        self.intend(Intent::Open(Sheet::Menu));
        self.press(label);
    }

    /// Begins a game from the sheet, whatever game is under way.
    #[track_caller]
    pub fn play_against(&mut self, opponent: &str) {
        self.choose_in_menu("New game");
        self.press(opponent);
        self.press("Play");
    }

    /// The same under these rules, chosen one by one.
    #[track_caller]
    pub fn play_under(&mut self, rules: Rules, opponent: &str) {
        let words = Words::of(Lang::English);
        self.choose_in_menu("New game");
        self.press(opponent);
        if !self.offers(words.roster(rules.roster())) {
            self.press("Custom rules");
        }
        self.press(words.roster(rules.roster()));
        self.press(words.spacing(rules.spacing()));
        // The preset of the same name comes first.
        let turn = words.turn_rule(rules.turn());
        let button = self
            .buttons()
            .into_iter()
            .rfind(|button| button.label == turn);
        self.intend(button.unwrap().intent);
        self.press("Play");
    }

    /// The same, against the opponent of the game in hand.
    #[track_caller]
    pub fn start_again(&mut self) {
        self.choose_in_menu("New game");
        self.press("Play");
    }

    pub fn is_called_to_room(&self) -> bool {
        self.is_marked("Play with friends")
    }

    pub fn is_marked(&self, label: &str) -> bool {
        let tabs = self.app.view().tabs;
        tabs.iter()
            .any(|tab| tab.button.label == label && tab.call.is_some())
    }

    pub fn wait_ms(&mut self, ms: u64) {
        self.device.get().clock.utc_ms += ms;
    }

    pub fn game(&self) -> Played {
        let table = self.app.table().expect("a table on screen").clone();
        let layouts = || BySide::from_fn(|side| table.layout(side).unwrap().clone());
        let saved = match self.app.screen.table_owner() {
            Some(TableOwner::Solo) => self.app.solo.saved().clone(),
            Some(TableOwner::Daily) => SavedGame::new(
                GameMode::Daily(self.app.daily.date().unwrap()),
                0,
                &layouts(),
            ),
            Some(TableOwner::ByLink) => SavedGame::new(GameMode::Friends, 0, &layouts()),
            _ => panic!("no game of this device alone is on screen"),
        };
        Played { saved, table }
    }

    pub fn daily_result(&self) -> Rc<DailyResult> {
        match self.hunt().card.clone().expect("a result").body {
            HuntCard::Daily(result) => result,
            HuntCard::Reply(_) => panic!("the hunt is not a daily challenge"),
        }
    }

    /// The shots on a challenge's card, or a dash for having given up.
    pub fn score(&self) -> String {
        match self.hunt().card.clone().expect("a result").title.as_str() {
            "You gave up" => "–".into(),
            title => title.strip_suffix(" shots").unwrap().into(),
        }
    }

    /// The days on a challenge's card, or dots while they are not known.
    pub fn streak(&self) -> String {
        match self.daily_result().week.streak.as_str() {
            "No streak yet" => "0".into(),
            "Streak: …" => "…".into(),
            line => line.strip_suffix("-day streak").unwrap().into(),
        }
    }

    pub fn shots(&self) -> u32 {
        self.game().game().tally(PLAYER).shots
    }

    /// The squares not yet fired at that hold an enemy ship, or those that do not.
    pub fn targets(&self, ships: bool) -> Vec<Square> {
        let fleet = self.game().layout(COMPUTER).squares();
        let unknown = self.game().game().chart(PLAYER).unknown();
        (unknown & if ships { fleet } else { !fleet })
            .iter()
            .collect()
    }

    pub fn tap_twice(&mut self, square: Square) {
        self.intend(TableIntent::Tap(square));
        self.intend(TableIntent::Tap(square));
    }

    pub fn end_pause(&mut self) {
        self.send(Event::Alarm(Alarm::Pause));
    }

    /// Fires, and waits for the AI's reply.
    pub fn fire(&mut self, square: Square) {
        self.tap_twice(square);
        self.await_turn();
    }

    /// Fires at the first of these squares, or at a salvo of the first few.
    pub fn take_turn(&mut self, squares: &[Square]) {
        let Some(trigger) = self.table().trigger else {
            return self.tap_twice(squares[0]);
        };
        for &square in &squares[..trigger.size] {
            self.intend(TableIntent::Tap(square));
        }
        self.intend(TableIntent::Fire);
    }

    /// Plays to the end under any rules, at ships before water or the other way round.
    pub fn play_out(&mut self, ships_first: bool) {
        while !self.game().is_over() {
            self.take_turn(&[self.targets(ships_first), self.targets(!ships_first)].concat());
            self.await_turn();
        }
    }

    pub fn await_turn(&mut self) {
        while self.game().turn() == Some(COMPUTER) {
            self.end_pause();
        }
        self.wait_ms(TO_CHOOSE_MS);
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
        while self.game().game().winner().is_none() {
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
        self.intend(TableIntent::Place(PlacingIntent::Pick(ship.into())));
        if self.lying(ship).direction() != wanted.direction() {
            self.press("Rotate");
        }
        self.intend(TableIntent::Place(PlacingIntent::Drag {
            from: self.lying(ship).start(),
            to: wanted.start(),
        }));
        self.intend(TableIntent::Place(PlacingIntent::Drop));
        self.lying(ship) == wanted.into()
    }

    /// Where one of the player's own ships is drawn.
    pub fn lying(&self, ship: Ship) -> Berth {
        let table = self.table();
        let mut berths = table.own.ships.iter().map(|drawn| drawn.berth);
        berths.find(|berth| berth.vessel() == ship.into()).unwrap()
    }

    /// The row of a table of figures that begins with `heading`.
    pub fn figures(&self, heading: &str) -> Vec<String> {
        let mut rows = self.seen().figures.into_iter().flat_map(|table| table.rows);
        rows.find(|row| row.heading == heading)
            .expect("the row")
            .cells
    }

    /// The column of a table of figures that is headed so.
    pub fn column(&self, heading: &str) -> Vec<String> {
        let mut tables = self.seen().figures.into_iter();
        let table = tables
            .find(|table| table.columns.contains(&heading))
            .expect("the column");
        let index = table
            .columns
            .iter()
            .position(|&name| name == heading)
            .unwrap();
        table
            .rows
            .iter()
            .map(|row| row.cells[index].clone())
            .collect()
    }

    pub fn tile(&self, name: &str) -> String {
        let mut tiles = self.seen().tiles.into_iter();
        tiles
            .find(|tile| tile.name == name)
            .expect("the tile")
            .figure
    }

    pub fn selectable(&self) -> String {
        self.seen().selectable.expect("a text to select")
    }
}
