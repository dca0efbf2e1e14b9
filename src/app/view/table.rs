//! The table that every mode shares: two boards, two lists of ships, the status line and the result card.

use super::block::{Block, Button, Figures};
use super::board::{BoardView, Look};
use crate::app::{App, Intent};
use crate::i18n::{Name, Words};
use crate::room::Duel;
use battaglia_navale::ai::Level;
use battaglia_navale::game::{Answer, Fleet, Log, Position, Ship, Side, Tally};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// What just happened.
    pub headline: String,
    /// What to do next.
    pub hint: String,
    /// Whether it is up to the player.
    pub active: bool,
    /// The last shot in full, which a screen reader says first.
    pub news: String,
}

impl Status {
    pub fn new(headline: impl Into<String>, hint: impl Into<String>, active: bool) -> Status {
        Status {
            headline: headline.into(),
            hint: hint.into(),
            active,
            news: String::new(),
        }
    }

    /// The same news, under other words.
    pub fn reword(&mut self, headline: impl Into<String>, hint: impl Into<String>) {
        (self.headline, self.hint, self.active) = (headline.into(), hint.into(), false);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub title: String,
    pub ships: Vec<(Ship, Look, String)>,
    pub pickable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    pub won: bool,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub status: Status,
    pub radar: Rc<BoardView>,
    pub own: Rc<BoardView>,
    /// The enemy's ships, then one's own.
    pub rosters: [Roster; 2],
    pub placing: bool,
    pub actions: Vec<Button>,
    pub card: Option<Card>,
}

/// A game as one person sees it.
pub struct Seating<'a> {
    pub log: &'a Log,
    /// The side whose shots the radar shows.
    pub side: Side,
    pub watching: bool,
    /// The names of `side` and of its opponent.
    pub names: [String; 2],
    /// The level of the opponent of `side`, if that is the computer.
    pub computer: Option<Level>,
    pub own: Option<Fleet>,
    pub revealed: Option<Fleet>,
    /// Whose shot it is, unless the game is over.
    pub turn: Option<Side>,
}

impl Seating<'_> {
    pub fn figures(&self, lang: Words, caption: &str) -> Block {
        let tallies = [self.side, self.side.other()].map(|side| self.log.tally(side));
        let row = |name: &str, figure: fn(Tally) -> String| {
            vec![name.to_owned(), figure(tallies[0]), figure(tallies[1])]
        };
        Block::Figures(Figures(vec![
            vec![
                caption.to_owned(),
                self.names[0].clone(),
                self.names[1].clone(),
            ],
            row(lang.shots(), |tally| tally.shots.to_string()),
            row(lang.hits(), |tally| tally.hits.to_string()),
            row(lang.accuracy(), |tally| {
                tally
                    .accuracy()
                    .map_or("–".into(), |share| format!("{share}%"))
            }),
            row(lang.ships_sunk(), |tally| tally.sunk.to_string()),
        ]))
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[usize::from(side != self.side)]
    }

    fn player(&self, side: Side) -> Name {
        match self.computer {
            Some(level) if side != self.side => Name::Computer(level),
            _ => Name::Person(self.name(side).to_owned()),
        }
    }

    /// Who won, in a headline.
    pub fn verdict(&self, lang: Words, winner: Side) -> String {
        match (self.watching, winner == self.side) {
            (true, _) => lang.wins(&self.player(winner)),
            (false, true) => lang.victory().into(),
            (false, false) => lang.defeat().into(),
        }
    }

    fn status(&self, lang: Words) -> Status {
        let mine = |side: Side| side == self.side && !self.watching;
        let turn = self.turn.unwrap_or(self.side);
        let Some(shot) = self.log.shots().last() else {
            return match mine(turn) {
                true => Status::new(lang.your_turn(), lang.pick_a_square(), true),
                false => Status::new(lang.turn_of(&self.player(turn)), lang.first_shot(), false),
            };
        };
        let (by, square) = (&self.player(shot.by), shot.square);
        let outcome = lang.answer(shot.answer);
        let (headline, hint) = match (mine(shot.by), shot.answer) {
            (true, Answer::Miss) if mine(turn) => (outcome.clone(), lang.fire_again().into()),
            (true, Answer::Miss) => (outcome.clone(), lang.takes_aim(&self.player(turn))),
            (true, _) => (format!("{outcome}!"), lang.fire_again().into()),
            (false, Answer::Miss) if mine(turn) => {
                (lang.your_turn().into(), lang.missed_at(by, square))
            }
            (false, Answer::Miss) => (lang.missed_at(by, square), lang.turn_of(&self.player(turn))),
            (false, Answer::Hit) => (lang.answer_at(&outcome, square), lang.fires_again(by)),
            (false, Answer::Sunk(_)) => (outcome.clone(), lang.fires_again(by)),
        };
        let news = if mine(shot.by) {
            lang.you_fired(square, &outcome)
        } else {
            lang.they_fired(by, square, &outcome)
        };
        let mut status = Status {
            headline,
            hint,
            active: self.turn.is_some_and(mine),
            news,
        };
        if let Some(winner) = self.log.winner().filter(|_| self.turn.is_none()) {
            let lost = !self.watching && winner != self.side;
            status.reword(
                self.verdict(lang, winner),
                if lost {
                    lang.your_last_ship()
                } else {
                    lang.last_ship()
                },
            );
        }
        status
    }
}

