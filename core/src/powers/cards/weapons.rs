//! The weapons and the defense that do more than the matrix says.

use crate::phases::battle::{self, commitments, dialed, resolver};
use crate::powers::{first_step, on_calls, on_reveal};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::MirrorWeapon)
        .amends(WEAPON_USE, |_, played| played.copies |= played.card.works_as() == Card::MirrorWeapon)
        .ranked(on_reveal::MIRROR)
        .on(|e, _: PlansRevealed| copy_weapons(e));

    stone_burner(book);
    poison_tooth(book);

    let forbid = |t: &Table, permit: &mut Permit| permit.allowed &= !artillery_fires(t);
    book.card(Card::ArtilleryStrike).amends(MAY_ADD_LEADER, forbid).amends(MAY_TAKE_BOUNTY, forbid);

    book.card(Card::PortableSnooper)
        .ranked(on_reveal::PORTABLE_SNOOPER)
        .on(|e, _: PlansRevealed| offer_snooper(e))
        .prompts(Stage::USE, Verb::Play(Card::PortableSnooper), Urgency::Optional, add_snooper);
}

fn copy_weapons(e: &mut Engine) {
    for fighter in wielders(e, Weapon::Mirror) {
        let Combatant { weapon, plan, .. } = *battle::under_way(e).against(fighter);
        match plan.weapon {
            Some(card) if weapon.is_some() => term!(e, Rule::MATRIX_MIRROR_WEAPON, "Mirror Weapon acts as {card}"),
            _ => term!(e, Rule::MATRIX_MIRROR_WEAPON, "Mirror Weapon has no weapon to copy"),
        }
        set_weapon(e, fighter, weapon);
    }
}

fn artillery_fires(p: &Public) -> bool {
    p.battle.as_ref().is_some_and(|battle| battle.has_weapon(Weapon::Artillery) && !battle.has_traitor())
}

/// Whether a Stone Burner has been played, whichever way it is used.
pub(in crate::powers) fn is_burning(p: &Public) -> bool {
    p.battle
        .iter()
        .flat_map(|battle| &battle.sides)
        .any(|side| side.plan.weapon.map(Card::works_as) == Some(Card::StoneBurner))
}

/// The fighters whose weapon acts as this one. One that copies it with the Mirror Weapon comes first.
fn wielders(p: &Public, weapon: Weapon) -> List<Faction, 2> {
    let Some(Battle { sides: [first, second], .. }) = &p.battle else { return List::new() };
    let mirrors = |side: &Combatant| side.plan.weapon.map(Card::works_as) == Some(Card::MirrorWeapon);
    let sides = if mirrors(second) && !mirrors(first) { [second, first] } else { [first, second] };
    sides.into_iter().filter(|side| side.weapon == Some(weapon)).map(|side| side.fighter).collect()
}

fn set_weapon(e: &mut Engine, fighter: Faction, weapon: Option<Weapon>) {
    battle::update(e, |battle| battle.side_mut(fighter).weapon = weapon);
}

fn ask_wielders(e: &mut Engine, weapon: Weapon, rule: Rule) {
    for fighter in wielders(e, weapon) {
        e.then(first_step(rule, fighter));
    }
}

fn stone_burner(book: &mut Book) {
    let rule = Rule::CARD_STONE_BURNER;
    book.card(Card::StoneBurner)
        .ranked(on_reveal::STONE_BURNER)
        .on(move |e, _: PlansRevealed| ask_wielders(e, Weapon::StoneBurner, rule))
        .asks(Stage::USE, |_, f, step| {
            let kills = f.pick(Key::Value, [Word::Kill, Word::Zero])? == Word::Kill;
            does!(f, "has the Stone Burner {}", if kills { "kill both leaders" } else { "spare both leaders" });
            f.then(move |e| {
                e.note(step.rule, step.seat, Span::Battle);
                set_weapon(e, step.seat, kills.then_some(Weapon::StoneBurner));
            })
        })
        .ranked(on_calls::STONE_BURNER)
        .on(|e, _: CallsMade| ask_for_dialed_forces(e))
        .amends(MAY_ADD_LEADER, |t, leader| leader.allowed &= !is_burning(t))
        .ranked(Rank::LAST)
        .amends(BATTLE_TOTAL, count_undialed_forces);
}

