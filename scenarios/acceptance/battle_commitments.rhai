// Voice, Prescience and Truthtrance bind a battle plan on a world just as they do on Arrakis.
//
// Each test plays the same battle in Carthag, on the bound faction's world, and on its opponent's.

// The Guild, with a Crysknife and a Shield, has been attacked in `place`.
fn attacked_by(faction, place, hand) {
    let setup = #{ seats: [faction, "guild"], phase: "battle", forces: #{ guild: #{} } };
    setup.forces.guild[place] = 5;
    setup.forces[faction] = #{};
    setup.forces[faction][place] = 5;
    setup.hands = #{ guild: ["crysknife", "shield"] };
    setup.hands[faction] = hand;
    let g = position(setup);
    g.act(faction, fight(#{ place: place, against: "guild" }));
    g
}

fn armed() {
    plan(#{ dial: 1, leader: "staban_tuek", weapon: "crysknife" })
}

fn unarmed() {
    plan(#{ dial: 1, leader: "staban_tuek", defense: "shield" })
}

test("the Voice forbids a kind of card", || {
    for place in ["carthag", "junction", "wallach_ix"] {
        let g = attacked_by("bene_gesserit", place, []);
        g.act("bene_gesserit", power("bene_gesserit.voice", #{ must_not: "projectile_weapon" }));
        assert_refused(g, "guild", armed(), "voice.obey");
        assert(g.quote("guild", unarmed()).ok);
    }
});

test("the Voice compels a kind of card", || {
    for place in ["carthag", "junction", "wallach_ix"] {
        let g = attacked_by("bene_gesserit", place, []);
        g.act("bene_gesserit", power("bene_gesserit.voice", #{ must: "projectile_weapon" }));
        assert_refused(g, "guild", unarmed(), "voice.obey");
        assert(g.quote("guild", armed()).ok);
    }
});

test("the answer to Prescience binds", || {
    for place in ["carthag", "junction", "caladan"] {
        let g = attacked_by("atreides", place, []);
        g.act("atreides", power("atreides.prescience", #{ ask: "weapon" }));
        g.act("guild", choose("crysknife"));
        assert_refused(g, "guild", unarmed(), "atreides.prescience_binding");
        assert(g.quote("guild", armed()).ok);
    }
});

test("a native's foreseen dial leaves out the battle number", || {
    let g = attacked_by("atreides", "junction", []);
    g.act("atreides", power("atreides.prescience", #{ ask: "dial" }));
    assert_refused(g, "guild", choose(5 + 2), "atreides.prescience_scope");
    g.act("guild", choose(1));
    assert_refused(g, "guild", plan(#{ dial: 1 + 2, leader: "staban_tuek" }), "atreides.prescience_binding");
    g.act("guild", unarmed());
    g.act("atreides", plan(#{ dial: 0, leader: "duncan_idaho" }));
    g.settle();
    assert_eq(g.last_battle.total("guild"), 1 + 5 + 2);
});

test("the answer to Truthtrance binds", || {
    for place in ["carthag", "junction", "giedi_prime"] {
        let g = attacked_by("harkonnen", place, ["truthtrance"]);
        g.act("harkonnen", play("truthtrance", #{ faction: "guild", ask: "plan", kind: "projectile_weapon" }));
        g.act("guild", choose(false));
        assert_refused(g, "guild", armed(), "truthtrance.binding");
        assert(g.quote("guild", unarmed()).ok);
    }
});

test("a native cannot promise a dial that only its battle number would reach", || {
    let g = attacked_by("harkonnen", "junction", ["truthtrance"]);
    g.act("harkonnen", play("truthtrance", #{ faction: "guild", ask: "plan", dial: 5 + 1 }));
    assert_refused(g, "guild", choose(true), "truthtrance.binding");
});
