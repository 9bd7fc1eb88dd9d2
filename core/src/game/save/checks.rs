//! Each pending step of a loaded game is checked against the events that caused it.

use std::collections::BTreeSet;

use crate::game::Journal;
use crate::powers::components;
use crate::rules::prelude::*;
use crate::rules::{Checked, ensure};

impl Journal {
    pub(super) fn check_record(&self) -> Checked {
        self.check_rules()?;
        self.check_claims()?;
        self.check_declared()?;
        self.check_homes()?;
        self.check_entries()?;
        self.check_components()?;
        self.check_battle()
    }

    /// The events since the phase began, the latest first.
    fn this_phase(&self) -> impl Iterator<Item = &Event> {
        self.events().rev().take_while(|event| event.what != What::Began)
    }

    /// Each homebrew rule in the log belongs to this game's variant.
    fn check_rules(&self) -> Checked {
        let is_foreign = |rule: &Rule| rule.is_homebrew() && self.game().rules.power(*rule).is_none();
        match self.events().map(|event| event.rule).find(is_foreign) {
            Some(rule) => Err(format!("no variant of this game has {rule}")),
            None => Ok(()),
        }
    }

    fn check_claims(&self) -> Checked {
        for (world, state) in self.game().state.public.worlds.iter() {
            let record: Vec<_> = self.claims(world).into_iter().filter(|it| it.live).map(|it| it.claim).collect();
            let agree = record.len() == state.claims.len() && record.iter().all(|claim| state.claims.contains(claim));
            ensure!(agree, "the live claims to {world} are not those in its record of claims");
        }
        Ok(())
    }

    /// Each pending action matches its declaration in the log, and the forces that it would take are where the log has
    /// left them.
    fn check_declared(&self) -> Checked {
        let state = &self.game().state;
        for Declaration { seat: faction, action: pending, .. } in &state.declared {
            let mut of_this_kind = self.events().rev().enumerate().filter_map(|(age, event)| match &event.what {
                What::Declared { seat, action, sources, .. } if seat == faction && action.verb() == pending.verb() => {
                    Some((age, action, sources))
                }
                _ => None,
            });
            let is_only = state.declared.iter().filter(|other| other.seat == *faction).count() == 1;
            let (age, _, sources) = of_this_kind
                .find(|(_, action, _)| *action == pending || is_only)
                .filter(|(_, action, _)| *action == pending)
                .ok_or_else(|| format!("the pending {pending} of {faction} is not the action that it declared"))?;
            for (place, forces) in sources {
                let there = state.public.forces(*faction, *place);
                ensure!(
                    there == self.left_by_the_log(*faction, *place, *forces, age),
                    "{faction} declared {pending} with {forces} in {place}, which now has {there}"
                );
            }
        }
        Ok(())
    }

    /// While an action is being resolved, forces that could stand on either of two worlds are where it left them.
    fn check_homes(&self) -> Checked {
        let game = self.game();
        if game.with_table(|t| t.is_between_actions()) {
            return Ok(());
        }
        let latest = self.events().rev().enumerate().find_map(|(age, event)| match &event.what {
            What::Acted { seat, homes, .. } if !homes.is_empty() => Some((age, *seat, homes)),
            _ => None,
        });
        let Some((age, seat, homes)) = latest else { return Ok(()) };
        for (home, before) in homes {
            let due = self.left_by_the_log(seat, *home, *before, age);
            let there = game.state.public.forces(seat, *home);
            ensure!(due == there, "the record leaves {seat} with {due} on {home}, which has {there}");
        }
        Ok(())
    }

    /// What the latest `age` events leave of the forces that a faction had in a place before them.
    fn left_by_the_log(&self, faction: Faction, place: Place, before: Forces, age: usize) -> Forces {
        let (mut arrived, mut left) = (Forces::NONE, Forces::NONE);
        for event in self.events().rev().take(age) {
            match event.what {
                What::Transferred(transfer) if transfer.faction == faction => {
                    if transfer.to == place {
                        arrived += transfer.forces;
                    }
                    if transfer.from == place {
                        left += transfer.forces;
                    }
                }
                What::Removed { seat, place: from, forces } if (seat, from) == (faction, place) => left += forces,
                _ => {}
            }
        }
        before + arrived - left
    }

    /// Each pending reaction to an entry is to one that happened, in this phase.
    fn check_entries(&self) -> Checked {
        let public = &self.game().state.public;
        let entry = |event: &Event| match event.what {
            What::Entered { seat, place, count } => Some((seat, place, count)),
            _ => None,
        };
        let entries: BTreeSet<_> = self.this_phase().filter_map(entry).collect();
        for step in &public.agenda {
            let (seat, place, count) = match *step {
                Step::Do(Task::Announce { moment: Moment::Entered(entry), .. }) => {
                    (entry.faction, entry.place, entry.count)
                }
                Step::Do(Task::Power(step)) | Step::Ask { question: Question::Power(step), .. } => {
                    let Some(entry) = self.game().rules.entry_behind(step) else { continue };
                    entry
                }
                _ => continue,
            };
            let happened = entries.contains(&(seat, place, count));
            ensure!(happened, "no entry of {count} by {seat} into {place} is on record for the pending step");
        }
        Ok(())
    }

    fn check_components(&self) -> Checked {
        let game = self.game();
        let this_phase = self.this_phase().collect::<Vec<_>>();
        for component in components() {
            game.with_table(|t| component.check_record(t, &game.state, &this_phase))?;
        }
        Ok(())
    }

    /// Each card that a revealed plan played is still to be dealt with, or has been.
    fn check_battle(&self) -> Checked {
        let Some(battle) = self.game().state.public.battle.filter(Battle::is_revealed) else { return Ok(()) };
        let since_reveal = || self.events().rev().take_while(|event| event.rule != Rule::BATTLE_REVEAL);
        for side in &battle.sides {
            let fighter = side.fighter;
            let from = CardPlace::Hand(side.fighter);
            let to = CardPlace::Discards;
            for card in side.plan.cards() {
                let discard = What::CardMoved { card: Some(card), from, to };
                let last = if card.is_one_use() { BattleStage::WinnerCards } else { BattleStage::Aftermath };
                let is_pending = side.on_table.contains(&card) && battle.stage <= last;
                let is_kept = (battle.stage >= BattleStage::LoserCards && !card.is_one_use()) || battle.has_traitor();
                ensure!(
                    is_pending || is_kept || since_reveal().any(|event| event.what == discard),
                    "the discard of the {card} that {fighter} played is neither done nor pending"
                );
            }
        }
        Ok(())
    }
}
