//! All that the rest of the page may ask of the friends part.

use super::intent::{FriendsIntent, FriendsQuestion};
use super::presence::Presence;
use super::screen::RoomScreen;
use super::view::models::{MatchCard, RoomTools};
use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::store::Key;
use crate::app::table::view::TableView;
use crate::app::table::{Input, Table};
use crate::app::widgets::{Button, MessageView};
use crate::i18n::Words;
use crate::room::{self, Invitation};
use battaglia_navale::ai::Level;
use battaglia_navale::game::Rules;

/// The beat while the page is in a room, whose silences must be noticed within a second or so.
pub const ROOM_TICK_MS: u32 = 500;

/// Makes the friends part, once its code has been downloaded.
#[derive(Clone, Copy, Debug)]
pub struct FriendsCode(pub(super) fn() -> Box<dyn FriendsPart>);

/// What happens to a room that is not the player's doing.
pub enum RoomEvent {
    Tick,
    Net(room::Input),
    /// The page is in sight again, or the network is back.
    Woke,
    Unloading,
    Restored,
    /// Someone's solo game has come on screen.
    BeganWatching,
    /// The site has no signaling server, so no room can work.
    NoServer,
    /// All that was stored has been erased.
    Erased,
}

/// What a room must know of the rest of the page.
pub struct Surroundings<'a> {
    /// Whoever opened the room shows their solo game to it.
    pub solo: &'a Table,
    pub solo_level: Level,
    pub is_on_screen: bool,
    pub is_solo_on_screen: bool,
}

pub trait FriendsPart {
    /// Goes back into the room that the browser was last in, if it has a match or a pairing to play
    /// there. Its opener does so in any case, unless the address names a room.
    fn resume(&mut self, named: Option<Invitation>, cx: &mut Context);
    fn enter(&mut self, invitation: Invitation, cx: &mut Context);
    /// The room that the page is in, or else a new one with this browser as its opener.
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
    /// Whether anyone would notice this tab reloading.
    fn has_company(&self) -> bool;
    /// Whether a match or a tournament is under way here, or the player has offered to play.
    fn is_engaged(&self) -> bool;
    /// Whether the opponent is waiting for this player.
    fn is_awaited(&self) -> bool;
    /// Whether there is an offer to take up, a pairing to play, or a line that was missed.
    fn is_calling(&self, words: Words) -> bool;
    fn watched_keys(&self) -> Vec<Key>;
    fn screen(&self) -> RoomScreen;
    fn match_table(&self) -> Option<&Table>;
    /// Of the match or the solo game that is shown.
    fn shown_rules(&self) -> Option<Rules>;

    /// For the views of the screens part, which a guest need not wait for. Nothing while another tab
    /// holds the room.
    fn presence(&self) -> Option<&Presence>;
    fn tools(&self, words: Words) -> Option<RoomTools>;
    /// For the solo game that the room watches: takes on someone who is ready.
    fn room_button(&self, words: Words) -> Option<Button>;
    /// The match, or someone's solo game.
    fn table_view(&self, cx: &Context) -> Option<TableView<MatchCard>>;
    fn elsewhere_view(&self, words: Words) -> MessageView;
    fn cost_of_leaving(&self, cx: &Context) -> &'static str;
}
