use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};

/// Seeded randomness whose output is fixed by specification, on every device and in every release:
/// the ChaCha20 keystream, read as little-endian 32-bit words.
#[derive(Debug)]
pub struct Dice(ChaCha20Rng);

impl Dice {
    /// Dice for a seed.
    pub fn new(seed: u64) -> Dice {
        Dice::stream(seed, 0)
    }

    /// One of a seed's many independent sequences. Giving each decision its own lets it be repeated
    /// alone.
    pub fn stream(seed: u64, stream: u64) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Dice::from_key(key)
    }

    /// Dice for a whole key. With a secret one, the output is fit for secrets.
    pub fn from_key(key: [u8; 32]) -> Dice {
        Dice(ChaCha20Rng::from_seed(key))
    }

    /// A number below `bound`, each equally likely; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Written out because rand's own ranges may change between its releases.
        let bound = bound.max(1);
        // The words from here up would make the low numbers likelier, so they are drawn again.
        let whole_rounds = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < whole_rounds {
                return word % bound;
            }
        }
    }

    /// A number from 0 up to, but not, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// One of `items`, each equally likely.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        let index = self.below(items.len() as u32);
        items.into_iter().nth(index as usize)
    }

    /// A seed for other dice.
    pub fn seed(&mut self) -> u64 {
        u64::from_le_bytes(self.bytes())
    }

    /// Random bytes.
    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }
}
