//! The view models of a room.

use crate::app::friends::qr::Qr;
use crate::app::widgets::{Button, Figures, ListItem, Shareable};
use std::rc::Rc;

/// The way to the room's sheet, in the header.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomPill {
    pub button: Button,
    pub people: usize,
    pub has_unread_chat: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    /// What is wrong with the connection.
    pub trouble: Option<&'static str>,
    pub is_connecting: bool,
    /// Alone, the link is what matters. In company, the people are.
    pub has_company: bool,
    /// For a friend who is right here, or not online.
    pub other_ways: Vec<ListItem>,
    pub link: Shareable,
    pub qr: Option<Rc<Qr>>,
    pub members: Vec<ListItem>,
    pub ready: Option<Button>,
    pub chat: Option<Rc<ChatView>>,
    pub name: String,
    pub exits: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChatView {
    pub lines: Vec<ChatLine>,
    /// A line that could not be sent, and stays in the field.
    pub unsent: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChatLine {
    pub author: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchCard {
    pub proof: Proof,
    /// Nothing if the match ended before both fleets were placed.
    pub figures: Option<Figures>,
    pub score: Option<String>,
    /// For the host, another guest who is ready to play.
    pub challenger: Option<ListItem>,
    pub notes: Option<String>,
    pub buttons: Vec<Button>,
    pub suggestion: Option<Button>,
}

/// What the referee says of the result.
#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    Verified(&'static str),
    /// There is nothing to prove, or the proof is on its way.
    Remark(String),
    Warning(String),
}
