// Grumman: high is paid to add or remove Terror, low lets small entries pass, and its occupier is safe from Terror.

// Robbery lies in Carthag.
fn table(reserves, phase, more) {
    position(#{
        seats: ["emperor", "guild", "moritani"],
        phase: phase,
        forces: #{ moritani: #{ reserves: reserves } },
        terror: #{ carthag: ["robbery"] },
    } + more)
}

fn add(to) {
    power("grumman.high", #{ token: "sabotage", to: to })
}

const REMOVE = power("grumman.high", #{ token: "robbery" });

test("high: Moritani may add a token to a stronghold that has one, and takes 4 spice", || {
    let g = table(8, "collection", #{});
    g.act("moritani", add("carthag"));
    assert_eq(g.terror.carthag, ["robbery", "sabotage"]);
    assert_eq(g.seat("moritani").spice, 12 + 4);
});

test("high: or it may remove a token, and takes 4 spice", || {
    let g = table(8, "collection", #{});
    g.act("moritani", REMOVE);
    assert_eq(g.terror, #{});
    assert_eq(g.seat("moritani").spice, 12 + 4);
});

test("high: it does so once, and only in Spice Collection", || {
    let g = table(8, "collection", #{});
    g.act("moritani", add("carthag"));
    assert_refused(g, "moritani", REMOVE, "game.not_now");
    assert_refused(table(8, "shipment", #{}), "moritani", REMOVE, "game.not_now");
});

test("high: the storm is no bar, but an empty stronghold and the mobile one are closed", || {
    let g = table(8, "collection", #{ seats: ["ixians", "moritani"], storm: 11 });
    assert_refused(g, "moritani", add("arrakeen"), "grumman.high");
    assert_refused(g, "moritani", add("hidden_mobile_stronghold"), "grumman.high");
    g.act("moritani", add("carthag"));
    assert_eq(g.terror.carthag.len(), 1 + 1);
});

test("high: the others see how many tokens there are, and no face", || {
    let g = table(8, "collection", #{});
    g.act("moritani", add("carthag"));
    assert_eq(g.view("emperor").terror.carthag, [(), ()]);
    assert(!g.view("emperor").log.some(|event| event.text.contains("Sabotage")));
});

test("high: the Mentat Pause placement follows as usual, and still needs an empty stronghold", || {
    let g = table(8, "collection", #{});
    g.act("moritani", add("carthag"));
    g.skip_to("mentat");
    assert_refused(g, "moritani", power("terror.place", #{ token: "atomics", to: "carthag" }), "terror.place");
    g.act("moritani", power("terror.place", #{ token: "atomics", to: "arrakeen" }));
    assert_eq(g.terror.arrakeen, ["atomics"]);
});

test("high: with 7 on Grumman there is no such choice", || {
    assert_refused(table(7, "collection", #{}), "moritani", REMOVE, "grumman.high");
});

test("high: with the module off there is no such choice", || {
    assert_refused(table(8, "collection", #{ modules: [] }), "moritani", REMOVE, "homeworld.module");
});

test("high: no Karama stops it", || {
    let g = table(8, "collection", #{ hands: #{ emperor: ["karama"] } });
    g.declare("moritani", add("carthag"));
    assert_eq(g.seat("moritani").spice, 12 + 4, "it was paid with no window for a response");
    assert_refused(g, "emperor", play("karama", #{ cancel: "grumman.high" }), "homeworld.karama");
});

fn enter(g, faction, forces) {
    g.act(faction, ship(#{ to: "carthag", forces: forces }));
    g
}

fn assert_safe(g, face) {
    assert(g.events(face).len() > 0, "the face applied");
    assert_refused(g, "moritani", power("terror.trigger"), face);
    assert_refused(g, "moritani", power("moritani.enemy_of_my_enemy"), face);
    assert_eq(g.terror.carthag, ["robbery"]);
}

fn assert_exposed(g) {
    g.act("moritani", power("terror.trigger"));
    assert_eq(g.terror_spent, ["robbery"]);
}

test("low: with 7 on Grumman an entry of 2 allows no reveal and no offer of alliance", || {
    assert_safe(enter(table(7, "shipment", #{}), "emperor", 2), "grumman.low");
});

test("low: an entry of 3 allows the reveal", || {
    assert_exposed(enter(table(7, "shipment", #{}), "emperor", 3));
});

test("low: an elite counts 1, and forces already there count 0", || {
    let forces = #{ moritani: #{ grumman: 7 }, emperor: #{ carthag: 5 } };
    let g = table(7, "shipment", #{ mode: "advanced", forces: forces });
    assert_safe(enter(g, "emperor", #{ elite: 2 }), "grumman.low");
});

test("low: a shipment and a move are two entries, and are not added up", || {
    let g = table(7, "shipment", #{ forces: #{ moritani: #{ grumman: 7 }, emperor: #{ "arsunt:11": 2 } } });
    enter(g, "emperor", 2);
    g.act("emperor", move(#{ from: "arsunt", to: "carthag", forces: 2 }));
    assert_safe(g, "grumman.low");
});

test("low: advisors count 1 each", || {
    let g = table(7, "shipment", #{
        seats: ["bene_gesserit", "emperor", "moritani"],
        mode: "advanced",
        forces: #{ moritani: #{ grumman: 7 }, emperor: #{ carthag: 1 }, bene_gesserit: #{ carthag: #{ advisors: 1 } } },
    });
    assert_safe(enter(g.fork(), "bene_gesserit", 2), "grumman.low");
    assert_exposed(enter(g, "bene_gesserit", 3));
});

test("low: a No-Field counts 1, whatever it hides", || {
    let beside_the_token = |forces| {
        let g = table(7, "shipment", #{ seats: ["richese", "moritani"] });
        g.act("richese", ship(#{ to: "carthag", no_field: 5, forces: forces }));
        g
    };
    assert_safe(beside_the_token.call(1), "grumman.low");
    assert_exposed(beside_the_token.call(2));
});

test("low: the side is read at the reveal, after an Ambassador has turned Grumman high", || {
    let g = table(7, "shipment", #{
        seats: ["emperor", "ecaz", "moritani"],
        alliances: [["ecaz", "moritani"]],
        ambassadors: #{ carthag: "tleilaxu" },
    });
    enter(g, "emperor", 1);
    g.act("ecaz", power("ambassador.trigger", #{ faction: "moritani" }));
    g.act("moritani", power("ambassador.tleilaxu", #{ forces: 1 }));
    assert_exposed(g);
});

test("low: with 8 on Grumman, or with the module off, an entry of 1 is enough", || {
    assert_exposed(enter(table(8, "shipment", #{}), "emperor", 1));
    assert_exposed(enter(table(7, "shipment", #{ modules: [] }), "emperor", 1));
});

test("low: no Karama allows the reveal", || {
    let g = enter(table(7, "shipment", #{ hands: #{ moritani: ["karama"] } }), "emperor", 2);
    assert_refused(g, "moritani", play("karama", #{ cancel: "grumman.low" }), "homeworld.karama");
    assert_safe(g, "grumman.low");
});

// The Emperor has 1 force on Grumman, beside `natives`.
fn invaded(natives, more) {
    table(natives, "shipment", #{ forces: #{ moritani: #{ grumman: natives }, emperor: #{ grumman: 1 } } } + more)
}

test("occupied: the occupier's entry allows no reveal and no offer, and the token stays", || {
    assert_safe(enter(invaded(0, #{}), "emperor", 5), "grumman.occupied");
});

test("occupied: its ally is as safe", || {
    assert_safe(enter(invaded(0, #{ alliances: [["emperor", "guild"]] }), "guild", 5), "grumman.occupied");
});

test("occupied: a faction that is not its ally is not", || {
    assert_exposed(enter(invaded(0, #{}), "guild", 5));
});

test("occupied: an invader that faces 1 native force is not safe, nor is anyone with the module off", || {
    assert_exposed(enter(invaded(1, #{}), "emperor", 5));
    assert_exposed(enter(table(0, "shipment", #{ modules: [] }), "emperor", 5));
});

test("occupied: no Karama allows the reveal", || {
    let g = enter(invaded(0, #{ hands: #{ moritani: ["karama"] } }), "emperor", 5);
    assert_refused(g, "moritani", play("karama", #{ cancel: "grumman.occupied" }), "homeworld.karama");
    assert_safe(g, "grumman.occupied");
});
