//! A whole table on the screen. This is the one place that decides which ships are drawn.

use super::board::{Board, BoardView, DrawnShip, Look, Role};
use super::status::Status;
use crate::app::table::intent::{PlacingIntent, TableIntent};
use crate::app::table::phase::{Phase, Turn};
use crate::app::table::placing::Placing;
use crate::app::table::state::{Table, Viewer};
use crate::app::widgets::Button;
use crate::i18n::{Name, Words};
use battaglia_navale::game::{BySide, Side, Square, Vessel};
use std::rc::Rc;

/// What a mode puts round its table. `Body` is what that mode's result card holds.
pub struct Framing<Body> {
    pub names: BySide<Name>,
    pub status: Status,
    pub buttons: Vec<Button>,
    pub card: Option<Card<Body>>,
    /// The coach's chances for the radar, by [`Square::index`].
    pub chances: Option<Vec<f32>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableView<Body> {
    pub status: Status,
    pub radar: Rc<BoardView>,
    pub own: Rc<BoardView>,
    pub enemy_roster: Roster,
    pub own_roster: Roster,
    pub buttons: Vec<Button>,
    pub card: Option<Card<Body>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card<Body> {
    pub title: String,
    pub won: bool,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub title: String,
    pub ships: Vec<RosterShip>,
    pub pickable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RosterShip {
    pub vessel: Vessel,
    pub look: Look,
    pub label: String,
}

impl<Body> TableView<Body> {
    pub fn is_placing(&self) -> bool {
        self.own.role == Role::Placing
    }

    pub fn map_card<Other>(self, wrap: impl FnOnce(Body) -> Other) -> TableView<Other> {
        let card = self.card.map(|Card { title, won, body }| Card {
            title,
            won,
            body: wrap(body),
        });
        TableView {
            status: self.status,
            radar: self.radar,
            own: self.own,
            enemy_roster: self.enemy_roster,
            own_roster: self.own_roster,
            buttons: self.buttons,
            card,
        }
    }
}

/// `way_out` leaves the placing without confirming, where there is such a way.
pub fn placing_buttons(way_out: Option<Button>, may_confirm: bool, words: Words) -> Vec<Button> {
    let mut buttons = vec![
        Button::plain(words.rotate(), TableIntent::Place(PlacingIntent::Rotate)),
        Button::plain(words.shuffle(), TableIntent::Place(PlacingIntent::Shuffle)),
    ];
    buttons.extend(way_out);
    buttons.push(Button::primary(words.confirm(), TableIntent::Confirm).only_if(may_confirm));
    buttons
}

impl Table {
    /// The buttons for moving one's fleet, while it can be moved.
    pub fn fleet_buttons(&self, words: Words) -> Vec<Button> {
        if self.is_placing() {
            let cancel = Button::plain(words.cancel(), TableIntent::Cancel);
            placing_buttons(self.is_repositioning().then_some(cancel), true, words)
        } else if self.may_reposition() {
            vec![Button::plain(words.reposition(), TableIntent::Reposition)]
        } else {
            Vec::new()
        }
    }

    pub fn view<Body>(&self, framing: Framing<Body>, words: Words) -> TableView<Body> {
        let Framing {
            names,
            status,
            mut buttons,
            mut card,
            chances,
        } = framing;
        // A card covers the table's buttons. Once it is put away, one more brings it back.
        if card.is_some() && self.card_put_away {
            card = None;
            buttons.insert(0, Button::plain(words.result(), TableIntent::ShowCard));
        } else if card.is_some() {
            buttons.clear();
        }

        let side = self.side();
        let (enemy_title, own_title) = match self.viewer {
            Viewer::Player(_) => (words.enemy_ships().into(), words.your_fleet().into()),
            Viewer::Watcher | Viewer::Both => {
                (words.name(&names[side.other()]), words.name(&names[side]))
            }
        };
        let own_roster = match self.placing() {
            Some(placing) => placing_roster(placing, words),
            None => self.roster(side, own_title, words),
        };
        TableView {
            status,
            radar: Board {
                chances,
                ..self.radar(&names, words)
            }
            .view(words)
            .into(),
            own: self.own_board(&names, words).view(words).into(),
            enemy_roster: self.roster(side.other(), enemy_title, words),
            own_roster,
            buttons,
            card,
        }
    }

    fn radar(&self, names: &BySide<Name>, words: Words) -> Board<'_> {
        let side = self.side();
        let name = match self.viewer {
            Viewer::Both => words.radar_of(&names[side]),
            Viewer::Player(_) | Viewer::Watcher => words.radar().into(),
        };
        let is_only_watched = self.viewer == Viewer::Watcher || self.is_placing();
        let role = if is_only_watched {
            Role::WatchedRadar
        } else {
            Role::Radar
        };
        let ships = if self.is_over() {
            self.ships_of(side.other(), Look::Revealed)
        } else {
            Vec::new()
        };
        let aim = match self.phase {
            Phase::Playing(Turn::Launched(square)) => Some(square),
            _ => self.aim().square(),
        };
        Board {
            ships,
            aim,
            ..self.waters_under_fire_from(side, name, role)
        }
    }

    fn own_board(&self, names: &BySide<Name>, words: Words) -> Board<'_> {
        let side = self.side();
        let name = match self.viewer {
            Viewer::Player(_) => words.your_fleet().into(),
            Viewer::Watcher | Viewer::Both => words.fleet_of(&names[side]),
        };
        let waters = self.waters_under_fire_from(side.other(), name, Role::OwnFleet);
        match self.placing() {
            Some(placing) => Board {
                role: Role::Placing,
                lit: true,
                ships: ships_being_placed(placing),
                ..waters
            },
            None => Board {
                ships: self.ships_of(side, Look::Afloat),
                ..waters
            },
        }
    }

    fn waters_under_fire_from(&self, shooter: Side, name: String, role: Role) -> Board<'_> {
        let is_handing_over = self.phase == Phase::Playing(Turn::HandingOver);
        Board {
            lit: self.turn() == Some(shooter) && !is_handing_over,
            last: self.last_square_of(shooter),
            ..Board::new(name, role, self.game.chart(shooter))
        }
    }

