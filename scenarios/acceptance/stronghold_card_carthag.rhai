// In Carthag the holder's projectile defense is also a Snooper, unless its own weapon is a poison.

fn on() { #{ modules: ["stronghold_cards"], stronghold_cards: #{ carthag: "emperor" } } }

// The first seat has named the battle in Carthag. Each side has 14 forces there and 10 spice.
fn battle(keys) {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", modules: [], phase: "battle", spice: #{ guild: 10 },
        forces: #{ emperor: #{ carthag: 14 }, guild: #{ carthag: 14 } },
    } + keys);
    g.act(g.seats[0], fight());
    g
}

// Both seal these plans. Unless a plan says otherwise, it dials 0 behind a leader of strength 3.
fn seal(g, emperor, guild) {
    g.act("emperor", plan(#{ dial: 0, leader: "caid" } + emperor));
    g.act("guild", plan(#{ dial: 0, leader: "master_bewt" } + guild));
}

fn fought(keys, emperor, guild) {
    let g = battle(keys);
    seal(g, emperor, guild);
    g.settle();
    g
}

fn armed(keys, cards, weapon) {
    fought(keys + #{ hands: #{ emperor: cards.values(), guild: [weapon] } }, cards, #{ weapon: weapon })
}

fn lives(keys, cards, weapon) { "caid" !in armed(keys, cards, weapon).last_battle.killed }

test("a Shield stops Gom Jabbar", || {
    assert(lives(on(), #{ defense: "shield" }, "gom_jabbar"));
});

test("it does not beside a Poison Blade, or a Mirror Weapon that copies the poison", || {
    for weapon in ["poison_blade", "mirror_weapon"] {
        assert(!lives(on(), #{ weapon: weapon, defense: "shield" }, "gom_jabbar"), weapon);
    }
});

test("Weirding Way as the defense stops a Poison Blade", || {
    assert(lives(on(), #{ weapon: "crysknife", defense: "weirding_way" }, "poison_blade"));
});

test("a Worthless card as the defense stops nothing", || {
    assert(!lives(on(), #{ defense: "baliset" }, "gom_jabbar"));
});

test("a Poison Tooth that is used still kills", || {
    let g = battle(on() + #{ hands: #{ emperor: ["shield"], guild: ["poison_tooth"] } });
    seal(g, #{ defense: "shield" }, #{ weapon: "poison_tooth" });
    g.act("guild", choose("use"));
    g.settle();
    assert("caid" in g.last_battle.killed);
});

test("a Lasgun still explodes", || {
    assert(armed(on(), #{ defense: "shield" }, "lasgun").last_battle.explosion);
});

test("with the module off neither defense stops a poison", || {
    assert(!lives(#{}, #{ defense: "shield" }, "gom_jabbar"));
    assert(!lives(#{}, #{ weapon: "crysknife", defense: "weirding_way" }, "poison_blade"));
});

test("a Karama cannot stop it", || {
    let g = battle(on() + #{ hands: #{ emperor: ["shield"], guild: ["karama", "gom_jabbar"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "stronghold_card.carthag" }), "stronghold_card.karama");
    seal(g, #{ defense: "shield" }, #{ weapon: "gom_jabbar" });
    g.settle();
    assert_eq(g.last_battle.killed, []);
});
