//! The two players' game in hand, and a save that follows every change.

use super::intent::TwoHereIntent;
use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::names::Names;
use crate::app::formats::played::Played;
use crate::app::formats::saved_pair::SavedPair;
use crate::app::sheet::Sheet;
use crate::app::store::Kind;
use crate::app::table::{Happened, Input, Seat, Table, Viewer};
use crate::codes::fleet::{FleetCode, codes_of};
use battaglia_navale::game::{BySide, Layout, Rules, Side};

pub struct TwoHere {
    pub(super) saved: SavedPair,
    pub(super) table: Table,
}

impl TwoHere {
    /// Nothing is stored until somebody does something.
    pub fn launch(cx: &mut Context) -> TwoHere {
        let stored = cx.store.load_checked(&Kind::TwoHere.key(), TwoHere::resume);
        stored.unwrap_or_else(|| TwoHere::new_players(Rules::CLASSIC, cx))
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether a fleet has been confirmed, and nobody has won yet.
    pub fn is_under_way(&self) -> bool {
        self.saved.confirmed > 0 && !self.table.is_over()
    }

    /// Whether this mode, rather than the computer, is the opponent that the Game tab leads to.
    pub fn is_chosen(&self, cx: &Context) -> bool {
        cx.store.contains(&Kind::TwoHereChosen.key())
    }

    pub fn set_chosen(&self, is_chosen: bool, cx: &mut Context) {
        if is_chosen {
            cx.store.save(&Kind::TwoHereChosen.key(), &true);
        } else if self.is_chosen(cx) {
            cx.store.remove(&Kind::TwoHereChosen.key());
        }
    }

    pub fn update(&mut self, intent: TwoHereIntent, cx: &mut Context) {
        match intent {
            TwoHereIntent::Rename(text) => self.rename(&text, cx),
            TwoHereIntent::Rematch if self.table.is_over() => self.new_game(self.saved.rules, cx),
            TwoHereIntent::Rematch => cx.open(Sheet::NewGame),
        }
    }

    pub fn new_game(&mut self, rules: Rules, cx: &mut Context) {
        *self = self.next_game(rules, cx);
        self.save(cx);
    }

    pub fn change_players(&mut self, cx: &mut Context) {
        *self = TwoHere::new_players(self.saved.rules, cx);
        self.save(cx);
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) {
        match self.table.play(input, cx) {
            Some(Happened::Arranged(side, arrangement)) => {
                self.saved.fleets[side.index()] = FleetCode::of(&arrangement.layout);
            }
            Some(Happened::Confirmed(..)) => {
                self.saved.confirmed += 1;
                if let Some(next) = self.saved.placer() {
                    self.table.lower_curtain(next);
                }
            }
            Some(Happened::Fired(squares)) => {
                self.saved.squares.extend(squares);
                if self.table.is_over() {
                    self.finish(cx);
                }
            }
            Some(Happened::Launched(_)) | None => return,
        }
        self.save(cx);
    }

    /// Whoever next looks at the page may be the other player.
    pub fn went_out_of_sight(&mut self) {
        if self.table.is_placing() {
            self.table.lower_curtain(self.table.side());
        }
    }

    /// Takes up what another tab saved, unless that tab had not yet heard of this one's shots.
    pub fn follow_other_tab(&mut self, cx: &mut Context) -> Result<(), Unreadable> {
        let theirs = cx
            .store
            .peek(&Kind::TwoHere.key())
            .and_then(TwoHere::resume)
            .ok_or(Unreadable::Damaged)?;
        if self.saved.continues(&theirs.saved) {
            self.save(cx);
        } else if self.saved != theirs.saved {
            *self = theirs;
        }
        Ok(())
    }

    /// The games that each player has won, the one in hand included.
    pub(super) fn wins(&self) -> BySide<u32> {
        let mut wins = BySide::from(self.saved.earlier_wins);
        if let Some(winner) = self.table.game().winner() {
            wins[winner] = wins[winner].saturating_add(1);
        }
        wins
    }

    fn rename(&mut self, text: &str, cx: &mut Context) {
        if let Some(side) = self.table.curtain() {
            self.saved.names.rename(side, text, cx.words);
            self.save(cx);
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        self.saved.ended = Some(cx.clock.now());
        if let Some(entry) = self.saved.entry() {
            cx.record(&entry);
        }
    }

    fn save(&self, cx: &mut Context) {
        let version = self.saved.format_version();
        cx.store.save_as(version, &Kind::TwoHere.key(), &self.saved);
    }
}

/// Coming by a game.
impl TwoHere {
    fn new_players(rules: Rules, cx: &mut Context) -> TwoHere {
        TwoHere::deal(rules, Names::default(), [0, 0], Side::Home, cx)
    }

    /// A game that was abandoned is played again, with the same player to start.
    fn next_game(&self, rules: Rules, cx: &mut Context) -> TwoHere {
        let first = if self.table.is_over() {
            self.saved.first.other()
        } else {
            self.saved.first
        };
        TwoHere::deal(
            rules,
            self.saved.names.clone(),
            self.wins().into(),
            first,
            cx,
        )
    }

    fn deal(
        rules: Rules,
        names: Names,
        earlier_wins: [u32; 2],
        first: Side,
        cx: &mut Context,
    ) -> TwoHere {
        let layouts = BySide::from_fn(|_| Layout::random(rules, &mut cx.dice));
        let saved = SavedPair {
            names,
            earlier_wins,
            first,
            rules,
            fleets: codes_of(&layouts),
            confirmed: 0,
            squares: Vec::new(),
            ended: None,
        };
        TwoHere::seat(saved, Played::unbegun(layouts, first))
    }

    /// Nothing unless the save is a legal game.
    fn resume(saved: SavedPair) -> Option<TwoHere> {
        let played = saved.played().filter(|_| saved.names.are_sound())?;
        Some(TwoHere::seat(saved, played))
    }

    /// That a curtain was lifted is never stored, so whoever is placing must lift it again.
    fn seat(saved: SavedPair, Played { layouts, game }: Played) -> TwoHere {
        let seats = layouts.map(Seat::person);
        let mut table = Table::new(game, seats, Viewer::Both);
        if let Some(placer) = saved.placer() {
            table.lower_curtain(placer);
        }
        TwoHere { saved, table }
    }
}
