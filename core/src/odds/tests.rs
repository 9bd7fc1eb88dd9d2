//! Holds the calculator's short cuts against battles that the engine plays in full, in seeded random positions.

use serde_json::{Value as Json, json};

use super::ending::BattleEnding;
use super::matchups::key;
use super::plays::{CardKit, Leadership, UndialedPlan};
use super::query::STAND_IN_KEY;
use super::runner::{Party, PlanPair};
use super::shields::{SHIELD, helps_from_the_front};
use super::{LegalPlans, OddsQuery, PlanShare, Unknowns, boards, staging};
use crate::bots::{Bot, Level};
use crate::catalog::Rulings;
use crate::game::{Game, Partial, Setup};
use crate::phases::battle::trial::{TrialBattle, TrialPlan};
use crate::powers::leader_skills::skills_in_play;
use crate::rules::Log;
use crate::rules::prelude::*;

/// A position from this seed on has skills, Stronghold Cards, Nexus cards and any rulings.
const MODULES: u64 = 1000;

/// A battle between the first two seats, in a stronghold or on the world of one of them.
fn position(seed: u64, most_cards: [usize; 2], most_forces: usize) -> Game {
    position_until(seed, most_cards, most_forces, None)
}

/// The same, stopping short of the plans if a power's prompt comes first.
fn position_until(seed: u64, most_cards: [usize; 2], most_forces: usize, prompt: Option<Rule>) -> Game {
    let dice = &mut Dice::new(seed);
    let mut seats = Faction::ALL.to_vec();
    dice.shuffle(&mut seats);
    // Each faction gets its turn on each side.
    for (side, faction) in
        [seed as usize % 12, (seed as usize + 1 + seed as usize / 12 % 11) % 12].into_iter().enumerate()
    {
        let at = seats.iter().position(|it| *it == Faction::ALL.to_vec()[faction]).unwrap();
        seats.swap(side, at);
    }
    let (fighters, is_advanced) = ([seats[0], seats[1]], dice.below(3) > 0);
    let home =
        |faction| World::known().iter().find(|it| it.native() == faction && !it.card().elites_only).unwrap().id();
    let mut place = ["carthag", "carthag", home(seats[0]), home(seats[1])][dice.below(4)];
    if seed >= MODULES {
        place = [place, "arrakeen", "habbanya_sietch", "sietch_tabr", "tueks_sietch", "jacurutu_sietch"][dice.below(6)];
    }
    let mut cards: Vec<Card> =
        Card::known().iter().filter(|it| it.class() != Class::Special || it.fills_slot()).collect();
    dice.shuffle(&mut cards);

    let mut keys = json!({ "seats": seats[..3], "phase": "battle", "storm": 1 + dice.below(9) });
    keys["mode"] = json!(if is_advanced { "advanced" } else { "basic" });
    for (faction, most) in fighters.into_iter().zip(most_cards) {
        let elite =
            if is_advanced || faction.has_elites_in_basic() { dice.below(3).min(faction.starred().into()) } else { 0 };
        keys["forces"][faction.id()][place] = json!({ "normal": 1 + dice.below(most_forces), "elite": elite });
        keys["hands"][faction.id()] = json!(cards.split_off(cards.len() - 1 - dice.below(most)));
        keys["spice"][faction.id()] = json!(if faction == seats[0] { dice.below(8) } else { 20 });
    }
    if seats[0] != Faction::Tleilaxu {
        keys["traitors"][seats[0].id()] = json!([dice.pick(Leader::regulars(seats[1]).iter())]);
    }
    if is_advanced && fighters.contains(&Faction::Atreides) {
        keys["battle_losses"] = json!(7);
    }
    if let Some(side) = fighters.iter().position(|it| *it == Faction::Ecaz).filter(|_| place == "carthag") {
        keys["alliances"] = json!([[fighters[side], seats[2]]]);
        keys["forces"][seats[2].id()][place] = json!(1 + dice.below(most_forces));
    }
    if let Some(richese) = fighters.iter().find(|it| **it == Faction::Richese && place == "carthag") {
        let value = [0, 3, 5][dice.below(3)];
        keys[STAND_IN_KEY] = json!({ "place": place, "value": value });
        keys["forces"][richese.id()][place] = json!(dice.below(2));
    }
    if seed >= MODULES {
        add_modules(&mut keys, fighters, dice);
    }
    let mut game = Game::start(&Setup::position(keys.clone())).unwrap_or_else(|faults| panic!("{keys}: {faults}"));
    open(&mut game, fighters, prompt, dice);
    game
}

