//! A method for each message of `locales/en.ftl`, written by `build.rs`.

use super::catalog::Value;
use super::name::Name;
use super::words::Words;
use battaglia_navale::game::{Date, Square, Vessel};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
