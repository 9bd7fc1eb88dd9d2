// One shipment of the Advanced Emperor may draw on both of its worlds, and is still one shipment.

// Both worlds are just high, with a mix of types on each.
fn empire(setup) {
    position(#{
        mode: "advanced",
        forces: #{ emperor: #{ kaitain: #{ normal: 4, elite: 1 }, salusa_secundus: #{ normal: 3, elite: 2 } } },
    } + setup)
}

// Normals and Sardaukar on Kaitain, then on Salusa Secundus.
fn homes(g) {
    let kaitain = g.forces("emperor", "kaitain");
    let salusa = g.forces("emperor", "salusa_secundus");
    [[kaitain.normal, kaitain.elite], [salusa.normal, salusa.elite]]
}

// The Emperor has been given the effect of its ally's Guild Ambassador.
fn ambassador() {
    let g = empire(#{
        seats: ["harkonnen", "emperor", "ecaz"],
        alliances: [["emperor", "ecaz"]],
        ambassadors: #{ arrakeen: "guild" },
    });
    g.act("harkonnen", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger", #{ faction: "emperor" }));
    g
}

let both = #{ kaitain: #{ normal: 1, elite: 1 }, salusa_secundus: #{ normal: 1, elite: 1 } };

test("one shipment takes the named types from each world, for one fare, one advisor and one Heighliners", || {
    let g = empire(#{
        seats: ["emperor", "guild", "bene_gesserit"],
        modules: ["homeworlds", "tech_tokens"],
        tech_tokens: #{ heighliners: "bene_gesserit" },
    });
    g.act("emperor", ship(#{ to: "arrakeen", from: both }));
    assert_eq(homes(g), [[4 - 1, 1 - 1], [3 - 1, 2 - 1]]);
    assert_eq(g.forces.emperor.arrakeen, #{ normal: 2, elite: 2 });
    assert_eq([g.world("kaitain").side, g.world("salusa_secundus").side], ["low", "low"]);

    let advisor = power("bene_gesserit.spiritual_advisor");
    g.act("bene_gesserit", advisor);
    assert_refused(g, "bene_gesserit", advisor, "game.not_now");
    assert_refused(g, "emperor", ship(#{ to: "carthag", forces: 1 }), "game.not_now");
    g.skip_to("battle");
    assert_eq(g.spice, #{ emperor: 10 - 4, guild: 5 + 4, bene_gesserit: 5 + 1 });
});

test("without named sources, normals leave Kaitain and Sardaukar leave Salusa Secundus", || {
    let g = empire(#{ seats: ["emperor", "harkonnen"] });
    g.act("emperor", ship(#{ to: "giedi_prime", forces: #{ normal: 2, elite: 1 } }));
    assert_eq(homes(g), [[4 - 2, 1], [3, 2 - 1]]);
});

test("an overdraw of one world refuses the whole shipment, and is never shifted to the other", || {
    let g = empire(#{ seats: ["emperor", "harkonnen"] });
    assert_refused(g, "emperor", ship(#{ to: "arrakeen", forces: #{ normal: 1, elite: 3 } }), "homeworld.emperor");
    let overdrawn = #{ kaitain: 1, salusa_secundus: 4 };
    assert_refused(g, "emperor", ship(#{ to: "arrakeen", from: overdrawn }), "homeworld.emperor");
    assert_eq(homes(g), [[4, 1], [3, 2]]);
});

test("half price is rounded once for the shipment, not once for each world", || {
    let g = empire(#{ seats: ["emperor", "guild", "harkonnen"], alliances: [["emperor", "guild"]] });
    g.act("emperor", ship(#{ to: "arrakeen", from: #{ kaitain: 1, salusa_secundus: 1 } }));
    assert_eq(g.seat("emperor").spice, 10 - 1);
});

test("the Guild Ambassador's shipment draws on both worlds, free and once, and leaves the turn's own", || {
    let g = ambassador();
    let shipment = power("ambassador.guild", #{ to: "carthag", forces: both });
    g.act("emperor", shipment);
    assert_eq(homes(g), [[4 - 1, 1 - 1], [3 - 1, 2 - 1]]);
    assert_eq(g.forces.emperor.carthag, #{ normal: 2, elite: 2 });
    assert_eq(g.seat("emperor").spice, 10);

    assert_refused(g, "emperor", shipment, "game.not_now");
    assert(g.quote("emperor", ship(#{ to: "carthag", forces: 1 })).ok);
});

test("the Ambassador's limit of 4 is for both worlds together, and its overdraw is not shifted either", || {
    let g = ambassador();
    let five = power("ambassador.guild", #{ to: "carthag", forces: #{ kaitain: 3, salusa_secundus: 2 } });
    assert_refused(g, "emperor", five, "ambassador.guild");
    let three_sardaukar = power("ambassador.guild", #{ to: "carthag", forces: #{ elite: 3 } });
    assert_refused(g, "emperor", three_sardaukar, "homeworld.emperor");
});
