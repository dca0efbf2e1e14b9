use super::*;
use crate::app::thinker::number_to_beat;
use battaglia_navale::game::Challenge;

const KIRITIMATI: i16 = 14 * 60;
const PAGO_PAGO: i16 = -11 * 60;

pub fn daily_at(device: &Device, clock: Clock) -> Tab {
    device.get().clock = clock;
    device.open("daily")
}

/// Finishes the day's challenge, and returns the streak.
pub fn finish(device: &Device, day: &str, offset: i16) -> String {
    let mut tab = daily_at(device, moment(day, 12.0, offset));
    tab.win();
    tab.tile("Streak")
}

/// A line of the fixture: date, number, both fleets, the number to beat, and the Captain's shots.
pub fn pinned(day: Date) -> String {
    let challenge = Challenge::of(day).unwrap();
    let mut tab = daily_at(&Device::new(1), moment(&day.to_string(), 9.0, 0));
    tab.lose();
    let shots: Vec<String> = tab
        .game()
        .log()
        .shots_by(COMPUTER)
        .map(|shot| shot.square.to_string())
        .collect();
    let enemy = tab.game().fleet(COMPUTER);
    let player = tab.game().fleet(PLAYER);
    format!(
        "{day} {} {enemy} {player} {} {}",
        challenge.number,
        number_to_beat(&challenge),
        shots.join(",")
    )
}

