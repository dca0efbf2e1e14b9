//! Keys, signatures and hashes. Each names its purpose, so that nothing made for one use passes for another.

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

pub type Digest = [u8; 32];

/// SHA-256 of a purpose and a value, in an encoding that leaves no doubt where one field ends.
pub fn digest(purpose: &str, value: &impl Serialize) -> Digest {
    Sha256::digest(encode(&("battaglia-navale", purpose, value))).into()
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

/// Enough of a digest or a key to tell it from the others in one room.
pub fn short_name(bytes: &[u8; 32]) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|at| bytes[at]))
}

/// A person in a room: an Ed25519 public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key([u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature([u8; 32], [u8; 32]);

impl Key {
    pub fn short_name(&self) -> u64 {
        short_name(&self.0)
    }

    /// A number that is the same for everyone who knows this key, to pick a flag by.
    pub fn number(&self) -> u8 {
        self.0[0]
    }

    pub fn signed(&self, digest: &Digest, signature: &Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_components(signature.0, signature.1);
        VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(digest, &signature).is_ok())
    }
}

/// This browser's signing key for one room.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "[u8; 32]", into = "[u8; 32]")]
pub struct Identity(SigningKey);

impl Identity {
    pub fn key(&self) -> Key {
        Key(self.0.verifying_key().to_bytes())
    }

    pub fn sign(&self, digest: &Digest) -> Signature {
        let signature = self.0.sign(digest);
        Signature(*signature.r_bytes(), *signature.s_bytes())
    }
}

impl From<[u8; 32]> for Identity {
    fn from(seed: [u8; 32]) -> Identity {
        Identity(SigningKey::from_bytes(&seed))
    }
}

impl From<Identity> for [u8; 32] {
    fn from(identity: Identity) -> [u8; 32] {
        identity.0.to_bytes()
    }
}
