//! Homebrew rules. Each is one more power, on the hook points that the printed ones use.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Reader;
use crate::rules::Entry;
use crate::rules::prelude::*;

/// Runs a variant's named functions. The core knows nothing of the language that they are written in.
pub trait Homebrew: Send + Sync {
    /// Calls `function` with the public facts and a question or moment, as a map of its fields.
    ///
    /// For a question it returns a map of the fields to change, or null. For a moment it returns a list of effects,
    /// or null; an effect is `{"pay": {"from", "to", "spice"}}`, between factions and `"bank"`, or
    /// `{"transfer": {"faction", "from", "to", "normal", "elite"}}`.
    fn call(&self, function: &str, table: &Reader, subject: Json) -> Result<Json, String>;
}

/// Rules that stand in for printed ones.
#[derive(Clone)]
pub struct Variant {
    /// The text that it was made from, which saves carry.
    pub(crate) source: String,
    off: Vec<Rule>,
    hooks: Vec<VariantHook>,
    functions: Arc<dyn Homebrew>,
}

/// One function of a variant, subscribed to one hook point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantHook {
    /// The rule that it speaks for. It keeps that rule's owner and Karama, and for a face its side of the card.
    pub rule: Rule,
    /// The id of a [`HookPoint`].
    pub point: String,
    /// For a general question, the rule that it is asked about.
    pub topic: Option<Rule>,
    /// The name of the function.
    pub function: String,
}

/// A question that a rule can amend, or a moment that it can react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HookPoint {
    /// Its id.
    pub id: &'static str,
    /// Whether it is a question.
    pub is_question: bool,
    /// What it means.
    pub meaning: &'static str,
    /// The fields of its subject.
    pub fields: &'static [&'static str],
}

impl HookPoint {
    /// Every hook point: the questions, then the moments.
    pub fn all() -> impl Iterator<Item = Self> {
        let of = |kinds: &'static [(_, &'static str, _)], is_question| {
            kinds.iter().map(move |&(id, meaning, fields)| Self { id, is_question, meaning: meaning.trim(), fields })
        };
        of(Hooks::KINDS, true).chain(of(Moment::KINDS, false))
    }
}

impl Variant {
    /// A variant that switches `off` some printed rules and adds `hooks`. A rule in both is rewritten.
    pub fn new(
        source: String,
        off: Vec<Rule>,
        hooks: Vec<VariantHook>,
        functions: Arc<dyn Homebrew>,
    ) -> Result<Self, String> {
        for (index, VariantHook { rule, point, topic, .. }) in hooks.iter().enumerate() {
            let unknown = || UnknownName::new("hook point", point, HookPoint::all().map(|point| point.id)).to_string();
            let found = HookPoint::all().find(|known| known.id == point).ok_or_else(unknown)?;
            match (found.fields.contains(&"topic"), topic) {
                (true, None) => return Err(format!("{point} is asked about many rules; give {rule}'s hook a topic")),
                (false, Some(_)) => return Err(format!("{point} has no topic")),
                _ if !off.contains(rule) => return Err(format!("{rule} must be switched off to be rewritten")),
                _ if hooks[..index].iter().any(|it| (it.rule, &it.point, it.topic) == (*rule, point, *topic)) => {
                    return Err(format!("{rule} has two hooks on {point}"));
                }
                _ => {}
            }
        }
        Ok(Self { source, off, hooks, functions })
    }

    pub(super) fn switched_off(&self) -> Vec<Rule> {
        self.off.clone()
    }

    pub(super) fn install(&self, book: &mut Book) {
        book.start_variant();
        for hook in &self.hooks {
            let (entry, call) =
                (book.rewrite(hook.rule), Call { hook: hook.clone(), functions: self.functions.clone() });
            match Moment::KINDS.iter().position(|(id, ..)| *id == hook.point) {
                Some(kind) => drop(entry.reaction(kind, Box::new(move |e, moment| call.react(e, moment)))),
                None => Hooks::visit(&hook.point, Subscription { entry, call }),
            }
        }
    }
}

struct Call {
    hook: VariantHook,
    functions: Arc<dyn Homebrew>,
}

struct Subscription<'a> {
    entry: Entry<'a>,
    call: Call,
}

impl QueryVisitor for Subscription<'_> {
    fn visit<Q: Query>(self) {
        let Self { entry, call } = self;
        entry.hook(call.hook.topic, false, Box::new(move |t, query: &mut Q| call.amend(t, query)));
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Effect {
    Pay {
        from: String,
        to: String,
        spice: Spice,
    },
    Transfer {
        faction: Faction,
        from: String,
        to: String,
        #[serde(default)]
        normal: u8,
        #[serde(default)]
        elite: u8,
    },
}

impl Call {
    fn run(&self, t: &Table, subject: Json) -> Result<Json, String> {
        self.functions.call(&self.hook.function, &Reader::for_nobody(t.public, t.rules), subject)
    }

    fn fail(&self, log: &crate::rules::Log, fault: &str) {
        log.fail(self.hook.rule, format!("in `{}`: {fault}", self.hook.function));
    }

    fn amend<Q: Query>(&self, t: &Table, query: &mut Q) {
        let amended = self.run(t, json!(query)).and_then(|changes| {
            let mut fields = json!(query);
            match (changes, &mut fields) {
                (Json::Object(changes), Json::Object(fields)) => fields.extend(changes),
                (Json::Null, _) => {}
                _ => return Err("a question is answered with a map of the fields to change, or with nothing".into()),
            }
            serde_path_to_error::deserialize::<_, Q>(fields).map_err(|error| error.to_string())
        });
        match amended {
            Ok(amended) => *query = amended.labelled_as(query),
            Err(fault) => self.fail(t.log, &fault),
        }
    }

    fn react(&self, e: &mut Engine, moment: &Moment) {
        let effects = self.run(&e.table(), json!(moment)[&self.hook.point].take()).and_then(|effects| {
            serde_path_to_error::deserialize::<_, Option<Vec<Effect>>>(effects).map_err(|error| error.to_string())
        });
        let done =
            effects.and_then(|effects| effects.into_iter().flatten().try_for_each(|effect| self.apply(e, effect)));
        done.unwrap_or_else(|fault| self.fail(e.log, &fault));
    }

    /// Effects go through the engine's own operations, so counters and spice stay accounted for.
    fn apply(&self, e: &mut Engine, effect: Effect) -> Result<(), String> {
        let rule = self.hook.rule;
        let seated = |faction: Faction| e.plays(faction).then_some(faction).ok_or(format!("{faction} is not playing"));
        match effect {
            Effect::Pay { from, to, spice } => {
                let purse = |id: &str| match id {
                    "bank" => Ok(Purse::Bank),
                    _ => seated(Faction::parse(id).map_err(|error| error.to_string())?).map(Purse::Seat),
                };
                let (from, to) = (purse(&from)?, purse(&to)?);
                if e.spice_in(from) < spice {
                    return Err(format!("{from} cannot pay {spice}"));
                }
                e.pay(from, to, spice, rule);
            }
            Effect::Transfer { faction, from, to, normal, elite } => {
                let (faction, forces) = (seated(faction)?, Forces::new(normal, elite));
                let (from, to) = (value::location(&from)?.exact()?, value::location(&to)?.exact()?);
                if !e.table().places_for(faction).contains(to) {
                    return Err(format!("{faction} forces cannot be in {to}"));
                }
                if !e.forces(faction, from).covers(forces) {
                    return Err(format!("{faction} does not have {forces} in {from}"));
                }
                e.transfer([Transfer { faction, from, to, forces, rule }]);
            }
        }
        Ok(())
    }
}
