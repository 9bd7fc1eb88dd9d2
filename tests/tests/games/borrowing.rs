//! Random games with factions that borrow printed advantages, with cards that are like printed ones, and with printed
//! factions that have next to no forces.

use rayon::prelude::*;
use sandtable_core::{
    Action, AddedCard, AddedFaction, AddedLeader, AddedWorld, Additions, Bot, Card, Catalog, Dice, Event, Faction,
    Game, Journal, Key, Level, Named, Phase, Rule, Set, Setup, Value, Verb, What,
};
use serde_json::{Value as Json, json};

/// Several times the longest game, passes included.
const MOST_ACTIONS: usize = 30_000;

/// The games within which each advantage and card must be seen at work.
const MOST_GAMES: u64 = 150;

/// Random play seldom comes to these, or leaves no trace of them. `scenarios/rules/borrowing.rhai` has a case of each.
const SELDOM_SEEN: [Rule; 4] =
    [Rule::HARKONNEN_HAND, Rule::HARKONNEN_ALLIANCE, Rule::FREMEN_ALLIANCE_WORM, Rule::CHOAM_ALLIANCE_SUPPORT];

fn borrowable() -> Vec<Rule> {
    Rule::all().filter(|rule| rule.is_borrowable()).collect()
}

fn borrower(id: &str, borrows: Vec<Rule>) -> AddedFaction {
    let leader = |strength| AddedLeader { id: format!("{id}_{strength}"), name: format!("{id} {strength}"), strength };
    let world = format!("{id}_world");
    AddedFaction {
        id: id.into(),
        name: id.to_uppercase(),
        forces: 20,
        elites: 5,
        spice: 8,
        free_revival: 1,
        start: vec![("habbanya_sietch".into(), 2)],
        leaders: (2..=5).rev().map(leader).collect(),
        world: AddedWorld { name: world.clone(), id: world, high_from: 6, ..AddedWorld::default() },
        borrows,
        ..AddedFaction::default()
    }
}

fn like(card: Card) -> AddedCard {
    AddedCard { id: format!("new_{}", card.id()), name: format!("New {card}"), like: Some(card), copies: 2 }
}

fn models() -> Vec<Card> {
    Card::ALL.iter().copied().filter(|card| *card != Card::CheapHero).collect()
}

/// The easy bot, except that a seat often does any kind of thing that it can.
fn choose(game: &Game, bot: &mut Bot, dice: &mut Dice) -> Option<(Faction, Action)> {
    let asked = game.awaited().iter().next()?;
    let seat = if dice.below(2) == 0 { asked } else { dice.pick(game.seats().into_iter())? };
    if dice.below(4) == 0 {
        let view = game.view(seat);
        let is_dull = |verb: &Verb| matches!(verb, Verb::Pass | Verb::Bribe | Verb::Power(Rule::ALLIANCE_PAY));
        let verb = dice.pick(view.verbs().into_iter().filter(|verb| !is_dull(verb)));
        if let Some(action) = verb.and_then(|verb| view.try_random(verb.into(), dice)) {
            return Some((seat, action));
        }
    }
    Some((asked, bot.choose(&game.view(asked))))
}

/// Plays a game to its end with the invariants checked, and shows `watch` each action with what came of it.
fn play(setup: &Setup, seed: u64, level: Level, mut watch: impl FnMut(&Game, Faction, &Action, &[Event])) {
    let journal = Journal::start(setup).unwrap_or_else(|fault| panic!("{fault}: {}", setup.keys));
    let _names = journal.game().catalog().in_force();
    let (mut bot, mut dice) = (Bot::new(level, seed), Dice::new(seed));
    let opening: Vec<Event> = journal.log(None).cloned().collect();
    let mut game = journal.game().clone();
    watch(&game, game.seats()[0], &Action::pass(), &opening);
    for _ in 0..MOST_ACTIONS {
        let Some((seat, action)) = choose(&game, &mut bot, &mut dice) else { return };
        let blame = |fault: String| format!("seed {seed}, {seat} does {action}: {fault}: {}", setup.keys);
        let events = game.act_aloud(seat, &action).unwrap_or_else(|it| panic!("{}", blame(it.to_string())));
        game.check_invariants().unwrap_or_else(|fault| panic!("{}", blame(fault)));
        watch(&game, seat, &action, &events);
    }
    panic!("seed {seed} does not end: {}", setup.keys);
}

