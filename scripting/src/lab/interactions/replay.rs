//! Playing a moment again with one rule switched off, to see what that changes in another.
//!
//! Each seat gives the answers that it gave before, wherever it is asked the same thing. If one of them has become
//! illegal, nobody knows what the seat would have done, and so the replay shows nothing.

use sandtable_core::{Action, Event, Faction, Game, Rule, Value, Verb};

use super::deeds::{DeedChange, OTHER_SEEDS, RuleDeeds};
use super::moments::{ActionRules, RecordedAnswer, act_within_phase, by_faction, goes_on};

/// More answers than a moment takes, or the rest of its phase when every seat passes.
const MOST_ANSWERS: usize = 400;

/// What switching one rule off was seen to do to another.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Influence {
    /// The rule cannot be switched off, the moment cannot be played without it, or only luck differed.
    Unknown,
    Nothing,
    /// Only a note of `why` differed, and no deed that shows in the game.
    Note,
    /// As a sentence.
    Change(String),
}

impl Influence {
    pub(super) fn change(&self) -> Option<&String> {
        if let Influence::Change(sentence) = self { Some(sentence) } else { None }
    }
}

/// Tries the rules of one moment against one of them.
pub(super) struct MomentTrial<'a> {
    moment: &'a ActionRules,
    rule: Rule,
    /// A replay with every rule, so that like is compared with like.
    as_played: Option<MomentReplay>,
    without_rule: Option<MomentReplay>,
}

impl<'a> MomentTrial<'a> {
    pub(super) fn new(moment: &'a ActionRules, rule: Rule) -> MomentTrial<'a> {
        let as_played = MomentReplay::of(moment, None);
        MomentTrial { moment, rule, as_played, without_rule: MomentReplay::of(moment, Some(rule)) }
    }

    /// What the other rule does to this one, and what this one does to the other.
    pub(super) fn with(&self, other: Rule) -> [Influence; 2] {
        let without_other = MomentReplay::of(self.moment, Some(other));
        [
            self.compare(without_other.as_ref(), other, self.rule),
            self.compare(self.without_rule.as_ref(), self.rule, other),
        ]
    }

    fn compare(&self, replay: Option<&MomentReplay>, off: Rule, watched: Rule) -> Influence {
        let (Some(usual), Some(replay)) = (&self.as_played, replay) else { return Influence::Unknown };
        let Some(change) = change_in(watched, &replay.in_moment, &usual.in_moment) else { return Influence::Nothing };
        // A deed that only comes a little sooner or later has not changed.
        let Some(lasting) = change_in(watched, &replay.in_phase, &usual.in_phase) else { return Influence::Nothing };
        if change.is_only_in_notes() {
            return Influence::Note;
        }
        let may_be_luck = !usual.game.has_the_luck_of(&replay.game);
        if !change.is_part_of(&lasting) || may_be_luck && !self.is_no_accident(&change, off, watched) {
            return Influence::Unknown;
        }
        Influence::Change(format!("Without {off}, {watched} {change}."))
    }

    fn is_no_accident(&self, change: &DeedChange, off: Rule, watched: Rule) -> bool {
        OTHER_SEEDS.into_iter().all(|seed| {
            let mut moment = self.moment.clone();
            moment.start = moment.start.with_luck(seed);
            // The answers themselves may need the luck that they had, as one that names a drawn card does.
            let [Some(usual), Some(replay)] = [None, Some(off)].map(|off| MomentReplay::of_moment(&moment, off)) else {
                return true;
            };
            change_in(watched, &replay.in_moment, &usual.in_moment).is_some_and(|again| change.is_repeated_by(&again))
        })
    }
}

fn change_in(rule: Rule, events: &[Event], usual: &[Event]) -> Option<DeedChange> {
    RuleDeeds::of(rule, events).change_from(&RuleDeeds::of(rule, usual))
}

impl ActionRules {
    /// Whether some answer in it would be illegal without a rule. What follows the plans of a battle does not count,
    /// since a rule that only decides who wins has not allowed what the winner then does.
    pub(in crate::lab) fn rests_on(&self, rule: Rule) -> bool {
        let mut moment = self.clone();
        if let Some(plan) = moment.answers.iter().rposition(|answer| answer.action.verb() == Verb::Plan) {
            moment.answers.truncate(plan + 1);
        }
        let can_be_played = |off| MomentReplay::of_moment(&moment, off).is_some();
        !can_be_played(Some(rule)) && self.start.without(rule).is_some() && can_be_played(None)
    }
}

/// What the rules did when a moment was played again.
struct MomentReplay {
    game: Game,
    in_moment: Vec<Event>,
    /// The same, with what followed in the phase while nobody did more than it had to.
    in_phase: Vec<Event>,
    part_of: Option<Faction>,
    is_moment_over: bool,
}

impl MomentReplay {
    /// The moment, and then the rest of its phase as far as defaults take it.
    fn of(moment: &ActionRules, off: Option<Rule>) -> Option<MomentReplay> {
        let mut replay = MomentReplay::of_moment(moment, off)?;
        for _ in 0..MOST_ANSWERS {
            if replay.has_left_phase_of(moment) || !replay.answer_next(&mut Vec::new())? {
                return Some(replay);
            }
        }
        None
    }