fn add_modules(keys: &mut Json, fighters: [Faction; 2], dice: &mut Dice) {
    use Skill::*;
    let is_advanced = keys["mode"] == "advanced";
    keys["modules"] = json!(Set::<Module>::all().filter(|module| is_advanced || module != Module::StrongholdCards));
    keys["locations"] = json!({ "gara_kulon": "jacurutu_sietch" });
    keys["storm"] = json!(15);
    let rulings = Rulings::ALL.iter().filter(|it| it.id.starts_with("skill_") || it.id == "undialed_tokens");
    for ruling in rulings {
        keys["rulings"][ruling.id] = json!(ruling.options[dice.below(ruling.options.len())].id);
    }
    let mut skills = [Skill::ALL, &[Planetologist, SpiceBanker, Diplomat]].concat();
    for (fighter, special) in fighters.into_iter().zip([Card::Hajr, Card::Ghola]) {
        let skill = skills[dice.below(skills.len())];
        skills.retain(|other| *other != skill);
        keys["skills"][dice.pick(Leader::regulars(fighter).iter()).unwrap().id()] = json!(skill);
        if skill == Planetologist {
            keys["hands"][fighter.id()][0] = json!(special);
        }
        if matches!(fighter, Faction::Emperor | Faction::Ixians) {
            keys["nexus_cards"][fighter.id()] = json!(fighter);
        }
    }
    if keys.get("alliances").is_some() {
        keys["nexus_cards"] = json!({});
    }
    for card in Set::all().filter(|card: StrongholdCard| is_advanced && card != StrongholdCard::HiddenMobileStronghold)
    {
        keys["stronghold_cards"][card.id()] = json!(fighters[dice.below(2)]);
    }
}

/// Plays up to the plans, with the Voice and Prescience used at random.
fn open(game: &mut Game, fighters: [Faction; 2], prompt: Option<Rule>, dice: &mut Dice) {
    while game.state.public.question() != Some(&Question::Plan) {
        let view = game.view(game.awaited().first().unwrap());
        if view.prompt().map(|it| it.rule) == prompt {
            return;
        }
        let picks = fighters.map(|fighter| Action::from(Verb::Choose).with(Key::Value, fighter));
        let is_picking = view.prompt().unwrap().rule == Rule::ECAZ_OCCUPY_BATTLE;
        let pick = picks.into_iter().find(|pick| is_picking && view.quote(pick).is_ok());
        let random = || view.answer_verbs().iter().copied().find_map(|verb| view.try_random(verb.into(), dice));
        let answer = pick.or_else(random).or_else(|| view.default_answer()).unwrap();
        game.act(view.seat(), &answer).unwrap();
    }
    for (seat, card) in [(Faction::Emperor, NexusCard::Emperor), (Faction::Ixians, NexusCard::Ixians)] {
        if fighters.contains(&seat) && game.act(seat, &Action::power(card.effect(NexusMode::Cunning))).is_ok() {
            open(game, fighters, prompt, dice);
        }
    }
}

