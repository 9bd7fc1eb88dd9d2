//! The No-Field in play: shipping it, moving it and revealing it. It is the game's stand-in for forces.

use crate::catalog::Faction::{Fremen, Richese};
use crate::catalog::rulings::NoFieldWorlds;
use crate::phases::shipping_order;
use crate::powers::{ally, any_time, during};
use crate::rules::prelude::*;
use crate::rules::{ShippedStandIn, StandInRules};

/// The values of the three tokens.
pub(crate) const NO_FIELDS: [u8; 3] = [0, 3, 5];

points! {
    POINTS;

    /// May it ship a No-Field, and may forces come too: any number, or else an `escort` of so many?
    NO_FIELD_SHIPMENT "no_field": Concealment[RICHESE_NO_FIELD_SHIP] "a No-Field"
        (faction, to) -> (allowed, with_forces, escort), None, window;
    /// May a faction move its No-Field?
    MAY_MOVE_NO_FIELD "may_move_no_field": Permit[RICHESE_NO_FIELD_PRESENCE] "move its No-Field"
        (faction) -> (allowed), Forbids;
}

fn can_land(t: &Table, to: Place) -> bool {
    to.piece().is_some() || t.rules.rulings.no_field_worlds == NoFieldWorlds::Allowed
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.has_stand_in(&NoField);
    book.advantage(Richese, Rule::RICHESE_NO_FIELD_SHIP)
        .works(&[Rule::RICHESE_NO_FIELD_PRESENCE])
        .stoppable(Span::Use)
        .amends(NO_FIELD_SHIPMENT, |t, token| token.allowed |= token.faction == Richese && can_land(t, token.to));

    book.advantage(Richese, Rule::RICHESE_NO_FIELD_PRESENCE).fixed().on(|e, entered: Entered| {
        if e.stand_in_of(entered.faction) == Some(entered.place) {
            why_applied!(e, Rule::RICHESE_NO_FIELD_PRESENCE, "the No-Field in {} counts as one force", entered.place);
        }
    });

    book.advantage(Richese, Rule::RICHESE_NO_FIELD_REVEAL).asked_about(Reminder::Never).usable(any_time, |v, f| {
        let rule = f.draft.rule;
        let Some(place) = v.stand_in_of(Richese) else { refuse!(f, rule, "no No-Field is on the board") };
        require!(f, v.phase < Phase::Battle, rule, "it can be revealed at will only before the Battle phase");
        does!(f, "reveals its No-Field");
        f.then(move |e| e.reveal_stand_in_among(place.into()))
    });

    let rule = Rule::RICHESE_ALLIANCE_NO_FIELD;
    book.advantage(Richese, rule)
        .asked_about(Reminder::Once(Phase::Shipment))
        .stoppable(Span::Phase)
        .usable(|t, _| during(t, Phase::Shipment), consent)
        .amends(NO_FIELD_SHIPMENT, move |t, token| {
            if t.allied(Richese, token.faction) && t.marked(rule, token.faction) && can_land(t, token.to) {
                token.allowed = true;
                token.revealed_at_once = true;
            }
        });
}

fn consent(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let ally = ally(v, f)?;
    check!(f, ally != v.rules.catalog.playing_as(Fremen), rule, "the Fremen do not ship from off-planet");
    check!(f, !v.marked(rule, ally), rule, "that is already granted");
    check!(f, shipping_order::is_still_to_ship(v, ally), rule, "{ally} has had its shipment");
    does!(f, "lets {ally} ship under a No-Field");
    f.then(move |e| e.note(rule, ally, Span::Phase))
}

pub(in crate::powers) struct NoField;

