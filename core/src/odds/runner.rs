//! Has the engine play the battle with two given plans, as far as its result or to its end.
//!
//! The engine runs whatever comes between the reveal and the result, a variant's reactions too. It pauses there, and
//! the battle resolver gives the outcome.

use std::ops::{Index, IndexMut};

use super::plays::{DialStake, UndialedPlan};
use super::staging::StagedBattle;
use super::tree::ChoiceTree;
use super::{OddsResult, because};
use crate::game::{Game, Partial, View};
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::resolver::{self, BattleOutcome};
use crate::phases::battle::under_way;
use crate::rules::prelude::*;
use crate::rules::{Log, Refusal};

/// The most ways in which the choices after one reveal may go.
const MOST_BRANCHES: usize = u64::BITS as usize;
/// Far more answers than a battle takes. A variant could ask for ever.
const MOST_ANSWERS: usize = 200;

/// The seat's side or the opposing one. It indexes a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Party {
    Own,
    Foe,
}

impl Party {
    pub(super) const BOTH: [Self; 2] = [Self::Own, Self::Foe];

    pub(super) fn other(self) -> Self {
        if self == Self::Own { Self::Foe } else { Self::Own }
    }
}

impl<T> Index<Party> for [T; 2] {
    type Output = T;

    fn index(&self, party: Party) -> &T {
        &self[party as usize]
    }
}

impl<T> IndexMut<Party> for [T; 2] {
    fn index_mut(&mut self, party: Party) -> &mut T {
        &mut self[party as usize]
    }
}

/// Two plans, and who calls a traitor if it can.
#[derive(Clone, Copy)]
pub(super) struct PlanPair {
    pub(super) plays: [UndialedPlan; 2],
    pub(super) stakes: [DialStake; 2],
    /// Anyone but the seat is handed the Traitor card that it needs.
    pub(super) callers: Factions,
}

/// A battle's outcome as the seat sees it. Each pair is indexed by [`Party`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PartyOutcome {
    /// Who would win if the totals were equal. There is nobody if there are no totals.
    pub(super) wins_ties: Option<Party>,
    pub(super) winner: Option<Party>,
    /// There are none after a traitor or an explosion.
    pub(super) totals: Option<[Strength; 2]>,
    pub(super) is_explosion: bool,
    pub(super) leaders_killed: [bool; 2],
    /// Who has called the seat's leader a traitor.
    pub(super) betrayed_by: Option<Faction>,
    /// The seat's forces that a card has cost it before the result.
    pub(super) extra_losses: u8,
}

/// The staged battle, under one guess at what the opponent's stand-in hides.
pub(super) struct BattleRunner<'a> {
    pub(super) staged: &'a StagedBattle,
    pub(super) game: Game,
    /// What each side's forces are worth on the dial.
    worths: [Worths; 2],
}

impl<'a> BattleRunner<'a> {
    pub(super) fn new(staged: &'a StagedBattle, game: Game) -> Self {
        let worths =
            staged.fighters.map(|fighter| game.view(fighter).quietly(|v| Arsenal::of(v, &staged.battle).worths));
        Self { staged, game, worths }
    }

    /// The game with some of the commitments in force.
    pub(super) fn bound(&self, keep: impl Fn(&Commitment) -> bool) -> Game {
        let mut game = self.game.clone();
        game.state.public.commitments = self.staged.commitments.iter().copied().filter(keep).collect();
        game
    }

    /// Whether the engine accepts a plan, commitments aside.
    pub(super) fn accepts(&self, party: Party, play: &UndialedPlan, stake: DialStake) -> OddsResult<bool> {
        let mut game = self.game.clone();
        self.deal(&mut game, party, play);
        let fighter = self.staged.fighters[party];
        // A plan that names no leader is given the side's only one, and is then another plan.
        Ok(try_act(&mut game, fighter, &play.plan(stake).action())?
            && game.state.secrets[fighter].sealed.plan.is_none_or(|sealed| sealed.leader == play.lead.leader))
    }

    /// The outcome of two plans, for each way in which the choices after the reveal can go.
    pub(super) fn outcomes(&self, pair: &PlanPair) -> OddsResult<ChoiceTree<PartyOutcome>> {
        self.play(pair, &|game| self.resolve(game))
    }

    /// The same, with what `read` makes of the game once each of those battles is over.
    pub(super) fn endings<T>(
        &self,
        pair: &PlanPair,
        read: impl Fn(&Game, PartyOutcome) -> T,
    ) -> OddsResult<ChoiceTree<T>> {
        self.play(pair, &|game| {
            let outcome = self.resolve(game)?;
            self.finish(game, pair)?;
            Ok(read(game, outcome))
        })
    }

