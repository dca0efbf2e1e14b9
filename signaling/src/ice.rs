//! The STUN and TURN servers that the page should use, with credentials as coturn's `use-auth-secret` checks them.

use std::{
    env, fs,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, Mac};
use serde_json::{Value, json};
use sha1::Sha1;
use uuid::Uuid;

use crate::options::Options;

/// Not a flag, because anyone on the machine can read a command line.
const SECRET_VARIABLE: &str = "BATTAGLIA_TURN_SECRET";

pub struct Ice {
    urls: Vec<String>,
    key: Option<Hmac<Sha1>>,
    ttl: Duration,
}

impl Ice {
    pub fn new(options: &Options) -> Result<Self> {
        let key = if options.turn.is_empty() {
            None
        } else {
            Some(Hmac::new_from_slice(secret(options)?.as_bytes())?)
        };
        Ok(Self {
            urls: [&options.stun[..], &options.turn[..]].concat(),
            key,
            ttl: options.turn_ttl,
        })
    }

    pub fn has_relay(&self) -> bool {
        self.key.is_some()
    }

    pub fn settings(&self) -> Value {
        let (username, credential) = self.credentials().unwrap_or_default();
        json!({ "urls": self.urls, "username": username, "credential": credential, "ttl": self.ttl.as_secs() })
    }

    fn credentials(&self) -> Option<(String, String)> {
        let key = self.key.clone()?;
        let expiry = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.ttl;
        // coturn counts its quota by the name after the colon, so each page gets its own.
        let username = format!("{}:{}", expiry.as_secs(), Uuid::new_v4().simple());
        let credential =
            BASE64_STANDARD.encode(key.chain_update(&username).finalize().into_bytes());
        Some((username, credential))
    }
}

fn secret(options: &Options) -> Result<String> {
    let text = match &options.turn_secret_file {
        // The path is left out of the message, in case the secret was given in its place.
        Some(file) => fs::read_to_string(file)
            .context("cannot read the file that --turn-secret-file names")?,
        None => env::var(SECRET_VARIABLE).ok().with_context(|| {
            format!("--turn needs a secret, in {SECRET_VARIABLE} or in --turn-secret-file")
        })?,
    };
    ensure!(!text.trim().is_empty(), "the TURN secret is empty");
    Ok(text.trim().to_owned())
}
