//! Where a player wants to be asked.

use std::collections::BTreeMap;

use sandtable_core::{LAST_TURN, Prompt, PromptKind, Rule, Verb, View};
use sandtable_scripting::chances::{chances, may_pass};

/// Where the game stops to ask a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stops {
    /// Only where a pass would lose them something.
    #[default]
    Chances,
    /// Wherever they could do anything, even only bribe or play a card that works at any time.
    All,
}

/// For how long a kind of chance is passed without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipSpan {
    /// The rest of this turn.
    Turn,
    /// The rest of the game.
    Game,
}

/// Which prompts one seat, or everyone at a shared screen, wants to be asked about.
pub(super) struct Attention {
    stops: Stops,
    /// The chances to pass without asking, each with the last turn in which to do so.
    skipped: BTreeMap<Rule, u8>,
}

impl Attention {
    pub(super) fn new(stops: Stops) -> Attention {
        Attention { stops, skipped: BTreeMap::new() }
    }

    /// Whether the seat passes its present prompt without being asked.
    pub(super) fn passes(&self, view: View, turn: u8) -> bool {
        if !may_pass(&view) {
            return false;
        }
        match chances(&view).as_slice() {
            [] => self.stops == Stops::Chances || view.verbs() == [Verb::Pass],
            chances => self.skips_all(chances, turn),
        }
    }

    /// Whether everyone at a shared screen has agreed to pass a seat's present prompt. Only public facts count.
    pub(super) fn passes_roll_call(&self, view: View, turn: u8) -> bool {
        view.prompt().is_some_and(|prompt| prompt.is_veiled() && self.skips_all(&roll_call_subjects(&prompt), turn))
    }

    /// Passes these chances without asking, from this turn on.
    pub(super) fn skip(&mut self, chances: &[Rule], span: SkipSpan, turn: u8) {
        let until = match span {
            SkipSpan::Turn => turn,
            SkipSpan::Game => LAST_TURN,
        };
        for &chance in chances {
            let last_turn = self.skipped.entry(chance).or_default();
            *last_turn = until.max(*last_turn);
        }
    }

    fn skips_all(&self, chances: &[Rule], turn: u8) -> bool {
        chances.iter().all(|chance| self.skipped.get(chance).is_some_and(|last_turn| turn <= *last_turn))
    }
}

/// The rules that a roll call is about.
pub(super) fn roll_call_subjects(prompt: &Prompt) -> Vec<Rule> {
    if prompt.advantages.is_empty() { vec![prompt.rule] } else { prompt.advantages.clone() }
}

/// Whether the seat is at one of the prompts that a turn is made of, which nobody means to give up for good.
pub(crate) fn is_routine(view: View) -> bool {
    use PromptKind::{Bid, CutIn, Discard, Move, Revive, Ship, Traitor};
    view.prompt().is_some_and(|prompt| matches!(prompt.kind, Bid | Revive | Ship | Move | CutIn | Traitor | Discard))
}
