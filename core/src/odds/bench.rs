//! Has the engine fight the battle with two given plans.

use std::ops::{Index, IndexMut};

use super::plays::{Play, Stake};
use super::staging::Staged;
use super::tree::Tree;
use super::{NoOdds, Reckoned, because};
use crate::game::{Game, Partial, View};
use crate::phases::battle::arsenal::Arsenal;
use crate::rules::prelude::*;
use crate::rules::{Decision, Log, Refusal};

/// The most ways in which the choices after one reveal may go.
pub(super) const MOST_BRANCHES: usize = u64::BITS as usize;
/// Far more answers than a battle takes. A variant could ask for ever.
const MOST_ANSWERS: usize = 200;

/// One of the two sides, as the seat sees them. It indexes a pair.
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
pub(super) struct Bout {
    pub(super) plays: [Play; 2],
    pub(super) stakes: [Stake; 2],
    /// Anyone but the seat is handed the Traitor card that it needs.
    pub(super) callers: Factions,
}

/// How far a bout is played.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    Decided,
    Over,
}

/// The staged battle, under one guess at what hides the opponent's strength.
pub(super) struct Bench<'a> {
    pub(super) staged: &'a Staged,
    pub(super) game: Game,
    /// What each side's forces are worth on the dial.
    worths: [Worths; 2],
}

impl<'a> Bench<'a> {
    pub(super) fn new(staged: &'a Staged, game: Game) -> Self {
        let worths =
            staged.fighters.map(|fighter| game.view(fighter).quietly(|v| Arsenal::of(v, &staged.battle).worths));
        Self { staged, game, worths }
    }

    /// The game with these of the commitments in force.
    pub(super) fn bound(&self, keep: impl Fn(&Commitment) -> bool) -> Game {
        let mut game = self.game.clone();
        game.state.public.commitments = self.staged.commitments.iter().copied().filter(keep).collect();
        game
    }

    /// Whether the engine accepts a plan, commitments aside.
    pub(super) fn accepts(&self, party: Party, play: &Play, stake: Stake) -> Reckoned<bool> {
        let mut game = self.game.clone();
        self.deal(&mut game, party, play);
        is_accepted(game.act_with(self.staged.fighters[party], &play.plan(stake).action(), &Log::default()))
    }

    /// Gives the opponent the cards that its play needs. A side that goes without a leader is not to have a Cheap Hero.
    fn deal(&self, game: &mut Game, party: Party, play: &Play) {
        let fighter = self.staged.fighters[party];
        let hand = &mut game.state.secrets[fighter].hand;
        match party {
            Party::Own => hand.retain(|card| *card != Card::CheapHero || play.lead.leader.is_some()),
            Party::Foe => *hand = play.cards(),
        }
        let size = &mut game.state.public.seats[fighter].hand_size;
        *size = (*size).max(hand.len() as u8);
    }

    /// Plays a bout, with each answer to each late choice, and reads what comes of them.
    pub(super) fn fight<T>(
        &self,
        bout: &Bout,
        until: Until,
        read: impl Fn(&Game, &Decision) -> T,
    ) -> Reckoned<Tree<T>> {
        let (mut game, log) = (self.game.clone(), Log::keeping_decision());
        for caller in bout.callers - self.staged.fighters[Party::Own] {
            game.state.secrets[caller].traitors = bout.plays[Party::Own].lead.leader.into();
        }
        for party in Party::BOTH {
            self.deal(&mut game, party, &bout.plays[party]);
            let plan = Plan { worths: self.worths[party], ..bout.plays[party].plan(bout.stakes[party]) };
            game.state.secrets[self.staged.fighters[party]].sealed.plan = Some(plan);
        }
        // The engine judges both plans at the reveal, so they are laid down unjudged, and a pass sets it going.
        let (public, seat) = (&mut game.state.public, self.staged.fighters[Party::Own]);
        public.battle.iter_mut().flat_map(|battle| &mut battle.sides).for_each(|side| side.sealed = true);
        public.agenda.pop();
        public.agenda.push(Step::Ask { question: Question::BattleWindow, waiting: seat.into() });
        game.act_with(seat, &Verb::Pass.into(), &log)?;
        // They have not bound the plans, which may only stand for others, but they bind what is added to them.
        game.state.public.commitments.clone_from(&self.staged.commitments);
        game.state.public.commitments.retain(|it| it.rule != Rule::ATREIDES_PRESCIENCE_BINDING);
        Fight { bench: self, bout, until, read, log, branches: 1 }.run(&mut game)
    }
}

