//! The keys for tokens, and for what powers remember.

use serde_json::Value as Json;

use super::{owner_of, piece, playing, turn};
use crate::game::keys::Keys;
use crate::powers;
use crate::rules::prelude::*;
use crate::state::input::{Read, flag, id, list, location, named, number, record, text};

pub(super) fn mobile_stronghold(e: &mut Engine, keys: &mut Keys) {
    let stated = keys.one("mobile_stronghold", |json| {
        owner_of(e, Rule::HMS_PLACE)?;
        match piece(text(json)?)? {
            piece if piece.territory().is_stronghold() => Err("it cannot point at a stronghold".into()),
            piece => Ok(piece),
        }
    });
    e.tokens.mobile_stronghold = stated.or(owner_of(e, Rule::HMS_PLACE).ok().map(|_| Piece::PolarSink));
}

pub(super) fn lay_out(e: &mut Engine, keys: &mut Keys) {
    keys.one("prediction", |json| prediction(e, json));
    keys.one("no_field", |json| no_field(e, json));
    keys.one("inflation", |json| inflation(e, json));
    keys.each("special_karama_used", |json| playing(e, named(json)?).map(|it| e.seats[it].special_karama_used = true));
    marks(e, keys);
    terror(e, keys);
    ambassadors(e, keys);
    keys.entries("tech_tokens", |_, token, json| {
        if !e.rules.modules.contains(Module::TechTokens) {
            return Err("the Tech Tokens module is off".into());
        }
        let (token, holder) = (id::<TechToken>(token)?, playing(e, named(json)?)?);
        e.tokens.tech[token] = Some(holder);
        Ok(())
    });
    powers::finish_position(e, keys.get("ambassador_supply").is_some());
}

pub(super) fn marks(e: &mut Engine, keys: &mut Keys) {
    // Another key may have left some of these marks already.
    let mut implied = std::mem::take(&mut e.marks);
    keys.each("marks", |json| {
        let mark: Mark = serde_path_to_error::deserialize(json).map_err(|error| error.to_string())?;
        match mark.memo {
            Memo::Number(number) if number > MOST_SPICE && !mark.rule.is_homebrew() => {
                return Err(format!("{} remembers no number over {MOST_SPICE}", mark.rule));
            }
            Memo::Faction(faction) => _ = playing(e, faction)?,
            _ => {}
        }
        playing(e, mark.faction).map(|_| e.marks.push(mark))
    });
    implied.retain(|mark| !e.marks.contains(mark));
    e.marks.splice(..0, implied);
}

fn prediction(e: &mut Engine, json: &Json) -> Read {
    let (owner, json) = (owner_of(e, Rule::BENE_GESSERIT_PREDICTION)?, record(json, &["faction", "turn"])?);
    let prediction = Prediction { faction: playing(e, named(&json["faction"])?)?, turn: turn(&json["turn"])? };
    if prediction.faction == owner {
        return Err(format!("{owner} must name another faction"));
    }
    e.secrets(owner).own.prediction = Some(prediction);
    Ok(())
}

fn no_field(e: &mut Engine, json: &Json) -> Read {
    let (owner, json) = (owner_of(e, Rule::RICHESE_NO_FIELD_SHIP)?, record(json, &["place", "value", "last"])?);
    let token = |json: &Json| match number(json, 255)? as u8 {
        value if NO_FIELDS.contains(&value) => Ok(value),
        value => Err(format!("a No-Field is worth 0, 3 or 5, not {value}")),
    };
    let given = |key| json.get(key).filter(|json| !json.is_null());
    e.tokens.last_no_field = given("last").map(token).transpose()?;
    let (place, value) = match (given("place"), given("value")) {
        (Some(place), Some(value)) => (location(text(place)?)?.exact()?, token(value)?),
        (None, None) => return Ok(()),
        _ => return Err("a token on the board needs both `place` and `value`".into()),
    };
    let worlds_allowed = e.rules.rulings.no_field_worlds == rulings::NoFieldWorlds::Allowed;
    let open = e.table().places_for(owner) - Place::Tanks - e.rules.homes(owner) - e.table().allys_worlds(owner);
    if !open.contains(place) || (place.world().is_some() && !worlds_allowed) {
        return Err(format!("a No-Field cannot be in {place}"));
    }
    if e.tokens.last_no_field == Some(value) {
        return Err("the same token cannot be shipped twice running".into());
    }
    e.tokens.no_field = Some((owner, place));
    e.secrets(owner).own.no_field = Some(value);
    Ok(())
}

