// Shai-Hulud, the Sandtrout, and the two cards that meddle with a blow: Harvester and Thumper.

// These cards are about to be turned. The last blow was in the Red Chasm, where the Guild still is.
fn blow(deck, keys) {
    position(#{
        seats: ["emperor", "guild", "harkonnen"], modules: [], phase: "spice_blow", decks: #{ spice: deck },
        last_blows: ["red_chasm"], board_spice: #{ red_chasm: 8 }, forces: #{ guild: #{ red_chasm: 3 } },
    } + keys)
}

fn holding(card) { #{ hands: #{ emperor: [card] } } }

// Plays out the phase, and counts the Nexuses in it.
fn nexuses(g) {
    let count = 0;
    let open = false;
    while g.phase == "spice_blow" {
        let was_open = open;
        open = g.prompts.some(|prompt| prompt.kind == "nexus");
        if open && !was_open { count += 1; }
        g.step();
    }
    count
}

fn chasm(g) { [g.forces("guild", "red_chasm").total, g.spice_at("red_chasm")] }

let first_turn = #{ turn: 1, last_blows: [] };
let allies = #{ alliances: [["emperor", "harkonnen"]] };

test("Shai-Hulud devours, is followed by a new blow and a Nexus, and is discarded", || {
    let g = blow(["shai_hulud", "old_gap"], #{});
    assert_eq([nexuses(g), chasm(g), g.spice_at("old_gap")], [1, [0, 0], 6]);
    assert_eq(g.decks.spice.filter(|card| card == "shai_hulud").len(), 6 - 1);
});

test("on turn 1 Shai-Hulud and the Sandtrout are ignored and shuffled back", || {
    let g = blow(["sandtrout", "shai_hulud", "old_gap"], first_turn);
    assert_eq([nexuses(g), g.spice_at("old_gap"), g.sandtrout], [0, 6, false]);
    assert_eq(g.decks.spice.len(), 15 + 6 + 1 - 1);
});

test("the Sandtrout ends every alliance and is set aside, and the next card is not doubled", || {
    let g = blow(["sandtrout", "old_gap"], allies);
    assert_eq([nexuses(g), g.alliances, g.spice_at("old_gap"), g.sandtrout], [0, [], 6, true]);
});

test("the next worm devours nothing and brings no Nexus, and the blow after it is double", || {
    let g = blow(["sandtrout", "shai_hulud", "old_gap"], #{});
    assert_eq([nexuses(g), chasm(g), g.spice_at("old_gap"), g.sandtrout], [0, [3, 8], 6 * 2, false]);
    assert("sandtrout" !in g.decks.spice);
});

test("nor can that worm be ridden", || {
    let fremen = #{ seats: ["fremen", "guild"], sandtrout: true, forces: #{ fremen: #{ red_chasm: 3 } } };
    let g = blow(["shai_hulud", "old_gap"], fremen);
    assert_refused(g, "fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 3 }), "game.not_now");
});

test("a second Shai-Hulud is then an ordinary first worm, and nothing is doubled", || {
    let g = blow(["shai_hulud", "shai_hulud", "old_gap"], #{ sandtrout: true });
    assert_eq([nexuses(g), chasm(g), g.spice_at("old_gap")], [1, [0, 0], 6]);
});

test("the Sandtrout waits across piles, and only one blow is doubled", || {
    let g = blow(["sandtrout", "old_gap", "shai_hulud", "broken_land"], #{ mode: "advanced" });
    assert_eq([nexuses(g), g.spice_at("old_gap"), g.spice_at("broken_land")], [0, 6, 8 * 2]);
    let early = blow(["shai_hulud", "old_gap", "broken_land"], #{ mode: "advanced", sandtrout: true });
    assert_eq([nexuses(early), early.spice_at("old_gap"), early.spice_at("broken_land")], [0, 6 * 2, 8]);
});

test("the Sandtrout waits across turns", || {
    let g = blow(["sandtrout", "old_gap", "shai_hulud", "broken_land"], #{ next_storm: 1 });
    g.skip_to("spice_blow", 3);
    assert_eq([nexuses(g), g.spice_at("old_gap"), g.spice_at("broken_land")], [0, 6, 8 * 2]);
});

test("a Harvester doubles the blow just turned, but not older spice there", || {
    let g = blow(["old_gap"], holding("harvester") + #{ board_spice: #{ "old_gap:10": 5 } });
    g.act("emperor", play("harvester"));
    assert_eq([g.spice_at("old_gap"), g.discards], [5 + 6 * 2, ["harvester"]]);
});

test("a blow in the storm stays nothing", || {
    let g = blow(["old_gap"], holding("harvester") + #{ storm: 10 });
    if g.quote("emperor", play("harvester")).ok { g.act("emperor", play("harvester")); }
    g.skip_to("charity");
    assert_eq(g.spice_at("old_gap"), 0);
});

test("a Harvester doubles one pile's blow, and only just after it", || {
    let g = blow(["old_gap", "broken_land"], holding("harvester") + #{ mode: "advanced" });
    let late = g.fork();
    g.act("emperor", play("harvester"));
    g.skip_to("charity");
    assert_eq([g.spice_at("old_gap"), g.spice_at("broken_land")], [6 * 2, 8]);
    late.skip_to("charity");
    assert_refused(late, "emperor", play("harvester"), "game.not_now");
});

test("a Harvester doubles a blow that the Sandtrout has doubled", || {
    let g = blow(["shai_hulud", "old_gap"], holding("harvester") + #{ sandtrout: true });
    g.act("emperor", play("harvester"));
    assert_eq(g.spice_at("old_gap"), 6 * 2 * 2);
});

test("a Thumper acts as a Shai-Hulud drawn first, on pile A", || {
    let keys = holding("thumper") + #{ mode: "advanced", last_blows: ["red_chasm", "funeral_plain"] };
    let g = blow(["old_gap", "broken_land"], keys + #{ board_spice: #{ red_chasm: 8, funeral_plain: 6 } });
    g.act("emperor", play("thumper"));
    assert_eq([nexuses(g), chasm(g), g.spice_at("funeral_plain")], [1, [0, 0], 6]);
    assert_eq([g.spice_at("old_gap"), g.spice_at("broken_land"), g.discards], [6, 8, ["thumper"]]);
});

test("a worm drawn next is an extra worm", || {
    let g = blow(["shai_hulud", "old_gap", "broken_land"], holding("thumper") + #{
        seats: ["emperor", "guild", "fremen"], mode: "advanced", forces: #{ guild: #{ red_chasm: 3, basin: 2 } },
    });
    g.act("emperor", play("thumper"));
    g.act("fremen", power("fremen.extra_worms", #{ to: "basin" }));
    assert_eq([nexuses(g), g.forces("guild", "tanks").total], [1, 3 + 2]);
});

test("a Thumper cannot be played once a card has been turned", || {
    let g = blow(["shai_hulud", "old_gap"], holding("thumper"));
    g.act("guild", ally("harkonnen"));
    assert_refused(g, "emperor", play("thumper"), "game.not_now");
});

test("a Thumper has no effect on turn 1", || {
    let g = blow(["old_gap"], holding("thumper") + first_turn);
    if g.quote("emperor", play("thumper")).ok { g.act("emperor", play("thumper")); }
    assert_eq([nexuses(g), chasm(g)], [0, [3, 8]]);
});

test("the Sandtrout cancels a Thumper's worm too", || {
    let g = blow(["old_gap"], holding("thumper") + #{ sandtrout: true });
    g.act("emperor", play("thumper"));
    assert_eq([nexuses(g), chasm(g), g.spice_at("old_gap"), g.sandtrout], [0, [3, 8], 6 * 2, false]);
});
