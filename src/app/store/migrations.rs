//! The one place where what an earlier release stored is brought up to date.
//!
//! Data is migrated as it is read, and is written back only when it next changes.

use super::keys::Kind;

/// Turns a kind's data, as JSON, from one version into the next.
struct Migration {
    kind: Kind,
    from: u32,
    /// Gives nothing for data that is damaged.
    step: fn(&str) -> Option<String>,
}

const MIGRATIONS: &[Migration] = &[
    // Version 2 adds the mode of two players on one device, and their names.
    unchanged(Kind::FinishedGame, 1),
    // These add the rules, without which a game is classic.
    unchanged(Kind::FinishedGame, 2),
    unchanged(Kind::Solo, 1),
    unchanged(Kind::Unstudied, 1),
    unchanged(Kind::TwoHere, 1),
    // Version 4 adds the challenge in which nobody fires back.
    unchanged(Kind::FinishedGame, 3),
];

/// For a version that only adds what may be left out.
const fn unchanged(kind: Kind, from: u32) -> Migration {
    Migration {
        kind,
        from,
        step: |data| Some(data.to_owned()),
    }
}

/// Nothing if the data is damaged, or no release had this version.
pub fn bring_up_to_date(kind: Kind, version: u32, data: &str) -> Option<String> {
    migrate(MIGRATIONS, kind, version..kind.version(), data)
}

fn migrate(
    migrations: &[Migration],
    kind: Kind,
    versions: std::ops::Range<u32>,
    data: &str,
) -> Option<String> {
    let mut data = data.to_owned();
    for version in versions {
        let migration = find(migrations, kind, version)?;
        data = (migration.step)(&data)?;
    }
    Some(data)
}

fn find(migrations: &[Migration], kind: Kind, from: u32) -> Option<&Migration> {
    migrations
        .iter()
        .find(|migration| migration.kind == kind && migration.from == from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_earlier_version_of_every_kind_has_its_step() {
        for &kind in Kind::ALL {
            for version in 1..kind.version() {
                assert!(
                    find(MIGRATIONS, kind, version).is_some(),
                    "{kind:?} {version}"
                );
            }
            assert_eq!(bring_up_to_date(kind, 0, "{}"), None);
        }
    }

    #[test]
    fn a_kinds_steps_run_in_order_and_damage_stops_them() {
        let migrations = [
            Migration {
                kind: Kind::Solo,
                from: 2,
                step: |data| Some(format!("[{data}]")),
            },
            Migration {
                kind: Kind::Attempt,
                from: 1,
                step: |_| Some("another kind's".into()),
            },
            Migration {
                kind: Kind::Solo,
                from: 1,
                step: |data| Some((data.parse::<u32>().ok()? + 1).to_string()),
            },
        ];
        let migrated = |versions, data| migrate(&migrations, Kind::Solo, versions, data);
        assert_eq!(migrated(1..3, "7").unwrap(), "[8]");
        assert_eq!(migrated(2..3, "7").unwrap(), "[7]");
        assert_eq!(migrated(3..3, "7").unwrap(), "7");
        assert_eq!(migrated(1..3, "null"), None);
    }
}
