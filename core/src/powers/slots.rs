//! A variant's slots in a position, to a reader, and in a game that a bot imagines.

use serde_json::{Map, Value as Json};

use crate::rules::component_prelude::*;
use crate::rules::{Slot, SlotContent, SlotSubject};

pub(super) struct Slots;

impl Component for Slots {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "slots",
            title: "Slots",
            rule: Rule::GAME_PIECES,
            shape: KeyShape::Free,
            help: "What the game's variant keeps, by the name of each slot: one value if it belongs to the table, and \
                   otherwise a map by faction or by place.",
            read: |sight| {
                sight.rules.variant_slots().iter().map(|slot| (slot.name.clone(), read(sight, slot))).collect()
            },
            summary: SummaryPart::WithBoard,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        // What lasts for a phase is cleared as the phase starts, so the slots are laid out again after that.
        if !matches!(stage, LayoutStage::Tokens | LayoutStage::PhaseBegun) {
            return;
        }
        keys.entries("slots", |_, name, json| {
            let slot = e.rules.slot(name)?;
            if slot.subject == SlotSubject::Table {
                return set(e, slot, None, json);
            }
            for (subject, value) in input::map(json)?.iter().filter(|(_, value)| !value.is_null()) {
                set(e, slot, Some(&subject.as_str().into()), value)
                    .map_err(|fault| format!("{subject:.60}: {fault}"))?;
            }
            Ok(())
        });
    }

    fn notes(&self, sight: &Sight, secrets: &Secrets, notes: &mut Vec<SeatNote>) {
        for slot in sight.rules.variant_slots() {
            if let Some(memo) = secrets.kept.iter().find(|kept| kept.id == slot.id).and_then(|kept| kept.memo) {
                notes.push(SeatNote { title: slot.title, text: memo.to_string() });
            }
        }
    }

    fn check(&self, t: &Table, state: &State) -> Checked {
        let is_declared =
            |id: Rule| t.rules.variant_slots().iter().any(|slot| slot.id == id) || token_names(id).is_some();
        let secret = state.secrets.iter().flat_map(|(_, secrets)| &secrets.kept);
        for Kept { id, faction, memo, .. } in t.kept.iter().chain(secret) {
            ensure!(is_declared(*id), "no variant of this game has {id}");
            let named = Factions::from(*faction) | memo.and_then(Memo::faction);
            ensure!((named - t.seated()).is_empty(), "{} is not playing", named - t.seated());
        }
        Ok(())
    }

    fn sample(&self, v: &SeatView, faction: Faction, secrets: &mut Secrets, dice: &mut Dice) {
        // A number that nobody has seen is taken to be 0.
        for slot in v.rules.variant_slots().iter().filter(|slot| slot.is_secret && slot.content != SlotContent::Number)
        {
            let memo = any_value(v, slot, faction, dice);
            secrets.kept.try_push(Kept { id: slot.id, span: slot.span, faction: Some(faction), place: None, memo });
        }
    }

    fn reshuffle(&self, t: &Table, holder: SecretHolder, dice: &mut Dice) {
        for kept in holder.secrets.kept.iter_mut().filter(|_| !holder.has_declared) {
            if let Some(slot) = t.rules.variant_slots().iter().find(|slot| slot.id == kept.id) {
                kept.memo = any_value(t, slot, holder.faction, dice).or(kept.memo);
            }
        }
    }
}

/// What a reader knows of a slot. Of the places, only those that hold something are listed.
fn read(sight: &Sight, slot: &Slot) -> Json {
    let p = sight.public;
    let held = || p.kept.iter().filter(|kept| kept.id == slot.id);
    match slot.subject {
        SlotSubject::Table => slot.shown(held().next().and_then(|kept| kept.memo)),
        SlotSubject::Place => {
            held().filter_map(|kept| Some((kept.place?.area().id(), slot.shown(kept.memo)))).collect()
        }
        SlotSubject::Faction => {
            let mut values = Map::new();
            for faction in p.seats.order() {
                let at = Kept { id: slot.id, faction: Some(faction), ..Kept::default() };
                let value = match sight.secrets(faction) {
                    None if slot.is_secret => Json::Null,
                    secrets => slot.shown(slot.get(at, p, secrets.map_or(&[], |secrets| &secrets.kept))),
                };
                values.insert(faction.id().into(), value);
            }
            values.into()
        }
    }
}

fn set(e: &mut Engine, slot: &Slot, subject: Option<&Json>, value: &Json) -> Read {
    let kept = Kept { memo: slot.read(value, e.seated())?, ..slot.at(subject, e.seated())? };
    match kept.faction {
        Some(faction) if slot.is_secret => return e.keep_secret(faction, kept),
        // To set it again would change its place among the marks.
        _ if slot.get(kept, e, &[]) == kept.memo => {}
        _ => e.keep_in_the_open(kept),
    }
    Ok(())
}

fn any_value(t: &Table, slot: &Slot, holder: Faction, dice: &mut Dice) -> Option<Memo> {
    /// Secret numbers are mostly small counts.
    const LIKELY_NUMBERS: usize = 10;
    match slot.content {
        SlotContent::Number => Some(Memo::Number(1 + dice.below(LIKELY_NUMBERS) as u16)),
        SlotContent::Faction => dice.pick((t.seated() - holder).iter()).map(Memo::Faction),
        SlotContent::Place => dice.pick(t.arrakis().iter()).map(Memo::Place),
        SlotContent::Leader => dice.pick(t.leaders_in_game().iter()).map(Memo::Leader),
        SlotContent::Card => dice.pick(Card::known().iter()).map(Memo::Card),
    }
}
