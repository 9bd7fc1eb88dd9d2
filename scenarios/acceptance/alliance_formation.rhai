// Two factions cannot ally, by any means, while either has a garrison on or a claim to the other's world.

fn nexus(setup) {
    position(#{
        seats: ["harkonnen", "emperor", "guild"],
        phase: "spice_blow",
        decks: #{ spice: ["shai_hulud", "red_chasm", "old_gap"] },
    } + setup)
}

fn assert_kept_apart(g) {
    assert_refused(g, "harkonnen", ally("emperor"), "homeworld.alliance");
    assert_refused(g, "emperor", ally("harkonnen"), "homeworld.alliance");
}

// Harkonnen has shipped into Arrakeen, where a token of Ecaz's or Moritani's waits.
fn entered(owner, setup) {
    let tokens = #{ ecaz: #{ ambassadors: #{ arrakeen: "ecaz" } }, moritani: #{ terror: #{ arrakeen: ["robbery"] } } };
    let g = position(#{ seats: ["harkonnen", owner, "emperor"] } + tokens[owner] + setup);
    g.act("harkonnen", ship(#{ to: "arrakeen", forces: 3 }));
    g
}

test("at a Nexus an occupier and the native cannot ally, though each may ally with another", || {
    let g = nexus(#{ forces: #{ harkonnen: #{ kaitain: 3 }, emperor: #{ arrakeen: 20 } } });
    assert_eq(g.world("kaitain").occupier, "harkonnen");
    assert_kept_apart(g);
    assert(g.quote("emperor", ally("guild")).ok);
    g.act("harkonnen", ally("guild"));
    g.act("guild", ally("harkonnen"));
    assert_eq(g.seat("harkonnen").ally, "guild");
});

test("a claim without a garrison keeps them apart, and so does a garrison without a claim", || {
    assert_kept_apart(nexus(#{ occupiers: #{ kaitain: "harkonnen" } }));

    let g = nexus(#{ forces: #{ harkonnen: #{ kaitain: 1 } } });
    assert_eq(g.world("kaitain").claims, []);
    assert_kept_apart(g);
});

test("Salusa Secundus counts as the Emperor's world too", || {
    assert_kept_apart(nexus(#{ mode: "advanced", occupiers: #{ salusa_secundus: "harkonnen" } }));
});

test("two invaders of a third faction's world may ally", || {
    let g = nexus(#{ forces: #{ harkonnen: #{ junction: 1 }, emperor: #{ junction: 1 } } });
    g.act("harkonnen", ally("emperor"));
    g.act("emperor", ally("harkonnen"));
    assert_eq(g.seat("harkonnen").ally, "emperor");
});

test("once the claim has expired they may ally", || {
    let g = nexus(#{ phase: "mentat", next_storm: 1, occupiers: #{ kaitain: "harkonnen" } });
    g.skip_to("spice_blow");
    g.act("harkonnen", ally("emperor"));
    g.act("emperor", ally("harkonnen"));
    assert_eq(g.seat("harkonnen").ally, "emperor");
});

test("the Ecaz Ambassador cannot ally them, whichever has invaded the other", || {
    let offer = power("ambassador.ecaz", #{ choice: "alliance" });
    for occupiers in [#{ ecaz: "harkonnen" }, #{ giedi_prime: "ecaz" }] {
        let g = entered("ecaz", #{ occupiers: occupiers });
        g.act("ecaz", power("ambassador.trigger"));
        assert_refused(g, "ecaz", offer, "homeworld.alliance");
    }

    let g = entered("ecaz", #{ occupiers: #{ kaitain: "harkonnen" } });
    g.act("ecaz", power("ambassador.trigger"));
    g.act("ecaz", offer);
    g.act("harkonnen", choose(true));
    assert_eq(g.seat("ecaz").ally, "harkonnen", "another faction's world is no bar");
});

test("Enemy of My Enemy cannot ally them, and the token can still be revealed", || {
    let offer = power("moritani.enemy_of_my_enemy", #{ token: "robbery" });
    for setup in [#{ occupiers: #{ giedi_prime: "moritani" } }, #{ forces: #{ harkonnen: #{ grumman: 1 } } }] {
        let g = entered("moritani", setup);
        assert_refused(g, "moritani", offer, "homeworld.alliance");
        assert(g.quote("moritani", power("terror.trigger", #{ token: "robbery" })).ok);
    }

    let g = entered("moritani", #{ occupiers: #{ kaitain: "harkonnen" } });
    g.act("moritani", offer);
    g.act("harkonnen", choose(true));
    assert_eq(g.seat("moritani").ally, "harkonnen", "another faction's world is no bar");
});

test("Grumman's occupier is made no offer at all", || {
    let g = entered("moritani", #{ occupiers: #{ grumman: "harkonnen" } });
    assert(!g.quote("moritani", power("moritani.enemy_of_my_enemy", #{ token: "robbery" })).ok);
    assert_eq(g.terror, #{ arrakeen: ["robbery"] });
});
