//! Which prompts and windows are worth stopping at.
//!
//! Most windows offer a seat only what it could as well do at its next prompt. Whatever else it could do is a *chance*,
//! and goes by the rule that it is under.

use sandtable_core::{Key, Partial, Prompt, PromptKind, Reminder, Rule, Value, Verb, View};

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
        Verb::Play(card) => prompt.kind == PromptKind::Power && card.rule() == prompt.rule,
        Verb::Power(rule) => prompt.kind == PromptKind::Power && rule == prompt.rule,
        _ => true,
    }
}

/// The rule of each chance that the seat would lose by passing. For a Karama, that is each advantage it could stop.
pub fn chances(view: &View) -> Vec<Rule> {
    chances_minding(view, &|_| true)
}

/// The same, counting only those advantages that the seat `minds` enough to think of stopping.
pub fn chances_minding(view: &View, minds: &dyn Fn(Rule) -> bool) -> Vec<Rule> {
    let Some(prompt) = view.prompt() else { return Vec::new() };
    view.verbs().into_iter().flat_map(|verb| chances_of(view, &prompt, verb, minds)).collect()
}

fn chances_of(view: &View, prompt: &Prompt, verb: Verb, minds: &dyn Fn(Rule) -> bool) -> Vec<Rule> {
    // In a silent auction a pass is a bid of nothing.
    let can_only_bid_nothing = || view.choices(&verb.into()).is_some_and(|it| it.values == [Value::Number(0)]);
    if verb == Verb::Pass || (verb == Verb::Bid && can_only_bid_nothing()) {
        return Vec::new();
    }
    if answers(verb, prompt) {
        return vec![prompt.rule];
    }
    // From the Shrine a card is a Truthtrance if it asks something, which can wait, and otherwise a Karama.
    let asking =
        matches!(verb, Verb::Play(_)).then(|| view.choices(&verb.into())).flatten().filter(|it| it.key == Key::Ask);
    let begun = match asking {
        Some(asking) if asking.optional => Partial::from(verb).with(Key::Ask, None),
        None if is_time_to_remind(view, prompt, verb) => verb.into(),
        _ => return Vec::new(),
    };
    if let Some(stoppable) = view.choices(&begun).filter(|it| it.key == Key::Cancel) {
        let mut rules = Vec::new();
        for value in &stoppable.values {
            if let Value::Rule(rule) = value
                && minds(*rule)
            {
                rules.push(*rule);
            }
        }
        // A Karama that pays for a shipment can wait for the shipment, but one that takes the card on auction cannot.
        if stoppable.optional && matches!(prompt.kind, PromptKind::Bid | PromptKind::Sale) {
            rules.push(prompt.rule);
        }
        return rules;
    }
    match verb {
        Verb::Play(card) => vec![card.rule()],
        Verb::Power(rule) => vec![rule],
        _ => Vec::new(),
    }
}

fn is_time_to_remind(view: &View, prompt: &Prompt, verb: Verb) -> bool {
    // An ally that may pay for support must promise it before the plan is made.
    if verb == Verb::Power(Rule::ALLIANCE_PAY) && prompt.kind == PromptKind::Battle {
        return true;
    }
    match view.reminder(verb) {
        Reminder::Never => false,
        Reminder::BeforeTheStorm => prompt.kind == PromptKind::Storm,
        Reminder::Once(phase) => prompt.kind == PromptKind::PhaseStart && view.read().phase() == phase,
        _ => true,
    }
}
