// CHOAM's Cunning spends any card for the effect of any Worthless card, at that effect's own time.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn walk(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

fn choam(keys) {
    table(["choam", "guild"], #{ choam: "choam" }, #{
        hands: #{ choam: ["ghola"], guild: ["karama"] },
        forces: #{ choam: #{ carthag: 1, "meridian:2": 3 }, guild: #{ "arsunt:11": 2, tanks: 3 } },
    } + keys)
}

fn effect(choice, keys) { nexus("choam_cunning", #{ card: "ghola", choice: choice } + keys) }

test("as Baliset it bars a move", || {
    let g = choam(#{});
    assert(!can(g, "choam", effect("baliset", #{ faction: "guild", to: "arrakeen" })));
    g.act("choam", effect("baliset", #{ faction: "guild", to: "carthag" }));
    assert_refused(g, "guild", walk("arsunt", "carthag", 1), "choam.baliset");
    assert_eq([g.discards, g.spice.choam], [["ghola"], 2]);
});

test("as Jubba Cloak it shelters forces from the storm", || {
    let g = choam(#{ phase: "storm", next_storm: 2 });
    g.act("choam", effect("jubba_cloak", #{ to: "meridian" }));
    g.skip_to("spice_blow");
    assert_eq([g.storm, count(g, "choam", "meridian")], [1 + 2, 3]);
});

test("as Kull Wahad it blocks a Karama", || {
    let g = choam(#{});
    g.declare("guild", play("karama"));
    g.act("choam", effect("kull_wahad", #{}));
    assert_eq([g.hands.guild, can(g, "guild", play("karama"))], [["karama"], false]);
});

test("as La La La it stops free revival", || {
    let g = choam(#{ phase: "revival" });
    g.act("choam", effect("la_la_la", #{ faction: "guild" }));
    assert_eq(g.quote("guild", revive(#{ forces: 1 })).cost, 2);
});

test("as Trip to Gamont it sends a force home", || {
    let g = choam(#{ phase: "mentat" });
    g.act("choam", effect("trip_to_gamont", #{ faction: "guild", from: "arsunt" }));
    assert_eq(count(g, "guild", "arsunt"), 2 - 1);
});

test("it needs a card in hand, a Worthless card's effect, and that effect's time", || {
    let g = choam(#{});
    assert(can(g, "choam", effect("kulon", #{})));
    assert(!can(g, "choam", effect("kulon", #{ card: "shield" })) && !can(g, "choam", effect("hajr", #{})));
    assert(!can(g, "choam", effect("la_la_la", #{ faction: "guild" })));
});

test("a Karama on the Worthless effects does not stop it", || {
    let g = choam(#{});
    g.declare("choam", effect("kulon", #{}));
    assert(!can(g, "guild", karama("choam.worthless_effects")));
});

test("as Baliset it can answer a declared move", || {
    let g = choam(#{ hands: #{ choam: ["ghola"] } });
    g.declare("guild", walk("arsunt", "carthag", 1));
    g.act("choam", effect("baliset", #{ faction: "guild", to: "carthag" }));
    assert_eq(count(g, "guild", "carthag"), 0);
});
