//! The invariants that a designer writes.

use std::rc::Rc;

use rhai::Dynamic;
use sandtable_core::{Faction, Game, Journal, Named, Phase, World};
use serde_json::json;

use super::breach::{Breach, BreachKind};
use crate::host::Settings;
use crate::output::ScriptError;
use crate::source::Script;
use crate::variant::WrittenInvariant;

/// What a test says when an invariant is false, after its name.
pub(crate) const IS_BROKEN: &str = "the invariant is false";

/// Calls an invariant's function.
pub(crate) type InvariantFunction<'a> = dyn Fn(&Journal) -> Result<Dynamic, ScriptError> + 'a;

/// Something that a designer says is true of every game. It stays on the thread that made it.
#[derive(Clone)]
pub(crate) struct OwnInvariant<'a> {
    pub(crate) name: String,
    /// Rhai that fails if it is false of `g`.
    pub(crate) assertion: String,
    /// The functions that the assertion needs at the top of its file.
    pub(crate) definitions: String,
    pub(crate) function: Rc<InvariantFunction<'a>>,
}

/// Whether an invariant holds, from what its function gave.
pub(crate) fn verdict(returned: Result<Dynamic, ScriptError>) -> Result<bool, ScriptError> {
    returned?.as_bool().map_err(|_| ScriptError::new("an invariant must give `true` or `false`"))
}

impl OwnInvariant<'_> {
    /// Those in the `fn invariants()` of some scripts.
    pub(super) fn written_in(scripts: &[Script], settings: &Settings) -> Result<Vec<Self>, String> {
        let mut invariants = Vec::new();
        for script in scripts {
            for written in WrittenInvariant::all_of(script, settings)? {
                let name = written.name.clone();
                let assertion = format!("assert_invariant(g, {}, {});", json!(script.name_in_folder()), json!(name));
                let function = Rc::new(move |journal: &Journal| written.ask(journal));
                invariants.push(OwnInvariant { name, assertion, definitions: String::new(), function });
            }
        }
        Ok(invariants)
    }

    /// Whether it holds, or nothing if it has no say: during setup, or if it reads something that the game lacks.
    pub(super) fn judge(&self, journal: &Journal) -> Option<Result<(), Breach>> {
        let game = journal.game();
        if game.phase() == Phase::Setup {
            return None;
        }
        let name = &self.name;
        let breach = match verdict((self.function)(journal)) {
            Ok(true) => return Some(Ok(())),
            Ok(false) => {
                let moment = format!("in {} of turn {}", game.phase(), game.turn());
                let breach =
                    Breach::of_kind(BreachKind::Invariant, name.clone(), format!("\"{name}\" is false {moment}"));
                Breach { symptom: format!("{name}: the ").into(), ..breach }
            }
            Err(error) if is_about_an_absentee(error.message(), game) => return None,
            Err(error) => {
                let detail = format!("the invariant \"{name}\" fails: {}", error.in_brief());
                let breach =
                    Breach::of_kind(BreachKind::Fault, format!("the invariant '{name}' runs without an error"), detail);
                Breach { symptom: error.message().into(), ..breach }
            }
        };
        Some(Err(breach.shown_by(&self.assertion)))
    }
}

/// Whether an error comes of reading a faction that is not playing, or a world that is not in the game.
fn is_about_an_absentee(error: &str, game: &Game) -> bool {
    let seats = game.seats();
    let factions = Faction::known().iter().filter(|it| !seats.contains(it)).map(|it| (it.id(), it.name()));
    let worlds = World::known().iter().filter(|it| game.side(*it).is_none()).map(|it| (it.id(), it.name()));
    factions
        .chain(worlds)
        .any(|(id, name)| error.contains(&format!("`{id}`")) || error.contains(&format!("{name} is not ")))
}
