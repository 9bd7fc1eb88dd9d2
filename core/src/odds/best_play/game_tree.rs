//! The game that follows from an opening: the choices that are left, any answer to Prescience, and the plans.

use std::rc::Rc;

use super::matrix::{self, ColumnSource, MatrixColumns};
use super::opening::Opening;
use super::payoffs::{PayoffStore, Payoffs};
use super::{BattleFacts, OpeningMove};
use crate::odds::OddsResult;
use crate::odds::equilibrium::{GameNode, MatrixRow};
use crate::odds::legal_plans::{LegalPlans, Obligations};
use crate::odds::runner::Party;
use crate::phases::battle::commitments::as_seen;
use crate::rules::prelude::*;

#[derive(Default)]
pub(super) struct GameTree {
    pub(super) nodes: Vec<GameNode>,
    /// What each node means in the battle.
    pub(super) meanings: Vec<NodeMeaning>,
}

#[derive(Default)]
pub(super) struct NodeMeaning {
    /// The move that leads to it. The seat's own answer to Prescience is none, since it follows from the plan.
    pub(super) chosen: Option<OpeningMove>,
    /// The plan of each row, and of each column.
    pub(super) rows: Vec<Plan>,
    pub(super) columns: Option<Rc<MatrixColumns>>,
}

struct TreeBuilder<'a> {
    facts: &'a BattleFacts<'a>,
    store: &'a mut PayoffStore,
    tree: GameTree,
    /// The opponent's plans in each opening where it has nothing to answer, since many of those are alike to it.
    known_columns: Vec<(ColumnsKey, Rc<MatrixColumns>)>,
}

/// The payoffs, the commitments that bind the opponent, and whether it has played a Karama.
type ColumnsKey = (*const Payoffs, Vec<Commitment>, bool);

impl GameTree {
    /// There is none if the work was halted.
    pub(super) fn new(facts: &BattleFacts, store: &mut PayoffStore, opening: &Opening) -> OddsResult<Option<Self>> {
        let mut builder = TreeBuilder { facts, store, tree: Self::default(), known_columns: Vec::new() };
        Ok(builder.add_opening(None, opening)?.map(|_| builder.tree))
    }

    fn add_choice(&mut self, chosen: Option<OpeningMove>, party: Party) -> usize {
        self.nodes.push(GameNode::Choice(party, Vec::new()));
        self.meanings.push(NodeMeaning { chosen, ..NodeMeaning::default() });
        self.nodes.len() - 1
    }

    fn add_option(&mut self, choice: usize, next: usize) {
        if let GameNode::Choice(_, options) = &mut self.nodes[choice] {
            options.push(next);
        }
    }

    fn add_plans(
        &mut self,
        chosen: Option<OpeningMove>,
        rows: Vec<(Plan, MatrixRow)>,
        foe: &Rc<MatrixColumns>,
    ) -> usize {
        let (plans, rows) = rows.into_iter().unzip();
        self.nodes.push(GameNode::Plans(rows, Rc::clone(&foe.menus)));
        self.meanings.push(NodeMeaning { chosen, rows: plans, columns: Some(Rc::clone(foe)) });
        self.nodes.len() - 1
    }
}

