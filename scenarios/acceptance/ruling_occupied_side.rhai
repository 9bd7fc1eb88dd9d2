// An occupied world whose natives are back at high population: both sides apply, it stays low, or it is freed.

// Harkonnen occupies Wallach IX, and Bene Gesserit revives its eleventh force there.
fn revived(option) {
    let g = position(#{
        seats: ["bene_gesserit", "harkonnen"],
        phase: "revival",
        rulings: #{ occupied_side: option },
        forces: #{ bene_gesserit: #{ wallach_ix: 10 } },
        occupiers: #{ wallach_ix: "harkonnen" },
    });
    g.act("bene_gesserit", revive(#{ forces: 1 }));
    g
}

test("both: the world is high and loses the low bonuses, but the low and occupied faces stay", || {
    let g = revived("both");
    assert_eq(g.world("wallach_ix").faces, ["wallach_ix.high", "wallach_ix.low", "wallach_ix.occupied"]);
    assert_eq(g.world("wallach_ix").battle_number, 3);
    assert_eq(g.seat("bene_gesserit").free_revival, 1);
});

test("forced_low: the world is low in every respect, until the occupation ends", || {
    let g = revived("forced_low");
    assert_eq(g.world("wallach_ix").faces, ["wallach_ix.low", "wallach_ix.occupied"]);
    assert_eq(g.world("wallach_ix").battle_number, 2);
    assert_eq(g.seat("bene_gesserit").free_revival, 1 + 1);

    g.skip_to("storm");
    assert_eq(g.world("wallach_ix").faces, ["wallach_ix.high"]);
});

test("high_liberates: turning high ends the claim", || {
    let g = revived("high_liberates");
    assert_eq(g.world("wallach_ix").faces, ["wallach_ix.high"]);
    assert_eq(g.world("wallach_ix").occupier, ());
});

// A garrison beside `natives` sees the turn out.
fn after_rollover(option, natives) {
    let g = position(#{
        seats: ["bene_gesserit", "harkonnen"],
        phase: "mentat",
        rulings: #{ occupied_side: option },
        forces: #{ bene_gesserit: #{ wallach_ix: natives }, harkonnen: #{ wallach_ix: 1 } },
    });
    g.skip_to("storm");
    g.world("wallach_ix")
}

test("high_liberates: no claim is gained on a high world, though one is on a low world", || {
    assert_eq(after_rollover("high_liberates", 11).occupier, ());
    assert_eq(after_rollover("high_liberates", 10).occupier, "harkonnen");
});

test("a claim gained on a high world turns it low under forced_low, but not under both", || {
    assert_eq(after_rollover("forced_low", 11).side, "low");
    assert_eq(after_rollover("both", 11).side, "high");
});
