// Besides its spice, low Tupile shows CHOAM one count of its choice, both counts, or their total.

// What CHOAM is told of a Harkonnen with 7 spice, 3 weapons, 2 defenses and a Worthless card.
fn report(option, keys) {
    let g = position(#{
        seats: ["choam", "harkonnen"],
        rulings: #{ tupile_disclosure: option },
        forces: #{ choam: #{ tupile: 10, giedi_prime: 1 } },
        spice: #{ harkonnen: 7 },
        hands: #{ harkonnen: ["crysknife", "lasgun", "weirding_way", "shield", "chemistry", "kulon"] },
    });
    g.act("choam", power("tupile.low", #{ faction: "harkonnen" } + keys));
    let told = g.view("choam").events("tupile.low").reduce(|told, event| told + event.text, "");
    ["7 spice", "3 weapons", "2 defenses", "5 weapons or defenses"].filter(|words| told.contains(words))
}

test("choam_picks: CHOAM names weapons or defenses, and learns that count alone", || {
    assert_eq(report("choam_picks", #{ ask: "weapons" }), ["7 spice", "3 weapons"]);
    assert_eq(report("choam_picks", #{ ask: "defenses" }), ["7 spice", "2 defenses"]);
});

test("both_counts: CHOAM learns each count", || {
    assert_eq(report("both_counts", #{}), ["7 spice", "3 weapons", "2 defenses"]);
});

test("one_total: CHOAM learns only their sum", || {
    assert_eq(report("one_total", #{}), ["7 spice", "5 weapons or defenses"]);
});
