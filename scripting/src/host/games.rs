//! Where every game of a script gets its rules: from its own keys, and from any change that is being tried.

use sandtable_core::Variant;
use serde_json::Value as Json;

use super::ScriptContext;
use crate::lab::RuleChange;
use crate::source::Script;
use crate::variant::compile_variants;

/// What the `variant` key names, for a sentence.
pub(crate) fn variant_names(key: &Json) -> String {
    let names = key.as_array().map_or(std::slice::from_ref(key), Vec::as_slice);
    names.iter().filter_map(Json::as_str).collect::<Vec<_>>().join(" + ")
}

/// The `variant` key for some names: one name as it is, and several as a list.
pub(crate) fn variant_key<'a>(names: impl Iterator<Item = &'a str>) -> Json {
    match names.collect::<Vec<_>>()[..] {
        [] => Json::Null,
        [only] => only.into(),
        ref several => several.into(),
    }
}

impl ScriptContext {
    /// Applies the rule changes in force to the keys of a game, and compiles the variant that it is then to have.
    pub(crate) fn amend(&self, keys: &mut Json) -> Result<Option<Variant>, String> {
        Ok(self.amend_with_scripts(keys)?.0)
    }

    /// The same, with the scripts of the variant too.
    pub(crate) fn amend_with_scripts(&self, keys: &mut Json) -> Result<(Option<Variant>, Vec<Script>), String> {
        self.expect_games();
        let mut scripts = self.variants_named(&keys["variant"])?;
        for change in &self.settings.changes {
            let (own, imposed) = change.amend(keys);
            self.trace.note_own_keys(own);
            scripts.extend_from_slice(imposed);
        }
        for change in self.changes.borrow().iter() {
            change.amend(keys);
        }
        self.games_made.update(|count| count + 1);
        self.trace.note_seats(&keys["seats"]);

        let variant = compile_variants(&scripts, self.settings.limits)
            .map_err(|fault| format!("variant `{}`: {fault}", variant_names(&keys["variant"])))?;
        if let Some(variant) = &variant {
            for change in &self.settings.changes {
                self.trace.note_own_keys(change.amend_for(variant, keys));
            }
        }
        Ok((variant, scripts))
    }

    /// The files that the `variant` key names.
    pub(crate) fn variants_named(&self, key: &Json) -> Result<Vec<Script>, String> {
        let open = |name: &Json| {
            let name = name.as_str().ok_or("variant: expected the name of a file, or a list of them")?;
            self.open(name).map_err(|fault| format!("variant `{name}`: {fault}"))
        };
        match key {
            Json::Null => Ok(Vec::new()),
            Json::Array(names) => names.iter().map(open).collect(),
            name => Ok(vec![open(name)?]),
        }
    }

    /// Does `work` with a change of rulings in force, and says whether it made any game.
    pub(crate) fn under<T>(&self, change: RuleChange, work: impl FnOnce() -> T) -> (T, bool) {
        let before = self.games_made.get();
        self.changes.borrow_mut().push(change);
        let result = work();
        self.changes.borrow_mut().pop();
        (result, self.games_made.get() > before)
    }
}
