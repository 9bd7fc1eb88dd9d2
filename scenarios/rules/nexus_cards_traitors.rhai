// Nexus cards after the plans are shown, and those that change Traitor cards and Face Dancers.

const WORLDS = #{ modules: ["nexus_cards", "homeworlds"] };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn knows(g, seat, words) { g.view(seat).log.some(|event| event.text.contains(words)) }

// The first two seats fight in the Basin, with 6 forces each unless the keys say otherwise.
fn battle(seats, cards, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(seats, cards, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin", against: seats[1] }));
    g
}

// Seals both plans, the aggressor's first.
fn plans(g, first, second) {
    let sides = g.battle;
    g.act(sides.aggressor, plan(first));
    g.act(sides.defender, plan(second));
}

const DANCERS = ["staban_tuek", "caid", "burseg"];

// The Guild wins on the totals, with Staban Tuek against Bashar.
fn guild_wins(cards, third, keys) {
    let g = battle(["guild", "emperor", third], cards, keys);
    plans(g, #{ dial: 1, leader: "staban_tuek" }, #{ dial: 0, leader: "bashar" });
    g
}

test("a call for Harkonnen's ally can be betrayed, but not the ally's own call", || {
    for caller in ["harkonnen", "emperor"] {
        let traitors = #{};
        traitors[caller] = ["staban_tuek"];
        let g = guild_wins(#{ guild: "harkonnen" }, "harkonnen", #{
            alliances: [["emperor", "harkonnen"]], traitors: traitors,
        });
        g.declare(caller, reveal_traitor());
        assert_eq(can(g, "guild", nexus("harkonnen_betrayal")), caller == "harkonnen");
        if caller == "harkonnen" { g.act("guild", nexus("harkonnen_betrayal")); }
        g.settle();
        assert_eq(g.last_battle.winner, if caller == "harkonnen" { "guild" } else { "emperor" });
    }
});

test("the other side's call stands, and without a call there is nothing to betray", || {
    let g = battle(["harkonnen", "guild", "emperor"], #{ emperor: "harkonnen" }, #{
        traitors: #{ harkonnen: ["guild_rep"], guild: ["feyd_rautha"] },
    });
    plans(g, #{ dial: 6, leader: "feyd_rautha" }, #{ dial: 1, leader: "guild_rep" });
    assert(!can(g, "emperor", nexus("harkonnen_betrayal")));
    g.declare("guild", reveal_traitor());
    g.declare("harkonnen", reveal_traitor());
    g.act("emperor", nexus("harkonnen_betrayal"));
    g.settle();
    assert_eq([g.last_battle.winner, g.dead_leaders, count(g, "guild", "basin")], ["guild", ["feyd_rautha"], 6]);
});

// Every Traitor card but Staban Tuek's is in a hand.
fn last_in_deck() {
    #{
        card_sets: [],
        traitors: #{
            harkonnen: ["master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep"],
            guild: ["feyd_rautha", "beast_rabban", "piter_de_vries", "captain_iakin_nefud", "umman_kudu"],
        },
    }
}

