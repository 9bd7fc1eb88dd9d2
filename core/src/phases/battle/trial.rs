//! Resolving plans that nobody has made, on a copy of the table.

use super::resolver::{self, BattleOutcome};
use super::{dialed, traitors, under_way};
use crate::rules::prelude::*;
use crate::rules::{Log, Ruleset};

/// The battle under way, for trying out any two plans.
///
/// It goes straight from the reveal to the result. Each weapon acts in full, and nobody adds a card. Whatever a
/// variant does by reacting to a moment in between is left out, and whatever it does by answering a question counts.
pub(crate) struct TrialBattle<'a> {
    public: Public,
    rules: &'a Ruleset,
    log: &'a Log,
    /// The counters of an ally beside each army that stay out of its dial.
    allies_undialed: [u8; 2],
}

/// A plan to try.
#[derive(Clone, Copy)]
pub(crate) struct TrialPlan {
    pub(crate) plan: Plan,
    /// The counters of its army that its dial leaves out.
    pub(crate) undialed: u8,
    /// Whether its side holds the Traitor card of the opposing leader, and calls it if the rules allow.
    pub(crate) calls_traitor: bool,
}

impl<'a> TrialBattle<'a> {
    pub(crate) fn new(t: &Table<'a>) -> Self {
        let mut battle = Battle { stage: BattleStage::Result, ..*under_way(t) };
        let mut allies_undialed = [0; 2];
        for (side, ally_undialed) in battle.sides.iter_mut().zip(&mut allies_undialed) {
            side.battle_number = t.quiet().home_advantage(side.fighter, battle.area);
            if let Some(ally) = (side.members - side.army).first() {
                let there = t.forces_in(ally, battle.field);
                side.added = dialed::added_by(t, ally, there).count();
                *ally_undialed = there.total().saturating_sub(side.added);
            }
        }
        let mut public = t.public.clone();
        public.battle = Some(battle);
        Self { public, rules: t.rules, log: t.log, allies_undialed }
    }

    /// The table as the last trial left it.
    pub(crate) fn table(&self) -> Table<'_> {
        Table::new(&self.public, self.rules, self.log).quiet()
    }

    /// The outcome with these plans, the aggressor's first.
    pub(crate) fn resolve(&mut self, plans: [TrialPlan; 2]) -> BattleOutcome {
        let weapons = [self.weapon(0, &plans), self.weapon(1, &plans)];
        for index in 0..2 {
            let undialed = plans[index].undialed + self.allies_undialed[index];
            let side = self.side_mut(index);
            side.plan = plans[index].plan;
            side.weapon = weapons[index];
            side.undialed = undialed;
            side.betrayed_by = None;
        }
        for index in (0..2).filter(|index| plans[*index].calls_traitor) {
            let caller = self.side_mut(index).fighter;
            if traitors::may_call(&self.table(), caller) {
                self.side_mut(1 - index).betrayed_by = Some(caller);
            }
        }
        resolver::resolve(&self.table())
    }

    /// How one side's weapon acts.
    fn weapon(&self, index: usize, plans: &[TrialPlan; 2]) -> Option<Weapon> {
        let card = plans[index].plan.weapon?;
        let fighter = under_way(&self.public).sides[index].fighter;
        let copies = self.table().peek(WeaponUse { faction: fighter, card, copies: false }).copies;
        if copies { plans[1 - index].plan.weapon?.weapon() } else { card.weapon() }
    }

    fn side_mut(&mut self, index: usize) -> &mut Combatant {
        &mut super::under_way_mut(&mut self.public).sides[index]
    }
}
