//! How much of a game a reader sees: everything, one seat's secrets, or only what is on the table.

use crate::catalog::{Faction, Leader, Set};
use crate::rules::ruleset::Ruleset;
use crate::rules::table::Table;
use crate::rules::table::log::Log;
use crate::state::{Hidden, Public, Secrets, State};

/// The public state and the rules, with whichever secrets the reader may know.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) public: &'a Public,
    pub(crate) rules: &'a Ruleset,
    reach: SightOf<'a>,
}

#[derive(Clone, Copy)]
enum SightOf<'a> {
    Everything(&'a State),
    Seat(Faction, &'a Secrets),
    Table,
}

impl<'a> Sight<'a> {
    pub(crate) fn of_everything(state: &'a State, rules: &'a Ruleset) -> Self {
        Self { public: &state.public, rules, reach: SightOf::Everything(state) }
    }

    pub(crate) fn of_seat(public: &'a Public, rules: &'a Ruleset, seat: Faction, secrets: &'a Secrets) -> Self {
        Self { public, rules, reach: SightOf::Seat(seat, secrets) }
    }

    pub(crate) fn of_table(public: &'a Public, rules: &'a Ruleset) -> Self {
        Self { public, rules, reach: SightOf::Table }
    }

    /// Asks the rules something, without leaving a trace.
    pub(crate) fn with_table<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        let _catalog = self.rules.catalog.in_force();
        look(&Table::new(self.public, self.rules, &Log::default()).quiet())
    }

    /// The whole state, for a reader that sees everything.
    pub(crate) fn state(&self) -> Option<&'a State> {
        if let SightOf::Everything(state) = self.reach { Some(state) } else { None }
    }

    pub(crate) fn hidden(&self) -> Option<&'a Hidden> {
        self.state().map(|state| &state.hidden)
    }

    /// A faction's secrets, if the reader may know them.
    pub(crate) fn secrets(&self, faction: Faction) -> Option<&'a Secrets> {
        match self.reach {
            SightOf::Everything(state) => Some(&state.secrets[faction]),
            SightOf::Seat(seat, secrets) => (seat == faction).then_some(secrets),
            SightOf::Table => None,
        }
    }

    /// Each seat whose secrets the reader may know, with them.
    pub(crate) fn known(&self) -> impl Iterator<Item = (Faction, &'a Secrets)> {
        self.public.seats.order().into_iter().filter_map(|faction| Some((faction, self.secrets(faction)?)))
    }

    /// A secret that only one seat has, if the reader may know it.
    pub(crate) fn find<T>(&self, secret: impl Fn(&'a Secrets) -> Option<T>) -> Option<T> {
        self.known().find_map(|(_, secrets)| secret(secrets))
    }

    /// The leaders that the reader knows to be in the Tanks.
    pub(crate) fn dead(&self) -> Set<Leader> {
        self.known().map(|(_, secrets)| secrets.leaders.buried).collect::<Set<Leader>>() | self.public.dead
    }
}
