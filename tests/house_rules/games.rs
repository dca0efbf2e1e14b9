//! Whole games, held to a plain reading of the rules.

use crate::{every_combination, in_contact, sea};
use battaglia_navale::game::{
    Berth, BySide, Chart, Dice, Game, Layout, Reply, Roster, Rules, ShotError, Side, Spacing,
    Square, TurnRule,
};

/// A fleet and the shots at it, with nothing of the library's bookkeeping.
struct Target {
    layout: Layout,
    fired: Vec<Square>,
}

impl Target {
    fn is_sunk(&self, berth: Berth) -> bool {
        berth
            .squares()
            .iter()
            .all(|part| self.fired.contains(&part))
    }

    fn afloat(&self) -> usize {
        let berths = self.layout.berths().iter();
        berths.filter(|&&berth| !self.is_sunk(berth)).count()
    }

    fn is_by_a_wreck(&self, square: Square) -> bool {
        let berths = self.layout.berths().iter();
        let wrecks = berths.filter(|&&berth| self.is_sunk(berth));
        let mut parts = wrecks.flat_map(|wreck| wreck.squares().iter());
        parts.any(|part| in_contact(part, square))
    }

    fn squares_left(&self) -> Vec<Square> {
        let rules = self.layout.rules();
        let is_marked = |square| rules.spacing() == Spacing::Apart && self.is_by_a_wreck(square);
        Square::all()
            .filter(|square| square.column().max(square.row()) < rules.side())
            .filter(|&square| !self.fired.contains(&square) && !is_marked(square))
            .collect()
    }

    fn take(&mut self, square: Square) -> Reply {
        self.fired.push(square);
        match self.layout.at(square) {
            None => Reply::Miss,
            Some(berth) if self.is_sunk(berth) => Reply::Sunk(berth),
            Some(_) => Reply::Hit,
        }
    }
}

fn some_of(mut squares: Vec<Square>, how_many: usize, dice: &mut Dice) -> Vec<Square> {
    let take_one = |_| squares.swap_remove(dice.below(squares.len() as u32) as usize);
    (0..how_many).map(take_one).collect()
}

/// Plays at random, and checks each turn on the way.
fn checked_game(rules: Rules, dice: &mut Dice) -> Game {
    let mut targets = BySide::from_fn(|_| Target {
        layout: Layout::random(rules, dice),
        fired: Vec::new(),
    });
    let mut shooter = dice.pick(Side::BOTH).unwrap();
    let mut game = Game::new(rules, shooter);
    loop {
        let own_ships = targets[shooter].afloat();
        let target = &mut targets[shooter.other()];
        let left = target.squares_left();
        let size = match rules.turn() {
            TurnRule::Salvo => own_ships.min(left.len()),
            _ => 1,
        };
        assert_eq!((game.turn(), game.winner()), (shooter, None));
        assert_eq!(game.volley_size(), size);
        assert!(
            game.chart(shooter)
                .unknown()
                .iter()
                .eq(left.iter().copied())
        );

        let squares = some_of(left, size, dice);
        let volley = game.fire(&target.layout, &squares).unwrap();
        let replies: Vec<Reply> = squares.iter().map(|&square| target.take(square)).collect();
        assert!(
            volley
                .impacts
                .iter()
                .map(|shot| shot.reply)
                .eq(replies.clone())
        );
        assert_eq!(game.tally(shooter).shots as usize, target.fired.len());

        if target.afloat() == 0 {
            assert_eq!(game.winner(), Some(shooter));
            assert_eq!(game.tally(shooter).hits, rules.fleet_squares());
            return game;
        }
        if rules.turn() != TurnRule::Again || replies == [Reply::Miss] {
            shooter = shooter.other();
        }
    }
}

#[test]
fn every_combination_is_played_to_its_end_by_the_rules() {
    let dice = &mut Dice::new(1);
    assert_eq!(every_combination().count(), 18);
    for rules in every_combination() {
        for _ in 0..30 {
            checked_game(rules, dice);
        }
    }
}

#[test]
fn a_game_follows_from_its_volleys_and_a_chart_from_its_text() {
    let dice = &mut Dice::new(2);
    for rules in every_combination() {
        let game = checked_game(rules, dice);
        let mut retold = Game::new(rules, game.first());
        for volley in game.volleys() {
            retold.push(volley.clone()).unwrap();
            let chart = retold.chart(volley.by);
            let read = Chart::parse(rules, &chart.to_string()).unwrap();
            assert_eq!(read.unknown(), chart.unknown());
            assert_eq!(read.to_string(), chart.to_string());
        }
        assert_eq!(retold, game);
    }
}

#[test]
fn a_salvo_with_one_bad_square_is_refused_whole() {
    let rules = Rules::new(Roster::THREE, Spacing::Touching, TurnRule::Salvo);
    let layout = Layout::random(rules, &mut Dice::new(3));
    let mut game = Game::new(rules, Side::Home);
    let [a1, b1, c1, h1] = ["A1", "B1", "C1", "H1"].map(|name| name.parse().unwrap());
    let too_few = ShotError::VolleySize {
        expected: 3,
        found: 2,
    };
    assert_eq!(game.fire(&layout, &[a1, b1]), Err(too_few));
    assert_eq!(
        game.fire(&layout, &[a1, b1, h1]),
        Err(ShotError::OffGrid(h1))
    );
    assert!(game.fire(&layout, &[a1, b1, a1]).is_err());
    assert_eq!(game, Game::new(rules, Side::Home));
    assert!(game.fire(&layout, &[a1, b1, c1]).is_ok());
}

#[test]
fn marked_water_is_refused_unless_the_same_salvo_marked_it() {
    let rules = sea(Roster::TEN, Spacing::Apart);
    let layout = Layout::random(rules, &mut Dice::new(4));
    let boat = layout.berths().last().unwrap().squares();
    let [boat, beside] = [boat, boat.neighbours()].map(|squares| squares.iter().next().unwrap());

    let mut chart = Chart::new(rules);
    chart.fire(&layout, boat).unwrap();
    assert_eq!(chart.fire(&layout, beside), Err(ShotError::Marked(beside)));

    let mut chart = Chart::new(rules);
    let impacts = chart.fire_volley(&layout, &[boat, beside]).unwrap();
    assert_eq!(impacts[1].reply, Reply::Miss);
    assert!(chart.misses().contains(beside));
}

#[test]
fn in_a_one_sided_game_the_turn_never_passes() {
    let mut dice = Dice::new(1);
    for rules in every_combination() {
        let target = Layout::random(rules, &mut dice);
        let mut game = Game::one_sided(rules, Side::Away);
        while game.winner().is_none() {
            let squares: Vec<Square> = game.chart(Side::Away).unknown().iter().collect();
            let volley = game.fire(&target, &squares[..game.volley_size()]).unwrap();
            assert_eq!([volley.by, game.turn()], [Side::Away; 2]);
        }
        assert_eq!(
            (game.winner(), game.tally(Side::Home).shots),
            (Some(Side::Away), 0)
        );
        assert!(game.is_one_sided() && game.classic().is_none());
    }
}