/// The last turn or two of a game in which the first seat has cards, losses, battles and, at times, an ally.
fn late_position(seats: &[&str], hand: Json, seed: u64) -> Json {
    let [first, second, third, ..] = seats else { panic!("it takes three seats") };
    let dice = &mut Dice::new(seed);
    let mut keys = json!({
        "seats": seats,
        "mode": "advanced",
        "turn": 9 + dice.below(2),
        "phase": "storm",
        "spice": { *first: 12, *second: 12, *third: 12 },
        "hands": { *first: hand },
        "forces": {
            *first: { "carthag": { "normal": 3, "elite": 2 }, "tanks": { "normal": 3, "elite": 2 } },
            *second: { "arrakeen": 3, "tanks": 5 },
            *third: { "carthag": 2, "arrakeen": 2, "tanks": 4 },
        },
    });
    keys["dead_leaders"] = json!(seats.iter().filter_map(|seat| strong_leader(seat)).collect::<Vec<_>>());
    for (seat, sand) in
        [(first, "the_great_flat"), (first, "cielago_north:3"), (first, "old_gap:10"), (second, "red_chasm")]
    {
        keys["forces"][seat][sand] = json!(2);
    }
    if dice.below(2) == 0 {
        keys["alliances"] = json!([[first, second]]);
    }
    keys
}

fn strong_leader(seat: &str) -> Option<&'static str> {
    let faction = Faction::ALL.iter().find(|faction| faction.id() == seat)?;
    sandtable_core::Leader::ALL.iter().find(|leader| leader.faction() == Some(*faction)).map(|leader| leader.id())
}

fn printed_owner(rule: Rule) -> Faction {
    let game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Guild])).unwrap();
    let mut parts = [rule].into_iter().chain(rule.borrowed_with());
    parts.find_map(|part| game.rulebook().owner(part)).unwrap()
}

/// Plays games with a borrower of one advantage until it has worked for that faction.
fn is_seen_at_work(rule: Rule, beside_its_owner: bool) -> bool {
    let additions = Additions { factions: vec![borrower("reavers", vec![rule])], ..Additions::default() };
    let catalog = Catalog::new(additions).unwrap();
    let (reavers, owner) = (catalog.find::<Faction>("reavers").unwrap(), printed_owner(rule));
    (0..MOST_GAMES).any(|seed| {
        let mut others: Vec<_> = Faction::ALL.iter().filter(|it| **it != owner).map(|it| it.id()).collect();
        Dice::new(seed).shuffle(&mut others);
        let seats: Vec<_> =
            ["reavers", others[0], others[1]].into_iter().chain(beside_its_owner.then(|| owner.id())).collect();
        let hands = [
            json!(["karama", "kulon", "shield", "shield"]),
            json!(["baliset", "jubba_cloak", "la_la_la", "trip_to_gamont"]),
            json!(["karama", "kull_wahad"]),
        ];
        let setup = match seed % 4 {
            3 => Setup::new_game(json!({ "seats": seats, "mode": "advanced" })),
            hand => {
                let mut keys = late_position(&seats, hands[hand as usize].clone(), seed);
                keys["card_sets"] = json!(["ix"]);
                keys["hands"][seats[2]] = json!(["karama", "crysknife"]);
                Setup::position(keys)
            }
        };
        let mut is_seen = false;
        play(&setup.with_seed(seed).with_catalog(catalog.clone()), seed, Level::Easy, |game, seat, _, events| {
            let side = [Some(reavers), game.read().seat(reavers).unwrap().ally];
            let is_theirs = |event: &Event| match event.seat() {
                _ if !beside_its_owner || event.to_string().contains("REAVERS") => true,
                Some(about) => side.contains(&Some(about)) && about != owner,
                None => side.contains(&Some(seat)) && seat != owner,
            };
            is_seen |= events.iter().any(|event| event.rule == rule && event.applied() && is_theirs(event));
            let is_its_win = |won: Rule| won == rule || rule.borrowed_with().contains(&won);
            is_seen |= game.victory().is_some_and(|it| it.winners.contains(reavers) && is_its_win(it.rule));
        });
        is_seen || SELDOM_SEEN.contains(&rule)
    })
}

#[test]
fn each_borrowable_advantage_works_for_a_borrower_with_and_without_its_owner() {
    let cases: Vec<_> = borrowable().into_iter().flat_map(|rule| [(rule, false), (rule, true)]).collect();
    let idle: Vec<_> = cases.into_par_iter().filter(|(rule, beside)| !is_seen_at_work(*rule, *beside)).collect();
    assert_eq!(idle, []);
}

