// A Truthtrance promise to ship to Arrakis is not kept on a world, and binds for as long as reserves can keep it.

fn ask(g, question) {
    g.act("atreides", play("truthtrance", #{ faction: "emperor", ask: "shipment" } + question));
}

// The Emperor's reserves are 2 normals on Kaitain, and only its Sardaukar are in the Tanks.
fn table(hand) {
    position(#{
        seats: ["emperor", "atreides"],
        mode: "advanced",
        forces: #{ emperor: #{ kaitain: 2, carthag: 13, salusa_secundus: 0 } },
        hands: #{ atreides: ["truthtrance"], emperor: hand },
    })
}

let invasion = ship(#{ to: "caladan", forces: 2 });
let landing = ship(#{ to: "arrakeen", forces: 2 });
let three = ship(#{ to: "arrakeen", forces: #{ normal: 2, elite: 1 } });
let ghola = play("ghola", #{ forces: #{ elite: 1 } });

test("a promise to ship to some territory is not kept by shipping to a world", || {
    let g = table([]);
    ask(g, #{});
    g.act("emperor", choose(true));
    assert_refused(g, "emperor", invasion, "truthtrance.binding");
    g.act("emperor", landing);
    assert_eq(g.forces("emperor", "arrakeen").total, 2);
});

test("a promise to ship to no territory leaves the worlds open", || {
    let g = table([]);
    ask(g, #{});
    g.act("emperor", choose(false));
    assert_refused(g, "emperor", landing, "truthtrance.binding");
    g.act("emperor", invasion);
    assert_eq(g.forces("emperor", "caladan").total, 2);
});

test("a promise about a world by name does bind", || {
    let g = table([]);
    ask(g, #{ to: "caladan" });
    g.act("emperor", choose(true));
    assert_refused(g, "emperor", landing, "truthtrance.binding");
    assert(g.quote("emperor", invasion).ok);
});

test("with two in reserve and no Ghola, a shipment of three cannot be promised", || {
    let g = table([]);
    ask(g, #{ to: "arrakeen", count: 3 });
    assert_refused(g, "emperor", choose(true), "truthtrance.binding");
});

test("a Sardaukar that a Ghola has put on Salusa Secundus counts toward keeping a promise", || {
    let g = table(["ghola"]);
    g.act("emperor", ghola);
    ask(g, #{ to: "arrakeen", count: 3 });
    g.act("emperor", choose(true));
    assert_refused(g, "emperor", landing, "truthtrance.binding");
    g.act("emperor", three);
    assert_eq(g.forces.emperor.arrakeen, #{ normal: 2, elite: 1 });
});

test("so does one that a Ghola in hand could put there, and the promise then binds the Emperor to play it", || {
    let g = table(["ghola"]);
    ask(g, #{ to: "arrakeen", count: 3 });
    g.act("emperor", choose(true));
    assert_refused(g, "emperor", landing, "truthtrance.binding");

    g.act("emperor", ghola);
    assert_eq(g.world("salusa_secundus").population, 1);
    g.act("emperor", three);
    assert_eq(g.forces.emperor.arrakeen, #{ normal: 2, elite: 1 });
});

test("a Ghola brings back one Sardaukar at most, so four cannot be promised", || {
    let g = table(["ghola"]);
    ask(g, #{ to: "arrakeen", count: 4 });
    assert_refused(g, "emperor", choose(true), "truthtrance.binding");
});