impl StandInRules for NoField {
    fn name(&self) -> &'static str {
        "No-Field"
    }

    fn values(&self) -> &'static [u8] {
        &NO_FIELDS
    }

    fn read_shipped(&self, v: &SeatView, f: &mut Form, from: Area, to: Place) -> Result<Option<ShippedStandIn>, Halt> {
        let seat = v.seat;
        let terms = NO_FIELD_SHIPMENT.of(v.seat, to);
        let is_placed = v.tokens.stand_in.is_some();
        let candidates = || {
            let terms = v.peek(terms);
            let is_open = from == Area::Reserves && terms.allowed && !is_placed;
            let values = v.possible_stand_ins().filter(|value| is_open && terms.twin != Some(*value));
            Candidates::Values(values.map(|value| Value::Number(value.into())).collect())
        };
        let Some(value) = f.maybe_number(Key::NoField, candidates)? else { return Ok(None) };

        let Concealment { allowed, revealed_at_once, with_forces, escort, twin, .. } = v.ask(terms).value;
        let rule = Rule::RICHESE_NO_FIELD_SHIP;
        let limits = Rule::RICHESE_NO_FIELD_LIMITS;
        check!(f, allowed || to.world().is_none(), Rule::HOMEWORLD_NO_FIELD, "a No-Field goes only to Arrakis");
        check!(
            f,
            allowed || !v.rules.owner(rule).is_some_and(|owner| v.allied(seat, owner)),
            Rule::RICHESE_ALLIANCE_NO_FIELD,
            "an ally needs consent, and to ship from off-planet"
        );
        require!(f, allowed && from == Area::Reserves, rule, "{seat} cannot ship a No-Field from {from} to {to}");
        let Some(value) = NO_FIELDS.into_iter().find(|token| u16::from(*token) == value) else {
            refuse!(f, rule, "a No-Field is worth 0, 3 or 5, not {value}");
        };
        require!(f, !is_placed, limits, "the No-Field on the board must be revealed first");
        require!(f, v.tokens.last_stand_in != Some(value), limits, "the {value} cannot be shipped twice running");
        require!(f, twin != Some(value), limits, "the {value} is the one that goes face up, so name another");
        Ok(Some(ShippedStandIn { value, revealed_at_once, with_forces, escort, twin }))
    }

    fn read_forces(&self, v: &SeatView, f: &mut Form, token: ShippedStandIn) -> Result<Groups, Halt> {
        let reserves = v.reserves(v.seat);
        let rule = Rule::RICHESE_NO_FIELD_SHIP;
        if token.revealed_at_once {
            let count = token.value.min(reserves.total().total());
            return match v.rules.homes(v.seat).len() {
                1 => f.forces_or_most(reserves, count..=count),
                _ => f.reserves(v, count..=count),
            };
        }
        let most = if token.with_forces { Faction::FORCES } else { token.escort };
        let beside = f.maybe_forces(Key::Forces, reserves, 0..=most, rule)?.unwrap_or_default();
        if beside.total().total() > most {
            f.deny(v, Denial::ForcesBesideStandIn);
            match most {
                0 => fault!(f, rule, "no forces may come with the No-Field"),
                _ => fault!(f, rule, "only {} may come with the No-Field", Counted(most, "force")),
            }
        }
        Ok(beside)
    }

    fn draft_shipment(&self, f: &mut Form, token: ShippedStandIn, forces: Forces, to: Place) {
        let value = token.value;
        if token.revealed_at_once {
            does!(f, "ships {forces} to {to} under the No-Field of {value}");
            return;
        }
        let company = f.words(|| {
            let twin = token.twin.map(|value| format!(" and the No-Field of {value}, face up,"));
            twin.into_iter().chain((!forces.is_empty()).then(|| format!(" and {forces}"))).collect()
        });
        does!(f, "ships a No-Field (worth {value}){company} to {to}");
        f.secret(f.seat, format_args!("ships a No-Field{company} to {to}"));
        f.draft.stand_in_to = Some(to);
    }

    fn land(&self, e: &mut Engine, faction: Faction, token: ShippedStandIn) {
        if token.revealed_at_once {
            e.tokens.last_stand_in = Some(token.value);
        } else {
            e.secrets(faction).own.stand_in = Some(token.value);
            e.tokens.last_stand_in = token.twin.or(e.tokens.last_stand_in);
        }
    }

    fn read_moved(&self, v: &SeatView, f: &mut Form, from: Area) -> Result<Option<Place>, Halt> {
        let seat = v.seat;
        let token = v.stand_in_of(seat).filter(|place| (from.places() & v.clear()).contains(*place));
        if !f.flag(Key::NoField, token.is_some())? {
            return Ok(None);
        }
        require!(f, token.is_some(), Rule::RICHESE_NO_FIELD_PRESENCE, "{seat} has no No-Field that can leave {from}");
        if let Some(rule) = v.forbidder(MAY_MOVE_NO_FIELD.of(seat)) {
            refuse!(f, rule, "the No-Field cannot move");
        }
        Ok(token)
    }

    /// Its forces come from the reserves, as far as there are any.
    fn reveal(&self, e: &mut Engine) {
        let Some((owner, place)) = e.tokens.stand_in.take() else { return };
        let value = e.secrets(owner).own.stand_in.take().unwrap_or_default();
        e.tokens.last_stand_in = Some(value);
        let rule = Rule::RICHESE_NO_FIELD_REVEAL;
        tell!(e, rule, owner, "The No-Field in {place} is a {value}");
        if e.rules.has_homeworlds() {
            why_applied!(e, Rule::HOMEWORLD_NO_FIELD, "only now do its forces leave {}", e.rules.home(owner));
        }
        let drawn = e.table().reserves(owner).take(Forces::normals(value));
        e.transfer(drawn.sent(owner, place, rule));
    }

    fn reveal_with_plans(&self, e: &mut Engine, battle: &Battle, owner: Faction) {
        why_applied!(e, Rule::RICHESE_NO_FIELD_BATTLE, "the No-Field is revealed with the plans");
        if battle.area.world().is_none() || e.state.secrets[owner].own.stand_in != Some(0) {
            self.reveal(e);
            return;
        }
        tell!(e, Rule::HOMEWORLD_NO_FIELD, owner, "The No-Field is a 0, and is a garrison until the battle is over");
    }

    fn show_to_fighter(&self, e: &mut Engine, fighter: Faction, army: Faction) {
        let is_in_battle = e.battle.is_some_and(|battle| e.conceals_in(army, battle.field));
        if is_in_battle && let Some(value) = e.state.secrets[army].own.stand_in {
            let rule = Rule::RICHESE_NO_FIELD_BATTLE;
            whisper!(e, rule, [fighter, army], "{fighter} is to dial the No-Field, which is a {value}");
            e.secrets(fighter).learned.stand_in = Some(value);
        }
    }

    fn check_dial_can_be_told(&self, v: &SeatView, f: &mut Form, battle: &Battle, army: Faction) -> Result<(), Halt> {
        require!(f, !v.conceals_in(army, battle.field), Rule::RICHESE_NO_FIELD_BATTLE, "a No-Field hides the dial");
        Ok(())
    }
}
