// The Tleilaxu's trade in revival: what they pay, what they earn, what they may grant, and their gholas.

fn table(keys) {
    position(#{
        seats: ["tleilaxu", "atreides", "guild"], modules: [], phase: "revival",
        forces: #{ tleilaxu: #{ tanks: 10 }, atreides: #{ tanks: 10 } }, hands: #{ guild: ["karama"] },
    } + keys)
}

fn advanced(keys) { table(#{ mode: "advanced", spice: #{ tleilaxu: 10 } } + keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn forces(count) { revive(#{ forces: count }) }

fn raise(leader) { revive(#{ leader: leader }) }

fn lift(faction) { power("tleilaxu.raise_limit", #{ faction: faction }) }

fn offer(leader, spice) { power("tleilaxu.early_revival", #{ leader: leader, spice: spice }) }

fn ban(faction) { power("tleilaxu.special_karama", #{ faction: faction }) }

fn atreides_leaders() { ["thufir_hawat", "lady_jessica", "gurney_halleck", "duncan_idaho", "dr_wellington_yueh"] }

test("the Tleilaxu revive any number of forces, 2 free and the rest at half price", || {
    let g = table(#{});
    g.act("tleilaxu", forces(7));
    assert_eq(g.forces("tleilaxu", "tanks").total, 10 - 7);
    assert_eq(g.spice.tleilaxu, 5 - 5 * 2 / 2 + 1, "their own free revival earns them 1");
});

test("they revive any number of their leaders while others live, each at half price rounded up", || {
    let g = table(#{ dead_leaders: ["hidar_fen_ajidica", "master_zaaf", "blin"] });
    for leader in ["hidar_fen_ajidica", "master_zaaf", "blin"] { g.act("tleilaxu", raise(leader)); }
    assert_eq([g.spice.tleilaxu, g.dead_leaders], [5 - 2 - 2 - 1, []]);
});

test("half price is for their own revivals, and is a whole spice for one force", || {
    let g = table(#{});
    assert_eq([g.quote("tleilaxu", forces(3)).cost, g.quote("atreides", forces(3)).cost], [1, 2]);
});

test("a Karama holds them to 3 forces for the turn", || {
    let g = table(#{});
    g.declare("tleilaxu", forces(7));
    g.act("guild", karama("tleilaxu.unlimited_revival"));
    assert_refused(g, "tleilaxu", forces(4), "revival.limit");
    g.act("tleilaxu", forces(3));
    assert_refused(g, "tleilaxu", forces(1), "revival.limit");
});

test("a Karama makes them pay the full price", || {
    let g = table(#{});
    g.declare("tleilaxu", forces(4));
    g.act("guild", karama("tleilaxu.half_price"));
    g.act("tleilaxu", forces(4));
    assert_eq([g.spice.tleilaxu, g.forces("tleilaxu", "tanks").total], [5 - 2 * 2 + 1, 10 - 4]);
});

test("what others pay for forces and leaders goes to the Tleilaxu", || {
    let g = table(#{ dead_leaders: atreides_leaders() });
    g.act("atreides", forces(3));
    g.act("atreides", raise("gurney_halleck"));
    assert_eq([g.spice.atreides, g.spice.tleilaxu], [10 - 2 - 4, 5 + 1 + 2 + 4]);
});

let imperial = #{ seats: ["tleilaxu", "atreides", "emperor"], alliances: [["atreides", "emperor"]], hands: #{} };

test("so does what the Emperor pays for its ally", || {
    let g = table(imperial);
    g.act("emperor", power("emperor.alliance_revival", #{ forces: 3 }));
    assert_eq([g.spice.emperor, g.spice.tleilaxu], [10 - 6, 5 + 6]);
});

test("a Karama sends one payment to the bank, and the revival stands", || {
    let g = table(#{ dead_leaders: atreides_leaders() });
    g.declare("atreides", raise("gurney_halleck"));
    g.act("guild", karama("tleilaxu.revival_payments"));
    assert_eq([g.spice.atreides, g.spice.tleilaxu, g.seat("atreides").leaders], [10 - 4, 5, ["gurney_halleck"]]);
    g.act("atreides", forces(3));
    assert_eq(g.spice.tleilaxu, 5 + 1 + 2);
});

test("they take 1 spice at once for each faction that uses free revival, however many it revives", || {
    let g = table(#{ forces: #{ atreides: #{ tanks: 2 }, guild: #{ tanks: 1 } } });
    g.act("atreides", forces(1));
    assert_eq(g.spice.tleilaxu, 5 + 1);
    g.act("atreides", forces(1));
    g.act("guild", forces(1));
    assert_eq(g.spice.tleilaxu, 5 + 1 + 1);
});

test("a faction that only pays earns them no such spice", || {
    let g = table(#{ seats: ["tleilaxu", "choam"], forces: #{ choam: #{ tanks: 2 } }, hands: #{} });
    g.act("choam", forces(2));
    assert_eq(g.spice.tleilaxu, 5 + 2 * 1);
});

test("they take 1 when a Ghola card is played, in any phase, even by themselves", || {
    for player in ["atreides", "tleilaxu"] {
        let hands = #{};
        hands[player] = ["ghola"];
        let g = table(#{ phase: "shipment", hands: hands });
        g.act(player, play("ghola", #{ forces: 5 }));
        assert_eq(g.spice.tleilaxu, 5 + 1);
    }
});

test("a Karama stops that spice for one faction", || {
    let g = table(#{ forces: #{ atreides: #{ tanks: 2 }, guild: #{ tanks: 1 } } });
    g.declare("atreides", forces(1));
    g.act("guild", karama("tleilaxu.free_revival_income"));
    g.act("atreides", forces(1));
    assert_eq([g.spice.tleilaxu, g.forces("atreides", "tanks").total], [5, 0]);
    g.act("guild", forces(1));
    assert_eq(g.spice.tleilaxu, 5 + 1);
});

test("or for one Ghola card, which still works", || {
    let g = table(#{ hands: #{ atreides: ["ghola"], guild: ["karama"] } });
    g.declare("atreides", play("ghola", #{ forces: 5 }));
    g.act("guild", karama("tleilaxu.free_revival_income"));
    assert_eq([g.spice.tleilaxu, g.forces("atreides", "tanks").total], [5, 10 - 5]);
});

test("they may lift another faction's limit to 5, for that turn", || {
    let g = table(#{ forces: #{ atreides: #{ tanks: 10 }, guild: #{ tanks: 4 } }, decks: #{ spice: ["old_gap"] } });
    assert_refused(g, "atreides", forces(4), "revival.limit");
    assert(!g.quote("tleilaxu", lift("tleilaxu")).ok);
    g.act("tleilaxu", lift("atreides"));
    assert_refused(g, "atreides", forces(6), "revival.limit");
    g.act("atreides", forces(5));
    assert_eq(g.spice.atreides, 10 - 3 * 2);
    assert_refused(g, "guild", forces(4), "revival.limit");

    g.skip_to("revival", 3);
    assert_refused(g, "atreides", forces(4), "revival.limit");
});

test("the Emperor's 3 come on top of the 5", || {
    let g = table(imperial);
    g.act("tleilaxu", lift("atreides"));
    g.act("atreides", forces(5));
    g.act("emperor", power("emperor.alliance_revival", #{ forces: 3 }));
    assert_eq(g.forces("atreides", "tanks").total, 10 - 5 - 3);
});

test("the Fremen buy revivals only with their limit lifted", || {
    let g = table(#{ seats: ["tleilaxu", "fremen"], forces: #{ fremen: #{ tanks: 5 } }, hands: #{} });
    assert_refused(g, "fremen", forces(4), "fremen.revival");
    g.act("tleilaxu", lift("fremen"));
    g.act("fremen", forces(4));
    assert_eq([g.spice.fremen, g.spice.tleilaxu], [3 - 2, 5 + 1 + 2]);
});

test("after a Karama the limit stays 3", || {
    let g = table(#{});
    g.declare("tleilaxu", lift("atreides"));
    g.act("guild", karama("tleilaxu.raise_limit"));
    assert(!g.quote("tleilaxu", lift("atreides")).ok);
    assert_refused(g, "atreides", forces(4), "revival.limit");
});

let two_dead = #{ dead_leaders: ["thufir_hawat"], face_down_leaders: ["duncan_idaho"] };

test("they may sell a dead leader back early at any price, as that faction's one leader for the turn", || {
    let g = table(two_dead);
    assert_refused(g, "atreides", raise("thufir_hawat"), "revival.leader_open", "they have named no price");
    g.act("tleilaxu", offer("thufir_hawat", 7));
    g.act("atreides", raise("thufir_hawat"));
    assert_eq([g.spice.atreides, g.spice.tleilaxu, g.dead_leaders], [10 - 7, 5 + 7, ["duncan_idaho"]]);
    g.act("tleilaxu", offer("duncan_idaho", 1));
    assert_refused(g, "atreides", raise("duncan_idaho"), "revival.leader");
});

test("a leader that lies face down may be sold too, even for nothing", || {
    let g = table(two_dead);
    g.act("tleilaxu", offer("duncan_idaho", 0));
    assert(!g.quote("atreides", raise("thufir_hawat")).ok, "the price is for the one named");
    g.act("atreides", raise("duncan_idaho"));
    assert_eq([g.spice.atreides, g.dead_leaders], [10, ["thufir_hawat"]]);
});

test("so may the Kwisatz Haderach", || {
    let g = table(#{ mode: "advanced", dead_leaders: ["kwisatz_haderach"] });
    g.act("tleilaxu", offer("kwisatz_haderach", 3));
    g.act("atreides", raise("kwisatz_haderach"));
    assert_eq([g.spice.tleilaxu, g.dead_leaders], [5 + 3, []]);
});

test("unless the price is paid, the leader stays dead", || {
    let g = table(two_dead);
    g.act("tleilaxu", offer("thufir_hawat", 11));
    assert(!g.quote("atreides", raise("thufir_hawat")).ok);
    g.skip_to("shipment");
    assert("thufir_hawat" in g.dead_leaders);
});

test("they cannot set the price for a faction that revives leaders in the usual way", || {
    let g = table(#{ dead_leaders: atreides_leaders() });
    assert_refused(g, "tleilaxu", offer("thufir_hawat", 9), "tleilaxu.early_revival");
    assert_eq(g.quote("atreides", raise("thufir_hawat")).cost, 5);
});

test("a Karama stops the early revival, and nothing is paid", || {
    let g = table(two_dead);
    g.act("tleilaxu", offer("thufir_hawat", 7));
    g.declare("atreides", raise("thufir_hawat"));
    g.act("guild", karama("tleilaxu.early_revival"));
    assert(!g.quote("atreides", raise("thufir_hawat")).ok);
    assert_eq([g.spice.atreides, "thufir_hawat" in g.dead_leaders], [10, true]);
});

test("they take others' dead leaders as gholas at half price, face down too, until they have 5 living", || {
    let g = advanced(#{
        dead_leaders: ["wykk", "blin", "thufir_hawat", "guild_rep"], face_down_leaders: ["duncan_idaho"],
    });
    g.act("tleilaxu", raise("thufir_hawat"));
    g.act("tleilaxu", raise("duncan_idaho"));
    assert_eq([g.spice.tleilaxu, g.gholas], [10 - 3 - 1, ["thufir_hawat", "duncan_idaho"]]);
    assert_refused(g, "tleilaxu", raise("guild_rep"), "tleilaxu.gholas");
});

test("the Basic game has no gholas", || {
    assert(!table(#{ dead_leaders: ["blin", "thufir_hawat"] }).quote("tleilaxu", raise("thufir_hawat")).ok);
});

test("the Kwisatz Haderach, the Auditor and Duke Vidal are never gholas", || {
    let never = ["kwisatz_haderach", "auditor", "duke_prad_vidal"];
    let g = advanced(#{ seats: ["tleilaxu", "atreides", "choam", "ecaz"], hands: #{}, dead_leaders: never + ["blin"] });
    for leader in never { assert_refused(g, "tleilaxu", raise(leader), "tleilaxu.gholas"); }
});

test("a Karama keeps that leader from them for the turn, but not another", || {
    let g = advanced(#{ dead_leaders: ["blin", "thufir_hawat", "duncan_idaho"] });
    g.declare("tleilaxu", raise("thufir_hawat"));
    g.act("guild", karama("tleilaxu.gholas"));
    assert(!g.quote("tleilaxu", raise("thufir_hawat")).ok);
    g.act("tleilaxu", raise("duncan_idaho"));
    assert_eq([g.spice.tleilaxu, g.gholas], [10 - 1, ["duncan_idaho"]]);
});

// Thufir Hawat, a ghola, leads the Tleilaxu against the Guild.
fn ghola_battle(guild, keys) {
    let g = advanced(#{
        phase: "battle", dead_leaders: ["blin"], gholas: ["thufir_hawat"],
        forces: #{ tleilaxu: #{ polar_sink: 1, basin: 1 }, guild: #{ basin: 1 } },
    } + keys);
    g.act("tleilaxu", fight(#{ place: "basin" }));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "thufir_hawat" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" } + guild));
    g
}

test("a ghola fights as one of their own, and stays with them", || {
    let g = ghola_battle(#{}, #{});
    g.skip_to("collection");
    assert_eq([g.last_battle.total("tleilaxu"), g.gholas], [5, ["thufir_hawat"]]);
    assert("thufir_hawat" !in g.seat("atreides").leaders);
});

test("it still answers to its Traitor card", || {
    let g = ghola_battle(#{}, #{ traitors: #{ guild: ["thufir_hawat"] } });
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq([g.last_battle.winner, g.spice.guild], ["guild", 5 + 5]);
});

test("a living ghola cannot be sold back", || {
    let g = advanced(#{ dead_leaders: ["blin"], gholas: ["thufir_hawat"] });
    assert_refused(g, "tleilaxu", offer("thufir_hawat", 4), "tleilaxu.ghola_return");
});

test("once it is dead again, its first owner may buy it at an agreed price", || {
    let g = ghola_battle(#{ weapon: "chaumas" }, #{
        hands: #{ guild: ["chaumas"] }, decks: #{ spice: ["old_gap", "red_chasm"] },
    });
    g.skip_to("revival");
    assert(!g.quote("atreides", raise("thufir_hawat")).ok);
    g.act("tleilaxu", offer("thufir_hawat", 4));
    g.act("atreides", raise("thufir_hawat"));
    assert_eq([g.spice.atreides, g.spice.tleilaxu], [10 - 4, 10 + 4]);
    assert("thufir_hawat" in g.seat("atreides").leaders);
});

let allied = #{ alliances: [["tleilaxu", "atreides"]], dead_leaders: atreides_leaders() };

test("they may let their ally pay them half, rounded up, for forces and leaders", || {
    let g = table(allied);
    assert_eq(g.quote("atreides", forces(3)).cost, 2, "it is theirs to grant");
    g.act("tleilaxu", power("tleilaxu.alliance"));
    g.act("atreides", forces(3));
    g.act("atreides", raise("thufir_hawat"));
    assert_eq([g.spice.atreides, g.spice.tleilaxu], [10 - 1 - 3, 5 + 1 + 1 + 3]);
});

test("the half is taken of the total for the forces", || {
    let g = table(#{
        seats: ["tleilaxu", "ixians"], alliances: [["tleilaxu", "ixians"]], hands: #{},
        forces: #{ ixians: #{ tanks: #{ elite: 3 } } },
    });
    g.act("tleilaxu", power("tleilaxu.alliance"));
    assert_eq(g.quote("ixians", forces(#{ elite: 2 })).cost, (3 + 1) / 2);
    assert_eq(g.quote("ixians", forces(#{ elite: 3 })).cost, (3 + 3) / 2);
});

test("with no ally there is nobody to grant it to", || {
    assert(!table(#{}).quote("tleilaxu", power("tleilaxu.alliance")).ok);
});

test("after a Karama the ally pays the full price", || {
    let g = table(allied);
    g.declare("tleilaxu", power("tleilaxu.alliance"));
    g.act("guild", karama("tleilaxu.alliance"));
    g.act("atreides", raise("thufir_hawat"));
    assert_eq(g.spice.atreides, 10 - 5);
});

test("their special Karama bars one faction from reviving in that phase, except by the Ghola card", || {
    let g = advanced(#{
        hands: #{ tleilaxu: ["karama"], atreides: ["ghola"] }, dead_leaders: atreides_leaders(),
        forces: #{ atreides: #{ tanks: 10 }, guild: #{ tanks: 1 } }, decks: #{ spice: ["old_gap", "red_chasm"] },
    });
    g.act("tleilaxu", ban("atreides"));
    assert_refused(g, "atreides", forces(1), "tleilaxu.special_karama");
    assert_refused(g, "atreides", raise("duncan_idaho"), "tleilaxu.special_karama");
    g.act("atreides", play("ghola", #{ forces: 5 }));
    g.act("guild", forces(1));

    g.skip_to("revival", 3);
    assert(g.quote("atreides", forces(1)).ok);
});

test("the Emperor cannot revive for an ally that is barred", || {
    let g = advanced(imperial + #{ hands: #{ tleilaxu: ["karama"] } });
    g.act("tleilaxu", ban("atreides"));
    assert_refused(g, "emperor", power("emperor.alliance_revival", #{ forces: 1 }), "tleilaxu.special_karama");
});

test("it is played only in Revival", || {
    let g = advanced(#{ phase: "shipment", hands: #{ tleilaxu: ["karama"] } });
    assert_refused(g, "tleilaxu", ban("atreides"), "game.not_now");
});

test("a leader who lies face down can be sold back, though his faction revives others in the usual way", || {
    let g = table(#{
        dead_leaders: ["duncan_idaho", "gurney_halleck"], face_down_leaders: ["duncan_idaho"],
        leader_revival_open: ["atreides"],
    });
    assert_refused(g, "tleilaxu", offer("gurney_halleck", 3), "tleilaxu.early_revival");
    g.act("tleilaxu", offer("duncan_idaho", 3));
    g.act("atreides", raise("duncan_idaho"));
    assert_eq([g.dead_leaders, g.spice.atreides], [["gurney_halleck"], 10 - 3]);
});
