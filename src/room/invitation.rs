//! What a room's link carries: the room's secret, and a fingerprint of whoever opened it.

use super::identity::{Digest, Key, digest};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const VERSION: char = '1';
/// The secret, the opener's fingerprint and three bytes of checksum, in base 32: chat apps leave letters and digits alone.
const LETTERS: usize = 56;
const BASE32: base32::Alphabet = base32::Alphabet::Rfc4648Lower { padding: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    secret: [u8; 16],
    opener: [u8; 16],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    Damaged,
    Newer,
}

fn fingerprint(key: Key) -> [u8; 16] {
    let hash = digest("host", &key);
    std::array::from_fn(|at| hash[at])
}

impl Invitation {
    pub(super) fn new(secret: [u8; 16], opener: Key) -> Invitation {
        Invitation {
            secret,
            opener: fingerprint(opener),
        }
    }

    /// The room's name on the signaling server. The secret cannot be worked out from it.
    pub fn channel(&self) -> String {
        digest("channel", self)[..16]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// It grants nothing. The opener's own page uses it to know that it has a solo game to show.
    pub(super) fn is_opener(&self, key: Key) -> bool {
        fingerprint(key) == self.opener
    }

    fn checksum(&self) -> Digest {
        digest("link", self)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bytes = [&self.secret[..], &self.opener, &self.checksum()[..3]].concat();
        write!(f, "{VERSION}{}", base32::encode(BASE32, &bytes))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    /// Whatever follows the invitation, such as a full stop or a tracking query, is passed over.
    fn from_str(text: &str) -> Result<Invitation, InvitationError> {
        let Some(rest) = text.strip_prefix(VERSION) else {
            let newer = text.starts_with(|version| ('2'..='9').contains(&version));
            return Err(if newer {
                InvitationError::Newer
            } else {
                InvitationError::Damaged
            });
        };
        let read = || {
            let bytes = base32::decode(BASE32, &rest.get(..LETTERS)?.to_ascii_lowercase())?;
            let (secret, rest) = bytes.split_first_chunk()?;
            let (opener, checksum) = rest
                .split_first_chunk()
                .filter(|(_, checksum)| checksum.len() == 3)?;
            Some(Invitation {
                secret: *secret,
                opener: *opener,
            })
            .filter(|read| read.checksum().starts_with(checksum))
        };
        read().ok_or(InvitationError::Damaged)
    }
}