/// Plays on to the plans, with each fighter's skilled leader behind the shield or not, if it can be so.
fn with_shields(game: &Game, behind: [bool; 2]) -> Game {
    let (mut game, fighters, shield) = (game.clone(), fighters(game), Action::power(SHIELD));
    while game.state.public.question() != Some(&Question::Plan) {
        let view = game.view(game.awaited().first().unwrap());
        let goes = view.prompt().unwrap().rule == SHIELD && behind[usize::from(view.seat() == fighters[1])];
        let answer = if goes { shield.clone() } else { view.default_answer().unwrap() };
        game.act(view.seat(), &answer).unwrap();
    }
    for (fighter, behind) in fighters.into_iter().zip(behind) {
        if behind != is_behind(&game, fighter) {
            _ = game.act(fighter, &shield);
        }
    }
    game
}

fn is_behind(game: &Game, fighter: Faction) -> bool {
    game.state.public.leaders_marked(SHIELD).meets(Leader::regulars(fighter))
}

fn fighters(game: &Game) -> [Faction; 2] {
    [0, 1].map(|seat| game.seats()[seat])
}

fn completions(game: &Game, seat: Faction, partial: &Partial) -> Vec<Action> {
    let Some(choices) = game.view(seat).choices(partial) else {
        return Vec::from_iter(game.view(seat).complete(partial));
    };
    let values = choices.optional.then_some(None).into_iter().chain(choices.values.into_iter().map(Some));
    values.flat_map(|value| completions(game, seat, &partial.with(choices.key, value))).collect()
}

/// Whether the first seat wins, trying every answer that either fighter can give before the result.
fn wins(game: &Game) -> bool {
    let (battle, [own, foe]) = (game.state.public.battle.unwrap(), fighters(game));
    let seat = game.awaited().first().unwrap();
    let view = game.view(seat);
    let verbs =
        [Verb::Pass].into_iter().chain(view.answer_verbs().iter().copied().filter(|_| [own, foe].contains(&seat)));
    let after = |answer: Action| {
        let (mut game, log) = (game.clone(), Log::new(true));
        game.act_with(seat, &answer, &log).unwrap();
        winner(&log).map_or_else(|| wins(&game), |winner| winner == Some(own))
    };
    assert!(battle.is_revealed());
    let mut results = verbs.flat_map(|verb| completions(game, seat, &verb.into())).map(after);
    if seat == own { results.any(|won| won) } else { results.all(|won| won) }
}

fn winner(log: &Log) -> Option<Option<Faction>> {
    log.take_events()
        .into_iter()
        .find_map(|it| if let What::Fought(report) = it.what { Some(report.winner) } else { None })
}

fn wins_with(game: &Game, plans: [&Action; 2]) -> bool {
    let (mut game, log, [own, foe]) = (game.clone(), Log::new(true), fighters(game));
    game.act(own, plans[0]).unwrap();
    game.act_with(foe, plans[1], &log).unwrap();
    winner(&log).map_or_else(|| wins(&game), |winner| winner == Some(own))
}

fn plan_of(game: &Game, seat: Faction, action: &Action) -> Plan {
    let mut game = game.clone();
    game.act(seat, action).unwrap();
    game.state.secrets[seat].sealed.plan.unwrap()
}

fn query(keys: Json) -> OddsQuery {
    OddsQuery::parse(&keys).unwrap()
}

