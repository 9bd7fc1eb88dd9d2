//! The passive parts of the Bureaucrat and the Spice Banker, which watch what others pay.
//!
//! Both react once a price has been paid. The Bureaucrat then sends some of it on to the bank, and amends the moment
//! that is still pending, so that whatever reacts next sees the price as it was finally settled.

use super::{passive_user, skill_power};
use crate::catalog::rulings::{BureaucratSplit, SkillSharedPayment};
use crate::powers::first_step;
use crate::rules::prelude::*;

const BUREAUCRAT: Rule = Rule::SKILL_BUREAUCRAT;
const BANKER: Rule = Rule::SKILL_SPICE_BANKER;
/// The least payment that the Bureaucrat can divert some of, and how much it diverts.
const LEAST_DIVERTED_FROM: Spice = 5;
const DIVERTED: Spice = 2;
/// The least that must reach the bank for the Spice Banker to gain, and what it gains.
const LEAST_BANKED: Spice = 4;
const COMMISSION: Spice = 1;
/// The spice that changes hands under these rules is the price of nothing.
const GIFTS: [Rule; 2] = [Rule::EMPEROR_ALLIANCE_GIFT, Rule::OCCUPATION_SHARE];

pub(super) fn write(book: &mut Book) {
    skill_power(book, BUREAUCRAT).ranked(Rank::SET).on(offer_diversion).offers(Stage::USE, divert);
    skill_power(book, BANKER).on(take_commission);
    // Coming last, this keeps the moment pending for as long as the Bureaucrat is being asked.
    skill_power(book, Rule::SKILL_PAYMENT).fixed().ranked(Rank::LAST).on(|e, PricePaid { buyer, payments }| {
        if !payments.iter().any(|payment| GIFTS.contains(&payment.rule)) {
            why_applied!(e, Rule::SKILL_PAYMENT, "what {buyer} has just paid is one payment");
        }
    });
}

/// Whether a payment is one that a skill's faction takes notice of.
fn concerns(user: Faction, payment: &Payment) -> bool {
    let payer = payment.from.faction();
    payer != Some(user) && payer != payment.to.faction() && !GIFTS.contains(&payment.rule)
}

/// What some payments come to: all together or, under a ruling, the most that one faction pays.
fn amount<'a>(t: &Table, payments: impl Iterator<Item = &'a Payment> + Clone) -> Spice {
    let paid_by = |payer: Purse| payments.clone().filter(|it| it.from == payer).map(|it| it.spice).sum();
    match t.rules.rulings.skill_shared_payment {
        SkillSharedPayment::Whole => payments.clone().map(|payment| payment.spice).sum(),
        SkillSharedPayment::PerPayer => payments.clone().map(|payment| paid_by(payment.from)).max().unwrap_or(0),
    }
}

/// The native from which a low or occupied world has kept a payment, if it is such a part of a price.
fn split_off_from(t: &Table, payment: &Payment) -> Option<Faction> {
    let (world, _) = t.rules.power(payment.rule)?.gate.face?;
    Some(world.native())
}

/// Whether a payment is one that the Bureaucrat meets while it is still due to `payee`, before a world splits it off.
fn is_yet_to_be_split(t: &Table, user: Faction, payee: Faction, payment: &Payment) -> bool {
    t.rules.rulings.bureaucrat_split == BureaucratSplit::BeforeSplit
        && split_off_from(t, payment) == Some(payee)
        && payment.from.faction().is_some_and(|payer| payer != user && payer != payee)
}

/// The third faction to which enough of a price was due for the Bureaucrat to divert some, and how much that was.
fn divertible(t: &Table, user: Faction, price: &Price) -> Option<(Faction, Spice)> {
    let payee_of = |it: &Payment| it.to.faction().filter(|_| concerns(user, it) && split_off_from(t, it).is_none());
    price.iter().filter_map(payee_of).filter(|payee| *payee != user).find_map(|payee| {
        let was_due = |it: &&Payment| payee_of(it) == Some(payee) || is_yet_to_be_split(t, user, payee, it);
        let spice = amount(t, price.iter().filter(was_due));
        (spice >= LEAST_DIVERTED_FROM).then_some((payee, spice))
    })
}

