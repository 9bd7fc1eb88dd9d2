//! What each Terror token does. A step's faction is the entrant, and its place is where the token stood.

use crate::catalog::Faction::Moritani;
use crate::phases::arrival;
use crate::rules::prelude::*;

const GIVE: Stage = Stage::named("give");
const RANSOM: Stage = Stage::named("ransom");

fn terror_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    book.advantage(Moritani, rule).follows(Trigger::RevealedToken)
}

pub(super) fn write(book: &mut Book) {
    terror_power(book, Rule::TERROR_ASSASSINATION).runs(Stage::USE, |e, step| {
        match e.draw_leader(e.view(step.about.faction).leaders() & Leader::DISCS) {
            Some(victim) => super::murder(e, Moritani, victim, step.rule),
            None => tell!(e, step.rule, Moritani, "{} has no leader to lose", step.about.faction),
        }
    });

    terror_power(book, Rule::TERROR_ATOMICS)
        .runs(Stage::USE, explode)
        .amends(HAND_LIMIT, |t, limit| {
            let is_on_moritanis_side = |faction| t.alliance(Moritani).contains(faction);
            if t.tokens.aftermath.is_some() && limit.faction.is_some_and(is_on_moritanis_side) {
                limit.number = limit.number.saturating_sub(1);
            }
        })
        .on(|e, changed: AllianceChanged| {
            if changed.allied && changed.factions.contains(Moritani) && e.tokens.aftermath.is_some() {
                shed_cards(e, changed.factions - Moritani);
            }
        });

    let close = |t: &Table, access: &mut Access| {
        if let Some(territory) = t.tokens.aftermath {
            access.to = access.to - territory.places();
        }
    };
    book.advantage(Moritani, Rule::TERROR_AFTERMATH).amends(SHIPMENT_ACCESS, close);

    extortion(book);

    terror_power(book, Rule::TERROR_ROBBERY).asks(Stage::USE, rob);

    terror_power(book, Rule::TERROR_SABOTAGE)
        .runs(Stage::USE, |e, step| {
            e.discard_at_random(step.about.faction, 1, step.rule);
            if e.hand_size(Moritani) > 0 {
                e.then(step.at(GIVE));
            }
        })
        .offers(GIVE, |v, f, step| {
            let entrant = step.about.faction;
            let card = f.pick(Key::Card, v.hand())?;
            check!(f, v.has_room(entrant), step.rule, "{entrant} has a full hand");
            f.secret([Moritani, entrant], format_args!("gives {entrant} a card"));
            does!(f, "gives {entrant} {card}");
            f.then(move |e| e.give_card(card, Moritani, entrant, step.rule))
        });

    terror_power(book, Rule::TERROR_SNEAK_ATTACK).offers(Stage::USE, |v, f, step| {
        f.pick(Key::To, step.about.place)?;
        let to = arrival::landing(v, f, step.about.place.into())?;
        let attackers = f.reserves(v, 1..=v.rules.figure(Figure::SneakAttackers))?;
        does!(f, "sneaks {} into {to}", attackers.total());
        f.send(attackers, to, step.rule);
        f.then(move |e| arrival::enter(e, Moritani, to, attackers.total().total(), false))
    });
}

fn explode(e: &mut Engine, step: PowerStep) {
    let places = step.about.place.area().places();
    e.reveal_stand_in_among(places);
    e.rules.bystanders().cite_losses(&e.table(), places);
    e.transfer(e.table().slaughter(e.seated(), places, step.rule));
    e.tokens.aftermath = step.about.place.territory();
    tell!(e, Rule::TERROR_AFTERMATH, None, "The Aftermath token is put in {}", step.about.place.area());
    if let Some(territory) = step.about.place.territory() {
        e.announce(Razed { territory });
    }
    shed_cards(e, e.alliance(Moritani));
}

/// The hand limit of these factions has just fallen by one, so each discards at most one card.
fn shed_cards(e: &mut Engine, factions: Factions) {
    for faction in factions {
        if e.hand_size(faction) > e.table().cited_hand_limit(faction) {
            e.discard_at_random(faction, 1, Rule::TERROR_ATOMICS);
        }
    }
}

fn rob(_: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let rule = step.rule;
    let entrant = step.about.faction;
    if f.pick(Key::Value, [Word::Spice, Word::Card])? == Word::Spice {
        does!(f, "takes half of the {entrant} spice");
        return f.then(move |e| e.pay_half(entrant, Moritani, rule));
    }
    does!(f, "takes the top Treachery card");
    f.then(move |e| {
        e.draw(CardPlace::Hand(Moritani), rule);
        if e.hand_size(Moritani) > e.table().hand_limit(Moritani) {
            e.ask(Moritani, Question::HandLimit(rule));
        }
    })
}

/// Until the Mentat Pause, a mark on Moritani says that the ransom is still to be asked.
fn extortion(book: &mut Book) {
    let rule = Rule::TERROR_EXTORTION;
    terror_power(book, rule)
        .runs(Stage::USE, |e, step| {
            e.pay(Purse::Bank, Purse::Held(Moritani), e.rules.figure::<Spice>(Figure::Extortion), step.rule);
            e.note(step.rule, Moritani, Span::Turn);
        })
        .during(Phase::Mentat, move |e, _: PhaseBegan| {
            if e.marked(rule, Moritani) {
                ask_ransom(e, None);
            }
        })
        .offers(RANSOM, |v, f, step| {
            does!(f, "pays Moritani, and Extortion leaves the game");
            f.charge(Moritani, v.rules.figure::<Spice>(Figure::Ransom), step.rule);
            f.done()
        })
        .between_actions()
        .if_declined(|e, step| ask_ransom(e, Some(step.seat)));
}

/// Asks the next faction in storm order. If none is left, the token returns.
fn ask_ransom(e: &mut Engine, last_asked: Option<Faction>) {
    let rule = Rule::TERROR_EXTORTION;
    let order = e.storm_order();
    match order.into_iter().skip(place_after(order, last_asked)).find(|faction| *faction != Moritani) {
        Some(next) => e.then(PowerStep::new(rule, next, RANSOM)),
        None if e.tokens.terror_spent.contains(Terror::Extortion) => {
            tell!(e, rule, Moritani, "Nobody pays, so Extortion returns to the supply");
            e.tokens.terror_spent.remove(Terror::Extortion);
            e.secrets(Moritani).own.terror_supply.insert(Terror::Extortion);
        }
        None => {}
    }
}
