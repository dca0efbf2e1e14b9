//! The friends part before it has arrived.

use super::part::{FriendsCode, FriendsPart};
use super::saves;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::intent::Intent;
use crate::app::parts::Part;
use crate::app::widgets::{Button, MessageView};
use crate::i18n::Words;

pub enum Friends {
    Unasked,
    Awaited,
    Failed,
    Loaded(Box<dyn FriendsPart>),
}

impl Friends {
    /// A browser that was in a room lately may have a match to go back to, or guests to meet.
    pub fn launch(cx: &mut Context) -> Friends {
        let mut friends = Friends::Unasked;
        if saves::recent_invitation(cx).is_some() {
            friends.load(cx);
        }
        friends
    }

    pub fn load(&mut self, cx: &mut Context) {
        if matches!(self, Friends::Unasked | Friends::Failed) {
            *self = Friends::Awaited;
            cx.request(Effect::LoadFriends);
        }
    }

    pub fn retry(&mut self, cx: &mut Context) {
        if matches!(self, Friends::Failed) {
            self.load(cx);
        }
    }

    pub fn note_failure(&mut self) {
        if self.part().is_none() {
            *self = Friends::Failed;
        }
    }

    /// Returns the part, unless it had arrived before.
    pub fn receive(&mut self, FriendsCode(make): FriendsCode) -> Option<&mut dyn FriendsPart> {
        if self.part().is_some() {
            return None;
        }
        *self = Friends::Loaded(make());
        self.part_mut()
    }

    pub fn part(&self) -> Option<&dyn FriendsPart> {
        match self {
            Friends::Loaded(part) => Some(part.as_ref()),
            _ => None,
        }
    }

    pub fn part_mut(&mut self) -> Option<&mut dyn FriendsPart> {
        match self {
            Friends::Loaded(part) => Some(part.as_mut()),
            _ => None,
        }
    }

    /// What stands in for a room until the part has arrived.
    pub fn awaited_view(&self, words: Words) -> MessageView {
        if !matches!(self, Friends::Failed) {
            return MessageView::titled(words.loading());
        }
        MessageView {
            text: Some(words.part_failed().into()),
            buttons: vec![
                Button::two_here(words),
                Button::primary(words.retry_loading(), Intent::Load(Part::Friends)),
            ],
            ..MessageView::titled(words.friends())
        }
    }
}
