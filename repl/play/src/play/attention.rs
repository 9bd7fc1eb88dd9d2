//! Where a player wants to be asked, and what is answered for them elsewhere.

use std::collections::BTreeMap;

use sandtable_core::{Action, Journal, Key, MOST_TURNS, Prompt, PromptKind, Rule, Spice, Value, Verb, View};
use sandtable_scripting::chances::{chances_minding, may_pass};

use super::concern::touches;

/// Where the game stops to ask a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stops {
    /// Only where a pass would lose them something. With a Karama, that is only where the advantage touches them.
    #[default]
    Chances,
    /// There, and at every advantage that their Karama could stop.
    Karama,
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
#[derive(Clone)]
pub(super) struct Attention {
    stops: Stops,
    /// The chances to pass without asking, each with the last turn in which to do so.
    skipped: BTreeMap<Rule, u8>,
    /// The most to bid in one auction, which is known by its turn and its number.
    bid_limit: Option<((u8, u8), Spice)>,
}

impl Attention {
    pub(super) fn new(stops: Stops) -> Attention {
        Attention { stops, skipped: BTreeMap::new(), bid_limit: None }
    }

    /// Whether the seat passes its present prompt without being asked.
    pub(super) fn passes(&self, view: View, journal: &Journal) -> bool {
        if !may_pass(&view) {
            return false;
        }
        let minds = |advantage| self.stops != Stops::Chances || touches(view, journal, advantage);
        match chances_minding(&view, &minds).as_slice() {
            [] => self.stops != Stops::All || view.verbs() == [Verb::Pass],
            chances => self.skips_all(chances, journal.game().turn()),
        }
    }

    /// Raises by the least amount whenever the seat is outbid in this auction, as far as `most`, and then passes.
    pub(super) fn bid_up_to(&mut self, view: View, most: Spice) {
        self.bid_limit = auction(view).map(|auction| (auction, most));
    }

    /// The seat's bid or pass, if it is to bid in an auction for which it has set a limit.
    pub(super) fn standing_bid(&self, view: View) -> Option<Action> {
        let (_, most) = self.bid_limit.filter(|(limited, _)| auction(view) == Some(*limited))?;
        view.prompt().filter(|prompt| prompt.kind == PromptKind::Bid)?;
        // A Karama lets a seat bid more than it has, but nobody should be led into that unasked.
        let facts = view.read().seat(view.seat())?;
        let most = most.min(facts.spice.unwrap_or_default() + facts.promised.unwrap_or_default());
        let is_within =
            |bid: &Action| matches!(bid.get(Key::Spice), Some(Value::Number(it)) if (1..=most).contains(it));
        Some(view.complete(&Verb::Bid.into()).filter(is_within).unwrap_or_else(Action::pass))
    }

    /// Whether everyone at a shared screen has agreed to pass a seat's present prompt. Only public facts count.
    pub(super) fn passes_roll_call(&self, view: View, turn: u8) -> bool {
        view.prompt().is_some_and(|prompt| prompt.is_veiled() && self.skips_all(&roll_call_subjects(&prompt), turn))
    }

    /// Passes these chances without asking, from this turn on.
    pub(super) fn skip(&mut self, chances: &[Rule], span: SkipSpan, turn: u8) {
        let until = match span {
            SkipSpan::Turn => turn,
            SkipSpan::Game => MOST_TURNS,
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

fn auction(view: View) -> Option<(u8, u8)> {
    let reader = view.read();
    Some((reader.turn(), reader.auction()?.number))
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
