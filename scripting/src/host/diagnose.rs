//! Rhai's errors, put into words that name the likely cause.

use std::collections::BTreeSet;

use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType, Scope};
use sandtable_core::nearest;

use super::CLOSURE;
use super::language::spelling::Speller;
use super::sources::Sources;
use crate::api::HelpEntry;
use crate::output::{ScriptError, SourceLine};
use crate::source::Script;

/// How many of the calls that led to an error are listed.
const CALLS_SHOWN: usize = 4;

/// The names that a script could have meant.
#[derive(Default)]
pub(crate) struct Vocabulary {
    /// The script interface.
    pub(crate) entries: Vec<HelpEntry>,
    /// The functions that scripts have defined.
    pub(crate) functions: BTreeSet<String>,
    /// The keys of the maps that scripts have been given.
    pub(crate) keys: BTreeSet<String>,
}

impl Vocabulary {
    pub(crate) fn learn_key(&mut self, key: &str) {
        if !self.keys.contains(key) {
            self.keys.insert(key.to_owned());
        }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name()).chain(self.functions.iter().chain(&self.keys).map(String::as_str))
    }

    /// How the built-in `name` is written, or else the name that it may be a typo for.
    fn advice(&self, name: &str) -> Option<String> {
        let usages: Vec<_> = self.entries.iter().filter(|entry| entry.name() == name).map(|e| &*e.usage).collect();
        if usages.is_empty() {
            did_you_mean(name, self.names())
        } else {
            Some(format!("write `{}`", usages.join("` or `")))
        }
    }
}

fn did_you_mean<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(typed, candidates.into_iter().filter(|candidate| *candidate != typed))
        .map(|near| format!("did you mean `{near}`?"))
}

/// How to reach a variable that a function does not see by itself.
fn out_of_reach(name: &str, script: &Script) -> Option<String> {
    if script.text.contains(&format!("const {name} ")) {
        return Some(format!("a function reads a constant as `global::{name}`"));
    }
    let is_for_a_rule = matches!(name, "it" | "table" | "pick") && script.has_variant();
    is_for_a_rule
        .then(|| "a function must name what it uses, as in `|it, table|`, or `|pick, table|` in a choice".into())
}

/// An error found while compiling `script`.
pub(super) fn syntax(error: &ParseError, script: &Script, scope: &Scope, site: Option<SourceLine>) -> ScriptError {
    let rest = site.as_ref().map_or("", SourceLine::rest);
    let (message, help) = match error.err_type() {
        // In `{ to: 1 }` Rhai sees a block that begins with a variable.
        ParseErrorType::VariableUndefined(name) if rest.strip_prefix(name).is_some_and(|r| r.starts_with(':')) => {
            ("this is read as a block, not a map".into(), Some(MAP_NEEDS_HASH.into()))
        }
        ParseErrorType::VariableUndefined(name) => {
            let known = declared(&script.text).chain(scope.iter_raw().map(|(name, ..)| name));
            let help = out_of_reach(name, script).or_else(|| did_you_mean(name, known)).unwrap_or_else(|| {
                format!("a name such as a faction's is a string, \"{name}\"; a `fn` sees only its own parameters")
            });
            (format!("there is no variable `{name}`"), Some(help))
        }
        ParseErrorType::ExprTooDeep => ("this expression nests too deeply".into(), Some(RAISE_DEPTH.into())),
        other => (sentence(other), typo(other, rest).map(str::to_owned)),
    };
    ScriptError::new(message).at(site).with_help(help)
}

/// The words that follow `let`, `const` and `for`.
fn declared(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    words.clone().zip(words.skip(1)).filter(|(word, _)| matches!(*word, "let" | "const" | "for")).map(|(_, name)| name)
}

/// Advice on the typos that word processors and other languages lead to. `rest` is the line from the fault on.
fn typo(error: &ParseErrorType, rest: &str) -> Option<&'static str> {
    match (error, rest.chars().next()?) {
        (_, '“' | '”' | '‘' | '’') => {
            Some("this is a smart quote; strings take straight double quotes, \"like this\"")
        }
        (_, '\u{a0}' | '\u{200b}' | '\u{feff}') => Some("this is an invisible character; type a plain space instead"),
        (ParseErrorType::BadInput(LexError::MalformedChar(_)), _) | (_, '\'') => {
            Some("strings take double quotes, \"like this\", not single quotes")
        }
        (_, ':') => Some(MAP_NEEDS_HASH),
        _ => None,
    }
}

pub(super) const RAISE_DEPTH: &str = "--max-depth raises the limit";
const MAP_NEEDS_HASH: &str = "a map begins with `#{`, as in #{ to: \"arrakeen\" }";

