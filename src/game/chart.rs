use super::shooting::{check_aim, sinks};
use super::{Berth, Impact, Layout, Reply, Rules, ShotError, Square, Squares, Vessel};

/// What a shooter knows of the enemy grid: misses, hits and wrecks. There is no room in it for a
/// vessel afloat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chart {
    pub(super) rules: Rules,
    pub(super) misses: Squares,
    pub(super) hits: Squares,
    /// In the order of the fleet.
    pub(super) wrecks: Vec<Berth>,
}

impl Chart {
    /// The chart before the first shot.
    pub fn new(rules: Rules) -> Chart {
        Chart {
            rules,
            misses: Squares::default(),
            hits: Squares::default(),
            wrecks: Vec::new(),
        }
    }

    /// The rules of its game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The shots that found water.
    pub fn misses(&self) -> Squares {
        self.misses
    }

    /// The hits on vessels that are still afloat.
    pub fn hits(&self) -> Squares {
        self.hits
    }

    /// The squares that may still be fired at.
    pub fn unknown(&self) -> Squares {
        let wrecked: Squares = self.wrecks().collect();
        self.rules.grid() - self.misses - self.hits - wrecked
    }

    /// The vessels sunk, in the order of [`Rules::vessels`].
    pub fn wrecks(&self) -> impl Iterator<Item = Berth> {
        self.wrecks.iter().copied()
    }

    /// Whether `vessel` is among the wrecks.
    pub fn is_sunk(&self, vessel: Vessel) -> bool {
        self.wrecks().any(|wreck| wreck.vessel() == vessel)
    }

    /// Whether the whole fleet is sunk.
    pub fn is_finished(&self) -> bool {
        self.vessels_afloat() == 0
    }

    /// Fires at `target` and notes its reply. On an error nothing changes.
    pub fn fire(&mut self, target: &Layout, square: Square) -> Result<Reply, ShotError> {
        let reply = match target.at(square) {
            None => Reply::Miss,
            Some(berth) if sinks(square, berth.squares(), self.hits) => Reply::Sunk(berth),
            Some(_) => Reply::Hit,
        };
        self.note(Impact { square, reply })?;
        Ok(reply)
    }

    /// Notes a shot and its reply. On an error nothing changes.
    pub(super) fn note(&mut self, Impact { square, reply }: Impact) -> Result<(), ShotError> {
        check_aim(square, self.unknown(), self.vessels_afloat())?;
        match reply {
            Reply::Miss => self.misses |= square.into(),
            Reply::Hit => self.hits |= square.into(),
            Reply::Sunk(wreck) => self.note_wreck(square, wreck)?,
        }
        Ok(())
    }

    fn note_wreck(&mut self, square: Square, wreck: Berth) -> Result<(), ShotError> {
        let vessel = wreck.vessel();
        if self.is_sunk(vessel) || !sinks(square, wreck.squares(), self.hits) {
            return Err(ShotError::FalseWreck(vessel));
        }
        let place = self.wrecks.partition_point(|other| other.vessel() < vessel);
        self.wrecks.insert(place, wreck);
        self.hits = self.hits - wreck.squares();
        Ok(())
    }

    fn vessels_afloat(&self) -> usize {
        self.rules.vessels().count() - self.wrecks.len()
    }
}
