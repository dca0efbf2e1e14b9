//! Puzzles, held to a plain minimax over whole positions that shares nothing with their solver.

use battaglia_navale::ai::puzzle::{Grade, Puzzle, PuzzleError};
use battaglia_navale::engine::Engine;
use battaglia_navale::game::{Answer, Dice, Fleet, Placement, Position, Square, Squares};
use std::collections::{HashMap, HashSet};

fn fleets_of(position: &Position) -> Vec<Fleet> {
    let mut drafts = vec![Vec::from_iter(position.sunk())];
    for ship in position.afloat() {
        let longer = |draft: Vec<Placement>| {
            let placements = position.placements(ship);
            placements.map(move |placement| [draft.as_slice(), &[placement]].concat())
        };
        drafts = drafts.into_iter().flat_map(longer).collect();
    }
    let fleet = |mut draft: Vec<Placement>| {
        draft.sort_by_key(|placement| placement.ship());
        Fleet::new(draft.try_into().unwrap()).ok()
    };
    let fleets = drafts.into_iter().filter_map(fleet);
    fleets
        .filter(|fleet| (position.hits() - fleet.squares()).is_empty())
        .collect()
}

#[derive(Default)]
struct Minimax {
    only_likeliest: bool,
    known: HashMap<(Position, u32), bool>,
}

impl Minimax {
    fn wins(&mut self, position: &Position, fleets: &[Fleet], misses: u32) -> bool {
        if fleets.len() == 1 {
            return true;
        }
        if let Some(&known) = self.known.get(&(*position, misses)) {
            return known;
        }
        let on = |square| {
            fleets
                .iter()
                .filter(|fleet| fleet.at(square).is_some())
                .count()
        };
        let most = position.unknown().iter().map(on).max().unwrap();
        let least = if self.only_likeliest { most } else { 1 };
        let mut squares = position
            .unknown()
            .iter()
            .filter(|&square| on(square) >= least);
        let wins = squares.any(|square| self.wins_from(square, position, fleets, misses));
        self.known.insert((*position, misses), wins);
        wins
    }

    fn wins_from(
        &mut self,
        square: Square,
        position: &Position,
        fleets: &[Fleet],
        misses: u32,
    ) -> bool {
        outcomes(square, position, fleets)
            .iter()
            .all(|(answer, after, fleets)| {
                let left = misses.checked_sub(u32::from(!answer.is_hit()));
                left.is_some_and(|left| self.wins(after, fleets, left))
            })
    }

    fn needs(&mut self, position: &Position, fleets: &[Fleet]) -> u32 {
        (0..)
            .find(|&misses| self.wins(position, fleets, misses))
            .unwrap()
    }
}

/// Each true answer, a miss first, with the position and the fleets that it leaves.
fn outcomes(
    square: Square,
    position: &Position,
    fleets: &[Fleet],
) -> Vec<(Answer, Position, Vec<Fleet>)> {
    let mut outcomes: Vec<(Answer, Position, Vec<Fleet>)> = Vec::new();
    for &fleet in fleets {
        let mut after = *position;
        let answer = after.fire(&fleet, square).unwrap();
        match outcomes.iter_mut().find(|outcome| outcome.0 == answer) {
            Some(outcome) => outcome.2.push(fleet),
            None => outcomes.push((answer, after, vec![fleet])),
        }
    }
    outcomes.sort_by_key(|outcome| outcome.0.is_hit());
    outcomes
}

/// Even a shooter who is told that the ships lie on these placements cannot sink them.
fn check_escapes(mut puzzle: Puzzle, wrong: Square) {
    puzzle.fire(wrong).unwrap();
    let position = puzzle.position();
    let shown: HashSet<Squares> = puzzle.escapes().iter().map(|ship| ship.squares()).collect();
    let afloat = |fleet: Fleet| {
        position
            .afloat()
            .map(move |ship| fleet.placement(ship).squares())
    };
    let mut fleets = fleets_of(position);
    fleets.retain(|&fleet| afloat(fleet).all(|ship| shown.contains(&ship)));
    assert_eq!(shown, fleets.iter().copied().flat_map(afloat).collect());
    if let Some(left) = puzzle.misses_allowed().checked_sub(puzzle.misses_made()) {
        assert!(
            !Minimax::default().wins(position, &fleets, left),
            "{position}"
        );
    }
}

