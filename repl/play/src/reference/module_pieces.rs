//! The names of the optional modules' cards and tokens. Each is described by its rules, so none has an article.

use sandtable_core::{Discovery, Module, Named, NexusCard, NexusMode, Rule, Skill, StrongholdCard, same_name};

/// Words that people put in a name or leave out of it.
const PADDING: [&str; 5] = ["the", "of", "card", "token", "s"];

/// The rules of the module, skill, Stronghold Card, Nexus card or Discovery token that `words` name.
pub(super) fn rules_named(words: &str) -> Vec<Rule> {
    let asked = bare(words);
    let is = |names: &[String]| names.iter().any(|name| same_name(&bare(name), &asked));
    // "Carthag card" and "Ornithopter token" mean something else without their last word.
    let says = |word: &str| words.to_lowercase().contains(word);
    let modules = [Module::LeaderSkills, Module::StrongholdCards, Module::NexusCards, Module::Discoveries];
    let mut rules = Vec::from_iter(modules.into_iter().filter(|it| same_name(it.name(), words)).map(Module::rule));
    for &skill in Skill::ALL {
        if is(&[skill.to_string(), format!("{skill} skill"), format!("skill {skill}")]) {
            rules.extend([skill.passive(), skill.battle()]);
        }
    }
    for &card in StrongholdCard::ALL.iter().filter(|_| says("card")) {
        if is(&[card.to_string(), format!("{card} stronghold"), format!("stronghold {card}")]) {
            rules.push(card.rule());
        }
    }
    for &card in NexusCard::ALL {
        let names = [card.id(), card.faction().name()];
        if is(&[card.to_string()]) || names.iter().any(|it| is(&[format!("{it} nexus"), format!("nexus {it}")])) {
            rules.extend(NexusMode::ALL.iter().map(|&mode| card.effect(mode)));
        }
    }
    for &token in Discovery::ALL.iter().filter(|token| **token != Discovery::Ornithopter || says("token")) {
        if is(&[token.to_string()]) {
            rules.push(token.rule());
        }
    }
    rules.extend(is(&["Great Maker".into()]).then_some(Rule::DISCOVERY_GREAT_MAKER));
    rules
}

fn bare(name: &str) -> String {
    let name = name.to_lowercase().replace("tueks", "tuek");
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !PADDING.contains(word));
    words.collect()
}
