//! A signaling server and WebRTC in memory. Each page is a number, and has a queue of inputs.

use crate::room::{Input, LinkId, Output, ServerLoss};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

#[derive(Default)]
pub struct Net {
    pub server_down: bool,
    /// Pages can meet, but no link opens.
    pub no_route: bool,
    /// Pages whose traffic is lost without a word.
    pub cut_off: BTreeSet<usize>,
    /// Pairs of pages, the lower first, that can meet but between which no link opens.
    apart: BTreeSet<[usize; 2]>,
    /// All that passed through the server.
    pub overheard: Vec<String>,
    /// Each page's room and name on the server.
    members: BTreeMap<usize, (String, String)>,
    joins: u32,
    links: BTreeMap<u64, Vec<usize>>,
    inboxes: BTreeMap<usize, VecDeque<Input>>,
}

impl Net {
    pub fn inbox(&mut self, page: usize) -> &mut VecDeque<Input> {
        self.inboxes.entry(page).or_default()
    }

    pub fn next_for(&mut self, page: usize) -> Option<Input> {
        self.inbox(page).pop_front()
    }

    fn post(&mut self, page: usize, input: Input) {
        if !self.cut_off.contains(&page) {
            self.inbox(page).push_back(input);
        }
    }

    fn other_end(&self, page: usize, link: LinkId) -> Option<usize> {
        let ends = self
            .links
            .get(&link.0)
            .filter(|ends| ends.contains(&page) && !self.cut_off.contains(&page))?;
        ends.iter().copied().find(|&end| end != page)
    }

    pub fn carry_out(&mut self, page: usize, output: Output) {
        match output {
            Output::Join(channel) => self.join(page, channel),
            Output::Signal { to, text } => {
                let Some((room, from)) = self.members.get(&page).cloned() else {
                    return;
                };
                self.overheard.push(text.clone());
                if let Some(receiver) = self
                    .in_room(&room)
                    .into_iter()
                    .find(|other| self.members[other].1 == to)
                {
                    self.post(receiver, Input::Signal { from, text });
                }
            }
            Output::Open { link, offering } => {
                self.links.entry(link.0).or_default().push(page);
                if offering {
                    self.post(page, Input::Negotiate(link, "offer".into()));
                }
            }
            Output::Negotiate(link, text) if text == "offer" => {
                self.post(page, Input::Negotiate(link, "answer".into()))
            }
            Output::Negotiate(link, _) => {
                if let Some(other) = self
                    .other_end(page, link)
                    .filter(|&other| self.has_route(page, other))
                {
                    [page, other]
                        .into_iter()
                        .for_each(|end| self.post(end, Input::Opened(link)));
                }
            }
            Output::Send(link, packet) => {
                if let Some(other) = self.other_end(page, link) {
                    self.post(other, Input::Packet(link, packet));
                }
            }
            Output::Close(link) => {
                if let Some(other) = self.other_end(page, link) {
                    self.post(other, Input::Closed(link));
                }
                self.links.remove(&link.0);
            }
            Output::HangUp => {
                for link in self.links_of(page) {
                    self.carry_out(page, Output::Close(LinkId(link)));
                }
                self.vanish(page);
            }
        }
    }

    /// The page is gone, and its links say nothing of it.
    pub fn vanish(&mut self, page: usize) {
        self.leave_server(page);
        self.break_links(page);
        self.inbox(page).clear();
    }

    /// What was on its way is lost too.
    pub fn break_links(&mut self, page: usize) {
        for link in self.links_of(page) {
            for end in self.links.remove(&link).unwrap_or_default() {
                self.inbox(end)
                    .retain(|input| !matches!(input, Input::Packet(on, _) if on.0 == link));
            }
        }
    }

    pub fn cut(&mut self, page: usize) {
        self.vanish(page);
        self.cut_off.insert(page);
    }

    /// Any link between the two falls silent, and no other opens.
    pub fn keep_apart(&mut self, one: usize, other: usize) {
        self.apart.insert([one.min(other), one.max(other)]);
        self.links
            .retain(|_, ends| !(ends.contains(&one) && ends.contains(&other)));
    }

    pub fn mend_routes(&mut self) {
        self.apart.clear();
    }

    /// How many pages hold a place on the server.
    pub fn connections(&self) -> usize {
        self.members.len()
    }

    fn has_route(&self, one: usize, other: usize) -> bool {
        !self.no_route && !self.apart.contains(&[one.min(other), one.max(other)])
    }

    pub fn kill_server(&mut self) {
        self.server_down = true;
        for page in std::mem::take(&mut self.members).into_keys() {
            self.post(page, Input::ServerLost(ServerLoss::Unreachable));
        }
    }

    fn links_of(&self, page: usize) -> Vec<u64> {
        self.links
            .iter()
            .filter(|(_, ends)| ends.contains(&page))
            .map(|(&link, _)| link)
            .collect()
    }

    fn in_room(&self, room: &str) -> Vec<usize> {
        self.members
            .iter()
            .filter(|(_, (held, _))| held == room)
            .map(|(&page, _)| page)
            .collect()
    }

    fn leave_server(&mut self, page: usize) {
        if let Some((room, name)) = self.members.remove(&page) {
            self.in_room(&room)
                .into_iter()
                .for_each(|other| self.post(other, Input::PeerLeft(name.clone())));
        }
    }

    fn join(&mut self, page: usize, channel: String) {
        self.leave_server(page);
        self.inbox(page).retain(|input| {
            !matches!(
                input,
                Input::Joined(_)
                    | Input::ServerLost(_)
                    | Input::PeerArrived(_)
                    | Input::Signal { .. }
            )
        });
        if self.server_down || self.cut_off.contains(&page) {
            return self.post(page, Input::ServerLost(ServerLoss::Unreachable));
        }
        self.joins += 1;
        let name = format!("peer-{}", self.joins);
        self.post(page, Input::Joined(name.clone()));
        self.in_room(&channel)
            .into_iter()
            .for_each(|other| self.post(other, Input::PeerArrived(name.clone())));
        self.overheard.push(channel.clone());
        self.members.insert(page, (channel, name));
    }
}
