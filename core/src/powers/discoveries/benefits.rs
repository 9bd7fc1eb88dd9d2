//! What each location gives whoever occupies it.

use super::{discovery_power, inside};
use crate::catalog::Discovery::{Cistern, EcologicalTestingStation, JacurutuSietch, OrgizProcessingStation, Shrine};
use crate::catalog::rulings::{ContestedIncome, OrgizSource, TwoOccupants};
use crate::phases::battle::{dialed, under_way};
use crate::powers::cards::{karama, truthtrance};
use crate::powers::{first_step, on_result};
use crate::rules::prelude::*;

const SPOILS: Rule = Rule::DISCOVERY_JACURUTU_SPOILS;
const STATION: Rule = Rule::DISCOVERY_ECOLOGICAL_TESTING_STATION;
const SHRINE: Rule = Rule::DISCOVERY_SHRINE;
const IN_TURN: Stage = Stage::named("in_turn");

pub(super) fn write(book: &mut Book) {
    discovery_power(book, Rule::DISCOVERY_BENEFIT).fixed().explains(|_, f, denial| {
        let is_on_a_discovery = matches!(denial, Denial::Karama(rule) if rule.chapter() == Chapter::Discoveries);
        check!(
            f,
            !is_on_a_discovery,
            Rule::DISCOVERY_BENEFIT,
            "nothing that comes of a Discovery is a faction's advantage"
        );
    });
    spoils(book);
    discovery_power(book, Cistern.rule()).ranked(Rank::LAST).on(|e, _: Gathered| pay_cistern(e));
    testing_station(book);
    shrine(book);
    discovery_power(book, OrgizProcessingStation.rule()).amends(SKIM, skim).on(|e, _: Gathered| {
        if occupants(e, OrgizProcessingStation).is_empty() {
            why_not!(e, OrgizProcessingStation.rule(), "nobody occupies the Orgiz Processing Station");
        }
    });
}

fn occupants(p: &Public, location: Discovery) -> Factions {
    p.occupants(inside(location))
}

/// The occupants that may have a benefit which serves only one, in storm order.
fn claimants(t: &Table, location: Discovery) -> Order {
    let occupants = occupants(t, location);
    let is_withheld = occupants.len() > 1 && t.rules.rulings.two_occupants == TwoOccupants::Neither;
    t.storm_order().into_iter().filter(|faction| occupants.contains(*faction) && !is_withheld).collect()
}

fn cite_benefit(t: &Table, faction: Faction, location: Discovery) {
    why_applied!(t, Rule::DISCOVERY_BENEFIT, "{faction} occupies {location}");
}

/// From the result until the loser's forces are dead, a mark on the winner says how many of them were not dialed.
fn spoils(book: &mut Book) {
    discovery_power(book, SPOILS)
        .ranked(on_result::JACURUTU)
        .on(|e, BattleDecided { winner }| {
            let battle = under_way(e);
            let Some(winner) = winner.filter(|_| battle.field == inside(JacurutuSietch)) else { return };
            let loser = *battle.against(winner);
            let mut counts = dialed::sets(e, battle, &loser).map(Forces::total);
            let first = counts.next();
            if counts.any(|count| Some(count) != first) {
                dialed::ask_types(e, loser.fighter);
            }
            e.then(first_step(SPOILS, winner));
        })
        .runs(Stage::USE, |e, PowerStep { seat, .. }| {
            let battle = under_way(e);
            let loser = battle.against(seat);
            let there: u8 = loser.members.iter().map(|member| e.forces_in(member, battle.field).total()).sum();
            let dialed = dialed::sets(e, battle, loser).next().unwrap_or_default().total() + loser.added;
            e.add_to_tally(SPOILS, seat, Span::Battle, there.saturating_sub(dialed));
        })
        .on(|e, BattleLost { loser }| {
            let Some(Mark { faction: winner, memo, .. }) = e.mark(SPOILS).copied() else { return };
            term!(e, SPOILS, "{loser} has lost {} in Jacurutu Sietch", Counted(memo.number(), "undialed force"));
            e.pay(Purse::Bank, winner, memo.number(), SPOILS);
        });
}

fn pay_cistern(e: &mut Engine) {
    let (rule, occupants) = (Cistern.rule(), occupants(e, Cistern));
    if occupants.is_empty() {
        return why_not!(e, rule, "nobody occupies the Cistern");
    }
    let is_contested = occupants.iter().any(|faction| !(occupants - e.alliance(faction)).is_empty());
    if is_contested && e.rules.rulings.contested_income == ContestedIncome::Neither {
        return why_not!(e, rule, "{occupants} contest the Cistern, and under this game's ruling it pays neither");
    }
    for faction in occupants {
        let spice: Spice = e.rules.figure(Figure::CisternIncome);
        cite_benefit(&e.table(), faction, Cistern);
        why_applied!(e, Rule::DISCOVERY_COLLECTED, "what the Cistern pays counts as stronghold income");
        e.pay(Purse::Bank, faction, spice, rule);
        e.seats[faction].this_turn.stronghold_income += spice;
    }
}