impl TreeBuilder<'_> {
    /// Returns the opening's node, unless the work was halted.
    fn add_opening(&mut self, chosen: Option<OpeningMove>, opening: &Opening) -> OddsResult<Option<usize>> {
        if (self.facts.halt)() {
            return Ok(None);
        }
        let Some((party, options)) = opening.next_choice(self.facts, self.store)? else {
            return self.add_planning(chosen, opening).map(Some);
        };
        let choice = self.tree.add_choice(chosen, party);
        for (chosen, next) in options {
            let Some(next) = self.add_opening(chosen, &next)? else { return Ok(None) };
            self.tree.add_option(choice, next);
        }
        Ok(Some(choice))
    }

    fn add_planning(&mut self, chosen: Option<OpeningMove>, opening: &Opening) -> OddsResult<usize> {
        let (facts, payoffs) = (self.facts, self.store.of(self.facts, &opening.staged)?);
        let runner = &facts.unknowns.runners(&opening.staged)[0];
        let (obligations, _) = Obligations::own(runner);
        if !payoffs.own.plays.iter().any(|play| obligations.allows_play(play)) {
            return Err(LegalPlans::none_within_budget(runner));
        }
        if let Some((Party::Foe, element)) = opening.asked {
            let choice = self.tree.add_choice(chosen, Party::Foe);
            self.add_opposing_answers(choice, opening, &payoffs, &obligations, element);
            return Ok(choice);
        }
        let foe = self.columns(opening, &payoffs);
        let rows = matrix::rows(facts, &payoffs, &obligations, &foe.columns);
        let Some((_, element)) = opening.asked else {
            return Ok(self.tree.add_plans(chosen, matrix::undominated(rows), &foe));
        };
        let choice = self.tree.add_choice(chosen, Party::Own);
        for rows in own_answers(rows, element) {
            let next = self.tree.add_plans(None, rows, &foe);
            self.tree.add_option(choice, next);
        }
        Ok(choice)
    }

    fn columns(&mut self, opening: &Opening, payoffs: &Payoffs) -> Rc<MatrixColumns> {
        let mut commitments = opening.staged.commitments.clone();
        commitments.retain(|it| it.faction == opening.staged.fighters[Party::Foe]);
        let key = (std::ptr::from_ref(payoffs), commitments, opening.needs_karama);
        if let Some((_, columns)) = self.known_columns.iter().find(|(known, _)| *known == key) {
            return Rc::clone(columns);
        }
        let columns = Rc::new(ColumnSource::new(self.facts, opening, payoffs).columns(false, &|_| true));
        self.known_columns.push((key, Rc::clone(&columns)));
        columns
    }

    fn add_opposing_answers(
        &mut self,
        choice: usize,
        opening: &Opening,
        payoffs: &Payoffs,
        own: &Obligations,
        element: Word,
    ) {
        let (facts, foe) = (self.facts, opening.staged.fighters[Party::Foe]);
        let source = ColumnSource::new(facts, opening, payoffs);
        // A hand that has either of two like cards must not be told apart by which it names.
        let alike = |card: Option<Card>| card.map(|card| facts.unknowns.equivalents.card(card));
        let gist = |answer: Clause| match answer {
            Clause::Weapon(card) => Clause::Weapon(alike(card)),
            Clause::Defense(card) => Clause::Defense(alike(card)),
            other => other,
        };
        let mut given: Vec<Clause> = Vec::new();
        for answer in opposing_answers(payoffs, element) {
            if given.contains(&gist(answer)) {
                continue;
            }
            given.push(gist(answer));
            let columns = source.columns(element == Word::Dial, &|plan| gist(answer_of(plan, element)) == gist(answer));
            if columns.menus.of_hand.iter().all(|menu| columns.menus.menus[*menu as usize].is_empty()) {
                continue;
            }
            let rows = matrix::undominated(matrix::rows(facts, payoffs, own, &columns.columns));
            let chosen = OpeningMove::new(foe, answer_action(answer), format!("{foe} answers that it will {answer}"));
            let next = self.tree.add_plans(Some(chosen), rows, &Rc::new(columns));
            self.tree.add_option(choice, next);
        }
    }
}

fn answer_of(plan: &Plan, element: Word) -> Clause {
    match element {
        Word::Leader => Clause::Leader(plan.leader),
        Word::Weapon => Clause::Weapon(as_seen(plan.weapon)),
        Word::Defense => Clause::Defense(as_seen(plan.defense)),
        _ => Clause::Dial(plan.dial),
    }
}

fn answer_action(answer: Clause) -> Action {
    match answer {
        Clause::Leader(Some(leader)) => Action::choose(leader),
        Clause::Weapon(Some(card)) | Clause::Defense(Some(card)) => Action::choose(card),
        Clause::Dial(dial) => Action::choose(Value::Dial(dial)),
        _ => Action::choose(Word::None),
    }
}

/// The answers that the opponent may have a use for. If one dial is best for every play, it names only that.
fn opposing_answers(payoffs: &Payoffs, element: Word) -> Vec<Clause> {
    let (mut answers, mut favours_highest) = (Vec::new(), true);
    for board in &payoffs.boards {
        for (index, play) in board.plays().iter().enumerate() {
            answers.push(answer_of(&play.plan(board.foe.legal_plans.stakes[play.stakes.highest()]), element));
            favours_highest &= board.favours_highest(index);
        }
    }
    answers.dedup();
    if element == Word::Dial && !(favours_highest && answers.len() == 1) {
        let stakes = payoffs.boards.iter().flat_map(|board| board.foe.legal_plans.stakes.iter().rev());
        return stakes.map(|stake| Clause::Dial(stake.dial)).collect();
    }
    answers
}

/// The seat's plans under each answer, without an answer whose plans are all outdone by those of one other.
fn own_answers(rows: Vec<(Plan, MatrixRow)>, element: Word) -> Vec<Vec<(Plan, MatrixRow)>> {
    let mut by_answer: Vec<(Clause, Vec<(Plan, MatrixRow)>)> = Vec::new();
    for (plan, row) in rows {
        match by_answer.iter_mut().find(|(answer, _)| *answer == answer_of(&plan, element)) {
            Some((_, rows)) => rows.push((plan, row)),
            None => by_answer.push((answer_of(&plan, element), vec![(plan, row)])),
        }
    }
    let is_as_good = |some: &[(Plan, MatrixRow)], others: &[(Plan, MatrixRow)]| {
        others.iter().all(|(_, other)| some.iter().any(|(_, row)| row.is_as_good_as(other)))
    };
    let mut kept: Vec<Vec<(Plan, MatrixRow)>> = Vec::new();
    for rows in by_answer.into_iter().map(|(_, rows)| matrix::undominated(rows)) {
        if !kept.iter().any(|others| is_as_good(others, &rows)) {
            kept.retain(|others| !is_as_good(&rows, others));
            kept.push(rows);
        }
    }
    kept
}
