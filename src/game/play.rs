use super::turns::{Outcome, Turns};
use super::{Berth, BySide, Chart, Layout, Rules, ShotError, Side, Square, Tally, Volley};

/// The public story of a game: its rules, who starts, then every volley. All else is derived from
/// those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) turns: Turns,
    pub(super) volleys: Vec<Volley>,
    /// What each side knows of the other's grid.
    pub(super) charts: BySide<Chart>,
}

impl Game {
    /// A game in which `first` has the first volley.
    pub fn new(rules: Rules, first: Side) -> Game {
        Game {
            rules,
            turns: Turns::new(first),
            volleys: Vec::new(),
            charts: BySide::from_fn(|_| Chart::new(rules)),
        }
    }

    /// A game in which `shooter` fires every volley, and nobody fires back.
    pub fn one_sided(rules: Rules, shooter: Side) -> Game {
        let mut game = Game::new(rules, shooter);
        game.turns.is_one_sided = true;
        game
    }

    /// Whether it was begun by [`Game::one_sided`].
    pub fn is_one_sided(&self) -> bool {
        self.turns.is_one_sided
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who had the first volley.
    pub fn first(&self) -> Side {
        self.turns.first
    }

    /// Every volley, in order.
    pub fn volleys(&self) -> &[Volley] {
        &self.volleys
    }

    /// What `shooter` knows of the enemy grid.
    pub fn chart(&self, shooter: Side) -> &Chart {
        &self.charts[shooter]
    }

    /// Whoever first sank the whole enemy fleet.
    pub fn winner(&self) -> Option<Side> {
        self.turns.winner
    }

    /// Who fires next. Once a game of two sides has a winner this is the loser, who may fire on for
    /// a score where the mode allows it.
    pub fn turn(&self) -> Side {
        self.turns.next
    }

    /// How many squares the next volley must name.
    pub fn volley_size(&self) -> usize {
        let shooter = self.turn();
        let own_ships = self.chart(shooter.other()).vessels_afloat();
        let squares_left = self.chart(shooter).unknown().len() as usize;
        self.rules.turn().volley_size(own_ships, squares_left)
    }

    /// One side's figures.
    pub fn tally(&self, side: Side) -> Tally {
        let chart = self.chart(side);
        let wrecks = chart.wrecks().map(Berth::squares);
        Tally::of(chart.misses(), chart.hits(), wrecks)
    }

    /// Fires the volley of whoever has the turn at `target`, the other side's layout. On an error
    /// nothing changes.
    pub fn fire(&mut self, target: &Layout, squares: &[Square]) -> Result<Volley, ShotError> {
        self.check_size(squares.len())?;
        let by = self.turn();
        let mut chart = self.charts[by].clone();
        let impacts = chart.fire_volley(target, squares)?;
        let volley = Volley { by, impacts };
        self.accept(volley.clone(), chart);
        Ok(volley)
    }

    /// Adds a volley that was answered elsewhere. On an error nothing changes.
    pub fn push(&mut self, volley: Volley) -> Result<(), ShotError> {
        self.turns.check(volley.by)?;
        self.check_size(volley.impacts.len())?;
        let chart = self.charts[volley.by].after(&volley.impacts)?;
        self.accept(volley, chart);
        Ok(())
    }

    fn check_size(&self, found: usize) -> Result<(), ShotError> {
        let expected = self.volley_size();
        if found != expected {
            return Err(ShotError::VolleySize { expected, found });
        }
        Ok(())
    }

    /// Records a legal volley, and the shooter's chart as it left it.
    fn accept(&mut self, volley: Volley, chart: Chart) {
        let outcome = if chart.is_finished() {
            Outcome::SankTheFleet
        } else if volley.impacts.iter().any(|impact| impact.reply.is_hit()) {
            Outcome::Hit
        } else {
            Outcome::Missed
        };
        self.turns.advance(self.rules.turn(), outcome);
        self.charts[volley.by] = chart;
        self.volleys.push(volley);
    }
}
