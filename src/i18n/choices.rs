//! Which message says a value of the game.

use super::name::Name;
use super::words::Words;
use crate::room::{Cheat, Connection, Reaction, Version};
use battaglia_navale::ai::review::MomentKind;
use battaglia_navale::ai::{Habit, Level};
use battaglia_navale::game::{
    Berth, Date, Direction, Reply, Roster, Spacing, Square, TurnRule, Vessel,
};

impl Words {
    pub fn name(self, name: &Name) -> String {
        match name {
            Name::Person(name) => name.clone(),
            Name::Computer(level) => self.level(*level).to_owned(),
        }
    }

    pub fn level(self, level: Level) -> &'static str {
        match level {
            Level::Sailor => self.level_sailor(),
            Level::Captain => self.level_captain(),
            Level::Admiral => self.level_admiral(),
        }
    }

    pub fn level_explained(self, level: Level) -> &'static str {
        match level {
            Level::Sailor => self.level_explained_sailor(),
            Level::Captain => self.level_explained_captain(),
            Level::Admiral => self.level_explained_admiral(),
        }
    }

    pub fn habit(self, habit: Habit) -> &'static str {
        match habit {
            Habit::Apart => self.habit_apart(),
            Habit::Touching => self.habit_touching(),
            Habit::Edges => self.habit_edges(),
            Habit::Centre => self.habit_centre(),
            Habit::Across => self.habit_across(),
            Habit::Down => self.habit_down(),
            Habit::OneArea => self.habit_one_area(),
            Habit::SameLayout => self.habit_same_layout(),
        }
    }

    pub fn roster(self, roster: Roster) -> &'static str {
        match roster {
            Roster::TEN => self.roster_ten(),
            Roster::THREE => self.roster_three(),
            _ => self.roster_five(),
        }
    }

    pub fn spacing(self, spacing: Spacing) -> &'static str {
        match spacing {
            Spacing::Apart => self.spacing_apart(),
            _ => self.spacing_touching(),
        }
    }

    pub fn turn_rule(self, turn: TurnRule) -> &'static str {
        match turn {
            TurnRule::OneEach => self.turn_one_each(),
            TurnRule::Salvo => self.turn_salvo(),
            _ => self.turn_again(),
        }
    }

    pub fn ship(self, vessel: impl Into<Vessel>) -> &'static str {
        match vessel.into().class() {
            "carrier" => self.ship_carrier(),
            "battleship" => self.ship_battleship(),
            "cruiser" => self.ship_cruiser(),
            "submarine" => self.ship_submarine(),
            "patrol" => self.ship_patrol(),
            _ => self.ship_destroyer(),
        }
    }

    pub fn lies_at(self, berth: impl Into<Berth>) -> String {
        let berth = berth.into();
        match berth.direction() {
            _ if berth.vessel().length() == 1 => self.lies_on(berth.start()),
            Direction::Across => self.lies_across(berth.start()),
            Direction::Down => self.lies_down(berth.start()),
        }
    }

    pub fn answer(self, reply: impl Into<Reply>) -> String {
        match reply.into() {
            Reply::Miss => self.miss().to_owned(),
            Reply::Hit => self.hit().to_owned(),
            Reply::Sunk(wreck) => self.ship_sunk(wreck.vessel()),
        }
    }

    /// What was wrong with the shot at `square`. It does not say what would have been right.
    pub fn mistake(self, kind: MomentKind, square: Square) -> String {
        match kind {
            MomentKind::NoShipFits => self.no_ship_fits(square),
            MomentKind::LeftAHit => self.left_a_hit(square),
            MomentKind::BetterSquare => self.better_square(square),
        }
    }

    /// A number of tenths, with one decimal.
    pub fn tenths(self, tenths: u32) -> String {
        self.decimal(tenths / 10, tenths % 10)
    }

    /// Clauses one after another, such as the habits in `has_noticed`.
    pub fn list(self, clauses: &[&str]) -> String {
        let Some((first, rest)) = clauses.split_first() else {
            return String::new();
        };
        let mut list = first.to_string();
        for clause in rest {
            list = self.list_pair(&list, clause);
        }
        list
    }

    pub fn weekday_initial(self, from_monday: u8) -> &'static str {
        let initials = [
            self.monday_initial(),
            self.tuesday_initial(),
            self.wednesday_initial(),
            self.thursday_initial(),
            self.friday_initial(),
            self.saturday_initial(),
            self.sunday_initial(),
        ];
        initials[usize::from(from_monday) % initials.len()]
    }

    pub fn weekday_and_date(self, date: Date) -> String {
        self.dated_weekday(date.weekday().into(), date)
    }

    /// A name for someone who has chosen none. `draw` is any random number.
    pub fn default_name(self, draw: u32) -> String {
        let animals = [
            self.animal_dolphin(),
            self.animal_orca(),
            self.animal_octopus(),
            self.animal_shark(),
            self.animal_seagull(),
            self.animal_narwhal(),
            self.animal_tuna(),
            self.animal_seal(),
            self.animal_manta(),
            self.animal_crab(),
            self.animal_whale(),
            self.animal_penguin(),
        ];
        animals[draw as usize % animals.len()].to_owned()
    }

    /// What is wrong with the connection, and what to do about it.
    pub fn trouble(self, connection: Connection) -> Option<&'static str> {
        Some(match connection {
            Connection::Connecting | Connection::Connected | Connection::Alone => return None,
            Connection::NoServer => self.trouble_no_server(),
            Connection::ServerBusy => self.trouble_server_busy(),
            Connection::NoWebRtc => self.trouble_no_web_rtc(),
            Connection::NoRoute => self.trouble_no_route(),
            Connection::Full => self.trouble_full(),
        })
    }

    pub fn other_version(self, version: Version) -> &'static str {
        match version {
            Version::Older => self.trouble_older_version(),
            Version::Newer => self.trouble_newer_version(),
        }
    }

    pub fn reaction(self, reaction: Reaction) -> &'static str {
        match reaction {
            Reaction::GoodShot => self.reaction_good_shot(),
            Reaction::Ouch => self.reaction_ouch(),
            Reaction::Lucky => self.reaction_lucky(),
            Reaction::ComeOn => self.reaction_come_on(),
        }
    }

    pub fn cheat(self, cheat: Cheat) -> String {
        match cheat {
            Cheat::FalseMiss(square) => self.false_miss(square),
            Cheat::FalseHit(square) => self.false_hit(square),
            Cheat::FalseSinking => self.cheat_false_sinking().to_owned(),
            Cheat::MovedShip => self.cheat_moved_ship().to_owned(),
            Cheat::IllegalFleet => self.cheat_illegal_fleet().to_owned(),
            Cheat::ShortFleet => self.cheat_short_fleet().to_owned(),
            Cheat::HeldBackSinking => self.cheat_held_back_sinking().to_owned(),
            Cheat::ImpossibleAnswers => self.cheat_impossible_answers().to_owned(),
            Cheat::OutOfTurn => self.cheat_out_of_turn().to_owned(),
            Cheat::RepeatedShot => self.cheat_repeated_shot().to_owned(),
            Cheat::TouchingShips => self.cheat_touching_ships().to_owned(),
            Cheat::ForbiddenShot => self.cheat_forbidden_shot().to_owned(),
            Cheat::WrongSalvo => self.cheat_wrong_salvo().to_owned(),
            Cheat::TwoFaced => self.cheat_two_faced().to_owned(),
            Cheat::RiggedCoin => self.cheat_rigged_coin().to_owned(),
        }
    }
}
