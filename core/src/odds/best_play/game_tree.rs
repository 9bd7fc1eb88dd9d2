//! The game that follows from an opening: the choices that are left, any answer to Prescience, and the plans.

use std::rc::Rc;

use super::matrix::{self, ColumnSource, MatrixColumns};
use super::opening::BattleOpening;
use super::payoffs::{PayoffStore, Payoffs};
use super::stances::{Stance, first_to_show};
use super::{BattleGivens, OpeningMove};
use crate::odds::OddsResult;
use crate::odds::equilibrium::{GameNode, MatrixRow, WorkLeft};
use crate::odds::legal_plans::{LegalPlans, Obligations};
use crate::odds::plays::Leadership;
use crate::odds::runner::Party;
use crate::phases::battle::commitments::as_seen;
use crate::rules::prelude::*;

/// About how long it takes to find one opposing hand's plans, in steps of arithmetic.
const STEPS_FOR_A_HAND: usize = 600;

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
    /// Whether the seat has had to tell an element of these plans.
    pub(super) is_seat_asked: bool,
}

/// The game before its nodes are numbered, while a choice that is of no use can still be dropped.
enum OpeningTree {
    Choice(Party, Vec<(Option<OpeningMove>, OpeningTree)>),
    Plans { rows: Vec<(Plan, MatrixRow)>, columns: Rc<MatrixColumns>, is_seat_asked: bool },
}

struct TreeBuilder<'a> {
    facts: &'a BattleGivens<'a>,
    store: &'a mut PayoffStore,
    work: &'a WorkLeft<'a>,
    /// The only leader that the seat need think of, with its risk, for as long as every opening agrees on that.
    ///
    /// Such a leader loses whenever it is a traitor, so the opponent gains nothing by knowing. No mix of leaders can
    /// then do better, even against an opponent who does not look at its traitors.
    sole_lead: Option<(Leadership, u64)>,
    /// The opponent's plans, since many openings are alike to it.
    known_columns: Vec<(ColumnsKey, Rc<OpposingAnswers>)>,
}

/// The payoffs, the commitments that bind the opponent, whether it has played a Karama, and what it has to tell.
type ColumnsKey = (*const Payoffs, Vec<Commitment>, bool, Option<Word>);
/// The opponent's plans under each answer that it may give, for each of its stances. If it is asked nothing there is
/// one answer, which is no move.
type OpposingAnswers = Vec<(Option<OpeningMove>, Vec<Rc<MatrixColumns>>)>;
/// The seat's plans in its first stance against each of the opponent's, and then likewise in its next.
type StanceRows = Vec<Vec<(Plan, MatrixRow)>>;

impl GameTree {
    /// There is none if the work ran out.
    pub(super) fn new(
        facts: &BattleGivens,
        store: &mut PayoffStore,
        opening: &BattleOpening,
        work: &WorkLeft,
    ) -> OddsResult<Option<Self>> {
        let sole_lead = store.of(facts, &opening.staged)?.best_lead;
        let mut builder = TreeBuilder { facts, store, work, sole_lead, known_columns: Vec::new() };
        let mut built = builder.opening(opening)?;
        if builder.sole_lead != sole_lead {
            built = builder.opening(opening)?;
        }
        let mut tree = Self::default();
        Ok(built.map(|built| tree.add(None, built)).map(|_| tree))
    }

    /// Returns the number of its first node.
    fn add(&mut self, chosen: Option<OpeningMove>, built: OpeningTree) -> usize {
        let index = self.nodes.len();
        match built {
            OpeningTree::Choice(party, options) => {
                self.nodes.push(GameNode::Choice(party, Vec::new()));
                self.meanings.push(NodeMeaning { chosen, ..NodeMeaning::default() });
                let options = options.into_iter().map(|(chosen, next)| self.add(chosen, next)).collect();
                self.nodes[index] = GameNode::Choice(party, options);
            }
            OpeningTree::Plans { rows, columns, is_seat_asked } => {
                let (plans, rows) = rows.into_iter().unzip();
                self.nodes.push(GameNode::Plans(rows, Rc::clone(&columns.menus)));
                self.meanings.push(NodeMeaning { chosen, rows: plans, columns: Some(columns), is_seat_asked });
            }
        }
        index
    }
}

