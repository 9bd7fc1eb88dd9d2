//! Checking a variant, or a script's own invariants, in random games.
//!
//! `random` draws a game, and `trial` plays it until something goes wrong. `shrink` makes such a game small, `scenario`
//! writes it as a test, and `proof` runs that test. `firing` keeps track of the rules that never do anything,
//! and `unlimited` finds the choices that never run out.

mod breach;
mod firing;
pub(crate) mod invariant;
mod panics;
pub(crate) mod passive;
mod play;
mod proof;
mod random;
mod replay;
mod report;
mod run;
mod scenario;
mod shrink;
mod trial;
pub(crate) mod unlimited;

use sandtable_core::{Dice, Game};
use serde_json::{Map, Value as Json};

pub use breach::BreachKind;
use firing::RuleOutline;
pub use firing::{RuleFiring, RuleSilence};
use invariant::OwnInvariant;
use random::RandomGames;
pub use report::{CheckFailure, CheckReport, InvariantRecord};
use run::CheckRun;
pub(crate) use trial::tells_of_a_skip;

use super::{MeetingReport, MeetingSearch};
use crate::host::{Settings, variant_key};
use crate::source::{Folder, Script};
use crate::variant::{compile_variants, imported_files, manifests};

/// The parts of a check, with which the project's own tests hunt for faults in the engine.
pub mod hunting {
    pub use super::breach::{Breach, engine_invariants};
    pub use super::random::{
        Draw, Favourites, PlayedMove, RandomGames, RandomMover, RandomStart, Roster, any_form, walk,
    };
    pub use super::trial::{FailedGame, Inspector, Trial, TrialPlayer, TrialRecord};
}

/// The most games in which the rules are watched for their meetings.
const MEETING_GAMES: u32 = 32;

/// What to check, and in which games.
///
/// ```
/// use sandtable_scripting::lab::Check;
/// use sandtable_scripting::{Script, Settings};
/// use serde_json::Map;
///
/// let script = Script::new("short.rhai", r#"fn invariants() { #{ "the game is short": |g| g.turn <= 10 } }"#);
/// let settings = Settings::default();
/// let mut check = Check::new(Map::new(), vec![script], &settings)?;
/// check.games = 2;
/// assert!(check.run(&settings, &|| false, &|| {})?.failures.is_empty());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone)]
pub struct Check {
    random: RandomGames,
    scripts: Vec<Script>,
    /// The paths and texts of the files that a scenario needs beside it.
    files: Vec<(String, String)>,
    rules: Vec<RuleOutline>,
    /// How many games to play.
    pub games: u32,
    /// Another seed gives other games.
    pub seed: u64,
    /// Whether to go on to find how each rule meets a Karama, allies and the like.
    pub meetings: bool,
}

impl Check {
    /// A check of some scripts. Their variants are stacked, and the `fn invariants()` of each is checked. Every game has
    /// the `keys`, which are those of `new_game` or of `position`.
    pub fn new(mut keys: Map<String, Json>, scripts: Vec<Script>, settings: &Settings) -> Result<Check, String> {
        let variants: Vec<_> = scripts.iter().filter(|script| script.has_variant()).cloned().collect();
        let variant = compile_variants(&variants, settings.limits)?;
        let mut rules = Vec::new();
        keys.retain(|key, value| key != "variant" && !value.is_null());
        if let Some(variant) = &variant {
            keys.insert("variant".into(), variant_key(variants.iter().map(Script::name_in_folder)));
            rules = RuleOutline::all_of(variant, &manifests(&variants, settings.limits)?);
        }
        for script in &scripts {
            if OwnInvariant::written_in(std::slice::from_ref(script), settings)?.is_empty() && !script.has_variant() {
                let wanted = "it has no `fn variant()`, and no `fn invariants()` that lists any";
                return Err(format!("there is nothing to check in {}: {wanted}", script.name()));
            }
        }
        let random = RandomGames::new(keys, variant);
        let check =
            Check { random, files: files_of(&scripts, settings)?, scripts, rules, games: 200, seed: 0, meetings: true };
        check.check_keys()?;
        Ok(check)
    }

    /// Has every game start just as the keys say, with nothing drawn for the keys that are left out.
    pub(crate) fn start_as_given(&mut self) {
        self.random.is_given = true;
    }

