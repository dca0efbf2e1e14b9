//! Following a link: it opens what it names, or the page says why not.

use super::App;
use super::address::{Address, LinkError, Place, Question, Sheet, unescaped};
use super::formats::backup;
use super::notices::Topic;

impl App {
    pub(super) fn arrive(&mut self, address: Address) {
        match Place::parse(&address.fragment) {
            Ok(Place::Room(invitation))
                if self.is_in_match() && self.invitation() != Some(invitation) =>
            {
                self.return_to_match();
                return self.open(Sheet::Ask(Question::ChangeRoom(invitation)));
            }
            Ok(place) => self.go(place),
            Err(error) => {
                self.go(Place::Solo);
                let lang = self.words();
                let cause = match error {
                    LinkError::Cut => lang.link_cut(),
                    LinkError::RoomCut => lang.room_link_cut(),
                    LinkError::Newer => lang.link_newer(),
                    LinkError::Unknown => lang.link_unknown(),
                };
                self.warn_about(Topic::Link, cause);
            }
        }
        if let Some(sheet) = address.sheet {
            self.open(sheet);
        }
    }

    /// A record copied as text, or a message with a link in it: an app on the home screen has no address bar.
    pub(super) fn paste(&mut self, text: &str) {
        if backup::resembles(text) {
            self.start_import(text.as_bytes());
            if self.import.is_some() {
                self.open(Sheet::Record);
            }
            return;
        }
        let text = unescaped(text);
        let links = text
            .split_whitespace()
            .filter_map(|word| word.split_once('#'));
        let mut links = links.filter(|(_, fragment)| Place::parse(fragment) != Ok(Place::Solo));
        match links.next() {
            None => self.warn_about(Topic::Link, self.words().nothing_pasted()),
            // A room is on its own site's server, while a challenge or a replay is the same everywhere.
            Some((site, fragment))
                if matches!(Place::parse(fragment), Ok(Place::Room(_)))
                    && self.is_foreign(site) =>
            {
                self.warn_about(Topic::Link, self.words().room_elsewhere());
            }
            Some((_, fragment)) => self.arrive(Address {
                fragment: fragment.to_owned(),
                sheet: None,
            }),
        }
    }

    fn is_foreign(&self, url: &str) -> bool {
        host_of(url).is_some_and(|host| {
            !host_of(&self.context.site.url).is_some_and(|own| own.eq_ignore_ascii_case(host))
        })
    }
}

fn host_of(url: &str) -> Option<&str> {
    url.split_once("://")?.1.split(['/', '?']).next()
}
