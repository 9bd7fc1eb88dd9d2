//! How far an action has got, and what is asked next.

use sandtable_core::{Action, Key, Partial, Verb, View};
use sandtable_scripting::chances::answers;
use sandtable_scripting::listed;

use super::question::{Form, Question};
use super::values::Open;
use super::{quote, why_not, words};
use crate::play::menu::Menu;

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
                Some(choices) => {
                    let open = Open::new(partial, choices);
                    open.question(view).or_else(|settled| {
                        let mut question = Stage::Key(settled).question(view)?;
                        question.skipped.push(open.why_not(view));
                        Ok(question)
                    })
                }
            },
            Stage::Value(open) => open.question(view).or_else(|settled| Stage::Key(settled).question(view)),
            Stage::Quote(action) => {
                let quote = view.quote(&action).map_err(|refusal| Err(why_not::refused(&refusal)))?;
                let form = Form::Quote(action.clone(), quote::itemised(view, &quote));
                let settled = words::settled(&action);
                let default = Some(("do it".into(), Stage::Done(action)));
                Ok(Question { default, settled, ..Question::new(quote::title(&quote), form) })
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
        && (matches!(only, Verb::Bid | Verb::Choose) || !others.contains(&Verb::Pass))
        && let Ok(mut question) = Stage::Key(only.into()).question(view)
        // Enter cannot both confirm a quote and pass.
        && !(matches!(question.form, Form::Quote(..)) && others.contains(&Verb::Pass))
    {
        if others.contains(&Verb::Pass) {
            let label = if prompt.is_some_and(|it| it.kind == "discard") { "keep them all" } else { "pass" };
            question.default = Some((label.into(), Stage::Done(Verb::Pass.into())));
        }
        let others: Vec<_> = others.into_iter().filter(|verb| *verb != Verb::Pass).map(words::verb).collect();
        if !others.is_empty() {
            question.aside = format!("{} `back` also offers: {}.", question.aside, listed(others)).trim().into();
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
        menu.add(
            words::verb(verb),
            if is_asked { String::new() } else { words::gist(view, verb) },
            Stage::Key(verb.into()),
        );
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
        why_not: why_not::verb(view),
        ..Question::new(if verbs.is_empty() { "You can do nothing now." } else { "What do you do?" }, Form::Menu(menu))
    }
}
