// A revival that itself turns its world high may, or may not, use the high face that places revived forces.

// `faction` has `reserves` at home and 1 force in Sietch Tabr. The rest are in the Tanks.
fn table(option, faction, reserves, phase) {
    let forces = #{};
    forces[faction] = #{ reserves: reserves, sietch_tabr: 1 };
    position(#{ seats: [faction, "harkonnen"], phase: phase, rulings: #{ threshold_timing: option }, forces: forces })
}

fn revived(option, faction, reserves, forces) {
    let g = table(option, faction, reserves, "revival");
    g.act(faction, revive(#{ forces: forces }));
    g
}

const PLACE_FEDAYKIN = power("southern_hemisphere.high", #{ to: "sietch_tabr", forces: #{ elite: 1 } });
const SEND_FREE_FORCES = power("tleilax.high", #{ to: "sietch_tabr" });

test("after: the Fedaykin that turns Southern Hemisphere high may be placed, and the drop does not undo it", || {
    let g = revived("after", "fremen", 2, #{ elite: 1 });
    g.act("fremen", PLACE_FEDAYKIN);
    assert_eq(g.forces("fremen", "sietch_tabr").elite, 1);
    assert_eq(g.world("southern_hemisphere").side, "low");
});

test("before: that Fedaykin stays at home, and only the next may be placed", || {
    let g = revived("before", "fremen", 2, #{ elite: 1 });
    assert_refused(g, "fremen", PLACE_FEDAYKIN, "game.not_now");
    g.act("fremen", revive(#{ forces: #{ elite: 1 } }));
    g.act("fremen", PLACE_FEDAYKIN);
    assert_eq(g.forces("fremen", "sietch_tabr").elite, 1);
});

test("the free forces that turn Tleilax high go out under after, and stay under before", || {
    let g = revived("after", "tleilaxu", 8, 3);
    g.act("tleilaxu", SEND_FREE_FORCES);
    assert_eq(g.forces("tleilaxu", "sietch_tabr").total, 1 + 3);
    assert_refused(revived("before", "tleilaxu", 8, 3), "tleilaxu", SEND_FREE_FORCES, "game.not_now");
});

const OPTIONS = ["after", "before"];

test("either way the free rate is that of the side before the revival", || {
    for option in OPTIONS {
        assert_eq(revived(option, "atreides", 5, 2 + 1).seat("atreides").spice, 10);
    }
});

test("either way the Cyborg that turns Ix high earns no Suboids", || {
    for option in OPTIONS {
        assert_eq(revived(option, "ixians", 4, #{ elite: 3 }).world("ix").population, 4 + 3);
    }
});

test("either way Wallach IX sends the 2 advisors that turn it low", || {
    for option in OPTIONS {
        let g = table(option, "bene_gesserit", 11, "shipment");
        g.act("harkonnen", ship(#{ to: "carthag", forces: 1 }));
        g.act("bene_gesserit", power("bene_gesserit.spiritual_advisor", #{ forces: 2 }));
        assert_eq(g.world("wallach_ix").population, 11 - 2);
    }
});

test("either way Richese ships the open forces that turn it low", || {
    for option in OPTIONS {
        let g = table(option, "richese", 10, "shipment");
        g.act("richese", ship(#{ to: "carthag", no_field: 3, forces: 2 }));
        assert_eq(g.world("richese").population, 10 - 2);
    }
});