/// A refusal is an answer, unless a homebrew rule has failed.
fn is_accepted(done: Result<(), Refusal>) -> Reckoned<bool> {
    match done {
        Err(refusal) if refusal.faults().iter().any(|it| matches!(it.reason, Reason::Homebrew(_))) => {
            Err(refusal.into())
        }
        done => Ok(done.is_ok()),
    }
}

/// One bout, from the reveal on.
struct Fight<'a, R> {
    bench: &'a Bench<'a>,
    bout: &'a Bout,
    until: Until,
    read: R,
    log: Log,
    branches: usize,
}

impl<T, R: Fn(&Game, &Decision) -> T> Fight<'_, R> {
    fn run(&mut self, game: &mut Game) -> Reckoned<Tree<T>> {
        let mut decision = None;
        for _ in 0..MOST_ANSWERS {
            decision = decision.or_else(|| self.log.take_decision());
            let awaited = game.state.public.question().copied().zip(game.awaited().first());
            match (&decision, awaited) {
                (Some(decision), _) if self.until == Until::Decided || awaited.is_none() => {
                    return Ok(Tree::Leaf((self.read)(game, decision)));
                }
                (None, Some((Question::Power(step), seat))) if let Some(party) = self.chooser(game, step, seat) => {
                    match answers(&game.view(seat)).as_slice() {
                        [] => break,
                        [only] => game.act_with(seat, only, &self.log)?,
                        several => return self.branch(game, party, several),
                    }
                }
                (_, Some((question, seat))) => self.answer(game, question, seat)?,
                (_, None) => break,
            }
        }
        because!("the battle does not come to an end")
    }

    fn party(&self, seat: Faction) -> Option<Party> {
        Party::BOTH.into_iter().find(|party| self.bench.staged.fighters[*party] == seat)
    }

    /// The party whose late choice this is, unless it is only one of casualties or takes a Karama.
    fn chooser(&self, game: &Game, step: PowerStep, seat: Faction) -> Option<Party> {
        let is_karama = game.rules.power(step.rule).is_some_and(|power| power.is_special_karama);
        self.party(seat).filter(|_| !is_karama && game.rules.prompt(step).is_some_and(|it| it.verb != Verb::Lose))
    }

    fn branch(&mut self, game: &Game, party: Party, answers: &[Action]) -> Reckoned<Tree<T>> {
        self.branches += answers.len() - 1;
        if self.branches > MOST_BRANCHES {
            return because!("the choices after the reveal can go more than {MOST_BRANCHES} ways");
        }
        let follow = |answer| {
            let mut game = game.clone();
            game.act_with(self.bench.staged.fighters[party], answer, &self.log)?;
            self.run(&mut game)
        };
        Ok(Tree::Choice(party, answers.iter().map(follow).collect::<Reckoned<_>>()?))
    }

    /// Calls a traitor where the bout says so, loses the fewest counters, and otherwise does the least.
    fn answer(&self, game: &mut Game, question: Question, seat: Faction) -> Reckoned<()> {
        let wish = match (question, self.party(seat)) {
            (Question::TraitorCall, _) if self.bout.callers.contains(seat) => Verb::RevealTraitor.into(),
            (Question::Dialed | Question::WinnerLosses, Some(party)) => {
                Action::from(Verb::Lose).with(Key::Forces, self.bout.stakes[party].forces)
            }
            _ => Verb::Pass.into(),
        };
        if is_accepted(game.act_with(seat, &wish, &self.log))? {
            return Ok(());
        }
        let unanswerable = || NoOdds::Because(format!("{seat} is asked something that it cannot answer"));
        let least = game.view(seat).default_answer().ok_or_else(unanswerable)?;
        Ok(game.act_with(seat, &least, &self.log)?)
    }
}

/// Every legal answer to the open prompt, a pass first.
fn answers(view: &View) -> Vec<Action> {
    let verbs = [Verb::Pass].into_iter().chain(view.answer_verbs().iter().copied());
    verbs.flat_map(|verb| completions(view, &verb.into())).collect()
}

fn completions(view: &View, partial: &Partial) -> Vec<Action> {
    let Some(choices) = view.choices(partial) else { return view.complete(partial).into_iter().collect() };
    let values = choices.optional.then_some(None).into_iter().chain(choices.values.into_iter().map(Some));
    // One more than is allowed is enough to refuse.
    values.flat_map(|value| completions(view, &partial.with(choices.key, value))).take(MOST_BRANCHES + 1).collect()
}