#[test]
fn the_challenges_are_those_of_every_release() {
    let lines: Vec<&str> = include_str!("../../../tests/fixtures/daily.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert!(lines.len() >= 8);
    for line in lines {
        assert_eq!(pinned(date(&line[..10])), line);
    }
}

#[test]
fn a_date_is_the_same_challenge_in_every_zone_and_at_every_hour() {
    let days = [
        ("2026-12-01", 1),
        ("2027-03-28", 118),
        ("2027-10-31", 335),
        ("2028-02-29", 456),
        ("2028-03-01", 457),
    ];
    for (day, number) in days {
        for offset in [KIRITIMATI, PAGO_PAGO, 60, 120, 345] {
            for hour in [0.0, 2.5, 23.99] {
                let tab = daily_at(&Device::new(offset as u64 % 7), moment(day, hour, offset));
                assert_eq!(tab.table().status.headline, format!("Challenge #{number}"));
                assert_eq!(
                    tab.game().fleet(COMPUTER),
                    Challenge::of(date(day)).unwrap().enemy
                );
            }
        }
    }
}

#[test]
fn the_countdown_knows_of_romes_short_and_long_days() {
    for (day, offset, midnight_offset, left) in [
        ("2027-03-28", 60, 120, "22 h 0"),
        ("2027-10-31", 120, 60, "24 h 0"),
    ] {
        let mut tab = daily_at(
            &Device::new(1),
            Clock {
                midnight_offset,
                ..moment(day, 1.0, offset)
            },
        );
        tab.win();
        assert!(tab.shows(&format!("Next challenge in {left} min")));
    }
}

#[test]
fn a_streak_runs_through_clock_changes_and_a_leap_day_and_ends_at_a_gap() {
    let runs = [
        [("2027-03-27", 60), ("2027-03-28", 120), ("2027-03-29", 120)],
        [("2027-10-30", 120), ("2027-10-31", 60), ("2027-11-01", 60)],
        [("2028-02-28", 60), ("2028-02-29", 60), ("2028-03-01", 60)],
    ];
    let device = Device::new(1);
    for run in runs {
        assert_eq!(
            run.map(|(day, offset)| finish(&device, day, offset)),
            ["1", "2", "3"]
        );
    }
    let mut tab = daily_at(&device, moment("2028-03-03", 8.0, 60));
    tab.choose_in_menu("Record");
    assert_eq!(
        [tab.tile("Current streak"), tab.tile("Best streak")],
        ["0", "3"]
    );
}

#[test]
fn a_date_jumped_by_travel_is_forgiven_and_one_met_twice_shows_its_result() {
    let device = Device::new(1);
    finish(&device, "2027-01-10", PAGO_PAGO);
    assert_eq!(finish(&device, "2027-01-12", KIRITIMATI), "2");
    assert_eq!(finish(&device, "2027-01-11", PAGO_PAGO), "3");
    assert_eq!(
        daily_at(&device, moment("2027-01-12", 8.0, PAGO_PAGO)).tile("Your shots"),
        "17"
    );
}

#[test]
fn a_game_begun_before_midnight_is_that_days_and_the_new_one_is_offered() {
    let mut tab = daily_at(&Device::new(1), moment("2027-01-10", 23.9, 60));
    tab.miss(1);
    tab.travel_to(moment("2027-01-11", 0.1, 60));
    assert!(tab.offers("Play it"));
    tab.reload();
    tab.win();
    assert_eq!(
        (tab.game().date(), tab.tile("Streak")),
        (Some(date("2027-01-10")), "1".into())
    );
    tab.press("Today’s challenge");
    tab.travel_to(moment("2027-01-12", 0.1, 60));
    assert_eq!(tab.game().date(), Some(date("2027-01-12")));
}

#[test]
fn whoever_is_sunk_first_fires_on_and_sees_nothing_meanwhile() {
    let mut tab = Device::new(1).open("daily");
    tab.lose();
    assert!(tab.table().radar.ships.is_empty() && !tab.offers("Review") && !tab.offers("Share"));
    let misses = tab.shots();
    let captains = tab.game().log().tally(COMPUTER);
    tab.press("Keep firing");
    tab.win();
    assert_eq!(tab.tile("Your shots"), (misses + 17).to_string());
    assert_eq!(tab.game().log().tally(COMPUTER), captains);
}

#[test]
fn there_is_one_try_a_day_and_the_solo_game_is_kept() {
    let mut tab = Tab::new(1);
    tab.miss(2);
    tab.press("Daily challenge");
    let mut second = tab.device.open("daily");
    tab.miss(1);
    tab.choose_in_menu("Give up the challenge");
    tab.press("Give up");
    assert_eq!(tab.table().radar.ships.len(), 5);
    second.tap_twice(at("J10"));
    for mut tab in [second, tab.device.open("daily")] {
        assert_eq!(
            (tab.shots(), tab.tile("Your shots"), tab.tile("Streak")),
            (1, "–".into(), "0".into())
        );
        tab.intend(Intent::Go(Mode::Game));
        assert_eq!(tab.shots(), 2);
    }
}

#[test]
fn a_missed_day_is_played_late_and_others_are_closed() {
    let mut tab = Device::new(1).open("daily");
    tab.press("Challenge of 25 Dec");
    assert!(!tab.offers("26 December, closed") && !tab.offers("Previous month"));
    tab.press("24 December, to play");
    tab.win();
    assert_eq!(tab.tile("Streak"), "0");
    tab.press("Challenge of 24 Dec");
    assert!(tab.offers("24 December, in 17 shots, played late"));
    for (day, cause) in [
        ("2026-12-26", "not out yet"),
        ("2026-11-30", "none before it"),
    ] {
        let tab = tab.device.open(&format!("daily={day}"));
        assert!(tab.notice().contains(cause) && tab.game().date().is_none());
    }
}

#[test]
fn the_shared_text_tells_the_run_and_no_square() {
    let mut tab = Device::new(1).open("daily");
    tab.miss(2);
    tab.game()
        .fleet(COMPUTER)
        .placements()
        .iter()
        .flat_map(|ship| ship.squares().iter())
        .for_each(|square| tab.fire(square));
    let to_beat = tab.tile("To beat");
    tab.press("Share");
    let run = "🟦🟦🟧🟧🟧🟧💥🟧🟧🟧\n💥🟧🟧💥🟧🟧💥🟧💥";
    let text = format!(
        "Battaglia navale #25\n19 shots (Captain: {to_beat})\n{run}\nhttps://naval.example/#daily=2026-12-25"
    );
    assert_eq!(tab.selectable(), text);
    assert!(tab.done.contains(&Effect::Copy(text)));
}

#[test]
fn old_challenges_leave_the_small_storage_and_keep_their_result() {
    let device = Device::new(1);
    finish(&device, "2027-01-10", 60);
    finish(&device, "2027-01-20", 60);
    assert!(!device.get().storage.contains_key("daily.2027-01-10"));
    assert_eq!(device.open("daily=2027-01-10").tile("Your shots"), "17");
}

#[test]
fn the_number_to_beat_is_the_workers_job_and_is_done_once() {
    let mut tab = Device::new(1).open("daily");
    tab.worker_paused = true;
    tab.win();
    assert!(tab.tile("To beat") == "…" && !tab.offers("Share"));
    let jobs = |tab: &mut Tab| -> Vec<Job> {
        tab.done
            .drain(..)
            .filter_map(|effect| {
                if let Effect::Think(job) = effect {
                    Some(job)
                } else {
                    None
                }
            })
            .collect()
    };
    let [job] = &jobs(&mut tab)[..] else {
        panic!("the worker was not asked once")
    };
    tab.send(Event::Thought(job.clone(), Thinker::default().think(job)));
    assert_eq!(
        tab.tile("To beat"),
        number_to_beat(&Challenge::of(date("2026-12-25")).unwrap()).to_string()
    );
    let is_asked_again = jobs(&mut tab)
        .iter()
        .any(|job| matches!(job, Job::ToBeat { .. }));
    assert!(tab.offers("Share") && !is_asked_again);
}
