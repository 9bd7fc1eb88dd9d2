//! Playing the bot games in which rules are looked for.

use std::collections::BTreeMap;

use sandtable_core::{Action, Bot, Dice, Faction, Game, Level, Mode, Module, Rule, Setup, Watchdog};
use serde_json::json;

use super::InteractionSearch;
use super::moments::{ActionRecorder, ActionRules};
use crate::simulation::{draw_seats, seed_in_series};

/// About one draw in ten has two given factions, the Advanced game and Tech Tokens, so this many are ample.
const MOST_DRAWS: usize = 300;

const MODULES: [Module; 2] = [Module::Homeworlds, Module::TechTokens];

/// What one game showed.
#[derive(Default)]
pub(super) struct GameFindings {
    /// In how many moments each rule that was asked about applied.
    pub(super) times: [usize; 2],
    /// How often each other rule met the first, and what it did the first time.
    pub(super) met: BTreeMap<Rule, (usize, String)>,
    /// Those of them that belong to a card, a faction or a world.
    pub(super) powers: Vec<Rule>,
    pub(super) meeting: Option<FoundMeeting>,
}

/// A meeting of the two rules, with the way to it from the start of its phase.
pub(super) struct FoundMeeting {
    pub(super) start: Game,
    pub(super) answers: Vec<(Faction, Action)>,
    /// How many answers lie between the two rules.
    pub(super) distance: usize,
}

impl InteractionSearch {
    /// A game that has the rules. Whatever the keys leave open is drawn, so that the rules are seen in all company.
    pub(super) fn deal(&self, number: u32) -> Result<Game, String> {
        let mut dice = Dice::new(seed_in_series(self.seed, number));
        let mut lack = None;
        for _ in 0..MOST_DRAWS {
            let mut keys = json!({
                "seats": draw_seats(6, &self.catalog, &mut dice)?,
                "mode": if dice.below(4) == 0 { Mode::Basic } else { Mode::Advanced },
                "modules": MODULES[..=dice.below(2)],
                "seed": dice.below(1_000_000),
            });
            for (key, value) in &self.keys {
                keys[key] = value.clone();
            }
            let game = Game::start(&self.setup(Setup::new_game(keys))).map_err(|faults| faults.to_string())?;
            let Some((rule, why)) = self.rules().find_map(|rule| Some((rule, game.absence_of(rule)?))) else {
                return Ok(game);
            };
            // That a faction was not drawn says little, so any other reason is preferred.
            if lack.is_none() || self.keys.contains_key("seats") || !why.ends_with("playing") {
                lack = Some(format!("no such game has {rule}: {why}"));
            }
        }
        Err(lack.expect("every draw that fails leaves a reason"))
    }

    /// Plays one game to its end, to where the two rules meet, or until `halt` stops it.
    pub(super) fn play(&self, number: u32, halt: &dyn Fn() -> bool) -> Result<GameFindings, String> {
        let _catalog = self.catalog.in_force();
        let game = self.deal(number)?;
        let seed = seed_in_series(self.seed, number);
        let levels = game.seats().into_iter().zip(self.bots.iter().cycle().skip(number as usize));
        let mut bot = Bot::new(Level::Easy, seed);
        for (seat, level) in levels {
            bot = bot.with_level(seat, *level);
        }
        let mut start = game.clone();
        let mut answers = Vec::new();
        let mut found = GameFindings::default();
        let mut recorder = ActionRecorder::new(game);
        let mut watchdog = Watchdog::default();
        while let Some(seat) = recorder.game.awaited().iter().next()
            && !halt()
        {
            let fault = |why: String| format!("game {number} of seed {} did not finish: {why}", self.seed);
            let action = bot.choose(&recorder.game.view(seat));
            watchdog.watch(&recorder.game, seat, &action).map_err(|endless| fault(endless.to_string()))?;
            recorder.act(seat, &action).map_err(|refusal| fault(format!("{seat} could not {action}: {refusal}")))?;
            answers.push((seat, action));

            for moment in recorder.take_closed() {
                self.count(&moment, &recorder.game, &mut found);
                if let Some([one, other]) = self.other.and_then(|other| moment.meeting([self.rule, other])) {
                    answers.truncate(answers.len() - (recorder.answers - 1 - one.max(other)));
                    return Ok(GameFindings {
                        meeting: Some(FoundMeeting { start, answers, distance: one.abs_diff(other) }),
                        ..found
                    });
                }
            }
            let game = &recorder.game;
            if game.is_at_phase_start() && (game.turn(), game.phase()) != (start.turn(), start.phase()) {
                start = game.clone();
                answers.clear();
            }
        }
        Ok(found)
    }

    fn count(&self, moment: &ActionRules, game: &Game, found: &mut GameFindings) {
        for (times, rule) in found.times.iter_mut().zip(self.rules()) {
            *times += usize::from(moment.rules.contains_key(&rule));
        }
        if !moment.rules.contains_key(&self.rule) {
            return;
        }
        for (&rule, (_, event)) in moment.rules.iter().filter(|(rule, _)| **rule != self.rule) {
            if !found.met.contains_key(&rule) && game.is_a_power(rule) {
                found.powers.push(rule);
            }
            found.met.entry(rule).or_insert_with(|| (0, event.to_string())).0 += 1;
        }
    }
}
