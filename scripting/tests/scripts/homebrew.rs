//! Added factions, cards and places in scripts. The two variants here put different things in the same spare values.

use crate::common::{assert_says, run_files};

/// A faction with its leaders, its world, a place and a card, all named after `id`.
fn faction(id: &str, name: &str, more: &str) -> String {
    format!(
        r#"fn variant() {{ #{{
            factions: #{{ {id}: #{{
                name: "{name}", forces: 10, spice: 6, free_revival: 1,
                leaders: #{{ {id}_chief: #{{ name: "{name} Chief", strength: 6 }}, {id}_aide: #{{ name: "{name} Aide", strength: 2 }} }},
                world: #{{ id: "{id}_home", name: "{name} Home", high_from: 4, high_battle: 2, low_battle: 1, occupied_spice: 1 }},
            }} }},
            places: #{{ {id}_den: #{{ name: "{name} Den", inside: "pasty_mesa:7", stronghold: true }} }},
            {more}
        }} }}"#
    )
}

const OF_WOLVES: &str = r#"
    params: #{ gift: 2 },
    tokens: #{ trap: #{ name: "Trap" } },
    slots: #{ prey: #{ holds: "faction", secret: true } },
    cards: #{ fang: #{ name: "Fang", like: "crysknife", copies: 2 }, windfall: #{ name: "Windfall", copies: 1 } },
    rules: [#{
        id: "card.windfall",
        text: "In the Mentat Pause, take a gift from the bank.",
        choice: #{
            at_will: "phase_end",
            when: |pick, table| table.phase == "mentat",
            run: |pick, table| pay(#{ from: "bank", to: pick.seat, spice: table.params.gift }),
        },
    }],"#;

