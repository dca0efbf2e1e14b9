//! The review of a finished game.

use super::block::{Block, Button, Chart, Figures, Row, Series};
use super::board::{BoardView, Look, percent};
use super::table::Status;
use super::{Screen, SheetView};
use crate::app::address::{Place, Tab};
use crate::app::review::{Practice, Review};
use crate::app::{App, Intent};
use battaglia_navale::ai::review::{self, MomentKind, Step};
use battaglia_navale::game::{Challenge, Date, Fleet, Side};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct ReviewView {
    pub status: Status,
    pub board: Rc<BoardView>,
    /// The shot on show and the number of shots, unless a position is being tried again.
    pub slider: Option<(usize, usize)>,
    pub blocks: Vec<Block>,
}

impl App {
    pub(super) fn review_screen(&self, review: &Review) -> Screen {
        match (review.replay.mode.date(), &review.practice) {
            (Some(date), _) if self.would_spoil(review) => {
                Screen::Message(self.spoiler_warning(date).into())
            }
            (_, Some(practice)) => Screen::Review(self.practice_view(review, practice).into()),
            (_, None) => Screen::Review(self.review_view(review).into()),
        }
    }

    fn spoiler_warning(&self, date: Date) -> SheetView {
        let lang = self.words();
        let play = match date <= self.context.clock.today() {
            true => Button::primary(lang.play_it_first(), Intent::PlayDay(date)),
            false => Button::primary(lang.back_to_game(), Intent::Go(Tab::Solo)),
        };
        let blocks = vec![
            Block::Text(lang.would_spoil().into()),
            Block::Actions(vec![Button::plain(lang.show_anyway(), Intent::Spoil), play]),
        ];
        SheetView {
            title: lang.challenge(Challenge::of(date).map_or(0, |challenge| challenge.number)),
            blocks,
        }
    }

