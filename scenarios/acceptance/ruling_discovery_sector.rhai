// A token is seen and revealed from any sector of its territory, or only from its own.

// Whether one force in that place may reveal the token, and whether it sees it.
fn finds(option, parent, sector) {
    let keys = #{
        seats: ["emperor", "harkonnen"], modules: ["discoveries"], phase: "collection",
        rulings: #{ discovery_sector: option }, forces: #{ emperor: #{} }, discoveries: #{},
    };
    keys.forces.emperor[`${parent}:${sector}`] = 1;
    keys.discoveries[parent] = if parent in ["cielago_east", "meridian"] { "shrine" } else { "spice_stash" };
    let g = position(keys);
    let may_reveal = g.quote("emperor", power("discovery.reveal")).ok;
    g.skip_to("mentat");
    [may_reveal, g.view("emperor").discoveries[parent] != ()]
}

// A territory, the token's sector, and another of its sectors.
const SITES = [
    ["cielago_east", 3, 4], ["meridian", 1, 2], ["pasty_mesa", 7, 6], ["plastic_basin", 13, 14],
    ["false_wall_west", 17, 16],
];

test("any_sector: a force anywhere in the territory finds the token", || {
    for site in SITES { assert_eq(finds("any_sector", site[0], site[2]), [true, true], site[0]); }
});

test("own_sector: only a force in the token's sector does", || {
    for site in SITES {
        assert_eq(finds("own_sector", site[0], site[1]), [true, true], site[0]);
        assert_eq(finds("own_sector", site[0], site[2]), [false, false], site[0]);
    }
});
