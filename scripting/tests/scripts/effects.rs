//! What a variant's rules can remember, read and do, beyond spice, forces and cards.

use crate::variants::{fails, holds};

/// A variant with some keys, and a power `house.use` that anyone may use at any time.
fn power(keys: &str, choice: &str) -> String {
    format!(
        r#"#{{ {keys} rules: [#{{ id: "house.use", text: "It is used.", referee: true,
            choice: #{{ at_will: "any_time", {choice} }} }}] }}"#
    )
}

const USE: &str = r#"g.act("harkonnen", power("house.use"));"#;

#[test]
fn slots_belong_to_the_table_a_place_or_one_seat_and_can_hold_names() {
    let slots =
        r#"slots: #{ pot: #{ of: "table" }, wells: #{ of: "place" }, foe: #{ holds: "leader", secret: true } },"#;
    let run = r#"run: |pick, table| {
        set_slot("pot", table.slot("pot") + 2);
        set_slot("wells", "carthag", 7);
        set_slot("foe", pick.seat, "duncan_idaho");
    }"#;
    let transcript = holds(
        &power(slots, run),
        &format!(
            r#"let g = at(#{{ slots: #{{ pot: 3 }} }}); {USE}
            assert_eq([g.slots.pot, g.slots.wells.carthag], [3 + 2, 7]);
            assert_eq(g.view("harkonnen").slots.foe.harkonnen, "duncan_idaho");
            assert_eq(g.view("atreides").slots.foe.harkonnen, ());
            assert(g.view("atreides").log.all(|event| "Duncan" !in event.text));"#
        ),
    );
    assert!(transcript.contains("Duncan Idaho"), "{transcript}");
}

