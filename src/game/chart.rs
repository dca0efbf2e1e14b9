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

    /// The water round the wrecks that the spacing gives away. It took no shot, and cannot be fired
    /// at.
    pub fn marked(&self) -> Squares {
        self.rules.water_round(self.wrecks().collect()) - self.misses
    }

    /// The squares where a vessel afloat may lie: not known as water, and not under a wreck.
    pub fn open(&self) -> Squares {
        let wrecked = self.rules.spacing().claim(self.wrecks().collect());
        self.rules.grid() - self.misses - wrecked
    }

    /// The squares that may still be fired at.
    pub fn unknown(&self) -> Squares {
        self.open() - self.hits
    }

    /// The vessels sunk, in the order of [`Rules::vessels`].
    pub fn wrecks(&self) -> impl Iterator<Item = Berth> {
        self.wrecks.iter().copied()
    }

    /// The vessels not sunk, longest first.
    pub fn afloat(&self) -> impl Iterator<Item = Vessel> {
        self.rules.vessels().filter(|&vessel| !self.is_sunk(vessel))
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
        let impacts = self.fire_volley(target, &[square])?;
        Ok(impacts[0].reply)
    }

    /// Fires at several squares together, and notes their replies in order. Each must have been
    /// unknown before the first was answered. On an error nothing changes.
    pub fn fire_volley(
        &mut self,
        target: &Layout,
        squares: &[Square],
    ) -> Result<Vec<Impact>, ShotError> {
        let mut hits = self.hits;
        let mut impacts = Vec::new();
        for &square in squares {
            let reply = match target.at(square) {
                None => Reply::Miss,
                Some(berth) if sinks(square, berth.squares(), hits) => Reply::Sunk(berth),
                Some(_) => Reply::Hit,
            };
            if reply.is_hit() {
                hits |= square.into();
            }
            impacts.push(Impact { square, reply });
        }
        *self = self.after(&impacts)?;
        Ok(impacts)
    }

    /// The chart after the shots of one volley, if they and their replies can follow it.
    pub fn after(&self, impacts: &[Impact]) -> Result<Chart, ShotError> {
        let mut chart = self.clone();
        let mut left = self.unknown();
        for &impact in impacts {
            self.check_aim(impact.square, left)?;
            left = left - impact.square.into();
            chart.note(impact)?;
        }
        Ok(chart)
    }

    fn check_aim(&self, square: Square, left: Squares) -> Result<(), ShotError> {
        if !self.rules.grid().contains(square) {
            return Err(ShotError::OffGrid(square));
        }
        if self.marked().contains(square) && !self.is_finished() {
            return Err(ShotError::Marked(square));
        }
        check_aim(square, left, self.vessels_afloat())
    }

    fn note(&mut self, Impact { square, reply }: Impact) -> Result<(), ShotError> {
        // An earlier shot of the same volley may have shown that this one must find water.
        if reply.is_hit() && (self.is_finished() || !self.open().contains(square)) {
            return Err(ShotError::FalseHit(square));
        }
        match reply {
            Reply::Miss => self.misses |= square.into(),
            Reply::Hit => self.hits |= square.into(),
            Reply::Sunk(wreck) => self.note_wreck(square, wreck)?,
        }
        Ok(())
    }

    fn note_wreck(&mut self, square: Square, wreck: Berth) -> Result<(), ShotError> {
        let vessel = wreck.vessel();
        let other_hits = self.hits - wreck.squares();
        let is_true = self.afloat().any(|afloat| afloat == vessel)
            && sinks(square, wreck.squares(), self.hits)
            && !self.rules.spacing().forbids(wreck.squares(), other_hits);
        if !is_true {
            return Err(ShotError::FalseWreck(vessel));
        }
        let place = self.wrecks.partition_point(|other| other.vessel() < vessel);
        self.wrecks.insert(place, wreck);
        self.hits = other_hits;
        Ok(())
    }

    /// Whether two wrecks lie closer than the rules allow, as only a chart read from text can show.
    pub(crate) fn has_wrecks_too_close(&self) -> bool {
        let all: Squares = self.wrecks().collect();
        let mut wrecks = self.wrecks().map(Berth::squares);
        wrecks.any(|wreck| self.rules.spacing().forbids(wreck, all - wreck))
    }

    pub(super) fn vessels_afloat(&self) -> usize {
        self.rules.vessels().count() - self.wrecks.len()
    }
}
