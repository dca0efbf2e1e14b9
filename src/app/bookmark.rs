//! Where the player is within a screen. The address does not hold that, and a reload must not lose
//! it. It is kept for one tab alone, and whatever cannot be read of it is let go.

use super::launch::Address;
use super::review::{Review, SavedPlace};
use super::sheet::Sheet;
use battaglia_navale::game::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub record_page: usize,
    pub calendar_month: Date,
    /// The date of the challenge that this tab has had on screen.
    pub challenge_seen: Option<Date>,
    pub review: Option<ReviewMark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewMark {
    code: String,
    saved_place: Option<SavedPlace>,
    from_fragment: String,
    from_sheet: Option<String>,
}

impl Bookmark {
    pub fn read(text: &str) -> Option<Bookmark> {
        serde_json::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl ReviewMark {
    pub fn of(review: &Review) -> ReviewMark {
        let from = review.came_from();
        ReviewMark {
            code: review.code().to_owned(),
            saved_place: review.saved_place(),
            from_fragment: from.fragment.clone(),
            from_sheet: from.sheet.as_ref().map(|sheet| sheet.name().to_owned()),
        }
    }

    /// Does nothing to the review of another game.
    pub fn restore(self, review: &mut Review) {
        if self.code == review.code() {
            let came_from = Address {
                fragment: self.from_fragment,
                sheet: self.from_sheet.as_deref().and_then(Sheet::named),
            };
            review.resume(came_from, self.saved_place);
        }
    }
}
