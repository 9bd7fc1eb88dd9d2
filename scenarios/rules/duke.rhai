// Duke Vidal: how Ecaz and Moritani gain him, when they give him up, and who can revive him.

const DUKE = "duke_prad_vidal";

fn table(keys) {
    position(#{ seats: ["ecaz", "moritani", "guild"], modules: [] } + keys)
}

// Moritani faces one enemy in Carthag and another, or the same, in a second place.
fn two_fronts(enemy, second) {
    let forces = #{ moritani: #{ carthag: 2 }, guild: #{ carthag: 2 } };
    if enemy !in forces { forces[enemy] = #{}; }
    forces.moritani[second] = 2;
    forces[enemy][second] = 2;
    forces
}

fn at_battle(keys) {
    let g = table(#{ forces: two_fronts("guild", "arrakeen") } + keys);
    g.skip_to("battle");
    g
}

// The Duke leads for his holder in Carthag, against this plan.
fn lead(g, enemy, theirs) {
    let holder = g.duke;
    g.act(holder, fight(#{ place: "carthag" }));
    g.act(holder, plan(#{ dial: 0, leader: global::DUKE }));
    g.act(enemy, plan(#{ dial: 0 } + theirs));
}

fn held_by_ecaz(enemy, keys) {
    let forces = #{ ecaz: #{ carthag: 2 } };
    forces[enemy] = #{ carthag: 2 };
    table(#{ seats: ["ecaz", enemy], phase: "battle", duke: "ecaz", forces: forces } + keys)
}

// The Guild has entered Carthag and Ecaz has triggered its own Ambassador.
fn embassy(keys) {
    let g = table(#{ ambassadors: #{ carthag: "ecaz" } } + keys);
    g.act("guild", ship(#{ to: "carthag", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    g
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("the Duke starts set aside, and has no Traitor card", || {
    let g = new_game(#{ seats: ["ecaz", "moritani"], modules: [] });
    assert_eq([g.duke, DUKE in g.seat("ecaz").leaders, DUKE in g.seat("moritani").leaders], [(), false, false]);
    assert_error(|| table(#{ traitors: #{ guild: [DUKE] } }), "Traitor card");
});

test("he is in play if Ecaz or Moritani is, and not otherwise", || {
    assert_eq(at_battle(#{ seats: ["moritani", "guild"] }).duke, "moritani");
    assert_error(|| table(#{ seats: ["guild", "emperor"], dead_leaders: [DUKE] }), "Duke");
});

test("he is worth 6, and after his one battle is set aside, win or lose", || {
    for trial in [["jamis", "ecaz"], ["stilgar", "fremen"]] {
        let g = held_by_ecaz("fremen", #{});
        lead(g, "fremen", #{ leader: trial[0] });
        g.settle();
        assert_eq([g.last_battle.total("ecaz"), g.last_battle.winner], [6, trial[1]]);
        assert_eq([g.duke, g.dead_leaders], [(), []]);
    }
});

test("killed, he goes to the Tanks and his bounty is 6", || {
    let g = held_by_ecaz("guild", #{ hands: #{ guild: ["crysknife"] } });
    lead(g, "guild", #{ leader: "guild_rep", weapon: "crysknife" });
    g.settle();
    assert_eq([g.duke, g.dead_leaders, g.spice.guild], [(), [DUKE], 5 + 6]);
});

test("Harkonnen can capture him; he is then not set aside, and neither Ecaz nor Moritani can take him", || {
    let g = table(#{
        seats: ["ecaz", "harkonnen", "moritani", "guild"], mode: "advanced", phase: "battle", duke: "ecaz",
        dead_leaders: ["sanya_ecaz", "whitmore_bludd", "rivvy_dinari", "ilesa_ecaz", "bindikk_narvi"],
        forces: #{
            ecaz: #{ carthag: 1 }, harkonnen: #{ carthag: 1 }, guild: #{ arrakeen: 1 }, moritani: #{ tueks_sietch: 1 },
        },
        ambassadors: #{ arrakeen: "ecaz" }, next_storm: 0,
    });
    lead(g, "harkonnen", #{ dial: 0.5, leader: "feyd_rautha" });
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("keep"));
    g.skip_to("shipment");
    g.act("moritani", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    assert_refused(g, "ecaz", power("ambassador.ecaz", #{ choice: "duke" }), "ambassador.ecaz");
    g.act("guild", ship(#{ to: "tueks_sietch", forces: 1 }));
    g.skip_to("battle");
    assert_eq(["ecaz", "harkonnen", "moritani"].map(|it| DUKE in g.seat(it).leaders), [false, true, false]);
});

test("Ecaz's Ambassador takes him even from Moritani", || {
    let g = embassy(#{ duke: "moritani" });
    g.act("ecaz", power("ambassador.ecaz", #{ choice: "duke" }));
    assert_eq([DUKE in g.seat("ecaz").leaders, DUKE in g.seat("moritani").leaders], [true, false]);
});

test("Ecaz keeps him through a battle that he does not lead, and into the next turn", || {
    let g = held_by_ecaz("guild", #{});
    g.act("ecaz", fight(#{ place: "carthag" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "sanya_ecaz" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.skip_to("storm");
    assert_eq([g.turn, g.duke], [3, "ecaz"]);
});

test("the ruling that leaves him with a past occupier until he is used does not take him from Ecaz", || {
    let g = table(#{ modules: ["homeworlds"], rulings: #{ duke_tenure: "until_used" }, phase: "mentat", duke: "ecaz" });
    g.skip_to("storm");
    assert_eq(g.duke, "ecaz");
});

test("Moritani gains him as Shipment and Movement ends with battles in two strongholds, even from Ecaz", || {
    let forces = #{ moritani: #{ carthag: 2 }, guild: #{ carthag: 2, arrakeen: 2 } };
    let g = table(#{ forces: forces, duke: "ecaz" });
    g.act("moritani", ship(#{ to: "arrakeen", forces: 1 }));
    assert_eq(g.duke, "ecaz");
    g.skip_to("battle");
    assert_eq([g.duke, DUKE in g.seat("ecaz").leaders], ["moritani", false]);
});

test("a battle outside a stronghold does not count, nor one against Ecaz", || {
    assert_eq(at_battle(#{ forces: two_fronts("guild", "basin") }).duke, ());
    assert_eq(at_battle(#{ forces: two_fronts("ecaz", "arrakeen") }).duke, ());
});

test("nor does a battle with Ecaz beside the enemy, or beside Moritani", || {
    for ally in ["guild", "moritani"] {
        let forces = two_fronts("guild", "arrakeen") + #{ ecaz: #{ arrakeen: 1 } };
        assert_eq(at_battle(#{ forces: forces, alliances: [["ecaz", ally]] }).duke, ());
    }
});

test("nor a stronghold where there will be no battle: under the storm, or shared with advisors", || {
    assert_eq(at_battle(#{ storm: 10 }).duke, ());
    let forces = two_fronts("bene_gesserit", "arrakeen");
    forces.bene_gesserit.arrakeen = #{ advisors: 2 };
    assert_eq(at_battle(#{ seats: ["moritani", "guild", "bene_gesserit"], mode: "advanced", forces: forces }).duke, ());
});

test("Moritani does not gain a dead Duke", || {
    assert_eq(at_battle(#{ dead_leaders: [DUKE] }).duke, ());
});

test("Moritani has him for one battle only", || {
    let g = at_battle(#{ duke: "ecaz" });
    lead(g, "guild", #{ leader: "guild_rep" });
    g.settle();
    assert_eq(g.duke, (), "he does not go back to Ecaz");
    g.act("moritani", fight(#{ place: "arrakeen" }));
    assert_refused(g, "moritani", plan(#{ dial: 0, leader: DUKE }), "battle.leader");
});

test("a Karama stops Moritani gaining him, but does nothing once it has him", || {
    let keys = #{ forces: two_fronts("guild", "arrakeen"), duke: "ecaz", hands: #{ guild: ["karama"] } };
    let g = table(keys);
    g.act("guild", karama("duke.moritani"));
    g.skip_to("battle");
    assert_eq(g.duke, "ecaz");
    assert(!at_battle(keys).quote("guild", karama("duke.moritani")).ok);
});

test("Moritani gives up an unused Duke at the end of the turn", || {
    let g = table(#{ phase: "battle", duke: "moritani" });
    g.skip_to("mentat");
    assert_eq(g.duke, "moritani");
    g.skip_to("storm");
    assert_eq(g.duke, ());
});

test("so does an ally that he was lent to", || {
    let g = embassy(#{ duke: "ecaz" });
    g.act("ecaz", power("ambassador.ecaz", #{ choice: "alliance" }));
    g.act("guild", choose(true));
    g.act("ecaz", choose(true));
    g.skip_to("mentat");
    assert_eq(g.duke, "guild");
    g.skip_to("storm");
    assert_eq(g.duke, ());
});

test("an ally that took him by the Ambassador's own effect keeps him past the turn's end", || {
    let g = table(#{ ambassadors: #{ carthag: "ecaz" }, alliances: [["ecaz", "moritani"]] });
    g.act("guild", ship(#{ to: "carthag", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger", #{ faction: "moritani" }));
    g.act("moritani", power("ambassador.ecaz", #{ choice: "duke" }));
    g.skip_to("storm");
    assert_eq(g.duke, "moritani");
});

test("the occupier of Ecaz keeps him past the turn's end, and Moritani cannot take him", || {
    let occupied = #{ modules: ["homeworlds"], duke: "guild" };
    let forces = two_fronts("guild", "arrakeen") + #{ ecaz: #{ ecaz: 0 } };
    forces.guild.ecaz = 1;
    assert_eq(at_battle(occupied + #{ forces: forces }).duke, "guild");
    let g = table(occupied + #{ phase: "mentat", forces: #{ ecaz: #{ ecaz: 0 }, guild: #{ ecaz: 1 } } });
    g.skip_to("storm");
    assert_eq(g.duke, "guild");
});

test("the occupier may still give him to its ally after a battle that he did not lead", || {
    let g = table(#{
        seats: ["guild", "emperor", "harkonnen", "ecaz"], modules: ["homeworlds"], phase: "battle",
        alliances: [["guild", "harkonnen"]], occupiers: #{ ecaz: "guild" }, duke: "guild",
        forces: #{ guild: #{ carthag: 1 }, emperor: #{ carthag: 1 } },
    });
    g.act("guild", fight());
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.settle();
    g.act("guild", power("ecaz.occupied"));
    assert_eq(g.duke, "harkonnen");
});

test("revived by Ecaz, with spice, a Ghola or an Ambassador, he is set aside", || {
    let dead = #{ dead_leaders: [DUKE], hands: #{ ecaz: ["ghola"] } };
    let named = #{ leader: DUKE };
    for trial in [
        [table(dead + #{ phase: "revival" }), revive(named)],
        [table(dead), play("ghola", named)],
        [embassy(dead + #{ ambassadors: #{ carthag: "tleilaxu" } }), power("ambassador.tleilaxu", named)],
    ] {
        let g = trial[0];
        g.act("ecaz", trial[1]);
        assert_eq([g.dead_leaders, g.duke], [[], ()]);
    }
});

test("nobody else can revive him, by any means", || {
    let g = table(#{
        seats: ["moritani", "tleilaxu", "ecaz"], mode: "advanced", phase: "revival",
        dead_leaders: [DUKE, "lupino_ord", "zoal"], hands: #{ moritani: ["ghola"] },
    });
    assert_refused(g, "moritani", revive(#{ leader: DUKE }), "duke.revival");
    assert_refused(g, "tleilaxu", revive(#{ leader: DUKE }), "duke.revival");
    assert_refused(g, "moritani", play("ghola", #{ leader: DUKE }), "duke.revival");
});

test("without Ecaz he stays dead", || {
    let keys = #{ seats: ["moritani", "guild"], dead_leaders: [DUKE], hands: #{ moritani: ["ghola"] } };
    assert_refused(table(keys), "moritani", play("ghola", #{ leader: DUKE }), "duke.revival");
});
