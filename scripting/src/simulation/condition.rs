//! The condition by which a run keeps some games: a Rhai expression over a game's row.

use rhai::packages::{Package, StandardPackage};
use rhai::{Array, Dynamic, Engine, EvalAltResult, FLOAT, INT, Map, Scope, Token};
use sandtable_core::{Catalog, Faction, Game, Level, Named, Rule, World, nearest};

use super::firing::rules_of;
use super::{GameColumns, GameRecord};
use crate::host::Fallible;
use crate::output::listed;

/// The columns that hold several ids.
const LISTS: [&str; 3] = ["seats", "bots", "winners"];

/// The map of how often each rule of the variant fired.
const FIRED: &str = "fired";

/// The only functions that a condition may call. With these and no loops, it needs no limits on its time or memory.
const FUNCTIONS: [&str; 7] = ["len", "is_empty", "contains", "index_of", "min", "max", "abs"];

thread_local! {
    /// An engine cannot cross threads, and takes longer to make than a quick game does to play.
    static ENGINE: Engine = engine();
}

fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.register_global_module(StandardPackage::new().as_shared_module());
    engine.set_fail_on_invalid_map_property(true).set_fast_operators(false);
    // Rhai would find these comparisons false without a word.
    for operator in ["==", "!=", "<", "<=", ">", ">="] {
        let with_an_id =
            |id: &str| -> Fallible<bool> { Err(format!("a list is not one id; write `{id:?} in winners`").into()) };
        let with_a_number = || -> Fallible<bool> { Err("a list is not a number; write `winners.len()`".into()) };
        let id_with_a_number = |id: &str| -> Fallible<bool> { Err(format!("{id:?} is an id, not a number").into()) };
        let chained =
            || -> Fallible<bool> { Err("join two comparisons with `&&`, as in `turns > 1 && turns < 4`".into()) };
        engine
            .register_fn(operator, move |id: &str, _: INT| id_with_a_number(id))
            .register_fn(operator, move |_: INT, id: &str| id_with_a_number(id))
            .register_fn(operator, move |_: bool, _: INT| chained())
            .register_fn(operator, move |_: Array, id: &str| with_an_id(id))
            .register_fn(operator, move |id: &str, _: Array| with_an_id(id))
            .register_fn(operator, move |_: Array, _: INT| with_a_number())
            .register_fn(operator, move |_: INT, _: Array| with_a_number());
    }
    engine
}

/// Says what is wrong with a condition for games like this one, without playing any.
pub(super) fn check(condition: &str, game: &Game) -> Result<(), String> {
    let check = || {
        check_words(condition, game)?;
        ENGINE.with(|engine| engine.compile_expression(condition)).map_err(|error| {
            format!("write one whole expression, such as `turns <= 2 && \"guild\" in winners` ({})", error.err_type())
        })?;
        // `&` and `|` read both their sides, so a mistake on the right shows whatever the left comes to.
        let thorough = condition.replace("&&", "&").replace("||", "|");
        match evaluate(&thorough, made_up_row(game)) {
            // The made-up game is to blame for these, or the left side is there to prevent them.
            Err(error)
                if matches!(*error, EvalAltResult::ErrorArrayBounds(..) | EvalAltResult::ErrorArithmetic(..)) =>
            {
                Ok(())
            }
            result => result.map(drop).map_err(|error| in_words(*error)),
        }
    };
    check().map_err(|fault| format!("in the condition `{condition}`, {fault}"))
}

/// Whether a game meets a condition. `rules` are those of its variant.
pub(super) fn is_met(
    condition: &str,
    game: &GameRecord,
    catalog: &Catalog,
    rules: impl Iterator<Item = Rule>,
) -> Result<bool, String> {
    let columns = GameColumns::of(std::slice::from_ref(catalog));
    let mut row = Scope::new();
    for (title, cell) in columns.titles().into_iter().zip(columns.row(game, catalog)) {
        let value = value_of(&title, &cell);
        row.push_dynamic(title, value);
    }
    let times = |rule| game.rules.iter().find(|(own, _)| *own == rule).map_or(0, |(_, record)| record.times);
    row.push(FIRED, rules.map(|rule| (rule.id().into(), INT::from(times(rule)).into())).collect::<Map>());
    evaluate(condition, row)
        .map_err(|error| format!("the condition `{condition}` fails in game {}: {}", game.number, in_words(*error)))
}

