//! A game against the computer: its table, and a save that follows every change.

use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::mode::Mode;
use crate::app::formats::played::Played;
use crate::app::formats::saved_game::{COMPUTER, PLAYER, SavedGame};
use crate::app::player::Player;
use crate::app::store::Kind;
use crate::app::table::{Arrangement, Computer, Happened, Input, Seat, Table, Viewer};
use crate::codes::fleet::FleetCode;
use battaglia_navale::game::{BySide, Fleet, Layout};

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
    /// A game with no shot fired yet. `layouts` are those of the save.
    pub fn begin(saved: SavedGame, layouts: BySide<Layout>) -> ComputerGame {
        ComputerGame::seat(saved, Played::unbegun(layouts, PLAYER))
    }

    /// Nothing unless the save is a legal solo game.
    fn resume(saved: SavedGame) -> Option<ComputerGame> {
        let played = saved.played()?;
        matches!(saved.mode, Mode::Solo(_)).then(|| ComputerGame::seat(saved, played))
    }

    /// A save that is damaged is set aside.
    pub fn load(cx: &mut Context) -> Option<ComputerGame> {
        cx.store
            .load_checked(&Kind::Solo.key(), ComputerGame::resume)
    }

    /// Like [`ComputerGame::load`], but it changes nothing.
    pub fn peek(cx: &Context) -> Result<ComputerGame, Unreadable> {
        cx.store
            .peek(&Kind::Solo.key())
            .and_then(ComputerGame::resume)
            .ok_or(Unreadable::Damaged)
    }

    fn seat(saved: SavedGame, Played { layouts, game }: Played) -> ComputerGame {
        let player = Arrangement {
            layout: layouts[PLAYER].clone(),
            by_hand: saved.arranged,
        };
        let computer = computers_seat(&saved, layouts[COMPUTER].clone());
        let seats = [Seat::Person(player), computer].into();
        let table = Table::new(game, seats, Viewer::Player(PLAYER));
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

    pub fn players(&self, cx: &Context) -> BySide<Player> {
        [cx.you(), Player::computer(self.saved.level())].into()
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) -> Option<Change> {
        let change = match self.table.play(input, cx)? {
            Happened::Arranged(side, arrangement) | Happened::Confirmed(side, arrangement) => {
                self.saved.fleets[side.index()] = FleetCode::of(&arrangement.layout);
                self.saved.arranged = arrangement.by_hand;
                Change::FleetChosen
            }
            Happened::Fired(squares) => {
                self.saved.squares.extend(squares);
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

    pub fn mark_assisted(&mut self, cx: &mut Context) {
        self.saved.assisted = true;
        self.save(cx);
    }

    pub fn teach(&mut self, lessons: Vec<Fleet>, cx: &mut Context) {
        self.saved.lessons = lessons;
        if let Some(layout) = self.table.layout(COMPUTER) {
            let seat = computers_seat(&self.saved, layout.clone());
            self.table.change_seat(COMPUTER, seat);
        }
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
        let version = self.saved.format_version();
        cx.store.save_as(version, &Kind::Solo.key(), &self.saved);
    }
}

fn computers_seat(saved: &SavedGame, layout: Layout) -> Seat {
    Seat::Computer(Computer {
        level: saved.level(),
        layout,
        seed: saved.seed,
        lessons: saved.lessons.clone(),
    })
}