/// The opponent's real plans are drawn at random. The calculator must have foreseen each, and its result.
#[test]
fn every_sampled_pair_of_plans_ends_as_foretold() {
    let (mut won, mut lost) = (0, 0);
    for seed in (0..24).chain(MODULES..MODULES + 24) {
        let most_cards = if seed < MODULES { [3, 4] } else { [3, 2] };
        let (game, dice) = (position_until(seed, most_cards, 9, Some(SHIELD)), &mut Dice::new(seed));
        let ([own, foe], query) = (fighters(&game), OddsQuery { weighs_shields: true, ..OddsQuery::default() });
        let staged = staging::stage(&game.view(own), &query).unwrap();
        let unknowns = game.view(own).quietly(|v| Unknowns::new(v, &staged, &query)).unwrap();
        let runners = unknowns.runners(&staged);
        let legal_plans = LegalPlans::own(&runners[0], &query).unwrap();
        let boards = boards(&runners, &legal_plans, &unknowns).unwrap();
        let army = staged.battle.side(foe).army;
        let hides = |game: &Game| game.state.secrets[army].own.stand_in;
        let board = boards.iter().find(|board| hides(&board.runner.game) == hides(&game)).unwrap();
        let theirs = &board.opponent.legal_plans;
        let key_of =
            |play: &UndialedPlan| key(&unknowns.equivalents, &UndialedPlan { stakes: Default::default(), ..*play });
        let foreseen: Vec<_> = theirs.plays.iter().map(key_of).collect();

        for _ in 0..60 {
            let play = dice.below(legal_plans.plays.len());
            let own_lead = legal_plans.plays[play].lead;
            let goes_behind = staged.shields[Party::Own].is_some_and(|it| it.allows(own_lead, true));
            // An opponent that need not show where its skilled leader stands gains nothing by a bluff.
            let their_shield = staged.shields[Party::Foe];
            let game = with_shields(&game, [goes_behind, their_shield.is_some() && dice.below(2) == 0]);

            let Some(drawn) = game.view(foe).try_random(Verb::Plan.into(), dice) else { continue };
            let drawn = plan_of(&game, foe, &drawn);
            let helps =
                |leader| skills_in_play(&game.state.public).any(|it| it.1 == leader && helps_from_the_front(it.0));
            let bluffs = their_shield.is_some_and(|it| drawn.leader != Some(it.leader) && helps(it.leader))
                && is_behind(&game, foe);
            if bluffs && their_shield.is_some_and(|it| !it.is_shown) {
                continue;
            }
            let holds_spare = game.state.secrets[foe].hand.contains(&Card::PortableSnooper);
            let has_room = drawn.leader.is_some() && drawn.guard().is_none();
            let spare = (holds_spare && has_room).then_some(Card::PortableSnooper);
            let lead = Leadership { bluffs, ..Leadership::of(&drawn) };
            let kit = CardKit { weapon: drawn.weapon, defense: drawn.defense, spare };
            let drawn_key = key_of(&UndialedPlan { lead, kit, ..UndialedPlan::default() });
            let like = foreseen.iter().position(|it| *it == drawn_key);
            let like = like.unwrap_or_else(|| panic!("seed {seed}: {drawn} was not foreseen"));
            let stake = theirs.plays[like].stakes.iter().find(|stake| theirs.stakes[*stake].dial == drawn.dial);
            let stake = stake.unwrap_or_else(|| panic!("seed {seed}: the dial of {drawn} was not foreseen"));
            let opposing = UndialedPlan { lead, kit, ..UndialedPlan::default() }.plan(theirs.stakes[stake]);
            if game.quote(foe, &opposing.action()).is_err() {
                // The calculator has not counted the opponent's spice, and the fewest counters may take too much.
                assert!(opposing.spice > drawn.spice, "seed {seed}: {opposing}");
                continue;
            }

            let dial = dice.pick(legal_plans.plays[play].stakes.iter().collect::<Vec<_>>().into_iter()).unwrap();
            let plan = legal_plans.plays[play].plan(legal_plans.stakes[dial]);
            let foretold = board.rows[play].pairings[like].matchup.wins[stake].contains(dial);
            let played = wins_with(&game, [&plan.action(), &opposing.action()]);
            assert_eq!(foretold, played, "seed {seed}: {plan} against {opposing}");
            *if played { &mut won } else { &mut lost } += 1;
        }
    }
    assert!(won > 300 && lost > 300, "{won} won and {lost} lost");
}

