//! The envelope round everything stored: `{"version": 1, "data": …}`.

use super::keys::Kind;
use super::migrations;
use crate::app::formats::Unreadable;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// All that is known of an envelope of any version, later ones included.
#[derive(Deserialize)]
struct Label {
    version: u32,
}

pub fn write(version: u32, data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { version, data }).unwrap_or_default()
}

/// What `text` holds, brought up to the kind's version.
pub fn read<T: DeserializeOwned>(kind: Kind, text: &str) -> Result<T, Unreadable> {
    let data = current_data(kind, text)?;
    serde_json::from_str(&data).map_err(|_| Unreadable::Damaged)
}

fn current_data(kind: Kind, text: &str) -> Result<String, Unreadable> {
    let Label { version } = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    if version > kind.version() {
        return Err(Unreadable::Newer);
    }
    let envelope: Envelope<&RawValue> =
        serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    migrations::bring_up_to_date(kind, version, envelope.data.get()).ok_or(Unreadable::Damaged)
}
