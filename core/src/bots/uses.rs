//! Finding the best use of any card or power by trying its uses out. It needs to know nothing about the power, so it
//! serves a variant's as well as a printed one.

use std::cell::OnceCell;

use super::Level;
use super::advice::{Advice, Because};
use super::appraisal::Appraisal;
use super::player::ThinkingBot;
use super::rehearsal::{Horizon, Rehearsal};
use super::worth::{LEAST_GAIN, Price};
use crate::game::{Game, Partial};
use crate::rules::prelude::*;

/// The further games in which a use that depends on luck must prove itself.
const CONFIRMATIONS: u64 = 3;

/// A power that is used unasked, and whose effect no rehearsal can show, is used at one chance in so many.
const WHIMS: usize = 4;

/// A use that has been tried out.
struct TriedUse {
    action: Action,
    /// How the seat then stands, unless a variant's rule failed.
    appraisal: Option<Appraisal>,
    gain: Price,
}

/// The uses of one power in one imagined game, against doing without.
struct UseTrial<'a> {
    start: Rehearsal<'a>,
    horizon: Horizon,
    /// The game if the seat passes, unless it may not.
    without: Option<(Rehearsal<'a>, Appraisal)>,
    prospects_without: OnceCell<Price>,
    /// What a variant says that a use is worth besides.
    hint: Price,
}

impl UseTrial<'_> {
    /// Prospects take long to work out, so they are left out of both where the board is the same as without the use.
    fn appraise(&self, after: &Rehearsal) -> Option<Appraisal> {
        let Some((without, _)) = &self.without else {
            return Some(after.appraisal()?.with_prospects(after.prospects()));
        };
        if is_the_same_board(&after.game.state.public, &without.game.state.public) {
            return after.appraisal();
        }
        let prospects_without = *self.prospects_without.get_or_init(|| without.prospects());
        Some(after.appraisal()?.with_prospects(after.prospects() - prospects_without))
    }

    fn tried(&self, action: Action) -> TriedUse {
        let after = self.start.after(&action, self.horizon);
        let appraisal = after.as_ref().and_then(|after| self.appraise(after));
        let baseline = self.without.as_ref().map_or(0.0, |(_, appraisal)| appraisal.total());
        // It is for the real game to report a variant's fault, so one does not count against a use.
        let gain = appraisal.map_or(0.0, |it| it.total() - baseline) + self.hint;
        TriedUse { action, appraisal, gain }
    }
}

/// Whether an action leaves something behind that may matter later: a new mark or, if asked, any trace at all.
fn prepares(start: &Rehearsal, action: &Action, counts_any_trace: bool) -> bool {
    let Some(after) = start.after(action, Horizon::Reactions) else { return counts_any_trace };
    let marks = |rehearsal: &Rehearsal| rehearsal.game.state.public.marks.len();
    if counts_any_trace { differ_in_traces(&after.game, &start.game) } else { marks(&after) > marks(start) }
}

fn is_the_same_board(one: &Public, other: &Public) -> bool {
    let is_alike = |faction: Faction| {
        let (one, other) = (&one.seats[faction], &other.seats[faction]);
        (one.bystanders, one.ally) == (other.bystanders, other.ally) && one.forces == other.forces
    };
    one.seated().iter().all(is_alike) && (one.board_spice, one.storm) == (other.board_spice, other.storm)
}

/// Whether two games differ in their marks, slots, tokens or what the seats have learned.
fn differ_in_traces(one: &Game, other: &Game) -> bool {
    let marks =
        |game: &Game| game.state.public.marks.iter().filter(|it| it.memo != Memo::Done).copied().collect::<Vec<_>>();
    let knows_otherwise = |seat: Faction| {
        let (one, other) = (&one.state.secrets[seat], &other.state.secrets[seat]);
        (one.kept, one.memory, one.traitors) != (other.kept, other.memory, other.traitors)
    };
    let (public, others) = (&one.state.public, &other.state.public);
    marks(one) != marks(other)
        || (&public.kept, public.tokens) != (&others.kept, others.tokens)
        || public.seated().iter().any(knows_otherwise)
}

impl<'a> ThinkingBot<'a> {
    /// The best answer to the open prompt with a verb, unless a pass is better. A power that costs nothing is used,
    /// since it is seldom to its owner's harm.
    pub(super) fn weigh_answer(&self, verb: Verb) -> Option<Advice> {
        let least = self.least(verb)?;
        if least.args().next().is_none()
            && self.legal(Action::pass()).is_none()
            && self.view.candidates(&verb.into()).is_none()
        {
            return Some(least).because("This is the only answer that you can give.");
        }
        let Some(trial) = self.use_trial(&least, 0) else {
            return Some(least).because("There is no way to try this out first, and such a power seldom does harm.");
        };
        let best = self.best_use(&trial, least);
        let is_worth_it = trial.without.is_none() || (best.gain >= 0.0 && self.is_confirmed(&trial, &best, 0.0));
        is_worth_it.then(|| self.advice_for(&trial, best))
    }