/// The report of a battle in which each weapon is used in full and each traitor is called.
fn fought_in_full(game: &Game, plans: [(Faction, Plan); 2]) -> BattleReport {
    let (mut game, log) = (game.clone(), Log::new(true));
    for (seat, plan) in plans {
        game.act_with(seat, &plan.action(), &log).unwrap();
    }
    loop {
        for event in log.take_events() {
            if let What::Fought(report) = event.what {
                return *report;
            }
        }
        let view = game.view(game.awaited().first().unwrap());
        let eager = [Verb::RevealTraitor.into(), Action::choose(Word::Use), Action::choose(Word::Kill)];
        let answer = eager.into_iter().find(|answer| view.quote(answer).is_ok()).or_else(|| view.default_answer());
        game.act_with(view.seat(), &answer.unwrap(), &log).unwrap();
    }
}

/// The bots try plans on a copy of the table, with none of the engine's stages.
#[test]
fn a_trial_of_two_plans_ends_as_the_battle_does() {
    let (mut betrayals, mut explosions, mut deaths) = (0, 0, 0);
    for seed in 72..120 {
        let (game, dice) = (position(seed, [4, 4], 9), &mut Dice::new(seed));
        let fighters = game.state.public.battle.unwrap().fighters_in_order();
        for _ in 0..30 {
            let drawn = fighters.map(|seat| game.view(seat).try_random(Verb::Plan.into(), dice));
            let [Some(attack), Some(defense)] = drawn else { continue };
            let plans = [plan_of(&game, fighters[0], &attack), plan_of(&game, fighters[1], &defense)];
            // Its result rests on which counters a side then says that it dialed.
            if plans.iter().any(|plan| plan.weapon == Some(Card::StoneBurner)) {
                continue;
            }
            let tried = [0, 1].map(|side| {
                let calls_traitor = game.state.secrets[fighters[side]].traitors.meets(plans[1 - side].leader.into());
                TrialPlan { plan: plans[side], undialed: 0, calls_traitor }
            });
            let outcome = game.view(fighters[0]).quietly(|v| TrialBattle::new(v).resolve(tried));
            let report = fought_in_full(&game, [(fighters[0], plans[0]), (fighters[1], plans[1])]);

            let context = format!("seed {seed}: {} against {}", plans[0], plans[1]);
            assert_eq!(outcome.winner, report.winner, "{context}");
            for (index, side) in report.sides.iter().enumerate() {
                assert_eq!(outcome.totals().map(|totals| totals[index]), side.total, "{context}");
                if let Some(leader) = side.plan.disc() {
                    assert_eq!(outcome.leaders_killed()[index], report.killed.contains(&leader), "{context}");
                }
                betrayals += usize::from(side.betrayed);
            }
            explosions += usize::from(report.explosion);
            deaths += report.killed.len();
        }
    }
    assert!(betrayals > 10 && explosions > 0 && deaths > 100, "{betrayals}, {explosions} and {deaths}");
}

/// Every legal plan of the seat's is listed, as its leader, cards and dial go, and nothing else is.
#[test]
fn the_plans_are_those_that_the_engine_offers() {
    for seed in (24..36).chain(MODULES + 24..MODULES + 48) {
        let game = with_shields(&position_until(seed, [3, 1], 3, Some(SHIELD)), [true; 2]);
        let own = fighters(&game)[0];
        let bare = |plan: Plan| Plan { spice: 0, forces: None, ..plan }.action().to_string();
        let odds = game.view(own).odds(&query(json!({ "count": 1, "opponent": { "hand": [] } }))).unwrap();
        let mut listed: Vec<_> = odds.plans.iter().map(|it| bare(plan_of(&game, own, &it.plan.action()))).collect();
        let offered = completions(&game, own, &Verb::Plan.into());
        let mut offered: Vec<_> = offered.iter().map(|action| bare(plan_of(&game, own, action))).collect();
        listed.sort();
        offered.sort();
        offered.dedup();
        assert_eq!(listed, offered, "seed {seed}");
    }
}

