//! Where every game of a script gets its rules: from its own keys, and from any change that is being tried.

use sandtable_core::Variant;
use serde_json::Value as Json;

use super::ScriptContext;
use crate::lab::RuleChange;
use crate::source::Script;
use crate::variant::compile_variant;

impl ScriptContext {
    /// Applies the rule changes in force to the keys of a game, and compiles the variant that it is then to have.
    pub(crate) fn amend(&self, keys: &mut Json) -> Result<Option<Variant>, String> {
        let Some(script) = self.amend_for_script(keys)? else { return Ok(None) };
        match compile_variant(&script, self.settings.limits) {
            Ok(variant) => Ok(Some(variant)),
            Err(fault) => Err(format!("variant `{}`: {fault}", keys["variant"].as_str().unwrap_or_default())),
        }
    }

    /// The same, but leaves the variant as its script.
    pub(crate) fn amend_for_script(&self, keys: &mut Json) -> Result<Option<Script>, String> {
        let mut variant = self.variant_named(&keys["variant"])?;
        for change in &self.settings.changes {
            let (own, imposed) = change.amend(keys);
            self.trace.note_own_keys(own);
            variant = variant.or(imposed.cloned());
        }
        for change in self.changes.borrow().iter() {
            change.amend(keys);
        }
        self.games_made.update(|count| count + 1);
        self.trace.note_seats(&keys["seats"]);
        Ok(variant)
    }

    /// The file that the `variant` key names, if it is given.
    pub(crate) fn variant_named(&self, key: &Json) -> Result<Option<Script>, String> {
        match key {
            Json::Null => Ok(None),
            Json::String(name) => self.open(name).map(Some).map_err(|fault| format!("variant `{name}`: {fault}")),
            _ => Err("variant: expected the name of a file".into()),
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
