//! Rulings, numbers or a variant laid over every game that a script makes.

use std::collections::BTreeSet;
use std::slice;
use std::sync::{Arc, Mutex, PoisonError};

use sandtable_core::{
    Card, Catalog, Faction, Factions, Game, Leader, Named, Rule, Setup, SpiceCard, Territory, Variant, World, nearest,
    same_name,
};
use serde_json::{Map, Value as Json, json};

use crate::host::{Limits, variant_key};
use crate::source::Script;
use crate::variant::compile_variants;

const PATCH: &str = "patch";
const PARAMS: &str = "params";

/// Other rules for a script's games. What a game sets for itself stands, since a test that names a ruling is about it.
#[derive(Clone, Debug, Default)]
pub struct RuleChange {
    /// `rulings`, and a `patch` of printed things, as `new_game` takes them.
    keys: Map<String, Json>,
    /// The parameters, and the patches of added things. Each is only for the games whose variant has it.
    of_variants: Vec<VariantChange>,
    variants: Vec<Script>,
    /// What the variants of its games have had to set, as keys and names. Copies of the change share it.
    offered: Arc<Mutex<BTreeSet<(&'static str, String)>>>,
    /// Whether it holds even against what a game sets for itself.
    overrules: bool,
}

/// One entry of `patch` or of `params`.
#[derive(Clone, Debug)]
struct VariantChange {
    key: &'static str,
    name: String,
    value: Json,
}

impl VariantChange {
    fn is_among<'a>(&self, offered: impl IntoIterator<Item = &'a (&'static str, String)>) -> bool {
        offered.into_iter().any(|(key, name)| *key == self.key && same_name(name, &self.name))
    }

    fn as_keys(&self) -> Map<String, Json> {
        Map::from_iter([(self.key.into(), json!({ &self.name: self.value }))])
    }
}

/// The id of everything in a catalog that a patch can name, rules apart.
fn things(catalog: &Catalog) -> Vec<&'static str> {
    fn ids<T: Named>() -> Vec<&'static str> {
        T::known().iter().map(T::id).collect()
    }
    let _catalog = catalog.in_force();
    [ids::<Faction>(), ids::<Leader>(), ids::<World>(), ids::<Card>(), ids::<Territory>(), ids::<SpiceCard>()].concat()
}

fn printed_subjects() -> impl Iterator<Item = &'static str> {
    things(&Catalog::PRINTED).into_iter().chain(Rule::all().map(Rule::id))
}

/// A game to read the rules from, as some changes leave them.
pub(crate) fn sample_game(changes: &[RuleChange], limits: Limits) -> Result<Game, String> {
    let mut catalog = Catalog::PRINTED;
    if let Some(change) = changes.iter().find(|change| !change.variants.is_empty()) {
        catalog = compile_variants(&change.variants, limits)?.map_or(catalog, |variant| variant.catalog().clone());
    }
    let _catalog = catalog.in_force();
    let setup = Setup::new_game_of([Faction::Atreides, Faction::Harkonnen].map(|seat| catalog.playing_as(seat)));
    let setup = changes.iter().try_fold(setup, |setup, change| change.applied_to(setup, limits))?;
    Game::start(&setup).map_err(|faults| faults.to_string())
}

impl RuleChange {
    /// Checks the names and numbers of `keys`, which may be `rulings`, `patch` and `params`, and that the variants compile.
    pub fn new(
        keys: Map<String, Json>,
        variants: impl IntoIterator<Item = Script>,
        limits: Limits,
    ) -> Result<RuleChange, String> {
        let change = RuleChange::for_scripts(keys, variants, limits)?;
        change.check_names()?;
        Ok(change)
    }