    fn last_square_of(&self, shooter: Side) -> Option<Square> {
        let volley = self
            .game
            .volleys()
            .iter()
            .rfind(|volley| volley.by == shooter)?;
        volley.impacts.last().map(|impact| impact.square)
    }

    fn ships_of(&self, side: Side, look: Look) -> Vec<DrawnShip> {
        match self.seats[side].layout() {
            Some(layout) if self.viewer != Viewer::Both => DrawnShip::all(layout.berths(), look),
            _ => Vec::new(),
        }
    }

    fn roster(&self, owner: Side, title: String, words: Words) -> Roster {
        let chart = self.game.chart(owner.other());
        let ship = |vessel: Vessel| {
            if chart.is_sunk(vessel) {
                RosterShip {
                    vessel,
                    look: Look::Sunk,
                    label: words.ship_sunk(vessel),
                }
            } else {
                RosterShip {
                    vessel,
                    look: Look::Afloat,
                    label: words.ship_afloat(vessel),
                }
            }
        };
        Roster {
            title,
            ships: self.game.rules().vessels().map(ship).collect(),
            pickable: false,
        }
    }
}

fn look_while_placing(vessel: Vessel, placing: &Placing) -> Look {
    if placing.picked() == Some(vessel) {
        Look::Picked
    } else {
        Look::Afloat
    }
}

fn ships_being_placed(placing: &Placing) -> Vec<DrawnShip> {
    let mut ships = Vec::new();
    for &berth in placing.now().layout.berths() {
        ships.push(DrawnShip {
            berth,
            look: look_while_placing(berth.vessel(), placing),
        });
    }
    if let Some(berth) = placing.ghost() {
        let look = if placing.obstacle().is_some() {
            Look::Refused
        } else {
            Look::Ghost
        };
        ships.push(DrawnShip { berth, look });
    }
    ships
}

fn placing_roster(placing: &Placing, words: Words) -> Roster {
    let ship = |vessel: Vessel| RosterShip {
        vessel,
        look: look_while_placing(vessel, placing),
        label: words.ship(vessel).into(),
    };
    let vessels = placing.now().layout.rules().vessels();
    Roster {
        title: words.your_fleet().into(),
        ships: vessels.map(ship).collect(),
        pickable: true,
    }
}
