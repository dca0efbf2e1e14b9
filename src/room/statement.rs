//! What one person signs and anyone may pass on: a card, a line of chat, a tournament's records.

use super::identity::{Identity, Key, Signature, digest, short_name};
use serde::{Deserialize, Serialize};

pub trait Statement: Serialize {
    /// Keeps a signature from passing for that of another kind of statement.
    const PURPOSE: &'static str;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signed<T> {
    pub author: Key,
    pub body: T,
    /// What comes from a save of the first protocol has none, and stays on this device.
    signature: Option<Signature>,
}

impl<T: Statement> Signed<T> {
    pub fn new(identity: &Identity, body: T) -> Signed<T> {
        Signed {
            author: identity.key(),
            signature: Some(identity.sign(&digest(T::PURPOSE, &body))),
            body,
        }
    }

    pub fn unsigned(author: Key, body: T) -> Signed<T> {
        Signed {
            author,
            body,
            signature: None,
        }
    }

    pub fn has_signature(&self) -> bool {
        self.signature.is_some()
    }

    pub fn is_genuine(&self) -> bool {
        let digest = digest(T::PURPOSE, &self.body);
        self.signature
            .is_some_and(|signature| self.author.signed(&digest, &signature))
    }

    /// It covers the signer and the words, so nobody can take another statement's name.
    pub fn id(&self) -> u64 {
        match &self.signature {
            Some(signature) => signature.short_name(),
            None => short_name(&digest(T::PURPOSE, &(self.author, &self.body))),
        }
    }
}