test("after the reveal Harkonnen can draw a traitor with Cunning, and call it", || {
    let g = battle(["harkonnen", "guild"], #{ harkonnen: "harkonnen" }, last_in_deck());
    plans(g, #{ dial: 0, leader: "umman_kudu" }, #{ dial: 6, leader: "staban_tuek" });
    g.act("harkonnen", nexus("harkonnen_cunning"));
    g.act("harkonnen", choose("guild_rep"));
    g.act("harkonnen", reveal_traitor());
    g.settle();
    assert_eq([g.last_battle.winner, g.dead_leaders], ["harkonnen", ["staban_tuek"]]);
});

test("it may give back the new card, but not one that it does not hold", || {
    let g = table(["harkonnen", "guild"], #{ harkonnen: "harkonnen" }, last_in_deck());
    let before = g.traitors;
    g.act("harkonnen", nexus("harkonnen_cunning"));
    assert(!can(g, "harkonnen", choose("feyd_rautha")) && !can(g, "harkonnen", pass()));
    g.act("harkonnen", choose("staban_tuek"));
    assert_eq(g.traitors, before);
    assert(knows(g, "harkonnen", "Staban") && !knows(g, "guild", "Staban"));
});

test("the Harkonnen Secret Ally waits for the Mentat Pause, and the Tleilaxu keep a revealed Face Dancer", || {
    let g = table(["tleilaxu", "guild", "emperor"], #{ tleilaxu: "harkonnen" }, #{
        phase: "collection", traitors: #{ tleilaxu: DANCERS }, spent_face_dancers: ["staban_tuek"],
    });
    assert(!can(g, "tleilaxu", nexus("harkonnen_secret_ally")));
    g.skip_to("mentat");
    g.act("tleilaxu", nexus("harkonnen_secret_ally"));
    assert(!can(g, "tleilaxu", choose(["staban_tuek", "caid"])));
    g.act("tleilaxu", choose(["caid", "burseg"]));
    assert_eq([g.traitors.tleilaxu.len(), g.spent_face_dancers], [3 + 2 - 2, ["staban_tuek"]]);
    assert("caid" !in g.traitors.tleilaxu && !knows(g, "guild", "Caid"));
});

test("a betrayed third Face Dancer still brings three new ones", || {
    let g = guild_wins(#{ guild: "tleilaxu" }, "tleilaxu", #{
        traitors: #{ tleilaxu: DANCERS }, spent_face_dancers: ["caid", "burseg"],
    });
    assert(!can(g, "guild", nexus("tleilaxu_betrayal")));
    g.declare("tleilaxu", power("tleilaxu.face_dance"));
    g.act("guild", nexus("tleilaxu_betrayal"));
    g.settle();
    assert_eq([g.spent_face_dancers, g.traitors.tleilaxu.len(), count(g, "guild", "basin")], [[], 3, 6 - 1]);
});

test("Tleilaxu Cunning replaces just the revealed Face Dancers, never by themselves, and leaves the swap", || {
    for seed in 0..4 {
        let g = table(["tleilaxu", "emperor"], #{ tleilaxu: "tleilaxu" }, #{
            phase: "mentat", seed: seed,
            traitors: #{ tleilaxu: ["bashar", "caid", "burseg"] }, spent_face_dancers: ["bashar", "caid"],
        });
        g.act("tleilaxu", nexus("tleilaxu_cunning"));
        let held = g.traitors.tleilaxu;
        assert_eq([held.len(), g.spent_face_dancers], [3, []]);
        assert_eq(["bashar", "caid", "burseg"].map(|name| name in held), [false, false, true]);
        assert(!held.some(|name| name != "cheap_hero" && knows(g, "emperor", leader(name).name)));
        assert(can(g, "tleilaxu", power("tleilaxu.face_dancer_swap", #{ leader: "burseg" })));
    }
});

test("it needs a revealed one", || {
    let g = table(["tleilaxu", "emperor"], #{ tleilaxu: "tleilaxu" }, #{ traitors: #{ tleilaxu: ["caid"] } });
    assert_refused(g, "tleilaxu", nexus("tleilaxu_cunning"), "nexus_card.tleilaxu_cunning");
});

test("the Ecaz Secret Ally cannot ask itself, the Tleilaxu or an absent faction", || {
    let g = table(["guild", "tleilaxu", "emperor"], #{ guild: "ecaz" }, #{});
    let named = ["guild", "tleilaxu", "fremen", "emperor"];
    let allowed = named.map(|faction| can(g, "guild", nexus("ecaz_secret_ally", #{ faction: faction })));
    assert_eq(allowed, [false, false, false, true]);
});

test("only the winner looks with the CHOAM card, and sees just one card", || {
    let hands = #{ hands: #{ guild: ["kulon"], emperor: ["lasgun", "hajr"] } };
    for loser in [#{ emperor: "choam" }, #{ fremen: "choam" }] {
        assert(!can(guild_wins(loser, "fremen", hands), loser.keys()[0], nexus("choam_secret_ally")));
    }
    let g = guild_wins(#{ guild: "choam" }, "fremen", hands);
    g.act("guild", nexus("choam_secret_ally"));
    assert(knows(g, "guild", "Lasgun") != knows(g, "guild", "Hajr"));
    assert(!can(g, "emperor", choose(true)), "it cannot be bought off");
});

test("CHOAM cannot be betrayed with an empty hand, or with its plan in play", || {
    let betrayal = nexus("choam_betrayal");
    assert_refused(table(["guild", "choam"], #{ guild: "choam" }, #{}), "guild", betrayal, "nexus_card.choam_betrayal");
    let g = battle(["choam", "guild"], #{ guild: "choam" }, #{ hands: #{ choam: ["shield", "kulon"] } });
    assert(can(g, "guild", betrayal));
    g.act("choam", plan(#{ dial: 0, leader: "lady_jalma", defense: "shield" }));
    assert_refused(g, "guild", betrayal, "nexus_card.choam_betrayal");
});

test("what CHOAM loses is an ordinary discard, for a high Ecaz and for Semuta Drug", || {
    let g = table(["guild", "choam", "ecaz"], #{ guild: "choam" }, WORLDS + #{
        hands: #{ choam: ["chaumas"], guild: ["semuta_drug"] },
    });
    g.declare("guild", nexus("choam_betrayal"));
    g.act("guild", play("semuta_drug", #{ card: "chaumas" }));
    assert_eq([g.hands.guild, g.spice.ecaz], [["chaumas"], 12 + 3]);
});

test("the Moritani card keeps one card after a loss to a traitor, and none after an explosion", || {
    let keep = nexus("moritani_secret_ally", #{ card: "shield" });
    for weapon in ["crysknife", "lasgun"] {
        let g = battle(["guild", "emperor"], #{ emperor: "moritani" }, #{
            hands: #{ emperor: ["shield", weapon], guild: ["karama"] }, traitors: #{ guild: ["bashar"] },
        });
        plans(g, #{ dial: 0, leader: "guild_rep" }, #{ dial: 6, leader: "bashar", weapon: weapon, defense: "shield" });
        assert(!can(g, "emperor", keep));
        if weapon == "lasgun" { continue; }
        g.act("guild", reveal_traitor());
        g.declare("emperor", keep);
        assert(!can(g, "guild", karama("moritani.alliance")));
        g.settle();
        assert_eq([g.hands.emperor, g.discards], [["shield"], ["crysknife"]]);
    }
});

test("with an empty Traitor deck Cunning draws nothing and gives nothing back", || {
    let keys = last_in_deck();
    keys.traitors.guild.push("staban_tuek");
    let g = table(["harkonnen", "guild"], #{ harkonnen: "harkonnen" }, keys);
    g.act("harkonnen", nexus("harkonnen_cunning"));
    assert_eq([g.traitors.harkonnen.len(), can(g, "harkonnen", choose("guild_rep"))], [4, false]);
});

test("the Tleilaxu always end with three, even from a deck that is too small", || {
    let g = table(["tleilaxu", "emperor"], #{ tleilaxu: "tleilaxu" }, #{
        card_sets: [], spent_face_dancers: ["bashar", "caid"],
        traitors: #{
            tleilaxu: ["bashar", "caid", "burseg"],
            emperor: ["hasimir_fenring", "captain_aramsham", "hidar_fen_ajidica", "master_zaaf", "wykk", "blin"],
        },
    });
    g.act("tleilaxu", nexus("tleilaxu_cunning"));
    assert_eq([g.traitors.tleilaxu.len(), "zoal" in g.traitors.tleilaxu, g.spent_face_dancers], [3, true, []]);
});

test("the CHOAM card has nothing to see if the loser holds only a card that it played and kept", || {
    let g = battle(["guild", "emperor"], #{ guild: "choam", emperor: "moritani" }, #{
        hands: #{ emperor: ["shield"] },
    });
    plans(g, #{ dial: 1, leader: "staban_tuek" }, #{ dial: 0, leader: "bashar", defense: "shield" });
    g.act("emperor", nexus("moritani_secret_ally", #{ card: "shield" }));
    assert_eq([g.hands.emperor, can(g, "guild", nexus("choam_secret_ally"))], [["shield"], false]);
});

test("the Ecaz Secret Ally's answer is spoken as yes or no", || {
    for answer in [["staban_tuek", "answers yes"], ["caid", "answers no"]] {
        let g = table(["guild", "emperor"], #{ guild: "ecaz" }, #{ traitors: #{ emperor: [answer[0]] } });
        g.act("guild", nexus("ecaz_secret_ally"));
        assert(knows(g, "guild", answer[1]));
    }
});
