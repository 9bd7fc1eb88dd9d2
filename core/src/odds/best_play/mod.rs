//! What a battle is worth when both sides play as well as they can, and how each then plays.

// `holdings` says who may have a Karama or Juice of Sapho, and `opening` what each side can choose before the plans.
// `payoffs` has the engine's result for each pair of plans, `matrix` keeps the plans that are worth making, and
// `betrayals` deals the traitors. `stances` has the last open choice, of where each skilled leader stands.
// `game_tree` joins those into a game, `cases` reads its solution, and `notes` says what was counted.

mod answer;
mod betrayals;
mod cases;
mod game_tree;
mod holdings;
mod matrix;
mod notes;
mod opening;
mod payoffs;
mod stances;

use std::rc::Rc;

pub use answer::{BestPlay, OpeningMove, PlanShare, PlayCase};

use super::equilibrium::{HiddenGame, WorkLeft};
use super::extras::Extras;
use super::query::{KnownPlan, OddsQuery};
use super::runner::Party;
use super::staging::{self, StagedBattle};
use super::unknowns::Unknowns;
use super::{NoOdds, OddsResult, tidy};
use crate::game::View;
use game_tree::GameTree;
use holdings::Holdings;
use opening::BattleOpening;
use payoffs::PayoffStore;

/// Bounds that are closer than this have met.
const EXACT: f64 = 1e-6;
/// About how many steps of arithmetic a battle may take. It is two seconds' worth or so.
const MOST_STEPS: u64 = 2_000_000_000;

/// All that stays the same, whatever is chosen before the plans.
struct BattleGivens<'a> {
    view: &'a View<'a>,
    query: &'a OddsQuery,
    staged: Rc<StagedBattle>,
    unknowns: Unknowns,
    /// The query's, less those that cannot be counted.
    extras: Extras,
    holdings: Holdings,
}

/// The best strategy that has been found so far.
struct BestSoFar<'a> {
    lower: f64,
    upper: f64,
    cases: Vec<PlayCase>,
    work: WorkLeft<'a>,
}

impl View<'_> {
    /// Solves the battle that [`odds`](Self::odds) weighs, as a choice that both sides make at once.
    ///
    /// `halt` is asked now and then. Once it says so, the answer is given with the bounds that have been reached.
    pub fn best_play(&self, query: &OddsQuery, halt: &dyn Fn() -> bool) -> Result<BestPlay, NoOdds> {
        let _catalog = self.catalog().in_force();
        let query = OddsQuery { weighs_shields: true, ..query.clone() };
        let facts = BattleGivens::new(self, &query)?;
        let mut store = PayoffStore::default();
        let mut best = BestSoFar::new(MOST_STEPS, halt);
        best.search(&facts, &mut store, BattleOpening::first(&facts), &[])?;

        let notes = notes::of(&facts, &best.cases)?;
        let mut plans_alone = best.exact_value();
        if !notes.counted.is_empty() {
            let mut alone = BestSoFar::new(MOST_STEPS / 4, halt);
            alone.search(&facts, &mut store, BattleOpening::plans_alone(&facts), &[])?;
            plans_alone = alone.exact_value();
        }
        let [seat, against] = facts.staged.fighters;
        Ok(BestPlay {
            seat,
            against,
            value: tidy(best.lower),
            gap: if best.exact_value().is_some() { 0.0 } else { tidy(best.upper - best.lower) },
            is_halted: best.work.is_halted() && best.exact_value().is_none(),
            plans_alone,
            cases: best.cases,
            counted: notes.counted,
            uncounted: notes.uncounted,
            advice: notes.advice,
            assumptions: notes.assumptions,
        })
    }
}

impl<'a> BattleGivens<'a> {
    fn new(view: &'a View, query: &'a OddsQuery) -> OddsResult<Self> {
        let staged = staging::stage(view, query)?;
        let unknowns = view.quietly(|v| Unknowns::new(v, &staged, query))?;
        // A plan that is given could not obey a later command, nor always outlast a Karama.
        let extras = match is_a_plan_given(query, &unknowns) {
            true => Extras { sapho: query.extras.sapho, ..Extras::NONE },
            false => query.extras,
        };
        let holdings = Holdings::new(&staged, &unknowns, extras)?;
        Ok(Self { view, query, staged: staged.into(), unknowns, extras, holdings })
    }
}

fn is_a_plan_given(query: &OddsQuery, unknowns: &Unknowns) -> bool {
    query.plan.is_some() || unknowns.known_plan != KnownPlan::default()
}

impl<'a> BestSoFar<'a> {
    fn new(steps: u64, halt: &'a dyn Fn() -> bool) -> Self {
        Self { lower: 0.0, upper: 0.0, cases: Vec::new(), work: WorkLeft::new(steps, halt) }
    }

    /// Until the opponent has chosen something, the seat gains nothing by mixing its open choices. Each is therefore
    /// a game of its own, which is far quicker to solve.
    fn search(
        &mut self,
        facts: &BattleGivens,
        store: &mut PayoffStore,
        opening: BattleOpening,
        moves: &[OpeningMove],
    ) -> OddsResult<()> {
        if self.lower >= 1.0 || self.work.is_over() {
            // Whatever is left unsolved may be a sure win.
            self.upper = 1.0;
            return Ok(());
        }
        if let Some((Party::Own, options)) = opening.next_choice(facts, store)? {
            for (chosen, next) in options {
                let chosen = chosen.map(|chosen| OpeningMove { share: Some(1.0), ..chosen });
                self.search(facts, store, next, &[moves, chosen.as_slice()].concat())?;
            }
            return Ok(());
        }
        let Some(tree) = GameTree::new(facts, store, &opening, &self.work)? else {
            self.upper = 1.0;
            return Ok(());
        };
        let betrayals = store.risks.deals(&facts.staged, &facts.unknowns);
        let game = HiddenGame { nodes: &tree.nodes, hands: &facts.holdings.chances, betrayals: &betrayals };
        let floor = if self.cases.is_empty() { -1.0 } else { self.lower };
        let found = game.solve(floor, &self.work);
        if found.lower > floor + EXACT / 10.0 {
            self.lower = found.lower;
            self.cases = cases::of(&tree, &found, moves);
        }
        self.upper = self.upper.max(found.upper);
        Ok(())
    }

    fn exact_value(&self) -> Option<f64> {
        (self.upper - self.lower < EXACT).then(|| tidy(self.lower))
    }
}
