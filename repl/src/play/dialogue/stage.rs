//! How far an action has got, and what is asked next.

use sandtable_core::{Action, Card, Key, Named, Partial, Reason, Refusal, Rule, Verb, View};
use sandtable_scripting::listed;

use super::question::{Form, Question};
use super::values::Open;
use super::{quote, words};
use crate::play::menu::Menu;
use sandtable_scripting::chances::answers;

/// What `why not` knows by name, besides cards and powers.
const PLAIN_VERBS: [Verb; 13] = [
    Verb::Ship,
    Verb::Move,
    Verb::Revive,
    Verb::Dial,
    Verb::Charity,
    Verb::Bid,
    Verb::Ally,
    Verb::BreakAlliance,
    Verb::Bribe,
    Verb::Fight,
    Verb::Plan,
    Verb::RevealTraitor,
    Verb::Pass,
];

#[derive(Clone)]
pub(super) enum Stage {
    /// Nothing is chosen.
    Verbs,
    /// The next key is to be chosen, if there is one.
    Key(Partial),
    /// A key's value is partly chosen.
    Value(Open),
    Quote(Action),
    Done(Action),
}

/// How a dialogue ends when nothing is left to ask: in an action, or in its refusal.
pub(super) type End = Result<Action, String>;

impl Stage {
    /// The next question that has more than one answer.
    pub(super) fn question(self, view: View<'_>) -> Result<Question<'_>, End> {
        match self {
            Stage::Verbs => Ok(choose_verb(view, &view.verbs())),
            Stage::Key(partial) => match view.choices(&partial) {
                None => Stage::Quote(partial.action().clone()).question(view),
                Some(choices) if choices.key == Key::Text => Ok(Question {
                    default: Some(("nothing".into(), Stage::Key(partial.with(Key::Text, None)))),
                    ..Question::new("In what words? They are recorded, and not enforced.", Form::Text(partial))
                }),
                Some(choices) => Stage::Value(Open::new(partial, choices)).question(view),
            },
            Stage::Value(open) => open.question(view).or_else(|settled| Stage::Key(settled).question(view)),
            Stage::Quote(action) => {
                let quote = view.quote(&action).map_err(|refusal| Err(refused(&refusal)))?;
                let form = Form::Quote(action.clone(), quote::itemised(view, &quote));
                let default = Some(("do it".into(), Stage::Done(action)));
                Ok(Question { default, ..Question::new(quote::title(&quote), form) })
            }
            Stage::Done(action) => Err(Ok(action)),
        }
    }
}

/// The choice of what to do and, where the prompt leaves little doubt of that, the question after it.
pub(super) fn opening(view: View<'_>) -> Vec<Question<'_>> {
    let (verbs, prompt) = (view.verbs(), view.prompt());
    let mut trail = vec![choose_verb(view, &verbs)];
    let (direct, others): (Vec<Verb>, _) =
        verbs.iter().partition(|verb| prompt.as_ref().is_some_and(|prompt| answers(**verb, prompt)));
    if let [only] = direct[..]
        && (only == Verb::Bid || !others.contains(&Verb::Pass))
        && let Ok(mut question) = Stage::Key(only.into()).question(view)
    {
        if others.contains(&Verb::Pass) {
            question.default = Some(("pass".into(), Stage::Done(Verb::Pass.into())));
        }
        let others: Vec<_> = others.into_iter().filter(|verb| *verb != Verb::Pass).map(words::verb).collect();
        if !others.is_empty() {
            question.aside = format!("`back` also offers: {}.", listed(others));
        }
        trail.push(question);
    }
    trail
}

fn choose_verb<'a>(view: View<'a>, verbs: &[Verb]) -> Question<'a> {
    let (mut menu, prompt) = (Menu::default(), view.prompt());
    for &verb in verbs.iter().filter(|verb| **verb != Verb::Pass) {
        // The heading has given the text of the rule that is asked about.
        let is_asked = prompt.as_ref().is_some_and(|prompt| answers(verb, prompt));
        menu.add(words::verb(verb), if is_asked { "" } else { words::gist(verb) }, Stage::Key(verb.into()));
    }
    let (may_pass, pass) = (verbs.contains(&Verb::Pass), Stage::Done(Verb::Pass.into()));
    if may_pass {
        menu.add_zero("Pass", pass.clone());
    }
    // A stray Enter may let a window close, but must not give up a shipment or a move.
    let is_slight = prompt.is_some_and(|prompt| {
        prompt.window || prompt.kind == "bid" || !verbs.iter().any(|verb| answers(*verb, &prompt))
    });
    Question {
        default: (may_pass && is_slight).then(|| ("pass".into(), pass)),
        why_not: Box::new(move |name| why_not(view, &named_verb(view, name)?.into())),
        ..Question::new(if verbs.is_empty() { "You can do nothing now." } else { "What do you do?" }, Form::Menu(menu))
    }
}

fn named_verb(view: View, name: &str) -> Option<Verb> {
    let name = name.to_lowercase();
    let name = name.trim_start_matches("play ").trim_start_matches("use ");
    let own_power = || Rule::parse(&format!("{}.{name}", view.seat().id()));
    let plain = PLAIN_VERBS.into_iter().find(|verb| verb.name() == name.replace(' ', "_"));
    plain
        .or_else(|| Card::parse(name).ok().map(Verb::Play))
        .or_else(|| Rule::parse(name).or_else(|_| own_power()).ok().map(Verb::Power))
}

/// Why no action that begins so is legal.
pub(super) fn why_not(view: View, action: &Action) -> Option<String> {
    if view.complete(&action.clone().into()).is_some() {
        return None;
    }
    let refusal = view.quote(action).err()?;
    let only_lacks_keys = refusal.faults().iter().all(|fault| matches!(fault.reason, Reason::Missing { .. }));
    (!only_lacks_keys).then(|| refused(&refusal))
}

fn refused(refusal: &Refusal) -> String {
    let faults = refusal.faults().iter().map(|fault| format!("No: {}  [{}]", fault.reason, fault.rule));
    faults.collect::<Vec<_>>().join("\n")
}
