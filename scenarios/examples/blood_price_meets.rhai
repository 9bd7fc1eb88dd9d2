// My Harkonnen take 1 spice for each enemy force they kill, and Giedi Prime is high from 4. Play it, and show which
// rules it interacts with. The variant is scenarios/variants/blood_price.rhai.

const GAMES = 200;

test("Harkonnen kills 5 for 5 spice, and with 4 at home still earns from a high Giedi Prime", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        phase: "battle",
        forces: #{ harkonnen: #{ giedi_prime: 4, "hagga_basin:13": 8 }, atreides: #{ "hagga_basin:13": 5 } },
        board_spice: #{ "hagga_basin:13": 6 },
        variant: "blood_price",
    });
    assert_eq(g.world("giedi_prime").side, "high", "as printed, it is high from 7");

    g.act("harkonnen", fight(#{ place: "hagga_basin", against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: 4, leader: "feyd_rautha" }));
    g.act("atreides", plan(#{ dial: 5, leader: "duncan_idaho" }));
    g.settle();
    assert_eq(g.spice.harkonnen, 10 + 5);
    print(g.why("harkonnen.blood_price"));

    // The 4 survivors gather all 6 spice, and the high face adds 2.
    g.skip_to("mentat");
    assert_eq(g.spice.harkonnen, 10 + 5 + 6 + 2);
});

test("the rules that it interacts with in bot games", || {
    let findings = interactions("harkonnen.blood_price", #{ variant: "blood_price", games: GAMES });
    print(findings);

    let captures = findings.meets.filter(|it| it.rule == "harkonnen.capture");
    assert(captures.all(|it| it.changed == 0), "a capture comes after the same battle, and changes nothing");
});
