// Advisors always go on foot, or may fly while fighters hold a city.

// Habbanya Erg is 3 territories from Cielago North, and Wind Pass North is next to it.
fn table(option, in_arrakeen) {
    position(#{
        seats: ["bene_gesserit", "emperor"], mode: "advanced", storm: 6, rulings: #{ advisor_flight: option },
        forces: #{
            bene_gesserit: #{ "cielago_north:3": #{ advisors: 2 }, arrakeen: in_arrakeen },
            emperor: #{ "cielago_north:3": 1, arrakeen: 1 },
        },
    })
}

fn march(to) { move(#{ from: "cielago_north", to: to, forces: 2 }) }

test("on_foot: advisors move 1, though fighters hold Arrakeen", || {
    let g = table("on_foot", 1);
    assert_refused(g, "bene_gesserit", march("habbanya_erg:16"), "movement.range");
    assert(g.quote("bene_gesserit", march("wind_pass_north:17")).ok);
});

test("may_fly: they move 3", || {
    let g = table("may_fly", 1);
    g.act("bene_gesserit", march("habbanya_erg:16"));
    assert_eq(g.forces("bene_gesserit", "habbanya_erg").total, 2);
});

test("may_fly: advisors in a city give no ornithopters", || {
    assert_refused(table("may_fly", #{ advisors: 1 }), "bene_gesserit", march("habbanya_erg:16"), "movement.range");
});
