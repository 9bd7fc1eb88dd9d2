//! Every component, in the order in which a position lists their keys. An owner with a folder lists its own.

use super::factions::{atreides, bene_gesserit, choam, duke, ecaz, harkonnen, ixians, moritani, richese, tleilaxu};
use super::{
    additions, discoveries, leader_skills, nexus_cards, slots, special_karama, stronghold_cards, tech, tokens,
};
use crate::rules::Component;

/// The components of one owner.
pub(super) type Components = &'static [&'static dyn Component];

const BY_OWNER: &[Components] = &[
    tleilaxu::TRAITOR_COMPONENTS,
    &[&harkonnen::Captives],
    tleilaxu::LEADER_COMPONENTS,
    &[&duke::DukeDisc],
    atreides::COMPONENTS,
    bene_gesserit::COMPONENTS,
    &[&special_karama::SpecialKaramas],
    ixians::COMPONENTS,
    &[&tech::TechTokens],
    richese::COMPONENTS,
    moritani::COMPONENTS,
    ecaz::COMPONENTS,
    choam::COMPONENTS,
    leader_skills::COMPONENTS,
    stronghold_cards::COMPONENTS,
    nexus_cards::COMPONENTS,
    discoveries::COMPONENTS,
    &[&additions::AddedPlaces, &slots::Slots, &tokens::VariantTokens],
];

pub(crate) fn components() -> impl Iterator<Item = &'static dyn Component> + Clone {
    BY_OWNER.iter().copied().flatten().copied()
}
