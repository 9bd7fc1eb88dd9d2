// Ecaz: high earns from poison and can win, low lets the enemy pick who fights, and its occupier has the Duke.

// What Ecaz gains when the Emperor pays to discard these cards.
fn bounty_on_discards(cards, reserves, more) {
    let g = position(#{
        seats: ["emperor", "ecaz"],
        phase: "bidding",
        forces: #{ ecaz: #{ reserves: reserves } },
        hands: #{ emperor: cards },
    } + more);
    g.act("emperor", power("kaitain.high", #{ cards: cards }));
    g.seat("ecaz").spice - 12
}

// What Ecaz gains when the Guild loses a battle with these cards, against the Emperor's weapon.
fn bounty_on_battle(lost, weapon, more) {
    let g = position(#{
        seats: ["emperor", "guild", "ecaz", "richese"],
        phase: "battle",
        forces: #{ emperor: #{ carthag: 9 }, guild: #{ carthag: 1 } },
        hands: #{ emperor: [weapon], guild: lost.values() },
    } + more);
    g.act("emperor", fight(#{ place: "carthag", against: "guild" }));
    g.act("emperor", plan(#{ dial: 8, leader: "bashar", weapon: weapon }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" } + lost));
    g.settle();
    g.seat("ecaz").spice - 12
}

test("high: Ecaz takes 3 for each poison weapon that anyone discards, and nothing for other cards", || {
    assert_eq(bounty_on_discards(["chaumas", "gom_jabbar", "crysknife", "snooper"], 7, #{}), 3 + 3);
});

test("high: Poison Blade and Poison Tooth count, and an unplayed Chemistry does not", || {
    assert_eq(bounty_on_discards(["poison_blade", "poison_tooth", "chemistry"], 7, #{}), 3 + 3);
});

test("high: a loser's poison weapon counts, and one that the winner keeps does not", || {
    assert_eq(bounty_on_battle(#{ weapon: "chaumas" }, "gom_jabbar", #{}), 3);
});

test("high: Chemistry counts when it was just played as a weapon, not as a defense", || {
    assert_eq(bounty_on_battle(#{ weapon: "chemistry", defense: "shield" }, "kulon", #{}), 3);
    assert_eq(bounty_on_battle(#{ defense: "chemistry" }, "kulon", #{}), 0);
});

test("high: Mirror Weapon counts only when it copied a poison weapon", || {
    assert_eq(bounty_on_battle(#{ weapon: "mirror_weapon" }, "gom_jabbar", #{}), 3);
    assert_eq(bounty_on_battle(#{ weapon: "mirror_weapon" }, "crysknife", #{}), 0);
});

test("high: Residual Poison never counts", || {
    let g = position(#{
        seats: ["richese", "ecaz"],
        phase: "battle",
        forces: #{ richese: #{ carthag: 1 }, ecaz: #{ carthag: 1 } },
        hands: #{ richese: ["residual_poison"] },
    });
    g.act("richese", fight(#{ place: "carthag", against: "ecaz" }));
    g.act("richese", play("residual_poison"));
    assert_eq(g.discards, ["residual_poison"]);
    assert_eq(g.seat("ecaz").spice, 12);
});

test("high: the side is read at each discard, so a win that turns Ecaz low pays only for the loser's poison", || {
    let g = position(#{
        seats: ["emperor", "ecaz"],
        phase: "battle",
        forces: #{ emperor: #{ ecaz: 1 }, ecaz: #{ ecaz: 7 } },
        hands: #{ emperor: ["chaumas", "snooper"], ecaz: ["gom_jabbar", "snooper"] },
    });
    g.act("emperor", fight(#{ place: "ecaz", against: "ecaz" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar", weapon: "chaumas", defense: "snooper" }));
    g.act("ecaz", plan(#{ dial: 1, leader: "sanya_ecaz", weapon: "gom_jabbar", defense: "snooper" }));
    g.act("ecaz", choose(["gom_jabbar"]));
    assert_eq(g.seat("ecaz").spice, 12 + 3);
});

test("high: with 6 on Ecaz poison earns nothing", || {
    assert_eq(bounty_on_discards(["chaumas"], 6, #{}), 0);
});

test("high: with the module off poison earns nothing", || {
    assert_eq(bounty_on_battle(#{ weapon: "chaumas" }, "kulon", #{ modules: [] }), 0);
});

test("high: no Karama stops the income", || {
    let g = position(#{ seats: ["emperor", "ecaz"], phase: "bidding", hands: #{ emperor: ["chaumas", "karama"] } });
    g.declare("emperor", power("kaitain.high", #{ cards: ["chaumas"] }));
    assert_eq(g.seat("ecaz").spice, 12 + 3, "it was paid with no window for a response");
    assert_refused(g, "emperor", play("karama", #{ cancel: "ecaz.high" }), "homeworld.karama");
});

// Ecaz and the Guild are allies, and the victory check is at hand. The others' worlds are empty but for Kaitain.
fn last_pause(ecaz, guild, more) {
    position(#{
        seats: ["ecaz", "guild", "atreides", "harkonnen", "emperor"],
        mode: "advanced",
        phase: "mentat",
        alliances: [["ecaz", "guild"]],
        forces: #{
            ecaz: #{ ecaz: 7, arrakeen: 1 } + ecaz,
            guild: #{ arrakeen: 1 } + guild,
            atreides: #{ caladan: 0 },
            harkonnen: #{ giedi_prime: 0 },
            emperor: #{ kaitain: 1, salusa_secundus: 0 },
        },
    } + more)
}

fn winners(g) {
    g.skip_to("storm");
    g.winners
}

test("high: the allies win with a shared stronghold and two other factions' worlds, whoever holds each", || {
    assert_eq(winners(last_pause(#{ caladan: 1 }, #{ giedi_prime: 1 }, #{})), ["guild", "ecaz"]);
    assert_eq(winners(last_pause(#{}, #{ caladan: 1, giedi_prime: 1 }, #{})), ["guild", "ecaz"]);
});

test("high: a stronghold each is not a shared one", || {
    assert_eq(winners(last_pause(#{ caladan: 1 }, #{ giedi_prime: 1, arrakeen: 0, carthag: 1 }, #{})), []);
});

test("high: a world counts only with both a garrison and a claim", || {
    assert_eq(winners(last_pause(#{ caladan: 1 }, #{}, #{ occupiers: #{ giedi_prime: "guild" } })), []);
    assert_eq(winners(last_pause(#{ caladan: 1 }, #{ kaitain: 1 }, #{})), []);
});

test("high: the Emperor's two worlds count once", || {
    let kaitain = #{ occupiers: #{ kaitain: "guild" } };
    assert_eq(winners(last_pause(#{ salusa_secundus: 1 }, #{ kaitain: 1 }, kaitain)), []);
    assert_eq(winners(last_pause(#{ caladan: 1 }, #{ kaitain: 1 }, kaitain)), ["guild", "ecaz"]);
});

test("high: with 6 on Ecaz there is no such victory", || {
    assert_eq(winners(last_pause(#{ ecaz: 6, caladan: 1 }, #{ giedi_prime: 1 }, #{})), []);
});

test("high: no Karama stops the victory", || {
    let g = last_pause(#{ caladan: 1 }, #{ giedi_prime: 1 }, #{ hands: #{ emperor: ["karama"] } });
    assert_refused(g, "emperor", play("karama", #{ cancel: "ecaz.high" }), "homeworld.karama");
    assert_eq(winners(g), ["guild", "ecaz"]);
});

// Atreides has named a battle against Ecaz and its ally the Guild, who stand together in Carthag.
fn joint_battle(reserves, more) {
    let g = position(#{
        seats: ["atreides", "ecaz", "guild"],
        phase: "battle",
        alliances: [["ecaz", "guild"]],
        forces: #{ atreides: #{ carthag: 2 }, ecaz: #{ reserves: reserves, carthag: 2 }, guild: #{ carthag: 2 } },
    } + more);
    g.act("atreides", fight(#{ place: "carthag", against: "ecaz" }));
    g
}

test("low: with 6 on Ecaz the opponent picks which ally fights, before any plan or Prescience", || {
    let g = joint_battle(6, #{});
    assert_refused(g, "ecaz", choose("ecaz"), "game.not_now");
    assert_refused(g, "atreides", power("atreides.prescience", #{ ask: "leader" }), "game.not_now");
    assert_refused(g, "atreides", plan(#{ dial: 0, leader: "thufir_hawat" }), "game.not_now");
    g.act("atreides", choose("guild"));
    assert_eq(g.battle.defender, "guild");
});

test("low: with 7 on Ecaz, or with the module off, Ecaz picks", || {
    for g in [joint_battle(7, #{}), joint_battle(6, #{ modules: [] })] {
        assert_refused(g, "atreides", choose("ecaz"), "game.not_now");
        g.act("ecaz", choose("guild"));
        assert_eq(g.battle.defender, "guild");
    }
});

test("low: no Karama gives the choice back", || {
    let g = joint_battle(6, #{ hands: #{ ecaz: ["karama"] } });
    g.declare("atreides", choose("guild"));
    assert_refused(g, "ecaz", play("karama", #{ cancel: "ecaz.low" }), "homeworld.karama");
    assert_eq(g.battle.defender, "guild");
});

// The Emperor lands 1 force on Ecaz, beside `natives`. The Guild is its ally.
fn invasion(natives, more) {
    let g = position(#{
        seats: ["emperor", "guild", "ecaz", "moritani"],
        alliances: [["emperor", "guild"]],
        forces: #{ ecaz: #{ ecaz: natives } },
    } + more);
    g.act("emperor", ship(#{ to: "ecaz", forces: 1 }));
    g
}

test("occupied: the occupier takes the Duke, whether he is set aside or held by another", || {
    for holder in [(), "ecaz", "moritani"] {
        assert_eq(invasion(0, #{ duke: holder }).duke, "emperor");
    }
});

test("occupied: the occupier may give him to its ally", || {
    let g = invasion(0, #{});
    g.act("emperor", power("ecaz.occupied"));
    assert_eq(g.duke, "guild");
    assert(!("duke_prad_vidal" in g.seat("emperor").leaders));
});

// The aggressor names a battle, and each side dials 0 with the leader given.
fn duel(g, place, aggressor, leader, defender, other_leader) {
    g.act(aggressor, fight(#{ place: place, against: defender }));
    g.act(aggressor, plan(#{ dial: 0, leader: leader }));
    g.act(defender, plan(#{ dial: 0, leader: other_leader }));
}

test("occupied: a captive Duke comes only once he is freed", || {
    let chasm = #{ red_chasm: 1 };
    let g = position(#{
        seats: ["ecaz", "harkonnen", "emperor", "guild"],
        mode: "advanced",
        phase: "battle",
        forces: #{ ecaz: chasm + #{ ecaz: 1 }, harkonnen: chasm, emperor: #{ ecaz: 1 }, guild: chasm },
        dead_leaders: ["sanya_ecaz", "whitmore_bludd", "rivvy_dinari", "ilesa_ecaz", "bindikk_narvi"],
        hands: #{ ecaz: ["cheap_hero"] },
        duke: "ecaz",
    });
    // He is the only Ecaz leader left to capture.
    duel(g, "red_chasm", "ecaz", "cheap_hero", "harkonnen", "feyd_rautha");
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("keep"));

    duel(g, "ecaz", "ecaz", (), "emperor", "hasimir_fenring");
    g.settle();
    assert_eq(g.world("ecaz").occupier, "emperor");
    assert(!("duke_prad_vidal" in g.seat("emperor").leaders));

    duel(g, "red_chasm", "harkonnen", "duke_prad_vidal", "guild", "guild_rep");
    g.settle();
    assert("duke_prad_vidal" in g.seat("emperor").leaders);
});

test("occupied: Ecaz cannot gain him by its Ambassador", || {
    let g = invasion(0, #{ ambassadors: #{ carthag: "ecaz" } });
    g.act("guild", ship(#{ to: "carthag", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    assert_refused(g, "ecaz", power("ambassador.ecaz", #{ choice: "duke" }), "ecaz.occupied");
});

test("occupied: Moritani cannot gain him by facing two battles in strongholds", || {
    let cities = #{ arrakeen: 1, carthag: 1 };
    let g = invasion(0, #{ forces: #{ ecaz: #{ ecaz: 0 }, guild: cities, moritani: cities } });
    g.skip_to("battle");
    assert_eq(g.duke, "emperor");
});

// The Duke is dead, and the Emperor occupies Ecaz.
fn dead_duke(more) {
    position(#{
        seats: ["emperor", "guild", "ecaz", "moritani"],
        phase: "revival",
        alliances: [["emperor", "guild"]],
        occupiers: #{ ecaz: "emperor" },
        dead_leaders: ["duke_prad_vidal"],
    } + more)
}

const REVIVE_DUKE = revive(#{ leader: "duke_prad_vidal" });

test("occupied: the occupier, its ally or Ecaz may revive him for 5, and he goes to the occupier", || {
    for payer in ["emperor", "guild", "ecaz"] {
        let g = dead_duke(#{});
        let spice = g.seat(payer).spice;
        g.act(payer, REVIVE_DUKE);
        assert_eq(g.seat(payer).spice, spice - 5);
        assert_eq(g.duke, "emperor");
    }
    assert_refused(dead_duke(#{}), "moritani", REVIVE_DUKE, "duke.revival");
});

test("occupied: he is that faction's one leader revival of the turn", || {
    let emperors = ["hasimir_fenring", "captain_aramsham", "caid", "burseg", "bashar"];
    let g = dead_duke(#{ dead_leaders: emperors + ["duke_prad_vidal"] });
    assert(g.quote("emperor", revive(#{ leader: "bashar" })).ok);
    g.act("emperor", REVIVE_DUKE);
    assert_refused(g, "emperor", revive(#{ leader: "bashar" }), "revival.leader");
});

test("occupied: an invader that faces 1 native force does not get the Duke", || {
    assert_eq(invasion(1, #{ duke: "ecaz" }).duke, "ecaz");
});

test("occupied: with the module off only Ecaz revives him, and he is set aside", || {
    let g = dead_duke(#{ modules: [], occupiers: #{} });
    assert_refused(g, "emperor", REVIVE_DUKE, "duke.revival");
    g.act("ecaz", REVIVE_DUKE);
    assert_eq(g.duke, ());
});

test("occupied: no Karama keeps the Duke from the occupier", || {
    let g = invasion(0, #{ duke: "ecaz", hands: #{ ecaz: ["karama"] } });
    assert_refused(g, "ecaz", play("karama", #{ cancel: "ecaz.occupied" }), "homeworld.karama");
    assert_eq(g.duke, "emperor");
});
