//! Finding moments at which each rule applies, and shrinking them.

use std::cmp::Reverse;
use std::mem;

use sandtable_core::{
    Action, Bot, Card, Dice, Face, Faction, Game, Level, Named, Phase, Reason, Rule, Setup, Verb, World,
};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::MeetingSearch;
use super::performance::Performance;
use super::staging::Staging;
use crate::game::ScriptCall;
use crate::lab::interactions::deeds::{DeedSort, RuleDeeds};
use crate::lab::interactions::games::{BotGame, PhaseRecord};
use crate::lab::interactions::moments::ActionRules;
use crate::lab::interactions::shrink::{CaseGoal, CaseReplay, MinimalCase};
use crate::simulation::seed_in_series;

/// Random bots reach the odd corners, and sensible ones the fights that are worth fighting.
const BOTS: [Level; 2] = [Level::Easy, Level::Medium];

/// A second sighting of the same thing is worth shrinking only if it has no more actions than this.
const FEW_ACTIONS: usize = 6;

/// A phase of so many answers will not end. This gives up long before the watchdog would, since no culprit is sought.
const MOST_ANSWERS: usize = 1500;

/// Until a rule has been seen, it is tried at one chance in so many: a seat uses it, or does what it might forbid.
const NUDGE_ODDS: usize = 4;

/// Where forces are laid out. Two seats share each, so that there are battles.
const GROUNDS: [&str; 3] = ["arrakeen", "old_gap:10", "carthag"];

/// The keys that say by which rules a game is played. A case keeps them, so that its answers are about those rules.
const KEPT_KEYS: [&str; 4] = ["mode", "rulings", "patch", "params"];

/// A phase, up to a moment at which a rule applied.
pub(super) struct Sighting {
    /// What sorts of thing the rule did.
    sorts: Vec<DeedSort>,
    phase: PhaseRecord,
    /// The action that it forbade next, if that is what it did.
    banned: Option<(Faction, Action)>,
}

/// How many actions there are to shrink away.
fn length(phase: &PhaseRecord) -> usize {
    phase.answers.iter().filter(|(_, action)| action.verb() != Verb::Pass).count()
}

/// What has been seen of one rule.
pub(super) struct RuleSightings {
    pub(super) rule: Rule,
    /// In how many moments it applied.
    pub(super) times: usize,
    /// In how many games it did so after setup.
    pub(super) games: usize,
    /// From each game, the shortest for each list of sorts.
    sightings: Vec<Sighting>,
}

impl RuleSightings {
    pub(super) fn new(rule: Rule) -> RuleSightings {
        RuleSightings { rule, times: 0, games: 0, sightings: Vec::new() }
    }

    fn has_shown(&self, sorts: &[DeedSort]) -> bool {
        self.sightings.iter().any(|earlier| earlier.sorts == sorts)
    }

    fn note(&mut self, sorts: Vec<DeedSort>, phase: &PhaseRecord, banned: Option<(Faction, Action)>) {
        self.times += 1;
        // Nothing can be laid out before a game has been set up.
        if phase.start.phase() == Phase::Setup {
            return;
        }
        self.games = 1;
        self.sightings.retain(|earlier| earlier.sorts != sorts || length(&earlier.phase) <= length(phase));
        if !self.has_shown(&sorts) {
            self.sightings.push(Sighting { sorts, phase: phase.clone(), banned });
        }
    }

    pub(super) fn add(&mut self, game: RuleSightings) {
        self.times += game.times;
        self.games += game.games;
        self.sightings.extend(game.sightings);
    }

    /// The shortest sighting of each thing that the rule does, the weightiest first, and then the next shortest.
    pub(super) fn most_telling(&self, most: usize) -> Vec<&Sighting> {
        let mut all: Vec<_> = self.sightings.iter().collect();
        // Where a rule that can do more only spoke, it was thwarted, as by an empty purse.
        let is_weighty = |it: &&Sighting| it.sorts.last() > Some(&DeedSort::Words);
        if all.iter().any(is_weighty) {
            all.retain(is_weighty);
        }

        all.sort_by_key(|it| (Reverse((it.sorts.last(), &it.sorts)), length(&it.phase)));
        let alike = all.chunk_by(|one, next| one.sorts == next.sorts);
        let mut ranked: Vec<_> = alike.flat_map(|alike| alike.iter().copied().enumerate()).collect();
        ranked.retain(|(rank, sighting)| *rank == 0 || length(&sighting.phase) <= FEW_ACTIONS);
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, sighting)| sighting).take(most).collect()
    }
}

/// What one game showed of every rule.
pub(super) struct GameSightings {
    pub(super) seen: Vec<RuleSightings>,
    /// Why it did not finish, if it did not.
    pub(super) fault: Option<String>,
}

