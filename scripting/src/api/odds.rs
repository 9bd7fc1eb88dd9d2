//! `odds`, the battle calculator.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use rhai::{Array, Dynamic, Map};
use sandtable_core::odds::{BestPlay, Forecast, NoOdds, Odds, OddsQuery, Prospect};
use sandtable_core::{Action, Catalog, Game};
use serde_json::{Value as Json, json};

use super::convert::{seated, thrown, to_json, to_rhai};
use super::{OfGame, Registry, best_play, help};
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext, alarm};
use crate::lab::LabAnswer;
use crate::platform::platform;

/// Shared, since Rhai copies values freely and this one has thousands of plans.
type SharedOdds = OfGame<Rc<AskedOdds>>;

/// The odds, with what it takes to solve the same battle. That is slower, so it waits until it is printed or read.
struct AskedOdds {
    odds: Odds,
    game: Game,
    query: OddsQuery,
    best_play: OnceCell<Rc<BestPlay>>,
    context: Weak<ScriptContext>,
}

impl AskedOdds {
    fn best_play(&self) -> Result<Rc<BestPlay>, NoOdds> {
        if let Some(known) = self.best_play.get() {
            return Ok(Rc::clone(known));
        }
        let Some(context) = self.context.upgrade() else { return self.solve(&|| {}) };
        // How much work is left cannot be known, so its progress is told as the part of its time that has gone.
        let (began, seconds) = (platform().milliseconds(), context.settings.limits.seconds);
        let (count, told) = (context.progress("seconds", seconds as usize), Cell::new(0));
        let tell_progress = || {
            if platform().milliseconds() - began >= (told.get() + 1) * 1000 {
                told.update(|told| told + 1);
                count();
            }
        };
        // It has a time limit of its own, so that to print the odds cannot use up a script's.
        let found = context.budget.with_fresh_limits(|| self.solve(&tell_progress))?;
        if context.settings.interrupt.is_raised() {
            return Ok(found);
        }
        Ok(Rc::clone(self.best_play.get_or_init(|| found)))
    }

    fn solve(&self, tell_progress: &dyn Fn()) -> Result<Rc<BestPlay>, NoOdds> {
        let halt = || {
            tell_progress();
            alarm::reason_to_stop().is_some()
        };
        self.game.view(self.odds.seat).best_play(&self.query, &halt).map(Rc::new)
    }
}

impl LabAnswer for OfGame<BestPlay> {
    fn function(&self) -> &'static str {
        "best_play"
    }

    fn to_json(&self) -> Json {
        self.read(BestPlay::to_json)
    }
}

impl fmt::Display for AskedOdds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.odds.is_of_one_plan() {
            return self.odds.fmt(f);
        }
        self.odds.with_best_play(self.best_play().as_deref()).fmt(f)
    }
}

impl PartialEq for AskedOdds {
    fn eq(&self, other: &Self) -> bool {
        self.odds == other.odds
    }
}

/// Like a [`RecordField`](super::registry::RecordField), but these may hold actions, which are not plain data.
type OddsField = (&'static str, &'static str, fn(&ScriptContext, &Odds) -> Fallible<Dynamic>);

