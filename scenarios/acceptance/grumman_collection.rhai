// In Collection, high Grumman lets Moritani add or remove one Terror token for 4 spice, or decline.

// One token lies in Carthag and another in Arrakeen. The Emperor holds a Karama.
fn collecting(population) {
    position(#{
        seats: ["emperor", "moritani"], phase: "collection", forces: #{ moritani: #{ grumman: population } },
        terror: #{ carthag: ["robbery"], arrakeen: ["atomics"] }, hands: #{ emperor: ["karama"] },
    })
}

fn add(to) {
    power("grumman.high", #{ token: "sabotage", to: to })
}

fn remove() {
    power("grumman.high", #{ token: "robbery" })
}

// How many tokens are on the board, in the supply and spent.
fn tokens(g) {
    let placed = g.terror.values().reduce(|sum, stack| sum + stack.len(), 0);
    [placed, g.seat("moritani").terror_supply.len(), g.terror_spent.len()]
}

test("adding moves a token from the supply onto another, and pays 4", || {
    let g = collecting(8);
    g.act("moritani", add("carthag"));
    assert_eq(tokens(g), [2 + 1, 4 - 1, 0]);
    assert_eq(g.seat("moritani").spice, 12 + 4);
});

test("removing returns one to the supply, and pays 4", || {
    let g = collecting(8);
    g.act("moritani", remove());
    assert_eq(tokens(g), [2 - 1, 4 + 1, 0]);
    assert_eq(g.seat("moritani").spice, 12 + 4);
});

test("declining changes nothing and pays nothing", || {
    let g = collecting(8);
    g.act("moritani", pass());
    assert_eq(tokens(g), [2, 4, 0]);
    assert_eq(g.seat("moritani").spice, 12);
});

test("a token is added only to a stronghold that has one, and only while Grumman is high", || {
    assert_refused(collecting(8), "moritani", add("sietch_tabr"), "grumman.high");
    assert(!collecting(7).quote("moritani", add("carthag")).ok);
});

test("whichever it chose, there is no second choice or payment, even after a reload", || {
    for (choice, i) in [add("carthag"), remove(), pass()] {
        let g = collecting(8);
        g.act("moritani", choice);
        g = from_json(g.to_json());
        assert(!g.quote("moritani", power("grumman.high", #{ token: "atomics" })).ok);
        g.skip_to("mentat");
        assert_eq(g.seat("moritani").spice, [12 + 4, 12 + 4, 12][i]);
    }
});

test("no choice opens a window for Karama", || {
    assert_refused(collecting(8), "emperor", play("karama", #{ cancel: "grumman.high" }), "homeworld.karama");
    for choice in [add("carthag"), remove(), pass()] {
        let g = collecting(8);
        g.declare("moritani", choice);
        assert_eq(g.phase, "mentat");
    }
});

test("after any of them the Mentat Pause placement is still there, free, and needs an empty stronghold", || {
    for choice in [add("carthag"), remove(), pass()] {
        let g = collecting(8);
        g.act("moritani", choice);
        let spice = g.seat("moritani").spice;
        assert_refused(g, "moritani", power("terror.place", #{ token: "extortion", to: "arrakeen" }), "terror.place");
        g.act("moritani", power("terror.place", #{ token: "extortion", to: "sietch_tabr" }));
        assert_eq([g.terror.sietch_tabr, g.seat("moritani").spice], [["extortion"], spice]);
    }
});