/// A forecast plays one battle for many. Here each opposing plan gets its own.
#[test]
fn a_forecast_is_the_mean_over_every_opposing_plan() {
    for seed in (36..60).chain(MODULES + 48..MODULES + 72) {
        let game = position(seed, [3, 3], 6);
        let [own, foe] = fighters(&game);
        let query = query(json!({ "count": 2, "opponent": { "hand": game.state.secrets[foe].hand, "traitors": [] } }));
        let staged = staging::stage(&game.view(own), &query).unwrap();
        let unknowns = game.view(own).quietly(|v| Unknowns::new(v, &staged, &query)).unwrap();
        let runners = unknowns.runners(&staged);
        let legal_plans = LegalPlans::own(&runners[0], &query).unwrap();
        let boards = boards(&runners, &legal_plans, &unknowns).unwrap();
        for forecast in game.view(own).odds(&query).unwrap().best {
            let mut plans =
                legal_plans.plays.iter().flat_map(|play| legal_plans.stakes.iter().map(move |it| (*play, *it)));
            let (play, stake) = plans.find(|(play, stake)| play.plan(*stake) == forecast.prospect.plan).unwrap();
            let mut means = [0.0; 6];
            for board in &boards {
                let theirs = &board.opponent.legal_plans;
                for (opposing, chance) in theirs.plays.iter().zip(&board.opponent.chances) {
                    for index in opposing.stakes.iter() {
                        let (plays, stakes) = ([play, *opposing], [stake, theirs.stakes[index]]);
                        let pair = PlanPair { plays, stakes, callers: own.into() };
                        let it = BattleEnding::of(board.runner, &pair).unwrap();
                        let [lost, killed] = it.forces_lost.map(f64::from);
                        let won = f64::from(it.winner == Some(Party::Own));
                        let parts =
                            [won, lost, killed, it.spice.into(), it.leader_lost.into(), it.changes.len() as f64];
                        let weight = chance / (opposing.stakes.len() * boards.len()) as f64;
                        for (mean, part) in means.iter_mut().zip(parts) {
                            *mean += weight * part;
                        }
                    }
                }
            }
            let changes = forecast.changes.iter().map(|(_, chance)| chance).sum();
            let (chance, killed) = (forecast.prospect.chance, forecast.opponent_forces_lost);
            let given = [chance, forecast.forces_lost, killed, forecast.spice, forecast.leader_lost, changes];
            let agree = given.iter().zip(means).all(|(given, mean)| (given - mean).abs() < 1e-8);
            assert!(agree, "seed {seed}: {given:?} is not {means:?}");
        }
    }
}

#[test]
fn the_odds_rest_on_nothing_that_the_seat_cannot_see() {
    let mut differed = 0;
    for seed in (60..72).chain(MODULES + 72..MODULES + 80) {
        let mut game = position(seed, [2, 1], 4);
        let [own, foe] = fighters(&game);
        let odds = |game: &Game| game.view(own).odds(&query(json!({ "count": 1 }))).unwrap();
        let (expected, other) = (odds(&game), game.reshuffled(own, seed));
        differed += usize::from(other.state.secrets[foe].hand != game.state.secrets[foe].hand);
        assert_eq!(odds(&other), expected, "seed {seed}");

        // Under one ruling, to seal a plan shows where the skilled leader has stayed.
        if seed >= MODULES {
            continue;
        }
        let sealed = game.view(foe).complete(&Verb::Plan.into()).unwrap();
        game.act(foe, &sealed).unwrap();
        assert_eq!(odds(&game), expected, "seed {seed}, once the opponent has sealed its plan");
    }
    assert!(differed >= 6);
}

