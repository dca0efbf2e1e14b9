//! Choosing the squares of a salvo. No tap fires: each adds a square, or takes one back.

use battaglia_navale::game::Square;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Salvo {
    /// In the order of their choosing, which is the order of the answers.
    squares: Vec<Square>,
    last: Option<Choice>,
}

/// What the player last did about the salvo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Added(Square),
    Removed(Square),
    /// They tapped another square, and had no shot left for it.
    OneTooMany,
    /// They would have fired with squares still to choose.
    TooFew,
}

impl Salvo {
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn last_choice(&self) -> Option<Choice> {
        self.last
    }

    /// In a salvo of one, a tap elsewhere can only mean to move it.
    pub fn tap(&mut self, square: Square, size: usize) -> Choice {
        let choice = if self.squares.contains(&square) {
            self.squares.retain(|&chosen| chosen != square);
            Choice::Removed(square)
        } else if size == 1 {
            self.squares = vec![square];
            Choice::Added(square)
        } else if self.squares.len() < size {
            self.squares.push(square);
            Choice::Added(square)
        } else {
            Choice::OneTooMany
        };
        self.last = Some(choice);
        choice
    }

    /// Gives the squares to be fired, if all are chosen.
    pub fn take(&mut self, size: usize) -> Option<Vec<Square>> {
        if self.squares.len() < size {
            self.last = Some(Choice::TooFew);
            return None;
        }
        Some(std::mem::take(self).squares)
    }

    /// A ship that is lost takes a shot from a salvo that was chosen ahead.
    pub fn shrink_to(&mut self, size: usize) {
        self.squares.truncate(size);
        self.last = None;
    }
}
