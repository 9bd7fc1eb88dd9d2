//! The Hidden Mobile Stronghold in a position and to a reader.

use serde_json::{Value as Json, json};

use crate::catalog::Faction::Ixians;
use crate::rules::component_prelude::*;

pub(in crate::powers) struct MobileStronghold;

impl Component for MobileStronghold {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "mobile_stronghold",
            title: "The Hidden Mobile Stronghold points at",
            rule: Rule::HMS_PLACE,
            shape: KeyShape::One(KeyNames::Places),
            help: "The place that the Hidden Mobile Stronghold points at. A position's default is `\"polar_sink\"`.",
            read: |sight| json!(sight.public.tokens.mobile_stronghold.map(|piece| Location::Place(piece.into()))),
            summary: SummaryPart::WithBoard,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Map {
            let stated = keys.one("mobile_stronghold", |json| read_door(e, json));
            let usual = e.rules.owner(Rule::HMS_PLACE).map(|_| Piece::PolarSink);
            e.tokens.mobile_stronghold = stated.or(usual);
        }
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        facts.extend(sight.public.tokens.mobile_stronghold.map(|place| Fact::MobileStronghold { place }));
    }

    fn show(&self, facts: &[Fact], pieces: &mut Vec<ShownPiece>) {
        for fact in facts {
            if let Fact::MobileStronghold { place } = *fact {
                pieces.push(ShownPiece::open("the mobile stronghold points here", "HMS", Some(Ixians), place.into()));
            }
        }
    }
}

fn read_door(e: &Engine, json: &Json) -> Read<Piece> {
    owner_of(e, Rule::HMS_PLACE)?;
    let piece = input::piece(input::text(json)?)?;
    ensure!(!piece.territory().is_stronghold(), "it cannot point at a stronghold");
    ensure!(piece.is_on_the_map(), "it cannot point at a place that is itself inside another");
    Ok(piece)
}