/// Whole games reach what no position does: captives, stopped advantages, leaders that have fought elsewhere.
#[test]
fn in_whole_games_the_best_plans_are_legal() {
    let mut battles = 0;
    for seed in (0..4).chain(MODULES..MODULES + 4) {
        let mut seats = Faction::ALL.to_vec();
        Dice::new(seed).shuffle(&mut seats);
        let mut keys = json!({ "seats": seats[..6], "mode": "advanced", "seed": seed });
        if seed >= MODULES {
            keys["modules"] = json!(Module::ALL);
            keys["rulings"] = json!({ "undialed_tokens": "in_plan" });
        }
        let setup = Setup::new_game(keys);
        let (mut game, mut bot) = (Game::start(&setup).unwrap(), Bot::new(Level::Easy, seed));
        while let Some(seat) = game.awaited().first() {
            if let Some(battle) = game.state.public.battle.filter(|_| game.state.public.asks(seat, Question::Plan)) {
                let hand = game.state.secrets[battle.against(seat).fighter].hand;
                let odds = game.view(seat).odds(&query(json!({ "count": 2, "opponent": { "hand": hand } })));
                for best in odds.unwrap_or_else(|error| panic!("seed {seed}: {error}")).best {
                    game.quote(seat, &best.prospect.plan.action())
                        .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
                }
                battles += 1;
            }
            game.act(seat, &bot.choose(&game.view(seat))).unwrap();
        }
    }
    assert!(battles > 0);
}

/// With the opposing hand known, the engine plays each side's mix against every plan that it offers the other.
#[test]
fn neither_side_has_a_better_reply_than_best_play_says() {
    let mut mixed = 0;
    for seed in 120..150 {
        let game = position(seed, [4, 4], 2);
        let [own, foe] = fighters(&game);
        let theirs = &game.state.secrets[foe];
        let mut known = json!({ "hand": theirs.hand, "traitors": [] });
        if game.state.public.tokens.stand_in.is_some() {
            continue;
        }
        known["spice"] = json!(theirs.spice);
        let best =
            game.view(own).best_play(&query(json!({ "opponent": known })).with_plans_alone(), &|| false).unwrap();
        let chance = |mix: &[PlanShare], won: &dyn Fn(&Action) -> bool| -> f64 {
            mix.iter().filter(|part| won(&part.plan.action())).map(|part| part.share).sum()
        };
        let (case, [own_plans, foe_plans]) =
            (&best.cases[0], [own, foe].map(|seat| completions(&game, seat, &Verb::Plan.into())));
        let replied = foe_plans.iter().map(|reply| chance(&case.plans, &|plan| wins_with(&game, [plan, reply])));
        let tried = own_plans.iter().map(|plan| chance(&case.replies, &|reply| wins_with(&game, [plan, reply])));
        for bound in [replied.fold(1.0, f64::min), tried.fold(0.0, f64::max)] {
            assert!((bound - best.value).abs() < 1e-6, "seed {seed}: {bound} against {best}");
        }
        mixed += usize::from(case.plans.len() > 1);
    }
    assert!(mixed > 0);
}

/// The value of a battle when each choice before the plans is made in turn, by the values of what follows it.
fn backed_up(game: &Game, query: &OddsQuery) -> f64 {
    let (own, seat) = (fighters(game)[0], game.awaited().first().unwrap());
    if game.state.public.question() == Some(&Question::Plan) {
        return game.view(own).best_play(query, &|| false).unwrap().value;
    }
    let verbs: Vec<Verb> = [Verb::Pass].into_iter().chain(game.view(seat).answer_verbs().iter().copied()).collect();
    let values = verbs.into_iter().flat_map(|verb| completions(game, seat, &verb.into())).map(|answer| {
        let mut game = game.clone();
        game.act(seat, &answer).unwrap();
        backed_up(&game, query)
    });
    if seat == own { values.fold(0.0, f64::max) } else { values.fold(1.0, f64::min) }
}

