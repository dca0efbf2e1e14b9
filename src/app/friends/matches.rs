//! From a room's games to tables, replays and entries of the record.

use super::saves::RoomKeys;
use crate::app::context::Context;
use crate::app::formats::entry::Entry;
use crate::app::formats::mode::Mode;
use crate::app::formats::names::Names;
use crate::app::formats::replay::Replay;
use crate::app::table::{Seat, Table, Viewer};
use crate::room::{Duel, Outcome, Solo};
use battaglia_navale::ai::Level;
use battaglia_navale::game::{BySide, Fleet, Game, Layout, Log, Placement, Rules, Shot, Side};

/// The match as it stands. A fleet that is still to be placed comes from its draft.
pub fn match_table(duel: &Duel, keys: &RoomKeys, cx: &mut Context) -> Table {
    let mut seats = BySide::from_fn(|side| match duel.fleet(side) {
        Some(fleet) if duel.seat() == Some(side) => Seat::person(fleet),
        opened => Seat::Remote(opened.map(Layout::from)),
    });
    let placer = duel.seat().filter(|_| duel.is_placing());
    if let Some(side) = placer {
        let draft = keys
            .load_draft(duel.ticket(), cx)
            .unwrap_or_else(|| Fleet::random(&mut cx.dice));
        keys.save_draft(duel.ticket(), draft, cx);
        seats[side] = Seat::person(draft);
    }

    let game = duel
        .log()
        .map_or_else(|| Game::new(Rules::CLASSIC, Side::Home), Game::from);
    let viewer = duel.seat().map_or(Viewer::Watcher, Viewer::Player);
    let mut table = Table::new(game, seats, viewer);
    if duel.outcome().is_some() {
        table.stop();
    } else if let Some(side) = placer {
        table.require_placing(side);
    } else if duel.log().is_none() {
        table.wait_for_placing();
    } else if let Some(square) = duel.in_flight()
        && table.turn() == duel.seat()
    {
        table.wait_for_answer(square);
    }
    table
}

/// The host's game, of which a guest knows only the shots.
pub fn watched_table(solo: &Solo) -> Table {
    let seats = BySide::from_fn(|_| Seat::Remote(None));
    Table::new(Game::from(&solo.log), seats, Viewer::Watcher)
}

/// The host's game as it is sent to the guests. A level travels as its place in [`Level::ALL`].
/// A room carries classic games alone, so under house rules the guests see a game not yet begun.
pub fn solo_to_show(table: &Table, level: Level) -> Option<Solo> {
    let index = Level::ALL.iter().position(|&listed| listed == level)?;
    Some(Solo {
        level: index as u8,
        log: table.game().classic().unwrap_or(Log::new(Side::Home)),
    })
}

pub fn level_of(solo: &Solo) -> Level {
    Level::ALL
        .get(usize::from(solo.level))
        .copied()
        .unwrap_or_default()
}

/// A verified match as seen from `me`, who becomes its home side.
pub fn replay(duel: &Duel, me: Side) -> Option<Replay> {
    let Outcome::Verified { winner, resigned } = duel.outcome()? else {
        return None;
    };
    let log = duel.log()?;
    let as_seen = |side: Side| if side == me { Side::Home } else { Side::Away };
    let shots: Vec<Shot> = log
        .shots()
        .iter()
        .map(|&shot| Shot {
            by: as_seen(shot.by),
            ..shot
        })
        .collect();
    let fleet = |side: Side| duel.fleet(side).or_else(|| sunken_fleet(side, log));
    Some(Replay {
        mode: Mode::Friends,
        layouts: BySide::from([fleet(me)?, fleet(me.other())?]).map(Layout::from),
        game: Game::from(&Log::try_from((as_seen(log.first()), shots)).ok()?),
        stopped_by: resigned.then(|| as_seen(winner.other())),
        assisted: false,
        habit: None,
    })
}

/// A loser opens no fleet, as its ships were opened one by one as they sank.
fn sunken_fleet(owner: Side, log: &Log) -> Option<Fleet> {
    let wrecks: Vec<Placement> = log.position(owner.other()).sunk().collect();
    Fleet::new(wrecks.try_into().ok()?).ok()
}

/// Nothing unless this browser played the match, and it has a winner.
pub fn entry(duel: &Duel, cx: &Context) -> Option<Entry> {
    let me = duel.seat()?;
    let winner = duel.outcome()?.winner()?;
    let tally = duel.log().map(|log| log.tally(me)).unwrap_or_default();
    Some(Entry {
        id: format!("match-{:016x}-{}", duel.ticket(), me.index()),
        at: cx.clock.utc_ms,
        offset: cx.clock.offset,
        mode: Mode::Friends,
        rules: Rules::CLASSIC,
        won: winner == me,
        shots: tally.shots as u8,
        hits: tally.hits as u8,
        assisted: false,
        late: false,
        replay: replay(duel, me)
            .map(|replay| replay.code())
            .unwrap_or_default(),
        lessons: String::new(),
        names: Names::default(),
    })
}
