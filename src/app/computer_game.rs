//! A game against the computer, solo or daily: its table, and a save that follows every change.

use super::context::Context;
use super::formats::Unreadable;
use super::formats::mode::Mode;
use super::formats::saved_game::{COMPUTER, PLAYER, SavedGame};
use super::player::{Flag, Player};
use super::store::{Key, Kind};
use super::table::{Arrangement, Computer, Ending, Happened, Input, Seat, Table, Viewer};
use crate::i18n::Words;
use battaglia_navale::game::{BySide, Fleet, Game, Rules};

pub struct ComputerGame {
    saved: SavedGame,
    table: Table,
}

/// What an input did to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The player moved, shuffled or confirmed their fleet.
    FleetChosen,
    Fired,
    /// That was the last shot.
    Ended,
}

/// Coming by a game.
impl ComputerGame {
    /// A game with no shot fired yet.
    pub fn begin(saved: SavedGame) -> ComputerGame {
        ComputerGame::seat(saved, Game::new(Rules::CLASSIC, PLAYER))
    }

    /// Nothing unless the save is a legal game.
    pub fn resume(saved: SavedGame) -> Option<ComputerGame> {
        let game = Game::from(&saved.log()?);
        Some(ComputerGame::seat(saved, game))
    }

    /// A save that is damaged is set aside.
    pub fn load(key: &Key, cx: &mut Context) -> Option<ComputerGame> {
        cx.store.load_checked(key, |saved| {
            ComputerGame::resume(saved).filter(|game| game.key() == *key)
        })
    }

    /// Like [`ComputerGame::load`], but it changes nothing.
    pub fn peek(key: &Key, cx: &Context) -> Result<ComputerGame, Unreadable> {
        cx.store
            .peek(key)
            .and_then(ComputerGame::resume)
            .ok_or(Unreadable::Damaged)
    }

    fn seat(saved: SavedGame, game: Game) -> ComputerGame {
        let player = Arrangement {
            layout: saved.fleet(PLAYER).into(),
            by_hand: saved.arranged,
        };
        let seats = [Seat::Person(player), computers_seat(&saved)].into();
        let ending = match saved.mode {
            Mode::Daily(_) => Ending::SunkBy(PLAYER),
            _ => Ending::EitherFleet,
        };
        let mut table = Table::new(game, seats, Viewer::Player(PLAYER), ending);
        if saved.resigned {
            table.stop();
        }
        ComputerGame { saved, table }
    }
}

impl ComputerGame {
    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn key(&self) -> Key {
        match self.saved.mode.date() {
            Some(date) => Kind::Daily.key_for(date),
            None => Kind::Solo.key(),
        }
    }

    pub fn players(&self, words: Words) -> BySide<Player> {
        let you = Player::person(words.you(), Flag::OWN);
        [you, Player::computer(self.saved.level())].into()
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) -> Option<Change> {
        let change = match self.table.play(input, cx)? {
            Happened::Arranged(side, arrangement) | Happened::Confirmed(side, arrangement) => {
                self.saved.fleets[side.index()] = arrangement.layout.classic()?;
                self.saved.arranged = arrangement.by_hand;
                Change::FleetChosen
            }
            Happened::Fired(square) => {
                self.saved.squares.push(square);
                if self.table.is_over() {
                    self.saved.ended = Some(cx.clock.now());
                    Change::Ended
                } else {
                    Change::Fired
                }
            }
            Happened::Launched(_) => return None,
        };
        self.save(cx);
        Some(change)
    }

    pub fn start_computer_turn(&mut self, cx: &mut Context) {
        self.table.start_computer_turn(cx);
    }

    pub fn resign(&mut self, cx: &mut Context) {
        self.table.stop();
        self.saved.resigned = true;
        self.saved.ended = Some(cx.clock.now());
        self.save(cx);
    }

    pub fn mark_assisted(&mut self, cx: &mut Context) {
        self.saved.assisted = true;
        self.save(cx);
    }

    pub fn mark_late(&mut self, cx: &mut Context) {
        self.saved.late = true;
        self.save(cx);
    }

    pub fn teach(&mut self, lessons: Vec<Fleet>, cx: &mut Context) {
        self.saved.lessons = lessons;
        self.table
            .change_seat(COMPUTER, computers_seat(&self.saved));
        self.save(cx);
    }

    /// Takes up what another tab saved, unless that tab had not yet heard of this one's shots.
    pub fn follow(&mut self, theirs: ComputerGame, cx: &mut Context) {
        if self.saved.continues(&theirs.saved) {
            self.save(cx);
        } else if self.saved != theirs.saved {
            *self = theirs;
        }
    }

    pub fn save(&self, cx: &mut Context) {
        cx.store.save(&self.key(), &self.saved);
    }
}

fn computers_seat(saved: &SavedGame) -> Seat {
    Seat::Computer(Computer {
        level: saved.level(),
        layout: saved.fleet(COMPUTER).into(),
        seed: saved.seed,
        lessons: saved.lessons.clone(),
    })
}
