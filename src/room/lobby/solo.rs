//! A game against the AI, as it is shown to a room: only what both of its sides know.

use crate::codes::rules;
use crate::room::duel::event::Answer;
use battaglia_navale::game::{Game, Impact, Rules, Side, Square, Volley};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Sent", into = "Sent")]
pub struct Solo {
    pub level: u8,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
struct Sent {
    level: u8,
    #[serde(with = "rules::as_byte")]
    rules: Rules,
    first: Side,
    volleys: Vec<Vec<(Square, Answer)>>,
}

impl From<Solo> for Sent {
    fn from(Solo { level, game }: Solo) -> Sent {
        let shot = |impact: &Impact| (impact.square, impact.reply.into());
        let shots = |volley: &Volley| volley.impacts.iter().map(shot).collect();
        Sent {
            level,
            rules: game.rules(),
            first: game.first(),
            volleys: game.volleys().iter().map(shots).collect(),
        }
    }
}

impl TryFrom<Sent> for Solo {
    type Error = &'static str;

    fn try_from(sent: Sent) -> Result<Solo, &'static str> {
        let mut game = Game::new(sent.rules, sent.first);
        for shots in sent.volleys {
            let mut impacts = Vec::new();
            for (square, answer) in shots {
                let reply = answer.reply(sent.rules).ok_or("no such ship")?;
                impacts.push(Impact { square, reply });
            }
            let by = game.turn();
            game.push(Volley { by, impacts })
                .map_err(|_| "against the rules")?;
        }
        Ok(Solo {
            level: sent.level,
            game,
        })
    }
}
