//! Agreeing on a match. One person offers, another asks, and the first to ask has it.

use super::company::Company;
use super::status::Offer;
use crate::room::duel::{Header, Occasion};
use crate::room::identity::Key;
use crate::room::kept::Kept;
use crate::room::news::{News, Untold};
use crate::room::terms::Terms;
use battaglia_navale::game::{BySide, Dice};
use serde::{Deserialize, Serialize};

const ASK_MS: u64 = 5_000;
const IGNORED_MS: u64 = 2 * 60_000;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stored {
    /// What this person likes to play.
    terms: Terms,
    offer: Option<Offer>,
}

#[derive(Clone, Copy)]
struct Ask {
    header: Header,
    waited_ms: u64,
    /// The page asked by itself, so nobody waits for word of a failure.
    is_automatic: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Offers {
    stored: Kept<Stored>,
    #[serde(skip)]
    ask: Option<Ask>,
    /// For how long the one person whom the offer is for has been free to take it up.
    #[serde(skip)]
    unanswered_ms: u64,
    #[serde(skip)]
    news: Untold,
}

/// Questions.
impl Offers {
    pub fn terms(&self) -> Terms {
        self.stored.terms
    }

    pub fn own(&self) -> Option<Offer> {
        self.stored.offer
    }

    /// Whether the offer is to one person, who has long been free to take it up.
    pub fn is_ignored(&self) -> bool {
        self.unanswered_ms >= IGNORED_MS
    }

    /// The match that this page has asked for.
    pub fn asked(&self) -> Option<Header> {
        self.ask.map(|ask| ask.header)
    }
}

/// Changes.
impl Offers {
    pub(in crate::room) fn take_changed(&mut self) -> bool {
        self.stored.take_changed()
    }

    pub(in crate::room) fn take_news(&mut self) -> Vec<News> {
        self.news.take()
    }

    /// A save can be older than the match that its ticket began, so each load draws another.
    pub(in crate::room) fn resume(&mut self, dice: &mut Dice) {
        if let Some(offer) = &mut self.stored.change().offer {
            offer.ticket = dice.seed();
        }
    }

    pub(in crate::room) fn set_terms(&mut self, terms: Terms, dice: &mut Dice) {
        self.stored.change().terms = terms;
        if self.own().is_some_and(|offer| offer.against.is_none()) {
            self.offer_to_all(dice);
        }
    }

    pub(in crate::room) fn offer_to_all(&mut self, dice: &mut Dice) {
        self.offer(self.terms(), Occasion::Friendly, None, dice);
    }

    pub(in crate::room) fn offer(
        &mut self,
        terms: Terms,
        occasion: Occasion,
        against: Option<Key>,
        dice: &mut Dice,
    ) {
        self.unanswered_ms = 0;
        self.stored.change().offer = Some(Offer {
            ticket: dice.seed(),
            terms,
            occasion,
            against,
        });
    }

    pub(in crate::room) fn withdraw(&mut self) {
        self.stored.change().offer = None;
    }

    /// Neither offers nor asks any longer.
    pub(in crate::room) fn stand_down(&mut self) {
        self.ask = None;
        self.withdraw();
    }

    /// Asks for the friendly match that `key` offers under this ticket.
    pub(in crate::room) fn ask(
        &mut self,
        me: Key,
        key: Key,
        ticket: u64,
        company: &Company,
        dice: &mut Dice,
    ) {
        let is_the_one = |offer: &Offer| {
            offer.ticket == ticket && offer.occasion == Occasion::Friendly && offer.is_open_to(me)
        };
        match offer_of(key, company).filter(is_the_one) {
            _ if self.ask.is_some() => {}
            Some(offer) => self.ask = Some(Ask::new(me, key, offer, dice)),
            None => self.news.add(refusal_by(key, company)),
        }
    }

    pub(in crate::room) fn pass(&mut self, awake_ms: u64, company: &Company) {
        let addressee = self.own().and_then(|offer| company.status(offer.against?));
        match addressee {
            Some(status) if status.running().is_none() => self.unanswered_ms += awake_ms,
            _ => self.unanswered_ms = 0,
        }
        if let Some(ask) = &mut self.ask {
            ask.waited_ms += awake_ms;
        }
    }

    /// Returns the match that is to begin, once both of its players want it. It is for a person who
    /// is not playing.
    pub(in crate::room) fn agree(
        &mut self,
        me: Key,
        company: &Company,
        dice: &mut Dice,
    ) -> Option<Header> {
        let agreed = self.granted(company).or_else(|| self.grant(me, company));
        if agreed.is_some() {
            self.stand_down();
        } else {
            self.drop_failed_ask(company);
            self.ask_for_mutual_offer(me, company, dice);
        }
        agreed
    }

    fn granted(&self, company: &Company) -> Option<Header> {
        let asked = self.asked()?;
        let seating = company.status(asked.players.away)?.seating?;
        (seating.header == asked).then_some(asked)
    }

    fn grant(&self, me: Key, company: &Company) -> Option<Header> {
        let offer = self.own()?;
        // An ask of one's own may be granted at any moment. Of two that cross, the lower key's stands.
        let is_free_for = |key: Key| {
            self.asked()
                .is_none_or(|asked| asked.players.away == key && key < me)
        };
        company.statuses().find_map(|(key, status)| {
            let asked = status.ask?;
            let is_as_offered = asked == header_of(key, asked.tickets.home, me, offer);
            (is_as_offered && offer.is_open_to(key) && is_free_for(key)).then_some(asked)
        })
    }

    fn drop_failed_ask(&mut self, company: &Company) {
        let Some(ask) = self.ask else { return };
        let key = ask.header.players.away;
        let ticket = offer_of(key, company).map(|offer| offer.ticket);
        if ticket == Some(ask.header.tickets.away) && ask.waited_ms < ASK_MS {
            return;
        }
        self.ask = None;
        if !ask.is_automatic {
            self.news.add(refusal_by(key, company));
        }
    }

    /// Two people who offer each other the same match have said all that is needed.
    fn ask_for_mutual_offer(&mut self, me: Key, company: &Company, dice: &mut Dice) {
        if self.ask.is_none()
            && let Some(own) = self.own()
            && let Some(key) = own.against
            && let Some(theirs) = offer_of(key, company)
            && (theirs.terms, theirs.occasion) == (own.terms, own.occasion)
            && (theirs.against.is_none() || theirs.against == Some(me) && me < key)
        {
            self.ask = Some(Ask {
                is_automatic: true,
                ..Ask::new(me, key, theirs, dice)
            });
        }
    }
}

impl Ask {
    fn new(me: Key, key: Key, offer: Offer, dice: &mut Dice) -> Ask {
        Ask {
            header: header_of(me, dice.seed(), key, offer),
            waited_ms: 0,
            is_automatic: false,
        }
    }
}

fn header_of(asker: Key, askers_ticket: u64, offerer: Key, offer: Offer) -> Header {
    Header {
        players: BySide {
            home: asker,
            away: offerer,
        },
        tickets: BySide {
            home: askers_ticket,
            away: offer.ticket,
        },
        terms: offer.terms,
        occasion: offer.occasion,
    }
}

fn offer_of(key: Key, company: &Company) -> Option<Offer> {
    company.status(key)?.offer
}

fn refusal_by(key: Key, company: &Company) -> News {
    match company.status(key).and_then(|status| status.running()) {
        Some(_) => News::AskedTooLate(key),
        None => News::AskedInVain(key),
    }
}
