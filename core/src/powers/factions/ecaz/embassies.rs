//! What each Ambassador does. A step's seat gets the effect, and its faction is the entrant.

use crate::catalog::Faction::Ecaz;
use crate::catalog::rulings::FremenAmbassadorReach;
use crate::phases::shipment::{self, Shipment};
use crate::phases::{alliance, arrival, movement, revival};
use crate::powers::factions::choam::sales;
use crate::powers::factions::duke;
use crate::powers::factions::tleilaxu::face_dancers;
use crate::rules::prelude::*;

const ANSWER: Stage = Stage::named("answer");
const LEND: Stage = Stage::named("lend");

/// The most forces that the Guild Ambassador ships and the Tleilaxu one revives.
const MOST_FORCES: u8 = 4;

/// What the CHOAM Ambassador pays for a card, and what the Richese one charges.
const CARD_PRICE: Spice = 3;

/// What the Emperor Ambassador pays.
const EMPERORS_GIFT: Spice = 5;

/// The step that carries out a token's effect.
pub(super) fn effect(token: Ambassador, step: PowerStep) -> PowerStep {
    PowerStep { rule: token.rule(), ..step }
}

fn ambassador_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    book.advantage(Ecaz, rule).follows(Trigger::Entry)
}

pub(super) fn write(book: &mut Book) {
    ambassador_power(book, Rule::AMBASSADOR_ATREIDES).runs(Stage::USE, |e, PowerStep { rule, seat, about, .. }| {
        e.reveal_hand(seat, about.faction);
        whisper!(
            e,
            rule,
            seat,
            "{seat} sees the {} hand: {}",
            about.faction,
            Listed(e.state.secrets[about.faction].hand)
        );
    });

    ambassador_power(book, Rule::AMBASSADOR_BENE_GESSERIT).asks(Stage::USE, |v, f, step| {
        let token = f.pick(Key::Value, v.tokens.ambassadors_in(AmbassadorPlace::Pool))?;
        does!(f, "uses the effect of {token}");
        f.then(move |e| e.then(effect(token, step)))
    });

    ambassador_power(book, Rule::AMBASSADOR_CHOAM)
        .offers(Stage::USE, |v, f, _| sales::sell(v, f, v.secrets.hand, CARD_PRICE));

    ambassador_power(book, Rule::AMBASSADOR_ECAZ)
        .works(&[Rule::DUKE_ECAZ])
        .offers(Stage::USE, take_duke_or_ally)
        .proposes(ANSWER, accept_alliance, |_, _| {})
        .proposes(LEND, lend_duke, |_, _| {});

    ambassador_power(book, Rule::AMBASSADOR_EMPEROR)
        .runs(Stage::USE, |e, step| e.pay(Purse::Bank, step.seat, EMPERORS_GIFT, step.rule));
    ambassador_power(book, Rule::AMBASSADOR_FREMEN).offers(Stage::USE, move_anywhere);
    ambassador_power(book, Rule::AMBASSADOR_GUILD).offers(Stage::USE, ship_free);
    ambassador_power(book, Rule::AMBASSADOR_HARKONNEN).runs(Stage::USE, see_traitor);

    ambassador_power(book, Rule::AMBASSADOR_IXIANS).offers(Stage::USE, |v, f, PowerStep { rule, seat, .. }| {
        let card = f.pick(Key::Card, v.hand())?;
        does!(f, "discards {card} to draw a card");
        f.then(move |e| {
            e.discard(seat, [card], rule);
            e.draw(CardPlace::Hand(seat), rule);
        })
    });

    ambassador_power(book, Rule::AMBASSADOR_RICHESE).offers(Stage::USE, |v, f, PowerStep { rule, seat, .. }| {
        check!(f, v.has_room(seat), rule, "{seat} has a full hand");
        does!(f, "buys the top card of the deck");
        f.charge(Purse::Bank, CARD_PRICE, rule);
        f.then(move |e| {
            e.draw(CardPlace::Hand(seat), rule);
        })
    });

    ambassador_power(book, Rule::AMBASSADOR_TLEILAXU).offers(Stage::USE, |v, f, _| revival::gift(v, f, MOST_FORCES));
}

