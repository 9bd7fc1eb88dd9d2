//! CHOAM: its hand, its revivals and its part in battles. Charity, sales and Worthless cards have files of their own.

pub(in crate::powers) mod charity;
pub(in crate::powers) mod sales;
pub(in crate::powers) mod worthless;

use crate::catalog::Faction::Choam;
use crate::catalog::rulings::AuditorTraitor;
use crate::powers::components::Components;
use crate::powers::{after_battle, ally_fights, first_step, is_ally_of};
use crate::rules::prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&charity::InflationToken];

const BUY_OFF: Stage = Stage::named("buy_off");

/// The cards that the Auditor sees if he survives, and if he dies.
const AUDITED: u8 = 2;
const AUDITED_IF_KILLED: u8 = 1;

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(&["choam.audit"], "it belongs to the Auditor's disc");
    book.does_not_lend(&["choam.inflation"], "the game has only one Inflation token");

    book.advantage(Choam, Rule::CHOAM_START)
        .ranked(Rank::SET)
        .amends_about(Choam, HAND_LIMIT, |_, limit| limit.number += 1);

    charity::write(book);
    sales::write(book);
    worthless::write(book);

    book.lendable(Choam, Rule::CHOAM_REVIVAL)
        .stoppable(Span::Turn)
        .ranked(Rank::SET)
        .amends_for_users(REVIVAL_LIMIT, |_, limit| limit.number = Faction::FORCES.into())
        .amends_with_users(REVIVAL_PRICE, |_, users, price| {
            if users.contains(price.buyer) && price.faction == price.buyer {
                price.normal = 1;
                price.elite = 1;
            }
        });

    book.lendable(Choam, Rule::CHOAM_FORCE_PAYMENTS)
        .only_advanced()
        .stoppable_in(|_, _| true)
        .amends_with_users(SUPPORT_PAYEE, |t, users, support| {
            let betrayal = t.battle.as_ref().is_some_and(Battle::has_traitor);
            support.payee = if betrayal { None } else { (users - support.funder).first() };
        })
        .amends(PAYMENT_SPLIT, |_, split| {
            if split.due == Rule::COMBAT_PAY {
                split.kept = split.spice / 2;
            }
        });

    book.lendable(Choam, Rule::CHOAM_ALLIANCE_SUPPORT)
        .only_advanced()
        .stoppable_for(ally_fights)
        .amends_with_users(MAY_USE_ALLYS_SPICE, |t, users, help| help.allowed |= is_ally_of(t, users, help.faction));

    book.advanced(Choam, Rule::CHOAM_AUDITOR)
        .fixed()
        .amends_about(Choam, LEADER_REVIVAL, |_, terms| terms.allowed |= terms.leader == Leader::Auditor);

    book.advanced(Choam, Rule::CHOAM_AUDIT)
        .stoppable(Span::Use)
        .ranked(after_battle::AUDIT)
        .on(|e, _: BattleOver| offer_audit(e))
        .offers(Stage::USE, |_, f, step| {
            does!(f, "audits {} for {}", step.about.faction, Counted(step.about.number, "card"));
            f.then(move |e| e.then(step.at(BUY_OFF).by(step.about.faction)))
        })
        .proposes(BUY_OFF, buy_off, audit);
}

fn offer_audit(e: &mut Engine) {
    let rule = Rule::CHOAM_AUDIT;
    let Some(battle) = e.battle.as_ref().filter(|battle| battle.side(Choam).plan.leader == Some(Leader::Auditor))
    else {
        why_not!(e, rule, "the Auditor did not lead in this battle");
        return;
    };
    if battle.side(Choam).betrayed_by.is_some() && e.rules.rulings.auditor_traitor == AuditorTraitor::NoAudit {
        why_not!(e, rule, "the Auditor was called a traitor");
        return;
    }
    let audited = battle.against(Choam);
    let most = if battle.side(Choam).leader_killed { AUDITED_IF_KILLED } else { AUDITED };
    match e.hand_size(audited.fighter).saturating_sub(audited.kept.len() as u8).min(most) {
        0 => why_not!(e, rule, "{} has no card that it did not play", audited.fighter),
        cards => {
            why_applied!(e, Rule::AFTER_BATTLE_AUDIT, "the audit follows the winner's discards");
            e.then(first_step(rule, Choam).faction(audited.fighter).number(cards));
        }
    }
}

fn buy_off(_: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    does!(f, "buys off the audit");
    f.charge(Choam, step.about.number, step.rule);
    f.done()
}

fn audit(e: &mut Engine, step: PowerStep) {
    let audited = step.about.faction;
    tell!(e, step.rule, audited, "{audited} does not pay {} to buy off the audit", step.about.number);
    show_unplayed(e, Choam, audited, step.about.number, step.rule);
}

/// Shows a seat some cards at random from a fighter's hand, other than those that it played and kept.
pub(in crate::powers) fn show_unplayed(e: &mut Engine, seat: Faction, audited: Faction, count: u16, rule: Rule) {
    let mut hand = e.state.secrets[audited].hand;
    for played in e.battle.iter().flat_map(|battle| battle.side(audited).kept) {
        take_copy(&mut hand, played);
    }
    let mut seen = e.some_of(hand, count.into());
    seen.sort_unstable();
    e.reveal_cards(Some(seat.into()), Whereabouts::Hand(audited), &seen);
    whisper!(e, rule, seat, "{seat} sees that {audited} holds {}", Listed(seen));
}
