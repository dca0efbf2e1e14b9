//! All that the rest of the page may ask of the friends part.

use super::intent::{FriendsIntent, FriendsQuestion};
use super::view::models::{MatchCard, RoomPill, RoomView};
use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::store::Key;
use crate::app::table::view::TableView;
use crate::app::table::{Input, Table};
use crate::app::widgets::{Button, ListItem, MessageView, QuestionView};
use crate::i18n::Words;
use crate::room::{self, Invitation};
use battaglia_navale::ai::Level;

/// The beat while the page is in a room, whose silences must be noticed within a second or so.
pub const ROOM_TICK_MS: u32 = 500;

/// Makes the friends part, once its code has been downloaded.
#[derive(Clone, Copy, Debug)]
pub struct FriendsCode(pub(super) fn() -> Box<dyn FriendsPart>);

/// What a room has on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomScreen {
    /// The room before it is still being left.
    Entering,
    /// Another tab holds the room.
    Elsewhere,
    /// The player's own solo game.
    Solo,
    /// The host's solo game.
    Watching,
    Match,
}

/// What happens to a room that is not the player's doing.
pub enum RoomEvent {
    Tick,
    Net(room::Input),
    /// The page is in sight again, or the network is back.
    Woke,
    Unloading,
    Restored,
    /// The host's game has come on screen.
    BeganWatching,
    /// The site has no signaling server, so no room can work.
    NoServer,
    /// All that was stored has been erased.
    Erased,
}

/// What a room must know of the rest of the page.
pub struct Surroundings<'a> {
    /// A host shows their solo game to the room.
    pub solo: &'a Table,
    pub solo_level: Level,
    pub is_on_screen: bool,
}

pub trait FriendsPart {
    /// Goes back into the room that the browser was last in, if a match is under way there. A host
    /// does so in any case, unless the address names a room.
    fn resume(&mut self, named: Option<Invitation>, cx: &mut Context);
    fn enter(&mut self, invitation: Invitation, cx: &mut Context);
    /// The room that the page is in, or else a new one with this browser as its host.
    fn current_or_new_room(&mut self, cx: &mut Context) -> Invitation;
    fn update(&mut self, intent: FriendsIntent, cx: &mut Context);
    /// Returns where to go, if that takes the player out of the room.
    fn agree(&mut self, question: FriendsQuestion, cx: &mut Context) -> Option<Place>;
    /// Hands an input to the match's table.
    fn play(&mut self, input: Input, cx: &mut Context);
    fn hear(&mut self, event: RoomEvent, cx: &mut Context);
    /// Saves, sends, and tells the player the news. Returns where to go, if a match has begun.
    fn settle(&mut self, around: Surroundings, cx: &mut Context) -> Option<Place>;

    /// The room that this tab is in, or is on its way to.
    fn invitation(&self) -> Option<Invitation>;
    /// This stays true for a moment after leaving, until the goodbye has gone out.
    fn has_room(&self) -> bool;
    /// Whether this browser has a seat in a match under way, in this tab or in another.
    fn is_in_match(&self, cx: &Context) -> bool;
    fn is_playing_here(&self) -> bool;
    fn is_lone_host(&self) -> bool;
    /// Whether anyone would notice this tab reloading.
    fn has_company(&self) -> bool;
    /// Whether a match is under way here, or the player has offered to play one.
    fn is_engaged(&self) -> bool;
    /// Whether the opponent is waiting for this player.
    fn is_awaited(&self) -> bool;
    fn has_unread_chat(&self) -> bool;
    fn watched_keys(&self) -> Vec<Key>;
    fn screen(&self) -> RoomScreen;
    fn match_table(&self) -> Option<&Table>;

    fn pill(&self, words: Words) -> RoomPill;
    /// The one thing to do in the room now: Ready for a guest, and for the host to take on a guest
    /// who is.
    fn room_button(&self, words: Words) -> Option<Button>;
    fn resign_button(&self, words: Words) -> Option<Button>;
    /// The match, or the host's game.
    fn table_view(&self, cx: &Context) -> Option<TableView<MatchCard>>;
    /// The room's sheet, unless another tab holds the room. `other_ways` are to play without it.
    fn room_view(&self, other_ways: Vec<ListItem>, cx: &Context) -> Option<RoomView>;
    fn elsewhere_view(&self, words: Words) -> MessageView;
    fn question(&self, question: FriendsQuestion, cx: &Context) -> QuestionView;
    fn cost_of_leaving(&self, cx: &Context) -> &'static str;
}
