// The Fremen ride the Great Maker from their reserves, whatever the vote, and not from where it struck.

fn maker(more) {
    position(#{
        seats: ["fremen", "harkonnen", "bene_gesserit"], modules: ["discoveries"], phase: "spice_blow",
        decks: #{ spice: ["great_maker", "old_gap"] }, last_blows: ["red_chasm"],
        forces: #{ fremen: #{ red_chasm: 4, reserves: 10 } },
    } + more)
}

fn ride(forces) { power("discovery.maker_ride", #{ to: "tueks_sietch", forces: forces }) }

fn fremen(g, places) { places.map(|place| g.forces("fremen", place).total) }

test("after a failed vote 7 ride from reserves for nothing, and the Fremen may still ship and move", || {
    let g = maker(#{});
    for seat in g.seats { g.act(seat, choose(false)); }
    g.act("fremen", ride(7));
    assert_eq([fremen(g, ["tueks_sietch", "reserves"]), g.spice.fremen], [[7, 10 - 7], 3]);
    g.skip_to("shipment");
    g.act("fremen", ship(#{ to: "sietch_tabr", forces: 3 }));
    g.act("fremen", move(#{ from: "tueks_sietch", to: "pasty_mesa:5", forces: 7 }));
    assert_eq(fremen(g, ["sietch_tabr", "pasty_mesa"]), [3, 7]);
});

test("the 4 under the worm live, and cannot ride", || {
    let g = maker(#{});
    assert(!g.quote("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 4 })).ok);
    g.skip_to("charity");
    assert_eq(fremen(g, ["red_chasm"]), [4]);
});

test("with a Karama they die, and the 7 still ride", || {
    let g = maker(#{ hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", play("karama", #{ cancel: "fremen.worm_safe" }));
    g.act("fremen", ride(7));
    assert_eq(fremen(g, ["red_chasm", "tueks_sietch"]), [0, 7]);
});

test("with Homeworlds, 8 of 10 riding turn Southern Hemisphere low, and 7 do not", || {
    for riders in [[7, "high"], [8, "low"]] {
        let g = maker(#{ modules: ["discoveries", "homeworlds"] });
        g.act("fremen", ride(riders[0]));
        let world = g.world("southern_hemisphere");
        assert_eq([world.population, world.side], [10 - riders[0], riders[1]]);
    }
});

test("no advisor follows them", || {
    let g = maker(#{});
    g.act("fremen", ride(7));
    assert(!g.quote("bene_gesserit", power("bene_gesserit.spiritual_advisor")).ok);
    assert_eq(g.phase, "charity");
});
