//! The room's sheet: its link, its people and its chat.

use super::SheetView;
use super::block::{Block, Button, Field, Row};
use crate::app::address::{Place, Question, Sheet};
use crate::app::{App, Intent};
use crate::room::{Connection, Duel, Key, Room};

impl App {
    /// The one thing to do in the room now: Ready for a guest, and for the host to take on a guest who is.
    pub(super) fn room_action(&self) -> Option<Button> {
        let (lang, room) = (self.words(), self.room()?);
        if room.is_host() {
            return room
                .lobby()
                .members
                .iter()
                .find_map(|member| self.challenge_action(room, member.key));
        }
        let seated = room.duel().is_some_and(Duel::is_playing);
        let ready = match room.is_ready() {
            true => Button::plain(lang.ready(), Intent::Ready(false)).on(true),
            false => Button::primary(lang.ready(), Intent::Ready(true)).on(false),
        };
        (!seated && room.connection() == Connection::Connected).then_some(ready)
    }

    fn challenge_action(&self, room: &Room, key: Key) -> Option<Button> {
        let free = room.is_idle_host() && key != room.me();
        (free && room.lobby().member(key)?.ready)
            .then(|| Button::primary(self.words().switch_to_duel(), Intent::StartMatch(key)))
    }

    pub(super) fn member_row(&self, room: &Room, key: Key) -> Row {
        let (lang, member) = (self.words(), room.lobby().member(key));
        let host = room
            .lobby()
            .members
            .first()
            .is_some_and(|host| host.key == key);
        let playing = room.duel().is_some_and(|duel| {
            duel.outcome().is_none()
                && battaglia_navale::game::Side::BOTH
                    .iter()
                    .any(|&side| duel.player(side) == key)
        });
        let doing = match member {
            _ if !room.reaches(key) => lang.away(),
            _ if playing => lang.playing(),
            Some(member) if member.ready && !host => lang.ready_now(),
            _ if host => lang.hosting(),
            _ => lang.watching(),
        };
        let route = room.is_relayed(key).map(|relayed| {
            if relayed {
                lang.relayed()
            } else {
                lang.direct()
            }
        });
        let name = self.name_of(key);
        Row {
            title: if key == room.me() {
                lang.that_is_you(&name)
            } else {
                name
            },
            detail: route.map_or(doing.to_owned(), |route| format!("{doing} · {route}")),
            action: self.challenge_action(room, key),
        }
    }

    /// A text to select, and the ways to pass it on.
    pub(super) fn to_share(&self, text: &str) -> Vec<Block> {
        let lang = self.words();
        let mut actions = vec![Button::primary(lang.copy(), Intent::Copy(text.into()))];
        actions.extend(
            self.context
                .device
                .can_share
                .then(|| Button::plain(lang.share(), Intent::Share(text.into()))),
        );
        let label = if text.contains('\n') {
            lang.text_to_share()
        } else {
            lang.link()
        };
        let mut blocks = vec![
            Block::Selectable(label.into(), text.into()),
            Block::Actions(actions),
        ];
        blocks.extend(
            (self.context.site.private && text.contains(&self.context.site.url))
                .then(|| Block::Warning(lang.link_is_local().into())),
        );
        blocks
    }

    pub(super) fn room_sheet(&self) -> SheetView {
        let lang = self.words();
        let (Some(session), Some(room)) = (&self.session, self.room()) else {
            let here = Button::primary(lang.play_here(), Intent::PlayHere);
            let blocks = vec![
                Block::Text(lang.in_other_tab().into()),
                Block::Actions(vec![here]),
            ];
            return SheetView {
                title: lang.open_elsewhere().into(),
                blocks,
            };
        };
        let members = &room.lobby().members;
        let mut blocks = Vec::new();
        blocks.extend(
            lang.trouble(room.connection(), room.is_host())
                .map(|trouble| Block::Warning(trouble.into())),
        );
        if room.connection() == Connection::Connecting && !room.is_host() {
            blocks.push(Block::Quiet(lang.connecting().into()));
        }

        let link = self.context.link_to(&Place::Room(session.invitation));
        let mut invitation = vec![Block::Text(lang.invite().into())];
        invitation.extend(self.to_share(&link));
        invitation.push(Block::Qr(link));

        let mut people = vec![Block::Rows(
            members
                .iter()
                .map(|member| self.member_row(room, member.key))
                .collect(),
        )];
        people.extend(
            self.room_action()
                .filter(|_| !room.is_host())
                .map(|ready| Block::Actions(vec![ready])),
        );
        if members.len() > 1 || !room.chat().is_empty() {
            people.push(Block::Chat(
                room.chat()
                    .iter()
                    .map(|line| (line.name.clone(), line.text.clone()))
                    .collect(),
            ));
            people.push(Block::Field(Field::Chat, session.unsent.clone()));
        }
        people.push(Block::Field(
            Field::Name,
            self.context.settings().name.clone().unwrap_or_default(),
        ));
        // Alone, the link is what matters; in company, the people are.
        if members.len() > 1 {
            blocks.extend(
                people
                    .into_iter()
                    .chain([Block::Heading(lang.invite_more().into())])
                    .chain(invitation),
            );
        } else {
            blocks.extend(invitation.into_iter().chain(people));
        }
        let mut exits: Vec<Button> = self.resign_action().into_iter().collect();
        exits.push(Button::danger(
            lang.leave_room(),
            Intent::Open(Sheet::Ask(Question::Leave)),
        ));
        blocks.push(Block::Actions(exits));
        SheetView {
            title: lang.private_room().into(),
            blocks,
        }
    }

    pub(super) fn resign_action(&self) -> Option<Button> {
        self.leaving_resigns().then(|| {
            Button::danger(
                self.words().resign(),
                Intent::Open(Sheet::Ask(Question::Resign)),
            )
        })
    }
}
