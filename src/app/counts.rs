//! The chances that the worker has counted lately. The coach, a result card and a review all read
//! them here, so no chart is counted twice.

use super::job::{ChartText, Done, Job};
use battaglia_navale::ai::review::Chances;
use battaglia_navale::game::{Chart, Rules};
use std::collections::VecDeque;

/// More than both sides of the longest game.
const KEPT: usize = 256;
/// Few enough that the computer's next shot does not wait long behind them.
const CLASSIC_CHARTS_A_JOB: usize = 16;
/// Other fleets may take several times as long to count.
const OTHER_CHARTS_A_JOB: usize = 4;

#[derive(Default)]
pub struct Counts {
    /// The oldest first.
    counted: VecDeque<Count>,
}

struct Count {
    chart: Chart,
    /// Nothing if the worker found it impossible, which is not asked again.
    chances: Option<Chances>,
}

impl Counts {
    /// Nothing until the worker has counted them.
    pub fn chances_in(&self, chart: &Chart) -> Option<&Chances> {
        self.count_of(chart)?.chances.as_ref()
    }

    fn count_of(&self, chart: &Chart) -> Option<&Count> {
        self.counted.iter().rfind(|count| count.chart == *chart)
    }

    /// The job of counting the first few of `wanted` that are not known yet.
    pub fn job(&self, wanted: &[&Chart]) -> Option<Job> {
        let most = match wanted.first()?.rules() {
            Rules::CLASSIC => CLASSIC_CHARTS_A_JOB,
            _ => OTHER_CHARTS_A_JOB,
        };
        let mut charts = Vec::new();
        for chart in wanted.iter().filter(|chart| self.count_of(chart).is_none()) {
            // The shots of a salvo share one chart.
            let text = ChartText::of(chart);
            if !charts.contains(&text) {
                charts.push(text);
            }
            if charts.len() == most {
                break;
            }
        }
        (!charts.is_empty()).then_some(Job::Chances { charts })
    }

    pub fn take_thought(&mut self, job: &Job, done: &Done) {
        let Job::Chances { charts } = job else {
            return;
        };
        let all = match done {
            Done::Chances(all) => all.as_slice(),
            _ => &[],
        };
        for (index, text) in charts.iter().enumerate() {
            if let Some(chart) = text.chart() {
                let chances = all.get(index).cloned();
                self.counted.push_back(Count { chart, chances });
            }
        }
        while self.counted.len() > KEPT {
            self.counted.pop_front();
        }
    }
}
