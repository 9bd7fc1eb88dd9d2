//! `find_line`, which searches for the cheapest way to a goal.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{Dynamic, FnPtr, INT, Map, NativeCallContext as RhaiCall};
use sandtable_core::search::{Cheapest, LineSearch, OtherSeats};
use sandtable_core::{Game, Journal, Level, Named, Phase};

use super::Registry;
use super::convert::to_rhai;
use super::lines::{limit, line_as_array, or_unit, partials_of, phase, seats_of, turn_of};
use super::named_keys::{KeyResult, NamedKeys, closure, number, string};
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext};
use crate::lab::LabAnswer;
use crate::lab::questions::{LineAnswer, SearchPatience, SearchStop, seek};
use crate::output::ScriptError;

const USUAL_LIMIT: u64 = 1_000_000;

const KEYS: &[&str] = &["seats", "goal", "by", "turn", "others", "only", "cheapest", "budget", "limit"];

type HeldSearch = Arc<LineAnswer>;

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "find_line(g, #{ seats, goal, by, ... })",
            "Searches for the cheapest line by which those seats make the closure `goal` true before the phase `by` \
             begins. It also takes `turn`, `others`, `only`, `cheapest`, `budget` and `limit`. The result, a `search`, \
             prints with what it assumed.",
        )
        .call(with!(context, |call: RhaiCall, handle: GameHandle, keys: Map| find_line(
            &context, &call, &handle, keys
        )));
    registry.printable::<HeldSearch>("search");
    registry.entry("search.found", "Whether it found a line.").get(|it: &mut HeldSearch| Ok(it.line.is_some()));
    registry
        .entry("search.line", "The cheapest line that it found, for `g.play`; or `()`.")
        .get(|it: &mut HeldSearch| Ok(or_unit(it.line.clone().map(|line| line_as_array(it.start.game(), line)))));
    registry
        .entry("search.game", "A new copy of the game at the end of that line, with its log; or `()`.")
        .get(with!(context, |it: &mut HeldSearch| Ok(or_unit(
            it.end.clone().map(|end| GameHandle::new(&context, end))
        ))));
    registry
        .entry("search.spice", "What the seats pay out in that line, whatever they take in; or `()`.")
        .get(|it: &mut HeldSearch| Ok(or_unit(it.finding.line.as_ref().map(|found| INT::from(found.spice)))));
    registry
        .entry("search.searched", "How many positions were tried.")
        .get(|it: &mut HeldSearch| Ok(it.finding.searched as INT));
    registry
        .entry("search.complete", "Whether it has ruled out every cheaper line or, if it found none, every line.")
        .get(|it: &mut HeldSearch| Ok(it.finding.is_complete));
    registry
        .entry("search.assumptions", "What the answer rests on, in sentences.")
        .get(with!(context, |it: &mut HeldSearch| to_rhai(&context, it.assumptions())));
    registry
        .entry("search.to_json()", "The whole answer as JSON text.")
        .call(|it: &mut HeldSearch| it.to_json().to_string());
}

fn find_line(context: &ScriptContext, call: &RhaiCall, handle: &GameHandle, keys: Map) -> Fallible<HeldSearch> {
    let start = Rc::unwrap_or_clone(handle.snapshot());
    let keys = NamedKeys::new(keys, KEYS)?;
    let mut search = read_search(start.game(), &keys)?;
    let goal = ScriptGoal { context, call, closure: keys.required("goal", closure)?, has_looked: Cell::new(false) };
    let limit = keys.optional("limit", limit)?.unwrap_or(USUAL_LIMIT);

    let run =
        |patience: &mut SearchPatience| seek(context, &mut search, &start, &|journal| goal.is_met(journal), patience);
    let (result, stop) =
        context.budget.for_a_long_call(|| context.unreported(|| SearchPatience::over(context, limit, run)))?;
    start.game().catalog().leave_in_force();
    let finding = result.map_err(|error| match (context.budget.check(), error.line()) {
        (Err(limit), _) => limit,
        (Ok(()), Some(_)) => context.halt_with(error),
        (Ok(()), None) => context.halt(call, error),
    })?;
    if finding.is_complete || matches!(stop, SearchStop::Positions(_)) {
        goal.check_that_it_looked()?;
    }
    let answer = Arc::new(LineAnswer::new(start, search, finding, stop)?);
    context.deliver(Arc::clone(&answer) as Arc<dyn LabAnswer>)?;
    Ok(answer)
}

