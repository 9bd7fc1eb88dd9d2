//! Every decision that the modules' scenarios come to is asked for in words of its own.

use std::collections::BTreeSet;

use sandtable_core::{Chapter, Named, Partial, Rule, Value, Verb, View};
use sandtable_play::wording::actions::{BY_DEFAULT, left_out, question, value_under};
use sandtable_play::wording::choices::next_choices;
use sandtable_scripting::{Bundle, Settings, run_quietly};

const MODULES: [Chapter; 4] =
    [Chapter::LeaderSkills, Chapter::StrongholdCards, Chapter::NexusCards, Chapter::Discoveries];
const SCRIPTS: [&str; 4] = ["rules/leader_skills", "rules/stronghold_cards", "rules/nexus_cards", "rules/discoveries"];

/// The rule of a module under which a seat would do this.
fn rule_of(view: View, verb: Verb) -> Option<Rule> {
    let rule = match verb {
        Verb::Power(rule) => rule,
        Verb::Choose => view.prompt()?.rule,
        _ => return None,
    };
    MODULES.contains(&rule.chapter()).then_some(rule)
}

/// Each question on the way to one whole action, with its first and last answers.
fn questions(view: View, verb: Verb) -> Vec<String> {
    let (mut partial, mut asked) = (Partial::from(verb), Vec::new());
    while let Some(choices) = next_choices(view, &partial) {
        let action = partial.action();
        if let (Some(first), Some(last)) = (choices.values.first(), choices.values.last())
            && choices.values.len() + usize::from(choices.optional) > 1
        {
            let mut words = vec![if choices.optional { left_out(view, action, choices.key) } else { String::new() }];
            // Forces are asked for pile by pile.
            if !matches!(first, Value::Forces(_) | Value::ByPlace(_)) {
                words.push(question(view, action, choices.key, first).into());
                words.extend([first, last].map(|value| value_under(view, action, value)));
            }
            asked.push(format!("{}: {}", choices.key.name().replace('_', " "), words.join(" | ")));
        }
        partial = partial.with(choices.key, choices.values.last().cloned());
    }
    assert!(view.quote(partial.action()).is_ok(), "{:?} leads nowhere", partial.action());
    asked
}

#[test]
fn no_question_of_a_module_is_vague_or_has_an_id_in_it() {
    let mut settings = Settings::default();
    (settings.bundle, settings.keep_games) = (Bundle(sandtable_scenarios::FILES), true);
    let scripts = settings.bundle.scripts().filter(|it| SCRIPTS.iter().any(|start| it.name().starts_with(start)));
    let mut asked = BTreeSet::new();
    for mut played in scripts.flat_map(|script| run_quietly(&script, &settings).games) {
        while played.end.undo() {
            let game = played.end.game();
            let _catalog = game.catalog().in_force();
            for view in game.seats().into_iter().map(|seat| game.view(seat)) {
                for verb in view.verbs() {
                    let Some(rule) = rule_of(view, verb) else { continue };
                    asked.extend(questions(view, verb).into_iter().map(|words| (rule.id(), words)));
                }
            }
        }
    }
    assert!(asked.len() > 30, "only {} questions came up", asked.len());
    asked.retain(|(_, words)| ["Which do you choose?", BY_DEFAULT, "_", "\""].iter().any(|it| words.contains(it)));
    assert!(asked.is_empty(), "{asked:#?}");
}
