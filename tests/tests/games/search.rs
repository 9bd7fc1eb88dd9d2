//! The searches, against plain enumeration: every answer of every seat in every order, with nothing merged or dropped.

use std::collections::{BTreeMap, BTreeSet};

use sandtable_core::search::{Exploring, LineOfPlay, LineSearch, SeatAction};
use sandtable_core::{Action, Event, Faction, Factions, Game, Partial, Phase, Purse, Setup, Verb, View, What};
use serde_json::{Value as Json, json};

/// A position, with the window at the start of its phase closed.
fn position(keys: Json) -> Game {
    let mut game = Game::start(&Setup::position(keys)).unwrap();
    for seat in game.awaited() {
        game.act(seat, &Action::pass()).unwrap();
    }
    game
}

fn action(name: &str, keys: Json) -> Action {
    Action::parse(name, &[keys]).unwrap()
}

/// Every action but a bribe, put together as a front end does it.
fn every_action(view: &View) -> Vec<Action> {
    fn complete(view: &View, partial: &Partial, actions: &mut Vec<Action>) {
        let Some(choices) = view.choices(partial) else { return actions.push(partial.action().clone()) };
        for value in choices.optional.then_some(None).into_iter().chain(choices.values.into_iter().map(Some)) {
            complete(view, &partial.with(choices.key, value), actions);
        }
    }
    let mut actions = Vec::new();
    for verb in view.verbs().into_iter().filter(|verb| *verb != Verb::Bribe) {
        complete(view, &verb.into(), &mut actions);
    }
    actions
}

fn after(game: &Game, answers: &[SeatAction]) -> Game {
    let mut game = game.clone();
    for (seat, action) in answers {
        game.act(*seat, action).unwrap();
    }
    game
}

/// All that a script can read of a game.
fn readings(game: &Game) -> String {
    game.read().to_json().to_string()
}

fn add_every_ending(game: &Game, endings: &mut BTreeSet<String>) {
    if game.is_settled() {
        endings.insert(readings(game));
        return;
    }
    for seat in game.seats() {
        for action in every_action(&game.view(seat)) {
            add_every_ending(&after(game, &[(seat, action)]), endings);
        }
    }
}

#[track_caller]
fn assert_finds_every_ending(game: &Game, first: SeatAction, count: usize) {
    let mut expected = BTreeSet::new();
    add_every_ending(&after(game, std::slice::from_ref(&first)), &mut expected);
    assert_eq!(expected.len(), count);

    let exploration = Exploring::new(game).run(game, first, &mut |_| true).unwrap();
    assert!(exploration.is_complete);
    assert_eq!(exploration.endings.iter().map(|ending| readings(&ending.game)).collect::<BTreeSet<_>>(), expected);
    for ending in &exploration.endings {
        let line = LineOfPlay::of_answers(game, &ending.answers).unwrap();
        assert_eq!(readings(&after(game, &line.answers(game).unwrap())), readings(&ending.game), "{line}");
    }
}

#[test]
fn the_listed_actions_are_those_that_a_front_end_can_put_together() {
    let game = position(json!({
        "seats": ["emperor", "guild"],
        "forces": { "emperor": { "carthag": 2 } },
        "spice": { "emperor": 3 },
        "hands": { "emperor": ["hajr", "ghola"] },
    }));
    let view = game.view(Faction::Emperor);
    let spelt = |actions: Vec<Action>| actions.iter().map(|it| view.quote(it).unwrap().action.to_string()).collect();
    let (listed, expected): (BTreeSet<_>, BTreeSet<_>) =
        (spelt(view.actions(None).unwrap()), spelt(every_action(&view)));
    assert!(expected.len() > 100);
    assert_eq!(listed, expected);
}

#[test]
fn an_arrival_among_tokens_has_the_endings_that_enumeration_gives() {
    let game = position(json!({
        "seats": ["richese", "moritani", "ecaz", "bene_gesserit"],
        "mode": "advanced",
        "forces": { "bene_gesserit": { "carthag": 1 }, "moritani": { "grumman": 7 } },
        "terror": { "carthag": ["robbery"] },
        "ambassadors": { "carthag": "emperor" },
    }));
    let shipment = action("ship", json!({ "to": "carthag", "no_field": 3, "forces": 3 }));
    // The choices of Bene Gesserit, Ecaz and Moritani, as scenarios/examples/no_field_endings.rhai counts them.
    assert_finds_every_ending(&game, (Faction::Richese, shipment), 7 * 2 * 4);
}

#[test]
fn either_of_two_karamas_may_stop_a_shipment() {
    let game = position(json!({
        "seats": ["guild", "harkonnen", "emperor"],
        "hands": { "harkonnen": ["karama"], "emperor": ["karama"] },
    }));
    assert_finds_every_ending(&game, (Faction::Guild, action("ship", json!({ "to": "basin", "forces": 2 }))), 1 + 2);
}

