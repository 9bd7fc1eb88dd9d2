//! The No-Field in a position, to a reader, and in a sampled game.

use serde_json::{Value as Json, json};

use super::no_field::{NO_FIELDS, NoField};
use crate::catalog::rulings::NoFieldWorlds;
use crate::rules::component_prelude::*;

impl Component for NoField {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "no_field",
            title: "No-Field",
            rule: Rule::RICHESE_NO_FIELD_SHIP,
            shape: KeyShape::Record(&[
                ("place", "place", KeyShape::One(KeyNames::Places)),
                ("value", "value", KeyShape::OneNumber(&NO_FIELDS)),
                ("last", "last one used", KeyShape::OneNumber(&NO_FIELDS)),
            ]),
            help: "`#{ place, value, last }`: where the No-Field is, what it is worth, and the value of the one used \
                   before it.",
            read,
            summary: SummaryPart::WithBoard,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Tokens {
            keys.one("no_field", |json| lay_out(e, json));
        }
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        let Some((faction, place)) = sight.public.tokens.stand_in else { return };
        facts.push(Fact::NoField { faction, place });
        if let Some(value) = sight.secrets(faction).and_then(|secrets| secrets.own.stand_in) {
            facts.push(Fact::NoFieldValue { seat: faction, value });
        }
    }

    fn show(&self, facts: &[Fact], pieces: &mut Vec<ShownPiece>) {
        let value_of = |fact: &Fact| if let Fact::NoFieldValue { value, .. } = fact { Some(*value) } else { None };
        for fact in facts {
            if let Fact::NoField { faction, place } = *fact {
                let piece = ShownPiece::open("No-Field", "NF", Some(faction), place);
                pieces.push(ShownPiece { is_stand_in: true, ..piece.face_down(facts.iter().find_map(value_of)) });
            }
        }
    }

    fn wording(&self, verb: Verb, key: Key) -> Option<KeyWording> {
        let (question, if_left_out) = match (verb, key) {
            (Verb::Move, Key::NoField) => ("Does the No-Field move?", "no"),
            (_, Key::NoField) => ("Which No-Field token?", "none"),
            _ => return None,
        };
        Some(KeyWording { question: Some(question), if_left_out, has_zero: true })
    }

    fn check(&self, t: &Table, state: &State) -> Checked {
        for (faction, secrets) in state.secrets.iter() {
            let agree = secrets.own.stand_in.is_some() == t.stand_in_of(faction).is_some();
            ensure!(agree, "the No-Field and its value do not match");
        }
        Ok(())
    }

    fn sample(&self, v: &SeatView, faction: Faction, secrets: &mut Secrets, dice: &mut Dice) {
        if v.stand_in_of(faction).is_some() {
            secrets.own.stand_in = v.secrets.learned.stand_in.or_else(|| dice.pick(v.possible_stand_ins()));
        }
    }

    fn reshuffle(&self, t: &Table, holder: SecretHolder, dice: &mut Dice) {
        // In a battle a plan may rest on its value.
        let SecretHolder { faction, secrets, .. } = holder;
        let is_relied_on =
            |side: &Combatant| side.members.contains(faction) && (side.sealed || side.fighter != faction);
        if secrets.own.stand_in.is_some() && !t.battle.iter().flat_map(|battle| &battle.sides).any(is_relied_on) {
            let others = NO_FIELDS.into_iter().filter(|value| Some(*value) != t.tokens.last_stand_in);
            secrets.own.stand_in = dice.pick(others);
        }
    }
}

fn read(sight: &Sight) -> Json {
    let tokens = &sight.public.tokens;
    if tokens.stand_in.is_none() && tokens.last_stand_in.is_none() {
        return Json::Null;
    }
    json!({
        "place": tokens.stand_in.map(|(_, place)| Location::Place(place)),
        "value": sight.find(|secrets| secrets.own.stand_in),
        "last": tokens.last_stand_in,
    })
}

fn read_value(json: &Json) -> Read<u8> {
    match input::number(json, 255)? as u8 {
        value if NO_FIELDS.contains(&value) => Ok(value),
        value => Err(format!("a No-Field is worth 0, 3 or 5, not {value}")),
    }
}

fn lay_out(e: &mut Engine, json: &Json) -> Read {
    let owner = owner_of(e, Rule::RICHESE_NO_FIELD_SHIP)?;
    let json = input::record(json, &["place", "value", "last"])?;
    let given = |key| json.get(key).filter(|json| !json.is_null());
    e.tokens.last_stand_in = given("last").map(read_value).transpose()?;
    let (place, value) = match (given("place"), given("value")) {
        (Some(place), Some(value)) => (input::location(input::text(place)?)?.exact()?, read_value(value)?),
        (None, None) => return Ok(()),
        _ => return Err("a token on the board needs both `place` and `value`".into()),
    };

    let worlds_allowed = e.rules.rulings.no_field_worlds == NoFieldWorlds::Allowed;
    let open = e.table().places_for(owner) - Place::Tanks - e.rules.homes(owner) - e.table().allys_worlds(owner);
    ensure!(open.contains(place) && (place.world().is_none() || worlds_allowed), "a No-Field cannot be in {place}");
    ensure!(e.tokens.last_stand_in != Some(value), "the same token cannot be shipped twice running");
    e.tokens.stand_in = Some((owner, place));
    e.secrets(owner).own.stand_in = Some(value);
    Ok(())
}