impl MeetingSearch {
    /// Plays a game that has the `wanted` rule. If it fails, what it showed in earlier phases still counts.
    pub(super) fn play(&self, number: u32, wanted: Rule, halt: &dyn Fn() -> bool) -> GameSightings {
        let _catalog = self.source.catalog.in_force();
        let seed = seed_in_series(self.seed, number);
        let mut seen: Vec<_> = self.rules.iter().map(|rule| RuleSightings::new(*rule)).collect();
        let played = self.deal(number, wanted, seed).and_then(|game| {
            let mut game = BotGame::new(game, &BOTS, number, seed);
            // No scenario can be made of a phase that cannot be played to its end.
            watch(&mut game, wanted, &mut seen, seed, halt).inspect_err(|_| {
                for rule in &mut seen {
                    rule.sightings.retain(|it| it.phase.start.version() != game.phase.start.version());
                }
            })
        });
        GameSightings { seen, fault: played.err() }
    }

    /// Every other game starts from a position, if that can be laid out. A rule that no game can have is done without.
    fn deal(&self, number: u32, wanted: Rule, seed: u64) -> Result<Game, String> {
        if number % 2 == 1
            && let Ok(game) = self.source.deal(&[wanted], seed, &|keys, dice| self.lay_out(keys, wanted, dice))
        {
            return Ok(game);
        }
        let from_setup = |rules: &[Rule]| self.source.deal(rules, seed, &|keys, _| Setup::new_game(keys));
        from_setup(&[wanted]).or_else(|_| from_setup(&[]))
    }

    /// A late position with what a rule is likely to wait for: an ally, a Karama, its card or face, battles and losses.
    fn lay_out(&self, mut keys: Json, rule: Rule, dice: &mut Dice) -> Setup {
        let mut seats = Vec::<Faction>::deserialize(&keys["seats"]).unwrap_or_default();
        dice.shuffle(&mut seats);
        let owner = self.sample.rulebook().owner(rule);
        seats.sort_by_key(|seat| Some(*seat) != owner);
        let [first, .., last] = seats[..] else { return Setup::position(keys) };

        keys["turn"] = json!(self.sample.read().last_turn().saturating_sub(1).max(1));
        keys["phase"] = json!("charity");
        for (index, seat) in seats.iter().enumerate() {
            keys["forces"][seat.id()] = json!({ GROUNDS[index / 2 % GROUNDS.len()]: 3, "tanks": 2 });
            keys["spice"][seat.id()] = json!(12);
        }
        if seats.len() > 2 {
            keys["alliances"] = json!([[first, last]]);
        }
        let own_card = Card::known().iter().find(|card| card.rule() == rule && *card != Card::Karama);
        keys["hands"][first.id()] = json!([Card::Karama].into_iter().chain(own_card).collect::<Vec<_>>());

        let is_on =
            |world: World, face| world.face(face) == rule || self.sample.rules_on_a_face(world, face).contains(&rule);
        for world in World::known().iter().filter(|world| seats.contains(&world.native())) {
            let native = world.native();
            if is_on(world, Face::Low) {
                keys["forces"][native.id()] = json!({ "habbanya_sietch": 3, world.id(): 0 });
            } else if is_on(world, Face::Occupied) {
                let occupier = if [first, last].contains(&native) { seats[1] } else { first };
                keys["forces"][native.id()] = json!({ "habbanya_sietch": 3, world.id(): 0 });
                keys["forces"][occupier.id()][world.id()] = json!(2);
            }
        }
        Setup::position(keys)
    }

    /// The least position and calls in which a rule still does the sorts of thing that it was seen to.
    pub(super) fn shrink(&self, rule: Rule, sighting: &Sighting, halt: &dyn Fn() -> bool) -> Option<Staging> {
        let _catalog = self.source.catalog.in_force();
        let whole = sighting.phase.start.to_setup().ok()?.keys;
        let allows = |setup: &Setup| {
            // Without the key a game has Homeworlds, so it may go only if the user has not chosen it.
            let keeps_modules = setup.keys.get("modules").is_none() && !self.source.keys.contains_key("modules");
            let is_kept = |key: &&str| setup.keys[key] == whole[key];
            !halt() && KEPT_KEYS.iter().all(is_kept) && (keeps_modules || is_kept(&"modules"))
        };
        let is_permit = sighting.sorts == [DeedSort::Permit];
        let is_reached = |replay: &CaseReplay| match &sighting.banned {
            Some((seat, action)) => is_banned(replay.journal.game(), *seat, action, rule),
            None => replay.just_closed().iter().any(|moment| {
                let sorts = sorts_in(moment, rule, is_permit);
                sighting.sorts.iter().all(|sort| sorts.contains(sort))
            }),
        };
        let case = MinimalCase::of(&sighting.phase, CaseGoal { is_reached: &is_reached, allows: &allows }).ok()?;
        let ban = sighting.banned.clone().map(|(seat, action)| ScriptCall::Act(seat, action));
        let calls = case.key_calls.into_iter().chain(ban).collect();
        let mut staging = Staging::new(case.setup, calls, self.sample.rulebook().owner(rule))?;
        let mut played = Performance::of(&staging)?;
        // Calls that only emptied a purse can go once it is full.
        if played.falls_short(rule) {
            let richer = staging.with_full_purses();
            if let Some(in_full) = Performance::of(&richer).filter(|it| !it.deeds(rule).is_empty()) {
                (staging, played) = (richer, in_full);
            }
        }
        let deeds = played.deeds(rule);
        (staging.told, staging.is_permit) = (deeds.to_string(), is_permit);
        // The shrinker keeps a choice that reads better than a step, but such a choice may not come in another company.
        for index in (0..staging.calls.len()).rev() {
            let mut shorter = staging.clone();
            shorter.calls.remove(index);
            if does_the_same(&shorter, rule, &deeds) {
                staging = shorter;
            }
        }
        Some(staging)
    }
}

