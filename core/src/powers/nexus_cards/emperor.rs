//! The Emperor Nexus card: who pays for a card, Sardaukar stopped or made, and free revivals.

use super::{
    betray, check_advanced, check_promised_dial, effect, is_before_own_plan, might_use, offer, play, play_for_mark,
};
use crate::catalog::Faction::Emperor;
use crate::catalog::rulings::EmperorBetrayalPrice;
use crate::phases::{battle, revival};
use crate::powers::{during, is_dialed};
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_EMPEROR_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_EMPEROR_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_EMPEROR_SECRET_ALLY;
/// How many forces the Cunning makes Sardaukar.
const PROMOTED: u8 = 5;
/// How many forces the Secret Ally revives.
const REVIVED: u8 = 3;

pub(super) fn write(book: &mut Book) {
    betrayal(book);

    effect(book, CUNNING)
        .usable(|t, seat| might_use(t, CUNNING).contains(seat) && is_before_own_plan(t, seat), promote)
        // The powers that follow then take these forces for the Sardaukar that they fight as.
        .ranked(Rank::SET)
        .marked_amends(FORCE_WORTH, |t, army| {
            if t.marked(CUNNING, army.faction) && army.army.elite == 0 && t.in_force(Rule::EMPEROR_SARDAUKAR) {
                army.worths.promoted = PROMOTED;
                army.army = army.worths.ranks(army.army);
            }
        });

    effect(book, SECRET_ALLY)
        .asked_about(Reminder::Once(Phase::Revival))
        .usable(|t, seat| might_use(t, SECRET_ALLY).contains(seat) && during(t, Phase::Revival), revive)
        .on(|e, LotWon { buyer, lot, spice }| {
            if lot == Rule::BIDDING_DEAL && spice > 0 {
                offer(e, SECRET_ALLY, buyer, |step| step.number(spice));
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let price = step.about.number;
            require!(
                f,
                v.secrets.spice >= price,
                SECRET_ALLY,
                "the spice of {} does not cover its bid of {price}",
                step.seat
            );
            does!(f, "keeps the {price} spice that it bid");
            play_for_mark(f, Span::Phase, Memo::Done)
        })
        .marked_amends(CARD_PRICE, |t, price| {
            if t.marked(SECRET_ALLY, price.buyer) {
                price.spice = 0;
            }
        })
        .on(|e, _: CardBought| e.marks.clear_of(SECRET_ALLY));
}

fn is_forced_to_pay(t: &Table) -> bool {
    t.rules.rulings.emperor_betrayal_price == EmperorBetrayalPrice::WholePrice
}

/// Until the card is paid for, a mark on the Emperor has its price, which the Emperor pays as far as it can.
fn betrayal(book: &mut Book) {
    effect(book, BETRAYAL)
        .usable(
            |t, seat| {
                let is_dialed = t.battle.as_ref().is_some_and(|battle| is_dialed(t, battle, Emperor));
                might_use(t, BETRAYAL).contains(seat) && is_dialed && t.is_planning() && t.is_between_actions()
            },
            |v, f| {
                check_advanced(v, f)?;
                betray(v, f, &[Rule::EMPEROR_SARDAUKAR])
            },
        )
        .on(|e, LotWon { buyer, spice, .. }| {
            // The last card may have been discarded unpaid.
            e.marks.clear_of(BETRAYAL);
            if e.allied(Emperor, buyer) && spice > 0 {
                offer(e, BETRAYAL, e.seated(), |step| step.faction(buyer).number(spice));
            }
        })
        .offers(Stage::USE, |v, f, PowerStep { about, .. }| {
            match v.rules.rulings.emperor_betrayal_price {
                EmperorBetrayalPrice::WholePrice => {
                    does!(f, "makes the Emperor pay for what {} has won", about.faction)
                }
                EmperorBetrayalPrice::IncomeLost => does!(f, "keeps the Emperor from being paid for the card"),
            }
            play(f, move |e| e.add_to_tally(BETRAYAL, Emperor, Span::Phase, about.number))
        })
        .marked_amends(CARD_PRICE, |t, price| {
            if is_forced_to_pay(t) {
                price.ally_pays = t.tally(BETRAYAL, Emperor);
            }
        })
        .ranked(Rank::LAST)
        .marked_amends(CARD_PAYEE, |t, card| card.forfeit |= !is_forced_to_pay(t) && card.payee == Some(Emperor))
        .on(|e, _: CardBought| e.marks.clear_of(BETRAYAL));
}

fn promote(v: &SeatView, f: &mut Form) -> Quoted {
    let battle = battle::current(v, f)?;
    let army = v.forces_in(Emperor, battle.field);
    require!(f, army.elite == 0, CUNNING, "the Emperor has Sardaukar in this battle");
    require!(f, v.in_force(Rule::EMPEROR_SARDAUKAR), CUNNING, "Sardaukar have no advantage in this battle");
    check_promised_dial(v, f)?;
    does!(f, "has {} fight as Sardaukar", army.first(PROMOTED));
    play_for_mark(f, Span::Battle, Memo::Done)
}

fn revive(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    revival::check_open(v, f, seat)?;
    if let (false, Some(rule)) = v.decide(FREE_REVIVAL.of(seat, REVIVED), |free| free.number > 0) {
        fault!(f, Rule::NEXUS_CARD_FREE_REVIVAL, "the card gives a free revival");
        refuse!(f, rule, "{seat} has no free revival in this phase");
    }
    let forces = f.forces(v.groups(seat, Place::Tanks.into()), 1..=REVIVED)?.total();
    revival::check_elites(v, f, seat, forces);
    why_applied!(v, Rule::NEXUS_CARD_FREE_REVIVAL, "this counts as a free revival");
    does!(f, "revives {forces} free");
    let revived = Revived { free: forces, ..revival::bring_back(v, f, seat, forces, SECRET_ALLY) };
    play(f, move |e| revival::finish(e, revived))
}
