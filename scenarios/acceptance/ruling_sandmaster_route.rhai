// The Sandmaster takes spice from any sector of a territory that he crosses, or only from a sector on his route.

// What Harkonnen gains by walking from the Basin to Old Gap, whose spice lies in sector 10.
fn gain(option, to, storm) {
    let g = position(#{
        seats: ["harkonnen", "guild"], modules: ["leader_skills"], storm: storm,
        rulings: #{ sandmaster_route: option }, skills: #{ umman_kudu: "sandmaster" },
        forces: #{ harkonnen: #{ basin: 2 } }, board_spice: #{ "old_gap:10": 6 },
    });
    g.act("harkonnen", move(#{ from: "basin", to: to, forces: 2 }));
    g.spice.harkonnen - 10
}

test("any_sector: entering the territory is enough, even if the spice is under the storm", || {
    assert_eq([gain("any_sector", "old_gap:9", 10), gain("any_sector", "old_gap:11", 1)], [1, 1]);
});

test("own_sector: the route must end in the spice's sector or cross it", || {
    assert_eq(gain("own_sector", "old_gap:9", 10), 0);
    assert_eq([gain("own_sector", "old_gap:10", 1), gain("own_sector", "old_gap:11", 1)], [1, 1]);
});
