//! Gholas in a position and to a reader. The terms on which they are revived are in `revivals`.

use serde_json::json;

use super::revivals::record_gholas;
use crate::rules::component_prelude::*;

/// The leaders of other factions that the Tleilaxu have revived for themselves.
pub(in crate::powers) struct Gholas;

impl Component for Gholas {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "gholas",
            title: "Gholas",
            rule: Rule::TLEILAXU_GHOLAS,
            shape: KeyShape::Many(KeyNames::Leaders),
            help: "The leaders of other factions that the Tleilaxu have revived for themselves.",
            read: |sight| json!(gholas(sight.public)),
            summary: SummaryPart::WithLeaders,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        match stage {
            LayoutStage::RevivedLeaders => keys.each("gholas", |json| {
                let owner = owner_of(e, Rule::TLEILAXU_GHOLAS)?;
                let leader = input::named(json)?;
                check_takeable(e, owner, leader)?;
                e.move_leader(leader, LeaderPlace::With(owner), Rule::TLEILAXU_GHOLAS);
                Ok(())
            }),
            LayoutStage::Supplies => record_gholas(e),
            _ => {}
        }
    }
}

fn gholas(p: &Public) -> Set<Leader> {
    let foreign: Set<Leader> = p.seats.iter().map(|(faction, seat)| seat.leaders - Leader::of(faction)).collect();
    foreign.filter(Leader::is_regular)
}