/// Follows one right line to the end, and tries every other shot on the way.
fn check_against_minimax(mut puzzle: Puzzle, dice: &mut Dice) {
    let mut minimax = Minimax::default();
    let allowed = puzzle.misses_allowed();
    while !puzzle.position().is_finished() {
        let position = *puzzle.position();
        let fleets = fleets_of(&position);
        let left = allowed - puzzle.misses_made();
        assert_eq!(minimax.needs(&position, &fleets), left, "{position}");
        let covered: Squares = fleets.iter().map(Fleet::squares).collect();
        assert_eq!(puzzle.possible(), covered & position.unknown());

        let right_shots = puzzle.right_shots();
        for square in position.unknown().iter() {
            let is_right = minimax.wins_from(square, &position, &fleets, left);
            assert_eq!(
                right_shots.contains(square),
                is_right,
                "{square} in {position}"
            );

            let mut tried = puzzle.clone();
            let given = tried.fire(square).unwrap();
            let mut harms = HashMap::new();
            for (answer, after, fleets) in outcomes(square, &position, &fleets) {
                let in_all = minimax.needs(&after, &fleets) + u32::from(!answer.is_hit());
                let order = [Answer::Hit, Answer::Miss]
                    .iter()
                    .position(|&kind| kind == answer);
                harms.insert(answer, (in_all, fleets.len(), order));
            }
            assert_eq!(
                harms.get(&given),
                harms.values().max(),
                "{square} in {position}"
            );
            assert_eq!(harms[&given].0 > left, !is_right);
            assert_eq!(tried.escapes().is_empty(), is_right);
            assert!(is_right || tried.right_shots().is_empty());
        }
        if let Some(wrong) = dice.pick((puzzle.possible() - right_shots).iter()) {
            check_escapes(puzzle.clone(), wrong);
        }
        puzzle.fire(dice.pick(right_shots.iter()).unwrap()).unwrap();
    }
    assert_eq!(puzzle.misses_made(), allowed);
}

#[test]
fn perfect_play_solves_a_puzzle_and_every_wrong_shot_is_punished_by_a_true_answer() {
    let mut dice = Dice::new(1);
    for &grade in Grade::LADDER {
        for _ in 0..2 {
            check_against_minimax(Puzzle::find(grade, &mut dice), &mut dice);
        }
    }
}

#[test]
fn the_ladder_only_gets_harder() {
    let mut dice = Dice::new(2);
    let mut hardest_so_far = 0;
    for &grade in Grade::LADDER {
        let found = [(); 3].map(|()| Puzzle::find(grade, &mut dice).difficulty());
        assert!(found.iter().all(|&difficulty| difficulty > hardest_so_far));
        hardest_so_far = found.into_iter().max().unwrap();
    }
}

#[test]
fn the_engines_puzzles_are_sound_narrow_different_and_tricky_beyond_one_miss() {
    let mut engine = Engine::new(3);
    let mut seen = HashSet::new();
    for misses in [1, 2, 3].repeat(3) {
        let position: Position = engine.answer(&format!("puzzle {misses}")).parse().unwrap();
        let fleets = fleets_of(&position);
        assert!(seen.insert(position) && fleets.len() <= 60 && position.afloat().count() <= 2);
        assert_eq!(Minimax::default().needs(&position, &fleets), misses);
        let mut greedy = Minimax {
            only_likeliest: true,
            ..Minimax::default()
        };
        assert_eq!(greedy.wins(&position, &fleets, misses), misses == 1);
        let puzzle = Puzzle::new(position).unwrap();
        assert!(puzzle.right_shots().len() * 3 <= puzzle.possible().len());
    }
}

/// The Cruiser alone is afloat, and only the first row has squares left.
fn with_first_row(row: &str) -> Result<Puzzle, PuzzleError> {
    let below = "/oooooooooo/CCCCCoBBBB/SSSoDDoooo".to_owned() + &"/oooooooooo".repeat(6);
    Puzzle::new((row.to_owned() + &below).parse().unwrap())
}

#[test]
fn a_worked_example() {
    let at = |name: &str| name.parse::<Square>().unwrap();
    let mut puzzle = with_first_row("......oooo").unwrap();
    // Two of the six squares are right, and after a hit there two of four.
    assert_eq!((puzzle.misses_allowed(), puzzle.difficulty()), (1, 6));
    assert_eq!(
        Vec::from_iter(puzzle.right_shots().iter()),
        [at("C1"), at("D1")]
    );
    assert_eq!(puzzle.fire(at("A1")), Ok(Answer::Miss));
    assert_eq!(puzzle.escapes().len(), 2);
    assert!(puzzle.fire(at("A1")).is_err() && puzzle.misses_made() == 1);
}

#[test]
fn a_position_that_is_no_puzzle_is_refused_with_the_cause() {
    assert_eq!(
        with_first_row("..oooooooo").unwrap_err(),
        PuzzleError::Impossible
    );
    assert_eq!(
        with_first_row("...ooooooo").unwrap_err(),
        PuzzleError::NoMiss
    );
    assert_eq!(
        Puzzle::new(Position::default()).unwrap_err(),
        PuzzleError::TooOpen
    );
    let wide = "CCCCCoBBBB/SSSoDDoooo".to_owned() + &"/.....ooooo".repeat(8);
    assert_eq!(
        Puzzle::new(wide.parse().unwrap()).unwrap_err(),
        PuzzleError::TooManyMisses
    );
}
