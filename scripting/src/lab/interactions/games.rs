//! The bot games in which rules are looked for.

use sandtable_core::{Action, Bot, Catalog, Dice, Faction, Game, Level, Mode, Module, Rule, Setup, Variant, Watchdog};
use serde_json::{Map, Value as Json, json};

use super::moments::{ActionRecorder, ActionRules};
use crate::host::Settings;
use crate::lab::mode::needs_advanced;
use crate::simulation::draw_seats;
use crate::source::Script;
use crate::variant::compile_variants;

/// About one draw in ten has two given factions, the Advanced game and Tech Tokens, so this many are ample.
const MOST_DRAWS: usize = 300;

const MODULES: [Module; 2] = [Module::Homeworlds, Module::TechTokens];

/// Fewer groups play these, so a game has each only now and then, unless a rule that is looked for belongs to it.
const RARER_MODULES: [Module; 4] =
    [Module::LeaderSkills, Module::StrongholdCards, Module::NexusCards, Module::Discoveries];
const RARER_ODDS: usize = 4;

/// What all the games of a search have in common.
#[derive(Clone)]
pub(in crate::lab) struct GameSource {
    /// Keys of `new_game`.
    pub(in crate::lab) keys: Map<String, Json>,
    pub(super) scripts: Vec<Script>,
    pub(in crate::lab) variant: Option<Variant>,
    pub(in crate::lab) catalog: Catalog,
}

impl GameSource {
    pub(in crate::lab) fn new(
        keys: Map<String, Json>,
        scripts: Vec<Script>,
        settings: &Settings,
    ) -> Result<GameSource, String> {
        let variant = compile_variants(&scripts, settings.limits)?;
        let catalog = variant.as_ref().map_or(Catalog::PRINTED, |variant| variant.catalog().clone());
        Ok(GameSource { keys, scripts, variant, catalog })
    }

    pub(in crate::lab) fn with_variant(&self, setup: Setup) -> Setup {
        match &self.variant {
            Some(variant) => setup.with_variant(variant.clone()),
            None => setup,
        }
    }

    /// A game that has some rules. Whatever the keys leave open is drawn, so that the rules are seen in all company.
    /// `lay_out` makes a setup of the keys.
    pub(in crate::lab) fn deal(
        &self,
        rules: &[Rule],
        seed: u64,
        lay_out: &dyn Fn(Json, &mut Dice) -> Setup,
    ) -> Result<Game, String> {
        let mut dice = Dice::new(seed);
        let is_needed = |module: Module| rules.iter().any(|rule| rule.chapter().module() == Some(module));
        // These have dice of their own, so that a game that draws none of them is as it would be without them.
        let mut module_dice = Dice::new(!seed);
        let rarer = RARER_MODULES.into_iter().filter(|module| module_dice.below(RARER_ODDS) == 0 || is_needed(*module));
        let rarer: Vec<Module> = rarer.collect();
        let mut lack = None;
        for _ in 0..MOST_DRAWS {
            let mut keys = json!({
                "seats": draw_seats(6, &self.catalog, &mut dice)?,
                "mode": if dice.below(4) == 0 { Mode::Basic } else { Mode::Advanced },
                "modules": ([&MODULES[..=dice.below(2)], &rarer].concat()),
                "seed": dice.below(1_000_000),
            });
            for (key, value) in &self.keys {
                keys[key] = value.clone();
            }
            self.fit_modules_to_mode(&mut keys);
            let game =
                Game::start(&self.with_variant(lay_out(keys, &mut dice))).map_err(|faults| faults.to_string())?;
            let Some((rule, why)) = rules.iter().find_map(|rule| Some((rule, game.absence_of(*rule)?))) else {
                return Ok(game);
            };
            // That a faction was not drawn says little, so any other reason is preferred.
            if lack.is_none() || self.keys.contains_key("seats") || !why.ends_with("playing") {
                lack = Some(format!("no such game has {rule}: {why}"));
            }
        }
        Err(lack.expect("every draw that fails leaves a reason"))
    }

    /// Some modules need the Advanced game. Whichever of the two was drawn gives way.
    fn fit_modules_to_mode(&self, keys: &mut Json) {
        let is_advanced = keys["mode"] == json!(Mode::Advanced);
        let Some(modules) = keys["modules"].as_array_mut().filter(|it| !is_advanced && it.iter().any(needs_advanced))
        else {
            return;
        };
        if !self.keys.contains_key("modules") {
            modules.retain(|module| !needs_advanced(module));
        } else if !self.keys.contains_key("mode") {
            keys["mode"] = json!(Mode::Advanced);
        }
    }
}

/// The start of a phase, and the answers since.
#[derive(Clone)]
pub(in crate::lab) struct PhaseRecord {
    pub(in crate::lab) start: Game,
    pub(in crate::lab) answers: Vec<(Faction, Action)>,
}

/// A game that bots play one answer at a time.
pub(in crate::lab) struct BotGame {
    bot: Bot,
    recorder: ActionRecorder,
    watchdog: Watchdog,
    /// The phase of the last answer.
    pub(in crate::lab) phase: PhaseRecord,
}

impl BotGame {
    /// The levels are dealt round the table, from a place that moves on with the game's number.
    pub(in crate::lab) fn new(game: Game, levels: &[Level], number: u32, seed: u64) -> BotGame {
        let mut bot = Bot::new(Level::Easy, seed);
        for (seat, level) in game.seats().into_iter().zip(levels.iter().cycle().skip(number as usize)) {
            bot = bot.with_level(seat, *level);
        }
        let phase = PhaseRecord { start: game.clone(), answers: Vec::new() };
        BotGame { bot, recorder: ActionRecorder::new(game), watchdog: Watchdog::default(), phase }
    }

    pub(in crate::lab) fn game(&self) -> &Game {
        &self.recorder.game
    }

    /// The seat that answers next, with its bot's answer, unless the game is over.
    pub(in crate::lab) fn next_answer(&mut self) -> Option<(Faction, Action)> {
        let seat = self.game().awaited().iter().next()?;
        Some((seat, self.bot.choose(&self.recorder.game.view(seat))))
    }

    /// Plays an answer, and gives the moments that it ends.
    pub(in crate::lab) fn play(&mut self, seat: Faction, action: Action) -> Result<Vec<ActionRules>, String> {
        let (game, start) = (&self.recorder.game, &self.phase.start);
        if game.is_at_phase_start() && (game.turn(), game.phase()) != (start.turn(), start.phase()) {
            self.phase = PhaseRecord { start: game.clone(), answers: Vec::new() };
        }
        self.watchdog.watch(game, seat, &action).map_err(|endless| endless.to_string())?;
        self.recorder.act(seat, &action).map_err(|refusal| format!("{seat} could not {action}: {refusal}"))?;
        self.phase.answers.push((seat, action));
        Ok(self.recorder.take_closed())
    }
}
