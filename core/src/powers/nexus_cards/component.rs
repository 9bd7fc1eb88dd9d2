//! The Nexus cards in a position, to a reader, and in a sampled game.

use serde_json::{Map, Value as Json, json};

use super::deck;
use crate::rules::component_prelude::*;

const CARDS: KeyNames = KeyNames::of::<NexusCard>();

pub(super) struct NexusCards;

impl Component for NexusCards {
    fn keys(&self) -> &'static [ComponentKey] {
        &[
            ComponentKey {
                name: "nexus_cards",
                title: "Nexus card",
                rule: Rule::NEXUS_CARD_DRAW,
                shape: KeyShape::Map(KeyNames::Seats, &KeyShape::One(CARDS)),
                help: "Faction to its Nexus card: `#{ atreides: \"guild\" }`.",
                read: |sight| {
                    let holders = sight.public.modules.nexus_holders;
                    holders.iter().map(|holder| (holder.id(), json!(card_of(sight, holder)))).collect()
                },
                summary: SummaryPart::WithLeaders,
            },
            ComponentKey {
                name: "nexus_discards",
                title: "Nexus cards discarded",
                rule: Rule::NEXUS_CARD_DRAW,
                shape: KeyShape::Many(CARDS),
                help: "The Nexus cards that have been played or discarded, the top one last.",
                read: |sight| json!(sight.public.modules.nexus_discards),
                summary: SummaryPart::Nowhere,
            },
        ]
    }

    fn decks(&self) -> &'static [ComponentDeck] {
        &[ComponentDeck {
            name: "nexus",
            module: Module::NexusCards,
            read: |hidden| top_first(&hidden.modules.nexus),
            stack: |hidden, names| stack(&mut hidden.modules.nexus, names),
        }]
    }

    fn open_box(&self, e: &mut Engine) {
        if e.rules.modules.contains(Module::NexusCards) {
            why_applied!(e, Rule::NEXUS_CARD_MODULE, "this game has Nexus cards");
            why_applied!(e, Rule::NEXUS_CARD_DECK, "all {} are shuffled, and none is dealt", NexusCard::COUNT);
            let hidden = e.hidden();
            hidden.modules.nexus.extend(NexusCard::VALUES);
            hidden.chance.roll(|dice| dice.shuffle(&mut hidden.modules.nexus));
        }
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage != LayoutStage::Tokens {
            return;
        }
        keys.entries("nexus_cards", |_, name, json| {
            let (holder, card) = (playing(e, input::id(name)?)?, take(e, json)?);
            let rule = Rule::NEXUS_CARD_ALLIANCE;
            ensure!(e.ally(holder).is_none(), "{holder} has an ally, and so holds no Nexus card [{rule}]");
            deck::give(e, holder, card);
            Ok(())
        });
        keys.each("nexus_discards", |json| take(e, json).map(|card| e.modules.nexus_discards.push(card)));
    }

    fn read_seat(&self, sight: &Sight, faction: Faction, fields: &mut Map<String, Json>) {
        fields.insert("nexus_card".into(), json!(card_of(sight, faction)));
        fields.insert("has_nexus_card".into(), sight.public.modules.nexus_holders.contains(faction).into());
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        for faction in sight.public.modules.nexus_holders {
            facts.push(Fact::NexusCard { faction });
            facts.extend(card_of(sight, faction).map(|card| Fact::NexusFace { seat: faction, card }));
        }
    }

    fn wording(&self, verb: Verb, key: Key) -> Option<KeyWording> {
        let Verb::Power(rule) = verb else { return None };
        let (question, if_left_out) = match (rule, key) {
            (Rule::NEXUS_CARD_BENE_GESSERIT_CUNNING, Key::Place) => {
                ("Where do advisors become fighters?", "wherever they may")
            }
            (Rule::NEXUS_CARD_CHOAM_CUNNING, Key::Choice) => ("Which Worthless card's effect do you want?", ""),
            (Rule::NEXUS_CARD_CHOAM_CUNNING, Key::Card) => ("Which card do you discard for it?", ""),
            (Rule::NEXUS_CARD_CHOAM_SECRET_ALLY, Key::Card) => ("Which card do you sell?", ""),
            (Rule::NEXUS_CARD_HARKONNEN_CUNNING | Rule::NEXUS_CARD_HARKONNEN_SECRET_ALLY, Key::Value) => {
                ("Which Traitor card do you give back?", "")
            }
            (Rule::NEXUS_CARD_MORITANI_SECRET_ALLY, Key::Card) => ("Which card do you keep?", ""),
            (Rule::NEXUS_CARD_RICHESE_CUNNING, Key::NoField) => ("Which No-Field token goes face up?", ""),
            (Rule::NEXUS_CARD_TLEILAXU_SECRET_ALLY, Key::Leader) => ("Which leader do you revive?", "no leader"),
            (Rule::NEXUS_CARD_TLEILAXU_SECRET_ALLY, Key::Forces) => ("How many forces are revived?", "none"),
            _ => return None,
        };
        Some(KeyWording { question: Some(question), if_left_out, has_zero: false })
    }

    fn secrecy_rule(&self, t: &Table) -> Option<Rule> {
        t.rules.modules.contains(Module::NexusCards).then_some(Rule::NEXUS_CARD_SECRET)
    }

    fn check(&self, t: &Table, state: &State) -> Checked {
        let held = || state.secrets.iter().filter_map(|(holder, secrets)| Some((holder, secrets.modules.nexus_card?)));
        let unheld = state.hidden.modules.nexus.into_iter().chain(t.modules.nexus_discards);
        let found: Vec<NexusCard> = unheld.chain(held().map(|(_, card)| card)).collect();
        let due = if t.rules.modules.contains(Module::NexusCards) { NexusCard::COUNT } else { 0 };
        let different = found.iter().copied().collect::<Set<NexusCard>>().len();
        ensure!(found.len() == due && different == due, "there are not {due} different Nexus cards");
        let holders: Factions = held().map(|(holder, _)| holder).collect();
        ensure!(holders == t.modules.nexus_holders, "the Nexus cards are not held by those who show one");
        Ok(())
    }

    fn redeal(&self, rules: &Ruleset, state: &mut State, keepers: Factions, dice: &mut Dice) {
        if !rules.modules.contains(Module::NexusCards) {
            return;
        }
        let State { public, secrets, hidden, .. } = state;
        let kept: Set<NexusCard> = keepers.iter().map(|seat| secrets[seat].modules.nexus_card).collect();
        let discarded: Set<NexusCard> = public.modules.nexus_discards.into_iter().collect();
        let deck = &mut hidden.modules.nexus;
        *deck = (Set::all() - kept - discarded).iter().collect();
        dice.shuffle(deck);
        for holder in public.modules.nexus_holders - keepers {
            secrets[holder].modules.nexus_card = deck.pop();
        }
    }
}

fn card_of(sight: &Sight, faction: Faction) -> Option<NexusCard> {
    sight.secrets(faction)?.modules.nexus_card
}

/// Takes the card that a position names out of the deck.
fn take(e: &mut Engine, json: &Json) -> Read<NexusCard> {
    check_module(e, Module::NexusCards)?;
    take_from(&mut e.hidden().modules.nexus, input::named(json)?)
}