#[test]
fn a_card_like_any_printed_one_is_played_when_the_printed_one_is_not_in_the_deck() {
    let is_played = |model: Card| {
        let catalog = Catalog::new(Additions { cards: vec![like(model)], ..Additions::default() }).unwrap();
        let card: Card = catalog.find(&like(model).id).unwrap();
        (0..MOST_GAMES).any(|seed| {
            let mut keys = late_position(&["guild", "atreides", "emperor"], json!([like(model).id, "shield"]), seed);
            keys["hands"]["emperor"] = json!([like(model).id, "crysknife"]);
            keys["forces"]["guild"] = json!({ "carthag": 4, "shield_wall:8": 2, "tanks": 3 });
            if model.copies(Set::EMPTY) > 0 && ![Card::Shield, Card::Crysknife].contains(&model) {
                keys["patch"] = json!({ model.id(): { "copies": 0 } });
            }
            let mut is_played = false;
            let setup = Setup::position(keys).with_seed(seed).with_catalog(catalog.clone());
            play(&setup, seed, Level::Easy, |_, _, action, _| {
                let is_in_the_plan = |key| action.get(key) == Some(&Value::Card(card));
                is_played |=
                    action.verb() == Verb::Play(card) || [Key::Weapon, Key::Defense].into_iter().any(is_in_the_plan);
            });
            is_played
        })
    };
    assert_eq!(models().into_par_iter().filter(|model| !is_played(*model)).collect::<Vec<_>>(), []);
}

/// Two borrowers of many advantages each, among printed factions, with many added cards in the deck.
fn crowded_table(seed: u64) -> Setup {
    let dice = &mut Dice::new(seed);
    let mut some = || borrowable().into_iter().filter(|_| dice.below(4) <= seed as usize % 4).collect();
    let factions = vec![borrower("reavers", some()), borrower("smugglers", some())];
    let (mut cards, mut printed) = (models(), Faction::ALL.to_vec());
    dice.shuffle(&mut cards);
    dice.shuffle(&mut printed);
    let cards = cards[..24].iter().map(|card| like(*card)).collect();
    let mut seats: Vec<_> = printed[..dice.below(5)].iter().map(|it| it.id()).chain(["reavers", "smugglers"]).collect();
    dice.shuffle(&mut seats);
    // Two seats leave a Tech Token undealt, which no position can say.
    let keys = json!({
        "seats": seats,
        "mode": if dice.below(4) == 0 { "basic" } else { "advanced" },
        "modules": &["homeworlds", "tech_tokens"][..dice.below(seats.len().min(3))],
        "card_sets": &["ix", "ecaz"][..dice.below(3)],
    });
    let catalog = Catalog::new(Additions { factions, cards, ..Additions::default() }).unwrap();
    Setup::new_game(keys).with_seed(seed).with_catalog(catalog)
}

#[test]
fn games_in_which_much_is_borrowed_can_be_saved_and_written_as_positions() {
    (0..12).into_par_iter().for_each(|seed| {
        let level = if seed == 3 { Level::Medium } else { Level::Easy };
        let setup = crowded_table(seed);
        let mut journal = Journal::start(&setup).unwrap();
        play(&setup, seed, level, |game, seat, action, events| {
            if game.version() > journal.game().version() {
                journal.act(seat, action).unwrap();
            }
            if game.version() % 400 == seed % 400 {
                let loaded = Journal::from_json(&journal.to_json(), |_| Err("it has no variant".into()));
                assert_eq!(loaded.unwrap_or_else(|fault| panic!("seed {seed}: {fault}")).game(), game);
                game.reshuffled(seat, seed).check_invariants().unwrap();
            }
            if game.turn() == 3 && game.phase() == Phase::Bidding && events.iter().any(|it| it.what == What::Began) {
                let fault = game.to_setup().err().filter(|fault| fault.starts_with("no position"));
                assert_eq!(fault, None, "seed {seed}");
            }
        });
    });
}

#[test]
fn a_printed_faction_can_be_played_with_next_to_no_forces() {
    let sizes = [(1, 0), (1, 1), (2, 1), (3, 3), (5, 0), (7, 3)];
    let cases: Vec<_> = Faction::ALL.iter().flat_map(|faction| sizes.map(|size| (*faction, size))).collect();
    cases.into_par_iter().enumerate().for_each(|(number, (faction, (forces, elites)))| {
        for seed in (0..8).map(|game| 8 * number as u64 + game) {
            let mut seats: Vec<_> = Faction::ALL.iter().copied().filter(|other| *other != faction).collect();
            Dice::new(seed).shuffle(&mut seats);
            let keys = json!({
                "seats": [faction, seats[0], seats[1]],
                "mode": if seed % 2 == 0 { "basic" } else { "advanced" },
                "modules": &["homeworlds"][..usize::from(seed % 4 < 2)],
                "patch": { faction.id(): { "forces": forces, "elites": elites } },
            });
            let mut game =
                Game::start(&Setup::new_game(keys.clone()).with_seed(seed)).unwrap_or_else(|it| panic!("{it}: {keys}"));
            Bot::new(Level::Easy, seed).play_out(&mut game).unwrap_or_else(|stall| panic!("{stall}: {keys}"));
            game.check_invariants().unwrap_or_else(|fault| panic!("{fault}: {keys}"));
        }
    });
}