impl TreeBuilder<'_> {
    fn opening(&mut self, opening: &BattleOpening) -> OddsResult<Option<OpeningTree>> {
        if self.work.is_over() {
            return Ok(None);
        }
        let Some((party, options)) = opening.next_choice(self.facts, self.store)? else {
            return self.planning(opening).map(Some);
        };
        let is_a_question = options.iter().all(|(_, next)| next.asked.is_some());
        let mut built = Vec::new();
        for (chosen, next) in options {
            let Some(next) = self.opening(&next)? else { return Ok(None) };
            built.push((chosen, next));
        }
        // A question with only one answer tells nothing, so any other is as good.
        let has_answers = |next: &OpeningTree| matches!(next, OpeningTree::Choice(_, answers) if answers.len() > 1);
        if is_a_question && built.iter().any(|(_, next)| has_answers(next)) {
            built.retain(|(_, next)| has_answers(next));
        } else if is_a_question {
            built.truncate(1);
        }
        Ok(Some(OpeningTree::Choice(party, built)))
    }

    fn planning(&mut self, opening: &BattleOpening) -> OddsResult<OpeningTree> {
        let (facts, payoffs) = (self.facts, self.store.of(self.facts, &opening.staged)?);
        let plays = self.own_plays(opening, &payoffs)?;
        let stances = Party::BOTH.map(|party| Stance::all(&opening.staged, party));
        let mut options = Vec::new();
        for (chosen, foe) in self.columns(opening, &payoffs).iter() {
            let mut rows = Vec::new();
            for stance in &stances[Party::Own] {
                let plays: Vec<usize> =
                    plays.iter().copied().filter(|play| stance.allows(payoffs.own.plays[*play].lead)).collect();
                for foe in foe {
                    let matrix = matrix::rows(facts, &payoffs, &plays, &foe.columns);
                    self.work.spend(matrix.len() * (200 + 4 * foe.columns.len()));
                    rows.push(matrix);
                }
            }
            let last = LastChoices { stances: &stances, first: first_to_show(&opening.staged), foe };
            if let Some((Party::Own, element)) = opening.asked {
                return Ok(last.after_own_answer(facts.staged.fighters[Party::Own], rows, element));
            }
            options.push((chosen.clone(), last.tree(rows.into_iter().map(matrix::undominated).collect(), false)));
        }
        Ok(OpeningTree::Choice(Party::Foe, options))
    }

    /// The indices of the plays that the seat may make, and has a use for.
    fn own_plays(&mut self, opening: &BattleOpening, payoffs: &Payoffs) -> OddsResult<Vec<usize>> {
        let (runner, plays) = (&self.facts.unknowns.runners(&opening.staged)[0], &payoffs.own.plays);
        let (obligations, _) = Obligations::own(runner);
        let mut allowed: Vec<usize> = (0..plays.len()).filter(|play| obligations.allows_play(&plays[*play])).collect();
        let may_lead = |lead| {
            allowed.iter().all(|play| payoffs.led_by(lead, &plays[*play]).is_some_and(|it| allowed.contains(&it)))
        };
        self.sole_lead.take_if(|sole| payoffs.best_lead != Some(*sole) || !may_lead(sole.0));
        allowed.retain(|play| self.sole_lead.is_none_or(|(lead, _)| plays[*play].lead == lead));
        if allowed.is_empty() { Err(LegalPlans::none_within_budget(runner)) } else { Ok(allowed) }
    }

    fn columns(&mut self, opening: &BattleOpening, payoffs: &Payoffs) -> Rc<OpposingAnswers> {
        let foe = opening.staged.fighters[Party::Foe];
        let commitments = opening.staged.commitments.iter().filter(|it| it.faction == foe).copied().collect();
        let element = opening.asked.filter(|(answerer, _)| *answerer == Party::Foe).map(|(_, element)| element);
        let key = (std::ptr::from_ref(payoffs), commitments, opening.needs_karama, element);
        if let Some((_, answers)) = self.known_columns.iter().find(|(known, _)| *known == key) {
            return Rc::clone(answers);
        }
        let source = ColumnSource::new(self.facts, opening, payoffs);
        self.work.spend(STEPS_FOR_A_HAND * self.facts.holdings.hands.len());
        let answers = Rc::new(match element {
            Some(element) => self.answered_columns(&source, payoffs, element),
            None => vec![(None, self.by_stance(&source, false, &|_| true))],
        });
        self.known_columns.push((key, Rc::clone(&answers)));
        answers
    }

    fn by_stance(
        &self,
        source: &ColumnSource,
        every_dial: bool,
        allows: &dyn Fn(&Plan) -> bool,
    ) -> Vec<Rc<MatrixColumns>> {
        let columns = |stance: Stance| source.columns(every_dial, &|lead, plan| stance.allows(lead) && allows(plan));
        Stance::all(&self.facts.staged, Party::Foe).into_iter().map(|stance| columns(stance).into()).collect()
    }

    /// An answer is left out if every hand does as well with one particular other, which tells the seat less.
    fn answered_columns(&self, source: &ColumnSource, payoffs: &Payoffs, element: Word) -> OpposingAnswers {
        // A hand that has either of two like cards must not be told apart by which it names.
        let alike = |card: Option<Card>| card.map(|card| self.facts.unknowns.equivalents.card(card));
        let gist = |answer: Clause| match answer {
            Clause::Weapon(card) => Clause::Weapon(alike(card)),
            Clause::Defense(card) => Clause::Defense(alike(card)),
            other => other,
        };
        let foe = self.facts.staged.fighters[Party::Foe];
        let is_as_good = |some: &[Rc<MatrixColumns>], others: &[Rc<MatrixColumns>]| {
            some.iter().zip(others).all(|(one, other)| one.is_as_good_as(other))
        };
        let (mut given, mut kept) = (Vec::new(), OpposingAnswers::new());
        for answer in opposing_answers(payoffs, element) {
            if given.contains(&gist(answer)) {
                continue;
            }
            given.push(gist(answer));
            let columns =
                self.by_stance(source, element == Word::Dial, &|plan| gist(answer_of(plan, element)) == gist(answer));
            self.work.spend(STEPS_FOR_A_HAND / 8 * self.facts.holdings.hands.len());
            if !kept.iter().any(|(_, other)| is_as_good(other, &columns)) {
                kept.retain(|(_, other)| !is_as_good(&columns, other));
                let words = format!("{foe} answers that it will {answer}");
                kept.push((Some(OpeningMove::new(foe, answer_action(answer), words)), columns));
            }
        }
        kept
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
fn own_answers(rows: StanceRows, element: Word) -> Vec<(Clause, StanceRows)> {
    let mut by_answer: Vec<(Clause, StanceRows)> = Vec::new();
    let stances = rows.len();
    for (stance, rows) in rows.into_iter().enumerate() {
        for (plan, row) in rows {
            let answer = answer_of(&plan, element);
            let index = by_answer.iter().position(|(known, _)| *known == answer).unwrap_or(by_answer.len());
            if index == by_answer.len() {
                by_answer.push((answer, vec![Vec::new(); stances]));
            }
            by_answer[index].1[stance].push((plan, row));
        }
    }
    let is_as_good = |some: &StanceRows, others: &StanceRows| {
        some.iter()
            .zip(others)
            .all(|(some, others)| others.iter().all(|(_, other)| some.iter().any(|(_, row)| row.is_as_good_as(other))))
    };
    let mut kept: Vec<(Clause, StanceRows)> = Vec::new();
    for (answer, rows) in by_answer {
        let rows = rows.into_iter().map(matrix::undominated).collect();
        if !kept.iter().any(|(_, others)| is_as_good(others, &rows)) {
            kept.retain(|(_, others)| !is_as_good(&rows, others));
            kept.push((answer, rows));
        }
    }
    kept
}

/// What is left once Prescience has been answered: each side's stance, and then the plans.
struct LastChoices<'a> {
    stances: &'a [Vec<Stance>; 2],
    first: Party,
    /// The opponent's plans in each of its stances.
    foe: &'a [Rc<MatrixColumns>],
}

