//! Games whose catalogs add factions, cards and places, side by side in one process.

use sandtable_core::{
    Action, AddedCard, AddedFaction, AddedLeader, AddedPlace, AddedWorld, Additions, Bot, Card, Catalog, Faction, Game,
    Journal, Leader, Level, Mode, Phase, Piece, Rule, Setup, Side, Territory, Verb, What, World,
};
use sandtable_scripting::{Limits, load_save};
use serde_json::{Value as Json, json};

fn faction(id: &str, name: &str, world: &str, leaders: &[(&str, u8)]) -> AddedFaction {
    let leader = |&(id, strength): &(&str, u8)| AddedLeader { id: id.into(), name: id.to_uppercase(), strength };
    AddedFaction {
        id: id.into(),
        name: name.into(),
        forces: 10,
        spice: 5,
        free_revival: 2,
        leaders: leaders.iter().map(leader).collect(),
        world: AddedWorld {
            id: world.to_lowercase(),
            name: world.into(),
            high_from: 4,
            high_battle: 2,
            low_battle: 1,
            occupied_spice: 1,
        },
        ..AddedFaction::default()
    }
}

fn card(id: &str, name: &str, like: Card) -> AddedCard {
    AddedCard { id: id.into(), name: name.into(), like: Some(like), copies: 2 }
}

fn place(id: &str, name: &str, inside: Piece, is_stronghold: bool) -> AddedPlace {
    AddedPlace {
        id: id.into(),
        name: name.into(),
        inside,
        is_stronghold,
        income: u8::from(is_stronghold),
        faction: None,
    }
}

fn reavers() -> Additions {
    let reavers = AddedFaction {
        start: vec![("habbanya_sietch".into(), 4)],
        borrows: vec![Rule::GUILD_HALF_PRICE],
        ..faction("reavers", "Reavers", "Buzzell", &[("karr", 5), ("vane", 2)])
    };
    Additions {
        factions: vec![reavers],
        cards: vec![card("glass_knife", "Glass Knife", Card::Crysknife)],
        places: vec![place("red_wall", "Red Wall Sietch", Piece::PastyMesa7, true)],
        ..Additions::default()
    }
}

/// Another catalog, whose additions take the very same rows.
fn smugglers() -> Additions {
    Additions {
        factions: vec![faction("smugglers", "Smugglers", "Ginaz", &[("fenn", 3)])],
        cards: vec![card("mirror_cloak", "Mirror Cloak", Card::Shield)],
        places: vec![place("hideout", "The Hideout", Piece::Basin9, false)],
        ..Additions::default()
    }
}

/// One with every row taken.
fn full() -> Additions {
    let with_five_leaders = |n| {
        let ids: Vec<_> = (1..=5).map(|strength| (format!("captain_{n}{strength}"), strength)).collect();
        let leaders: Vec<_> = ids.iter().map(|(id, strength)| (id.as_str(), *strength)).collect();
        faction(&format!("house_{n}"), &format!("House {n}"), &format!("Planet{n}"), &leaders)
    };
    Additions {
        factions: (0..4).map(with_five_leaders).collect(),
        cards: (0..24).map(|n| card(&format!("blade_{n}"), &format!("Blade {n}"), Card::Chaumas)).collect(),
        places: (0..16).map(|n| place(&format!("cave_{n}"), &format!("Cave {n}"), Piece::Basin9, n == 0)).collect(),
        ..Additions::default()
    }
}

fn catalog(additions: Additions) -> Catalog {
    Catalog::new(additions).unwrap()
}

fn new_game(catalog: &Catalog, seats: Json, seed: u64) -> Journal {
    let setup = Setup::new_game(json!({ "seats": seats })).with_mode(Mode::Advanced).with_seed(seed);
    Journal::start(&setup.with_catalog(catalog.clone())).unwrap()
}

fn position(keys: Json) -> Journal {
    let mut journal = Journal::start(&Setup::position(keys).with_catalog(catalog(reavers()))).unwrap();
    pass_windows(&mut journal);
    journal
}

fn pass_windows(journal: &mut Journal) {
    while let Some(seat) = journal.game().awaited().iter().next().filter(|_| journal.game().is_at_window()) {
        journal.act(seat, &Action::pass()).unwrap();
    }
}

fn act(journal: &mut Journal, seat: &str, verb: &str, keys: Json) {
    let seat = journal.game().catalog().find(seat).unwrap();
    journal.act(seat, &Action::parse(verb, &[keys]).unwrap()).unwrap();
    pass_windows(journal);
}

fn reload(journal: &Journal) -> Journal {
    Journal::from_json(&journal.to_json(), |_| Err("it has no variant".into())).unwrap()
}

/// Has a bot give one answer, and says whether the game goes on.
fn step(journal: &mut Journal, level: Level) -> bool {
    let Some(seat) = journal.game().awaited().iter().next() else { return false };
    let action = Bot::new(level, journal.game().version()).choose(&journal.game().view(seat));
    journal.act(seat, &action).unwrap();
    journal.game().check_invariants().unwrap();
    true
}

