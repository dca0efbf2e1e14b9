//! Playing friends in a private room: its people, its talk, its matches and its tournament.
//!
//! Nearly all of this is downloaded only when it is needed. The rest of the page reaches it through
//! [`FriendsPart`], which is what lets the build leave it out of the first download. The lobby and the
//! talk are drawn by the screens part.

pub mod intent;
mod lease;
mod loader;
mod matches;
mod news;
mod part;
mod people;
mod presence;
mod qr;
mod rooms;
mod saves;
mod screen;
mod session;
mod talk;
pub mod view;

pub use crate::codes::text::LONGEST_NAME;
pub use crate::room::LONGEST_LINE;
pub use loader::Friends;
pub use part::{FriendsCode, FriendsPart, ROOM_TICK_MS, RoomEvent, Surroundings};
pub use qr::Qr;
pub use rooms::friends_code;
pub use screen::RoomScreen;
