//! The No-Field as a piece on the board: shipping, moving and revealing it. Who may use one is for a power to say.

use super::candidates::Candidates;
use super::denial::Denial;
use super::engine::Engine;
use super::fields::Read;
use super::form::{Form, check, refuse, require};
use super::log::{cite, tell};
use super::query::Concealment;
use super::view::View;
use crate::catalog::{Area, Faction, Place, Places, Rule};
use crate::state::{Battle, Forces, Groups, Key, NO_FIELDS, Public, Value};

/// A No-Field that is being shipped.
#[derive(Clone, Copy)]
pub(crate) struct NoField {
    pub(crate) value: u8,
    /// Whether its forces land in its place.
    pub(crate) revealed_at_once: bool,
    with_forces: bool,
}

impl Public {
    pub(crate) fn no_field_of(&self, faction: Faction) -> Option<Place> {
        self.tokens.no_field.filter(|(owner, _)| *owner == faction).map(|(_, place)| place)
    }

    /// Whether a faction's No-Field is in one of `places`.
    pub(crate) fn conceals_in(&self, faction: Faction, places: Places) -> bool {
        self.no_field_of(faction).is_some_and(|place| places.contains(place))
    }

    /// The values of the tokens other than the one revealed last.
    pub(crate) fn fresh_no_fields(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        let last = self.tokens.last_no_field;
        NO_FIELDS.into_iter().filter(move |value| Some(*value) != last)
    }

    /// The faction whose No-Field takes part in a battle.
    pub(crate) fn no_field_in(&self, battle: &Battle) -> Option<Faction> {
        let (owner, at) = self.tokens.no_field?;
        (battle.field.contains(at) && battle.sides.iter().any(|side| side.members.contains(owner))).then_some(owner)
    }
}

impl Form<'_> {
    /// The No-Field of a shipment, if it has one.
    pub(crate) fn shipped_no_field(&mut self, v: &View, from: Area, to: Place) -> Read<Option<NoField>> {
        let (seat, terms, is_placed) =
            (v.seat, crate::powers::NO_FIELD_SHIPMENT.of(v.seat, to), v.tokens.no_field.is_some());
        let candidates = || {
            let is_open = from == Area::Reserves && v.peek(terms).allowed && !is_placed;
            let values = v.fresh_no_fields().filter(|_| is_open);
            Candidates::Values(values.map(|value| Value::Number(value.into())).collect())
        };
        let Some(value) = self.maybe_number(Key::NoField, candidates)? else { return Ok(None) };
        let Concealment { allowed, revealed_at_once, with_forces, .. } = v.ask(terms).value;
        let (rule, limits) = (Rule::RICHESE_NO_FIELD_SHIP, Rule::RICHESE_NO_FIELD_LIMITS);
        check!(self, allowed || to.world().is_none(), Rule::HOMEWORLD_NO_FIELD, "a No-Field goes only to Arrakis");
        check!(
            self,
            allowed || !v.rules.owner(rule).is_some_and(|owner| v.allied(seat, owner)),
            Rule::RICHESE_ALLIANCE_NO_FIELD,
            "an ally needs consent, and to ship from off-planet"
        );
        require!(self, allowed && from == Area::Reserves, rule, "{seat} cannot ship a No-Field from {from} to {to}");
        let Some(value) = NO_FIELDS.into_iter().find(|token| u16::from(*token) == value) else {
            refuse!(self, rule, "a No-Field is worth 0, 3 or 5, not {value}");
        };
        require!(self, !is_placed, limits, "the No-Field on the board must be revealed first");
        require!(self, v.tokens.last_no_field != Some(value), limits, "the {value} cannot be shipped twice running");
        Ok(Some(NoField { value, revealed_at_once, with_forces }))
    }

    /// The forces that land with a shipped No-Field, or in its place.
    pub(crate) fn forces_with_no_field(&mut self, v: &View, token: NoField) -> Read<Groups> {
        let (reserves, rule) = (v.reserves(v.seat), Rule::RICHESE_NO_FIELD_SHIP);
        if token.revealed_at_once {
            let count = token.value.min(reserves.total().total());
            return match v.rules.homes(v.seat).len() {
                1 => self.forces_or_most(reserves, count..=count),
                _ => self.reserves(v, count..=count),
            };
        }
        let most = if token.with_forces { Faction::FORCES } else { 0 };
        let beside = self.maybe_forces(Key::Forces, reserves, 0..=most, rule)?.unwrap_or_default();
        if beside.total().total() > most {
            self.deny(v, Denial::ForcesBesideNoField);
            check!(self, false, rule, "no forces may come with the No-Field");
        }
        Ok(beside)
    }

    /// Where the seat's No-Field stands, if it is to move out of `from`.
    pub(crate) fn moved_no_field(&mut self, v: &View, from: Area) -> Read<Option<Place>> {
        let (seat, rule) = (v.seat, Rule::RICHESE_NO_FIELD_PRESENCE);
        let token = v.no_field_of(seat).filter(|place| (from.places() & v.clear()).contains(*place));
        if !self.flag(Key::NoField, token.is_some())? {
            return Ok(None);
        }
        require!(self, token.is_some(), rule, "{seat} has no No-Field that can leave {from}");
        if let Some(rule) = v.forbidder(crate::powers::MAY_MOVE_NO_FIELD.of(seat)) {
            refuse!(self, rule, "the No-Field cannot move");
        }
        Ok(token)
    }
}

impl Engine<'_> {
    /// Notes the value of a No-Field that has landed.
    pub(crate) fn land_no_field(&mut self, faction: Faction, token: NoField) {
        match token.revealed_at_once {
            true => self.tokens.last_no_field = Some(token.value),
            false => self.secrets(faction).own.no_field = Some(token.value),
        }
    }

    /// Turns over the No-Field as a battle's plans are shown, if it takes part.
    pub(crate) fn reveal_no_field_with_plans(&mut self, battle: &Battle) {
        let Some(owner) = self.no_field_in(battle) else { return };
        cite!(self, Rule::RICHESE_NO_FIELD_BATTLE, "the No-Field is revealed with the plans");
        if battle.area.world().is_none() || self.state.secrets[owner].own.no_field != Some(0) {
            return self.reveal_no_field_in(battle.field);
        }
        tell!(self, Rule::HOMEWORLD_NO_FIELD, owner, "The No-Field is a 0, and is a garrison until the battle is over");
    }

    /// Turns over the No-Field if it is in one of `places`. Its forces come from reserves, as far as there are any.
    pub(crate) fn reveal_no_field_in(&mut self, places: Places) {
        let Some((owner, place)) = self.tokens.no_field.filter(|(_, place)| places.contains(*place)) else { return };
        let value = self.secrets(owner).own.no_field.take().unwrap_or_default();
        (self.tokens.no_field, self.tokens.last_no_field) = (None, Some(value));
        let rule = Rule::RICHESE_NO_FIELD_REVEAL;
        tell!(self, rule, owner, "The No-Field in {place} is a {value}");
        if self.rules.has_homeworlds() {
            cite!(self, Rule::HOMEWORLD_NO_FIELD, "only now do its forces leave {}", self.rules.home(owner));
        }
        let drawn = self.table().reserves(owner).take(Forces::normals(value));
        self.transfer(drawn.sent(owner, place, rule));
    }
}