fn transcript(journal: &Journal) -> String {
    let _names = journal.game().catalog().in_force();
    journal.log(None).map(|event| format!("{event}\n")).collect()
}

#[test]
fn a_game_with_additions_is_played_to_its_end_and_reloaded_midway_among_other_catalogs() {
    let start = || new_game(&catalog(reavers()), json!(["reavers", "harkonnen", "ixians"]), 3);
    let mut alone = start();
    while step(&mut alone, Level::Easy) {}

    // The same game again, with an answer in two other games after each of its own.
    let mut others = [
        new_game(&catalog(smugglers()), json!(["smugglers", "fremen"]), 1),
        new_game(&Catalog::PRINTED, json!(["atreides", "guild"]), 1),
    ];
    let (mut among_others, midway) = (start(), alone.game().version() / 2);
    while step(&mut among_others, Level::Easy) {
        for other in &mut others {
            step(other, Level::Easy);
        }
        if among_others.game().version() == midway {
            among_others = reload(&among_others);
        }
    }

    assert!(alone.game().victory().is_some());
    assert_eq!(among_others.game(), alone.game());
    assert_eq!(among_others.to_json(), alone.to_json());
    let (told, save) = (transcript(&among_others), among_others.to_json());
    for name in ["Reavers", "Buzzell", "KARR", "Glass Knife"] {
        assert!(told.contains(name), "{name} is not in the transcript");
    }
    for stranger in ["an added", "Smugglers", "Ginaz", "Mirror Cloak"] {
        assert!(!told.contains(stranger), "{stranger} is in the transcript");
    }
    assert!(save.contains(r#""reavers""#) && !save.contains(r#""added""#), "a save holds real ids");
    assert!(transcript(&others[0]).contains("Smugglers"));
    assert_eq!(reload(&others[0]).game(), others[0].game());
}

#[test]
fn a_journal_explains_added_things_by_their_names() {
    let mut journal = position(json!({ "seats": ["reavers", "harkonnen"] }));
    act(&mut journal, "reavers", "ship", json!({ "to": "red_wall", "forces": 2 }));

    let why = journal.why(Rule::GUILD_HALF_PRICE, None);
    assert!(why.applied);
    let _names = journal.game().catalog().in_force();
    let words = why.to_string();
    assert!(words.contains("Reavers") && !words.contains("an added"), "{words}");
}

#[test]
fn scripts_load_a_save_with_additions() {
    let journal = position(json!({ "seats": ["reavers", "harkonnen"] }));
    assert_eq!(load_save(&journal.to_json(), Limits::default()).unwrap().game(), journal.game());
}

#[test]
fn thinking_bots_play_a_catalog_that_is_full() {
    let seats = json!(["house_0", "house_1", "house_2", "house_3", "moritani", "ecaz"]);
    let mut journal = new_game(&catalog(full()), seats, 2);
    while journal.game().turn() < 3 && step(&mut journal, Level::Hard) {}

    assert_eq!(reload(&journal).game(), journal.game());
    let game = journal.game();
    let last_house = game.catalog().find("house_3").unwrap();
    let memory = game.view(last_house).memory();
    assert!(memory.unseen_cards().contains(&game.catalog().find("blade_23").unwrap()));
    game.reshuffled(last_house, 1).check_invariants().unwrap();
    assert!(!transcript(&journal).contains("an added"));
}

#[test]
fn an_added_faction_starts_as_its_sheet_says() {
    let mut journal = new_game(&catalog(reavers()), json!(["reavers", "emperor"]), 0);
    while journal.game().phase() == Phase::Setup {
        step(&mut journal, Level::Easy);
    }
    let (game, catalog) = (journal.game(), journal.game().catalog());
    let (reavers, buzzell): (Faction, World) = (catalog.find("Reavers").unwrap(), catalog.find("buzzell").unwrap());
    let seat = game.read().seat(reavers).unwrap();
    assert_eq!((seat.spice, seat.free_revival, seat.leaders.len()), (Some(5), 2, 2));
    assert_eq!(game.read().presence(reavers, Territory::HabbanyaSietch).total, 4);
    assert_eq!(game.read().world(buzzell).unwrap().population, 10 - 4);
}

#[test]
fn an_added_stronghold_has_a_strongholds_fare_and_a_borrowed_advantage_halves_it() {
    let journal = position(json!({ "seats": ["reavers", "emperor"] }));
    let (game, catalog) = (journal.game(), journal.game().catalog());
    let shipment = Action::parse("ship", &[json!({ "to": "Red Wall Sietch", "forces": 7 })]).unwrap();
    let quote = game.quote(catalog.find("reavers").unwrap(), &shipment).unwrap();
    assert_eq!(quote.cost, 7u16.div_ceil(2));
    // That leaves 3 of its 10 on a world that is high from 4.
    assert_eq!(quote.flips, [(catalog.find("buzzell").unwrap(), Side::Low)]);
}

#[test]
fn an_added_place_is_entered_only_from_the_piece_that_it_lies_in() {
    let forces = json!({ "emperor": { "pasty_mesa:7": 1, "red_chasm": 1 } });
    let mut journal = position(json!({ "seats": ["emperor", "reavers"], "forces": forces }));
    journal.act(Faction::Emperor, &Action::pass()).unwrap();
    let from = |from| Action::parse("move", &[json!({ "from": from, "to": "red_wall", "forces": 1 })]).unwrap();

    assert!(journal.game().quote(Faction::Emperor, &from("pasty_mesa")).is_ok());
    let refusal = journal.game().quote(Faction::Emperor, &from("red_chasm")).unwrap_err();
    assert_eq!(refusal.rules(), [Rule::MOVEMENT_RANGE]);
}

#[test]
fn an_added_stronghold_counts_for_victory() {
    let forces = json!({ "reavers": { "red_wall": 1, "arrakeen": 1, "carthag": 1 } });
    let journal = position(json!({ "seats": ["reavers", "emperor", "guild"], "phase": "mentat", "forces": forces }));
    let victory = journal.game().victory().unwrap();
    assert_eq!(victory.rule, Rule::VICTORY_SOLO);
    assert!(victory.winners.contains(journal.game().catalog().find("reavers").unwrap()));
}

#[test]
fn an_added_leader_and_card_fight_as_printed_ones_do() {
    let mut journal = position(json!({
        "seats": ["reavers", "emperor"],
        "phase": "battle",
        "forces": { "reavers": { "red_wall": 3 }, "emperor": { "red_wall": 6 } },
        "hands": { "reavers": ["glass_knife"] },
    }));
    act(&mut journal, "reavers", "fight", json!({ "place": "red_wall", "against": "emperor" }));
    act(&mut journal, "reavers", "plan", json!({ "dial": 2, "leader": "karr", "weapon": "glass_knife" }));
    act(&mut journal, "emperor", "plan", json!({ "dial": 6, "leader": "hasimir_fenring" }));
    for seat in journal.game().awaited() {
        journal.act(seat, &Verb::Pass.into()).unwrap();
    }

    let report = journal.last_battle().unwrap();
    assert_eq!(report.killed, [Leader::HasimirFenring]);
    let totals = report.sides.each_ref().map(|side| side.total.unwrap().halves() / 2);
    assert_eq!(totals, [2 + 5, 6]);
    assert!(journal.log(None).any(|event| matches!(event.what, What::Paid(bounty) if bounty.spice == 6)));
}

#[test]
fn a_game_refuses_what_only_another_catalog_has() {
    let _elsewhere = catalog(reavers());
    let mut journal = Journal::start(&Setup::position_of([Faction::Emperor, Faction::Guild])).unwrap();
    pass_windows(&mut journal);
    let shipment = Action::parse("ship", &[json!({ "to": "red_wall", "forces": 1 })]).unwrap();
    let refusal = journal.game().quote(Faction::Emperor, &shipment).unwrap_err();
    assert!(refusal.to_string().contains(r#"unknown place "red_wall""#), "{refusal}");

    let _in_force = catalog(reavers()).in_force();
    let faults = Game::start(&Setup::new_game(json!({ "seats": ["reavers", "guild"] }))).unwrap_err();
    assert!(faults.to_string().contains(r#"unknown faction "reavers""#), "{faults}");
}

#[test]
fn a_position_with_additions_can_be_written_and_laid_out_again() {
    let keys =
        json!({ "seats": ["reavers", "guild"], "forces": { "reavers": { "red_wall": 2 } }, "dead_leaders": ["vane"] });
    let game = Game::start(&Setup::position(keys).with_catalog(catalog(reavers()))).unwrap();
    assert!(Game::start(&game.to_setup().unwrap()).unwrap().stands_as(&game));
}

/// Makes sound additions unsound.
type Spoiler = fn(&mut Additions);

#[test]
fn additions_that_cannot_work_are_refused_with_the_cause() {
    let fault = |change: fn(&mut Additions)| {
        let mut additions = reavers();
        change(&mut additions);
        let setup = Setup::new_game_of([Faction::Emperor, Faction::Guild]);
        match Catalog::new(additions) {
            Ok(catalog) => Game::start(&setup.with_catalog(catalog)).unwrap_err().to_string(),
            Err(fault) => fault.to_string(),
        }
    };
    let cases: [(Spoiler, &str); 9] = [
        (|it| it.factions[0].name = "Fremen".into(), "could not be told from Fremen"),
        (|it| it.cards[0].id = "karr".into(), "could not be told from KARR"),
        (|it| it.places[0].id = "Red Wall".into(), "an id is in lower case"),
        (|it| it.factions[0].leaders.clear(), "1 to 5 leaders"),
        (|it| it.factions[0].elites = 11, "too few for 11 elites"),
        (|it| it.factions[0].borrows = vec![Rule::TERROR_PLACE], "cannot borrow terror.place"),
        (|it| it.factions[0].borrows = vec![Rule::FREMEN_FEDAYKIN], "Give it some `elites`"),
        (|it| it.cards[0].like = Some(Card::CheapHero), "patch the `copies` of cheap_hero"),
        (|it| it.factions.extend(full().factions), "at most 4"),
    ];
    for (change, cause) in cases {
        assert!(fault(change).contains(cause), "{}", fault(change));
    }
}