#[test]
fn a_battle_has_the_endings_that_enumeration_gives() {
    let game = position(json!({
        "seats": ["emperor", "guild"],
        "phase": "battle",
        "forces": { "emperor": { "carthag": 1 }, "guild": { "carthag": 1 } },
        "dead_leaders": ["captain_aramsham", "caid", "burseg", "bashar", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"],
        "hands": { "guild": ["crysknife"] },
    }));
    // Fenring (6) wins any battle that he survives, with or without his force. If the Crysknife kills him, the Guild wins
    // with or without its own, and keeps the card or not.
    let fight = action("fight", json!({ "place": "carthag", "against": "guild" }));
    assert_finds_every_ending(&game, (Faction::Emperor, fight), 2 + 2 * 2);
}

/// Where some seats' forces are, which is what the goals below ask about.
type Deployment = Vec<Json>;

fn deployment(game: &Game, seats: Factions) -> Deployment {
    let forces = game.read().get("forces").unwrap();
    seats.iter().map(|seat| forces[json!(seat).as_str().unwrap()].clone()).collect()
}

/// The least that the seats pay for each deployment that they can reach before a phase of this turn.
fn add_every_price(game: &Game, seats: Factions, by: Phase, paid: u32, prices: &mut BTreeMap<String, u32>) {
    if game.is_settled() {
        let price = prices.entry(json!(deployment(game, seats)).to_string()).or_insert(paid);
        *price = paid.min(*price);
    }
    if game.phase() >= by {
        return;
    }
    let other = game.prompts().into_iter().map(|prompt| prompt.seat).find(|seat| !seats.contains(*seat));
    let answers: Vec<SeatAction> = match other {
        Some(seat) => {
            let view = game.view(seat);
            vec![(seat, view.default_answer().or_else(|| view.complete(&Verb::Plan.into())).unwrap())]
        }
        None => {
            seats.iter().flat_map(|seat| every_action(&game.view(seat)).into_iter().map(move |it| (seat, it))).collect()
        }
    };
    for (seat, action) in answers {
        let mut next = game.clone();
        let price = |event: &Event| match event.what {
            What::Paid(payment) if matches!(payment.from, Purse::Seat(payer) if seats.contains(payer)) => payment.spice,
            _ => 0,
        };
        let price: u32 = next.act_aloud(seat, &action).unwrap().iter().map(price).map(u32::from).sum();
        add_every_price(&next, seats, by, paid + price, prices);
    }
}

/// Asks for every `stride`th deployment, and then whether the search comes to any other.
#[track_caller]
fn assert_finds_the_cheapest(game: &Game, seats: Factions, by: Phase, stride: usize) {
    let mut prices = BTreeMap::new();
    add_every_price(game, seats, by, 0, &mut prices);
    let search = LineSearch::new(seats, (game.turn(), by));
    let named = |game: &Game| json!(deployment(game, seats)).to_string();
    assert!(prices.len() > stride);
    for (wanted, price) in prices.iter().step_by(stride) {
        let finding = search.run(game, &mut |game, _| named(game) == *wanted, &mut |_| true).unwrap();
        let found = finding.line.unwrap_or_else(|| panic!("no line to {wanted}"));
        assert_eq!((found.spice, finding.is_complete), (*price, true), "{wanted}");
        let line = LineOfPlay::of_answers(game, &found.answers).unwrap();
        assert_eq!(named(&after(game, &line.answers(game).unwrap())), *wanted, "{line}");
    }

    let mut seen = BTreeSet::new();
    let mut note = |game: &Game, _: &[SeatAction]| {
        seen.insert(named(game));
        false
    };
    let finding = search.run(game, &mut note, &mut |_| true).unwrap();
    assert!(finding.is_complete && finding.line.is_none());
    assert_eq!(seen, prices.into_keys().collect());
}

#[test]
fn a_shipment_and_a_move_cost_what_enumeration_gives() {
    let game = position(json!({ "seats": ["emperor", "fremen"], "spice": { "emperor": 2 } }));
    assert_finds_the_cheapest(&game, Faction::Emperor.into(), Phase::Battle, 60);
}

#[test]
fn a_line_through_a_battle_costs_what_enumeration_gives() {
    // Support costs spice, and the bounty for a leader may come in the same step.
    let game = position(json!({
        "seats": ["emperor", "guild"],
        "mode": "advanced",
        "phase": "battle",
        "forces": { "emperor": { "carthag": 3 }, "guild": { "carthag": 1 } },
        "dead_leaders": ["hasimir_fenring", "captain_aramsham", "caid"],
        "hands": { "emperor": ["crysknife"] },
    }));
    assert_finds_the_cheapest(&game, Faction::Emperor.into(), Phase::Collection, 1);
}

#[test]
fn two_seats_reviving_cost_what_enumeration_gives() {
    let game = position(json!({
        "seats": ["emperor", "guild", "atreides"],
        "phase": "revival",
        "forces": { "guild": { "junction": 10 }, "atreides": { "caladan": 10 } },
    }));
    assert_finds_the_cheapest(&game, [Faction::Guild, Faction::Atreides].into(), Phase::Shipment, 1);
}

#[test]
fn a_search_that_is_stopped_at_any_point_does_not_claim_to_be_complete() {
    let game = position(
        json!({ "seats": ["guild", "harkonnen"], "hands": { "harkonnen": ["karama"] }, "spice": { "guild": 1 } }),
    );
    let search = LineSearch::new(Faction::Guild.into(), (2, Phase::Battle));
    let whole = search.run(&game, &mut |_, _| false, &mut |_| true).unwrap().searched;
    for limit in [0, 1, whole / 2, whole - 1] {
        let finding = search.run(&game, &mut |_, _| false, &mut |searched| searched < limit).unwrap();
        assert_eq!((finding.searched, finding.is_complete), (limit, false));
    }

    let shipment = || (Faction::Guild, action("ship", json!({ "to": "carthag", "forces": 2 })));
    let explore = |limit| Exploring::new(&game).run(&game, shipment(), &mut |searched| searched < limit).unwrap();
    for limit in 0..explore(u64::MAX).searched {
        assert!(!explore(limit).is_complete, "{limit}");
    }
}
