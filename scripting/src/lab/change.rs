//! Rulings, numbers or a variant laid over every game that a script makes.

use sandtable_core::{Factions, Game, Named, Setup, World, same_name};
use serde_json::{Map, Value as Json, json};

use crate::host::{Limits, variant_key};
use crate::source::Script;
use crate::variant::compile_variants;

/// Other rules for a script's games. What a game sets for itself stands, since a test that names a ruling is about it.
#[derive(Clone, Debug, Default)]
pub struct RuleChange {
    /// `rulings`, `patch` and `params`, as `new_game` takes them.
    keys: Map<String, Json>,
    variants: Vec<Script>,
    /// Whether it holds even against what a game sets for itself.
    overrules: bool,
}

impl RuleChange {
    /// Checks the names and numbers of `keys`, which may be `rulings`, `patch` and `params`, and that the variants compile.
    pub fn new(
        keys: Map<String, Json>,
        variants: impl IntoIterator<Item = Script>,
        limits: Limits,
    ) -> Result<RuleChange, String> {
        if let Some(key) = keys.keys().find(|key| !["rulings", "patch", "params"].contains(&key.as_str())) {
            return Err(format!("a change has `rulings`, `patch`, `variant` or `params`, not `{key}`"));
        }
        let change = RuleChange { keys, variants: variants.into_iter().collect(), overrules: false };
        // Starting a game is how the names and numbers are checked.
        let mut trial = change.applied_to(Setup::new_game(json!({ "seats": ["harkonnen", "guild"] })), limits)?;
        if change.variants.is_empty() {
            // Each game may have a variant of its own, with parameters of its own.
            trial.keys["params"] = Json::Null;
        }
        Game::start(&trial).map_err(|faults| faults.to_string())?;
        Ok(change)
    }

    /// These options of these rulings, whatever a game says.
    pub(crate) fn overruling(options: &[(&str, &str)]) -> RuleChange {
        let rulings: Json = options.iter().copied().collect();
        RuleChange { keys: Map::from_iter([("rulings".into(), rulings)]), variants: Vec::new(), overrules: true }
    }

    /// A setup that has no variant of its own, under this change.
    pub(crate) fn applied_to(&self, mut setup: Setup, limits: Limits) -> Result<Setup, String> {
        let (_, variants) = self.amend(&mut setup.keys);
        Ok(compile_variants(variants, limits)?.into_iter().fold(setup, Setup::with_variant))
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.variants.is_empty()
    }

    /// Whether it could matter to games among these factions. Only a patch of others' worlds is known not to.
    pub(super) fn bears_on(&self, seated: Factions) -> bool {
        let is_elsewhere = |name: &String| World::parse(name).is_ok_and(|world| !seated.contains(world.native()));
        let only_elsewhere = |(key, json): (&String, &Json)| {
            key == "patch" && json.as_object().is_some_and(|it| it.keys().all(is_elsewhere))
        };
        !self.variants.is_empty() || !self.keys.iter().all(only_elsewhere)
    }

    /// Adds the change to the keys of a game. Returns the keys to which the game gives other values, and the change's
    /// variants if the game has none of its own.
    pub(crate) fn amend(&self, keys: &mut Json) -> (Vec<String>, &[Script]) {
        let mut own = Vec::new();
        self.merge(keys, &self.keys, "", &mut own);
        let Some(keys) = keys.as_object_mut().filter(|_| !self.variants.is_empty()) else { return (own, &[]) };
        if keys.get("variant").is_some_and(|name| !name.is_null()) {
            own.push("variant".into());
            return (own, &[]);
        }
        keys.insert("variant".into(), variant_key(self.variants.iter().map(Script::name_to_open)));
        (own, &self.variants)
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