fn offer_diversion(e: &mut Engine, PricePaid { buyer, payments }: PricePaid) {
    let Some(user) = passive_user(e, Skill::Bureaucrat) else { return };
    if e.marked(BUREAUCRAT, user) {
        why_not!(e, BUREAUCRAT, "it has been used in this phase");
    } else if let Some((payee, spice)) = divertible(&e.table(), user, &payments) {
        e.then(first_step(BUREAUCRAT, user).faction(payee).number(spice));
    } else {
        why_not!(e, BUREAUCRAT, "{buyer} did not pay {LEAST_DIVERTED_FROM} or more to a third faction");
    }
}

fn divert(_: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let (payee, spice) = (step.about.faction, step.about.number);
    does!(f, "sends {DIVERTED} of the {spice} spice paid to {payee} to the bank");
    f.then(move |e| {
        e.note(BUREAUCRAT, step.seat, Span::Phase);
        let Some(mut price) = pending(e).map(|paid: &mut PricePaid| paid.payments) else { return };
        // Taking 2 before a price is halved leaves each half 1 less.
        let split_off = price.iter().position(|payment| is_yet_to_be_split(&e.table(), step.seat, payee, payment));
        if let Some(index) = split_off {
            send_to_bank(e, &mut price, index);
        }
        for _ in u16::from(split_off.is_some())..DIVERTED {
            let is_the_payees =
                |it: &Payment| it.spice > 0 && concerns(step.seat, it) && it.to.faction() == Some(payee);
            if let Some(index) = price.iter().position(is_the_payees) {
                send_to_bank(e, &mut price, index);
            }
        }
        settle(e, price);
    })
}

/// Changes a price so that 1 spice of one of its payments has gone to the bank.
fn send_to_bank(e: &mut Engine, price: &mut Price, index: usize) {
    let Payment { from, to, .. } = price[index];
    if to == Purse::Bank {
        return;
    }
    price[index].spice -= 1;
    match price.iter_mut().find(|it| (it.from, it.to) == (from, Purse::Bank)) {
        Some(to_bank) => to_bank.spice += 1,
        None => _ = price.try_push(Payment::new(from, Purse::Bank, 1u8, BUREAUCRAT)),
    }
    if let Some(tribute) = pending(e).filter(|tribute: &&mut TributeTaken| to == tribute.faction.into()) {
        tribute.spice = tribute.spice.saturating_sub(1);
    }
}

/// Takes back from each payee what it has lost by the change to the price.
fn settle(e: &mut Engine, price: Price) {
    let Some(before) = pending(e).map(|paid: &mut PricePaid| std::mem::replace(&mut paid.payments, price)) else {
        return;
    };
    for (before, after) in before.iter().zip(&price).filter(|(before, _)| before.to != Purse::Bank) {
        let spice = (before.spice - after.spice).min(e.spice_in(before.to));
        e.pay(before.to, Purse::Bank, spice, BUREAUCRAT);
    }
}

/// The next moment of a kind that powers have yet to finish reacting to.
fn pending<'a, M: Happening>(e: &'a mut Engine) -> Option<&'a mut M> {
    e.agenda.iter_mut().rev().find_map(|step| match step {
        Step::Do(Task::Announce { moment, .. }) => M::of_mut(moment),
        _ => None,
    })
}

fn take_commission(e: &mut Engine, PricePaid { buyer, payments }: PricePaid) {
    let Some(user) = passive_user(e, Skill::SpiceBanker) else { return };
    let banked = amount(&e.table(), payments.iter().filter(|it| concerns(user, it) && it.to == Purse::Bank));
    if e.marked(BANKER, user) {
        why_not!(e, BANKER, "{user} has gained from it in this phase");
    } else if banked < LEAST_BANKED {
        why_not!(
            e,
            BANKER,
            "it needs another faction to pay the bank {LEAST_BANKED} spice at once, and this was {banked}"
        );
    } else {
        term!(e, BANKER, as Sum(COMMISSION), "{banked} of the {buyer} payment reached the bank");
        e.note(BANKER, user, Span::Phase);
        e.pay(Purse::Bank, Purse::Held(user), COMMISSION, BANKER);
    }
}
