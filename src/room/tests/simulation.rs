//! Ten thousand matches under cuts, reloads, delays and repeats.

use super::*;
use battaglia_navale::game::Shot;

const ROOMS: u64 = 500;
const MATCHES_A_ROOM: u32 = 20;
const MOST_STEPS: u32 = 200_000;

struct Ended {
    outcome: Outcome,
    /// Whether a player's tab was closed on the way.
    disturbed: bool,
}

impl Party {
    fn chance(&mut self, one_in: u32) -> bool {
        self.dice.below(one_in) == 0
    }

    fn anyone(&mut self) -> usize {
        self.dice.below(self.people.len() as u32) as usize
    }

    fn mishap(&mut self) {
        let who = self.anyone();
        match self.dice.below(6) {
            0 => self.reload(who),
            1 => self.close_tab(who),
            2 => self.net.cut(who),
            3 => self.net.break_links(who),
            4 => self.people[who].frozen = true,
            _ => self.net.kill_server(),
        }
    }

    fn recover(&mut self) {
        self.net.server_down = false;
        for who in 0..self.people.len() {
            if self.people[who].room.is_none() {
                self.open_tab(who);
            }
            if std::mem::take(&mut self.people[who].frozen) | self.net.cut_off.remove(&who) {
                self.act(who, |room| room.hear(Input::Woke));
            }
        }
    }

    /// One step of the network: a message arrives, sometimes twice, or time passes.
    fn stir(&mut self) {
        let who = self.anyone();
        if self.chance(40)
            && let Some(packet @ Input::Packet(..)) = self.net.inbox(who).front().cloned()
        {
            self.net.inbox(who).push_back(packet);
        }
        self.deliver(who);
        if self.chance(40) {
            self.tick();
        }
        if self.chance(900) {
            self.mishap();
        } else if self.chance(400) {
            self.recover();
        }
    }

    /// What the player would do now. They mostly hit, to keep the matches short.
    fn take_turn(&mut self, who: usize, rival: usize, ticket: u64) {
        let held = self.people[who]
            .room
            .as_ref()
            .and_then(Room::duel)
            .filter(|duel| duel.ticket() == ticket);
        let Some((placed, may_fire)) =
            held.and_then(|duel| Some((duel.has_committed(duel.seat()?), duel.may_fire())))
        else {
            return;
        };
        if self.people[who].frozen {
        } else if self.chance(2_500) {
            self.act(who, Room::resign);
        } else if self.chance(8_000) {
            self.act(who, Room::call_off);
        } else if !placed {
            let fleet = Fleet::random(&mut self.dice);
            self.act(who, |room| room.commit(fleet));
        } else if may_fire {
            let hit = !self.chance(14);
            self.target(who, rival, hit)
                .and_then(|square| self.act(who, |room| room.fire(square)));
        }
    }

    fn story(&self, who: usize, ticket: u64) -> Option<(Option<Outcome>, &[Shot])> {
        let duel = self.people[who]
            .room
            .as_ref()?
            .duel()
            .filter(|duel| duel.ticket() == ticket)?;
        Some((duel.outcome(), duel.log().map_or(&[], |log| log.shots())))
    }

    fn play_a_match(&mut self) -> Ended {
        let guest = 1 + self.dice.below(self.people.len() as u32 - 1) as usize;
        let (key, ticket) = (self.room(guest).me(), self.room(guest).saved.ticket);
        self.act(guest, |room| room.set_ready(true));
        let mut disturbed = false;
        let mut known: Vec<Vec<Shot>> = vec![Vec::new(); self.people.len()];
        for _ in 0..MOST_STEPS {
            self.stir();
            disturbed |= [HOST, guest]
                .into_iter()
                .any(|who| self.people[who].room.is_none());
            if self.story(HOST, ticket).is_none() {
                self.act(HOST, |room| room.start_match(key));
            }
            self.take_turn(HOST, guest, ticket);
            self.take_turn(guest, HOST, ticket);
            let stories: Vec<_> = (0..self.people.len())
                .map(|who| self.story(who, ticket))
                .collect();
            for ((outcome, shots), known) in stories
                .iter()
                .zip(&mut known)
                .filter_map(|(story, known)| Some(((*story)?, known)))
            {
                assert!(
                    !matches!(outcome, Some(Outcome::Cheated { .. })),
                    "an honest player was accused: {outcome:?}"
                );
                assert!(shots.starts_with(known), "a shot was lost or taken back");
                known.extend(&shots[known.len()..]);
            }
            let ended = matches!(
                stories[HOST],
                Some((Some(Outcome::Verified { .. } | Outcome::Interrupted), _))
            );
            let progress = |who: usize| self.duel(who).progress();
            if ended
                && (0..stories.len())
                    .all(|who| stories[who] == stories[HOST] && progress(who) == progress(HOST))
            {
                let (host, rival) = (self.room(HOST), self.room(guest));
                assert_eq!(host.rivalry_with(key), rival.rivalry_with(host.me()));
                return Ended {
                    outcome: host.duel().and_then(Duel::outcome).unwrap(),
                    disturbed,
                };
            }
        }
        panic!("a match never ended");
    }
}

fn play_rooms(seeds: impl Iterator<Item = u64>) -> Vec<Ended> {
    let room = |seed| {
        let mut party = Party::new(seed);
        party.invite();
        party.invite();
        (0..MATCHES_A_ROOM).map(move |_| party.play_a_match())
    };
    seeds.flat_map(room).collect()
}

#[test]
fn every_match_ends_with_all_sides_agreed() {
    let halves =
        [0, 1].map(|first| std::thread::spawn(move || play_rooms((first..ROOMS).step_by(2))));
    let matches: Vec<Ended> = halves
        .into_iter()
        .flat_map(|half| half.join().unwrap())
        .collect();
    let count =
        |kind: fn(&Outcome) -> bool| matches.iter().filter(|ended| kind(&ended.outcome)).count();
    let disturbed = matches.iter().filter(|ended| ended.disturbed).count();
    assert!(
        disturbed > 500,
        "only {disturbed} matches went through a closed tab"
    );
    assert!(
        count(|outcome| matches!(
            outcome,
            Outcome::Verified {
                resigned: false,
                ..
            }
        )) > 6_000
    );
    assert!(count(|outcome| matches!(outcome, Outcome::Verified { resigned: true, .. })) > 100);
    assert!(count(|outcome| matches!(outcome, Outcome::Interrupted)) > 100);
}
