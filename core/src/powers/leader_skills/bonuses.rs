//! The skills that change a battle's totals.

use super::{battle_user, passive_user, skill_power};
use crate::catalog::rulings::{SkillCheapHero, SkillWithoutStrength};
use crate::phases::battle::under_way;
use crate::powers::cards::weapons::is_burning;
use crate::rules::prelude::*;

/// The five skills that reward a kind of card in the plan.
const BONUS_SKILLS: [(Skill, Kind); 5] = [
    (Skill::SwordmasterOfGinaz, Kind::ProjectileWeapon),
    (Skill::MasterOfAssassins, Kind::PoisonWeapon),
    (Skill::PranaBinduAdept, Kind::ProjectileDefense),
    (Skill::KillerMedic, Kind::PoisonDefense),
    (Skill::Warmaster, Kind::Worthless),
];

/// What those give another leader, and the skilled leader himself.
const PASSIVE_BONUS: u8 = 1;
const BATTLE_BONUS: u8 = 3;
const MENTAT_BONUS: u8 = 2;
const PLANETOLOGIST_BONUS: u8 = 2;
const MOST_BANKED: u8 = 3;

/// Skills come after a Stone Burner has made its count, since a ruling lets them add to that too.
fn total_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    skill_power(book, rule).ranked(Rank::LAST)
}

pub(super) fn write(book: &mut Book) {
    for (skill, kind) in BONUS_SKILLS {
        total_power(book, skill.passive()).amends(BATTLE_TOTAL, move |t, side| {
            if helps_another_leader(t, side.faction, skill) && has_played(t, side.faction, skill.passive(), kind) {
                add(t, side, skill.passive(), PASSIVE_BONUS);
            }
        });
        total_power(book, skill.battle()).amends(BATTLE_TOTAL, move |t, side| {
            if leads(t, side, skill) && has_played(t, side.faction, skill.battle(), kind) {
                add(t, side, skill.battle(), BATTLE_BONUS);
            }
        });
    }
    total_power(book, Rule::SKILL_MENTAT_BATTLE).amends(BATTLE_TOTAL, |t, side| {
        if leads(t, side, Skill::Mentat) {
            add(t, side, Rule::SKILL_MENTAT_BATTLE, MENTAT_BONUS);
        }
    });
    planetologist(book);
    spice_banker(book);
    total_power(book, Rule::SKILL_BUREAUCRAT_BATTLE).amends(BATTLE_TOTAL, subtract_strongholds);
}

fn leads(t: &Table, side: &Total, skill: Skill) -> bool {
    battle_user(t, skill) == Some(side.faction)
}

fn helps_another_leader(t: &Table, fighter: Faction, skill: Skill) -> bool {
    let plan = under_way(t).side(fighter).plan;
    let helped = match t.rules.rulings.skill_cheap_hero {
        SkillCheapHero::DiscsOnly => plan.disc(),
        SkillCheapHero::AnyLeader => plan.leader,
    };
    if passive_user(t, skill) != Some(fighter) || plan.leader == t.modules.skills[skill] {
        return false;
    }
    match helped {
        Some(leader) if t.modules.open_captives().contains(leader) => {
            why_applied!(t, Rule::SKILL_TWO_CARDS, "{skill} works beside the skill of the captive {leader}");
        }
        Some(leader) => why_applied!(t, Rule::SKILL_OTHER_DISCS, "{skill} can help {leader}"),
        None => why_not!(t, skill.passive(), "the plan has no leader disc"),
    }
    helped.is_some()
}

/// Whether a fighter's plan has a card that acts as a kind, in the role that it is played in.
fn has_played(t: &Table, fighter: Faction, rule: Rule, kind: Kind) -> bool {
    let side = under_way(t).side(fighter);
    let has_played = match kind {
        Kind::ProjectileWeapon => matches!(side.weapon, Some(Weapon::Projectile | Weapon::PoisonBlade)),
        Kind::PoisonWeapon => side.weapon.is_some_and(Weapon::is_poison),
        Kind::Worthless => side.plan.cards().iter().any(|card| card.is_worthless()),
        _ => side.defense().is_some_and(|card| kind.covers_defense(card)),
    };
    if has_played {
        why_applied!(t, Rule::SKILL_CARD_ROLE, "a card of the {fighter} plan acts as {kind}");
    } else {
        why_not!(t, rule, "no card of the {fighter} plan acts as {kind}");
    }
    has_played
}

