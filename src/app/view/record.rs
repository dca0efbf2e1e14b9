//! The player's record.

use super::SheetView;
use super::block::{Block, Button, Chart, Figures, Row, Series};
use crate::app::address::{Question, Sheet};
use crate::app::event::Persistence;
use crate::app::formats::{entry::Entry, mode::Mode};
use crate::app::{App, Intent};
use crate::app::{effect::Scope, store::Reading};
use battaglia_navale::ai::Level;

const GAMES_CHARTED: usize = 50;
const GAMES_A_PAGE: usize = 10;

impl App {
    /// What stands in for the games of `scope` until they are read, or when they cannot be.
    pub(super) fn instead_of_record(&self, scope: Scope) -> Option<Vec<Block>> {
        let lang = self.words();
        match self.context.archive.reading(scope) {
            Reading::Done => None,
            Reading::Unasked | Reading::Awaited => Some(vec![Block::Quiet(lang.loading().into())]),
            Reading::Failed => Some(vec![
                Block::Warning(lang.record_unreadable().into()),
                Block::Actions(vec![Button::primary(lang.reload(), Intent::Reload)]),
            ]),
        }
    }

    pub(super) fn record_sheet(&self) -> SheetView {
        let lang = self.words();
        let title = lang.record().into();
        if let Some((stored, all)) = self.import.as_ref().map(|import| import.progress()) {
            return SheetView {
                title,
                blocks: vec![Block::Progress(lang.importing(stored, all), stored, all)],
            };
        }
        let mut blocks = self
            .instead_of_record(Scope::All)
            .unwrap_or_else(|| [self.games(), self.data()].concat());
        if self.context.archive.reading(Scope::All) != Reading::Awaited {
            blocks.push(Block::Actions(vec![Button::danger(
                lang.erase(),
                Intent::Open(Sheet::Ask(Question::Erase)),
            )]));
        }
        SheetView { title, blocks }
    }

    fn games(&self) -> Vec<Block> {
        let (lang, entries) = (self.words(), self.context.archive.entries());
        if entries.is_empty() {
            return vec![Block::Text(lang.no_games_yet().into())];
        }
        let mut tiles = vec![(
            self.context.archive.totals(&|_| true).played.to_string(),
            lang.games().into(),
        )];
        tiles.extend(self.streak_tiles());
        let mut blocks = vec![
            Block::Tiles(tiles),
            self.totals_table(),
            Block::Quiet(lang.totals_explained().into()),
        ];
        blocks.extend(self.shots_chart());
        blocks.extend(self.past_games(entries));
        blocks
    }

    /// How safe the record is, and the ways to carry it elsewhere.
    fn data(&self) -> Vec<Block> {
        let (lang, any_games) = (self.words(), !self.context.archive.entries().is_empty());
        let mut blocks = vec![Block::Heading(lang.your_data().into())];
        match self.context.archive.persistence() {
            Persistence::Granted => blocks.push(Block::Quiet(lang.data_is_kept().into())),
            _ if !any_games => {}
            Persistence::Refused => blocks.push(Block::Warning(lang.data_may_be_cleared().into())),
            Persistence::Unasked => blocks.extend([
                Block::Warning(lang.data_can_be_kept().into()),
                Block::Actions(vec![Button::plain(
                    lang.ask_to_keep(),
                    Intent::AskToPersist,
                )]),
            ]),
        }
        blocks.push(Block::Quiet(lang.data_explained().into()));
        blocks.extend(
            self.context
                .device
                .installed
                .then(|| Block::Quiet(lang.installed_apart().into())),
        );
        blocks.extend([
            Block::Backup(Button::plain(lang.export(), Intent::Export).only_if(any_games)),
            Block::Actions(vec![
                Button::plain(lang.copy_as_text(), Intent::CopyRecord).only_if(any_games),
                Button::plain(lang.paste(), Intent::Open(Sheet::Paste)),
            ]),
        ]);
        blocks
    }

    pub(super) fn paste_sheet(&self) -> SheetView {
        let lang = self.words();
        let field = Block::Paste(lang.link_or_record().into(), lang.open_pasted().into());
        SheetView {
            title: lang.paste().into(),
            blocks: vec![Block::Text(lang.paste_explained().into()), field],
        }
    }

