//! From a room's games to tables, replays and entries of the record.

use super::saves::RoomKeys;
use crate::app::context::Context;
use crate::app::formats::entry::Entry;
use crate::app::formats::mode::Mode;
use crate::app::formats::names::Names;
use crate::app::formats::played::{Played, squares_of};
use crate::app::formats::replay::Replay;
use crate::app::table::{Seat, Table, Viewer};
use crate::room::{Duel, Outcome, Solo};
use battaglia_navale::ai::Level;
use battaglia_navale::game::{BySide, Game, Layout, Side};

/// The match as it stands. A fleet that is still to be placed comes from its draft.
pub fn match_table(duel: &Duel, keys: &RoomKeys, cx: &mut Context) -> Table {
    let rules = duel.terms().rules;
    let mut seats = BySide::from_fn(|side| match duel.layout(side) {
        Some(layout) if duel.seat() == Some(side) => Seat::person(layout),
        opened => Seat::Remote(opened),
    });
    let placer = duel.seat().filter(|_| duel.is_placing());
    if let Some(side) = placer {
        let draft = keys.load_draft(duel.id(), rules, cx);
        let draft = draft.unwrap_or_else(|| Layout::random(rules, &mut cx.dice));
        keys.save_draft(duel.id(), &draft, cx);
        seats[side] = Seat::person(draft);
    }

    let game = duel.game().cloned();
    let game = game.unwrap_or_else(|| Game::new(rules, Side::Home));
    let viewer = duel.seat().map_or(Viewer::Watcher, Viewer::Player);
    let mut table = Table::new(game, seats, viewer);
    if duel.outcome().is_some() {
        table.stop();
    } else if let Some(side) = placer {
        table.require_placing(side);
    } else if duel.game().is_none() {
        table.wait_for_placing();
    } else if let Some(squares) = duel.in_flight()
        && table.turn() == duel.seat()
    {
        table.wait_for_answer(squares.to_vec());
    }
    table
}

/// Someone's solo game, of which a watcher knows only the shots.
pub fn watched_table(solo: &Solo) -> Table {
    let seats = BySide::from_fn(|_| Seat::Remote(None));
    Table::new(solo.game.clone(), seats, Viewer::Watcher)
}

/// A level travels as its place in [`Level::ALL`].
pub fn number_of(level: Level) -> u8 {
    let index = Level::ALL.iter().position(|&listed| listed == level);
    index.unwrap_or_default() as u8
}

pub fn level_of(solo: &Solo) -> Level {
    let level = Level::ALL.get(usize::from(solo.level));
    level.copied().unwrap_or_default()
}

/// A verified match as seen from `me`, who becomes its home side.
pub fn replay(duel: &Duel, me: Side) -> Option<Replay> {
    let Outcome::Verified { winner, resigned } = duel.outcome()? else {
        return None;
    };
    let game = duel.game()?;
    let as_seen = |side: Side| if side == me { Side::Home } else { Side::Away };
    let layout = |side: Side| duel.layout(side).or_else(|| sunken_fleet(side, game));
    let layouts = BySide::from([layout(me)?, layout(me.other())?]);
    let played = Played::new(layouts, as_seen(game.first()), &squares_of(game))?;
    Some(Replay {
        stopped_by: resigned.then(|| as_seen(winner.other())),
        ..Replay::new(Mode::Friends, played)
    })
}

/// A loser opens no fleet, as its ships were opened one by one as they sank.
fn sunken_fleet(owner: Side, game: &Game) -> Option<Layout> {
    Layout::new(game.rules(), game.chart(owner.other()).wrecks().collect()).ok()
}

/// Nothing unless this browser played the match, and it has a winner.
pub fn entry(duel: &Duel, opponent: &str, cx: &Context) -> Option<Entry> {
    let me = duel.seat()?;
    let winner = duel.outcome()?.winner()?;
    let tally = duel.game().map(|game| game.tally(me)).unwrap_or_default();
    Some(Entry {
        id: format!("match-{:016x}-{}", duel.id().0, me.index()),
        at: cx.clock.utc_ms,
        offset: cx.clock.offset,
        mode: Mode::Friends,
        rules: duel.terms().rules,
        won: winner == me,
        shots: tally.shots as u8,
        hits: tally.hits as u8,
        assisted: false,
        late: false,
        replay: replay(duel, me)
            .map(|replay| replay.code())
            .unwrap_or_default(),
        lessons: String::new(),
        names: Names::of_opponent(opponent),
        assessed: None,
    })
}
