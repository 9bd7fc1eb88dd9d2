//! The one way that counters change place.

use super::Engine;
use super::observe::Observer;
use crate::catalog::{Faction, Factions, Place, Places, Rule};
use crate::rules::form::draft::Transfers;
use crate::rules::table::Table;
use crate::rules::table::log::why_applied;
use crate::state::{Forces, Groups, Transfer};

impl Groups {
    /// The transfers that take these forces to one place.
    pub(crate) fn sent(self, faction: Faction, to: Place, rule: Rule) -> impl Iterator<Item = Transfer> {
        self.into_iter().map(move |(from, forces)| Transfer { faction, from, to, forces, rule })
    }
}

impl Table<'_> {
    /// The transfers that take forces to their faction's reserves, each type to its own world.
    pub(crate) fn homeward(&self, faction: Faction, groups: Groups, rule: Rule) -> Vec<Transfer> {
        let mut transfers = Vec::new();
        self.send_home(faction, groups, rule, |transfer| transfers.push(transfer));
        transfers
    }

    /// Hands each of those transfers to `send`.
    pub(crate) fn send_home(&self, faction: Faction, groups: Groups, rule: Rule, mut send: impl FnMut(Transfer)) {
        let (home, elite_home) = (self.rules.home(faction), self.rules.elite_home(faction));
        if home == elite_home {
            for transfer in groups.sent(faction, home, rule) {
                send(transfer);
            }
            return;
        }
        why_applied!(self, Rule::HOMEWORLD_EMPEROR, "{faction} normals go to {home}, and elites to {elite_home}");
        for (from, all) in groups.iter() {
            for (to, forces) in [(home, Forces::normals(all.normal)), (elite_home, Forces::elites(all.elite))] {
                if !forces.is_empty() {
                    send(Transfer { faction, from, to, forces, rule });
                }
            }
        }
    }

    /// The transfers that send everything that some factions have in some places to the Tanks.
    pub(crate) fn slaughter(&self, factions: Factions, places: Places, rule: Rule) -> Transfers {
        let mut transfers = Transfers::new();
        for faction in factions {
            let ledger = &self.seats[faction].forces;
            for from in ledger.places() & places {
                transfers.push(Transfer { faction, from, to: Place::Tanks, forces: ledger.at(from), rule });
            }
        }
        transfers
    }
}

impl Engine<'_> {
    pub(crate) fn observer(&mut self) -> Observer<'_> {
        Observer { public: &mut self.state.public, rules: self.rules, log: self.log }
    }

    /// Applies a whole group of changes, then flips cards and observes occupation once.
    pub(crate) fn transfer(&mut self, group: impl IntoIterator<Item = Transfer>) {
        self.transfer_by(None, group);
    }

    /// The same, as the doing of a faction other than the rule's owner.
    pub(crate) fn transfer_by(&mut self, actor: Option<Faction>, group: impl IntoIterator<Item = Transfer>) {
        if self.rules.homebrew.is_none() {
            return self.observer().transfer(group);
        }
        let group: Vec<_> = group.into_iter().collect();
        self.watch(actor, &group, |observer| observer.transfer(group.iter().copied()));
    }

    /// Sends some of one faction's forces to the Tanks.
    pub(crate) fn kill(&mut self, faction: Faction, groups: Groups, rule: Rule) {
        self.transfer(groups.sent(faction, Place::Tanks, rule));
    }
}