/// Whether a bonus counts though the leader, who lives, adds nothing.
fn outlasts_strength(t: &Table, side: &Total) -> bool {
    !side.leader_killed && t.rules.rulings.skill_without_strength == SkillWithoutStrength::AllKept
}

fn add(t: &Table, side: &mut Total, rule: Rule, bonus: u8) {
    if side.leader_counts || outlasts_strength(t, side) {
        term!(t, rule, as Working, "the skill adds {bonus}");
        why_applied!(t, Rule::SKILL_BONUS, "{bonus} is added to the strength of the {} leader", side.faction);
        side.total += Strength::whole(bonus);
    } else {
        why_not!(t, rule, "the {} leader adds nothing, and so nor does a bonus", side.faction);
    }
}

/// The terms on which a skilled leader leads hold for whoever has him, and until his card has gone back to the deck.
fn is_bearer(t: &Table, terms: &Leading, skill: Skill) -> bool {
    t.modules.skills[skill] == Some(terms.leader)
}

fn planetologist(book: &mut Book) {
    let rule = Rule::SKILL_PLANETOLOGIST_BATTLE;
    total_power(book, rule)
        .works(&[Rule::SKILL_SPECIAL_CARD])
        .amends(LEADING, |t, terms| terms.with_specials |= is_bearer(t, terms, Skill::Planetologist))
        .amends(BATTLE_TOTAL, move |t, side| {
            if !leads(t, side, Skill::Planetologist) {
                return;
            }
            match under_way(t).side(side.faction).plan.weapon.filter(|card| card.class() == Class::Special) {
                Some(card) => {
                    why_applied!(t, Rule::SKILL_SPECIAL_CARD, "{card} fills the weapon slot, and is no weapon");
                    add(t, side, rule, PLANETOLOGIST_BONUS);
                }
                None => why_not!(t, rule, "the weapon slot has no special card"),
            }
        })
        .explains(|v, f, denial| {
            let is_on = v.rules.modules.contains(Module::LeaderSkills);
            let is_tried = is_on && denial == Denial::SpecialAsWeapon;
            check!(
                f,
                !is_tried,
                Rule::SKILL_PLANETOLOGIST_BATTLE,
                "only the Planetologist may lead a plan with a special card as its weapon"
            );
        });
}

fn spice_banker(book: &mut Book) {
    let rule = Rule::SKILL_SPICE_BANKER_BATTLE;
    total_power(book, rule)
        .amends(LEADING, |t, terms| {
            if is_bearer(t, terms, Skill::SpiceBanker) {
                terms.spice += MOST_BANKED;
            }
        })
        // Where the leader counts, the general rules have added the spice already.
        .amends(BATTLE_TOTAL, |t, side| {
            if !side.leader_counts && outlasts_strength(t, side) {
                side.total += Strength::whole(under_way(t).side(side.faction).plan.skill_spice);
            }
        })
        .explains(|_, f, denial| {
            check!(
                f,
                denial != Denial::BackedLeader,
                Rule::SKILL_SPICE_BANKER_BATTLE,
                "only the Spice Banker, leading the plan, takes `skill_spice`"
            );
        });
}

fn subtract_strongholds(t: &Table, side: &mut Total) {
    let rule = Rule::SKILL_BUREAUCRAT_BATTLE;
    let battle = under_way(t);
    let user = battle.against(side.faction).fighter;
    if battle_user(t, Skill::Bureaucrat) != Some(user) {
        return;
    }
    let is_lost = match t.rules.rulings.skill_without_strength {
        SkillWithoutStrength::BonusLost => is_burning(t),
        SkillWithoutStrength::AllLost => !t.quiet().permits(MAY_ADD_LEADER.of(user)),
        SkillWithoutStrength::AllKept => false,
    };
    if side.opposing_leader_killed || is_lost {
        return why_not!(t, rule, "the Bureaucrat is dead, or counts for nothing in this battle");
    }
    let strongholds = occupied(t, side.faction);
    term!(t, rule, "{} occupies {}", side.faction, Counted(strongholds, "stronghold"));
    side.total = side.total.less(strongholds as u8);
}

/// The place of the battle counts even if the fighter has since withdrawn from it, or had only a No-Field of 0 there.
fn occupied(p: &Public, fighter: Faction) -> u16 {
    ((p.occupied_by(fighter) | under_way(p).field) & p.strongholds()).len() as u16
}
