// What the Voice can order, which cards each kind covers, and when the opponent is free.

// Bene Gesserit has named its battle with an Emperor who holds these cards.
fn battle(hand, keys) {
    let g = position(#{
        seats: ["bene_gesserit", "emperor"], modules: [], phase: "battle", hands: #{ emperor: hand },
        forces: #{ bene_gesserit: #{ carthag: 5 }, emperor: #{ carthag: 5 } },
    } + keys);
    g.act("bene_gesserit", fight(#{ place: "carthag" }));
    g
}

fn voice(order) { power("bene_gesserit.voice", order) }

// Richese is seated only where one of its cache cards is needed.
fn voiced(order, hand) {
    let cached = hand.some(|card| card in ["mirror_weapon", "stone_burner", "portable_snooper"]);
    let g = battle(hand, if cached { #{ seats: ["bene_gesserit", "emperor", "richese"] } } else { #{} });
    g.act("bene_gesserit", voice(order));
    g
}

fn caid(keys) { plan(#{ dial: 0, leader: "caid" } + keys) }

fn obeys(g, cards) { assert(g.quote("emperor", caid(cards)).ok, `${cards}`); }

fn disobeys(g, cards) { assert_refused(g, "emperor", caid(cards), "voice.obey"); }

for covered in [
    ["projectile_weapon", "weapon", ["crysknife", "poison_blade"]],
    ["poison_weapon", "weapon", ["chaumas", "poison_blade", "poison_tooth"]],
    ["projectile_defense", "defense", ["shield", "shield_snooper"]],
    ["poison_defense", "defense", ["snooper", "shield_snooper", "portable_snooper"]],
    ["worthless", "weapon", ["baliset"]],
    ["worthless", "defense", ["kulon"]],
    ["cheap_hero", "leader", ["cheap_hero"]],
    ["lasgun", "weapon", ["lasgun"]],
    ["poison_tooth", "weapon", ["poison_tooth"]],
    ["artillery_strike", "weapon", ["artillery_strike"]],
    ["mirror_weapon", "weapon", ["mirror_weapon"]],
    ["stone_burner", "weapon", ["stone_burner"]],
] {
    for held in covered[2] {
        test(`an order about ${covered[0]} forces or forbids ${card(held).name} as the ${covered[1]}`, || {
            let playing = #{};
            playing[covered[1]] = held;
            let forced = voiced(#{ must: covered[0] }, [held]);
            disobeys(forced, #{});
            obeys(forced, playing);
            let barred = voiced(#{ must_not: covered[0] }, [held]);
            disobeys(barred, playing);
            obeys(barred, #{});
        });
    }
}

test("the Voice is one order, about a kind of card: never a dial, a leader or one ordinary card", || {
    let g = battle([], #{});
    for name in ["caid", "kwisatz_haderach", "crysknife"] {
        assert_error(|| { g.act("bene_gesserit", voice(#{ must: name })); }, "unknown kind of card");
    }
    assert_error(|| { g.act("bene_gesserit", voice(#{ must: 3 })); }, "expected a name");
    assert_refused(g, "bene_gesserit", voice(#{ must: "worthless", must_not: "lasgun" }), "bene_gesserit.voice");
    g.act("bene_gesserit", voice(#{ must: "worthless" }));
    assert_refused(g, "bene_gesserit", voice(#{ must_not: "lasgun" }), "game.not_now");
});

test("the opponent chooses among matching cards, and one is enough", || {
    let g = voiced(#{ must: "worthless" }, ["baliset", "kulon", "shield"]);
    obeys(g, #{ weapon: "baliset", defense: "shield" });
    obeys(g, #{ defense: "kulon" });
    disobeys(g, #{ defense: "shield" });
});

test("an opponent that cannot obey plays freely, and Bene Gesserit is not told", || {
    let g = voiced(#{ must: "poison_weapon" }, ["crysknife"]);
    let able = voiced(#{ must: "poison_weapon" }, ["chaumas"]);
    g.act("emperor", caid(#{ weapon: "crysknife" }));
    able.act("emperor", caid(#{ weapon: "chaumas" }));
    assert_eq(g.view("bene_gesserit").to_json(), able.view("bene_gesserit").to_json());
});

let no_leaders = #{ dead_leaders: ["hasimir_fenring", "captain_aramsham", "caid", "burseg", "bashar"] };

test("a side with no leader cannot be made to play a card", || {
    let g = battle(["chaumas"], no_leaders);
    g.act("bene_gesserit", voice(#{ must: "poison_weapon" }));
    assert(g.quote("emperor", plan(#{ dial: 0 })).ok);
});

test("a side whose only leader is a forbidden Cheap Hero fights without one", || {
    let g = battle(["cheap_hero"], no_leaders);
    g.act("bene_gesserit", voice(#{ must_not: "cheap_hero" }));
    disobeys(g, #{ leader: "cheap_hero" });
    assert(g.quote("emperor", plan(#{ dial: 0 })).ok);
});

for special in ["lasgun", "artillery_strike", "mirror_weapon", "stone_burner"] {
    test(`${card(special).name} must be named, for no general kind covers it`, || {
        for kind in ["projectile_weapon", "poison_weapon"] {
            obeys(voiced(#{ must_not: kind }, [special]), #{ weapon: special });
        }
    });
}

test("the Voice can force Weirding Way only as a weapon", || {
    let g = voiced(#{ must: "projectile_weapon" }, ["weirding_way", "chaumas"]);
    obeys(g, #{ weapon: "weirding_way" });
    disobeys(g, #{ weapon: "chaumas", defense: "weirding_way" });
    obeys(voiced(#{ must: "projectile_defense" }, ["weirding_way", "chaumas"]), #{});
});

test("the Voice can force Chemistry only as a defense", || {
    let g = voiced(#{ must: "poison_defense" }, ["chemistry", "shield"]);
    obeys(g, #{ defense: "chemistry" });
    disobeys(g, #{ weapon: "chemistry", defense: "shield" });
    obeys(voiced(#{ must: "poison_weapon" }, ["chemistry", "shield"]), #{});
});

for roles in [
    ["projectile_weapon", #{ weapon: "weirding_way" }, #{ weapon: "chaumas", defense: "weirding_way" }],
    ["projectile_defense", #{ weapon: "chaumas", defense: "weirding_way" }, #{ weapon: "weirding_way" }],
    ["poison_defense", #{ defense: "chemistry" }, #{ weapon: "chemistry", defense: "shield" }],
    ["poison_weapon", #{ weapon: "chemistry", defense: "shield" }, #{ defense: "chemistry" }],
] {
    test(`forbidding ${roles[0]} bars a card of two roles from that role, and leaves it the other`, || {
        let g = voiced(#{ must_not: roles[0] }, ["weirding_way", "chemistry", "chaumas", "shield"]);
        disobeys(g, roles[1]);
        obeys(g, roles[2]);
    });
}

test("a forbidden poison defense bars the Portable Snooper after the reveal too", || {
    let g = voiced(#{ must_not: "poison_defense" }, ["portable_snooper"]);
    g.act("emperor", caid(#{}));
    g.act("bene_gesserit", plan(#{ dial: 0, leader: "alia" }));
    assert_refused(g, "emperor", play("portable_snooper"), "voice.obey");
});

test("the Voice comes before Prescience, whose answer must obey it", || {
    let allied = #{ seats: ["bene_gesserit", "emperor", "atreides"], alliances: [["bene_gesserit", "atreides"]] };
    let g = battle(["chaumas", "crysknife"], allied);
    g.act("bene_gesserit", voice(#{ must: "poison_weapon" }));
    g.act("atreides", power("atreides.alliance", #{ ask: "weapon" }));
    assert_refused(g, "emperor", choose("crysknife"), "atreides.prescience_scope");
    assert_refused(g, "emperor", choose("none"), "atreides.prescience_scope");
    assert(g.quote("emperor", choose("chaumas")).ok);
});
