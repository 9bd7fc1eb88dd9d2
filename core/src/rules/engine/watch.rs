//! The moments that follow a change to the board. No printed rule reacts to them, so only a variant's game looks.

use super::Engine;
use super::observe::Observer;
use crate::catalog::{Faction, Place, Rule};
use crate::state::Transfer;
use crate::state::moment::{ClaimChanged, Flipped, Killed, Transferred};

impl Engine<'_> {
    /// Makes a change that is observed as one group, of which `group` is the transfers, and announces what came of it.
    pub(crate) fn watch(&mut self, actor: Option<Faction>, group: &[Transfer], change: impl FnOnce(&mut Observer)) {
        let before = self.rules.homebrew.is_some().then(|| self.worlds);
        change(&mut self.observer());
        let Some(before) = before else { return };

        for &Transfer { faction, from, to, forces, rule } in group.iter().filter(|it| !it.forces.is_empty()) {
            self.announce(Transferred { faction, from, to, forces, rule });
            if to == Place::Tanks {
                let (by, in_battle) = self.killer(faction, rule, actor);
                self.announce(Killed { faction, place: from, forces, by, in_battle, rule });
            }
        }
        for world in self.rules.worlds {
            let (was, is) = (before[world], self.worlds[world]);
            if was.side != is.side {
                self.announce(Flipped { world, side: is.side });
            }
            for faction in (was.claimants() - is.claimants()) | (is.claimants() - was.claimants()) {
                self.announce(ClaimChanged { world, faction, claims: is.claimants().contains(faction) });
            }
        }
    }

    /// Whose doing it is that a faction's forces die under a rule, and whether they are losses of a battle.
    fn killer(&self, victim: Faction, rule: Rule, actor: Option<Faction>) -> (Option<Faction>, bool) {
        match rule {
            Rule::BATTLE_LOSSES | Rule::TRAITOR_LOSER | Rule::ECAZ_OCCUPY_LOSSES => {
                (self.battle.as_ref().map(|battle| battle.against(victim).fighter), true)
            }
            Rule::EXPLOSION_RESULT | Rule::HOMEWORLD_EXPLOSION => (None, true),
            _ => (actor.or(self.rules.owner(rule)).filter(|actor| *actor != victim), false),
        }
    }
}
