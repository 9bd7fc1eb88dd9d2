//! The Ambassadors in a position and to a reader. They hide nothing, so there is nothing to sample.

use serde_json::{Value as Json, json};

use super::ambassadors::fill_supply;
use crate::catalog::Faction::Ecaz;
use crate::rules::component_prelude::*;

const AMBASSADORS: KeyNames = KeyNames::of::<Ambassador>();

pub(in crate::powers) struct Ambassadors;

impl Component for Ambassadors {
    fn keys(&self) -> &'static [ComponentKey] {
        &[
            ComponentKey {
                name: "ambassadors",
                title: "Ambassador",
                rule: Rule::AMBASSADOR_SUPPLY,
                shape: KeyShape::Map(KeyNames::Strongholds, &KeyShape::One(AMBASSADORS)),
                help: "Stronghold to its Ambassador: `#{ arrakeen: \"guild\" }`.",
                read: |sight| on_board(sight.public).map(|(territory, token)| (territory.id(), json!(token))).collect(),
                summary: SummaryPart::WithBoard,
            },
            ComponentKey {
                name: "ambassador_supply",
                title: "Ambassadors in the supply",
                rule: Rule::AMBASSADOR_SUPPLY,
                shape: KeyShape::Many(AMBASSADORS),
                help: "The Ambassadors that Ecaz can place. The default is its own and five others, counting those \
                       placed.",
                read: |sight| json!(sight.public.tokens.ambassadors_in(AmbassadorPlace::Supply)),
                summary: SummaryPart::Nowhere,
            },
            ComponentKey {
                name: "ambassadors_aside",
                title: "Ambassadors set aside",
                rule: Rule::AMBASSADOR_SUPPLY,
                shape: KeyShape::Many(AMBASSADORS),
                help: "The Ambassadors that have been used and set aside.",
                read: |sight| json!(sight.public.tokens.ambassadors_in(AmbassadorPlace::SetAside)),
                summary: SummaryPart::Nowhere,
            },
            ComponentKey {
                name: "ambassadors_removed",
                title: "Ambassadors out of the game",
                rule: Rule::AMBASSADOR_SUPPLY,
                shape: KeyShape::Many(AMBASSADORS),
                help: "The Ambassadors that are out of the game.",
                read: |sight| json!(sight.public.tokens.ambassadors_in(AmbassadorPlace::Removed)),
                summary: SummaryPart::Nowhere,
            },
        ]
    }

    fn keys_with_a_default(&self) -> &'static [&'static str] {
        &["ambassador_supply"]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        match stage {
            LayoutStage::Tokens => {
                keys.entries("ambassadors", |_, name, json| post(e, json, AmbassadorPlace::At(stronghold(e, name)?)));
                keys.each("ambassador_supply", |json| post(e, json, AmbassadorPlace::Supply));
                keys.each("ambassadors_aside", |json| post(e, json, AmbassadorPlace::SetAside));
                keys.each("ambassadors_removed", |json| post(e, json, AmbassadorPlace::Removed));
            }
            LayoutStage::Supplies
                if e.table().in_force(Rule::AMBASSADOR_SUPPLY) && keys.get("ambassador_supply").is_none() =>
            {
                fill_supply(e, Rule::AMBASSADOR_SUPPLY);
            }
            _ => {}
        }
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        facts.extend(on_board(sight.public).map(|(territory, token)| Fact::Ambassador { territory, token }));
    }

    fn show(&self, facts: &[Fact], pieces: &mut Vec<ShownPiece>) {
        for fact in facts {
            if let Fact::Ambassador { territory, token } = *fact {
                pieces.push(ShownPiece::open(token.name(), "Amb", Some(Ecaz), territory.first_place()));
            }
        }
    }
}

fn on_board(p: &Public) -> impl Iterator<Item = (Territory, Ambassador)> {
    p.tokens.ambassadors.iter().filter_map(|(token, posting)| match *posting {
        AmbassadorPlace::At(territory) => Some((territory, token)),
        _ => None,
    })
}

fn post(e: &mut Engine, json: &Json, posting: AmbassadorPlace) -> Read {
    owner_of(e, Rule::AMBASSADOR_PLACE)?;
    let token: Ambassador = input::named(json)?;
    ensure!(e.tokens.ambassadors[token] == AmbassadorPlace::Pool, "{token} is named twice");
    e.tokens.ambassadors[token] = posting;
    Ok(())
}
