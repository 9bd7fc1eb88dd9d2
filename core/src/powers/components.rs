//! Every component, in the order in which a position lists their keys. A new one is added here.

use super::factions::atreides::kwisatz_component;
use super::factions::{bene_gesserit, choam, duke, ecaz, harkonnen, ixians, moritani, richese, tleilaxu};
use super::{special_karama, tech};
use crate::rules::Component;

pub(crate) const COMPONENTS: &[&dyn Component] = &[
    &tleilaxu::face_dancers::SpentFaceDancers,
    &harkonnen::Captives,
    &tleilaxu::gholas::Gholas,
    &duke::DukeDisc,
    &kwisatz_component::KwisatzHaderach,
    &bene_gesserit::prediction::PredictionCards,
    &bene_gesserit::advisor_side::Advisors,
    &special_karama::SpecialKaramas,
    &ixians::stronghold_component::MobileStronghold,
    &tech::TechTokens,
    &richese::Cache,
    &richese::no_field::NoField,
    &moritani::terror_component::TerrorTokens,
    &ecaz::ambassador_component::Ambassadors,
    &choam::charity::InflationToken,
    &super::additions::AddedPlaces,
];
