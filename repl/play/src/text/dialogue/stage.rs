//! How far an action has got, and what is asked next.

use sandtable_core::{Action, Key, Partial, Prompt, PromptKind, Verb, View};
use sandtable_scripting::chances::answers;
use sandtable_scripting::listed;

use super::question::{AnswerForm, DialogueQuestion};
use super::quote;
use super::said::AlreadySaid;
use super::values::OpenKey;
use super::why_not::{self, WhyNot};
use crate::text::menu::ChoiceMenu;
use crate::wording::choices::next_choices;
use crate::wording::{actions as words, situation};

/// How much of an action has been chosen.
#[derive(Clone)]
pub(super) enum ActionStage {
    /// Nothing is chosen.
    Verb,
    /// The next key is to be chosen, if there is one.
    Key(Partial),
    /// A key's value is partly chosen.
    Value(OpenKey),
    /// The action is whole, and is to be confirmed.
    Quote(Action),
    Done(Action),
}

/// How a dialogue ends when nothing is left to ask: in an action, or in the words of its refusal.
pub(super) type DialogueEnding = Result<Action, String>;

impl ActionStage {
    /// The next question that has more than one answer.
    pub(super) fn question(self, view: View) -> Result<DialogueQuestion, DialogueEnding> {
        match self {
            ActionStage::Verb => Ok(ask_verb(view, &view.verbs())),
            ActionStage::Key(partial) => ask_next_key(view, partial),
            ActionStage::Value(key) => key.question(view).or_else(|settled| ask_next_key(view, settled)),
            ActionStage::Quote(action) => ask_to_confirm(view, action),
            ActionStage::Done(action) => Err(Ok(action)),
        }
    }
}

/// The choice of what to do and, where the prompt leaves little doubt of that, the question after it.
pub(super) fn opening(view: View, said: &mut AlreadySaid) -> Vec<DialogueQuestion> {
    let verbs = view.verbs();
    let mut trail = vec![ask_verb(view, &verbs)];
    if let Some(prompt) = view.prompt() {
        trail.extend(ask_directly(view, &prompt, &verbs, said));
    }
    trail
}

/// The first question of the one action that answers a prompt, if the player need not choose that action first.
fn ask_directly(view: View, prompt: &Prompt, verbs: &[Verb], said: &mut AlreadySaid) -> Option<DialogueQuestion> {
    let may_pass = verbs.contains(&Verb::Pass);
    let (answering, others): (Vec<Verb>, Vec<Verb>) =
        verbs.iter().filter(|verb| **verb != Verb::Pass).partition(|verb| answers(**verb, prompt));
    let [only] = answering[..] else { return None };
    if may_pass && !matches!(only, Verb::Bid | Verb::Choose) {
        return None;
    }
    let mut question = ask_next_key(view, only.into()).ok()?;
    if may_pass {
        // Enter cannot both confirm a quote and pass.
        if matches!(question.form, AnswerForm::Quote(..)) {
            return None;
        }
        let label = if prompt.kind == PromptKind::Discard { "keep them all" } else { "pass" };
        question.default = Some((label.into(), ActionStage::Done(Action::pass())));
    }
    if let Some(auction) = view.read().auction().filter(|_| only == Verb::Bid) {
        question.title = format!("{} {}", situation::auction_line(auction), question.title);
    }
    let tip = format!("`back` also offers: {}.", listed(others.iter().map(|verb| words::verb(view, *verb))));
    // At a window the other choices are why the seat is asked. Elsewhere they need pointing out only once.
    if !others.is_empty() && (said.is_new_tip(&tip) || prompt.window) {
        question.tip = format!("{} {tip}", question.tip).trim().into();
    }
    Some(question)
}

fn ask_verb(view: View, verbs: &[Verb]) -> DialogueQuestion {
    let prompt = view.prompt();
    let answers_prompt = |verb: Verb| prompt.as_ref().is_some_and(|prompt| answers(verb, prompt));
    let mut menu = ChoiceMenu::default();
    // An advantage that is used by playing a card is offered once, as the card.
    let as_cards: Vec<_> = verbs.iter().filter_map(|verb| words::effect(view, *verb).map(Verb::Power)).collect();
    for &verb in verbs.iter().filter(|verb| **verb != Verb::Pass && !as_cards.contains(verb)) {
        // The heading has given the text of the rule that is asked about.
        let note = if answers_prompt(verb) { String::new() } else { words::gist(view, verb) };
        menu.add(words::verb(view, verb), note, ActionStage::Key(verb.into()));
    }
    let mut default = None;
    if verbs.contains(&Verb::Pass) {
        let pass = ActionStage::Done(Action::pass());
        let waits = prompt.as_ref().is_some_and(|prompt| prompt.kind == PromptKind::CutIn);
        menu.add_zero(if waits { "Pass (and wait)" } else { "Pass" }, pass.clone());
        // A stray Enter may let a window close, but must not give up a shipment or a move.
        if let Some(prompt) = &prompt
            && (prompt.window || prompt.kind == PromptKind::Bid || !verbs.iter().copied().any(answers_prompt))
        {
            default = Some(("pass".into(), pass));
        }
    }
    let mut title = if verbs.is_empty() { "You can do nothing now." } else { "What do you do?" }.to_owned();
    if let Some(auction) = view.read().auction().filter(|_| prompt.is_some_and(|it| it.kind == PromptKind::Bid)) {
        title = format!("{} {title}", situation::auction_line(auction));
    }
    DialogueQuestion { default, why_not: Some(WhyNot::Verb), ..DialogueQuestion::new(title, AnswerForm::Menu(menu)) }
}

fn ask_next_key(view: View, partial: Partial) -> Result<DialogueQuestion, DialogueEnding> {
    let Some(choices) = next_choices(view, &partial) else { return ask_to_confirm(view, partial.action().clone()) };
    if choices.key == Key::Text {
        let default = Some(("nothing".into(), ActionStage::Key(partial.with(Key::Text, None))));
        let title = "In what words? They are recorded, and not enforced.";
        return Ok(DialogueQuestion { default, ..DialogueQuestion::new(title, AnswerForm::Text(partial)) });
    }
    let key = OpenKey::new(partial, choices);
    match key.question(view) {
        Ok(question) => Ok(question),
        Err(settled) => {
            let mut question = ask_next_key(view, settled)?;
            question.skipped.extend(key.why_not());
            Ok(question)
        }
    }
}

fn ask_to_confirm(view: View, action: Action) -> Result<DialogueQuestion, DialogueEnding> {
    let quote = view.quote(&action).map_err(|refusal| Err(why_not::refused(&refusal)))?;
    let form = AnswerForm::Quote(action.clone(), quote::itemised(view, &quote));
    let settled = words::settled(view, &action);
    let default = Some(("do it".into(), ActionStage::Done(action)));
    Ok(DialogueQuestion { default, settled, ..DialogueQuestion::new(quote::title(&quote), form) })
}
