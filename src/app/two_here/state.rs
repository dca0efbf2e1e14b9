//! The two players' game in hand, and a save that follows every change.

use super::intent::{TwoHereIntent, TwoHereQuestion};
use crate::app::context::Context;
use crate::app::formats::Unreadable;
use crate::app::formats::names::Names;
use crate::app::formats::series::Series;
use crate::app::notices::Notice;
use crate::app::sheet::{Question, Sheet};
use crate::app::store::Kind;
use crate::app::table::{Ending, Happened, Input, Seat, Table, Viewer};
use crate::room::clean_name;
use battaglia_navale::game::{BySide, Fleet, Game, Rules, Side};

pub struct TwoHere {
    pub(super) series: Series,
    pub(super) table: Table,
}

impl TwoHere {
    /// Nothing is stored until somebody does something.
    pub fn launch(cx: &mut Context) -> TwoHere {
        let stored = cx.store.load_checked(&Kind::TwoHere.key(), TwoHere::resume);
        stored.unwrap_or_else(|| TwoHere::new_players(cx))
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether a fleet has been confirmed, and nobody has won yet.
    pub fn is_under_way(&self) -> bool {
        self.series.confirmed > 0 && !self.table.is_over()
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
            TwoHereIntent::NewGame if self.is_under_way() => {
                cx.open(Sheet::Ask(Question::TwoHere(TwoHereQuestion::NewGame)))
            }
            TwoHereIntent::NewGame => self.agree(TwoHereQuestion::NewGame, cx),
        }
    }

    pub fn agree(&mut self, question: TwoHereQuestion, cx: &mut Context) {
        *self = match question {
            TwoHereQuestion::NewGame => self.next_game(cx),
            TwoHereQuestion::NewPlayers => TwoHere::new_players(cx),
        };
        self.save(cx);
        cx.sheet = None;
    }

    pub fn play(&mut self, input: Input, cx: &mut Context) {
        match self.table.play(input, cx) {
            Some(Happened::Arranged(side, arrangement)) => {
                if let Some(fleet) = arrangement.layout.classic() {
                    self.series.fleets[side.index()] = fleet;
                }
            }
            Some(Happened::Confirmed(..)) => {
                self.series.confirmed += 1;
                if let Some(next) = self.series.placer() {
                    self.table.lower_curtain(next);
                }
            }
            Some(Happened::Fired(square)) => {
                self.series.squares.push(square);
                if self.table.is_over() {
                    self.finish(cx);
                }
            }
            Some(Happened::Launched(_)) | None => return,
        }
        self.save(cx);
    }

    /// Takes up what another tab saved, unless that tab had not yet heard of this one's shots.
    pub fn follow_other_tab(&mut self, cx: &mut Context) -> Result<(), Unreadable> {
        let theirs = cx
            .store
            .peek(&Kind::TwoHere.key())
            .and_then(TwoHere::resume)
            .ok_or(Unreadable::Damaged)?;
        if self.series.continues(&theirs.series) {
            self.save(cx);
        } else if self.series != theirs.series {
            *self = theirs;
        }
        Ok(())
    }

    /// The games that each player has won, the one in hand included.
    pub(super) fn wins(&self) -> BySide<u32> {
        let mut wins = BySide::from(self.series.earlier_wins);
        if let Some(winner) = self.table.game().winner() {
            wins[winner] = wins[winner].saturating_add(1);
        }
        wins
    }

    fn rename(&mut self, text: &str, cx: &mut Context) {
        let Some(side) = self.table.curtain() else {
            return;
        };
        let mut names = self.series.names.clone();
        // The field holds the name on show, which for an unnamed player follows the language.
        if clean_name(text) == Some(names.of(side, cx.words)) {
            return;
        }
        names.set(side, clean_name(text));
        let [one, other] = Side::BOTH.map(|side| names.of(side, cx.words).to_lowercase());
        if one == other {
            return cx.tell(Notice::passing(cx.words.name_taken()));
        }
        self.series.names = names;
        self.save(cx);
    }

    fn finish(&mut self, cx: &mut Context) {
        self.series.ended = Some(cx.clock.now());
        if let Some(entry) = self.series.entry() {
            cx.record(&entry);
        }
    }

    fn save(&self, cx: &mut Context) {
        cx.store.save(&Kind::TwoHere.key(), &self.series);
    }
}

/// Coming by a game.
impl TwoHere {
    fn new_players(cx: &mut Context) -> TwoHere {
        TwoHere::deal(Names::default(), [0, 0], Side::Home, cx)
    }

    /// A game that was abandoned is played again, with the same player to start.
    fn next_game(&self, cx: &mut Context) -> TwoHere {
        let first = if self.table.is_over() {
            self.series.first.other()
        } else {
            self.series.first
        };
        TwoHere::deal(self.series.names.clone(), self.wins().into(), first, cx)
    }

    fn deal(names: Names, earlier_wins: [u32; 2], first: Side, cx: &mut Context) -> TwoHere {
        let fleets = [Fleet::random(&mut cx.dice), Fleet::random(&mut cx.dice)];
        let series = Series {
            names,
            earlier_wins,
            first,
            fleets,
            confirmed: 0,
            squares: Vec::new(),
            ended: None,
        };
        TwoHere::seat(series, Game::new(Rules::CLASSIC, first))
    }

    /// Nothing unless the save is a legal game.
    fn resume(series: Series) -> Option<TwoHere> {
        let game = Game::from(&series.log().filter(|_| series.names.are_sound())?);
        Some(TwoHere::seat(series, game))
    }

    /// That a curtain was lifted is never stored, so whoever is placing must lift it again.
    fn seat(series: Series, game: Game) -> TwoHere {
        let seats = BySide::from(series.fleets).map(Seat::person);
        let mut table = Table::new(game, seats, Viewer::Both, Ending::EitherFleet);
        if let Some(placer) = series.placer() {
            table.lower_curtain(placer);
        }
        TwoHere { series, table }
    }
}