fn roster(lang: Words, title: String, shooters_view: &Position) -> Roster {
    let entry = |ship: Ship| match shooters_view.afloat().any(|afloat| afloat == ship) {
        true => (ship, Look::Afloat, lang.ship_afloat(ship)),
        false => (ship, Look::Sunk, lang.ship_sunk(ship)),
    };
    Roster {
        title,
        ships: Ship::ALL.map(entry).into(),
        pickable: false,
    }
}

impl App {
    pub(super) fn table(&self, seating: &Seating) -> TableView {
        let (
            lang,
            Seating {
                log,
                side,
                watching,
                names,
                ..
            },
        ) = (self.words(), seating);
        let board = |name: String, shooter: Side| BoardView {
            lit: seating.turn == Some(shooter),
            ..BoardView::new(
                lang,
                name,
                log.position(shooter),
                log.shots_by(shooter).next_back().map(|shot| shot.square),
            )
        };
        let own_name = if *watching {
            lang.fleet_of(&seating.player(*side))
        } else {
            lang.your_fleet().into()
        };
        let [ours, theirs] = if *watching {
            names.clone()
        } else {
            [own_name.clone(), lang.enemy_ships().into()]
        };
        let mut radar = BoardView {
            radar: true,
            tappable: !watching,
            ..board(lang.radar().into(), *side)
        };
        let mut own = board(own_name, side.other());
        seating
            .revealed
            .iter()
            .for_each(|fleet| radar.show(lang, fleet, Look::Revealed));
        seating
            .own
            .iter()
            .for_each(|fleet| own.show(lang, fleet, Look::Afloat));

        let mut status = seating.status(lang);
        if status.active {
            radar.aim_at(lang, self.hand.aim);
            let aimed = self.hand.aim.map(|square| lang.tap_again(square));
            if let Some(hint) =
                aimed.or(self.hand.repeated.map(|square| lang.already_fired(square)))
            {
                (status.hint, status.news) = (hint, String::new());
            }
        }
        TableView {
            status,
            radar: radar.into(),
            own: own.into(),
            rosters: [
                roster(lang, theirs, log.position(*side)),
                roster(lang, ours, log.position(side.other())),
            ],
            placing: false,
            actions: Vec::new(),
            card: None,
        }
    }

    /// Shows the card in place of the table's buttons, or else adds the one that brings it back.
    pub(super) fn lay_card(&self, table: &mut TableView, card: Card) {
        if self.hand.card_away {
            table.actions.insert(
                0,
                Button::plain(self.words().result(), Intent::ShowCard(true)),
            );
        } else {
            table.actions.clear();
            table.card = Some(card);
        }
    }

    pub(super) fn while_placing(&self, mut table: TableView) -> TableView {
        let Some(placing) = &self.placing else {
            return table;
        };
        let lang = self.words();
        let mut own = BoardView::new(lang, lang.your_fleet().into(), &Position::default(), None);
        (own.tappable, own.draggable, own.lit) = (true, true, true);
        own.show(lang, &placing.now.fleet, Look::Afloat);
        let look = |ship: Ship| {
            if placing.picked == Some(ship) {
                Look::Picked
            } else {
                Look::Afloat
            }
        };
        own.ships
            .iter_mut()
            .for_each(|(placement, shown)| *shown = look(placement.ship()));
        own.ships.extend(placing.ghost.map(|ghost| {
            (
                ghost,
                placing.obstacle().map_or(Look::Ghost, |_| Look::Refused),
            )
        }));

        table.status = match (placing.picked, placing.obstacle()) {
            (Some(_), Some(obstacle)) => {
                Status::new(lang.no_room(), lang.would_overlap(obstacle), true)
            }
            (Some(ship), None) => Status {
                news: lang.lies_at(placing.now.fleet.placement(ship)),
                ..Status::new(lang.ship(ship), lang.tap_to_place(), true)
            },
            (None, _) => match self.duel().and_then(Duel::rival) {
                Some(rival) => Status::new(
                    lang.against(&self.name_of(rival)),
                    lang.place_and_confirm(),
                    true,
                ),
                None => Status::new(lang.your_fleet(), lang.pick_a_ship(), true),
            },
        };
        let ships = Ship::ALL
            .map(|ship| (ship, look(ship), lang.ship(ship).to_owned()))
            .into();
        table.rosters[1] = Roster {
            title: lang.your_fleet().into(),
            ships,
            pickable: true,
        };
        // In a match the table already offers the way out, which is to call it off.
        let cancel = table.actions.pop().filter(|_| self.duel().is_some());
        let ready = self.duel().is_none_or(|duel| duel.is_caught_up());
        table.actions = vec![
            Button::plain(lang.rotate(), Intent::Rotate),
            Button::plain(lang.shuffle(), Intent::Shuffle),
            cancel.unwrap_or(Button::plain(lang.cancel(), Intent::Cancel)),
            Button::primary(lang.confirm(), Intent::Confirm).only_if(ready),
        ];
        let radar = BoardView {
            tappable: false,
            lit: false,
            ..(*table.radar).clone()
        };
        TableView {
            own: own.into(),
            radar: radar.into(),
            placing: true,
            ..table
        }
    }
}
