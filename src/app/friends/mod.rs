//! Playing friends in a private room: its people, its chat and its matches.
//!
//! Nearly all of this is downloaded only when it is needed. The rest of the page reaches it through
//! [`FriendsPart`] alone, which is what lets the build leave it out of the first download.

pub mod intent;
mod lease;
mod loader;
mod matches;
mod news;
mod part;
mod presence;
mod qr;
mod rooms;
mod saves;
mod session;
pub mod view;

pub use crate::room::{LONGEST_LINE, LONGEST_NAME};
pub use loader::Friends;
pub use part::{FriendsCode, FriendsPart, ROOM_TICK_MS, RoomEvent, RoomScreen, Surroundings};
pub use qr::Qr;
pub use rooms::friends_code;
