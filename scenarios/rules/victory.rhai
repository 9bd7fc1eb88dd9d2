// The Mentat Pause's check for victory: strongholds, the prediction, and who wins when the last turn ends.

const THREE = #{ arrakeen: 1, carthag: 1, tueks_sietch: 1 };

fn table(forces, keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor"], modules: [], phase: "mentat", forces: forces } + keys)
}

// The winners and the rule that they won by, once the turn is over.
fn outcome(forces, keys) {
    let g = table(forces, keys);
    g.skip_to("storm");
    [g.winners, g.victory]
}

fn at_the_end(forces, keys) {
    outcome(forces, #{ turn: 10 } + keys)
}

fn foretold(faction, turn) {
    #{ seats: ["atreides", "harkonnen", "bene_gesserit"], prediction: #{ faction: faction, turn: turn } }
}

test("a faction on its own wins with 3 strongholds, even on turn 1", || {
    assert_eq(outcome(#{ atreides: global::THREE }, #{ turn: 1 }), [["atreides"], "victory.solo"]);
    let sietches = #{ sietch_tabr: 1, habbanya_sietch: 1, tueks_sietch: 1 };
    assert_eq(outcome(#{ emperor: sietches }, #{}), [["emperor"], "victory.solo"]);
});

test("two are not enough, and no other territory counts", || {
    assert_eq(outcome(#{ atreides: #{ arrakeen: 1, carthag: 1, polar_sink: 1, rim_wall_west: 1 } }, #{}), [[], ()]);
});

test("victory is checked only in the Mentat Pause", || {
    let g = table(#{ atreides: global::THREE }, #{ phase: "shipment" });
    g.act("atreides", move(#{ from: "carthag", to: "arsunt:11", forces: 1 }));
    g.skip_to("storm");
    assert_eq(g.winners, []);
});

test("bribes are collected before the check", || {
    let g = table(#{ atreides: global::THREE }, #{ mode: "advanced", phase: "collection" });
    g.act("emperor", bribe(#{ to: "harkonnen", spice: 3 }));
    g.skip_to("storm");
    assert_order(g.log, ["mentat.bribes", "victory.solo"]);
});

test("allies win together with 4 between them, however they are divided", || {
    let keys = #{ alliances: [["atreides", "emperor"]] };
    let win = [["atreides", "emperor"], "victory.alliance"];
    assert_eq(outcome(#{ atreides: global::THREE, emperor: #{ sietch_tabr: 1 } }, keys), win);
    assert_eq(outcome(#{ atreides: global::THREE + #{ sietch_tabr: 1 } }, keys), win);
});

test("an allied faction cannot win with 3, and a stronghold that both allies hold counts once", || {
    let keys = #{ alliances: [["atreides", "emperor"]] };
    assert_eq(outcome(#{ atreides: global::THREE, emperor: #{ carthag: 1 } }, keys), [[], ()]);
});

test("with two players it takes 4", || {
    let keys = #{ seats: ["atreides", "harkonnen"] };
    assert_eq(outcome(#{ atreides: global::THREE }, keys), [[], ()]);
    assert_eq(outcome(#{ atreides: global::THREE + #{ sietch_tabr: 1 } }, keys), [["atreides"], "players.two"]);
});

test("a stronghold that enemies share under the storm counts for neither, but the storm alone is no bar", || {
    assert_eq(outcome(#{ atreides: global::THREE, harkonnen: #{ carthag: 1 } }, #{ storm: 11 }), [[], ()]);
    assert_eq(outcome(#{ atreides: global::THREE }, #{ storm: 11 }), [["atreides"], "victory.solo"]);
});

test("advisors neither hold nor contest a stronghold", || {
    let advisor = #{ advisors: 1 };
    let forces = #{
        atreides: global::THREE, bene_gesserit: #{ arrakeen: advisor, carthag: advisor, tueks_sietch: advisor },
    };
    assert_eq(outcome(forces, foretold("harkonnen", 9) + #{ mode: "advanced" }), [["atreides"], "victory.solo"]);
});

test("two sides that qualify at once share the win", || {
    let forces = #{
        atreides: global::THREE, ixians: #{ sietch_tabr: 1, habbanya_sietch: 1, hidden_mobile_stronghold: 1 },
    };
    let keys = #{ seats: ["atreides", "harkonnen", "ixians"] };
    assert_eq(outcome(forces, keys), [["atreides", "ixians"], "victory.shared"]);
});

test("a prediction of the right faction and turn gives Bene Gesserit the win alone", || {
    let forces = #{ atreides: global::THREE };
    assert_eq(outcome(forces, foretold("atreides", 2)), [["bene_gesserit"], "victory.prediction"]);
    assert_eq(outcome(forces, foretold("atreides", 3)), [["atreides"], "victory.solo"]);
    assert_eq(outcome(forces, foretold("harkonnen", 2)), [["atreides"], "victory.solo"]);
});

test("it takes an alliance's win too, even its own", || {
    let keys = foretold("atreides", 2) + #{ alliances: [["atreides", "bene_gesserit"]] };
    assert_eq(outcome(#{ atreides: global::THREE, bene_gesserit: #{ sietch_tabr: 1 } }, keys)[0], ["bene_gesserit"]);
});

test("on the last turn a stronghold win comes before every other", || {
    let keys = #{ seats: ["atreides", "fremen", "guild"] };
    assert_eq(at_the_end(#{ atreides: global::THREE }, keys), [["atreides"], "victory.solo"]);
});

test("next come the Fremen and their ally, if their condition is met, and not before the last turn", || {
    let keys = #{ seats: ["atreides", "fremen", "guild"], alliances: [["atreides", "fremen"]] };
    assert_eq(at_the_end(#{ guild: #{ tueks_sietch: 1 } }, keys), [["atreides", "fremen"], "victory.fremen"]);
    assert_eq(outcome(#{ guild: #{ tueks_sietch: 1 } }, keys + #{ turn: 9 }), [[], ()]);
});

test("next the Guild and its ally", || {
    let keys = #{ seats: ["atreides", "fremen", "guild"], alliances: [["atreides", "guild"]] };
    assert_eq(at_the_end(#{ atreides: #{ tueks_sietch: 1 } }, keys), [["atreides", "guild"], "victory.guild"]);
});

test("with no Guild, the Fremen and their ally win even so", || {
    let keys = #{ seats: ["atreides", "fremen", "emperor"], alliances: [["fremen", "emperor"]] };
    assert_eq(at_the_end(#{ atreides: #{ sietch_tabr: 1 } }, keys), [["fremen", "emperor"], "victory.fremen_default"]);
});

test("with neither, the most strongholds win, ties share, and allies count together", || {
    let forces = #{
        atreides: #{ arrakeen: 1, carthag: 1 }, harkonnen: #{ sietch_tabr: 1 }, emperor: #{ tueks_sietch: 1 },
    };
    assert_eq(at_the_end(forces, #{}), [["atreides"], "victory.most_strongholds"]);
    assert_eq(at_the_end(forces, #{ alliances: [["harkonnen", "emperor"]] })[0], ["atreides", "harkonnen", "emperor"]);
});

test("the prediction takes a win by most strongholds, but not the Guild's or the Fremen's", || {
    assert_eq(at_the_end(#{ atreides: #{ arrakeen: 1 } }, foretold("atreides", 10))[0], ["bene_gesserit"]);
    for faction in ["guild", "fremen"] {
        let keys = foretold(faction, 10) + #{ seats: ["atreides", faction, "bene_gesserit"] };
        assert_eq(at_the_end(#{ atreides: #{ sietch_tabr: 1 } }, keys)[0], [faction]);
    }
});