fn inflation(e: &mut Engine, json: &Json) -> Read {
    owner_of(e, Rule::CHOAM_INFLATION)?;
    let json = record(json, &["side", "flipped"])?;
    let side = match json.get("side").filter(|side| !side.is_null()).map(named).transpose()? {
        side @ (None | Some(Word::Double | Word::Cancel)) => side,
        Some(other) => return Err(format!("its side is double or cancel, not {other}")),
    };
    powers::Inflation { side, flipped: json.get("flipped").map(flag).transpose()?.unwrap_or(false) }.set(e);
    Ok(())
}

fn stronghold(e: &Engine, name: &str) -> Read<Territory> {
    let territory: Territory = id(name)?;
    let fit = territory.is_stronghold() && e.arrakis().meets(territory.places());
    fit.then_some(territory).ok_or_else(|| format!("{territory} is not a stronghold of this game"))
}

fn terror(e: &mut Engine, keys: &mut Keys) {
    let take = |e: &mut Engine, json: &Json| {
        let (owner, token) = (owner_of(e, Rule::TERROR_PLACE)?, named::<Terror>(json)?);
        let supply = &mut e.secrets(owner).own.terror_supply;
        let held = std::mem::replace(supply, *supply - token).contains(token);
        held.then_some(token).ok_or_else(|| format!("{token} is named twice"))
    };
    keys.entries("terror", |_, name, tokens| {
        let territory = stronghold(e, name)?;
        if territory == Territory::HiddenMobileStronghold {
            return Err("Terror is never placed in the mobile stronghold".into());
        }
        let tokens = if tokens.is_string() { std::slice::from_ref(tokens) } else { list(tokens)? };
        tokens.iter().try_for_each(|json| take(e, json).map(|token| powers::place_terror(e, token, Some(territory))))
    });
    keys.each("terror_spent", |json| take(e, json).map(|token| e.tokens.terror_spent.insert(token)));
    keys.each("terror_removed", |json| {
        let (owner, token) = (owner_of(e, Rule::TERROR_PLACE)?, take(e, json)?);
        e.secrets(owner).own.terror_removed.insert(token);
        Ok(())
    });
    keys.one("aftermath", |json| {
        let territory = stronghold(e, text(json)?)?;
        if !e.tokens.terror_spent.contains(Terror::Atomics) {
            take(e, &Terror::Atomics.id().into())?;
        }
        e.tokens.terror_spent.insert(Terror::Atomics);
        e.tokens.aftermath = Some(territory);
        Ok(())
    });
}

fn ambassadors(e: &mut Engine, keys: &mut Keys) {
    let post = |e: &mut Engine, json: &Json, posting| {
        owner_of(e, Rule::AMBASSADOR_PLACE)?;
        let token: Ambassador = named(json)?;
        let was = std::mem::replace(&mut e.tokens.ambassadors[token], posting);
        if was == Posting::Pool { Ok(()) } else { Err(format!("{token} is named twice")) }
    };
    keys.entries("ambassadors", |_, name, json| post(e, json, Posting::At(stronghold(e, name)?)));
    keys.each("ambassador_supply", |json| post(e, json, Posting::Supply));
    keys.each("ambassadors_aside", |json| post(e, json, Posting::SetAside));
    keys.each("ambassadors_removed", |json| post(e, json, Posting::Removed));
}