    /// How many of its dialed forces the seat is spared if it wins with the leader of its plan alive.
    pub(super) fn spared(&self, pair: &PlanPair) -> OddsResult<u8> {
        let seat = self.staged.fighters[Party::Own];
        if self.staged.battle.side(seat).army != seat || !self.game.rules.modules.contains(Module::LeaderSkills) {
            return Ok(0);
        }
        let tree =
            self.play(pair, &|game| Ok(game.view(seat).quietly(|v| v.peek(FORCES_SPARED.of(seat, 0u8)).count())))?;
        Ok(tree.leaves().into_iter().copied().min().unwrap_or(0))
    }

    fn party(&self, seat: Faction) -> Option<Party> {
        Party::BOTH.into_iter().find(|party| self.staged.fighters[*party] == seat)
    }

    /// Gives the opponent the cards that its play needs. A side that goes without a leader is not to have a Cheap Hero.
    fn deal(&self, game: &mut Game, party: Party, play: &UndialedPlan) {
        let fighter = self.staged.fighters[party];
        let hand = &mut game.state.secrets[fighter].hand;
        match party {
            Party::Own => hand.retain(|card| *card != Card::CheapHero || play.lead.leader.is_some()),
            Party::Foe => *hand = play.cards(),
        }
        let size = &mut game.state.public.seats[fighter].hand_size;
        *size = (*size).max(hand.len() as u8);
    }

    /// Reveals two plans, and calls `at_result` on each game that the choices lead to.
    fn play<T>(&self, pair: &PlanPair, at_result: &dyn Fn(&mut Game) -> OddsResult<T>) -> OddsResult<ChoiceTree<T>> {
        let (mut game, seat) = (self.game.clone(), self.staged.fighters[Party::Own]);
        for caller in pair.callers - seat {
            game.state.secrets[caller].traitors = pair.plays[Party::Own].lead.leader.into();
        }
        for party in Party::BOTH {
            self.deal(&mut game, party, &pair.plays[party]);
            let lead = pair.plays[party].lead;
            if let Some(shield) = self.staged.shields[party].filter(|shield| shield.allows(lead, false)) {
                shield.put_in_front(&mut game);
            }
            let plan = Plan { worths: self.worths[party], ..pair.plays[party].plan(pair.stakes[party]) };
            game.state.secrets[self.staged.fighters[party]].sealed.plan = Some(plan);
        }
        // The engine judges both plans at the reveal, so they are laid down unjudged, and a pass sets it going.
        let public = &mut game.state.public;
        for side in public.battle.iter_mut().flat_map(|battle| &mut battle.sides) {
            side.sealed = true;
        }
        public.agenda.pop();
        public.agenda.push(Step::Ask { question: Question::BattleWindow, waiting: seat.into() });
        act(&mut game, seat, &Action::pass())?;
        // A plan here may only stand for others like it, so the commitments have not bound it. They do bind a card
        // that is added after the reveal.
        game.state.public.commitments.clone_from(&self.staged.commitments);
        game.state.public.commitments.retain(|it| it.rule != Rule::ATREIDES_PRESCIENCE_BINDING);
        self.play_to_result(&mut game, pair, &mut 1, at_result)
    }

    /// `branches` counts the ways that have been opened since the reveal.
    fn play_to_result<T>(
        &self,
        game: &mut Game,
        pair: &PlanPair,
        branches: &mut usize,
        at_result: &dyn Fn(&mut Game) -> OddsResult<T>,
    ) -> OddsResult<ChoiceTree<T>> {
        for _ in 0..MOST_ANSWERS {
            let Some((question, seat)) = awaited(game) else { break };
            if question == Question::BattleWindow {
                return Ok(ChoiceTree::Leaf(at_result(game)?));
            }
            let Some(party) = self.party(seat).filter(|_| is_late_choice(game, question)) else {
                self.answer(game, pair, question, seat)?;
                continue;
            };
            let answers = every_answer(&game.view(seat));
            match answers.as_slice() {
                [] => break,
                [only] => act(game, seat, only)?,
                several => {
                    *branches += several.len() - 1;
                    if *branches > MOST_BRANCHES {
                        return because!("the choices after the reveal can go more than {MOST_BRANCHES} ways");
                    }
                    let mut trees = Vec::new();
                    for answer in several {
                        let mut game = game.clone();
                        act(&mut game, seat, answer)?;
                        trees.push(self.play_to_result(&mut game, pair, branches, at_result)?);
                    }
                    return Ok(ChoiceTree::Choice(party, trees));
                }
            }
        }
        because!("the battle does not come to an end")
    }