const HELPERS: &str = r#"
fn den(id, more) {
    let keys = #{ seats: [id, "guild"], variant: id, forces: #{} };
    keys.forces[id] = #{};
    keys.forces[id][`${id}_den`] = 4;
    position(keys + more)
}
fn war(id, more) {
    let forces = #{ guild: #{} };
    forces[id] = #{};
    forces[id][`${id}_den`] = 4;
    forces.guild[`${id}_den`] = 3;
    den(id, #{ phase: "battle", forces: forces } + more)
}
// Harkonnen is the aggressor, and can reach 8 + 6 against 4 + 5.
fn carthag(more) {
    let forces = #{ harkonnen: #{ carthag: 8 }, atreides: #{ carthag: 4 } };
    position(#{ seats: ["harkonnen", "atreides"], phase: "battle", forces: forces, variant: "house" } + more)
}
fn near(actual, expected) { assert((actual - expected).abs() < 1e-9, `${actual} is not ${expected}`) }
"#;

/// The transcript of a script, and its first error. The variant `house` has one rule, with these hooks.
fn run_under(hooks: &str, text: &str) -> (String, Option<String>) {
    let script = format!("{HELPERS}{text}");
    let wolves = faction("wolves", "Wolves", OF_WOLVES);
    let owls = faction("owls", "Owls", r#"cards: #{ talon: #{ name: "Talon", like: "chaumas", copies: 1 } },"#);
    let house = format!(
        r#"fn variant() {{ #{{ params: #{{ hero: "nobody" }}, rules: [#{{ id: "house.rule", text: "Ours.", on: #{{ {hooks} }} }}] }} }}"#
    );
    let files = [("case.rhai", script), ("wolves.rhai", wolves), ("owls.rhai", owls), ("house.rhai", house)];
    let (outcome, told) = run_files(&files.each_ref().map(|(name, text)| (*name, text.as_bytes())));
    (told, outcome.errors().next().map(ToString::to_string))
}

#[track_caller]
fn check_under(hooks: &str, body: &str) -> String {
    let (told, error) = run_under(hooks, &format!("test(\"homebrew\", || {{\n{body}\n}});"));
    assert!(error.is_none(), "{told}\n{}", error.unwrap_or_default());
    told
}

#[track_caller]
fn check(body: &str) -> String {
    check_under("", body)
}

#[test]
fn what_a_script_holds_keeps_its_names_when_it_turns_to_another_variant() {
    check(
        r#"let g = war("wolves", #{ hands: #{ wolves: ["fang"] } });
        let view = g.view("wolves");
        let chances = odds(g, "wolves");
        let quote = g.quote("wolves", fight(#{ place: "wolves_den" }));
        let refusal = g.quote("wolves", ship(#{ to: "wolves_den", forces: 1 }));
        let events = g.act("wolves", fight(#{ place: "wolves_den" }));
        let option = g.options("wolves")[0];
        let suggested = g.suggest("wolves");
        let advice = g.advice("wolves");
        g.act("wolves", plan(#{ dial: 1, leader: "wolves_chief", weapon: "fang" }));
        g.act("guild", plan(#{ dial: 3, leader: "staban_tuek" }));
        g.settle();
        let battle = g.last_battle;
        let why = g.why("battle.total");
        let games = simulate(#{ games: 1, bots: "easy", seats: ["wolves", "guild"], variant: "wolves" });
        let held = [view, chances, quote, refusal, events[0], option, suggested, advice, battle, why, games, g];
        let said = held.map(|it| it.to_string());

        let other = war("owls", #{});
        for (it, index) in held {
            other.turn;
            assert_eq(it.to_string(), said[index]);
            assert(!said[index].contains("an added") && !said[index].contains("Owls"), said[index]);
        }
        for read in [
            || assert_eq([events[0].seat, option.action.name], ["wolves", "plan"]),
            || assert_eq([battle.winner, battle.total("wolves")], ["wolves", 1 + 6]),
            || assert_eq(view.forces("wolves", "wolves_den").total, 4),
            || assert(view.to_json().contains("wolves_chief")),
            || assert_eq([chances.place, chances.sure_win.action.arguments[0].weapon], ["wolves_den", "fang"]),
            || assert_eq(games.worlds.wolves_home.games, 1),
            || assert(g.quote("wolves", ship(#{ to: "wolves_den", forces: 1 })).reason != ()),
        ] {
            other.turn;
            read.call();
        }"#,
    );
}

#[test]
fn things_of_two_variants_are_not_taken_for_each_other() {
    check(
        r#"let wolves = war("wolves", #{});
        let owls = war("owls", #{});
        let both = war("wolves", #{ variant: ["owls", "wolves"] });
        let quotes = [wolves, owls, both].map(|g| { let seat = g.seats[0]; g.quote(seat, fight(#{ against: "guild" })) });
        assert(quotes[0].ok && quotes[0] != quotes[1]);
        assert_eq(quotes[0], quotes[2]);
        assert(odds(wolves, "wolves") != odds(owls, "owls"));

        let fights = [wolves, owls, both].map(|g| { let seat = g.seats[0]; g.act(seat, fight(#{ against: "guild" }))[0] });
        assert(fights[0] != fights[1]);
        assert_eq(fights[0], fights[2]);
        assert(wolves.suggest("wolves") != owls.suggest("owls"));
        assert_eq(plan(#{ leader: "Wolves Chief", dial: 3 }), plan(#{ dial: 3, leader: "wolves_chief" }));
        assert_error(|| owls.act("owls", plan(#{ dial: 0, leader: "wolves_chief" })), "unknown leader");
        assert_error(|| owls.act("wolves", pass()), "unknown faction");"#,
    );
}

#[test]
fn the_moment_for_an_added_card_is_found() {
    check(
        r#"let g = den("wolves", #{ phase: "mentat", hands: #{ wolves: ["windfall"] }, params: #{ gift: 3 } });
        g.act("wolves", play("windfall"));
        assert_eq([g.spice.wolves, g.hands.wolves], [6 + 3, []]);

        let allied = den("wolves", #{
            seats: ["wolves", "emperor", "fremen"], alliances: [["wolves", "emperor"]], spice: #{ wolves: 0 },
        });
        allied.act("wolves", ship(#{ to: "wolves_den", forces: 2, ally_pays: 2 }));
        assert_eq(allied.spice.emperor, 10 - 2);
        assert_refused(den("owls", #{}), "owls", ship(#{ to: "owls_den", forces: 10 - 4 + 1 }), "shipment.reserves");"#,
    );
}

#[test]
fn a_game_is_copied_saved_and_written_with_all_that_its_variant_keeps() {
    let told = check(
        r#"let g = den("wolves", #{
            slots: #{ prey: #{ wolves: "guild" } },
            tokens: [#{ token: "trap", place: "wolves_den", faction: "wolves", number: 2, face_down: true }],
            patch: #{ guild: #{ name: "Spacers" } },
        });
        let text = g.to_json();
        den("owls", #{});
        for copy in [from_json(text), g.fork()] {
            assert_eq([copy.slots, copy.tokens, copy.forces], [g.slots, g.tokens, g.forces]);
        }
        assert(g.to_script().contains("wolves_den: 4"));
        assert_eq(g.seat("Spacers").faction, "guild");
        print(g.view("guild"));"#,
    );
    assert_says(&told, "Slots: prey (wolves guild)");
    assert_says(&told, "Tokens: Trap in Wolves Den (Wolves, face down, 2)");
    let seen = told.split_once("As Spacers sees it").unwrap().1;
    assert_says(seen, "Tokens: Trap in Wolves Den (Wolves, face down)");
    assert!(!seen.contains("prey"), "{seen}");
}

#[test]
fn added_and_renamed_things_are_looked_up() {
    let (told, error) = run_under(
        "",
        r#"test("added", || {
            den("wolves", #{});
            den("owls", #{ patch: #{ stilgar: #{ name: "The Naib" } } });
            assert_eq([card("fang").class, card("fang").copies, card("talon").name], ["weapon", 2, "Talon"]);
            assert_eq(card("windfall").text, "In the Mentat Pause, take a gift from the bank.");
            assert_eq([leader("wolves_aide").faction, leader("Owls Chief").strength], ["wolves", 6]);
            assert_eq([world_card("wolves_home").native, world_card("owls_home").high_from], ["wolves", 4]);
            assert(rule("wolves.start").text.contains("10 forces"));
            assert_eq([leader("stilgar").name, leader("The Naib").id], ["The Naib", "stilgar"]);
        });
        test("the next test", || assert_eq(leader("stilgar").name, "Stilgar"));"#,
    );
    assert_eq!(error, None, "{told}");
}

#[test]
fn an_added_id_is_no_typo_and_a_misspelt_one_is() {
    check(r#"let g = den("wolves", #{}); assert(g.seats[1] != "wolves" && "fang" !in g.hands.guild);"#);
    for (comparison, meant) in [
        (r#"g.seats[1] == "wolvse""#, "wolves"),
        (r#""wolves_cheif" in g.seat("wolves").leaders"#, "wolves_chief"),
        (r#""windfal" in g.hands.wolves"#, "windfall"),
    ] {
        let (_, error) = run_under("", &format!("let g = den(\"wolves\", #{{}});\n{comparison}"));
        assert_says(error.unwrap_or_default(), &format!("did you mean \"{meant}\"?"));
    }
}

#[test]
fn a_game_lasts_as_long_as_its_patch_says() {
    check(
        r#"let long = #{ seats: ["emperor", "fremen", "guild"], patch: #{ "game.length": #{ turns: 15 } } };
        let g = position(long + #{ turn: 13 });
        g.skip_to("bidding", 15);
        assert_eq(g.turn, 15);
        assert_error(|| g.skip_to("storm", 16), "turns run from 1 to 15");
        assert_error(|| position(#{ seats: ["emperor", "guild"] }).skip_to("storm", 11), "turns run from 1 to 10");

        let last = simulate(long + #{ games: 2, bots: "easy", turn: 15, phase: "mentat" });
        assert_eq([last.endings.len(), last.endings[15 - 1]], [15, 2]);"#,
    );
}

#[test]
fn a_comparison_pairs_factions_by_id_and_a_sweep_varies_a_parameter() {
    let told = check(
        r#"let keys = #{ games: 3, bots: "easy", players: 3, turn: 10, phase: "mentat" };
        let apart = compare(keys + #{ variant: "wolves" }, #{ variant: "owls" });
        assert(!apart.factions.keys().some(|id| id == "wolves" || id == "owls"));
        assert_eq([apart.first.factions.wolves.of, apart.second.factions.owls.of], [3, 3]);
        print(apart);
        let same = compare(keys + #{ seats: ["wolves", "guild"], players: (), variant: "wolves" }, #{ variant: ["owls", "wolves"] });
        assert_eq([same.factions.wolves.difference, same.changed.count], [0, 0]);

        let gifts = sweep("gift", 1..=3, |gift| {
            let g = den("wolves", #{ phase: "mentat", hands: #{ wolves: ["windfall"] }, params: #{ gift: gift } });
            g.act("wolves", play("windfall"));
            g.spice.wolves
        });
        assert_eq(gifts.rows.map(|row| row.value), [6 + 1, 6 + 2, 6 + 3]);"#,
    );
    let (first, second) = told.split_once("Only in the second").unwrap();
    assert_says(first.split_once("Only in the first").unwrap().1, "Wolves");
    assert_says(second, "Owls");
}

#[test]
fn a_lesson_can_be_about_an_added_faction() {
    let (told, error) = run_under(
        "",
        r#"lesson("Wolves", || {
            let g = den("wolves", #{});
            den("owls", #{});
            scene(g, "wolves", "You lead the pack.");
            den("owls", #{});
            guess("Who is first?", #{
                answer: |g| g.seats[0], expect: "wolves", choices: ["wolves", "guild"], why: "wolves.start",
            });
            goal("Fill the den.", #{
                needs: #{ "6 are there": |g| g.forces("wolves", "wolves_den").total == 4 + 2 },
                solution: ship(#{ to: "wolves_den", forces: 2 }),
            });
        });"#,
    );
    assert_eq!(error, None, "{told}");
    assert_says(&told, "Scene, as Wolves");
    assert_says(&told, "Answer: Wolves.");
}

#[test]
fn the_odds_count_added_leaders_cards_and_places() {
    check(
        r#"let g = war("wolves", #{ patch: #{ wolves: #{ forces: 4 } } });
        let o = odds(g, "wolves");
        assert_eq(o.sure_win.action, plan(#{ dial: 2, leader: "wolves_chief" }), "2 + 6 ties 3 + 5");
        assert_eq(o.plans.len(), 2 * 5);
        near(o.sure_win.traitor, 1.0 / (2 + 5 + 1));   // each leader, and the Cheap Hero

        // The Fang kills the Guild's leader, so its dial alone must beat 0 + 2.
        let armed = war("wolves", #{ hands: #{ wolves: ["fang"] } });
        let feared = #{ hand: ["fang"], traitors: [], plan: plan(#{ dial: 0, leader: "wolves_aide", weapon: "fang" }) };
        let guild = odds(armed, "guild", #{ opponent: feared });
        assert_eq([guild.sure_win.action.arguments[0].dial, guild.sure_win.leader_lost], [2 + 1, 1]);"#,
    );
}

#[test]
fn the_odds_ask_who_wins_a_tie() {
    let told = check_under(
        "tie: |it| it.winner = it.defender",
        r#"let o = odds(carthag(#{}), "harkonnen");
        assert_eq(o.sure_win.action, plan(#{ dial: 4, leader: "feyd_rautha" }), "4 + 6 beats 4 + 5");
        print(o);"#,
    );
    assert_says(&told, "Atreides wins a tie.");

    let by_leader =
        r#"tie: |it, table| if table.battle.plans.atreides.leader == table.params.hero { it.winner = "atreides" }"#;
    let told = check_under(
        by_leader,
        r#"let g = carthag(#{ params: #{ hero: "lady_jessica" } });
        let o = odds(g, "harkonnen", #{ plan: #{ dial: 3, leader: "feyd_rautha" }, opponent: #{ traitors: [] } });
        near(o.chance, 24.0 / 25);
        assert_eq(o.best[0].beaten_by, plan(#{ dial: 4, leader: "lady_jessica" }));
        print(o);"#,
    );
    assert_says(&told, "who wins a tie depends on the plans.");

    let by_dial = r#"tie: |it, table| if table.battle.plans.atreides.dial == 2 { it.winner = "atreides" }"#;
    check_under(by_dial, r#"assert_error(|| odds(carthag(#{}), "harkonnen"), "a pair at a time");"#);
}

#[test]
fn the_odds_let_either_side_go_without_a_leader() {
    check_under(
        "may_go_without_leader: |it| it.allowed = true",
        r#"let g = carthag(#{});
        let o = odds(g, "harkonnen");
        assert_eq(o.plans.len(), (5 + 1) * 9);
        // No traitor can stop 8 forces alone, and they lose only to a 5 with a dial of 4.
        near(odds(g, "harkonnen", #{ plan: #{ dial: 8 } }).chance, 1 - 2.0 / ((5 + 1) * 5));"#,
    );
}

#[test]
fn the_odds_find_a_battle_wherever_a_variant_has_one() {
    check_under(
        "battlefields: |it, table| it.places += table.stormbound",
        r#"assert_error(|| odds(carthag(#{ storm: 11, variant: () }), "harkonnen"), "no battle");
        assert_eq(odds(carthag(#{ storm: 11 }), "harkonnen").sure_win.action, plan(#{ dial: 3, leader: "feyd_rautha" }));"#,
    );
}
