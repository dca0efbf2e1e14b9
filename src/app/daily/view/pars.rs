//! The dates whose pars a view needs, for the worker to work out.

use super::calendar;
use crate::app::context::Context;
use crate::app::daily::state::Daily;
use crate::app::league;
use crate::app::sheet::Sheet;
use battaglia_navale::game::Date;

impl Daily {
    pub fn pars_on_show(&self, cx: &Context) -> Vec<Date> {
        let is_played = |date: &Date| cx.archive.day(*date).is_some();
        match cx.sheet {
            Some(Sheet::Calendar) => {
                let dates = calendar::dates_in_month(self.month).into_iter();
                dates.filter(is_played).collect()
            }
            Some(Sheet::League) => league::week_of(self.week),
            _ => self
                .date()
                .filter(is_played)
                .map(league::week_of)
                .unwrap_or_default(),
        }
    }
}
