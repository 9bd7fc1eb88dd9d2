//! Variants that add factions, from the command line.

use crate::desk::{Desk, Ran};

/// A new version of the Fremen.
const FREE_MEN: &str = r#"fn variant() {
    #{ factions: #{ free_men: #{
        name: "Free Men", replaces: "fremen", spice: 3, free_revival: 3, start: #{ sietch_tabr: 7 },
        leaders: #{ naib: #{ name: "Naib", strength: 7 } },
        world: #{ id: "deep_south", name: "Deep South", high_from: 3, high_battle: 2, low_battle: 2, occupied_spice: 1 },
    } } }
}"#;

fn run(desk: &Desk, line: &str) -> Ran {
    desk.run(&line.split(' ').collect::<Vec<_>>())
}

/// The seats of each game in a table of CSV, whose rows are all as long as its heading.
fn seats(ran: &Ran) -> Vec<Vec<String>> {
    let rows: Vec<Vec<&str>> = ran.ends(0).out.lines().map(|row| row.split(',').collect()).collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{}", ran.out);
    let column = rows[0].iter().position(|title| *title == "seats").unwrap();
    rows[1..].iter().map(|row| row[column].split(' ').map(String::from).collect()).collect()
}

#[test]
fn added_factions_sit_down_and_the_rest_are_drawn_as_without_them() {
    let desk = Desk::new();
    desk.write("free.rhai", FREE_MEN);
    let sim = "sim --games 6 --bots easy --format csv";
    let printed = seats(&run(&desk, sim));
    let ran = run(&desk, &format!("{sim} --variant reavers --variant free"));
    ran.prints("buzzell_low").prints("deep_south_low");
    assert!(printed.iter().flatten().any(|seat| seat == "fremen"));
    for (printed, homebrew) in printed.iter().zip(seats(&ran)) {
        let expected = printed.iter().map(|seat| seat.replace("fremen", "free_men"));
        let others: Vec<_> = expected.zip(homebrew).filter(|(expected, seat)| expected != seat).collect();
        assert!(matches!(&others[..], [(_, seat)] if seat == "reavers"), "{others:?}");
    }
    run(&desk, "sim --players 2 --variant reavers --variant zensunni --variant schemers")
        .ends(2)
        .complains("3 factions");
}

#[test]
fn the_flags_name_added_things_and_catch_a_typo() {
    let desk = Desk::new();
    let sim = "sim --games 2 --bots easy --variant reavers --seats";
    run(&desk, &format!("{sim} reavers,guild --patch guild.name=Spacers --patch reavers.forces=12 --param bounty=2"))
        .ends(0)
        .prints("Reavers")
        .prints("Spacers")
        .prints("Buzzell");
    let json = run(&desk, &format!("{sim} reavers,guild --patch game.length.turns=15 --format json")).json();
    assert_eq!((&json["factions"]["reavers"]["of"], json["endings"].as_array().unwrap().len()), (&2.into(), 15));
    run(&desk, &format!("{sim} reavres,guild")).ends(2).complains("did you mean \"reavers\"?");
    run(&desk, &format!("{sim} reavers,guild --param bounty=much")).ends(2).complains("params.bounty");
    run(&desk, &format!("{sim} reavers,guild --patch reavers.forces=many")).ends(2).complains("THING.KEY=N");
}

#[test]
fn each_side_of_a_comparison_names_its_own_factions() {
    let desk = Desk::new();
    desk.write("free.rhai", FREE_MEN);
    let compare = "compare --games 2 --bots easy";
    run(&desk, &format!("{compare} --seats fremen,guild --with-variant free")).ends(0).prints("Fremen, then Free Men");

    let sides = format!("{compare} --players 2 --variant reavers --with-variant zensunni --with-variant schemers");
    let json = run(&desk, &format!("{sides} --format json")).json();
    assert_eq!([&json["first"]["factions"]["reavers"]["of"], &json["second"]["factions"]["zensunni"]["of"]], [2, 2]);
    assert_eq!(json["factions"], serde_json::json!({}));
    for pair in seats(&run(&desk, &format!("{sides} --format csv"))).chunks(2) {
        assert!(pair[0].contains(&"reavers".into()) && pair[1].contains(&"schemers".into()), "{pair:?}");
    }
    let same =
        run(&desk, &format!("{compare} --players 2 --variant reavers --with-param bounty=1 --format json")).json();
    assert_eq!(same["changed"]["count"], 0);
}

#[test]
fn a_change_may_name_things_of_a_scripts_own_variant() {
    let desk = Desk::new();
    desk.write(
        "case.rhai",
        r#"test("theirs", || {
            let g = position(#{ seats: ["reavers", "guild"], variant: "reavers" });
            assert_eq([g.spice.reavers, g.params.bounty], [5, 1]);
        });
        test("no variant", || assert_eq(position(#{ seats: ["emperor", "guild"] }).spice.guild, 5));"#,
    );
    run(&desk, "test case.rhai --patch reavers.spice=9")
        .ends(1)
        .prints(r#"g.seat("reavers").spice is 9, not 5"#)
        .prints("1 passed, 1 failed");
    run(&desk, "test case.rhai --param bounty=2").ends(1).prints("1 passed, 1 failed");
    run(&desk, "run case.rhai --patch karr.strength=9").ends(0);
    run(&desk, "test case.rhai --patch reavrs.spice=9").ends(2).complains("did you mean \"reavers\"?");
    run(&desk, "run case.rhai --param bonty=2").ends(2).complains("did you mean \"bounty\"?");
    // A variant whose slots hold nothing yet leaves a game as it was.
    run(&desk, "test case.rhai --variant schemers").ends(0).prints("leaves 2 the same");
    run(&desk, "test case.rhai --coverage").ends(0).prints("reavers.raid").prints("card.glass_knife");
}

#[test]
fn the_search_for_interactions_seats_added_factions() {
    let desk = Desk::new();
    run(&desk, "interactions reavers.waves guild.half_price --variant reavers -o met.rhai").ends(0);
    assert!(desk.read("met.rhai").contains(r#"g.act("reavers""#));
    run(&desk, "test met.rhai").ends(0);
}

#[test]
fn the_repl_seats_added_factions_and_saves_them() {
    let desk = Desk::new();
    desk.write("free.rhai", FREE_MEN);
    let flags = ["--variant", "zensunni", "--variant", "free", "--patch", "atreides.forces=8"];
    let typed = "g.act(\"zensunni\", ship(#{ to: \"red_wall\", forces: 2 }));\n:save game.json\n:record case.rhai\n";
    desk.pipe(&flags, typed).ends(0).prints("Free Men 7").prints("Atreides 8").prints("Zensunni 6");
    assert!(desk.read("case.rhai").contains(r#"assert_eq(g.forces("zensunni", "red_wall").total, 6);"#));

    let typed = r#"g = position(#{
        seats: ["schemers", "guild"], variant: "schemers", slots: #{ rival: #{ schemers: "guild" } },
        forces: #{ schemers: #{ basin: 2 }, guild: #{ basin: 1 } },
    });
    :odds schemers
    :load game.json
    :options zensunni
    "#;
    desk.type_in(typed)
        .ends(0)
        .prints("Slots: rival (schemers guild)")
        .prints("Schemers (2 forces) against Guild (1 force)")
        .prints("from: red_wall");
}
