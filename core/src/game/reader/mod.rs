//! Reading a game in the shapes that scripts use. A secret that the reader may not know reads as null.

mod properties;
mod subjects;

use serde_json::Value as Json;

use crate::rules::prelude::*;
use crate::rules::{Log, Ruleset};

/// Reads a game with everything, with one seat's secrets, or with only the public facts.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    public: &'a Public,
    rules: &'a Ruleset,
    sight: Sight<'a>,
}

#[derive(Clone, Copy)]
enum Sight<'a> {
    Everything(&'a State),
    Seat(Faction, &'a Secrets),
    Public,
}

fn keyed<K: Named>(entries: impl IntoIterator<Item = (K, Json)>) -> Json {
    entries.into_iter().map(|(key, json)| (key.id(), json)).collect()
}

impl<'a> Reader<'a> {
    pub(super) fn for_all(state: &'a State, rules: &'a Ruleset) -> Self {
        Self { public: &state.public, rules, sight: Sight::Everything(state) }
    }

    pub(super) fn for_seat(public: &'a Public, rules: &'a Ruleset, seat: Faction, secrets: &'a Secrets) -> Self {
        Self { public, rules, sight: Sight::Seat(seat, secrets) }
    }

    pub(super) fn for_nobody(public: &'a Public, rules: &'a Ruleset) -> Self {
        Self { public, rules, sight: Sight::Public }
    }

    pub(super) fn with_table<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        look(&Table::new(self.public, self.rules, &Log::default()).quiet())
    }

    fn secrets(&self, faction: Faction) -> Option<&'a Secrets> {
        match self.sight {
            Sight::Everything(state) => Some(&state.secrets[faction]),
            Sight::Seat(seat, secrets) => (seat == faction).then_some(secrets),
            Sight::Public => None,
        }
    }

    /// The secrets of each seat that it may read.
    fn known(&self) -> impl Iterator<Item = (Faction, &'a Secrets)> {
        self.public.seats.order().into_iter().filter_map(|faction| Some((faction, self.secrets(faction)?)))
    }

    fn find<T>(&self, secret: impl Fn(&'a Secrets) -> Option<T>) -> Option<T> {
        self.known().find_map(|(_, secrets)| secret(secrets))
    }

    fn hidden(&self) -> Option<&'a Hidden> {
        if let Sight::Everything(state) = self.sight { Some(&state.hidden) } else { None }
    }

    fn by_seat(&self, read: impl Fn(Faction) -> Json) -> Json {
        keyed(self.public.seats.order().into_iter().map(|faction| (faction, read(faction))))
    }

    fn dead(&self) -> Set<Leader> {
        self.known().map(|(_, secrets)| secrets.leaders.buried).collect::<Set<Leader>>() | self.public.dead
    }

    /// The secrecy rules by which this reader shows or withholds something of the game as it stands.
    #[doc(hidden)]
    pub fn secrecy_rules(&self) -> Vec<Rule> {
        let p = self.public;
        let sealed = p.battle.is_some_and(|it| !it.is_revealed()) || p.question() == Some(&Question::StormDial);
        let is_playing = |rule| self.rules.power(rule).is_some_and(|power| power.absence.is_none());
        let rules = [
            (Rule::SECRECY_BOARD, true),
            (Rule::SECRECY_EVENTS, true),
            (Rule::HOMEWORLD_PUBLIC, self.rules.has_homeworlds()),
            (Rule::SECRECY_SPICE, true),
            (Rule::SECRECY_DECKS, true),
            (Rule::SECRECY_TRAITORS, true),
            (Rule::SECRECY_HAND, !p.card_holders().is_empty()),
            (Rule::SECRECY_HAND_SIZE, !p.card_holders().is_empty()),
            (Rule::SECRECY_SEALED, sealed),
            (Rule::SECRECY_AUCTION, p.auction.is_some()),
            (Rule::SECRECY_DISCARDS, p.top_discard.is_some()),
            (Rule::SECRECY_LEADERS, p.seats.iter().any(|(_, seat)| seat.leaders_missing > 0)),
            (Rule::SECRECY_PREDICTION, is_playing(Rule::BENE_GESSERIT_PREDICTION)),
            (Rule::SECRECY_KWISATZ, is_playing(Rule::ATREIDES_KWISATZ)),
        ];
        rules.into_iter().filter(|(_, applies)| *applies && self.hidden().is_none()).map(|(rule, _)| rule).collect()
    }
}
