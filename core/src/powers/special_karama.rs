//! The record of which factions have used their special Karama power. Each power is in its faction's own file.

use serde_json::json;

use crate::rules::component_prelude::*;

pub(super) struct SpecialKaramas;

impl Component for SpecialKaramas {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "special_karama_used",
            title: "Have used their special Karama power",
            rule: Rule::KARAMA_SPECIAL,
            shape: KeyShape::Many(KeyNames::Seats),
            help: "The factions that have used their special Karama power.",
            read: |sight| {
                json!(sight.public.seated().filter(|faction| sight.public.seats[faction].special_karama_used))
            },
            summary: SummaryPart::Nowhere,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Tokens {
            keys.each("special_karama_used", |json| {
                let faction = playing(e, input::named(json)?)?;
                e.seats[faction].special_karama_used = true;
                Ok(())
            });
        }
    }
}