fn value_of(title: &str, cell: &str) -> Dynamic {
    if LISTS.contains(&title) {
        cell.split_whitespace().map(|id| id.into()).collect::<Array>().into()
    } else if cell.is_empty() {
        Dynamic::UNIT
    } else if let Ok(number) = cell.parse::<INT>() {
        number.into()
    } else {
        cell.parse::<FLOAT>().map_or_else(|_| cell.into(), Dynamic::from)
    }
}

/// A row with a value of the right kind in every column.
fn made_up_row(game: &Game) -> Scope<'static> {
    let mut row = Scope::new();
    for title in GameColumns::of(std::slice::from_ref(game.catalog())).titles() {
        let cell = match title.as_str() {
            list if LISTS.contains(&list) => "a b c d e f",
            "victory" => Rule::VICTORY_SOLO.id(),
            _ => "1",
        };
        let value = value_of(&title, cell);
        row.push_dynamic(title, value);
    }
    row.push(FIRED, rules_of(game).map(|rule| (rule.id().into(), INT::from(1).into())).collect::<Map>());
    row
}

fn evaluate(condition: &str, mut row: Scope) -> Fallible<bool> {
    let value: Dynamic = ENGINE.with(|engine| engine.eval_expression_with_scope(&mut row, condition))?;
    value.as_bool().map_err(|_| "the answer is not true or false; compare it with something, as in `turns <= 2`".into())
}

fn in_words(error: EvalAltResult) -> String {
    match error {
        EvalAltResult::ErrorRuntime(words, _) => words.to_string(),
        EvalAltResult::ErrorPropertyNotFound(id, _) => format!("`{FIRED}` has only a variant's rules, and not {id:?}"),
        EvalAltResult::ErrorArrayBounds(length, index, _) => {
            format!("a list of {length} has no item {index}; the first is item 0")
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) => {
            let name = call.split(' ').next().unwrap_or_default().replace("contains", "in");
            format!("`{name}` is given the wrong kind of value; only {} are lists", listed(LISTS))
        }
        mut other => other.clear_position().to_string(),
    }
}

/// Refuses a name that is no column and a text that is no id, since a misspelt id would only keep no game.
fn check_words(condition: &str, game: &Game) -> Result<(), String> {
    let _catalog = game.catalog().in_force();
    let titles = GameColumns::of(std::slice::from_ref(game.catalog())).titles();
    let names: Vec<&str> = titles.iter().map(String::as_str).chain([FIRED]).chain(FUNCTIONS).collect();
    let mut ids: Vec<&str> = Faction::known().iter().map(Faction::id).collect();
    ids.extend(Level::ALL.iter().map(|level| level.id()));
    ids.extend(rules_of(game).chain(Rule::all()).map(Rule::id));

    let (engine, texts) = (Engine::new_raw(), [condition]);
    for (token, _) in engine.lex(&texts).0.take_while(|(token, _)| *token != Token::EOF) {
        match token {
            Token::Identifier(name) | Token::Reserved(name) if !names.contains(&name.as_str()) => {
                return Err(unknown_name(&name, &names, &ids));
            }
            Token::StringConstant(text) if !ids.contains(&text.as_str()) => {
                let hint = nearest(&text, ids).map(|near| format!("; did you mean {near:?}?")).unwrap_or_default();
                return Err(format!("{text:?} is not the id of a faction, a level of bot or a rule{hint}"));
            }
            Token::Equals => return Err("write `==` to compare two things".into()),
            Token::LexError(_) | Token::InterpolatedString(_) if condition.contains(['\'', '“', '”', '‘', '’']) =>
            {
                return Err("an id takes straight double quotes, as in \"guild\"".into());
            }
            Token::LexError(error) => return Err(format!("this cannot be read: {error}")),
            Token::InterpolatedString(_) => return Err("write each id out in double quotes".into()),
            _ => {}
        }
    }
    Ok(())
}

fn unknown_name(name: &str, names: &[&str], ids: &[&str]) -> String {
    let hint = if ids.contains(&name) {
        format!("an id takes double quotes, as in {name:?}")
    } else if ["and", "or", "not"].contains(&name) {
        "write `&&` for and, `||` for or, and `!` for not".into()
    } else if let Some(near) = nearest(name, names.iter().copied()) {
        format!("did you mean `{near}`?")
    } else {
        let is_of_a_world = |name: &str| World::known().iter().any(|it| name.starts_with(&format!("{}_", it.id())));
        let columns = names.iter().filter(|name| !is_of_a_world(name) && !FUNCTIONS.contains(name));
        format!("a game has {}, WORLD_low, WORLD_invasions and WORLD_occupations", listed(columns))
    };
    format!("there is no `{name}`; {hint}")
}
