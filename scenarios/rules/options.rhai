// `g.options(seat)` lists exactly what a strict `act` accepts at this moment.
//
// Each test tries values on both sides of every limit, and compares those accepted with those listed.

// A strict game, stepped to its first prompt of this kind.
fn at(kind, keys) {
    let g = position(#{ seats: ["harkonnen", "emperor", "guild"] } + keys);
    advance(g, kind);
    g.strict = true;
    g
}

fn advance(g, kind) {
    while g.prompts[0].kind != kind { g.step(); }
}

fn names(g, seat) {
    g.options(seat).map(|option| option.name)
}

fn listed(g, seat, name, key) {
    g.options(seat).find(|option| option.name == name).keys.find(|choices| choices.key == key).values
}

// The candidates that a strict game accepts in the action that `make` builds from each.
fn accepted(g, seat, candidates, make) {
    let values = [];
    for value in candidates {
        if g.quote(seat, make.call(value)).ok { values.push(value); }
    }
    values
}

fn assert_same(actual, expected) {
    actual.sort();
    expected.sort();
    assert_eq(actual, expected);
}

// Every sector of every territory, as the options of a shipment list them with the storm out of the way.
fn every_place() {
    let places = [];
    for storm in [1, 10] {
        let g = at("ship", #{ seats: ["harkonnen", "emperor"], modules: [], storm: storm });
        for place in listed(g, "harkonnen", "ship", "to") {
            if place !in places { places.push(place); }
        }
    }
    places
}

const PLACES = every_place();

test("a seat that is not awaited has no options, and what is not listed is refused", || {
    let g = at("ship", #{ seats: ["harkonnen", "emperor"], forces: #{ harkonnen: #{ basin: 1 } } });
    assert_eq(names(g, "harkonnen"), ["ship", "pass"]);
    assert_eq(names(g, "emperor"), []);
    assert_refused(g, "harkonnen", move(#{ from: "basin", to: "sihaya_ridge", forces: 1 }), "game.not_now");
    assert_refused(g, "emperor", pass(), "game.not_now");
});

test("a compulsory prompt lists no pass", || {
    let g = at("dial", #{ phase: "storm" });
    assert_eq(names(g, "harkonnen"), ["dial"]);
    assert_eq(listed(g, "harkonnen", "dial", "sectors"), [1, 2, 3]);
    assert_eq(accepted(g, "harkonnen", 0..=20, |n| dial(n)), [1, 2, 3]);
});

test("charity is listed only for those who may claim it", || {
    let g = at("charity", #{ phase: "charity", spice: #{ harkonnen: 1, emperor: 2 } });
    assert_eq([names(g, "harkonnen"), names(g, "emperor")], [["charity", "pass"], ["pass"]]);
});

test("bids run from one over the top bid to the bidder's spice", || {
    let g = at("bid", #{ phase: "bidding", spice: #{ emperor: 6, guild: 3 } });
    g.act("harkonnen", bid(3));
    print(g.options("emperor")[0]);
    assert_eq(listed(g, "emperor", "bid", "spice"), [4, 5, 6]);
    assert_eq(accepted(g, "emperor", 0..=20, |n| bid(n)), [4, 5, 6]);
    g.act("emperor", pass());
    assert_eq(names(g, "guild"), ["pass"]);
});

test("revivals stop where the spice does", || {
    let g = at("revive", #{ phase: "revival", spice: #{ harkonnen: 1 }, forces: #{ harkonnen: #{ tanks: 5 } } });
    assert_eq(listed(g, "harkonnen", "revive", "forces"), [1, 2]);
    assert_eq(accepted(g, "harkonnen", 0..=5, |n| revive(#{ forces: n })), [1, 2]);
});

test("only leaders that may return and can be paid for are listed", || {
    let leaders = ["feyd_rautha", "beast_rabban", "piter_de_vries", "captain_iakin_nefud", "umman_kudu"];
    let g = at("revive", #{
        phase: "revival", spice: #{ harkonnen: 3 }, dead_leaders: leaders, face_down_leaders: ["umman_kudu"],
    });
    let expected = ["piter_de_vries", "captain_iakin_nefud"];
    assert_eq(listed(g, "harkonnen", "revive", "leader"), expected);
    assert_eq(accepted(g, "harkonnen", leaders, |name| revive(#{ leader: name })), expected);
});

test("with 1 spice a shipment can reach only the open strongholds and the worlds of other factions", || {
    let g = at("ship", #{
        storm: 14, spice: #{ harkonnen: 1 }, forces: #{ emperor: #{ carthag: 1 }, guild: #{ carthag: 1 } },
    });
    let expected = ["arrakeen", "habbanya_sietch", "tueks_sietch", "kaitain", "junction"];
    let places = PLACES + ["kaitain", "junction", "giedi_prime", "tanks", "reserves"];
    assert_eq(PLACES.len(), 86);
    print(g.options("harkonnen")[0]);
    assert_same(listed(g, "harkonnen", "ship", "to"), expected);
    assert_same(accepted(g, "harkonnen", places, |to| ship(#{ to: to, forces: 1 })), expected);
    assert_eq(listed(g, "harkonnen", "ship", "forces"), [1]);
});

test("a shipment lists as many forces as the spice would take to a stronghold", || {
    let g = at("ship", #{ spice: #{ harkonnen: 3 } });
    assert_eq(listed(g, "harkonnen", "ship", "forces"), [1, 2, 3]);
    assert_eq(accepted(g, "harkonnen", 0..=5, |n| ship(#{ to: "carthag", forces: n })), [1, 2, 3]);
});

test("the Guild's way home is listed once, by the name of its world", || {
    let g = at("ship", #{ seats: ["guild", "emperor"], forces: #{ guild: #{ carthag: 1 } } });
    let places = listed(g, "guild", "ship", "to");
    assert("junction" in places && "reserves" !in places);
});

test("a move lists the neighbours that the storm and the ally leave open", || {
    let g = at("move", #{
        storm: 16, alliances: [["harkonnen", "guild"]],
        forces: #{ harkonnen: #{ the_great_flat: 2 }, guild: #{ "plastic_basin:12": 1 } },
    });
    let expected = ["funeral_plain", "wind_pass:14", "wind_pass:15"];
    assert_same(listed(g, "harkonnen", "move", "to"), expected);
    assert_same(accepted(g, "harkonnen", PLACES, |to| move(#{ from: "the_great_flat", to: to, forces: 1 })), expected);
});

test("the Emperor's reserves are listed as a start for its move between its worlds", || {
    let g = at("move", #{ seats: ["emperor", "guild"], mode: "advanced", forces: #{ emperor: #{ basin: 1 } } });
    assert_same(listed(g, "emperor", "move", "from"), ["basin", "reserves"]);
});

test("a flight lists each place that it can reach, and no other", || {
    let g = at("move", #{
        storm: 15, forces: #{ harkonnen: #{ carthag: 2 }, emperor: #{ arrakeen: 1 }, guild: #{ arrakeen: 1 } },
    });
    let reached = accepted(g, "harkonnen", PLACES, |to| move(#{ from: "carthag", to: to, forces: 1 }));
    assert_same(listed(g, "harkonnen", "move", "to"), reached);
    assert("sietch_tabr" in reached && "arrakeen" !in reached && "the_great_flat" !in reached);
});

test("the aggressor is offered its own battles, without the Polar Sink or the storm", || {
    let everywhere = #{ basin: 1, carthag: 1, polar_sink: 1, kaitain: 1 };
    let g = at("fight", #{ phase: "battle", storm: 11, forces: #{ harkonnen: everywhere, guild: everywhere } });
    assert_eq(names(g, "harkonnen"), ["fight"]);
    assert_same(listed(g, "harkonnen", "fight", "place"), ["basin", "kaitain"]);
    let places = accepted(g, "harkonnen", everywhere.keys(), |to| fight(#{ place: to, against: "guild" }));
    assert_same(places, ["basin", "kaitain"]);
    assert_same(listed(g, "harkonnen", "fight", "against"), ["emperor", "guild"]);
});

test("a plan lists the dials that the spice allows, and each card in the slots that it fits", || {
    let hand = ["stunner", "shield", "baliset", "hajr"];
    let g = at("plan", #{
        mode: "advanced", phase: "battle", spice: #{ harkonnen: 1 }, hands: #{ harkonnen: hand },
        forces: #{ harkonnen: #{ basin: 3 }, guild: #{ basin: 1 } },
    });
    print(g.options("harkonnen")[0]);
    assert_eq(listed(g, "harkonnen", "plan", "dial"), [0, 0.5, 1, 1.5, 2]);
    let dials = [0, 0.5, 1, 1.5, 2, 2.5, 3];
    assert_eq(accepted(g, "harkonnen", dials, |n| plan(#{ dial: n, leader: "umman_kudu" })), [0, 0.5, 1, 1.5]);
    assert_eq(accepted(g, "harkonnen", dials, |n| plan(#{ dial: n, spice: 1, leader: "umman_kudu" })), [1, 1.5, 2]);

    let base = #{ dial: 0, leader: "umman_kudu" };
    assert_eq(listed(g, "harkonnen", "plan", "weapon"), ["stunner", "baliset"]);
    assert_eq(accepted(g, "harkonnen", hand, |card| plan(base + #{ weapon: card })), ["stunner", "baliset"]);
    assert_eq(listed(g, "harkonnen", "plan", "defense"), ["shield", "baliset"]);
    assert_eq(accepted(g, "harkonnen", hand, |card| plan(base + #{ defense: card })), ["shield", "baliset"]);
});

test("a card that may be played at any time is listed out of turn, if it has something to do", || {
    let keys = #{ seats: ["harkonnen", "emperor"], hands: #{ emperor: ["ghola"] } };
    assert_eq(names(at("ship", keys), "emperor"), []);
    let g = at("ship", keys + #{ forces: #{ emperor: #{ tanks: 2 } } });
    assert_eq(g.options("emperor").map(|option| option.action), [play("ghola")]);
    assert(g.quote("emperor", play("ghola", #{ forces: 2 })).ok);
});

test("a view lists the same options as the game", || {
    let g = at("bid", #{ phase: "bidding" });
    assert_eq(g.view("harkonnen").options(), g.options("harkonnen"));
});