    fn has_left_phase_of(&self, moment: &ActionRules) -> bool {
        let has_moved_on = (self.game.turn(), self.game.phase()) != (moment.start.turn(), moment.start.phase());
        has_moved_on || self.game.awaited().is_empty()
    }

    fn of_moment(moment: &ActionRules, off: Option<Rule>) -> Option<MomentReplay> {
        if off.is_some_and(|rule| !moment.start.can_switch_off(rule)) {
            return None;
        }
        let mut replay = MomentReplay {
            game: moment.start.clone(),
            in_moment: Vec::new(),
            in_phase: Vec::new(),
            part_of: moment.part_of,
            is_moment_over: false,
        };
        let mut pending: Vec<_> = moment.answers.iter().filter(|it| !it.lets_a_window_close()).cloned().collect();
        if let Some(rule) = off {
            pending = pending.into_iter().filter_map(|answer| answer.without(rule)).collect();
            // A rule that has made its offer already is declined.
            for prompt in replay.game.prompts().into_iter().filter(|prompt| prompt.rule == rule) {
                replay.act(prompt.seat, &Action::pass(), pending.is_empty())?;
            }
            replay.game = replay.game.without(rule)?;
        }

        for _ in 0..MOST_ANSWERS {
            if replay.is_moment_over || replay.has_left_phase_of(moment) {
                return (!pending.iter().any(RecordedAnswer::is_unasked)).then_some(replay);
            }
            if !replay.answer_next(&mut pending)? {
                break;
            }
        }
        None
    }

    /// Gives a recorded answer if one fits, and otherwise a default. Says whether there was either, unless the replay
    /// has parted from the record.
    fn answer_next(&mut self, pending: &mut Vec<RecordedAnswer>) -> Option<bool> {
        // Windows are all alike, so an answer at one must wait for its turn.
        let fits = |(index, answer): &(usize, &RecordedAnswer)| {
            answer.is_asked_in(&self.game) && (*index == 0 || !answer.is_at_a_window())
        };
        if let Some((index, answer)) = pending.iter().enumerate().find(fits) {
            if pending[..index].iter().any(RecordedAnswer::is_unasked) {
                return None;
            }
            if self.act(answer.seat, &answer.action, index + 1 == pending.len()).is_some() {
                pending.drain(..=index);
                return Some(true);
            }
            if !answer.is_at_a_window() {
                return None;
            }
        }
        let Some(seat) = self.game.awaited().iter().next() else { return Some(false) };
        let Some(action) = self.game.view(seat).default_answer() else { return Some(false) };
        self.act(seat, &action, !pending.iter().any(RecordedAnswer::is_unasked))?;

        Some(true)
    }

    fn act(&mut self, seat: Faction, action: &Action, may_end_moment: bool) -> Option<()> {
        let episode = self.game.under_way();
        let events = act_within_phase(&mut self.game, seat, action).ok()?;
        self.in_phase.extend(events.iter().cloned());
        if !self.is_moment_over {
            let own = by_faction(events).filter(|(faction, _)| self.part_of.is_none() || *faction == self.part_of);
            self.in_moment.extend(own.map(|(_, event)| event));
            self.is_moment_over = may_end_moment && !goes_on(episode, &self.game);
        }
        Some(())
    }
}

impl RecordedAnswer {
    fn is_at_a_window(&self) -> bool {
        self.prompt.as_ref().is_some_and(|prompt| prompt.window)
    }

    fn lets_a_window_close(&self) -> bool {
        self.action.verb() == Verb::Pass && self.is_at_a_window()
    }

    fn is_asked_in(&self, game: &Game) -> bool {
        let both = self.prompt.as_ref().zip(game.view(self.seat).prompt());
        both.is_some_and(|(then, now)| (then.kind, then.rule) == (now.kind, now.rule))
    }

    /// The card or power that it uses, if any.
    fn uses(&self) -> Option<Rule> {
        match self.action.verb() {
            Verb::Play(card) => Some(card.rule()),
            Verb::Power(rule) => Some(rule),
            _ => None,
        }
    }

    /// Whether its seat thought of it by itself. Any other answer lapses if its question no longer comes.
    fn is_unasked(&self) -> bool {
        let asked = self.prompt.as_ref().map(|prompt| prompt.rule);
        self.action.verb() == Verb::Bribe || self.uses().is_some_and(|rule| Some(rule) != asked)
    }

    /// What is left of it in a game that lacks a rule: nothing of the rule's own use or of a Karama on it, and a plan
    /// without the rule's card.
    fn without(mut self, rule: Rule) -> Option<RecordedAnswer> {
        let names_it = self.action.args().any(|(_, value)| *value == Value::Rule(rule));
        if names_it || self.uses() == Some(rule) || self.prompt.as_ref().is_some_and(|prompt| prompt.rule == rule) {
            return None;
        }
        if self.action.verb() == Verb::Plan {
            let is_its_card = |value: &Value| matches!(value, Value::Card(card) if card.rule() == rule);
            let keys: Vec<_> = self.action.args().filter(|(_, value)| is_its_card(value)).map(|(key, _)| key).collect();
            self.action = keys.into_iter().fold(self.action, Action::without);
        }
        Some(self)
    }
}
