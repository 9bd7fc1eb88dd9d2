// Each of the 13 Homeworld cards can be inspected, with its printed numbers and its three faces in words.

// World, native, high range, low range, high and low battle numbers, occupied spice.
const CARDS = [
    ["caladan", "atreides", [6, 20], [0, 5], [2, 2], 2],
    ["giedi_prime", "harkonnen", [7, 20], [0, 6], [2, 2], 2],
    ["southern_hemisphere", "fremen", [3, 20], [0, 2], [2, 2], 2],
    ["junction", "guild", [5, 20], [0, 4], [2, 2], 2],
    ["wallach_ix", "bene_gesserit", [11, 20], [0, 10], [3, 2], 1],
    ["kaitain", "emperor", [5, 20], [0, 4], [2, 3], 2],
    ["salusa_secundus", "emperor", [2, 5], [0, 2], [3, 2], 0],
    ["ix", "ixians", [5, 20], [0, 4], [2, 2], 2],
    ["tleilax", "tleilaxu", [9, 20], [0, 8], [2, 2], 2],
    ["tupile", "choam", [11, 20], [0, 10], [2, 2], 2],
    ["richese", "richese", [10, 20], [0, 9], [2, 2], 1],
    ["ecaz", "ecaz", [7, 20], [0, 6], [2, 2], 2],
    ["grumman", "moritani", [8, 20], [0, 7], [2, 2], 2],
];

// What each card's high, low and occupied faces are about.
const SUBJECTS = #{
    caladan: ["that they win", "Spice deck", "auction"],
    giedi_prime: ["collect spice", "no penalty", "free Treachery card"],
    southern_hemisphere: ["revive", "no penalty", "half"],
    junction: ["offer", "half", "occupier gets half"],
    wallach_ix: ["Polar Sink", "cannot send spiritual advisors", "Voice"],
    kaitain: ["discard", "half", "occupier gets half"],
    salusa_secundus: ["no spice", "free revival", "strength of only 1"],
    ix: ["revive", "cannot move", "auction"],
    tleilax: ["free revival", "no spice", "Face Dancer"],
    tupile: ["Worthless", "may learn", "1 more Treachery card"],
    richese: ["No-Field", "cannot move", "cache"],
    ecaz: ["poison", "opponent", "Duke"],
    grumman: ["Terror", "3 or more", "occupier"],
};

test("each card gives both printed ranges, both battle numbers and its occupied spice", || {
    for row in CARDS {
        let it = world_card(row[0]);
        let ranges = [[it.high_from, it.high_to], [it.low_from, it.low_to]];
        assert_eq([it.id, it.native] + ranges + [[it.high_battle, it.low_battle], it.occupied_spice], row);
    }
});

test("only Salusa Secundus counts elites alone, and only its ranges overlap, at 2", || {
    for row in CARDS {
        let it = world_card(row[0]);
        assert_eq(it.elites_only, it.id == "salusa_secundus", it.name);
        assert_eq(it.low_to, if it.elites_only { it.high_from } else { it.high_from - 1 }, it.name);
    }
});

test("each card gives its three faces in words", || {
    for world in SUBJECTS.keys() {
        let it = world_card(world);
        for (face, i) in ["high", "low", "occupied"] {
            assert_eq(it.faces[i], `${world}.${face}`);
            assert_eq(it[face], rule(it.faces[i]).text);
            assert(it[face].contains(SUBJECTS[world][i]), `${it.faces[i]} reads: ${it[face]}`);
        }
    }
});

test("where sources disagree about a card, a game uses the numbers of the manifest", || {
    let g = position(#{
        seats: ["atreides", "emperor", "fremen", "richese", "choam"],
        mode: "advanced",
        phase: "collection",
        forces: #{
            atreides: #{ southern_hemisphere: 1 },
            emperor: #{ salusa_secundus: #{ elite: 2 } },
            fremen: #{ sietch_tabr: #{ normal: 17, elite: 3 } },
            richese: #{ richese: 10 },
        },
    });
    assert_eq(g.world("caladan").battle_number, 2);
    assert_eq(g.world("salusa_secundus").side, "high");
    assert_eq(g.world("richese").side, "high");
    assert_eq(g.world("tupile").faces, ["tupile.high"], "its penalty is on the high side");
    g.skip_to("mentat");
    assert_eq(g.seat("atreides").spice, 10 + 2);
});
