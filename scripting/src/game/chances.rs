//! Which prompts and windows are worth stopping at.
//!
//! Most windows offer a seat only what it could as well do at its next prompt. Whatever else it could do is a *chance*,
//! and goes by the rule that it is under.

use sandtable_core::{Card, Key, Named, Partial, Phase, Prompt, Rule, Value, Verb, View};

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

/// What stays open through a phase or more, and is asked about once, as this phase is about to begin.
const ONCE: [(Rule, Phase); 11] = [
    (Rule::HARKONNEN_SPECIAL_KARAMA, Phase::Bidding),
    (Rule::EMPEROR_ALLIANCE_REVIVAL, Phase::Revival),
    (Rule::FREMEN_ALLIANCE_REVIVAL, Phase::Revival),
    (Rule::TLEILAXU_ALLIANCE, Phase::Revival),
    (Rule::TLEILAXU_EARLY_REVIVAL, Phase::Revival),
    (Rule::TLEILAXU_RAISE_LIMIT, Phase::Revival),
    (Rule::TLEILAXU_SPECIAL_KARAMA, Phase::Revival),
    (Rule::ALLIANCE_PAY, Phase::Shipment),
    (Rule::BENE_GESSERIT_DECLARE_BATTLE, Phase::Shipment),
    (Rule::JUNCTION_HIGH, Phase::Shipment),
    (Rule::RICHESE_ALLIANCE_NO_FIELD, Phase::Shipment),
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
        Verb::Play(card) => prompt.kind.id() == "power" && card.rule() == prompt.rule,
        Verb::Power(rule) => prompt.kind.id() == "power" && rule == prompt.rule,
        _ => true,
    }
}

/// The rule of each chance that the seat would lose by passing. For a Karama, that is each advantage it could stop.
pub fn chances(view: &View) -> Vec<Rule> {
    let Some(prompt) = view.prompt() else { return Vec::new() };
    let is_about_to_begin =
        |phase: Phase| prompt.kind.id() == "phase_start" && view.read().get("phase").is_some_and(|it| it == phase.id());
    let of_verb = |verb: Verb| match verb {
        Verb::Pass => Vec::new(),
        // In a silent auction a pass is a bid of nothing.
        Verb::Bid if view.choices(&verb.into()).is_some_and(|it| it.values == [Value::Number(0)]) => Vec::new(),
        _ if answers(verb, &prompt) => vec![prompt.rule],
        _ if ANY_TIME.contains(&verb) => Vec::new(),
        // An ally that may pay for support must promise it before the plan is made.
        Verb::Power(Rule::ALLIANCE_PAY) if prompt.kind.id() == "battle" => vec![Rule::ALLIANCE_PAY],
        // It can wait until the storm's own distance is known.
        Verb::Play(Card::WeatherControl) if prompt.kind.id() != "storm" => Vec::new(),
        Verb::Power(rule) if let Some((_, phase)) = ONCE.into_iter().find(|(it, _)| *it == rule) => {
            is_about_to_begin(phase).then_some(rule).into_iter().collect()
        }
        _ if let Some(stoppable) = view.choices(&Partial::from(verb)).filter(|it| it.key == Key::Cancel) => {
            // Paying for a shipment can wait for the shipment; taking the card on auction cannot wait.
            let buys = stoppable.optional && matches!(prompt.kind.id(), "bid" | "sale");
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
