// Forces sent back to reserves are not revived: they use no allowance, and earn the Tleilaxu nothing.

// The Emperor has normals and Sardaukar in Carthag and in the Tanks, and the Tleilaxu hold Axlotl Tanks.
fn table(phase, other, setup) {
    position(#{
        seats: ["emperor", "tleilaxu", other],
        mode: "advanced",
        modules: ["homeworlds", "tech_tokens"],
        tech_tokens: #{ axlotl_tanks: "tleilaxu" },
        phase: phase,
    } + setup)
}

fn emperor() {
    #{ kaitain: 5, salusa_secundus: #{ elite: 2 }, carthag: #{ normal: 4, elite: 2 } }
}

// The Emperor has beaten Harkonnen in Carthag without a loss, playing this weapon.
fn victory(weapon, setup) {
    let forces = #{ emperor: emperor(), harkonnen: #{ carthag: 1 } };
    let g = table("battle", "harkonnen", #{ forces: forces } + setup);
    g.act("emperor", fight(#{ place: "carthag", against: "harkonnen" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" } + weapon));
    g
}

// These forces are home, each type on its own world, and the turn's one Sardaukar can still be revived.
fn assert_returned(g, normal, elite) {
    assert_eq(g.forces.emperor.kaitain, #{ normal: 5 + normal, elite: 0 });
    assert_eq(g.forces.emperor.salusa_secundus, #{ normal: 0, elite: 2 + elite });
    assert_eq(g.seat("emperor").revived, 0);
    assert(g.quote("emperor", play("ghola", #{ forces: #{ elite: 1 } })).ok);
    assert_eq(g.seat("tleilaxu").spice, 5);
}

test("a shipment home is no revival", || {
    let g = table("shipment", "guild", #{ forces: #{ emperor: emperor() }, hands: #{ emperor: ["ghola"] } });
    g.act("guild", power("junction.high", #{ faction: "emperor", price: "full" }));
    g.act("emperor", ship(#{ from: "carthag", to: "salusa_secundus", forces: #{ elite: 2 } }));
    g.skip_to("battle");
    assert_returned(g, 0, 2);
});

test("the Guild's shipping back is no revival", || {
    let g = table("shipment", "guild", #{ forces: #{ guild: #{ junction: 5, tueks_sietch: 6 } } });
    g.act("guild", ship(#{ from: "tueks_sietch", to: "junction", forces: 6 }));
    g.skip_to("battle");
    assert_eq([g.world("junction").population, g.seat("guild").revived, g.seat("tleilaxu").spice], [5 + 6, 0, 5]);
});

test("Harass and Withdraw is no revival", || {
    let g = victory(#{ weapon: "harass_and_withdraw" }, #{ hands: #{ emperor: ["harass_and_withdraw", "ghola"] } });
    g.settle();
    assert_returned(g, 4, 2);
});

test("a Face Dancer's sending the winner home is no revival", || {
    let g = victory(#{}, #{ hands: #{ emperor: ["ghola"] }, traitors: #{ tleilaxu: ["caid"] } });
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    assert_returned(g, 4, 2);
});

test("Trip to Gamont is no revival, and lands among invaders too", || {
    let g = table("mentat", "choam", #{
        forces: #{ emperor: emperor(), choam: #{ salusa_secundus: 3 } },
        hands: #{ emperor: ["ghola"], choam: ["trip_to_gamont"] },
    });
    g.act("choam", play("trip_to_gamont", #{ faction: "emperor", from: "carthag", forces: #{ elite: 1 } }));
    assert_returned(g, 0, 1);
});