    /// Refuses keys that make no game. A function of the variant that fails in setup is a finding, and is let by.
    fn check_keys(&self) -> Result<(), String> {
        let _catalog = self.random.catalog().in_force();
        let start = self.random.plain_start(&mut Dice::new(0));
        match Game::start(&start.setup) {
            Err(faults) if trial::refused_start(&start, &faults).kind == BreachKind::Engine => Err(faults.to_string()),
            _ => Ok(()),
        }
    }

    /// Plays the games on every core, telling `progress` of each, until they are over or `halt` says so.
    pub fn run(
        &self,
        settings: &Settings,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<CheckReport, String> {
        self.run_with(&[], settings, halt, progress)
    }

    /// The same with a script's closures as further invariants. They cannot leave this thread, so it plays every game.
    pub(crate) fn run_with(
        &self,
        closures: &[OwnInvariant],
        settings: &Settings,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<CheckReport, String> {
        let mut check = self.clone();
        let _catalog = self.random.catalog().in_force();
        let of_closures = closures.iter().flat_map(|it| [it.assertion.as_str(), &it.definitions]);
        for text in self.scripts.iter().map(Script::text).chain(of_closures) {
            check.random.favourites.add_those_named_in(text);
        }
        let mut report = CheckRun::new(check, closures, settings, halt).report(progress)?;
        if self.meetings && !self.rules.is_empty() {
            match self.find_meetings(&report, settings, halt, progress) {
                Ok(meetings) => report.meetings = Some(meetings),
                Err(why) => report.meetings_left_out = Some(why),
            }
        }
        report.complete = !halt();
        Ok(report)
    }

    /// The most games that it plays, counting those in which it looks for meetings.
    pub fn most_games(&self) -> u32 {
        self.games.saturating_add(if self.meetings && !self.rules.is_empty() {
            self.games.min(MEETING_GAMES)
        } else {
            0
        })
    }

    /// How the rules meet the rest of the game, or why that cannot be told.
    fn find_meetings(
        &self,
        report: &CheckReport,
        settings: &Settings,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<MeetingReport, String> {
        if halt() {
            return Err("the check was stopped".into());
        }
        let ends_games = |it: &CheckFailure| match it.kind {
            BreachKind::Stall => true,
            BreachKind::Unlimited => false,
            _ => !it.rules.is_empty(),
        };
        if report.failures.iter().any(ends_games) {
            return Err("some games cannot be finished. Mend the failures above, and check again".into());
        }
        if self.random.is_given {
            return Err("this check is of one start alone".into());
        }
        let mut keys = self.random.keys.clone();
        keys.shift_remove("variant");
        let mut search = MeetingSearch::new(keys, self.variants(), settings)?;
        search.games = self.games.min(MEETING_GAMES);
        search.seed = self.seed;
        search.run(settings, halt, progress)
    }

    fn variants(&self) -> Vec<Script> {
        self.scripts.iter().filter(|script| script.has_variant()).cloned().collect()
    }

    /// The scripts that lie in a folder, as a bundled one does not.
    fn own_scripts(&self) -> impl Iterator<Item = &Script> {
        self.scripts.iter().filter(|script| !matches!(script.folder, Folder::None))
    }

    /// The files that a report's scenarios need in their folder, as paths and texts. Bundled ones are left out.
    pub fn files_needed(&self, settings: &Settings) -> Result<Vec<(String, String)>, String> {
        files_of(&self.own_scripts().cloned().collect::<Vec<_>>(), settings)
    }
}

fn file_name(script: &Script) -> String {
    format!("{}.rhai", script.name_in_folder())
}

/// The scripts and what they import, as they would lie in one folder.
fn files_of(scripts: &[Script], settings: &Settings) -> Result<Vec<(String, String)>, String> {
    let mut files: Vec<(String, String)> = Vec::new();
    for script in scripts {
        let imports = imported_files(script, settings.limits)?.into_iter().map(|it| (it.name, it.text));
        for (path, text) in imports.chain([(file_name(script), script.text.clone())]) {
            match files.iter().find(|(known, _)| *known == path) {
                Some((_, known)) if *known != text => {
                    return Err(format!(
                        "two different files are called {path}, so no scenario could name both; rename one"
                    ));
                }
                Some(_) => {}
                None => files.push((path, text)),
            }
        }
    }
    Ok(files)
}
