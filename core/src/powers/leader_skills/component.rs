//! The Leader Skill cards in a position, to a reader, and in a sampled game.

use serde_json::{Map, Value as Json, json};

use super::knowledge::USED;
use super::{leaders_behind, skill_of, skills_in_play};
use crate::rules::component_prelude::*;

pub(super) struct SkillCards;

impl Component for SkillCards {
    fn keys(&self) -> &'static [ComponentKey] {
        &[
            ComponentKey {
                name: "skills",
                title: "Leader Skill",
                rule: Rule::SKILL_ASSIGN,
                shape: KeyShape::Map(KeyNames::Leaders, &const { KeyShape::One(KeyNames::of::<Skill>()) }),
                help: "Leader to its Leader Skill: `#{ duncan_idaho: \"mentat\" }`.",
                read: |sight| skills_in_play(sight.public).map(|(skill, leader)| (leader.id(), json!(skill))).collect(),
                summary: SummaryPart::WithLeaders,
            },
            ComponentKey {
                name: "used_traitors",
                title: "Traitor cards that have been used",
                rule: USED,
                shape: KeyShape::Many(KeyNames::Leaders),
                help: "The leaders whose Traitor cards have been used, so that the Rihani Decipherer cannot give them up.",
                read: |sight| json!(sight.public.leaders_marked(USED)),
                summary: SummaryPart::Nowhere,
            },
        ]
    }

    fn decks(&self) -> &'static [ComponentDeck] {
        &[ComponentDeck {
            name: "skills",
            module: Module::LeaderSkills,
            read: |hidden| top_first(&hidden.modules.skills),
            stack: |hidden, names| stack(&mut hidden.modules.skills, names),
        }]
    }

    fn open_box(&self, e: &mut Engine) {
        if e.rules.modules.contains(Module::LeaderSkills) {
            why_applied!(e, Rule::SKILL_MODULE, "this game has Leader Skills");
            let hidden = e.hidden();
            hidden.modules.skills.extend(Skill::VALUES);
            hidden.chance.roll(|dice| dice.shuffle(&mut hidden.modules.skills));
        }
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Tokens {
            keys.entries("skills", |_, leader, skill| give_skill(e, input::id(leader)?, input::named(skill)?));
            keys.each("used_traitors", |json| use_traitor(e, input::named(json)?));
        }
    }

    fn read_seat(&self, sight: &Sight, faction: Faction, fields: &mut Map<String, Json>) {
        let secrets = sight.secrets(faction).map(|secrets| secrets.modules);
        fields.insert("skills_offered".into(), json!(secrets.map(|it| it.skills_offered)));
        fields.insert("traitors_shown".into(), json!(secrets.map(|it| it.traitors_shown)));
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        let p = sight.public;
        for (skill, leader) in skills_in_play(p) {
            let is_captive = p.modules.captured_skills.contains(skill);
            let holder = if is_captive { sight.rules.owner(Rule::HARKONNEN_CAPTURE) } else { leader.faction() };
            let behind = leaders_behind(p).contains(leader);
            facts.extend(holder.map(|faction| Fact::Skill { faction, leader, skill, behind }));
        }
    }

    fn notes(&self, _: &Sight, secrets: &Secrets, notes: &mut Vec<SeatNote>) {
        let ModuleSecrets { skills_offered, traitors_shown, .. } = secrets.modules;
        notes.extend(SeatNote::listing("Leader Skills to choose from", skills_offered));
        notes
            .extend(SeatNote::listing("Seen in the Traitor deck", traitors_shown.into_iter().collect::<Set<Leader>>()));
    }

    fn wording(&self, verb: Verb, key: Key) -> Option<KeyWording> {
        let (question, if_left_out, has_zero) = match (verb, key) {
            (Verb::Plan, Key::SkillSpice) => ("How much spice adds to the Spice Banker's strength?", "none", false),
            (Verb::Move, Key::AlsoFrom) => ("Do forces come from a second territory too?", "no", false),
            (Verb::Move, Key::Via) => {
                ("Must the move pass through a certain territory?", "the way with most spice", false)
            }
            (Verb::Move, Key::Spice) => ("How much spice do you take on the way?", "all that you can", true),
            (Verb::Power(rule), _) => return wording_of_power(rule, key),
            _ => return None,
        };
        Some(KeyWording { question: Some(question), if_left_out, has_zero })
    }

    fn check(&self, t: &Table, state: &State) -> Checked {
        let dealt = state.secrets.iter().flat_map(|(_, secrets)| secrets.modules.skills_offered);
        let in_play = skills_in_play(t).map(|(skill, _)| skill);
        let found: Vec<Skill> = state.hidden.modules.skills.into_iter().chain(dealt).chain(in_play).collect();
        let due = if t.rules.modules.contains(Module::LeaderSkills) { Skill::COUNT } else { 0 };
        let different = found.iter().copied().collect::<Set<Skill>>().len();
        ensure!(found.len() == due && different == due, "there are not {due} different Leader Skills");
        for (skill, leader) in skills_in_play(t) {
            let is_ordinary = leader.is_regular() && t.leaders_in_game().contains(leader);
            let is_the_only_one = leader.faction().and_then(|own| skill_of(t, own)) == Some((skill, leader));
            ensure!(is_ordinary && is_the_only_one, "{leader} cannot have {skill}");
        }
        Ok(())
    }

    fn redeal(&self, rules: &Ruleset, state: &mut State, keepers: Factions, dice: &mut Dice) {
        if !rules.modules.contains(Module::LeaderSkills) {
            return;
        }
        let State { public, secrets, hidden, .. } = state;
        let kept: Set<Skill> = keepers.iter().map(|seat| secrets[seat].modules.skills_offered).collect();
        let in_play: Set<Skill> = skills_in_play(public).map(|(skill, _)| skill).collect();
        let deck = &mut hidden.modules.skills;
        *deck = (Set::all() - kept - in_play).iter().collect();
        dice.shuffle(deck);
        for faction in public.seated() - keepers {
            let own = &mut secrets[faction].modules;
            own.skills_offered = deck.drain(deck.len() - own.skills_offered.len()..).collect();
            let leader = own.skill_kept.and_then(|_| dice.pick(Leader::regulars(faction).iter()));
            own.skill_kept = own.skills_offered.first().zip(leader);
        }
    }
}

