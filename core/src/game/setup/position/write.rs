//! From a game back to the keys that lay it out.

use serde_json::{Map, Value as Json, json};

use crate::game::{Game, Setup};
use crate::powers::components;
use crate::rules::prelude::*;
use crate::state::Rhai;

/// These keys are written even where the default would do, since a reader looks for them.
const ALWAYS: [&str; 5] = ["seats", "turn", "phase", "forces", "spice"];

/// These keys are written even when empty, since leaving one out means something else.
const MAY_BE_EMPTY: [&str; 4] = ["modules", "card_sets", "claims", "spice_discards"];

impl Game {
    /// The setup that gives this very game, and so the same future, if it rests at the start of a phase. Keys that
    /// would make no difference are left out.
    pub fn to_setup(&self) -> Result<Setup, String> {
        let _catalog = self.catalog().in_force();
        if self.victory().is_some() {
            return Err("the game is over, and only one at the start of a phase can be written as a position".into());
        }
        if !self.is_at_phase_start() && self.version > 0 {
            return Err(format!(
                "{} has begun, and a position is at a phase's start; undo, skip on, or use a save",
                self.phase()
            ));
        }
        let mut setup = match self.phase() {
            Phase::Setup => self.setup_of_all_keys(false),
            _ => self.as_position().map_err(|it| format!("no position gives this game, though a save would: {it}"))?,
        };
        for parent in ["/past", ""] {
            let names = setup.keys.pointer(parent).and_then(Json::as_object).into_iter().flat_map(Map::keys);
            let mut names: Vec<_> = names.filter(|name| !ALWAYS.contains(&name.as_str())).cloned().collect();
            // Marks can say the same as slots, which are easier to read, and so are the last to go.
            names.sort_by_key(|name| name == "slots");
            for name in names {
                let shorter = without(&setup, parent, &name);
                if self.is_laid_out_by(&shorter) {
                    setup = shorter;
                }
            }
        }
        Ok(setup)
    }

    /// Whether every piece, secret and pending step is as in another game, whatever rules each is played by.
    pub fn stands_as(&self, other: &Game) -> bool {
        self.state == other.state
    }

    fn setup_of_all_keys(&self, is_position: bool) -> Setup {
        Setup { keys: self.keys(), is_position, variant: self.variant.clone(), catalog: self.catalog().clone() }
    }

    /// Every key that has something to say.
    fn keys(&self) -> Json {
        let positional = if self.phase() == Phase::Setup { &[] } else { Setup::position_keys() };
        let read = |key: &&'static str| match *key {
            "params" => (*key, json!(self.rules.config.params)),
            "seed" => (*key, json!(self.state.hidden.chance.seed())),
            _ => (*key, self.read().get(key).unwrap_or_default()),
        };
        let mut keys: Json = Setup::GAME_KEYS.iter().chain(positional).map(read).collect();
        // The keys must give these rulings with the variant or, for a game that is tried under others, without it.
        let defaults = [Rulings::default(), self.variant().map(|variant| variant.rulings()).unwrap_or_default()];
        let defaults = defaults.map(|rulings| json!(rulings));
        retain(&mut keys["rulings"], |ruling, option| defaults.iter().any(|default| default[ruling] != *option));
        retain(&mut keys["held_spice"], |_, spice| *spice != 0);
        retain(&mut keys["forces"], |_, places| {
            retain(places, |place, forces| {
                shorten(forces);
                place != Place::Tanks.id() || *forces != 0
            });
            true
        });
        retain(&mut keys, has_something_to_say);
        keys
    }

    /// A position that gives this very game, or why there is none. Its claims are stated in the plainest way that
    /// gives them exactly.
    pub(in crate::game) fn as_position(&self) -> Result<Setup, String> {
        let setup = self.setup_of_all_keys(true);
        let by_occupiers = without(&setup, "/past", "claims");
        let by_past = without(&setup, "", "occupiers");
        let ways = [without(&by_occupiers, "", "occupiers"), by_occupiers, by_past.clone()];
        if let Some(way) = ways.into_iter().find(|way| self.is_laid_out_by(way)) {
            return Ok(way);
        }
        match Game::start(&by_past) {
            Ok(_) => Err("it has a past that no key describes".into()),
            Err(faults) => Err(faults.to_string()),
        }
    }

    fn is_laid_out_by(&self, setup: &Setup) -> bool {
        Game::start(setup).is_ok_and(|game| {
            game.rules.config == self.rules.config && comparable_state(&game) == comparable_state(self)
        })
    }
}

/// The state without what a phase leaves behind and nothing reads again.
fn comparable_state(game: &Game) -> State {
    let mut state = game.state.clone();
    // A position has no past to remember, and no rule reads one.
    state.clear_memories();
    for stop in &mut state.public.stops {
        if stop.span > Span::Use {
            stop.step = 0;
        }
    }
    for secrets in state.secrets.values_mut() {
        secrets.sealed.stops = 0;
    }
    // Some seats may have let the phase's first window go by.
    state.public.agenda.pop();
    state
}

fn without(setup: &Setup, parent: &str, name: &str) -> Setup {
    let mut setup = setup.clone();
    if let Some(map) = setup.keys.pointer_mut(parent) {
        retain(map, |key, _| key != name);
    }
    setup
}

fn retain(json: &mut Json, mut keep: impl FnMut(&str, &mut Json) -> bool) {
    if let Json::Object(map) = json {
        map.retain(|key, value| keep(key, value));
    }
}

/// Forces without elites are a plain number.
fn shorten(forces: &mut Json) {
    retain(forces, |_, count| *count != 0);
    if forces.as_object().is_some_and(|kinds| kinds.keys().all(|kind| kind == "normal")) {
        *forces = forces.get("normal").cloned().unwrap_or(json!(0));
    }
}

/// Takes whatever is absent, false or empty out of a value's maps, and returns whether the value is worth keeping.
fn has_something_to_say(key: &str, json: &mut Json) -> bool {
    // A parameter that is false is not thereby left out.
    if key != "params" {
        retain(json, has_something_to_say);
    }
    match json {
        _ if MAY_BE_EMPTY.contains(&key) => true,
        _ if components().any(|component| component.keys_with_a_default().contains(&key)) => true,
        Json::Null | Json::Bool(false) => false,
        Json::Array(items) => !items.iter().all(Json::is_null),
        Json::Object(map) => !map.is_empty(),
        _ => true,
    }
}

/// Writes the Rhai call that makes the game, with one key on each line.
impl std::fmt::Display for Setup {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}({:#})", if self.is_position { "position" } else { "new_game" }, Rhai(&self.keys))
    }
}