    /// The best use of a card or power that nobody has asked for, if it gains anything.
    pub(super) fn weigh_interjection(&self, verb: Verb) -> Option<Advice> {
        let least = self.least(verb)?;
        let trial = self.use_trial(&least, 0)?;
        let best = self.best_use(&trial, least);
        // What a use teaches, or stores up, may be beyond any rehearsal.
        let is_a_whim = || self.dice.split_off().below(WHIMS) == 0 && prepares(&trial.start, &best.action, true);
        let least = if best.gain > LEAST_GAIN { LEAST_GAIN } else { 0.0 };
        let is_worth_it =
            (best.gain > LEAST_GAIN || (best.gain >= 0.0 && is_a_whim())) && self.is_confirmed(&trial, &best, least);
        is_worth_it.then(|| self.advice_for(&trial, best))
    }

    /// The rule that a verb uses at this moment.
    fn rule_of(&self, verb: Verb) -> Option<Rule> {
        match verb {
            Verb::Power(rule) => Some(rule),
            Verb::Play(card) => Some(self.card_use(card).rule),
            _ => self.asked_step().map(|step| step.rule),
        }
    }

    /// A trial for the uses that are like an action.
    fn use_trial(&self, action: &Action, number: u64) -> Option<UseTrial<'a>> {
        let verb = action.verb();
        let homebrew = self.rule_of(verb).and_then(|rule| self.rules.homebrew_of(rule));
        let start = self.rehearsal(number)?;
        let may_pay_later = homebrew.is_some() || matches!(self.phase, Phase::Revival | Phase::Shipment);
        let prepares = may_pay_later && prepares(&start, action, homebrew.is_some());
        let horizon = match homebrew {
            Some(_) => Horizon::Round,
            None if prepares || self.is_planning() || self.phase == Phase::Storm => Horizon::Episode,
            None => Horizon::Reactions,
        };
        // The seat's own turn brings luck into a trial, so it is played only if the use may be meant for it.
        let start = if prepares { start.lively() } else { start };
        let is_an_answer = self.view.answer_verbs().contains(&verb);
        let without = match is_an_answer {
            true => start.after(&Action::pass(), horizon),
            false => Some(start.clone().played_on(horizon)?),
        };
        let without = without.and_then(|game| game.appraisal().map(|appraisal| (game, appraisal)));
        let hint = homebrew.and_then(|rule| rule.worth_of_use()).map_or(0.0, |spice| self.hint_worth(spice));
        Some(UseTrial { start, horizon, without, prospects_without: OnceCell::new(), hint })
    }

    /// Settles the keys one at a time, each at the value that does best with the rest filled in at random.
    fn best_use(&self, trial: &UseTrial, least: Action) -> TriedUse {
        let dice = &mut self.dice.split_off();
        let breadth = if self.level == Level::Medium && trial.horizon != Horizon::Round { 3 } else { 12 };
        let mut partial = Partial::from(least.verb());
        let mut seen = vec![least.clone()];
        let mut best = trial.tried(least);
        while let Some((key, values)) = self.view.candidates(&partial) {
            for value in self.likeliest(values, breadth, dice) {
                let given = partial.with(key, Some(value));
                let action = self.view.try_random(given.action().clone(), dice).or_else(|| self.view.complete(&given));
                if let Some(action) = action.filter(|action| !seen.contains(action)) {
                    seen.push(action.clone());
                    let tried = trial.tried(action);
                    best = if tried.gain > best.gain { tried } else { best };
                }
            }
            partial = partial.with(key, best.action.get(key).cloned());
        }
        best
    }

    /// At most so many of a key's values: the places where something is, or else the last value and others at random.
    fn likeliest(&self, mut values: Vec<Value>, most: usize, dice: &mut Dice) -> Vec<Value> {
        if values.len() > most {
            values.reverse();
            dice.shuffle(&mut values[1..]);
            let peopled: Places = self.seated().iter().map(|faction| self.presence(faction)).collect();
            let has_spice = |place: Place| place.piece().is_some_and(|piece| self.board_spice[piece] > 0);
            values.sort_by_key(|value| match value {
                Value::Place(at) if at.places().meets(self.strongholds()) => 0,
                Value::Place(at) if at.places().meets(peopled) || at.places().iter().any(has_spice) => 1,
                _ => 2,
            });
            values.truncate(most);
        }
        values
    }

    /// Whether a use gains more than `least` in other imagined games too, where luck has a large part in it.
    fn is_confirmed(&self, trial: &UseTrial, best: &TriedUse, least: Price) -> bool {
        if trial.horizon != Horizon::Round && !self.is_planning() {
            return true;
        }
        let trials = (1..=CONFIRMATIONS).filter_map(|number| self.use_trial(&best.action, number));
        trials.map(|trial| trial.tried(best.action.clone()).gain).sum::<Price>() >= least * CONFIRMATIONS as Price
    }

    fn advice_for(&self, trial: &UseTrial, best: TriedUse) -> Advice {
        let gain = best.appraisal.zip(trial.without.as_ref()).and_then(|(with, (_, without))| with.chief_gain(without));
        let reason = self.words(|| match gain {
            _ if trial.without.is_none() => {
                "Of the answers that you can give, this one should leave you best off.".into()
            }
            _ if trial.hint > 0.0 => "The variant says that this is worth doing.".into(),
            Some(gain) => format!("This should {gain}."),
            None => "This costs you nothing, and may be of use later.".into(),
        });
        Advice { action: best.action, reason: reason.into() }
    }
}