/// An error that arose while the file `source` ran.
pub(super) fn runtime<'a>(
    mut error: &'a EvalAltResult,
    mut source: Option<&'a str>,
    sources: &Sources,
    vocabulary: &Vocabulary,
    speller: &Speller,
) -> ScriptError {
    let mut calls = Vec::new();
    let mut site = sources.site(source, error.position());
    loop {
        let (inner, file, function) = match error {
            EvalAltResult::ErrorInFunctionCall(function, file, inner, _) => (inner, file, Some(function)),
            EvalAltResult::ErrorInModule(file, inner, _) => (inner, file, None),
            _ => break,
        };
        // A closure's name differs from run to run, and a built-in function's call says nothing new.
        if let (Some(function), Some(site)) = (function, &site)
            && vocabulary.functions.contains(function)
            && !function.starts_with(CLOSURE)
        {
            calls.push(format!("in `{function}`, called at {}:{}", site.file, site.line));
        }
        if !file.is_empty() {
            source = Some(file.as_str());
        }
        error = inner;
        site = sources.site(source, error.position()).or(site);
    }
    let (message, help) = cause(error, vocabulary, speller);
    let worded =
        ScriptError::new(message).at(site).with_help(help).with_notes(calls.into_iter().rev().take(CALLS_SHOWN));
    match error {
        EvalAltResult::ErrorStackOverflow(_) | EvalAltResult::ErrorDataTooLarge(..) => worded.of_a_limit(),
        _ => worded,
    }
}

fn cause(error: &EvalAltResult, vocabulary: &Vocabulary, speller: &Speller) -> (String, Option<String>) {
    match error {
        EvalAltResult::ErrorRuntime(thrown, _) | EvalAltResult::ErrorTerminated(thrown, _) => {
            (thrown.to_string(), None)
        }
        EvalAltResult::ErrorFunctionNotFound(signature, _) => missing_function(signature, vocabulary),
        EvalAltResult::ErrorPropertyNotFound(name, _) => missing_property(name, vocabulary, speller),
        EvalAltResult::ErrorDotExpr(words, _) if words.starts_with("Unknown property") && words.ends_with("'()'") => {
            let name = words.split('\'').nth(1).unwrap_or_default();
            let help =
                format!("write `?.{name}` where there may be nothing, as in `table.battle?.winner` outside a battle");
            (format!("there is nothing here to have a property `{name}`"), Some(help))
        }
        // Rhai names a property that a built-in type lacks only inside its own sentence.
        EvalAltResult::ErrorDotExpr(words, _) if words.starts_with("Unknown property") => {
            missing_property(words.split('\'').nth(1).unwrap_or_default(), vocabulary, speller)
        }
        EvalAltResult::ErrorDataRace(..) => (
            "a closure cannot use the variable that its own chain of calls began with".into(),
            Some("break the chain: `let seats = g.seats; seats.map(|seat| g.seat(seat))`".into()),
        ),
        EvalAltResult::ErrorStackOverflow(_) => (
            "calls nest too deeply".into(),
            Some(format!("a function may be calling itself without end; {RAISE_DEPTH}")),
        ),
        other => {
            let words = other.to_string();
            (sentence(words.strip_suffix(&format!(" ({})", other.position())).unwrap_or(&words)), None)
        }
    }
}

/// Many maps have ids for keys, so an id may have been meant that this script has never been given.
fn missing_property(name: &str, vocabulary: &Vocabulary, speller: &Speller) -> (String, Option<String>) {
    let help = if vocabulary.entries.iter().any(|entry| entry.name() == name) {
        vocabulary.advice(name)
    } else if speller.is_a_faction_or_place(name) {
        Some(format!("that id is spelt right, but a map may leave it out; `.get({name:?})` then gives `()`"))
    } else if let Some(id) = speller.named(name, None) {
        Some(format!("did you mean `{id}`?"))
    } else {
        let id = speller.meant(name, None);
        did_you_mean(name, vocabulary.names().chain(id.as_deref()))
    };
    (format!("this value has no property `{name}`"), help)
}

/// `signature` is Rhai's `name (type, type)`.
fn missing_function(signature: &str, vocabulary: &Vocabulary) -> (String, Option<String>) {
    let (name, types) = signature.split_once(' ').unwrap_or((signature, "()"));
    if name.starts_with(CLOSURE) {
        let help = "the bodies of `test` and `assert_error` take none, a sweep's takes one for each axis, \
                    a `goal`, an `answer` and `needs` take the game, and a closure cannot leave an imported file";
        return ("this closure cannot be called with these arguments".into(), Some(help.into()));
    }
    let types =
        types.replace("&str | ImmutableString | String", "string").replace("i64", "int").replace("f64", "float");
    (format!("there is no function `{name}{types}`"), vocabulary.advice(name))
}

/// Rhai's sentence, begun in lower case like the rest.
fn sentence(words: impl ToString) -> String {
    let mut words = words.to_string();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    words
}