const FIELDS: &[OddsField] = &[
    ("odds.chance", "The best chance of winning that any plan has, from 0 to 1.", |_, odds| Ok(odds.chance().into())),
    (
        "odds.sure_win",
        "The cheapest plan that only a traitor can beat, with the keys of a row of `odds.best`; or `()`.",
        |context, odds| odds.sure_win().map_or(Ok(Dynamic::UNIT), |sure| forecast(context, sure)),
    ),
    (
        "odds.best",
        "The rows of the printed table, the best chance first. Each has the keys of `odds.plans`, and \
         `.worst_case`, `.forces_lost`, `.opponent_forces_lost`, `.spice`, `.leader_lost`, `.explosion`, \
         `.flips`, `.claims` and `.beaten_by`.",
        |context, odds| each(&odds.best, |it| forecast(context, it)),
    ),
    (
        "odds.plans",
        "Every own plan, the best chance first, with `.action`, `.chance`, `.sure` and `.traitor`. Each dial is \
         paid for in the cheapest way.",
        |context, odds| each(&odds.plans, |it| prospect(context, it)),
    ),
    ("odds.verdict", "The answer in words, without the table and the assumptions.", |_, odds| {
        Ok(odds.verdict().into())
    }),
    ("odds.assumptions", "What the chances rest on, in sentences.", |context, odds| {
        to_rhai(context, &odds.assumptions)
    }),
    ("odds.place", "Where the battle is.", |context, odds| to_rhai(context, odds.place)),
    ("odds.against", "Who makes the opposing plan.", |context, odds| to_rhai(context, odds.against)),
];

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry("odds(g, seat, [#{ ... }])", help::ODDS)
        .call(with!(context, |handle: GameHandle, seat: &str| odds(&context, &handle, seat, &Map::new().into())))
        .call(with!(context, |handle: GameHandle, seat: &str, keys: Dynamic| odds(&context, &handle, seat, &keys)));
    registry.printable::<SharedOdds>("odds");
    registry.comparable::<SharedOdds>();
    for &(usage, summary, read) in FIELDS {
        registry
            .entry(usage, summary)
            .get(with!(context, |answer: &mut SharedOdds| answer.read(|asked| read(&context, &asked.odds))));
    }
    registry
        .entry(
            "odds.best_play",
            "The battle solved for both sides playing as well as they can. It is worked out when it is first read.",
        )
        .get(with!(context, |answer: &mut SharedOdds| read_best_play(&context, &answer.value)));
    best_play::register(registry, context);
}

fn odds(context: &Rc<ScriptContext>, handle: &GameHandle, seat: &str, keys: &Dynamic) -> Fallible<SharedOdds> {
    let journal = handle.journal();
    let seat = seated(journal.game(), seat)?;
    let query = thrown(OddsQuery::parse(&with_actions(keys, 2)?))?;
    let odds = journal.game().view(seat).odds(&query);
    context.budget.check()?;
    let asked = AskedOdds {
        odds: thrown(odds)?,
        game: journal.game().clone(),
        query,
        best_play: OnceCell::new(),
        context: Rc::downgrade(context),
    };
    Ok(OfGame::new(journal.game(), Rc::new(asked)))
}

fn read_best_play(context: &ScriptContext, asked: &AskedOdds) -> Fallible<OfGame<Rc<BestPlay>>> {
    let is_new = asked.best_play.get().is_none();
    let best = thrown(asked.best_play())?;
    if is_new {
        context.deliver(Arc::new(OfGame::new(&asked.game, BestPlay::clone(&best))))?;
    }
    Ok(OfGame::new(&asked.game, best))
}

/// Plain data as JSON, where an action may stand within so many maps.
fn with_actions(value: &Dynamic, depth: usize) -> Fallible<Json> {
    match (value.read_lock::<Action>(), value.read_lock::<Map>()) {
        (Some(action), _) => Ok(json!(*action)),
        (_, Some(map)) if depth > 0 => {
            map.iter().map(|(key, item)| Ok((key.to_string(), with_actions(item, depth - 1)?))).collect()
        }
        _ => to_json(value),
    }
}

pub(super) fn each<T>(items: &[T], read: impl Fn(&T) -> Fallible<Dynamic>) -> Fallible<Dynamic> {
    items.iter().map(read).collect::<Fallible<Array>>().map(Dynamic::from)
}

fn prospect(context: &ScriptContext, prospect: &Prospect) -> Fallible<Dynamic> {
    with_values(context, prospect.to_json(), vec![("action", action(prospect.plan.action()))])
}

fn forecast(context: &ScriptContext, forecast: &Forecast) -> Fallible<Dynamic> {
    let beaten_by = forecast.beaten_by.map_or(Dynamic::UNIT, |plan| action(plan.action()));
    let plans = vec![("action", action(forecast.prospect.plan.action())), ("beaten_by", beaten_by)];
    with_values(context, forecast.to_json(), plans)
}

/// An action for a script to keep. The catalog of its game is in force.
pub(super) fn action(action: Action) -> Dynamic {
    Dynamic::from(action.detached_from(&Catalog::current()))
}

/// A map of facts, with values beside them that are not plain data.
pub(super) fn with_values(context: &ScriptContext, facts: Json, values: Vec<(&str, Dynamic)>) -> Fallible<Dynamic> {
    let mut map = to_rhai(context, facts)?.cast::<Map>();
    for (key, value) in values {
        map.insert(key.into(), value);
    }
    Ok(map.into())
}