    /// The outcome of a battle that has paused before its result.
    fn resolve(&self, game: &Game) -> OddsResult<PartyOutcome> {
        let (public, log, seat) = (&game.state.public, Log::default(), self.staged.fighters[Party::Own]);
        let (table, battle) = (Table::new(public, &game.rules, &log), under_way(public));
        let outcome: BattleOutcome = resolver::resolve(&table);
        let wins_ties = outcome.totals().and_then(|_| self.party(tie_winner(&table, battle)));
        if let Some((rule, fault)) = log.take_fault() {
            return Err(Refusal::new(rule, Reason::Homebrew(fault)).into());
        }
        let aggressor = if battle.sides[0].fighter == seat { Party::Own } else { Party::Foe };
        Ok(PartyOutcome {
            wins_ties,
            winner: outcome.winner.and_then(|winner| self.party(winner)),
            totals: outcome.totals().map(|totals| own_first(totals, aggressor)),
            is_explosion: outcome.decided_by == resolver::Decider::Explosion,
            leaders_killed: own_first(outcome.leaders_killed(), aggressor),
            betrayed_by: battle.side(seat).betrayed_by,
            extra_losses: (public.tanks(seat) - self.game.state.public.tanks(seat)).total(),
        })
    }

    /// Plays on from the result until nothing is left to do.
    fn finish(&self, game: &mut Game, pair: &PlanPair) -> OddsResult<()> {
        for _ in 0..MOST_ANSWERS {
            let Some((question, seat)) = awaited(game) else { return Ok(()) };
            self.answer(game, pair, question, seat)?;
        }
        because!("the battle does not come to an end")
    }

    /// Calls a traitor where the pair says so, loses the fewest counters, and otherwise does the least.
    fn answer(&self, game: &mut Game, pair: &PlanPair, question: Question, seat: Faction) -> OddsResult<()> {
        let preferred = match (question, self.party(seat)) {
            (Question::TraitorCall, _) if pair.callers.contains(seat) => Verb::RevealTraitor.into(),
            (Question::Dialed | Question::WinnerLosses, Some(party)) => Action::lose(pair.stakes[party].forces),
            _ => Action::pass(),
        };
        if try_act(game, seat, &preferred)? {
            return Ok(());
        }
        match game.view(seat).default_answer() {
            Some(least) => act(game, seat, &least),
            None => because!("{seat} is asked something that it cannot answer"),
        }
    }
}

pub(super) fn tie_winner(t: &Table, battle: &Battle) -> Faction {
    let [aggressor, defender] = battle.sides.each_ref().map(|side| side.fighter);
    t.peek(Tie { aggressor, defender, winner: aggressor }).winner
}

/// Turns a pair that has the aggressor first into one that is indexed by [`Party`].
fn own_first<T>([first, second]: [T; 2], aggressor: Party) -> [T; 2] {
    if aggressor == Party::Own { [first, second] } else { [second, first] }
}

fn awaited(game: &Game) -> Option<(Question, Faction)> {
    game.state.public.question().copied().zip(game.awaited().first())
}

fn act(game: &mut Game, seat: Faction, action: &Action) -> OddsResult<()> {
    Ok(game.act(seat, action)?)
}

/// Does an action if it is legal, and says whether it was. Only a fault in a homebrew rule is an error.
pub(super) fn try_act(game: &mut Game, seat: Faction, action: &Action) -> OddsResult<bool> {
    match game.act_with(seat, action, &Log::default()) {
        Err(refusal) if refusal.faults().iter().any(|fault| matches!(fault.reason, Reason::Homebrew(_))) => {
            Err(refusal.into())
        }
        done => Ok(done.is_ok()),
    }
}

/// Whether a question is a power's choice that could turn the battle. One of casualties is not, and one that takes a
/// Karama is left out.
fn is_late_choice(game: &Game, question: Question) -> bool {
    let Question::Power(step) = question else { return false };
    let takes_karama = game.rules.power(step.rule).is_some_and(|power| power.is_special_karama);
    !takes_karama && game.rules.prompt(step).is_some_and(|prompt| prompt.verb != Verb::Lose)
}

/// Every legal answer to the open prompt, a pass first. It stops soon after there are too many.
fn every_answer(view: &View) -> Vec<Action> {
    let mut answers = Vec::new();
    for verb in [Verb::Pass].into_iter().chain(view.answer_verbs().iter().copied()) {
        add_completions(view, &verb.into(), &mut answers);
    }
    answers
}

fn add_completions(view: &View, partial: &Partial, answers: &mut Vec<Action>) {
    if answers.len() > MOST_BRANCHES {
        return;
    }
    let Some(choices) = view.choices(partial) else { return answers.extend(view.complete(partial)) };
    if choices.optional {
        add_completions(view, &partial.with(choices.key, None), answers);
    }
    for value in choices.values {
        add_completions(view, &partial.with(choices.key, Some(value)), answers);
    }
}
