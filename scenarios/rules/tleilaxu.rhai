// The Tleilaxu's Face Dancers, who take over another faction's victory, and Zoal, who copies his opponent.

fn table(keys) {
    let traitors = #{ tleilaxu: ["thufir_hawat", "duncan_idaho", "guild_rep"] };
    position(#{ seats: ["atreides", "guild", "tleilaxu"], modules: [], traitors: traitors } + keys)
}

// The first seat has named its battle in Carthag.
fn battle(keys) {
    let g = table(#{ phase: "battle", forces: armies(#{}) } + keys);
    g.act(g.seats[0], fight(#{ place: "carthag" }));
    g
}

fn armies(tleilaxu) {
    #{ atreides: #{ carthag: 6 }, guild: #{ carthag: 3 }, tleilaxu: tleilaxu }
}

// Atreides dials 2 behind Thufir Hawat and the Guild 0 behind Soo-Soo Sook, unless these keys say otherwise.
fn plans(g, atreides, guild) {
    g.act("atreides", plan(#{ dial: 2, leader: "thufir_hawat" } + atreides));
    g.act("guild", plan(#{ dial: 0, leader: "soo_soo_sook" } + guild));
}

fn won(keys) {
    let g = battle(keys);
    plans(g, #{}, #{});
    g
}

fn dance() { power("tleilaxu.face_dance") }

fn dance(forces) { power("tleilaxu.face_dance", #{ forces: forces }) }

fn swap(leader) { power("tleilaxu.face_dancer_swap", #{ leader: leader }) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("the Tleilaxu start with 20 in reserve, 5 spice, 2 free revivals, and 3 secret Face Dancers", || {
    let g = new_game(#{ seats: ["tleilaxu", "guild", "atreides"], modules: [] });
    g.skip_to("storm");
    let seat = g.seat("tleilaxu");
    assert_eq(g.forces.tleilaxu, #{ reserves: 20, tanks: 0 });
    assert_eq([seat.spice, seat.free_revival, seat.hand_limit, seat.traitors.len()], [5, 2, 4, 3]);
    assert_eq(g.view("guild").traitors.tleilaxu, ());
    assert_order(g.log, ["setup.traitors", "tleilaxu.face_dancers"]);
});

test("a card that another faction put back can become a Face Dancer", || {
    let g = new_game(#{ seats: ["tleilaxu", "guild", "atreides"], modules: [] });
    g.skip_to("storm");
    let returned = g.seat("guild").returned_traitors + g.seat("atreides").returned_traitors;
    assert(g.traitors.tleilaxu.some(|leader| leader in returned));
});

test("a Face Dancer is no traitor", || {
    let g = battle(#{ forces: #{ atreides: #{ carthag: 6 }, tleilaxu: #{ carthag: 3 } } });
    g.act("atreides", plan(#{ dial: 2, leader: "thufir_hawat" }));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "blin" }));
    assert(!g.quote("tleilaxu", reveal_traitor()).ok);
    g.act("tleilaxu", dance());
    assert_eq([g.last_battle.winner, g.forces("tleilaxu", "carthag").total], ["atreides", 6 - 2]);
});

test("the winner's leader dies unpaid, its survivors go home, and as many Tleilaxu take their place free", || {
    let g = won(#{});
    g.act("tleilaxu", dance());
    assert_eq([g.last_battle.winner, g.dead_leaders], ["atreides", ["thufir_hawat"]]);
    assert_eq(g.forces.atreides, #{ reserves: 14 + 4, tanks: 2 });
    assert_eq(g.forces.tleilaxu, #{ carthag: 4, reserves: 20 - 4, tanks: 0 });
    assert_eq(g.spice, #{ atreides: 10, guild: 5, tleilaxu: 5 });
});

test("the winner keeps its cards, the spice for leaders and the Tech Token", || {
    let g = battle(#{
        modules: ["tech_tokens"], hands: #{ atreides: ["stunner"] },
        tech_tokens: #{ heighliners: "guild", axlotl_tanks: "tleilaxu", spice_production: "tleilaxu" },
    });
    plans(g, #{ weapon: "stunner" }, #{});
    g.act("tleilaxu", dance());
    assert_eq([g.hands.atreides, g.spice.atreides, g.tech_tokens.heighliners], [["stunner"], 10 + 2, "atreides"]);
    assert_order(g.log, ["battle.bounty", "tech.capture", "tleilaxu.face_dance"]);
});

test("the Tleilaxu need not reveal it, and no Karama stops them", || {
    let g = battle(#{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", karama("tleilaxu.face_dance"), "karama.immune");
    plans(g, #{}, #{});
    let revealed = g.fork();
    revealed.declare("tleilaxu", dance());
    assert(!revealed.quote("guild", karama("tleilaxu.face_dance")).ok);
    g.settle();
    assert_eq([g.forces("atreides", "carthag").total, g.dead_leaders], [4, []]);
});

test("a Face Dancer must match the winner's leader, not the loser's", || {
    let g = battle(#{});
    plans(g, #{ leader: "lady_jessica" }, #{ leader: "guild_rep" });
    assert_refused(g, "tleilaxu", dance(), "tleilaxu.face_dance");
});

test("it is not for a win of the Tleilaxu's own", || {
    let g = battle(#{
        forces: #{ atreides: #{ carthag: 1 }, tleilaxu: #{ carthag: 3 } }, traitors: #{ tleilaxu: ["wykk"] },
    });
    g.act("atreides", plan(#{ dial: 0, leader: "dr_wellington_yueh" }));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "wykk" }));
    assert(!g.quote("tleilaxu", dance()).ok);
});

test("nor for a battle that nobody wins", || {
    let g = battle(#{ hands: #{ atreides: ["lasgun"], guild: ["shield"] } });
    plans(g, #{ weapon: "lasgun" }, #{ defense: "shield" });
    assert(!g.quote("tleilaxu", dance()).ok);
});

test("it works against an ally", || {
    let g = won(#{ alliances: [["atreides", "tleilaxu"]] });
    g.act("tleilaxu", dance());
    assert_eq([g.forces("atreides", "carthag").total, g.forces("tleilaxu", "carthag").total], [0, 4]);
});

test("it works if that leader was killed, who then dies only once", || {
    let g = battle(#{ hands: #{ guild: ["chaumas"] } });
    plans(g, #{}, #{ weapon: "chaumas" });
    g.act("tleilaxu", dance());
    assert_eq([g.dead_leaders, g.face_down_leaders], [["thufir_hawat"], []]);
    assert_eq([g.spice.atreides, g.forces("tleilaxu", "carthag").total], [10 + 5, 4]);
});

test("it works after a win by a traitor", || {
    let g = won(#{ traitors: #{ atreides: ["soo_soo_sook"], tleilaxu: ["thufir_hawat", "duncan_idaho"] } });
    g.act("atreides", reveal_traitor());
    g.act("tleilaxu", dance());
    assert_eq(g.forces("tleilaxu", "carthag").total, 6);
});

test("it works despite the Kwisatz Haderach, who survives", || {
    let g = battle(#{ mode: "advanced", kwisatz_haderach: true });
    plans(g, #{ dial: 0, kwisatz_haderach: true }, #{});
    g.act("tleilaxu", dance());
    assert_eq(g.dead_leaders, ["thufir_hawat"]);
});

test("the Cheap Hero Traitor card matches a Cheap Hero", || {
    let g = battle(#{ hands: #{ atreides: ["cheap_hero"] }, traitors: #{ tleilaxu: ["cheap_hero", "guild_rep"] } });
    plans(g, #{ leader: "cheap_hero" }, #{});
    g.act("tleilaxu", dance());
    assert_eq([g.forces("tleilaxu", "carthag").total, g.dead_leaders], [4, []]);
});

test("the Tleilaxu may put in fewer forces or none, but no more", || {
    let g = won(#{});
    assert_refused(g, "tleilaxu", dance(5), "tleilaxu.face_dance_effect");
    assert(g.quote("tleilaxu", dance(3)).ok);
    g.act("tleilaxu", dance(0));
    assert_eq([g.forces("atreides", "carthag").total, g.forces("tleilaxu", "carthag").total], [0, 0]);
});

test("a winner with no survivors still loses its leader, and no Tleilaxu come", || {
    let g = battle(#{});
    plans(g, #{ dial: 6 }, #{});
    g.act("tleilaxu", dance());
    assert_eq([g.dead_leaders, g.forces("tleilaxu", "carthag").total], [["thufir_hawat"], 0]);
});

test("they come from reserves and from anywhere on the board outside the storm", || {
    let g = won(#{ storm: 17, forces: armies(#{ tueks_sietch: 2, red_chasm: 1, habbanya_sietch: 2 }) });
    assert(!g.quote("tleilaxu", dance(#{ habbanya_sietch: 1 })).ok);
    g.act("tleilaxu", dance(#{ reserves: 1, tueks_sietch: 2, red_chasm: 1 }));
    assert_eq(g.forces.tleilaxu, #{ carthag: 4, habbanya_sietch: 2, reserves: 15 - 1, tanks: 0 });
});

test("their coming is no shipment or entry, so it brings no advisor and springs no Terror", || {
    let g = won(#{
        seats: ["atreides", "guild", "tleilaxu", "bene_gesserit", "moritani"], terror: #{ carthag: ["robbery"] },
    });
    g.act("tleilaxu", dance());
    assert(!g.quote("bene_gesserit", power("bene_gesserit.spiritual_advisor")).ok);
    assert(!g.quote("moritani", power("terror.trigger", #{ token: "robbery" })).ok);
});

test("when Ecaz and its ally win together, the forces of both go home", || {
    let g = battle(#{
        seats: ["atreides", "guild", "tleilaxu", "ecaz"], alliances: [["atreides", "ecaz"]],
        forces: armies(#{}) + #{ ecaz: #{ carthag: 4 } },
    });
    g.act("ecaz", choose("atreides"));
    plans(g, #{}, #{});
    g.act("tleilaxu", dance());
    assert_eq([g.forces("atreides", "carthag").total, g.forces("ecaz", "carthag").total], [0, 0]);
    assert_eq(g.forces("tleilaxu", "carthag").total, (6 - 2) + (4 - 2));
});

fn next_front(g, place, atreides, guild) {
    g.act("atreides", fight(#{ place: place }));
    plans(g, atreides, guild);
}

test("a revealed Face Dancer is spent: it cannot be used again, or swapped", || {
    let fronts = #{ carthag: 3, arrakeen: 3 };
    let g = won(#{ forces: #{ atreides: fronts, guild: fronts }, hands: #{ atreides: ["ghola"] } });
    g.act("tleilaxu", dance());
    assert_eq(g.view("guild").spent_face_dancers, ["thufir_hawat"], "it lies face up");
    g.act("atreides", play("ghola", #{ leader: "thufir_hawat" }));
    next_front(g, "arrakeen", #{}, #{ leader: "esmar_tuek" });
    assert(!g.quote("tleilaxu", dance()).ok);
    g.skip_to("mentat");
    assert_refused(g, "tleilaxu", swap("thufir_hawat"), "tleilaxu.face_dancer_swap");
});

test("when the third is revealed, all three are shuffled back and 3 are drawn", || {
    let fronts = #{ carthag: 3, arrakeen: 3, sietch_tabr: 3 };
    let g = won(#{ forces: #{ atreides: fronts, guild: fronts } });
    g.act("tleilaxu", dance(0));
    next_front(g, "arrakeen", #{ leader: "duncan_idaho" }, #{ leader: "esmar_tuek" });
    g.act("tleilaxu", dance(0));
    assert(g.traitors.tleilaxu.all(|leader| leader in ["thufir_hawat", "duncan_idaho", "guild_rep"]));

    next_front(g, "sietch_tabr", #{ dial: 0, leader: "dr_wellington_yueh" }, #{ dial: 1, leader: "guild_rep" });
    g.act("tleilaxu", dance(0));
    let fresh = g.traitors.tleilaxu;
    assert_eq([fresh.len(), g.spent_face_dancers], [3, []]);
    g.skip_to("mentat");
    for leader in fresh { assert(g.quote("tleilaxu", swap(leader)).ok, "none is spent"); }
});

test("once in a Mentat Pause they may swap a Face Dancer, in secret", || {
    let g = table(#{ phase: "collection" });
    assert_refused(g, "tleilaxu", swap("guild_rep"), "game.not_now");
    g.skip_to("mentat");
    assert_refused(g, "tleilaxu", swap("lady_jessica"), "tleilaxu.face_dancer_swap");
    g.act("tleilaxu", swap("guild_rep"));
    let held = g.traitors.tleilaxu;
    assert(held.len() == 3 && "thufir_hawat" in held && "duncan_idaho" in held && "guild_rep" !in held);
    assert(g.view("guild").log.all(|event| !event.text.contains("Guild Rep")));
    assert(!g.quote("tleilaxu", swap("duncan_idaho")).ok);
});

test("a Karama stops the swap for the turn", || {
    let g = table(#{ phase: "mentat", hands: #{ guild: ["karama"] } });
    let before = g.traitors.tleilaxu;
    g.declare("tleilaxu", swap("guild_rep"));
    g.act("guild", karama("tleilaxu.face_dancer_swap"));
    assert(!g.quote("tleilaxu", swap("duncan_idaho")).ok);
    assert_eq(g.traitors.tleilaxu, before);
});

// Zoal, with no forces dialed, meets this Atreides plan.
fn zoal_against(atreides, keys) {
    let g = battle(#{
        seats: ["atreides", "tleilaxu"], traitors: #{},
        forces: #{ atreides: #{ carthag: 1 }, tleilaxu: #{ carthag: 1 } },
    } + keys);
    g.act("atreides", plan(#{ dial: 0 } + atreides));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "zoal" }));
    g.settle();
    g
}

test("Zoal is as strong as the opposing leader", || {
    assert_eq(zoal_against(#{ leader: "thufir_hawat" }, #{}).last_battle.total("tleilaxu"), 5);
    assert_eq(zoal_against(#{ leader: "duncan_idaho" }, #{}).last_battle.total("tleilaxu"), 2);
});

test("he is worth 0 against a Cheap Hero or no leader", || {
    let hero = zoal_against(#{ leader: "cheap_hero" }, #{ hands: #{ atreides: ["cheap_hero"] } });
    assert_eq(hero.last_battle.total("tleilaxu"), 0);
    let dead = ["thufir_hawat", "lady_jessica", "gurney_halleck", "duncan_idaho", "dr_wellington_yueh"];
    assert_eq(zoal_against(#{}, #{ dead_leaders: dead }).last_battle.total("tleilaxu"), 0);
});

test("he does not copy the Kwisatz Haderach", || {
    let awake = #{ mode: "advanced", kwisatz_haderach: true };
    let g = zoal_against(#{ leader: "gurney_halleck", kwisatz_haderach: true }, awake);
    assert_eq([g.last_battle.total("atreides"), g.last_battle.total("tleilaxu")], [4 + 2, 4]);
});

test("killed in battle, he pays what he copied", || {
    let g = zoal_against(#{ leader: "thufir_hawat", weapon: "stunner" }, #{ hands: #{ atreides: ["stunner"] } });
    assert_eq(g.spice.atreides, 10 + 5);
});

test("he keeps that strength though the opposing leader dies", || {
    let g = battle(#{
        forces: #{ atreides: #{ carthag: 1 }, tleilaxu: #{ carthag: 1 } }, hands: #{ tleilaxu: ["stunner"] },
    });
    g.act("atreides", plan(#{ dial: 0, leader: "gurney_halleck" }));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "zoal", weapon: "stunner" }));
    g.settle();
    assert_eq(g.last_battle.total("tleilaxu"), 4);
});

test("he costs 3 to revive, which is not halved, and no Karama touches him", || {
    let g = table(#{ phase: "revival", dead_leaders: ["zoal"], hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", karama("tleilaxu.zoal"), "karama.immune");
    g.act("tleilaxu", revive(#{ leader: "zoal" }));
    assert_eq(g.spice.tleilaxu, 5 - 3);
});