    fn shooter_name(&self, review: &Review, side: Side) -> &'static str {
        let lang = self.words();
        match (side, review.replay.mode.level()) {
            (Side::Home, _) if review.own => lang.you(),
            (Side::Home, _) => lang.player(),
            (Side::Away, Some(level)) => lang.level(level),
            (Side::Away, None) => lang.opponent(),
        }
    }

    fn compared(&self, step: &Step) -> String {
        let (lang, chance) = (self.words(), percent(step.chance));
        match percent(step.best_chance) {
            _ if step.likeliest == step.square => lang.was_likeliest(&chance),
            best if best == chance => lang.among_likeliest(&chance),
            best => lang.likeliest_was(&chance, step.likeliest, &best),
        }
    }

    fn review_view(&self, review: &Review) -> ReviewView {
        let (lang, side, log) = (self.words(), review.side, &review.replay.log);
        let (frames, frame) = (review.frames(side), review.frame());
        let position = frame.map_or(log.position(side), |frame| &frame.before);
        let mut board = BoardView {
            radar: true,
            ..BoardView::new(lang, lang.radar().into(), position, None)
        };
        let mut status = Status::new(
            lang.game_over(),
            lang.count_of_shots(frames.len() as u32),
            false,
        );
        match frame {
            None => board.show(
                lang,
                &review.replay.fleets[side.other().index()],
                Look::Revealed,
            ),
            Some(frame) => {
                match (review.admirals_map(), &frame.chances) {
                    (Some(map), _) => board.heat(lang, &|square| {
                        map.get(square.index()).copied().unwrap_or_default()
                    }),
                    (None, Some(chances)) if !review.wants_admirals_map() => {
                        board.heat(lang, &|square| chances.at(square))
                    }
                    (None, _) => {}
                }
                board.chosen = Some(frame.shot.square);
                board.remark(board.chosen, lang.chosen());
                status.headline =
                    format!("{} · {}", frame.shot.square, lang.answer(frame.shot.answer));
                status.hint = match review
                    .admirals_map()
                    .and_then(|map| map.get(frame.shot.square.index()))
                {
                    Some(&chance) => lang.by_its_map(&percent(chance)),
                    None => frame
                        .step()
                        .map_or(lang.working_out().into(), |step| self.compared(&step)),
                };
            }
        }
        ReviewView {
            status,
            board: board.into(),
            slider: Some((review.at, frames.len())),
            blocks: self.review_blocks(review),
        }
    }

    fn review_blocks(&self, review: &Review) -> Vec<Block> {
        let (lang, (done, all)) = (self.words(), review.progress());
        let side = |side| {
            Button::plain(self.shooter_name(review, side), Intent::ReviewSide(side))
                .on(side == review.side)
        };
        let mut blocks = vec![Block::Choice(
            lang.shots_of().into(),
            Side::BOTH.map(side).into(),
        )];
        blocks.extend((done < all).then(|| Block::Progress(lang.working_out().into(), done, all)));
        if let Some(habit) = review.replay.habit.filter(|_| review.side == Side::Away) {
            blocks.push(Block::Text(lang.played_on(lang.habit(habit))));
            let on = review.by_admirals_map;
            blocks.push(match review.has_admirals_map() {
                true => Block::Switch(
                    Button::plain(lang.admirals_map(), Intent::AdmiralsMap(!on)).on(on),
                    lang.admirals_map_explained().into(),
                ),
                false => Block::Quiet(lang.admirals_map_elsewhere().into()),
            });
        }
        blocks.extend(
            review
                .replay
                .assisted
                .then(|| Block::Quiet(lang.assisted_game().into())),
        );
        let steps = Side::BOTH.map(|side| review.steps(side));
        blocks.extend([
            self.skill_and_luck(review, &steps),
            Block::Quiet(lang.skill_explained().into()),
            Block::Quiet(lang.luck_explained().into()),
        ]);
        if let Some(steps) = steps[0].as_ref().filter(|_| review.side == Side::Home) {
            let moments: Vec<Row> = review::moments(steps)
                .iter()
                .map(|m| self.moment(m.index, m.kind, &steps[m.index]))
                .collect();
            blocks.push(Block::Heading(lang.moments().into()));
            blocks.push(if moments.is_empty() {
                Block::Text(lang.no_moments().into())
            } else {
                Block::Rows(moments)
            });
        }
        let link = self.context.link_to(&Place::Replay(review.code.clone()));
        blocks.extend([
            Block::Heading(lang.the_race().into()),
            Block::Chart(self.race(review)),
            Block::Quiet(lang.map_explained().into()),
            Block::Actions(vec![
                Button::plain(lang.replay_link(), Intent::Share(link)),
                Button::primary(lang.back_to_game(), Intent::Go(review.came_from)),
            ]),
        ]);
        blocks
    }

    fn skill_and_luck(&self, review: &Review, steps: &[Option<Vec<Step>>; 2]) -> Block {
        let lang = self.words();
        let row = |name: &str, figure: &dyn Fn(&[Step]) -> String| {
            let figures = steps.iter().map(|steps| match steps.as_deref() {
                None => "…".to_owned(),
                Some([]) => "–".to_owned(),
                Some(steps) => figure(steps),
            });
            std::iter::once(name.to_owned()).chain(figures).collect()
        };
        let luck = |steps: &[Step]| {
            let luck = review::luck(steps);
            let tenths = (luck.abs() * 10.0 + 0.5) as u32;
            format!(
                "{}{}",
                if tenths == 0 {
                    ""
                } else if luck < 0.0 {
                    "−"
                } else {
                    "+"
                },
                lang.tenths(tenths)
            )
        };
        Block::Figures(Figures(vec![
            [
                "",
                self.shooter_name(review, Side::Home),
                self.shooter_name(review, Side::Away),
            ]
            .map(String::from)
            .into(),
            row(lang.skill(), &|steps| {
                format!("{}%", percent(review::skill(steps)))
            }),
            row(lang.luck(), &luck),
        ]))
    }

    fn moment(&self, index: usize, kind: MomentKind, step: &Step) -> Row {
        let (lang, best) = (self.words(), percent(step.best_chance));
        let detail = match kind {
            MomentKind::NoShipFits => lang.no_ship_fits(step.square),
            MomentKind::LeftAHit => lang.left_a_hit(step.likeliest, &best),
            MomentKind::BetterSquare => {
                lang.better_square(step.square, &percent(step.chance), step.likeliest, &best)
            }
        };
        Row {
            title: lang.shot_number(index + 1),
            detail,
            action: Some(Button::plain(lang.try_again(), Intent::Retry(index))),
        }
    }

    fn race(&self, review: &Review) -> Chart {
        let series = Side::BOTH.map(|side| {
            let mut values = vec![0];
            for frame in review.frames(side) {
                values.push(values[values.len() - 1] + u32::from(frame.shot.answer.is_hit()));
            }
            Series {
                name: self.shooter_name(review, side).into(),
                values,
            }
        });
        let tell = |side: Side| {
            let tally = review.replay.log.tally(side);
            self.words()
                .hits_in_shots(self.shooter_name(review, side), tally.hits, tally.shots)
        };
        let description = Side::BOTH.map(tell).join(" ");
        Chart {
            description,
            series: series.into(),
            top: Fleet::SQUARES,
            bars: false,
            marker: Some(review.at),
        }
    }

    fn practice_view(&self, review: &Review, practice: &Practice) -> ReviewView {
        let (
            lang,
            Practice {
                position,
                hand,
                last,
            },
        ) = (self.words(), practice);
        let mut board = BoardView::new(
            lang,
            lang.radar().into(),
            position,
            last.map(|(shot, _)| shot.square),
        );
        (board.radar, board.tappable, board.lit) = (true, true, true);
        board.aim_at(lang, hand.aim);
        let mut status = match last {
            None => Status::new(lang.try_again(), lang.where_now(), true),
            Some((shot, step)) => {
                let next = if position.is_finished() {
                    lang.last_ship()
                } else {
                    lang.fire_again()
                };
                Status::new(
                    lang.answer(shot.answer),
                    step.map_or(next.into(), |step| self.compared(&step)),
                    true,
                )
            }
        };
        status.hint = hand
            .aim
            .map_or(status.hint, |square| lang.tap_again(square));
        let actions = vec![
            Button::plain(lang.once_more(), Intent::Retry(review.at)).only_if(last.is_some()),
            Button::primary(lang.back_to_review(), Intent::Step(review.at)),
        ];
        let blocks = vec![
            Block::Actions(actions),
            Block::Quiet(lang.practice_explained().into()),
        ];
        ReviewView {
            status,
            board: board.into(),
            slider: None,
            blocks,
        }
    }
}