impl LastChoices<'_> {
    /// Where a stance is still to be shown, the plan cannot be picked first, so the answer is a move of its own.
    fn after_own_answer(&self, seat: Faction, rows: StanceRows, element: Word) -> OpeningTree {
        let is_a_move = rows.len() > 1;
        let option = |(answer, rows)| {
            let words = format!("{seat} answers that it will {answer}");
            (is_a_move.then(|| OpeningMove::new(seat, answer_action(answer), words)), self.tree(rows, !is_a_move))
        };
        OpeningTree::Choice(Party::Own, own_answers(rows, element).into_iter().map(option).collect())
    }

    fn tree(&self, mut rows: StanceRows, is_seat_asked: bool) -> OpeningTree {
        let count = self.foe.len();
        // A side takes no stance in which it has no plan.
        let own = (0..self.stances[Party::Own].len()).filter(|own| !rows[own * count].is_empty()).collect();
        let foe = (0..count).filter(|foe| count == 1 || !self.foe[*foe].columns.is_empty()).collect();
        let (open, second): ([Vec<usize>; 2], _) = ([own, foe], self.first.other());
        self.choice(self.first, &open, &mut |earlier| {
            self.choice(second, &open, &mut |later| {
                let (own, foe) = if self.first == Party::Own { (earlier, later) } else { (later, earlier) };
                let rows = std::mem::take(&mut rows[own * count + foe]);
                OpeningTree::Plans { rows, columns: Rc::clone(&self.foe[foe]), is_seat_asked }
            })
        })
    }

    fn choice(&self, party: Party, open: &[Vec<usize>; 2], next: &mut dyn FnMut(usize) -> OpeningTree) -> OpeningTree {
        let stances = &self.stances[party];
        if stances.len() == 1 {
            return next(0);
        }
        OpeningTree::Choice(party, open[party].iter().map(|index| (stances[*index].chosen(), next(*index))).collect())
    }
}