#[test]
fn dice_come_from_the_games_own_stream() {
    holds(
        &power("", r#"run: || (), then: |pick| pay(#{ from: "bank", to: pick.seat, spice: random(1, 6) })"#),
        &format!(
            r#"fn roll(seed) {{ let g = at(#{{ seed: seed }}); {USE} g.spice.harkonnen - 10 }}
            let seen = [];
            for seed in 0..60 {{
                let die = roll(seed);
                assert_eq(roll(seed), die);
                if die !in seen {{ seen.push(die) }}
            }}
            seen.sort();
            assert_eq(seen, [1, 2, 3, 4, 5, 6]);"#
        ),
    );
}

#[test]
fn a_quote_can_neither_roll_nor_read_anothers_secret() {
    for (spice, words) in [("random(1, 6)", "`then`"), (r#"table.spice("atreides")"#, "secret")] {
        let run = format!(r#"run: |pick, table| pay(#{{ from: "bank", to: pick.seat, spice: {spice} }})"#);
        fails(&power("", &run), &format!("let g = at(#{{}}); {USE}"), words);
    }
}

#[test]
fn the_map_is_read_by_borders() {
    let run = r#"run: |pick, table| {
        let near = table.neighbours("arrakeen");
        near.sort();
        tell(`${near} ${table.distance("arrakeen", "carthag")} ${table.distance("arrakeen", "caladan") == ()}`);
    }"#;
    let transcript = holds(&power("", run), &format!("let g = at(#{{}}); {USE}"));
    assert!(transcript.contains(r#"["imperial_basin", "old_gap", "rim_wall_west"] 2 true"#), "{transcript}");
}

#[test]
fn alliances_are_made_and_broken_but_never_of_three() {
    let run = r#"run: |pick, table| if table.ally(pick.seat) == () { ally(pick.seat, "guild") } else { break_alliance("guild") }"#;
    let three = r#"let g = at(#{ seats: ["harkonnen", "atreides", "guild"] });"#;
    let script =
        format!(r#"{three} {USE} assert_eq(g.seat("guild").ally, "harkonnen"); {USE} assert_eq(g.alliances, []);"#);
    holds(&power("", run), &script);

    let words = "alliances of three";
    fails(&power("", r#"run: || ally("harkonnen", "atreides", "guild")"#), &format!("{three} {USE}"), words);
    fails(
        "#{}",
        r#"at(#{ seats: ["harkonnen", "atreides", "guild"], alliances: [["harkonnen", "atreides", "guild"]] });"#,
        words,
    );
    fails("#{ alliance_size: 3 }", three, words);
}

#[test]
fn a_seventh_seat_is_refused_by_name() {
    let seven = r#"at(#{ seats: ["harkonnen", "atreides", "guild", "emperor", "fremen", "ixians", "choam"] });"#;
    fails("#{}", seven, "seventh seat");
    fails("#{ seats: 7 }", "at(#{});", "seventh seat");
}

#[test]
fn forces_that_leave_the_game_stay_out_of_it() {
    holds(
        &power("", r#"run: |pick| remove_forces(#{ faction: pick.seat, place: "carthag", forces: 3 })"#),
        &format!(
            r#"let g = at(#{{ forces: #{{ harkonnen: #{{ carthag: 5 }} }} }}); {USE}
            let left = |g| ["carthag", "tanks", "giedi_prime"].map(|place| g.forces("harkonnen", place).total);
            assert_eq(left.call(g), [5 - 3, 0, 20 - 5]);
            assert_eq(left.call(from_json(g.to_json())), [5 - 3, 0, 20 - 5]);
            assert_eq(at(#{{ removed_forces: #{{ harkonnen: 3 }} }}).world("giedi_prime").population, 20 - 3);"#
        ),
    );
}

#[test]
fn a_save_loads_after_a_rule_has_taken_forces_from_a_declared_shipment() {
    holds(
        r#"#{ rules: [#{ id: "house.cull", text: "It is used.", on: #{
            card_played: |it| remove_forces(#{ faction: "guild", place: "junction", forces: 3 }) } }] }"#,
        r#"let hands = #{ harkonnen: ["karama"], emperor: ["baliset"] };
        let g = at(#{ seats: ["guild", "harkonnen", "emperor"], hands: hands });
        g.declare("guild", ship(#{ to: "basin", forces: 2 }));
        g.declare("harkonnen", play("karama", #{ cancel: "guild.half_price" }));
        let loaded = from_json(g.to_json());
        assert_eq([loaded.prompts[0].kind, loaded.forces("guild", "junction").total], ["interrupt", 20 - 3]);"#,
    );
}

#[test]
fn a_battle_is_not_fought_once_a_rule_has_left_one_side_without_forces() {
    let kill = r#"kill(#{ faction: "atreides", place: "carthag", forces: 2 })"#;
    let start =
        r#"let g = at(#{ phase: "battle", forces: #{ harkonnen: #{ carthag: 5 }, atreides: #{ carthag: 2 } } });"#;
    let fight = r#"g.act("harkonnen", fight(#{ place: "carthag", against: "atreides" }));"#;
    let end = r#"g.skip_to("collection");
        assert_eq([g.forces("harkonnen", "carthag").total, g.forces("atreides", "tanks").total], [5, 2]);
        assert(g.log.all(|event| event.rule != "battle.reveal"));"#;

    let at_once =
        format!(r#"#{{ rules: [#{{ id: "house.rout", text: "They flee.", on: #{{ battle_began: |it| {kill} }} }}] }}"#);
    let transcript = holds(&at_once, &format!("{start} {fight} {end}"));
    assert!(
        transcript.contains("There is no battle in Carthag, since no forces of Atreides are left there"),
        "{transcript}"
    );
    fails(&at_once, &format!(r#"{start} odds(g, "harkonnen");"#), "the battle does not get as far as its plans");
}

#[test]
fn a_card_taken_at_random_and_a_seats_own_leader_are_prices() {
    for (effect, payable, unpayable) in [
        (
            "discard(#{ faction: pick.seat, count: 2 })",
            r#"hands: #{ harkonnen: ["baliset", "shield"] }"#,
            r#"hands: #{ harkonnen: ["baliset"] }"#,
        ),
        (r#"give_card(#{ from: pick.seat, to: "atreides" })"#, r#"hands: #{ harkonnen: ["baliset"] }"#, ""),
        (r#"kill_leader("feyd_rautha")"#, "", r#"dead_leaders: ["feyd_rautha"]"#),
    ] {
        holds(
            &power("", &format!(r#"run: |pick| {{ {effect}; pay(#{{ from: "bank", to: pick.seat, spice: 9 }}); }}"#)),
            &format!(
                r#"assert_refused(at(#{{ {unpayable} }}), "harkonnen", power("house.use"), "house.use");
                let g = at(#{{ {payable} }}); {USE} assert_eq(g.seat("harkonnen").spice, 10 + 9);"#
            ),
        );
    }
}

#[test]
fn a_card_that_is_like_another_is_told_by_its_own_name() {
    let transcript = holds(
        r#"#{ cards: #{ levy: #{ like: "amal" } } }"#,
        r#"let g = at(#{ hands: #{ harkonnen: ["levy"] } }); g.act("harkonnen", play("levy"));"#,
    );
    assert!(transcript.contains("Harkonnen plays Levy: every faction pays half its spice"), "{transcript}");

    let transcript = holds(
        r#"#{ cards: #{ dirge: #{ like: "la_la_la" } } }"#,
        r#"let g = at(#{ seats: ["harkonnen", "choam"], phase: "revival", hands: #{ choam: ["dirge"] },
                         forces: #{ harkonnen: #{ tanks: 2 } } });
           g.act("choam", play("dirge", #{ faction: "harkonnen" }));"#,
    );
    assert!(transcript.contains("CHOAM plays Dirge: Harkonnen gets no free revival"), "{transcript}");
}

#[test]
fn a_mistaken_answer_comes_with_a_way_forward_that_works() {
    let ship = r#"let g = at(#{}); g.act("harkonnen", ship(#{ to: "carthag", forces: 3 }));"#;
    let rule = |on: &str| format!(r#"#{{ rules: [#{{ id: "house.rule", text: "It is so.", on: #{{ {on} }} }}] }}"#);
    for (mistake, advice, mended, fare) in [
        ("fare: |it| it.spice -= 4", "`max(0, ...)`", "fare: |it| it.spice = max(0, it.spice - 4)", 0),
        ("fare: |it| it.spice *= 0.5", "`(n + 1) / 2`", "fare: |it| it.spice = (it.spice + 1) / 2", 2),
        ("fare: |it| it.spice *= 400", "`min(999, ...)`", "fare: |it| it.spice = min(999, it.spice * 2)", 6),
        (
            r#"fare: |it, table| if table.battle.winner == "atreides" { it.spice = 0 }"#,
            "`?.winner`",
            r#"fare: |it, table| if table.battle?.winner == "atreides" { it.spice = 0 }"#,
            3,
        ),
        (
            r#"fare: |it, table| if table.card("chaumas").class == "poison" { it.spice = 0 }"#,
            "a class is one of weapon, defense",
            r#"fare: |it, table| if table.card("chaumas").class == "weapon" { it.spice = 0 }"#,
            0,
        ),
    ] {
        fails(&rule(mistake), ship, advice);
        holds(&rule(mended), &format!(r#"{ship} assert_eq(g.seat("harkonnen").spice, 10 - {fare});"#));
    }
    let borrower = r#"#{ factions: #{ fish: #{ spice: 1, free_revival: 1, leaders: #{ nayla: #{ strength: 1 } }, borrows: ["voice"] } } }"#;
    fails(borrower, "at(#{});", r#"did you mean "bene_gesserit.voice"?"#);
}

#[test]
fn a_real_shipment_sets_off_terror_and_a_transfer_does_not() {
    let start = r#"let g = at(#{ seats: ["harkonnen", "moritani"], terror: #{ carthag: ["extortion"] } });"#;
    for (effect, is_asked) in [("ship", true), ("transfer", false)] {
        let run =
            format!(r#"run: |pick| {effect}(#{{ faction: pick.seat, from: "reserves", to: "carthag", forces: 2 }})"#);
        let check = format!(r#"assert_eq(g.prompts.some(|it| it.rule.starts_with("terror.")), {is_asked});"#);
        holds(&power("", &run), &format!("{start} {USE} {check}"));
    }
}

#[test]
fn an_added_spice_card_blows_and_a_printed_thing_takes_a_new_name() {
    let transcript = holds(
        r#"#{
            spice_cards: #{ basin_blow: #{ place: "basin", spice: 9 } },
            patch: #{ basin: #{ name: "The Bowl" }, harkonnen: #{ name: "House Rabban", forces: 12 } },
        }"#,
        r#"let g = at(#{ phase: "spice_blow", decks: #{ spice: ["basin_blow"] } });
        g.skip_to("shipment");
        assert_eq([g.spice_at("basin"), g.world("giedi_prime").population], [9, 12]);
        g.act("harkonnen", ship(#{ to: "basin", forces: 1 }));"#,
    );
    assert!(transcript.contains("House Rabban ships 1 force from Giedi Prime to The Bowl"), "{transcript}");
}

#[test]
fn a_payment_is_told_even_if_it_is_just_what_was_picked() {
    let choice =
        r#"keys: [#{ key: "spice", max: 5 }], run: |pick| pay(#{ from: pick.seat, to: "bank", spice: pick.spice })"#;
    let transcript =
        holds(&power("", choice), r#"let g = at(#{}); g.act("harkonnen", power("house.use", #{ spice: 4 }));"#);
    assert!(transcript.contains("Harkonnen pays the bank 4 spice"), "{transcript}");
}

#[test]
fn forces_that_a_choice_has_its_seat_lose_are_a_price() {
    holds(
        &power("", r#"run: |pick| lose(#{ faction: pick.seat, place: "carthag", count: 3 })"#),
        r#"let can = |there| {
            let g = at(#{ forces: #{ harkonnen: #{ carthag: there } } });
            g.quote("harkonnen", power("house.use")).ok
        };
        assert_eq([can.call(2), can.call(3)], [false, true]);"#,
    );
}

#[test]
fn an_alliance_advantage_is_in_force_only_with_an_ally() {
    holds(
        r#"#{ rules: [#{ id: "guild.gift", text: "Free.", owner: "guild", alliance: true, on: #{ fare: |it| it.spice = 0 } }] }"#,
        r#"let stands = |alliances| at(#{ seats: ["guild", "emperor", "ixians"], alliances: alliances }).why("guild.gift").in_force;
        assert_eq([stands.call([]), stands.call([["guild", "emperor"]])], [false, true]);"#,
    );
}
