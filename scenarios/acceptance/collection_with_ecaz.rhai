// In Spice Collection, Ecaz's shared income and shared lots are settled apart from what the worlds pay.

// Ecaz and Harkonnen share Carthag. Ecaz occupies Junction and Harkonnen Grumman, and the Guild holds a Karama.
fn shared_city() {
    position(#{
        seats: ["ecaz", "harkonnen", "guild", "moritani"], mode: "advanced", phase: "collection",
        alliances: [["ecaz", "harkonnen"]], occupiers: #{ junction: "ecaz", grumman: "harkonnen" },
        forces: #{ ecaz: #{ carthag: 1 }, harkonnen: #{ carthag: 1 } },
        terror: #{ arrakeen: ["robbery"] }, hands: #{ guild: ["karama"] },
    })
}

// Ecaz has proposed to its ally Moritani that it take 1 of the 4 spice that they can carry from Red Chasm.
fn pending_split() {
    let g = position(#{
        seats: ["ecaz", "moritani", "guild"], phase: "collection", alliances: [["ecaz", "moritani"]],
        forces: #{ ecaz: #{ red_chasm: 1 }, moritani: #{ red_chasm: 1 } }, board_spice: #{ red_chasm: 8 },
        terror: #{ carthag: ["robbery"] },
    });
    g.act("ecaz", power("ecaz.shared_spice", #{ spice: 1 }));
    g
}

fn add_token() {
    power("grumman.high", #{ token: "sabotage", to: "carthag" })
}

test("with no Karama each ally takes the city's income and its world's", || {
    let g = shared_city();
    g.skip_to("mentat");
    assert_eq([g.seat("ecaz").spice, g.seat("harkonnen").spice], [12 + 2 + 2, 10 + 2 + 2 + 2]);
});

test("a Karama takes Ecaz's share of the city, and leaves occupation income, Giedi Prime and Grumman alone", || {
    let g = shared_city();
    g.act("guild", play("karama", #{ cancel: "ecaz.collection" }));
    g.act("moritani", power("grumman.high", #{ token: "robbery" }));
    g.skip_to("mentat");
    assert_eq(g.spice, #{ ecaz: 12 + 2, harkonnen: 10 + 2 + 2 + 2, guild: 5, moritani: 12 + 4 });
    assert_order(g.log, ["collection.income", "occupation.income", "giedi_prime.high", "grumman.high"]);
});

test("Grumman's choice waits for a pending split, and trying it early leaves the proposal standing", || {
    let g = pending_split();
    g.strict = true;
    assert_refused(g, "moritani", add_token(), "game.not_now");
    assert_eq([g.seat("ecaz").spice, g.seat("moritani").spice, g.spice_at("red_chasm")], [12, 12, 8]);

    g.act("moritani", choose(true));
    assert_eq([g.seat("ecaz").spice, g.seat("moritani").spice], [12 + 1, 12 + 3]);
});

test("the split and then Grumman's choice are each settled once, with a reload before each", || {
    let g = from_json(pending_split().to_json());
    g.act("moritani", choose(true));
    g = from_json(g.to_json());
    g.act("moritani", add_token());
    g.skip_to("mentat");
    assert_eq([g.seat("ecaz").spice, g.seat("moritani").spice], [12 + 1, 12 + 3 + 4]);
    assert_eq(g.spice_at("red_chasm"), 8 - 4);
    assert_eq(g.terror.carthag.len(), 2);
});

test("refusing the split halves the lot and does not decline Grumman's choice", || {
    let g = pending_split();
    g.act("moritani", choose(false));
    g.act("moritani", add_token());
    assert_eq([g.seat("ecaz").spice, g.seat("moritani").spice], [12 + 2, 12 + 2 + 4]);
});