    pub(super) fn mode_name(&self, mode: Mode) -> &'static str {
        match mode {
            Mode::Solo(level) => self.words().level(level),
            Mode::Daily(_) => self.words().daily_short(),
            Mode::Friends => self.words().friends_short(),
        }
    }

    fn totals_table(&self) -> Block {
        let lang = self.words();
        let mut rows = vec![
            [
                "",
                lang.played(),
                lang.won(),
                lang.best(),
                lang.mean(),
                lang.accuracy_short(),
            ]
            .map(String::from)
            .into(),
        ];
        let modes = Level::ALL
            .iter()
            .map(|&level| Mode::Solo(level))
            .chain([Mode::Daily(self.context.clock.today()), Mode::Friends]);
        for mode in modes {
            let totals = self
                .context
                .archive
                .totals(&|other| other == mode || other.date().and(mode.date()).is_some());
            let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".into());
            rows.push(vec![
                self.mode_name(mode).into(),
                totals.played.to_string(),
                totals.won.to_string(),
                or_dash(totals.best.map(|best| best.to_string())),
                or_dash(totals.mean_tenths().map(|tenths| lang.tenths(tenths))),
                or_dash(totals.accuracy().map(|share| format!("{share}%"))),
            ]);
        }
        Block::Figures(Figures(rows))
    }

    fn shots_chart(&self) -> Vec<Block> {
        let lang = self.words();
        let mut games: Vec<&Entry> = self.context.archive.counted().collect();
        games.drain(..games.len().saturating_sub(GAMES_CHARTED));
        let shots = || games.iter().map(|game| u32::from(game.shots));
        let (Some(fewest), Some(most)) = (shots().min(), shots().max()) else {
            return Vec::new();
        };
        let description = lang.shots_chart(games.len(), fewest, most);
        // A short game that was lost must not look like a good one.
        let series =
            [(lang.fleet_sunk(), true), (lang.fleet_afloat(), false)].map(|(name, sunk)| {
                let value = |game: &&Entry| {
                    if game.score().is_some() == sunk {
                        game.shots.into()
                    } else {
                        0
                    }
                };
                Series {
                    name: name.into(),
                    values: games.iter().map(value).collect(),
                }
            });
        let series = series.into();
        let chart = Chart {
            description,
            series,
            top: most.max(1).next_multiple_of(20),
            bars: true,
            marker: None,
        };
        vec![
            Block::Heading(lang.shots_per_game().into()),
            Block::Chart(chart),
        ]
    }

    fn past_games(&self, entries: &[Entry]) -> Vec<Block> {
        let (lang, page) = (self.words(), self.record_page);
        let row = |entry: &Entry| {
            let marks = [
                (
                    true,
                    if entry.won {
                        lang.was_won()
                    } else {
                        lang.was_lost()
                    },
                ),
                (entry.late, lang.late()),
                (entry.assisted, lang.assisted()),
                (
                    entry
                        .mode
                        .date()
                        .is_some_and(|date| self.context.archive.day(date) != Some(entry)),
                    lang.second_try(),
                ),
            ];
            let marks: Vec<&str> = marks
                .into_iter()
                .filter(|(holds, _)| *holds)
                .map(|(_, mark)| mark)
                .collect();
            let date = entry.date();
            Row {
                title: format!(
                    "{} · {} {}",
                    self.mode_name(entry.mode),
                    lang.short_date(date),
                    date.year()
                ),
                detail: format!(
                    "{} · {}",
                    marks.join(" · "),
                    lang.count_of_shots(entry.shots.into())
                ),
                action: (!entry.replay.is_empty())
                    .then(|| Button::plain(lang.review(), Intent::Review(entry.replay.clone()))),
            }
        };
        let rows = entries
            .iter()
            .rev()
            .skip(page * GAMES_A_PAGE)
            .take(GAMES_A_PAGE)
            .map(row)
            .collect();
        let mut blocks = vec![Block::Heading(lang.past_games().into()), Block::Rows(rows)];
        if entries.len() > GAMES_A_PAGE {
            blocks.push(Block::Actions(vec![
                Button::plain(lang.newer(), Intent::RecordPage(page.saturating_sub(1)))
                    .only_if(page > 0),
                Button::plain(lang.older(), Intent::RecordPage(page + 1))
                    .only_if((page + 1) * GAMES_A_PAGE < entries.len()),
            ]));
        }
        blocks
    }
}
