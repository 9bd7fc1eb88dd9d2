// No advisor is sent to a world, and Bene Gesserit forces on one are fighters that cannot flip.

fn table(forces) {
    position(#{ seats: ["harkonnen", "bene_gesserit", "atreides"], mode: "advanced", forces: forces })
}

let advisor = power("bene_gesserit.spiritual_advisor");

test("a shipment to a world brings no advisor, to that world or to the Polar Sink", || {
    let g = table(#{});
    g.act("harkonnen", ship(#{ to: "caladan", forces: 2 }));
    assert_refused(g, "bene_gesserit", advisor, "game.not_now");
    assert_refused(g, "bene_gesserit", power("bene_gesserit.accompany"), "game.not_now");
    assert_eq(g.world("wallach_ix").population, 20);
});

test("a garrison that lands on Arrakis does bring one", || {
    let g = position(#{ seats: ["guild", "bene_gesserit"], forces: #{ guild: #{ wallach_ix: 2 } } });
    g.act("guild", ship(#{ from: "wallach_ix", to: "carthag", forces: 2 }));
    g.act("bene_gesserit", advisor);
    assert_eq(g.forces("bene_gesserit", "polar_sink").total, 1);
});

test("the starting advisor cannot be put on a world", || {
    let g = new_game(#{ seats: ["bene_gesserit", "atreides"], mode: "advanced" });
    let start = "bene_gesserit.start_advisor";
    while g.prompts[0].rule != start {
        g.step();
    }
    assert_refused(g, "bene_gesserit", power(start, #{ to: "caladan" }), start);
});

test("a position cannot put advisors on a world", || {
    assert_error(|| table(#{ bene_gesserit: #{ caladan: #{ advisors: 2 } } }), "advisors");
});

test("Bene Gesserit lands on a world as fighters, and must fight there", || {
    let g = table(#{});
    g.act("bene_gesserit", ship(#{ to: "caladan", forces: 3 }));
    assert_eq(g.forces("bene_gesserit", "caladan"), #{ normal: 3, elite: 0, advisors: 0, total: 3 });
    g.skip_to("battle");
    assert(g.quote("bene_gesserit", fight(#{ place: "caladan", against: "atreides" })).ok);
});

test("advisors cannot be shipped from Arrakis to a world, even on a Junction offer", || {
    let g = position(#{
        seats: ["bene_gesserit", "guild"],
        mode: "advanced",
        forces: #{ bene_gesserit: #{ carthag: #{ advisors: 2 } }, guild: #{ carthag: 1 } },
    });
    g.act("guild", power("junction.high", #{ faction: "bene_gesserit", price: "full" }));
    assert_refused(g, "bene_gesserit", ship(#{ from: "carthag", to: "junction", forces: 2 }), "homeworld.advisors");
});

test("an intruder lets fighters flip in a territory, but not on a foreign world or on Wallach IX", || {
    let start = table(#{ bene_gesserit: #{ carthag: 2, caladan: 2 } });
    for place in ["carthag", "caladan", "wallach_ix"] {
        let g = start.fork();
        g.act("harkonnen", ship(#{ to: place, forces: 1 }));
        assert_eq(g.quote("bene_gesserit", power("bene_gesserit.intrusion")).ok, place == "carthag", place);
    }
});
