//! The Stronghold Cards in a position and to a reader. They hide nothing, so there is nothing to sample.

use serde_json::{Map, Value as Json, json};

use super::{cards_in_play, cards_of, copied_card};
use crate::rules::component_prelude::*;

pub(super) struct StrongholdCards;

impl Component for StrongholdCards {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "stronghold_cards",
            title: "Stronghold Card",
            rule: Rule::STRONGHOLD_CARD_CLAIM,
            shape: KeyShape::Map(const { KeyNames::of::<StrongholdCard>() }, &KeyShape::One(KeyNames::Seats)),
            help: "Stronghold to the holder of its Stronghold Card: `#{ arrakeen: \"atreides\" }`.",
            read: |sight| json!(sight.public.modules.stronghold_cards),
            summary: SummaryPart::WithBoard,
        }]
    }

    fn open_box(&self, e: &mut Engine) {
        if e.rules.modules.contains(Module::StrongholdCards) {
            why_applied!(e, Rule::STRONGHOLD_CARD_MODULE, "this game has Stronghold Cards");
            why_applied!(e, Rule::STRONGHOLD_CARD_CARDS, "the cards are those of {}", cards_in_play(e));
            why_applied!(e, Rule::STRONGHOLD_CARD_SETUP, "every card starts set aside");
        }
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage != LayoutStage::Tokens {
            return;
        }
        keys.entries("stronghold_cards", |_, name, json| {
            check_module(e, Module::StrongholdCards)?;
            let card: StrongholdCard = input::id(name)?;
            ensure!(cards_in_play(e).contains(card), "the {card} is not in this game, and so nor is its card");
            e.modules.stronghold_cards[card] = Some(playing(e, input::named(json)?)?);
            Ok(())
        });
    }

    fn read_seat(&self, sight: &Sight, faction: Faction, fields: &mut Map<String, Json>) {
        fields.insert("stronghold_cards".into(), json!(cards_of(sight.public, faction)));
    }

    fn read_battle(&self, sight: &Sight, fields: &mut Map<String, Json>) {
        fields.insert("copied_card".into(), json!(copied_card(sight.public)));
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        for (card, holder) in sight.public.modules.stronghold_cards.iter() {
            facts.extend(holder.map(|faction| Fact::StrongholdCard { faction, card }));
        }
    }

    fn wording(&self, verb: Verb, key: Key) -> Option<KeyWording> {
        let copies = (verb, key) == (Verb::Power(Rule::STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD), Key::Place);
        copies.then_some(KeyWording {
            question: Some("Which stronghold's card do you copy?"),
            if_left_out: "",
            has_zero: false,
        })
    }

    fn check(&self, t: &Table, _: &State) -> Checked {
        let holders: Factions = t.modules.stronghold_cards.iter().map(|(_, holder)| *holder).collect();
        ensure!((holders - t.seated()).is_empty(), "{} is not playing", holders - t.seated());
        let is_on = t.rules.modules.contains(Module::StrongholdCards);
        ensure!(is_on || holders.is_empty(), "{holders} cannot hold a Stronghold Card, since that module is off");
        Ok(())
    }
}
