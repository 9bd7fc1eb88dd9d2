// A declared Emperor action keeps its exact sources until it resolves, and a save that shifts them is refused.

// The Guild holds a Karama, so that each declaration waits for its answer.
fn empire(seats, setup) {
    position(#{
        seats: ["emperor", "guild"] + seats,
        mode: "advanced",
        forces: #{ emperor: #{ kaitain: 8, salusa_secundus: #{ normal: 4, elite: 3 } } },
        hands: #{ guild: ["karama"] },
    } + setup)
}

// Normals and Sardaukar on Kaitain, then on Salusa Secundus.
fn homes(g) {
    let kaitain = g.forces("emperor", "kaitain");
    let salusa = g.forces("emperor", "salusa_secundus");
    [[kaitain.normal, kaitain.elite], [salusa.normal, salusa.elite]]
}

// The game's save, with one normal moved from Kaitain to Salusa Secundus.
fn shifted(g) {
    let save = parse_json(g.to_json());
    let honest = save.to_json();
    assert_eq(homes(from_json(honest)), homes(g), "the save loads until it is edited");
    save.state["public"].seats[0][1].forces.kaitain.normal -= 1;
    save.state["public"].seats[0][1].forces.salusa_secundus.normal += 1;
    assert(save.to_json() != honest);
    save.to_json()
}

// A shipment of 2 from Kaitain and 2 from Salusa Secundus to Carthag, declared but not yet made.
fn declared(kind) {
    let sources = #{ kaitain: 2, salusa_secundus: #{ normal: 1, elite: 1 } };
    if kind == "Guild Ambassador" {
        let g = empire(["ecaz", "harkonnen"], #{
            storm: 9,
            alliances: [["emperor", "ecaz"]],
            ambassadors: #{ arrakeen: "guild" },
        });
        g.act("harkonnen", ship(#{ to: "arrakeen", forces: 1 }));
        g.act("ecaz", power("ambassador.trigger", #{ faction: "emperor" }));
        g.declare("emperor", power("ambassador.guild", #{ to: "carthag", forces: sources }));
        return g;
    }
    // The Guild cannot stop a Junction route, but Harkonnen might cancel its income.
    let g = empire(["harkonnen"], #{ hands: #{ guild: ["karama"], harkonnen: ["karama"] } });
    if kind == "Junction" {
        g.act("guild", power("junction.high", #{ faction: "emperor", price: "half" }));
    }
    g.declare("emperor", ship(#{ to: "carthag", from: sources }));
    g
}

const BEFORE = [[8, 0], [4, 3]];

for row in [["paid", 4], ["Junction", 4 / 2], ["Guild Ambassador", 0]] {
    let kind = row[0];
    test(`a declared ${kind} shipment keeps its sources through a reload`, || {
        let g = from_json(declared(kind).to_json());
        assert_eq(homes(g), BEFORE);
        g.settle();
        assert_eq(homes(g), [[8 - 2, 0], [4 - 1, 3 - 1]]);
        assert_eq(g.forces.emperor.carthag, #{ normal: 3, elite: 1 });
        assert_eq(g.seat("emperor").spice, 10 - row[1]);
    });

    test(`a save of a declared ${kind} shipment is refused if the same total sits on the other world`, || {
        let g = declared(kind);
        let save = shifted(g);
        assert_error(|| from_json(save), "declared");
        assert_eq(homes(g), BEFORE);
    });
}

for kind in ["paid", "Guild Ambassador"] {
    test(`the Guild's stop undoes a ${kind} shipment whole, after a reload too`, || {
        let g = from_json(declared(kind).to_json());
        g.act("guild", power("guild.special_karama"));
        g.settle();
        assert_eq(homes(g), BEFORE);
        assert_eq([g.forces("emperor", "carthag").total, g.seat("emperor").spice], [0, 10]);
        let another = g.quote("emperor", ship(#{ to: "carthag", forces: 1 }));
        assert_eq(another.ok, kind == "Guild Ambassador", "only the stopped shipment is lost");
    });
}

test("a save is refused if the declared sources themselves are edited", || {
    let save = parse_json(declared("paid").to_json());
    save.state.declared[0].action[1].from = #{ kaitain: 3, salusa_secundus: #{ elite: 1 } };
    assert_error(|| from_json(save.to_json()), "not the action that it declared");
});

// Richese might take the discarded Ghola with Semuta Drug, and the Guild might stop the Tleilaxu's spice for it.
fn ghola() {
    let hands = #{ emperor: ["ghola"], guild: ["karama"], richese: ["semuta_drug"] };
    let g = empire(["tleilaxu", "richese"], #{ hands: hands });
    g.declare("emperor", play("ghola", #{ forces: #{ normal: 2, elite: 1 } }));
    g
}

test("a Ghola that awaits the answers to its discard revives once through a reload", || {
    let g = from_json(ghola().to_json());
    g.settle();
    assert_eq(homes(g), [[8 + 2, 0], [4, 3 + 1]]);
    assert_eq([g.discards, g.seat("tleilaxu").spice], [["ghola"], 5 + 1]);
});

test("a save of that Ghola is refused if the same total sits on the other world", || {
    let save = shifted(ghola());
    assert_error(|| from_json(save), "cannot be loaded");
});

test("a Karama on a revival's payment sends it to the bank, and nothing is paid or revived twice", || {
    let g = empire(["tleilaxu"], #{ phase: "revival" });
    g.declare("emperor", revive(#{ forces: #{ normal: 2, elite: 1 } }));
    let g = from_json(g.to_json());
    g.act("guild", play("karama", #{ cancel: "tleilaxu.revival_payments" }));
    g.skip_to("shipment");
    assert_eq(homes(g), [[8 + 2, 0], [4, 3 + 1]]);
    assert_eq(g.seat("emperor").spice, 10 - 2 * 2);
    assert_eq(g.seat("tleilaxu").spice, 5 + 1, "only the spice for a free revival");
});

test("a Karama on the revival that the Emperor buys for its ally pays nothing at all", || {
    let g = empire(["harkonnen"], #{
        phase: "revival",
        forces: #{ harkonnen: #{ giedi_prime: 5 } },
        alliances: [["emperor", "harkonnen"]],
    });
    g.declare("emperor", power("emperor.alliance_revival", #{ forces: 3 }));
    g.act("guild", play("karama", #{ cancel: "emperor.alliance_revival" }));
    assert_eq([g.seat("emperor").spice, g.world("giedi_prime").population], [10, 5]);
});
