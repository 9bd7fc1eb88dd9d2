//! Which of the seat's leaders may be traitors together. The opponent knows, and plans for it.

use std::collections::BTreeMap;

use crate::odds::staging::StagedBattle;
use crate::odds::unknowns::Unknowns;
use crate::odds::{OddsResult, because};
use crate::rules::prelude::*;

/// Each risk is that one of some factions holds a leader's Traitor card. Its bit is its place in the list.
#[derive(Default)]
pub(super) struct TraitorRisks(Vec<(Leader, Factions)>);

impl TraitorRisks {
    pub(super) fn bit(&mut self, leader: Leader, callers: Factions) -> OddsResult<u64> {
        if !self.0.contains(&(leader, callers)) {
            self.0.push((leader, callers));
        }
        let index = self.0.iter().take_while(|risk| **risk != (leader, callers)).count();
        match 1_u64.checked_shl(index as u32) {
            Some(bit) => Ok(bit),
            None => because!("there are more than {} ways for a leader to be a traitor", u64::BITS),
        }
    }

    /// Each set of risks that can come true, with its chance, when the unseen Traitor cards are dealt.
    pub(super) fn deals(&self, staged: &StagedBattle, unknowns: &Unknowns) -> Vec<(u64, f64)> {
        let leaders: Set<Leader> = self.0.iter().map(|(leader, _)| *leader).collect();
        let callers: Vec<Faction> = self.0.iter().map(|(_, callers)| *callers).collect::<Factions>().iter().collect();
        let room: Vec<usize> = callers.iter().map(|caller| unknowns.unseen_with(staged, (*caller).into())).collect();

        // Each leader's card in turn takes one of the places that are left, in a caller's hand or elsewhere.
        let mut deals = vec![(0, room, 1.0)];
        for (dealt, leader) in leaders.iter().enumerate() {
            let places = unknowns.unseen_traitors.len() - dealt;
            for (betrayed, room, chance) in std::mem::take(&mut deals) {
                for (index, caller) in callers.iter().enumerate().filter(|(index, _)| room[*index] > 0) {
                    let mut left = room.clone();
                    left[index] -= 1;
                    let share = room[index] as f64 / places as f64;
                    deals.push((betrayed | self.true_when(*caller, leader), left, chance * share));
                }
                let elsewhere = places.saturating_sub(room.iter().sum());
                if elsewhere > 0 {
                    deals.push((betrayed, room, chance * elsewhere as f64 / places as f64));
                }
            }
        }
        let whole: f64 = deals.iter().map(|(.., chance)| chance).sum();
        let mut merged = BTreeMap::new();
        for (betrayed, _, chance) in deals {
            *merged.entry(betrayed).or_insert(0.0) += chance / whole;
        }
        merged.into_iter().collect()
    }

    /// The risks that come true when a faction holds a leader's card.
    fn true_when(&self, holder: Faction, leader: Leader) -> u64 {
        let risks =
            self.0.iter().zip(0..).filter(|((at_risk, callers), _)| *at_risk == leader && callers.contains(holder));
        risks.fold(0, |bits, (_, index)| bits | 1_u64 << index)
    }
}
