//! What one person signs and anyone may pass on: a card, a line of chat, a tournament's records.

use super::identity::{Identity, Key, Signature, digest, short_name};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

pub trait Statement: Serialize {
    /// Keeps a signature from passing for that of another kind of statement.
    const PURPOSE: &'static str;
}

#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
pub struct Signed<T> {
    pub author: Key,
    pub body: T,
    /// What comes from a save of the first protocol has none, and stays on this device.
    signature: Option<Signature>,
    #[serde(skip)]
    id: OnceCell<u64>,
}

impl<T: PartialEq> PartialEq for Signed<T> {
    fn eq(&self, other: &Signed<T>) -> bool {
        self.author == other.author && self.body == other.body
    }
}

impl<T: Statement> Signed<T> {
    pub fn new(identity: &Identity, body: T) -> Signed<T> {
        Signed {
            author: identity.key(),
            signature: Some(identity.sign(&digest(T::PURPOSE, &body))),
            body,
            id: OnceCell::new(),
        }
    }

    pub fn unsigned(author: Key, body: T) -> Signed<T> {
        Signed {
            author,
            body,
            signature: None,
            id: OnceCell::new(),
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

    /// A hash of its author and its words, so that nobody can choose it.
    pub fn id(&self) -> u64 {
        let hash = || short_name(&digest(T::PURPOSE, &(self.author, &self.body)));
        *self.id.get_or_init(hash)
    }
}