fn does_the_same(staging: &Staging, rule: Rule, deeds: &RuleDeeds) -> bool {
    let Some(played) = Performance::of(staging) else { return false };
    let needs_the_rule = || Performance::without(rule, staging).is_some_and(|off| off.refused.is_some());
    (played.refused.is_none() || played.banned_by(rule).is_some())
        && played.deeds(rule).change_from(deeds).is_none()
        && (!staging.is_permit || needs_the_rule())
}

/// What a rule did in a moment. A rule that only speaks may yet be what allows the action, which takes a replay to see.
fn sorts_in(moment: &ActionRules, rule: Rule, seeks_a_permit: bool) -> Vec<DeedSort> {
    let sorts = RuleDeeds::of(rule, &moment.events).sorts();
    let only_speaks = sorts.last().is_some_and(|sort| *sort <= DeedSort::Words);
    if seeks_a_permit && only_speaks && moment.rests_on(rule) { vec![DeedSort::Permit] } else { sorts }
}

fn watch(
    game: &mut BotGame,
    wanted: Rule,
    seen: &mut [RuleSightings],
    seed: u64,
    halt: &dyn Fn() -> bool,
) -> Result<(), String> {
    let mut dice = Dice::new(seed);
    let mut last_verb = Verb::Pass;
    // A rule that has only spoken may have given leave to do the same again, which bots seldom take.
    let mut is_worth_repeating = false;
    while let Some((seat, mut action)) = game.next_answer()
        && !halt()
    {
        if let Some(unseen) = seen.iter_mut().find(|it| it.rule == wanted && it.times == 0)
            && !game.game().is_at_window()
            && dice.below(NUDGE_ODDS) == 0
            && let Some(banned) = a_ban(game.game(), seat, wanted, seed)
        {
            unseen.note(vec![DeedSort::Ban], &game.phase, Some((seat, banned)));
        }
        let unused = dice.pick(seen.iter().filter(|it| it.times == 0).map(|it| it.rule));
        let nudge = match unused {
            _ if mem::take(&mut is_worth_repeating) => Some(last_verb),
            Some(rule) if dice.below(NUDGE_ODDS) == 0 => Some(verb_of(rule)),
            _ => None,
        };
        if let Some(verb) = nudge {
            let view = game.game().view(seat);
            action = view.try_random(verb.into(), &mut dice).or_else(|| view.complete(&verb.into())).unwrap_or(action);
        }
        if action.verb() != Verb::Pass {
            last_verb = action.verb();
        }

        for moment in game.play(seat, action)? {
            for rule in seen.iter_mut() {
                let seeks_a_permit = !rule.has_shown(&[DeedSort::Permit]);
                let sorts = sorts_in(&moment, rule.rule, seeks_a_permit);
                is_worth_repeating |= seeks_a_permit && sorts == [DeedSort::Note];
                if !sorts.is_empty() {
                    rule.note(sorts, &game.phase, None);
                }
            }
        }
        if game.phase.answers.len() > MOST_ANSWERS {
            return Err(format!("{} of turn {} does not end", game.phase.start.phase(), game.phase.start.turn()));
        }
    }
    Ok(())
}

/// An action that a rule forbids now. Bots never try one, so this asks what a bot would do if the rule were off.
fn a_ban(game: &Game, seat: Faction, rule: Rule, seed: u64) -> Option<Action> {
    let asks_questions = game.variant()?.hook_points(rule).iter().any(|point| point.is_question());
    let free = asks_questions.then(|| game.without(rule))??;
    let action = Bot::new(Level::Easy, seed).choose(&free.view(seat));
    is_banned(game, seat, &action, rule).then_some(action)
}

fn is_banned(game: &Game, seat: Faction, action: &Action, rule: Rule) -> bool {
    let Err(refusal) = game.quote(seat, action) else { return false };
    let is_a_failure = refusal.faults().iter().any(|fault| matches!(fault.reason, Reason::Homebrew(_)));
    refusal.rules().contains(&rule) && !is_a_failure
}

/// How a seat would use a rule, if it is a card or has a choice.
fn verb_of(rule: Rule) -> Verb {
    Card::known().iter().find(|card| card.rule() == rule).map_or(Verb::Power(rule), Verb::Play)
}