/// A mark says that the distance may no longer be changed in this phase.
fn testing_station(book: &mut Book) {
    discovery_power(book, STATION)
        .during(Phase::Storm, |e, CardPlayed { faction, card }| {
            if card.works_as() == Card::WeatherControl {
                e.note(STATION, faction, Span::Phase);
            }
        })
        .on(|e, _: StormMeasured| {
            if occupants(e, EcologicalTestingStation).is_empty() {
                why_not!(e, STATION, "nobody occupies the Ecological Testing Station");
            }
            for claimant in claimants(&e.table(), EcologicalTestingStation) {
                e.then(PowerStep::new(STATION, claimant, IN_TURN));
            }
        })
        .runs(IN_TURN, |e, step| match e.mark(STATION).or(e.mark(Rule::CARD_WEATHER_CONTROL)) {
            Some(_) => why_not!(e, STATION, "Weather Control has set the distance, or it has been changed already"),
            None => e.then(step.at(Stage::USE)),
        })
        .offers(Stage::USE, change_distance);
}

fn change_distance(v: &SeatView, f: &mut Form, PowerStep { seat, .. }: PowerStep) -> Quoted {
    let before = v.storm_distance.unwrap_or(0);
    let changes = [(Value::Negative(1), before.checked_sub(1)), (Value::Number(1), before.checked_add(1))];
    let named = f.any(Key::Sectors, || changes.iter().map(|(change, _)| change.clone()).collect())?;
    let Some(distance) = changes.iter().find(|(change, _)| *change == named).and_then(|(_, distance)| *distance) else {
        refuse!(f, STATION, "the storm's distance of {before} can be changed by 1 or -1, down to 0, and not by {named}")
    };
    cite_benefit(v, seat, EcologicalTestingStation);
    does!(f, "has the storm move {}, and not {before}", Counted(distance, "sector"));
    f.then(move |e| {
        e.storm_distance = Some(distance);
        e.note(STATION, seat, Span::Phase);
    })
}

fn shrine(book: &mut Book) {
    let cards = Card::Karama.with_likes() | Card::Truthtrance.with_likes();
    discovery_power(book, SHRINE)
        .amends_about(cards, CARD_USE, |t, played| {
            if occupants(t, Shrine).contains(played.faction) {
                played.rule = SHRINE;
                played.as_karama = true;
            }
        })
        .usable(|t, seat| karama::is_timely(t, seat) && occupants(t, Shrine).contains(seat), play_as_either)
        .on(|e, Overbid { bidder }| {
            let view = e.view(bidder);
            let serves = |card: &Card| card.works_as() == Card::Truthtrance && view.card_use(*card).as_karama;
            if let Some(card) = view.hand().iter().find(serves)
                && e.auction.is_some_and(|auction| !auction.by_karama)
            {
                tell!(e, Rule::KARAMA_OVERBID, bidder, "{bidder} cannot pay, and must use {card} as a Karama");
                karama::attempt_overbid(e, first_step(SHRINE, bidder).card(card));
            }
        })
        .runs(Stage::USE, karama::cover_overbid)
        .explains(|v, f, denial| {
            let is_tried = denial == Denial::CardAsTheOther && v.rules.modules.contains(Module::Discoveries);
            let may = occupants(v, Shrine).contains(v.seat);
            check!(
                f,
                !is_tried || may,
                SHRINE,
                "only the Shrine's occupant may play a Karama as a Truthtrance, or the reverse"
            );
        });
}

/// With `ask` either card is a Truthtrance, and without it a Karama.
fn play_as_either(v: &SeatView, f: &mut Form) -> Quoted {
    let card = match f.draft.spends {
        Some(card) => card,
        None => refuse!(f, SHRINE, "the Shrine is used by playing a Karama or a Truthtrance"),
    };
    let asks = f.maybe_given(Key::Ask, || truthtrance::SUBJECTS.into())?.is_some();
    let played_as = if asks { Card::Truthtrance } else { Card::Karama };
    if card.works_as() != played_as {
        cite_benefit(v, v.seat, Shrine);
        term!(v, SHRINE, "in the Shrine, {card} serves as a {played_as}");
    }
    f.draft.rule = played_as.rule();
    require!(f, v.in_force(played_as.rule()), played_as.rule(), "{}", crate::rules::Absence::SwitchedOff);
    if !asks {
        return karama::ordinary_use(v, f);
    }
    require!(f, v.is_between_actions(), Rule::GAME_NOT_NOW, "a Truthtrance is played between actions");
    truthtrance::ask(v, f)
}

fn skim(t: &Table, lot: &mut Skim) {
    let Some(&occupant) = claimants(t, OrgizProcessingStation).first() else { return };
    let from_the_pile = t.rules.rulings.orgiz_source == OrgizSource::Pile;
    if from_the_pile || !lot.collectors.contains(occupant) {
        cite_benefit(t, occupant, OrgizProcessingStation);
        (lot.taker, lot.spice, lot.first) = (Some(occupant), 1, from_the_pile);
    }
}
