//! Rulings, numbers or a variant laid over every game that a script makes.

use sandtable_core::{Factions, Game, Named, Setup, World, same_name};
use serde_json::{Map, Value as Json, json};

use crate::host::Limits;
use crate::source::Script;
use crate::variant::compile_variant;

/// Other rules for a script's games. What a game sets for itself stands, since a test that names a ruling is about it.
#[derive(Clone, Debug, Default)]
pub struct RuleChange {
    /// `rulings` and `patch`, as `new_game` takes them.
    keys: Map<String, Json>,
    variant: Option<Script>,
    /// Whether it holds even against what a game sets for itself.
    overrules: bool,
}

impl RuleChange {
    /// Checks the names and numbers of `keys`, which may be `rulings` and `patch`, and that the variant compiles.
    pub fn new(keys: Map<String, Json>, variant: Option<Script>, limits: Limits) -> Result<RuleChange, String> {
        if let Some(key) = keys.keys().find(|key| !["rulings", "patch"].contains(&key.as_str())) {
            return Err(format!("a change has `rulings`, `patch` or `variant`, not `{key}`"));
        }
        // Starting a game is how the names and numbers are checked.
        let mut trial = Json::from(keys.clone());
        trial["seats"] = json!(["atreides", "harkonnen"]);
        Game::start(&Setup::new_game(trial)).map_err(|faults| faults.to_string())?;
        if let Some(script) = &variant {
            compile_variant(script, limits)?;
        }
        Ok(RuleChange { keys, variant, overrules: false })
    }

    /// These options of these rulings, whatever a game says.
    pub(crate) fn overruling(options: &[(&str, &str)]) -> RuleChange {
        let rulings: Json = options.iter().copied().collect();
        RuleChange { keys: Map::from_iter([("rulings".into(), rulings)]), variant: None, overrules: true }
    }

    /// A setup that has no variant of its own, under this change.
    pub(crate) fn applied_to(&self, mut setup: Setup, limits: Limits) -> Result<Setup, String> {
        match self.amend(&mut setup.keys) {
            (_, Some(variant)) => Ok(setup.with_variant(compile_variant(variant, limits)?)),
            (_, None) => Ok(setup),
        }
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.variant.is_none()
    }

    /// Whether it could matter to games among these factions. Only a patch of others' worlds is known not to.
    pub(super) fn bears_on(&self, seated: Factions) -> bool {
        let in_play = |name: &String| World::parse(name).is_ok_and(|world| seated.contains(world.native()));
        let patched = self.keys.get("patch").and_then(Json::as_object);
        self.variant.is_some() || self.keys.contains_key("rulings") || patched.is_some_and(|it| it.keys().any(in_play))
    }

    /// Adds the change to the keys of a game. Returns the keys to which the game gives other values, and the change's
    /// variant if the game has none of its own.
    pub(crate) fn amend(&self, keys: &mut Json) -> (Vec<String>, Option<&Script>) {
        let mut own = Vec::new();
        self.merge(keys, &self.keys, "", &mut own);
        let (Some(keys), Some(variant)) = (keys.as_object_mut(), &self.variant) else { return (own, None) };
        if keys.get("variant").is_some_and(|name| !name.is_null()) {
            own.push("variant".into());
            return (own, None);
        }
        keys.insert("variant".into(), variant.name_to_open().into());
        (own, Some(variant))
    }

    /// Keys of the wrong shape are left for the game to refuse.
    fn merge(&self, into: &mut Json, changes: &Map<String, Json>, path: &str, own: &mut Vec<String>) {
        let Json::Object(into) = into else { return };
        for (name, change) in changes {
            let spelling = into.keys().find(|key| same_name(key, name)).unwrap_or(name).clone();
            let given = into.entry(spelling).or_insert(Json::Null);
            let path = format!("{path}{name}");
            let agrees = given == change || given.as_str().zip(change.as_str()).is_some_and(|(a, b)| same_name(a, b));
            match change {
                _ if given.is_null() => *given = change.clone(),
                Json::Object(inner) => self.merge(given, inner, &format!("{path}."), own),
                _ if agrees => {}
                _ => {
                    own.push(path);
                    if self.overrules {
                        *given = change.clone();
                    }
                }
            }
        }
    }
}
