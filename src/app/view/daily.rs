//! The table and the card of a daily challenge.

use super::SheetView;
use super::block::{Block, Button, Tone};
use super::table::{Card, Seating, TableView};
use crate::app::address::{Question, Sheet};
use crate::app::bout::{AI, Bout, PLAYER};
use crate::app::{App, Intent};
use crate::app::{effect::Scope, store::Reading};
use battaglia_navale::game::Challenge;

/// In the place of a figure that is not known yet.
const AWAITED: &str = "…";

impl App {
    /// Words in the table's place, where it would offer a day that may have been played or cannot be shown.
    pub(super) fn day_without_table(&self, bout: &Bout) -> Option<SheetView> {
        let (lang, date) = (self.words(), bout.date().filter(|_| !bout.is_over())?);
        let blocks = match self.context.archive.day(date) {
            Some(entry) => {
                let result = entry.score().map_or(lang.you_gave_up().into(), |shots| {
                    lang.sunk_in(shots.into())
                });
                vec![
                    Block::Text(result),
                    Block::Quiet(lang.stored_replay_damaged().into()),
                ]
            }
            None if self.knows_day(date) || self.is_recent(date) => return None,
            None => self.instead_of_record(Scope::Dailies)?,
        };
        Some(SheetView {
            title: lang.challenge(Challenge::of(date)?.number),
            blocks,
        })
    }

    pub(super) fn lay_daily(
        &self,
        table: &mut TableView,
        seating: &Seating,
        bout: &Bout,
        challenge: &Challenge,
    ) {
        let (lang, log, today) = (self.words(), bout.log(), self.context.clock.today());
        let give_up = Button::plain(
            lang.give_up(),
            Intent::Open(Sheet::Ask(Question::GiveUpDaily)),
        );
        if bout.is_over() {
            if bout.facts.gave_up {
                table
                    .status
                    .reword(lang.challenge(challenge.number), lang.you_gave_up());
            } else if log.winner() == Some(AI) {
                table
                    .status
                    .reword(lang.fleet_sunk(), lang.in_shots(log.tally(PLAYER).shots));
            }
            table.actions.extend(
                (challenge.date != today)
                    .then(|| self.todays_action())
                    .flatten(),
            );
            self.lay_card(table, self.daily_card(seating, bout, challenge));
        } else if log.winner().is_some() {
            table.actions.push(give_up.clone());
            if log.shots().last().is_some_and(|shot| shot.by == AI) {
                if self.hand.aim.is_none() {
                    (table.status.headline, table.status.hint) =
                        (lang.defeat().into(), lang.fire_on().into());
                }
                let blocks = vec![
                    Block::Text(lang.sunk_first().into()),
                    Block::Actions(vec![
                        give_up,
                        Button::primary(lang.keep_firing(), Intent::ShowCard(false)),
                    ]),
                ];
                if !self.hand.card_away {
                    self.lay_card(
                        table,
                        Card {
                            title: lang.defeat().into(),
                            won: false,
                            blocks,
                        },
                    );
                }
            }
        } else if !bout.is_begun() {
            table.status.headline = lang.challenge(challenge.number);
            if self.hand.aim.is_none() && challenge.date < today {
                table.status.hint = lang.played_late_hint().into();
            }
        }
        if let Some(yesterdays) = self.yesterdays_action().filter(|_| challenge.date == today) {
            match &mut table.card {
                Some(card) => card.blocks.insert(0, Block::Actions(vec![yesterdays])),
                None => table.actions.push(yesterdays),
            }
        }
    }

    fn yesterdays_action(&self) -> Option<Button> {
        Some(Button::primary(
            self.words().finish_yesterdays(),
            Intent::PlayDay(self.unfinished_yesterday()?),
        ))
    }

    fn todays_action(&self) -> Option<Button> {
        let today = self.context.clock.today();
        let open = Challenge::of(today).is_some()
            && self.knows_day(today)
            && self.context.archive.day(today).is_none();
        open.then(|| Button::primary(self.words().todays_challenge(), Intent::PlayDay(today)))
    }

    fn daily_card(&self, seating: &Seating, bout: &Bout, challenge: &Challenge) -> Card {
        let (lang, to_beat) = (self.words(), self.to_beat_on(challenge.date));
        let score = (!bout.facts.gave_up).then(|| bout.log().tally(PLAYER).shots);
        let beaten = score
            .zip(to_beat)
            .is_some_and(|(score, to_beat)| score < to_beat);
        let won = bout.log().winner().map(|winner| winner == PLAYER);
        let mut notes: Vec<String> = to_beat
            .map(|shots| lang.to_beat_explained(shots))
            .into_iter()
            .collect();
        notes.extend(bout.facts.late.then(|| lang.played_late().into()));
        notes.extend(
            self.context
                .archive
                .is_tried_twice(challenge.date)
                .then(|| lang.tried_twice().into()),
        );
        let mut actions = vec![self.review_action(bout)];
        let summary = to_beat.map(|shots| self.daily_summary(bout, challenge, shots));
        let share = Button::plain(lang.share(), Intent::Share(summary.unwrap_or_default()))
            .only_if(to_beat.is_some());
        match self.todays_action() {
            Some(todays) => actions.extend([share, todays]),
            None if challenge.date < self.context.clock.today() => {
                let calendar = Button::primary(lang.calendar(), Intent::Open(Sheet::Calendar));
                actions.extend([share, calendar]);
            }
            None => {
                let minutes = self.context.clock.minutes_to_midnight();
                notes.push(lang.next_challenge_in(minutes / 60, minutes % 60));
                actions.push(Button {
                    tone: Tone::Primary,
                    ..share
                });
            }
        }
        let tiles = vec![
            (
                score.map_or("–".into(), |score| score.to_string()),
                lang.your_shots().into(),
            ),
            (
                to_beat.map_or(AWAITED.into(), |shots| shots.to_string()),
                lang.to_beat().into(),
            ),
            (
                self.streak()
                    .map_or(AWAITED.into(), |streak| streak.current.to_string()),
                lang.streak().into(),
            ),
        ];
        let battle = seating.figures(lang, won.map_or("", |won| lang.battle_won(won)));
        let title = match (beaten, won) {
            (true, Some(true)) => lang.captain_beaten().into(),
            (true, _) => lang.target_beaten().into(),
            (false, _) => lang.challenge(challenge.number),
        };
        let mut blocks = vec![Block::Tiles(tiles)];
        if self.context.archive.reading(Scope::Dailies) == Reading::Failed {
            blocks.extend(self.instead_of_record(Scope::Dailies).into_iter().flatten());
        }
        blocks.extend([
            Block::Quiet(notes.join(" ")),
            battle,
            Block::Actions(actions),
        ]);
        Card {
            title,
            won: beaten,
            blocks,
        }
    }
}
