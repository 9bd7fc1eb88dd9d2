// The Spacing Guild's fares, routes, timing and victory, and a Karama against those that can be stopped.

fn table(keys) {
    position(#{
        seats: ["guild", "emperor", "harkonnen"], modules: [], hands: #{ harkonnen: ["karama"] },
        forces: #{ guild: #{ tueks_sietch: 5 } },
    } + keys)
}

fn allied(keys) {
    table(#{ alliances: [["guild", "emperor"]], forces: #{ emperor: #{ carthag: 5 } } } + keys)
}

fn land(to, forces) { ship(#{ to: to, forces: forces }) }

fn lift(from, to, forces) { ship(#{ from: from, to: to, forces: forces }) }

// Harkonnen answers an action with its Karama.
fn stop(g, seat, action, rule) {
    g.declare(seat, action);
    g.act("harkonnen", play("karama", #{ cancel: rule }));
}

test("the Guild starts with 5 in Tuek's Sietch, 15 in reserve, 5 spice, a card and 1 free revival", || {
    let g = new_game(#{ seats: ["guild", "emperor"], modules: [] });
    g.skip_to("storm");
    assert_eq(g.forces.guild, #{ tueks_sietch: 5, reserves: 15, tanks: 0 });
    let seat = g.seat("guild");
    assert_eq([seat.spice, seat.hand.len(), seat.free_revival], [5, 1, 1]);
});

test("the Guild pays the bank for its own shipment, and is paid for others'", || {
    let g = table(#{});
    g.act("guild", land("arrakeen", 4));
    g.act("emperor", land("red_chasm", 3));
    assert_eq(g.spice, #{ guild: 5 - 4 / 2 + 3 * 2, emperor: 10 - 3 * 2, harkonnen: 10 });
});

test("a Karama sends one fare to the bank", || {
    let g = table(#{});
    stop(g, "emperor", land("carthag", 4), "guild.income");
    assert_eq([g.spice.guild, g.spice.emperor, g.forces("emperor", "carthag").total], [5, 10 - 4, 4]);
    g.act("harkonnen", land("arrakeen", 3));
    assert_eq(g.spice.guild, 5 + 3);
});

test("the Guild pays half the total, rounded up", || {
    let g = table(#{});
    assert_eq(g.quote("guild", land("arrakeen", 1)).cost, 1);
    assert_eq(g.quote("guild", land("arrakeen", 5)).cost, 3);
    assert_eq(g.quote("guild", land("red_chasm", 5)).cost, 5 * 2 / 2);
});

test("after a Karama on its half price the Guild chooses its shipment anew, at full price", || {
    let g = table(#{});
    stop(g, "guild", land("arrakeen", 4), "guild.half_price");
    assert_eq([g.spice.guild, g.forces("guild", "arrakeen").total], [5, 0]);
    g.act("guild", land("carthag", 3));
    assert_eq(g.spice.guild, 5 - 3);
});

test("the Guild's one shipment may cross from one territory to any other, priced by the target", || {
    let g = table(#{});
    assert_eq(g.quote("guild", lift("tueks_sietch", "funeral_plain", 5)).cost, 5 * 2 / 2);
    g.act("guild", lift("tueks_sietch", "sietch_tabr", 5));
    assert_eq([g.spice.guild, g.forces("guild", "sietch_tabr").total], [5 - 3, 5]);
    assert_refused(g, "guild", land("arrakeen", 1), "game.not_now");
});

test("the Guild may ship back to reserves at 1 spice for 2 forces, rounded up and not halved again", || {
    let g = table(#{});
    assert_eq(g.quote("guild", lift("tueks_sietch", "reserves", 4)).cost, 2);
    g.act("guild", lift("tueks_sietch", "reserves", 5));
    assert_eq([g.spice.guild, g.forces("guild", "reserves").total], [5 - 3, 20]);
});

for route in [#{ rule: "guild.cross_ship", to: "carthag" }, #{ rule: "guild.ship_back", to: "reserves" }] {
    test(`a Karama stops ${route.rule} for the turn, and the Guild may ship from reserves instead`, || {
        let g = table(#{});
        stop(g, "guild", lift("tueks_sietch", route.to, 4), route.rule);
        assert_eq([g.spice.guild, g.forces("guild", "tueks_sietch").total], [5, 5]);
        assert_refused(g, "guild", lift("tueks_sietch", route.to, 2), "karama.redo");
        g.act("guild", land("carthag", 4));
        assert_eq(g.spice.guild, 5 - 4 / 2);
    });
}

test("neither route can start in the storm", || {
    let g = table(#{ storm: 5 });
    assert_refused(g, "guild", lift("tueks_sietch", "carthag", 1), "guild.ship_limits");
    assert_refused(g, "guild", lift("tueks_sietch", "reserves", 1), "guild.ship_limits");
});

test("both routes may gather from several sectors of the origin", || {
    let g = table(#{ forces: #{ guild: #{ "pasty_mesa:5": 2, "pasty_mesa:8": 2 } } });
    assert_eq(g.quote("guild", lift("pasty_mesa", "reserves", 4)).cost, 2);
    g.act("guild", lift("pasty_mesa", "carthag", 4));
    assert_eq(g.forces("guild", "carthag").total, 2 + 2);
});

test("a cross-shipment's target obeys the storm and the stronghold limit", || {
    let forces = #{ guild: #{ tueks_sietch: 5 }, emperor: #{ carthag: 1 }, harkonnen: #{ carthag: 1 } };
    let g = table(#{ forces: forces });
    assert_refused(g, "guild", lift("tueks_sietch", "meridian:1", 1), "shipment.storm");
    assert_refused(g, "guild", lift("tueks_sietch", "carthag", 1), "stronghold.limit");
});

test("the Guild and its ally win if the last turn ends with no other winner, and no Karama stops that", || {
    let g = allied(#{ turn: 10, phase: "mentat" });
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "guild.victory" }), "faction.fixed");
    g.skip_to("storm");
    assert_eq(g.winners.len(), 2);
    assert("guild" in g.winners && "emperor" in g.winners);
});

test("a stronghold win on the last turn comes before the Guild's", || {
    let forces = #{ harkonnen: #{ carthag: 1, arrakeen: 1, sietch_tabr: 1 } };
    let g = table(#{ turn: 10, phase: "mentat", forces: forces });
    g.skip_to("storm");
    assert_eq(g.winners, ["harkonnen"]);
});

test("the Guild's ally ships at half price, paid to the Guild", || {
    let g = allied(#{});
    g.act("emperor", land("arrakeen", 5));
    assert_eq([g.spice.emperor, g.spice.guild], [10 - 3, 5 + 3]);
});

test("the ally may cross-ship, paying the bank, but not ship back", || {
    let g = allied(#{});
    assert_refused(g, "emperor", lift("carthag", "reserves", 5), "shipment.one_way");
    g.act("emperor", lift("carthag", "sietch_tabr", 5));
    assert_eq([g.spice.emperor, g.spice.guild], [10 - 3, 5]);
});

test("the ally cannot cross-ship to a Homeworld", || {
    let g = allied(#{ modules: ["homeworlds"] });
    assert_refused(g, "emperor", lift("carthag", "giedi_prime", 5), "homeworld.no_other_route");
});

test("a Karama stops the ally's discount", || {
    let g = allied(#{});
    stop(g, "emperor", land("arrakeen", 6), "guild.alliance");
    g.act("emperor", land("arrakeen", 6));
    assert_eq(g.spice.emperor, 10 - 6);
});

test("a Karama stops the ally's cross-shipment, which leaves it the discount from reserves", || {
    let g = allied(#{});
    stop(g, "emperor", lift("carthag", "sietch_tabr", 4), "guild.alliance");
    assert_refused(g, "emperor", lift("carthag", "sietch_tabr", 4), "karama.redo");
    assert_eq(g.quote("emperor", land("sietch_tabr", 4)).cost, 4 / 2);
});

let with_fremen = #{ seats: ["fremen", "guild", "harkonnen"], alliances: [["guild", "fremen"]] };

test("allied Fremen may cross-ship from reserves to any territory at half price, and still arrive free nearby", || {
    let g = table(with_fremen);
    assert_eq(g.quote("fremen", land("sietch_tabr", 5)).cost, 0);
    g.act("fremen", land("arrakeen", 5));
    assert_eq([g.spice.fremen, g.spice.guild, g.forces("fremen", "arrakeen").total], [3 - 3, 5, 5]);
});

test("a Karama on the alliance stops the Fremen cross-shipment", || {
    let g = table(with_fremen);
    stop(g, "fremen", land("arrakeen", 2), "guild.alliance");
    assert_eq(g.forces("fremen", "arrakeen").total, 0);
    assert(!g.quote("fremen", land("arrakeen", 2)).ok);
});

let second = #{ mode: "advanced", seats: ["emperor", "guild", "harkonnen"] };

test("the Guild may go before the others, shipping and moving together, and has no second turn", || {
    let g = table(second);
    g.act("guild", land("arrakeen", 2));
    g.act("guild", move(#{ from: "arrakeen", to: "carthag", forces: 1 }));
    g.act("emperor", land("sietch_tabr", 1));
    assert_refused(g, "guild", land("arrakeen", 2), "game.not_now");
    assert_eq(g.forces("guild", "carthag").total, 1);
});

test("the Guild may go between the others, or after them all", || {
    for earlier in [["emperor"], ["emperor", "harkonnen"]] {
        let g = table(#{ mode: "advanced" });
        for seat in earlier { g.act(seat, land("polar_sink", 1)); }
        g.act("guild", land("arrakeen", 2));
        assert_eq(g.forces("guild", "arrakeen").total, 2);
    }
});

test("the Guild cannot come between another faction's shipment and its move", || {
    let g = table(second);
    g.act("emperor", land("sietch_tabr", 1));
    g.strict = true;
    assert_refused(g, "guild", land("arrakeen", 2), "game.not_now");
});

test("in the Basic game the Guild keeps its place in storm order", || {
    let g = table(#{});
    g.act("emperor", land("sietch_tabr", 1));
    assert_refused(g, "guild", land("arrakeen", 2), "game.not_now");
});

test("a Karama on going early holds the Guild to its place in storm order", || {
    let g = table(second);
    stop(g, "guild", land("arrakeen", 2), "guild.timing");
    assert_eq(g.forces("guild", "arrakeen").total, 0);
    g.act("emperor", land("sietch_tabr", 1));
    let waited = g.fork();
    waited.act("harkonnen", land("carthag", 1));
    assert_refused(waited, "guild", land("arrakeen", 2), "game.not_now");
    assert(g.quote("guild", land("arrakeen", 2)).ok);
});

test("a Karama on waiting makes the Guild act next", || {
    let g = table(#{ mode: "advanced" });
    g.act("emperor", land("sietch_tabr", 1));
    g.act("harkonnen", play("karama", #{ cancel: "guild.timing" }));
    assert_eq([g.prompts[0].seat, g.prompts[0].kind], ["guild", "ship"]);
});

let blockade = second + #{ hands: #{ guild: ["karama"] }, forces: #{ emperor: #{ carthag: 5 } } };

test("the special Karama stops a declared shipment; the victim keeps spice and forces, and may still move", || {
    let g = table(blockade);
    g.declare("emperor", land("arrakeen", 6));
    g.act("guild", power("guild.special_karama"));
    assert_eq([g.spice.emperor, g.spice.guild, g.forces("emperor", "reserves").total], [10, 5, 20 - 5]);
    assert_refused(g, "emperor", land("sietch_tabr", 1), "game.not_now");
    g.act("emperor", move(#{ from: "carthag", to: "arrakeen", forces: 5 }));
    assert_eq(g.seat("guild").hand, []);
});

test("the special Karama needs a shipment from off-planet to stop", || {
    let g = table(blockade + #{ alliances: [["guild", "emperor"]] });
    assert_refused(g, "guild", power("guild.special_karama", #{ faction: "emperor" }), "game.not_now");
    g.declare("emperor", lift("carthag", "arrakeen", 5));
    assert_refused(g, "guild", power("guild.special_karama"), "game.not_now");
});