    /// The same, but it may also name the parameters and the added things of variants that a script's own games have.
    /// Call [`Self::check_names`] once the scripts have run.
    pub fn for_scripts(
        mut keys: Map<String, Json>,
        variants: impl IntoIterator<Item = Script>,
        limits: Limits,
    ) -> Result<RuleChange, String> {
        if let Some(key) = keys.keys().find(|key| !["rulings", PATCH, PARAMS].contains(&key.as_str())) {
            return Err(format!("a change has `rulings`, `patch`, `variant` or `params`, not `{key}`"));
        }
        let mut of_variants = Vec::new();
        for key in [PATCH, PARAMS] {
            let Some(Json::Object(entries)) = keys.get_mut(key) else { continue };
            entries.retain(|name, value| {
                let is_printed = key == PATCH && printed_subjects().any(|id| same_name(id, name));
                if !is_printed {
                    of_variants.push(VariantChange { key, name: name.clone(), value: value.take() });
                }
                is_printed
            });
            if entries.is_empty() {
                keys.shift_remove(key);
            }
        }
        let change =
            RuleChange { keys, of_variants, variants: variants.into_iter().collect(), ..RuleChange::default() };
        // Starting a game is how the names and numbers are checked.
        sample_game(slice::from_ref(&change), limits)?;
        Ok(change)
    }

    /// Says which of its parameters or patched things no game has had so far, since that is likely a typo.
    pub fn check_names(&self) -> Result<(), String> {
        let offered = self.offered.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(VariantChange { key, name, .. }) = self.of_variants.iter().find(|it| !it.is_among(&*offered)) else {
            return Ok(());
        };
        let mut known: Vec<&str> = offered.iter().filter(|(of, _)| of == key).map(|(_, name)| name.as_str()).collect();
        let fault = if *key == PATCH {
            known.extend(printed_subjects().map(|id| -> &str { id }));
            format!("unknown name {name:?}")
        } else if known.is_empty() {
            "no game has a variant with parameters".to_owned()
        } else {
            format!("no game has such a parameter (their `params` are {})", known.join(", "))
        };
        let hint = nearest(name, known).map(|near| format!("; did you mean {near:?}?"));
        Err(format!("{key}.{name}: {fault}{}", hint.unwrap_or_default()))
    }

    /// These options of these rulings, whatever a game says.
    pub(crate) fn overruling(options: &[(&str, &str)]) -> RuleChange {
        let rulings: Json = options.iter().copied().collect();
        RuleChange { keys: Map::from_iter([("rulings".into(), rulings)]), overrules: true, ..RuleChange::default() }
    }

    /// A setup that has no variant of its own, under this change.
    pub(crate) fn applied_to(&self, mut setup: Setup, limits: Limits) -> Result<Setup, String> {
        let (_, scripts) = self.amend(&mut setup.keys);
        let Some(variant) = compile_variants(scripts, limits)? else { return Ok(setup) };
        self.amend_for(&variant, &mut setup.keys);
        Ok(setup.with_variant(variant))
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.of_variants.is_empty() && self.variants.is_empty()
    }

    /// Whether it could matter to games among these factions. Only a patch of others' worlds is known not to.
    pub(super) fn bears_on(&self, seated: Factions) -> bool {
        let is_elsewhere =
            |name: &String| Catalog::PRINTED.find::<World>(name).is_ok_and(|world| !seated.contains(world.native()));
        let only_elsewhere = |(key, json): (&String, &Json)| {
            key == PATCH && json.as_object().is_some_and(|it| it.keys().all(is_elsewhere))
        };
        !self.variants.is_empty() || !self.of_variants.is_empty() || !self.keys.iter().all(only_elsewhere)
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

    /// Adds those parameters and patches that only games of this variant have. Returns the keys to which the game
    /// gives other values.
    pub(crate) fn amend_for(&self, variant: &Variant, keys: &mut Json) -> Vec<String> {
        let mut own = Vec::new();
        if self.of_variants.is_empty() {
            return own;
        }
        let mut offered: Vec<_> = things(variant.catalog()).into_iter().map(|id| (PATCH, id.to_owned())).collect();
        offered.extend(variant.params().keys().map(|name| (PARAMS, name.clone())));
        for change in self.of_variants.iter().filter(|change| change.is_among(&offered)) {
            self.merge(keys, &change.as_keys(), "", &mut own);
        }
        self.offered.lock().unwrap_or_else(PoisonError::into_inner).extend(offered);
        own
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
