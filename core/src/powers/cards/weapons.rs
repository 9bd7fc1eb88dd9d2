//! The weapons and the defense that do more than the matrix says.

use crate::phases::battle::{self, commitments, dialed, result};
use crate::powers::{first_step, on_calls, on_reveal};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.card(Card::MirrorWeapon).ranked(on_reveal::MIRROR).on(|e, _: PlansRevealed| {
        for fighter in wielders(e, Weapon::Mirror) {
            let Some(other) = e.battle.map(|battle| *battle.against(fighter)) else { return };
            match other.weapon.and(other.plan.weapon) {
                Some(card) => term!(e, Rule::MATRIX_MIRROR_WEAPON, "Mirror Weapon acts as {card}"),
                None => term!(e, Rule::MATRIX_MIRROR_WEAPON, "Mirror Weapon has no weapon to copy"),
            }
            arm(e, fighter, other.weapon);
        }
    });

    stone_burner(book);
    poison_tooth(book);

    let shelled = |t: &Table| t.battle.as_ref().is_some_and(|it| it.has_weapon(Weapon::Artillery) && !it.has_traitor());
    let forbid = move |t: &Table, permit: &mut Permit| permit.allowed &= !shelled(t);
    book.card(Card::ArtilleryStrike).amends(MAY_ADD_LEADER, forbid).amends(MAY_TAKE_BOUNTY, forbid);

    book.card(Card::PortableSnooper)
        .ranked(on_reveal::PORTABLE_SNOOPER)
        .on(|e, _: PlansRevealed| {
            for side in e.battle.into_iter().flat_map(|battle| battle.sides) {
                if with_snooper(side.plan).is_some() && usize::from(e.hand_size(side.fighter)) > side.on_table.len() {
                    e.then(first_step(Rule::CARD_PORTABLE_SNOOPER, side.fighter));
                }
            }
        })
        .prompts(Stage::USE, Verb::Play(Card::PortableSnooper), Urgency::Optional, add_snooper);
}

/// The fighters whose weapon acts as this one, a Mirror's first.
fn wielders(p: &Public, weapon: Weapon) -> List<Faction, 2> {
    let mut sides: List<_, 2> =
        p.battle.iter().flat_map(|it| it.sides).filter(|it| it.weapon == Some(weapon)).collect();
    sides.sort_by_key(|side| side.plan.weapon != Some(Card::MirrorWeapon));
    sides.iter().map(|side| side.fighter).collect()
}

fn arm(e: &mut Engine, fighter: Faction, weapon: Option<Weapon>) {
    battle::update(e, |battle| battle.side_mut(fighter).weapon = weapon);
}

fn ask_wielders(e: &mut Engine, weapon: Weapon, rule: Rule) {
    wielders(e, weapon).into_iter().for_each(|fighter| e.then(first_step(rule, fighter)));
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
                arm(e, step.seat, kills.then_some(Weapon::StoneBurner));
            })
        })
        .ranked(on_calls::STONE_BURNER)
        .on(move |e, _: CallsMade| {
            let battle = e.battle.filter(|it| e.mark(rule).is_some() && !it.has_traitor() && !result::explodes(it));
            battle.into_iter().flat_map(|it| it.sides).for_each(|side| dialed::ask_types(e, side.fighter));
        })
        .amends(MAY_ADD_LEADER, move |t, leader| leader.allowed &= t.mark(rule).is_none())
        .ranked(Rank::LAST)
        .amends(BATTLE_TOTAL, move |t, side| {
            if let Some(battle) = t.battle.as_ref().filter(|_| t.mark(rule).is_some()) {
                let undialed = battle.side(side.faction).undialed;
                term!(
                    t,
                    Rule::MATRIX_STONE_BURNER_RESULT,
                    "no dial, leader or bonus counts, only undialed forces, and {} has {undialed}",
                    side.faction
                );
                side.total = Strength::whole(undialed);
            }
        });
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
            arm(e, step.seat, None);
        })
        .amends(MUST_DISCARD, |t, played| {
            played.must |=
                played.card == Card::PoisonTooth && wielders(t, Weapon::PoisonTooth).contains(&played.faction);
        });
}

/// The plan with the Portable Snooper added, if it has a leader, no defense and a free slot.
fn with_snooper(plan: Plan) -> Option<Plan> {
    let fits = plan.leader.is_some() && plan.guard().is_none() && (plan.weapon.is_none() || plan.defense.is_none());
    fits.then_some(Plan { weapon: plan.weapon.or(plan.defense), defense: Some(Card::PortableSnooper), ..plan })
}

fn add_snooper(v: &View, f: &mut Form, step: PowerStep) -> Quoted {
    let (seat, old) = (v.seat, battle::current(v, f)?.side(v.seat).plan);
    let Some(plan) = with_snooper(old) else { refuse!(f, step.rule, "the plan has no room for it") };
    let own = v.commitments.iter().filter(|it| it.faction == seat && !v.is_stopped(it.by));
    for broken in own.filter(|it| commitments::is_kept(it, &old) && !commitments::is_kept(it, &plan)) {
        commitments::refuse_breach(f, broken);
    }
    does!(f, "adds the Portable Snooper to its plan");
    f.draft.spends = None;
    f.then(move |e| {
        e.reveal_cards(None, Whereabouts::Hand(seat), &[Card::PortableSnooper]);
        battle::update(e, |battle| (battle.side_mut(seat).plan, battle.side_mut(seat).on_table) = (plan, plan.cards()));
    })
}
