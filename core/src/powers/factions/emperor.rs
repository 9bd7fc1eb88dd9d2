//! Emperor: income from cards, gifts to its ally, and Sardaukar.

use crate::catalog::Faction::{Emperor, Fremen};
use crate::phases::revival;
use crate::powers::{ELITE_STRENGTH, ally, any_time, during, is_dialed};
use crate::rules::prelude::*;

/// How many of its ally's forces it may pay for in a turn.
const EXTRA_REVIVALS: u8 = 3;

/// The most forces that its special Karama power revives.
const KARAMA_REVIVALS: u8 = 3;

pub(super) fn write(book: &mut Book) {
    book.lendable(Emperor, Rule::EMPEROR_INCOME)
        .stoppable(Span::Use)
        .amends_with_users(CARD_PAYEE, |_, users, card| {
            claim(users, card);
        })
        .stopped_amends(CARD_PAYEE, |t, card| card.forfeit = claim(t.rules.users(Rule::EMPEROR_INCOME), card));

    book.lendable(Emperor, Rule::EMPEROR_ALLIANCE_GIFT)
        .asked_about(Reminder::Never)
        .stoppable(Span::Use)
        .usable(any_time, gift);

    book.lendable(Emperor, Rule::EMPEROR_ALLIANCE_REVIVAL)
        .asked_about(Reminder::Once(Phase::Revival))
        .stoppable(Span::Turn)
        .usable(|t, _| during(t, Phase::Revival), revive_for_ally);

    book.lendable(Emperor, Rule::EMPEROR_SARDAUKAR).only_advanced().stoppable_for(is_dialed).amends_with_users(
        FORCE_WORTH,
        |t, users, army| match (users.contains(army.faction), army.against.contains(t.rules.catalog.playing_as(Fremen)))
        {
            _ if army.army.elite == 0 => {}
            (true, false) => army.worths.elite.full = ELITE_STRENGTH,
            (true, true) => {
                term!(
                    t,
                    Rule::EMPEROR_SARDAUKAR,
                    "against the Fremen, a Sardaukar is no stronger than an ordinary force"
                )
            }
            _ => {}
        },
    );

    book.lendable(Emperor, Rule::EMPEROR_SPECIAL_KARAMA).costs_a_karama().usable(
        |t, _| during(t, Phase::Revival),
        |v, f| {
            revival::check_open(v, f, v.seat)?;
            revival::gift(v, f, KARAMA_REVIVALS)
        },
    );
}

/// Has a card paid for to the first of `users` that is not its buyer, unless it has a seller. Returns whether it did.
fn claim(users: Factions, card: &mut Payee) -> bool {
    if card.payee.is_some() {
        return false;
    }
    card.payee = (users - card.buyer).first();
    card.payee.is_some()
}

fn gift(v: &SeatView, f: &mut Form) -> Quoted {
    let ally = ally(v, f)?;
    let spice = f.given_number(Key::Spice, 1..=v.spendable())?;
    check!(f, spice > 0, f.draft.rule, "a gift is at least 1 spice");
    does!(f, "gives {ally} {spice} spice");
    f.charge(ally, spice, f.draft.rule);
    f.done()
}

fn revive_for_ally(v: &SeatView, f: &mut Form) -> Quoted {
    let (rule, seat) = (f.draft.rule, v.seat);
    let ally = ally(v, f)?;
    revival::check_open(v, f, ally)?;
    f.count_as(v, ally);
    let left = EXTRA_REVIVALS.saturating_sub(v.tally(rule, seat) as u8);
    let forces = f.forces(v.groups(ally, Place::Tanks.into()), 1..=left)?.total();
    revival::check_elites(v, f, ally, forces);
    let spice = revival::price_of(v, ally, forces);
    does!(f, "pays {spice} to revive {forces} for {ally}");
    f.afford(spice, rule);
    // The bill is the ally's, so it goes to whoever the ally would pay.
    let bill = Bill::new(REVIVAL_PAYEE, ally, spice);
    f.pay_all(v.settle(Bill { by_way_of: rule, ally_pays: spice, ..bill }));
    let revived = revival::bring_back(v, f, ally, forces, rule);
    f.then(move |e| {
        e.add_to_tally(rule, seat, Span::Turn, forces.total());
        revival::finish(e, revived);
    })
}
