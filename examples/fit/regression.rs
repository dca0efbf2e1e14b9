//! Least squares: a game's length as a sum over its choices and its luck. What a merit takes off
//! the length is what it is worth.

use battaglia_navale::ai::fitting::{KINDS_OF_LUCK, Merit, Phase, Trial, Weights};

const WEIGHTS: usize = Phase::ALL.len() * Merit::ALL.len();
/// The weights, the kinds of luck, and a constant.
const UNKNOWNS: usize = WEIGHTS + KINDS_OF_LUCK + 1;
/// The spread of a game's length that is assumed in weighing that evidence, in shots.
const NOISE: f64 = 1.3;
const SOLVING_ROUNDS: usize = 3000;

pub struct Regression {
    /// The sum over the games of each product of two terms. The length is the last term.
    products: Vec<[f64; UNKNOWNS + 1]>,
}

pub struct Fit {
    pub weights: Weights,
    /// The mean length of a game, with luck taken out.
    pub shots: f64,
    /// The spread of the lengths that nothing explains.
    pub noise: f64,
}

impl Regression {
    pub fn new() -> Regression {
        Regression {
            products: vec![[0.0; _]; UNKNOWNS + 1],
        }
    }

    pub fn add(&mut self, trial: &Trial) {
        let savings = trial.choices.0.as_flattened().iter().map(|merit| -merit);
        let terms = savings.chain(trial.luck).chain([1.0, trial.shots as f32]);
        let terms: Vec<f64> = terms.map(f64::from).collect();
        for (row, one) in self.products.iter_mut().zip(&terms) {
            for (product, other) in row.iter_mut().zip(&terms) {
                *product += one * other;
            }
        }
    }

    /// Makes the games so far count for this much each.
    pub fn fade(&mut self, factor: f64) {
        for product in self.products.as_flattened_mut() {
            *product *= factor;
        }
    }

    /// Ridge regression towards the `prior`, by the Gauss-Seidel method: each unknown in turn takes
    /// the value that is best given the others. A weight is expected within `doubt` of the prior's.
    pub fn solve(&self, prior: &Weights, doubt: f64) -> Fit {
        let mut pulled_to = [0.0; UNKNOWNS];
        let mut pull = [f64::EPSILON; UNKNOWNS];
        for (index, &weight) in prior.0.as_flattened().iter().enumerate() {
            pulled_to[index] = f64::from(weight);
            pull[index] = (NOISE / doubt).powi(2);
        }
        let mut solution = pulled_to;
        for _ in 0..SOLVING_ROUNDS {
            for (index, row) in self.products[..UNKNOWNS].iter().enumerate() {
                let slope = row[UNKNOWNS] - dot(row, &solution)
                    + pull[index] * (pulled_to[index] - solution[index]);
                solution[index] += slope / (row[index] + pull[index]);
            }
        }
        let mut weights = prior.clone();
        for (weight, solved) in weights.0.as_flattened_mut().iter_mut().zip(solution) {
            *weight = solved as f32;
        }
        Fit {
            weights,
            shots: solution[UNKNOWNS - 1],
            noise: self.noise(&solution),
        }
    }

    fn noise(&self, solution: &[f64]) -> f64 {
        let factors = [solution, &[-1.0]].concat();
        let by_row: Vec<f64> = self.products.iter().map(|row| dot(row, &factors)).collect();
        let games = self.products[UNKNOWNS - 1][UNKNOWNS - 1];
        (dot(&by_row, &factors) / games).sqrt()
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
