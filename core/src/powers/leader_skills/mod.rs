//! Leader Skills: who has each skill, and when each of its two parts works.

mod bonuses;
mod component;
mod deck;
mod diplomat;
mod knowledge;
mod payments;
pub(crate) mod shield;
mod suk_graduate;
mod travel;

use shield::leaders_behind;

use super::components::Components;
use crate::rules::prelude::*;

pub(super) const COMPONENTS: Components = &[&component::SkillCards];

fn skill_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    book.module(Module::LeaderSkills, rule)
}

pub(super) fn write(book: &mut Book) {
    deck::write(book);
    shield::write(book);
    bonuses::write(book);
    payments::write(book);
    diplomat::write(book);
    knowledge::write(book);
    travel::write(book);
    suk_graduate::write(book);
    skill_power(book, Rule::SKILL_KARAMA).fixed().explains(|_, f, denial| {
        let is_on_a_skill = matches!(denial, Denial::Karama(rule) if rule.chapter() == Chapter::LeaderSkills);
        check!(f, !is_on_a_skill, Rule::SKILL_KARAMA, "a Leader Skill is no faction's advantage");
    });
    skill_power(book, Rule::SKILL_FIGHTS).fixed().ranked(Rank::SET).on(|e, _: CallsMade| cite_standing(e));
}

/// Each skill that is in play, with its leader.
pub(crate) fn skills_in_play(p: &Public) -> impl Iterator<Item = (Skill, Leader)> + use<> {
    let skills = p.modules.skills;
    Skill::VALUES.into_iter().filter_map(move |skill| Some((skill, skills[skill]?)))
}

/// The skill of one of a faction's own leaders, even if he is a captive.
pub(crate) fn skill_of(p: &Public, faction: Faction) -> Option<(Skill, Leader)> {
    skills_in_play(p).find(|(_, leader)| leader.faction() == Some(faction))
}

/// The leader that carries a skill, unless he has just died.
fn living_bearer(p: &Public, skill: Skill) -> Option<Leader> {
    p.modules.skills[skill].filter(|leader| !p.dead.contains(*leader))
}

/// The fighter whose revealed plan the skilled leader leads, and for which his battle part therefore works.
fn battle_user(p: &Public, skill: Skill) -> Option<Faction> {
    let leader = living_bearer(p, skill)?;
    let battle = p.battle.as_ref().filter(|battle| battle.is_revealed())?;
    battle.sides.iter().find(|side| side.plan.leader == Some(leader) && !side.leader_killed).map(|side| side.fighter)
}

/// The faction for which a skill's passive part works: its leader is in front of its shield, or leads its plan.
fn passive_user(p: &Public, skill: Skill) -> Option<Faction> {
    let leader = living_bearer(p, skill).filter(|_| !p.modules.captured_skills.contains(skill))?;
    let works = !leaders_behind(p).contains(leader) || battle_user(p, skill).is_some();
    leader.faction().filter(|_| works)
}

/// That faction, if it makes one of the plans in the battle under way.
fn passive_fighter(p: &Public, skill: Skill) -> Option<Faction> {
    passive_user(p, skill).filter(|user| p.battle.as_ref().is_some_and(|battle| battle.fighters().contains(*user)))
}

/// Notes for `why` which parts of each fighter's skills work in this battle.
fn cite_standing(e: &Engine) {
    let Some(battle) = e.battle.filter(|_| e.log.is_listening()) else { return };
    for (skill, leader) in skills_in_play(e) {
        let Some(side) = leader.faction().and_then(|own| battle.sides.iter().find(|it| it.members.contains(own)))
        else {
            continue;
        };
        if side.members.len() > 1 {
            why_applied!(e, Rule::SKILL_OCCUPY, "of {}, only the skill of {} counts", side.members, side.fighter);
        }
        if battle.area.world().is_some() {
            why_applied!(e, Rule::SKILL_WORLDS, "{skill} works on {}, except where it names a territory", battle.area);
        }
        match (battle_user(e, skill), passive_fighter(e, skill)) {
            (Some(_), _) => why_applied!(e, Rule::SKILL_FIGHTS, "{leader} leads the plan as {skill}"),
            (None, Some(user)) => {
                why_applied!(e, Rule::SKILL_PASSIVE, "{leader} is in front of the {user} shield as {skill}");
                why_applied!(e, Rule::SKILL_OTHER_LEADER, "that holds whatever becomes of the leader that fights");
                why_not!(e, skill.battle(), "{leader} does not lead the plan");
            }
            (None, None) if leaders_behind(e).contains(leader) => {
                why_applied!(e, Rule::SKILL_BLUFF, "{leader} is behind the shield and not in the plan");
                for part in [skill.passive(), skill.battle()] {
                    why_not!(e, part, "{leader} is behind the shield and not in the plan");
                }
            }
            (None, None) => {}
        }
    }
}
