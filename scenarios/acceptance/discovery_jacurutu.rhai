// Jacurutu Sietch is a stronghold, and pays a battle's winner for the loser's undialed forces.

fn table(more) {
    position(#{
        seats: ["emperor", "harkonnen", "ecaz", "moritani"], modules: ["discoveries"], storm: 18,
        locations: #{ meridian: "jacurutu_sietch", gara_kulon: "shrine", cielago_east: "cistern" },
    } + more)
}

// What the Emperor gains by beating 7 Harkonnen forces that dial 3.
fn spoils(place, cards) {
    let forces = #{ emperor: #{}, harkonnen: #{} };
    forces.emperor[place] = 6;
    forces.harkonnen[place] = 7;
    let g = table(#{ phase: "battle", forces: forces, hands: #{ harkonnen: ["harass_and_withdraw"] } });
    g.act("emperor", fight(#{ place: place }));
    g.act("emperor", plan(#{ dial: 5, leader: "caid" }));
    g.act("harkonnen", plan(#{ dial: 3, leader: "umman_kudu" } + cards));
    g.settle();
    g.spice.emperor - 10
}

test("the loser had 7 and dialed 3, so the winner gains 4, and nothing in another location", || {
    assert_eq([spoils("jacurutu_sietch", #{}), spoils("shrine", #{})], [7 - 3, 0]);
});

test("against Harass and Withdraw the winner gains nothing", || {
    assert_eq(spoils("jacurutu_sietch", #{ weapon: "harass_and_withdraw" }), 0);
});

test("Arrakeen, Carthag and Jacurutu win, and with the Cistern in its place they do not", || {
    for third in [[#{ jacurutu_sietch: 1 }, ["emperor"]], [#{ cistern: 1 }, []]] {
        let g = table(#{ phase: "mentat", forces: #{ emperor: #{ arrakeen: 1, carthag: 1 } + third[0] } });
        g.skip_to("storm");
        assert_eq(g.winners, third[1]);
    }
});

test("a Terror token can be placed in it, and not in the Shrine", || {
    let g = table(#{ phase: "mentat" });
    assert_refused(g, "moritani", power("terror.place", #{ token: "robbery", to: "shrine" }), "terror.place");
    g.act("moritani", power("terror.place", #{ token: "robbery", to: "jacurutu_sietch" }));
    assert_eq(g.terror, #{ jacurutu_sietch: ["robbery"] });
});

test("so can an Ambassador", || {
    let g = table(#{ phase: "revival" });
    assert_refused(g, "ecaz", power("ambassador.place", #{ token: "ecaz", to: "shrine" }), "ambassador.place");
    g.act("ecaz", power("ambassador.place", #{ token: "ecaz", to: "jacurutu_sietch" }));
    assert_eq(g.ambassadors, #{ jacurutu_sietch: "ecaz" });
});
