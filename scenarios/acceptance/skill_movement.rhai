// The Planetologist moves further or from two territories, and the Sandmaster gathers spice on the way.

fn table(seats, keys) {
    position(#{ seats: seats, modules: ["leader_skills"] } + keys)
}

// The Basin is 1 territory from Old Gap, 2 from Broken Land, 3 from Rock Outcroppings and 4 from Sietch Tabr.
fn reach(g, seat) {
    let road = ["old_gap:9", "broken_land:12", "rock_outcroppings:14", "sietch_tabr"];
    road.filter(|to| g.quote(seat, move(#{ from: "basin", to: to, forces: 1 })).ok).len()
}

let seats = ["harkonnen", "fremen", "moritani"];
let walkers = #{ forces: #{ harkonnen: #{ basin: 1 }, fremen: #{ basin: 1 } } };
let planetologist = #{ skills: #{ umman_kudu: "planetologist" } };

test("the range is 1 greater, to at most 3", || {
    assert_eq(reach(table(seats, walkers + planetologist), "harkonnen"), 1 + 1);
    assert_eq(reach(table(seats, walkers + #{ skills: #{ jamis: "planetologist" } }), "fremen"), 2 + 1);
    let with_city = #{ forces: #{ harkonnen: #{ basin: 1, carthag: 1 } } };
    assert_eq(reach(table(seats, with_city + planetologist), "harkonnen"), 3);
});

let two_groups = #{
    forces: #{ harkonnen: #{ "tsimpo:11": 2, "arsunt:11": 1 }, moritani: #{ grumman: 7 } },
    terror: #{ carthag: ["robbery"] },
};
let gather = move(#{ from: #{ "tsimpo:11": 2, "arsunt:11": 1 }, to: "carthag" });

test("groups of 2 and 1 from two territories are one entry of 3, which a low Grumman does not let by", || {
    let g = table(seats, two_groups + planetologist + #{ modules: ["leader_skills", "homeworlds"] });
    g.act("harkonnen", gather);
    assert_eq(g.forces("harkonnen", "carthag").total, 2 + 1);
    assert(g.quote("moritani", power("terror.trigger", #{ token: "robbery" })).ok);
    assert_eq(g.events("entry.definition").len(), 1);
});

let desert = #{ forces: #{ harkonnen: #{ arrakeen: 3 } }, board_spice: #{ "old_gap:10": 6, "broken_land:12": 8 } };

fn cross_desert(g) {
    g.act("harkonnen", move(#{ from: "arrakeen", to: "broken_land:12", forces: 2 }));
    [g.spice.harkonnen, g.spice_at("old_gap"), g.spice_at("broken_land")]
}

test("the Sandmaster takes 1 spice from each territory on the way", || {
    assert_eq(cross_desert(table(seats, desert + #{ skills: #{ umman_kudu: "sandmaster" } })), [10 + 2, 6 - 1, 8 - 1]);
});

test("with the module off, moves are as usual", || {
    assert_eq(reach(table(seats, walkers + #{ modules: [] }), "harkonnen"), 1);
    assert_refused(table(seats, two_groups + #{ modules: ["homeworlds"] }), "harkonnen", gather, "movement.group");
    assert_eq(cross_desert(table(seats, desert + #{ modules: [] })), [10, 6, 8]);
});
