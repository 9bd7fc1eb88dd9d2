// The low face of Kaitain, written in Rhai. It plays exactly as the printed one does, so it is a place to start
// from: change `keep_half` and run `sandtable sim --variant FILE`.

fn variant() {
    #{ rules: [#{ id: "kaitain.low", on: #{ split: Fn("keep_half") } }] }
}

// The engine asks how much of each payment its payee keeps, and calls this only while the face is in force.
fn keep_half(split) {
    if split.payee == "emperor" && split.due == "bidding.sale" {
        split.kept = (split.spice + 1) / 2;
    }
}

// Atreides buys a card for 5, with so many Emperor forces on Kaitain.
fn sale(at_home, rules) {
    let g = position(#{
        seats: ["atreides", "emperor"],
        phase: "bidding",
        forces: #{ emperor: #{ kaitain: at_home } },
        variant: rules,
    });
    g.act("atreides", bid(5));
    g.settle();
    g
}

test("low, the Emperor keeps half of 5, rounded up, under either face", || {
    assert_eq(sale(4, ()).spice.emperor, 10 + 3);
    assert_eq(sale(4, "kaitain_low").spice.emperor, 10 + 3);
});

test("high, the face in Rhai is not asked", || {
    assert_eq(sale(5, "kaitain_low").spice.emperor, 10 + 5);
});