fn ask_for_dialed_forces(e: &mut Engine) {
    let Some(battle) = &e.battle else { return };
    if is_burning(e) && !battle.has_traitor() && !resolver::explodes(battle) {
        for fighter in battle.fighters_in_order() {
            dialed::ask_types(e, fighter);
        }
    }
}

fn count_undialed_forces(t: &Table, side: &mut Total) {
    if !is_burning(t) {
        return;
    }
    let rule = Rule::MATRIX_STONE_BURNER_RESULT;
    let faction = side.faction;
    let undialed = battle::under_way(t).side(faction).undialed;
    term!(t, rule, "no dial, leader or bonus counts, only undialed forces, and {faction} has {undialed}");
    side.total = Strength::whole(undialed);
}

fn poison_tooth(book: &mut Book) {
    book.card(Card::PoisonTooth)
        .ranked(on_reveal::POISON_TOOTH)
        .on(|e, _: PlansRevealed| ask_wielders(e, Weapon::PoisonTooth, Rule::CARD_POISON_TOOTH))
        .prompts(Stage::USE, Verb::Choose, Urgency::Optional, |_, f, _| {
            f.pick(Key::Value, Word::Use)?;
            does!(f, "uses the Poison Tooth");
            f.done()
        })
        .if_declined(|e, step| {
            tell!(e, step.rule, step.seat, "{} does not use the Poison Tooth", step.seat);
            set_weapon(e, step.seat, None);
        })
        .amends(MUST_DISCARD, |t, played| {
            played.must |= played.card.works_as() == Card::PoisonTooth
                && wielders(t, Weapon::PoisonTooth).contains(&played.faction);
        });
}

/// The plan with the Portable Snooper added, if it has a leader, no defense and a free slot.
fn with_snooper(plan: Plan, snooper: Card) -> Option<Plan> {
    let fits = plan.leader.is_some() && plan.guard().is_none() && (plan.weapon.is_none() || plan.defense.is_none());
    if !fits {
        return None;
    }
    Some(Plan { weapon: plan.weapon.or(plan.defense), defense: Some(snooper), ..plan })
}

/// Asks each fighter that has room in its plan and any unplayed card, so that being asked gives nothing away.
fn offer_snooper(e: &mut Engine) {
    let Some(battle) = e.battle else { return };
    for side in battle.sides {
        if with_snooper(side.plan, Card::PortableSnooper).is_some()
            && usize::from(e.hand_size(side.fighter)) > side.on_table.len()
        {
            e.then(first_step(Rule::CARD_PORTABLE_SNOOPER, side.fighter));
        }
    }
}

fn add_snooper(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let old = battle::current(v, f)?.side(v.seat).plan;
    let snooper = f.draft.spends.unwrap_or(Card::PortableSnooper);
    let Some(plan) = with_snooper(old, snooper) else { refuse!(f, step.rule, "the plan has no room for it") };
    let own = v.commitments.iter().filter(|it| it.faction == seat && !v.is_stopped(it.by));
    for broken in own.filter(|it| commitments::is_kept(it, &old) && !commitments::is_kept(it, &plan)) {
        commitments::refuse_breach(f, broken);
    }
    does!(f, "adds the Portable Snooper to its plan");
    f.draft.spends = None;
    f.then(move |e| {
        e.reveal_cards(None, Whereabouts::Hand(seat), &[snooper]);
        battle::update(e, |battle| {
            let side = battle.side_mut(seat);
            side.plan = plan;
            side.on_table = plan.cards();
        });
    })
}