fn wording_of_power(rule: Rule, key: Key) -> Option<KeyWording> {
    let (question, if_left_out) = match (rule, key) {
        (Rule::SKILL_ASSIGN, Key::Choice) => ("Which skill do you keep?", ""),
        (Rule::SKILL_ASSIGN, Key::Leader) => ("Which leader has the skill?", ""),
        (Rule::SKILL_MENTAT, Key::Card) => ("Which weapon do you ask about?", ""),
        (Rule::SKILL_MENTAT, Key::Value) => ("Which card do you show?", ""),
        (Rule::SKILL_DIPLOMAT, Key::Card) => ("Which Worthless card copies the defense?", "the first of them"),
        (Rule::SKILL_DIPLOMAT_BATTLE, Key::To) => ("Where do your forces retreat to?", ""),
        (Rule::SKILL_SUK_GRADUATE_BATTLE, Key::Choice) => ("Which force stays in the territory?", "the strongest"),
        (Rule::SKILL_RIHANI_DECIPHERER_BATTLE, Key::Leader) => ("Which Traitor card do you keep?", ""),
        (Rule::SKILL_RIHANI_DECIPHERER_BATTLE, Key::Value) => ("Which Traitor card do you give up?", ""),
        _ => return None,
    };
    Some(KeyWording { question: Some(question), if_left_out, has_zero: false })
}

fn give_skill(e: &mut Engine, leader: Leader, skill: Skill) -> Read {
    check_module(e, Module::LeaderSkills)?;
    let rule = Rule::SKILL_ELIGIBLE;
    let owner = in_game(e, leader)?.faction().filter(|_| leader.is_regular());
    let owner = owner.ok_or_else(|| format!("{leader} is not one of a faction's ordinary leaders [{rule}]"))?;
    ensure!(!e.is_dead(leader), "{leader} is dead, and a dead leader has no skill [{}]", Rule::SKILL_DEATH);
    ensure!(e.holder_of(leader) == Some(owner), "{leader} is a ghola, and a ghola has no skill [{rule}]");
    ensure!(skill_of(e, owner).is_none(), "{owner} is given two skills, and a faction has only one");
    take_from(&mut e.hidden().modules.skills, skill)?;
    let is_captive = e.captor_of(leader).is_some();
    e.modules.skills[skill] = Some(leader);
    e.modules.captured_skills.set(skill, is_captive);
    Ok(())
}

fn use_traitor(e: &mut Engine, leader: Leader) -> Read {
    check_module(e, Module::LeaderSkills)?;
    let holder = e.seated().iter().find(|faction| e.state.secrets[*faction].traitors.contains(leader));
    let holder =
        holder.ok_or_else(|| format!("nobody holds the Traitor card of {leader}, so name it in `traitors` too"))?;
    e.remember(USED, holder, Span::Game, Memo::Leader(leader));
    Ok(())
}
