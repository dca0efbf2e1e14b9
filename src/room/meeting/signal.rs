//! What browsers tell each other through the signaling server.
//!
//! Each signal is signed over the room's secret, which the server never sees. So it cannot join the
//! room, nor swap the connection's keys to sit between two friends.

use crate::room::identity::{Digest, Identity, Key, Signature, digest, encode};
use crate::room::invitation::Invitation;
use crate::room::io::LinkId;
use base64ct::{Base64, Encoding};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// Stands in the clear before every signal, so that any two versions can tell that they differ.
const PROTOCOL: u32 = 2;
const LONGEST: usize = 32 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    /// The caller names the links that it holds, so that one which survived is not replaced.
    Call(Vec<LinkId>),
    /// The answer of someone who is linked to the caller already.
    Here,
    Knock(LinkId),
    Full,
    Negotiate(LinkId, String),
}

/// Another page's protocol, beside this one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Older,
    Newer,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    OtherVersion(Version),
    Forged,
}

/// The room and the two connections that a signal passes between.
pub struct Route<'a> {
    pub invitation: &'a Invitation,
    pub from: &'a str,
    pub to: &'a str,
}

impl Route<'_> {
    pub fn seal(&self, identity: &Identity, signal: &Signal) -> String {
        let sealed = (identity.key(), signal, identity.sign(&self.digest(signal)));
        format!("{PROTOCOL}:{}", Base64::encode_string(&encode(&sealed)))
    }

    pub fn open(&self, text: &str) -> Result<(Key, Signal), Unreadable> {
        let parts = text.split_once(':').filter(|_| text.len() <= LONGEST);
        let (version, sealed) = parts.ok_or(Unreadable::Forged)?;
        let version: u32 = version.parse().map_err(|_| Unreadable::Forged)?;
        match version.cmp(&PROTOCOL) {
            Ordering::Less => return Err(Unreadable::OtherVersion(Version::Older)),
            Ordering::Greater => return Err(Unreadable::OtherVersion(Version::Newer)),
            Ordering::Equal => {}
        }
        let bytes = Base64::decode_vec(sealed).map_err(|_| Unreadable::Forged)?;
        let (key, signal, signature): (Key, Signal, Signature) =
            postcard::from_bytes(&bytes).map_err(|_| Unreadable::Forged)?;
        if key.signed(&self.digest(&signal), &signature) {
            Ok((key, signal))
        } else {
            Err(Unreadable::Forged)
        }
    }

    fn digest(&self, signal: &Signal) -> Digest {
        digest("signal 2", &(self.invitation, self.from, self.to, signal))
    }
}