/// The opponent holds no secret, so Prescience and the shields can be played out in the real game.
#[test]
fn best_play_with_open_shields_is_that_of_the_best_choices_in_turn() {
    use Faction::{Atreides, Emperor, Guild};
    let mut values = Vec::new();
    for seed in 0..18 {
        let dice = &mut Dice::new(seed);
        let [own, foe] = [[Atreides, Guild], [Guild, Atreides], [Guild, Emperor]][seed as usize % 3];
        let mut skills = Vec::from_iter(Skill::VALUES.into_iter().filter(|skill| helps_from_the_front(*skill)));
        dice.shuffle(&mut skills);
        let mut keys = json!({ "seats": [own, foe], "modules": ["leader_skills"], "phase": "battle" });
        keys["storm"] = json!([1, 3][dice.below(2)]);
        let hands = [["crysknife", "chaumas", "kulon"], ["shield", "snooper", "baliset"]];
        for (side, fighter) in [own, foe].into_iter().enumerate() {
            let mut leaders = Vec::from_iter(Leader::regulars(fighter));
            dice.shuffle(&mut leaders);
            keys["skills"][leaders[0].id()] = json!(skills[side]);
            let dead = keys["dead_leaders"].as_array().cloned().unwrap_or_default();
            keys["dead_leaders"] = dead.into_iter().chain(leaders[2..].iter().map(|it| json!(it))).collect();
            keys["hands"][fighter.id()] = json!(hands[(side + seed as usize / 3) % 2]);
            keys["forces"][fighter.id()]["basin"] = json!(1 + dice.below(2));
        }
        let mut game = Game::start(&Setup::position(keys)).unwrap();
        let query = query(json!({ "opponent": { "hand": game.state.secrets[foe].hand, "traitors": [] } }));
        let value = game.view(own).best_play(&query, &|| false).unwrap().value;
        while game.state.public.battle.is_none() {
            let view = game.view(game.awaited().first().unwrap());
            game.act(view.seat(), &view.default_answer().unwrap()).unwrap();
        }
        assert!((value - backed_up(&game, &query)).abs() < 1e-6, "seed {seed}: {value}");
        values.push(value);
    }
    assert!(values.contains(&0.0) && values.contains(&1.0) && values.iter().any(|it| it.fract() > 0.0), "{values:?}");
}

#[test]
fn the_value_is_exact_and_lies_between_the_worst_case_and_the_chance() {
    for seed in 150..156 {
        let game = position(seed, [4, 2], 5);
        let (view, query) = (game.view(fighters(&game)[0]), query(json!({ "count": 1 })).with_plans_alone());
        let (odds, best) = (view.odds(&query).unwrap(), view.best_play(&query, &|| false).unwrap());
        let (worst, chance) = (odds.best[0].worst_case, odds.chance());
        assert!(best.gap == 0.0 && worst - 1e-9 <= best.value && best.value <= chance + 1e-9, "seed {seed}: {best}");
    }
}

#[test]
fn halted_best_play_gives_bounds_that_hold() {
    let setup = Setup::position(json!({
        "seats": ["bene_gesserit", "atreides"],
        "forces": { "bene_gesserit": { "carthag": 4 }, "atreides": { "carthag": 5 } },
        "hands": { "bene_gesserit": ["crysknife", "chaumas", "shield", "snooper"], "atreides": ["kulon", "baliset"] },
        "card_sets": [],
    }));
    let game = Game::start(&setup).unwrap();
    let solve = |steps: usize| {
        let taken = std::cell::Cell::new(0);
        game.view(Faction::BeneGesserit).best_play(&OddsQuery::default(), &|| taken.replace(taken.get() + 1) >= steps)
    };
    let whole = solve(usize::MAX).unwrap();
    assert!(!whole.is_halted && whole.gap == 0.0);
    for steps in [0, 5, 30] {
        let part = solve(steps).unwrap();
        assert!(part.is_halted && part.value <= whole.value && whole.value <= part.value + part.gap, "{part}");
        assert!(part.to_string().contains("stopped before the end"), "{part}");
    }
}
