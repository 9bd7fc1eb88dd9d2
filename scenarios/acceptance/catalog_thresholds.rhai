// Each world is low one counter below its minimum and high from it, and only the counters that its card names count.

// World, native, minimum, and the battle numbers when low and when high.
const WORLDS = [
    ["caladan", "atreides", 6, 2, 2],
    ["giedi_prime", "harkonnen", 7, 2, 2],
    ["southern_hemisphere", "fremen", 3, 2, 2],
    ["junction", "guild", 5, 2, 2],
    ["wallach_ix", "bene_gesserit", 11, 2, 3],
    ["kaitain", "emperor", 5, 3, 2],
    ["salusa_secundus", "emperor", 2, 2, 3],
    ["ix", "ixians", 5, 2, 2],
    ["tleilax", "tleilaxu", 9, 2, 2],
    ["tupile", "choam", 11, 2, 2],
    ["richese", "richese", 10, 2, 2],
    ["ecaz", "ecaz", 7, 2, 2],
    ["grumman", "moritani", 8, 2, 2],
];

fn inhabited(world, native, natives, invaders) {
    let rival = if native == "atreides" { "harkonnen" } else { "atreides" };
    let forces = #{};
    forces[native] = #{};
    forces[native][world] = natives;
    if invaders > 0 {
        forces[rival] = #{};
        forces[rival][world] = invaders;
    }
    position(#{ seats: [native, rival], mode: "advanced", forces: forces }).world(world)
}

fn counted(world, count) {
    if world == "salusa_secundus" { #{ elite: count } } else { count }
}

for row in WORLDS {
    let world = row[0];
    let minimum = row[2];
    test(`${world_card(world).name} is low at ${minimum - 1}, and high at ${minimum} and ${minimum + 1}`, || {
        for count in minimum - 1..=minimum + 1 {
            let it = inhabited(world, row[1], counted(world, count), 0);
            let side = if count < minimum { "low" } else { "high" };
            assert_eq([it.population, it.side, it.faces], [count, side, [`${world}.${side}`]]);
            assert_eq(it.battle_number, if count < minimum { row[3] } else { row[4] });
        }
    });
}

test("a garrison never counts toward a world's population", || {
    for row in WORLDS {
        let it = inhabited(row[0], row[1], counted(row[0], row[2] - 1), 12);
        assert_eq([it.population, it.side], [row[2] - 1, "low"], row[0]);
    }
});

test("normals on Salusa Secundus do not count", || {
    let it = inhabited("salusa_secundus", "emperor", #{ normal: 15, elite: 1 }, 0);
    assert_eq([it.population, it.side], [1, "low"]);
});

test("another faction's elites on Salusa Secundus do not count", || {
    let g = position(#{
        seats: ["emperor", "fremen"],
        mode: "advanced",
        forces: #{ emperor: #{ salusa_secundus: #{ elite: 1 } }, fremen: #{ salusa_secundus: #{ elite: 3 } } },
    });
    assert_eq(g.world("salusa_secundus").population, 1);
    assert_eq(g.world("salusa_secundus").side, "low");
});

test("on any other world an elite counts as one", || {
    for row in WORLDS.filter(|row| row[0] in ["southern_hemisphere", "kaitain", "ix"]) {
        assert_eq(inhabited(row[0], row[1], #{ normal: row[2] - 3, elite: 2 }, 0).side, "low", row[0]);
        assert_eq(inhabited(row[0], row[1], #{ normal: row[2] - 2, elite: 2 }, 0).side, "high", row[0]);
    }
});
