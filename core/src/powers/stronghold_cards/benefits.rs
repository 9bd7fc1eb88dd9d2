//! What five of the Stronghold Cards do in a battle. The sixth copies one of them.

use super::{beneficiary, card_power};
use crate::catalog::StrongholdCard::{Arrakeen, Carthag, HabbanyaSietch, SietchTabr, TueksSietch};
use crate::catalog::rulings::{TabrDial, TueksWithoutWinner};
use crate::phases::battle;
use crate::powers::on_result;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    card_power(book, Arrakeen.rule())
        .works(&[Rule::STRONGHOLD_CARD_ARRAKEEN_CHOAM, Rule::STRONGHOLD_CARD_FREE_SUPPORT])
        .amends(SUPPORT_FROM_BANK, |t, support| {
            if support.faction == beneficiary(t, Arrakeen) {
                support.number += t.rules.figure::<u16>(Figure::ArrakeenSupport);
            }
        })
        .on(|e, _: BattleDecided| cite_support(e));
    card_power(book, Carthag.rule()).works(&[Rule::STRONGHOLD_CARD_CARTHAG_POISON]).amends(RESCUE, add_snooper).on(
        |e, _: BattleDecided| {
            if let Some(holder) = beneficiary(e, Carthag) {
                why_not!(
                    e,
                    Carthag.rule(),
                    "it helps only when the {holder} plan has a Shield or its like, and meets poison"
                );
            }
        },
    );
    card_power(book, HabbanyaSietch.rule())
        .amends(TIE_WINNER, |t, tie| tie.winner = beneficiary(t, HabbanyaSietch).unwrap_or(tie.winner))
        .on(|e, _: BattleDecided| {
            if let Some(holder) = beneficiary(e, HabbanyaSietch) {
                why_not!(e, HabbanyaSietch.rule(), "it helps only in a tie that {holder} would otherwise lose");
            }
        });
    card_power(book, TueksSietch.rule()).ranked(on_result::STRONGHOLD_CARDS).on(pay_for_worthless_cards);
    card_power(book, SietchTabr.rule()).ranked(on_result::STRONGHOLD_CARDS).on(pay_for_dial);
}

/// Notes for `why` how the bank's part of the support met the other rules about support.
fn cite_support(e: &Engine) {
    let Some(holder) = beneficiary(e, Arrakeen) else { return };
    let plan = battle::under_way(e).side(holder).plan;
    if plan.spice == 0 {
        why_applied!(
            e,
            Rule::STRONGHOLD_CARD_FREE_SUPPORT,
            "no spice supports the {holder} forces, so the bank pays none"
        );
        why_not!(e, Arrakeen.rule(), "the {holder} plan has no support");
    } else if !(e.rules.users(Rule::CHOAM_FORCE_PAYMENTS) - holder).is_empty() {
        why_applied!(
            e,
            Rule::STRONGHOLD_CARD_ARRAKEEN_CHOAM,
            "any share of the support is reckoned on the bank's part too"
        );
    }
    if plan.skill_spice > 0 {
        why_applied!(e, Rule::STRONGHOLD_CARD_SKILLS, "the bank pays none of the spice that backs the leader");
    }
}

fn add_snooper(t: &Table, rescue: &mut Rescue) {
    let stops_projectiles = rescue.defense.defense().is_some_and(Defense::stops_projectiles);
    let would_be_saved = stops_projectiles && rescue.weapon.is_stopped_by(Defense::ShieldSnooper);
    // Only a real Shield stops Artillery Strike, so a Weirding Way gains nothing against it.
    if rescue.saved || beneficiary(t, Carthag) != Some(rescue.faction) || !would_be_saved || !rescue.weapon.is_poison()
    {
        return;
    }
    let battle = battle::under_way(t);
    let side = battle.side(rescue.faction);
    let printed = |side: &Combatant| side.plan.weapon.and_then(Card::weapon);
    let own_weapon = match printed(side) {
        Some(Weapon::Mirror) => printed(battle.against(rescue.faction)),
        weapon => weapon,
    };
    if own_weapon.is_some_and(Weapon::is_poison) {
        term!(
            t,
            Rule::STRONGHOLD_CARD_CARTHAG_POISON,
            "the {} plan has a poison weapon, so Carthag adds nothing",
            side.fighter
        );
        return why_not!(t, Carthag.rule(), "the {} plan has a poison weapon", side.fighter);
    }
    term!(t, Carthag.rule(), as Working, "the Carthag card makes {} a Snooper too", rescue.defense);
    if side.copied_defense.is_some() {
        why_applied!(t, Rule::STRONGHOLD_CARD_SKILLS, "a copy of {} is a Snooper too", rescue.defense);
    }
    rescue.saved = true;
}

fn pay_for_worthless_cards(e: &mut Engine, BattleDecided { winner }: BattleDecided) {
    let rule = TueksSietch.rule();
    let Some(holder) = beneficiary(e, TueksSietch) else { return };
    let battle = battle::under_way(e);
    let cards = battle.side(holder).plan.cards().into_iter().filter(|card| card.is_worthless()).count() as Spice;
    let are_both_traitors = winner.is_none() && battle.has_traitor();
    if cards == 0 {
        why_not!(e, rule, "the {holder} plan has no Worthless card");
    } else if are_both_traitors && e.rules.rulings.tueks_without_winner == TueksWithoutWinner::NotTwoTraitors {
        why_not!(e, rule, "under this game's ruling it pays nothing when both leaders are traitors");
    } else {
        let each: Spice = e.rules.figure(Figure::TueksWorthless);
        term!(e, rule, as Sum(cards * each), "{} at {each} each", Counted(cards, "Worthless card"));
        pay(e, holder, cards * each, rule);
    }
}

fn pay_for_dial(e: &mut Engine, BattleDecided { winner }: BattleDecided) {
    let rule = SietchTabr.rule();
    let Some(holder) = beneficiary(e, SietchTabr) else { return };
    if winner != Some(holder) {
        return why_not!(e, rule, "{holder} did not win");
    }
    let Combatant { fighter, plan, added, .. } = *battle::under_way(e).against(holder);
    let dial = match e.rules.rulings.tabr_dial {
        TabrDial::PlanOnly => plan.dial,
        TabrDial::WithEcaz => plan.dial + Strength::whole(added),
    };
    let spice = dial.halves() / 2;
    if spice == 0 {
        return why_not!(e, rule, "{fighter} dialed only {dial}");
    }
    let rounding = if dial.halves() % 2 == 1 { ", rounded down" } else { "" };
    term!(e, rule, as Sum(spice), "the {fighter} dial of {dial}{rounding}");
    pay(e, holder, spice, rule);
}

fn pay(e: &mut Engine, holder: Faction, spice: Spice, rule: Rule) {
    why_applied!(e, Rule::STRONGHOLD_CARD_INCOME, "{holder} can spend it at once, though not on this battle's plan");
    e.pay(Purse::Bank, holder, spice, rule);
}
