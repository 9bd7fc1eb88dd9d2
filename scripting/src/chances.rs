//! Which prompts and windows are worth stopping at.
//!
//! Most windows offer a seat only what it could as well do at its next prompt. Whatever else it could do is a *chance*,
//! and goes by the rule that it is under.

use sandtable_core::{Card, Key, Partial, Prompt, Rule, Value, Verb, View};

/// What waits for the seat's next prompt. Anything that is not listed is asked about, so that no chance is lost.
const ANY_TIME: [Verb; 12] = [
    Verb::Bribe,
    Verb::Play(Card::Distrans),
    Verb::Play(Card::Ghola),
    Verb::Play(Card::NullentropyBox),
    Verb::Play(Card::Truthtrance),
    Verb::Power(Rule::CHOAM_SPECIAL_KARAMA),
    Verb::Power(Rule::ECAZ_OCCUPIED),
    Verb::Power(Rule::EMPEROR_ALLIANCE_GIFT),
    Verb::Power(Rule::RICHESE_ALLIANCE_GIFT),
    Verb::Power(Rule::RICHESE_NO_FIELD_REVEAL),
    Verb::Power(Rule::RICHESE_SPECIAL_KARAMA),
    Verb::Power(Rule::TUPILE_LOW),
];

/// Whether the seat is awaited, and has more to decide than whether to bribe or to use something that can wait.
pub fn has_a_chance(view: &View) -> bool {
    view.prompt().is_some() && (!may_pass(view) || !chances(view).is_empty())
}

/// A promise can forbid a pass even at an optional prompt.
pub fn may_pass(view: &View) -> bool {
    view.complete(&Verb::Pass.into()).is_some()
}

/// Whether an action answers the prompt, rather than interjecting.
pub fn answers(verb: Verb, prompt: &Prompt) -> bool {
    match verb {
        Verb::Bribe | Verb::Pass => false,
        Verb::Play(card) => prompt.kind == "power" && card.rule() == prompt.rule,
        Verb::Power(rule) => prompt.kind == "power" && rule == prompt.rule,
        _ => true,
    }
}

/// The rule of each chance that the seat would lose by passing. For a Karama, that is each advantage it could stop.
pub fn chances(view: &View) -> Vec<Rule> {
    let Some(prompt) = view.prompt() else { return Vec::new() };
    let of_verb = |verb: Verb| match verb {
        Verb::Pass => Vec::new(),
        _ if answers(verb, &prompt) => vec![prompt.rule],
        _ if ANY_TIME.contains(&verb) => Vec::new(),
        _ if let Some(stoppable) = view.choices(&Partial::from(verb)).filter(|it| it.key == Key::Cancel) => {
            // Paying for a shipment can wait for the shipment; taking the card on auction cannot wait.
            let buys = stoppable.optional && matches!(prompt.kind, "bid" | "sale");
            let stops =
                stoppable.values.iter().filter_map(|it| if let Value::Rule(it) = it { Some(*it) } else { None });
            stops.chain(buys.then_some(prompt.rule)).collect()
        }
        Verb::Play(card) => vec![card.rule()],
        Verb::Power(rule) => vec![rule],
        _ => Vec::new(),
    };
    view.verbs().into_iter().flat_map(of_verb).collect()
}