fn read_search(game: &Game, keys: &NamedKeys) -> KeyResult<LineSearch> {
    let seats = keys.required("seats", |seats| seats_of(game, seats))?;
    let mut search = LineSearch::new(seats, deadline(game, keys)?);
    search.others = keys.optional("others", others)?.unwrap_or_default();
    search.only = keys.optional("only", |only| partials_of(game, only))?.unwrap_or_default();
    search.cheapest = keys.optional("cheapest", cheapest)?.unwrap_or_default();
    search.budget = keys.optional("budget", |budget| number(budget, 0..=u32::from(u16::MAX)))?;
    Ok(search)
}

fn deadline(game: &Game, keys: &NamedKeys) -> KeyResult<(u8, Phase)> {
    let by = keys.optional("by", phase)?;
    // To ask about the last turn's victory, one may name the storm that would follow it.
    let after_the_last = INT::from(game.read().last_turn()) + 1;
    let turn = |turn: &Dynamic| match turn.as_int() {
        Ok(turn) if turn == after_the_last && by == Some(Phase::Storm) => Ok(turn as u8),
        _ => turn_of(game, turn),
    };
    let deadline = match (keys.optional("turn", turn)?, by) {
        (None, None) => return Err("give `by`, a phase, or `turn`, or both".into()),
        (_, Some(Phase::Setup)) => return Err("`by`: nothing comes before setup".into()),
        (Some(turn), Some(phase)) => (turn, phase),
        (Some(turn), None) => (turn + 1, Phase::Storm),
        (None, Some(phase)) => (game.turn() + u8::from(phase <= game.phase()), phase),
    };
    if deadline <= (game.turn(), game.phase()) {
        return Err(format!("that time is up already, since the game is at {} of turn {}", game.phase(), game.turn()));
    }
    Ok(deadline)
}

fn others(name: &Dynamic) -> KeyResult<OtherSeats> {
    match string(name)?.as_str() {
        "pass" => Ok(OtherSeats::Pass),
        level => Level::parse(level).map(OtherSeats::Bots).map_err(|unknown| unknown.to_string()),
    }
}

fn cheapest(name: &Dynamic) -> KeyResult<Cheapest> {
    match string(name)?.as_str() {
        "spice" => Ok(Cheapest::Spice),
        "actions" => Ok(Cheapest::Actions),
        _ => Err(r#"expected "spice" or "actions""#.into()),
    }
}

struct ScriptGoal<'a> {
    context: &'a ScriptContext,
    call: &'a RhaiCall<'a>,
    closure: FnPtr,
    /// Whether it has ever read the game that it was given.
    has_looked: Cell<bool>,
}

impl ScriptGoal<'_> {
    fn is_met(&self, journal: Journal) -> Result<bool, ScriptError> {
        let game = GameHandle::on_loan(journal);
        let ask = || self.closure.call_within_context::<Dynamic>(self.call, (game.clone(),));
        let verdict = self.context.conclude(self.context.budget.with_fresh_operations(ask), self.call.call_source())?;
        self.has_looked.update(|has_looked| has_looked || game.was_read());
        verdict.as_bool().map_err(|_| {
            let help = "the last thing in the closure must be a test, such as `g.turn == 3`, with no `;` after it";
            ScriptError::new("`goal` must give true or false").with_help(Some(help.into()))
        })
    }

    /// A goal that reads the script's own game, and not the one that it is given, has the same answer for every line.
    fn check_that_it_looked(&self) -> Fallible<()> {
        let holds_a_game = self.closure.iter_curry().any(|captured| captured.flatten_clone().is::<GameHandle>());
        if self.has_looked.get() || !holds_a_game {
            return Ok(());
        }
        Err("`goal` never reads the game that it is given. Begin it with |g|, and ask about that `g`".into())
    }
}