fn take_duke_or_ally(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let entrant = step.about.faction;
    if f.pick(Key::Choice, [Word::Duke, Word::Alliance])? == Word::Duke {
        if let Some((rule, why)) = duke::obstacle(v, Rule::DUKE_ECAZ, seat) {
            fault!(f, step.rule, "the Duke is not to be had");
            refuse!(f, rule, "{why}");
        }
        does!(f, "takes the Duke");
        return f.then(move |e| duke::give(e, seat, Rule::DUKE_ECAZ));
    }
    for faction in [seat, entrant] {
        check!(f, v.ally(faction).is_none(), step.rule, "{faction} has an ally");
    }
    alliance::check_open(v, f, entrant)?;
    does!(f, "offers an alliance to {entrant}");
    f.then(move |e| e.then(step.at(ANSWER).by(entrant)))
}

/// Only Ecaz can have made the offer, since any other faction with the effect is its ally.
fn accept_alliance(_: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    does!(f, "accepts an alliance with Ecaz");
    f.then(move |e| {
        alliance::join(e, Ecaz, step.seat, step.rule);
        if duke::obstacle(&e.table(), Rule::DUKE_ECAZ, step.seat).is_none() {
            e.then(step.at(LEND).by(Ecaz));
        }
    })
}

fn lend_duke(_: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    does!(f, "lends {} the Duke for this turn", step.about.faction);
    f.then(move |e| duke::give(e, step.about.faction, step.rule))
}

fn move_anywhere(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let origin = f.origin(v, false, || Area::holding(v.presence(seat) & v.clear()))?;
    let from = origin.area;
    require!(f, from.territory().is_some(), Rule::HOMEWORLD_NOT_TERRITORY, "the group must be in a territory");
    let group = movement::read_group(v, f, origin)?;
    let to = arrival::landing(v, f, v.arrakis() - from.places())?;
    let at_the_door = v.around(Place::MOBILE_STRONGHOLD.into()).meets(from.places());
    let may_enter = at_the_door || v.rules.rulings.fremen_ambassador_reach == FremenAmbassadorReach::FromAnywhere;
    check!(f, to != Place::MOBILE_STRONGHOLD || may_enter, Rule::HMS_ENTER, "it does not point at {from}");
    arrival::check_move_access(v, f, to);
    does!(f, "moves {group} from {from} to {to}");
    f.send(group.forces, to, step.rule);
    f.draft.stand_in_to = group.stand_in.and(Some(to));
    f.draft.deed = Deed::Move { by: seat, to };
    let stay_bystanders = v.has_bystanders_in(seat, from) && !v.occupies(seat, to.area());
    f.draft.as_bystanders = if stay_bystanders { to.territory() } else { None };
    let count = group.count();
    f.then(move |e| arrival::enter(e, seat, to, count, false))
}

fn ship_free(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let faction = v.seat;
    let to = arrival::landing(v, f, v.arrakis())?;
    arrival::check_shipment_access(v, f, Rule::SHIPMENT_RESERVES, to);
    let groups = f.reserves(v, 1..=MOST_FORCES)?;
    let forces = groups.total();
    let off_planet = v.ask(Journey { faction, from: Area::Reserves, to, off_planet: true }).off_planet;
    does!(f, "ships {forces} to {to}, free");
    f.send(groups, to, step.rule);
    f.draft.deed = Deed::Shipment { by: faction, route: step.rule, off_planet, free: true };
    let shipment = Shipment { faction, to, forces, entering: forces.total(), off_planet, stand_in: None };
    f.then(move |e| shipment::arrive(e, shipment))
}

fn see_traitor(e: &mut Engine, PowerStep { rule, seat, about, .. }: PowerStep) {
    let entrant = about.faction;
    match e.draw_leader(e.state.secrets[entrant].traitors - face_dancers::revealed(e, entrant)) {
        Some(leader) => {
            whisper!(e, rule, seat, "{seat} sees that {entrant} holds the Traitor card of {leader}");
            e.reveal_traitor(Some(seat.into()), entrant, leader);
        }
        None => tell!(e, rule, seat, "{entrant} has no hidden Traitor card to show"),
    }
}
