//! What browsers tell each other through the signaling server.
//!
//! Each signal is signed over the room's secret, which the server never sees. So it cannot join the room, nor
//! swap the connection's keys to sit between two friends.

use super::identity::{Digest, Identity, Key, Signature, digest, encode};
use super::{Invitation, LinkId};
use base64ct::{Base64, Encoding};
use serde::{Deserialize, Serialize};

/// Stands in the clear before every signal, so that any two versions can tell that they differ.
pub const PROTOCOL: &str = "1";
const LONGEST: usize = 32 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    /// A guest to a newcomer: are you the host?
    Ask,
    /// The host is here. `run` changes with each load of its page.
    Call {
        run: u64,
    },
    Knock(LinkId),
    Full,
    Negotiate(LinkId, String),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    OtherVersion,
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
        let (version, sealed) = text
            .split_once(':')
            .filter(|_| text.len() <= LONGEST)
            .ok_or(Unreadable::Forged)?;
        if version != PROTOCOL {
            return Err(version
                .parse::<u32>()
                .map_or(Unreadable::Forged, |_| Unreadable::OtherVersion));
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
        digest("signal", &(self.invitation, self.from, self.to, signal))
    }
}
