// Ecaz's Ambassadors: placing them, who triggers them, each of the eleven effects, and how the supply turns over.

const FIVE = ["atreides", "emperor", "harkonnen", "choam", "ixians"];
const FULL_HAND = ["baliset", "kulon", "la_la_la", "jubba_cloak"];

fn table(keys) {
    position(#{ seats: ["moritani", "ecaz"], modules: [] } + keys)
}

fn revival(keys) { table(#{ phase: "revival", ambassador_supply: global::FIVE + ["ecaz"] } + keys) }

fn place(token, to) { power("ambassador.place", #{ token: token, to: to }) }

fn trigger() { power("ambassador.trigger") }

// The first seat has shipped a force into Carthag, where this token stands.
fn entered(token, keys) {
    let g = table(#{ ambassadors: #{ carthag: token } } + keys);
    g.act(g.seats[0], ship(#{ to: "carthag", forces: 1 }));
    g
}

fn triggered(token, keys) {
    let g = entered(token, keys);
    g.act("ecaz", trigger());
    g
}

// The Guild is Ecaz's ally.
fn allied(keys) { #{ seats: ["moritani", "ecaz", "guild"], alliances: [["ecaz", "guild"]] } + keys }

fn for_ally() { power("ambassador.trigger", #{ faction: "guild" }) }

fn given(token, keys) {
    let g = entered(token, allied(keys));
    g.act("ecaz", for_ally());
    g
}

fn can(g, action) { g.quote("ecaz", action).ok }

fn count(g, faction, place) { g.forces(faction, place).total }

fn knows(g, seat, name) {
    let log = g.view(seat).log;
    log.some(|event| event.text.contains(name))
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("the supply is the Ecaz token and 5 random ones of the other ten, whoever is playing, and is public", || {
    let seen = #{};
    for seed in 0..4 {
        let g = new_game(#{ seats: ["guild", "ecaz"], modules: [], seed: seed });
        g.skip_to("storm");
        let supply = g.view("guild").ambassador_supply;
        assert_eq([supply.len(), "ecaz" in supply, "moritani" in supply], [1 + 5, true, false]);
        for token in supply { seen[token] = true; }
    }
    assert(seen.len() > 6);
});

test("at the end of Revival the first token costs 1, the second 2 and the third 3, and all see them", || {
    let g = revival(#{});
    g.act("ecaz", place("emperor", "carthag"));
    assert_eq(g.spice.ecaz, 12 - 1);
    g.act("ecaz", place("ecaz", "arrakeen"));
    g.act("ecaz", place("choam", "sietch_tabr"));
    assert_eq(g.spice, #{ ecaz: 12 - 1 - 2 - 3, moritani: 12 });
    assert_eq(g.view("moritani").ambassadors, #{ carthag: "emperor", arrakeen: "ecaz", sietch_tabr: "choam" });
    assert_eq(g.ambassador_supply.len(), 6 - 3);
});

test("tokens from earlier turns do not raise the price, which Ecaz must be able to pay", || {
    let earlier = #{ ambassadors: #{ arrakeen: "guild" }, ambassador_supply: ["ecaz", "emperor"] };
    let g = revival(earlier + #{ spice: #{ ecaz: 2 } });
    g.act("ecaz", place("emperor", "carthag"));
    assert_eq(g.spice.ecaz, 2 - 1);
    assert(!can(g, place("ecaz", "sietch_tabr")));
});

test("a token comes from the supply and goes to a stronghold that is clear of storm and has none", || {
    let g = revival(#{ storm: 10, forces: #{ moritani: #{ carthag: 3 } } });
    assert_refused(g, "ecaz", place("guild", "carthag"), "ambassador.place");
    assert_refused(g, "ecaz", place("emperor", "basin"), "ambassador.place");
    assert_refused(g, "ecaz", place("emperor", "arrakeen"), "ambassador.place");
    g.act("ecaz", place("emperor", "carthag"));
    assert_refused(g, "ecaz", place("choam", "carthag"), "ambassador.place");
    assert_refused(g, "ecaz", place("emperor", "sietch_tabr"), "ambassador.place");
});

test("placing comes after the revivals, and in no other phase", || {
    let g = revival(#{ forces: #{ ecaz: #{ tanks: 2 } } });
    g.act("ecaz", place("emperor", "carthag"));
    assert(!can(g, revive(#{ forces: 1 })));
    assert(!can(revival(#{ phase: "shipment" }), place("emperor", "carthag")));
});

test("a token may stand in the mobile stronghold, and is triggered there", || {
    let g = revival(#{ seats: ["ixians", "ecaz"] });
    g.act("ecaz", place("emperor", "hidden_mobile_stronghold"));
    g.skip_to("shipment");
    g.act("ixians", ship(#{ to: "hidden_mobile_stronghold", forces: 1 }));
    g.act("ecaz", trigger());
    assert_eq(g.spice.ecaz, 12 - 1 + 5);
});

test("a Karama stops all placing this turn, at no cost to Ecaz", || {
    let g = revival(#{ hands: #{ moritani: ["karama"] } });
    g.declare("ecaz", place("emperor", "carthag"));
    g.act("moritani", karama("ambassador.place"));
    assert_eq([g.ambassadors, g.spice.ecaz, g.ambassador_supply.len()], [#{}, 12, 6]);
    assert(!can(g, place("choam", "arrakeen")));
});

test("no Karama stops a token that is out, or its effect", || {
    let g = entered("emperor", #{ hands: #{ moritani: ["karama"] } });
    g.declare("ecaz", trigger());
    assert_refused(g, "moritani", karama("ambassador.trigger"), "karama.immune");
    assert_refused(g, "moritani", karama("ambassador.emperor"), "karama.immune");
    g.settle();
    assert_eq(g.spice.ecaz, 12 + 5);
});

test("a triggered token is set aside, and the entrant then goes on with its turn", || {
    let g = entered("emperor", #{});
    assert_eq(g.prompts.map(|prompt| prompt.seat), ["ecaz"]);
    g.act("ecaz", trigger());
    assert_eq([g.ambassadors, "emperor" in g.ambassador_supply], [#{}, false]);
    g.act("moritani", move(#{ from: "carthag", to: "arsunt:11", forces: 1 }));
    assert_eq(count(g, "moritani", "arsunt"), 1);
});

test("Ecaz may leave the token for a later entry", || {
    let g = entered("emperor", #{ forces: #{ moritani: #{ "arsunt:11": 1 } } });
    g.act("ecaz", pass());
    assert_eq([g.ambassadors.carthag, g.spice.ecaz], ["emperor", 12]);
    g.act("moritani", move(#{ from: "arsunt", to: "carthag", forces: 1 }));
    assert(can(g, trigger()));
});

test("Ecaz, its ally and the faction on the token never trigger it", || {
    assert(!can(entered("emperor", #{ seats: ["ecaz", "guild"] }), trigger()));
    assert(!can(entered("emperor", allied(#{ seats: ["guild", "ecaz", "moritani"] })), trigger()));
    assert(!can(entered("emperor", #{ seats: ["emperor", "ecaz"] }), trigger()));
});

test("Bene Gesserit fighters trigger it, and advisors do not", || {
    let keys = #{ seats: ["bene_gesserit", "ecaz"], mode: "advanced" };
    assert(can(entered("emperor", keys), trigger()));
    let forces = #{ bene_gesserit: #{ carthag: #{ advisors: 1 } }, ecaz: #{ carthag: 1 } };
    assert(!can(entered("emperor", keys + #{ forces: forces }), trigger()));
});

// These five stand in the five strongholds, and three factions enter them one by one. Gives the supply after each.
fn trigger_five(tokens) {
    let g = table(#{
        seats: ["guild", "fremen", "moritani", "ecaz"],
        forces: #{ guild: #{ "arsunt:11": 1 }, fremen: #{ "habbanya_ridge_flat:17": 1 } },
        ambassadors: #{
            arrakeen: tokens[0], carthag: tokens[1], sietch_tabr: tokens[2], habbanya_sietch: tokens[3],
            tueks_sietch: tokens[4],
        },
    });
    let supplies = [];
    for entry in [
        ["guild", ship(#{ to: "arrakeen", forces: 1 })],
        ["guild", move(#{ from: "arsunt", to: "carthag", forces: 1 })],
        ["fremen", ship(#{ to: "sietch_tabr", forces: 1 })],
        ["fremen", move(#{ from: "habbanya_ridge_flat", to: "habbanya_sietch", forces: 1 })],
        ["moritani", ship(#{ to: "tueks_sietch", forces: 1 })],
    ] {
        g.act(entry[0], entry[1]);
        g.act("ecaz", trigger());
        g.settle();
        supplies.push(g.ambassador_supply);
    }
    supplies
}

test("only when all 5 random tokens have been triggered does Ecaz draw 5 again, from a pool that they rejoin", || {
    let supplies = trigger_five(FIVE);
    assert_eq(supplies.map(|supply| supply.len()), [1, 1, 1, 1, 1 + 5]);
    assert(supplies[4].some(|token| token in FIVE));
});

test("the Bene Gesserit token counts among the five, and never comes back", || {
    let supply = trigger_five(["bene_gesserit"] + FIVE)[4];
    assert_eq([supply.len(), "bene_gesserit" in supply], [1 + 5, false]);
});

test("the storm sends a token back to the supply only where forces would die too", || {
    let storm = #{ phase: "storm", storm: 9, next_storm: 5, ambassadors: #{ carthag: "guild", sietch_tabr: "choam" } };
    let g = table(storm);
    g.skip_to("spice_blow");
    assert_eq(g.ambassadors, storm.ambassadors);
    let g = table(storm + #{ shield_wall_destroyed: true });
    g.skip_to("spice_blow");
    assert_eq([g.ambassadors, "guild" in g.ambassador_supply], [#{ sietch_tabr: "choam" }, true]);
});

test("an explosion sends the token there back to the supply", || {
    let g = table(#{
        phase: "battle", ambassadors: #{ carthag: "guild", arrakeen: "choam" },
        forces: #{ moritani: #{ carthag: 1 }, ecaz: #{ carthag: 1 } }, hands: #{ moritani: ["lasgun", "shield"] },
    });
    g.act("moritani", fight(#{ place: "carthag" }));
    g.act("moritani", plan(#{ dial: 0, leader: "vando_terboli", weapon: "lasgun", defense: "shield" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "bindikk_narvi" }));
    g.settle();
    assert_eq([g.ambassadors, "guild" in g.ambassador_supply], [#{ arrakeen: "choam" }, true]);
});

test("Ecaz may give the effect to its ally, and to nobody else", || {
    assert_eq(given("emperor", #{}).spice, #{ moritani: 12 - 1, ecaz: 12, guild: 5 + 1 + 5 });
    assert_refused(entered("emperor", allied(#{ alliances: [] })), "ecaz", for_ally(), "ecaz.alliance");
});

test("the ally makes the choices, with its own cards, spice and forces", || {
    let g = given("choam", #{ hands: #{ guild: ["baliset"], ecaz: ["kulon"] } });
    assert(!can(g, power("ambassador.choam", #{ cards: ["kulon"] })));
    g.act("guild", power("ambassador.choam", #{ cards: ["baliset"] }));
    assert_eq([g.spice.guild, g.hands.guild, g.hands.ecaz], [5 + 1 + 3, [], ["kulon"]]);
    let g = given("guild", #{});
    g.act("guild", power("ambassador.guild", #{ to: "basin", forces: 4 }));
    assert_eq([count(g, "guild", "basin"), count(g, "ecaz", "basin")], [4, 0]);
});

test("after a Karama on that gift Ecaz takes the effect itself", || {
    let g = entered("emperor", allied(#{ hands: #{ moritani: ["karama"] } }));
    g.declare("ecaz", for_ally());
    g.act("moritani", karama("ecaz.alliance"));
    assert_eq([g.spice.ecaz, g.spice.guild, g.ambassadors], [12 + 5, 5 + 1, #{}]);
});

test("Atreides: whoever has the effect sees the entrant's cards, and nobody else does", || {
    let hands = #{ hands: #{ moritani: ["lasgun", "kulon"] } };
    let g = triggered("atreides", allied(hands));
    assert(knows(g, "ecaz", "Lasgun") && knows(g, "ecaz", "Kulon") && !knows(g, "guild", "Lasgun"));
    let g = given("atreides", hands);
    assert(knows(g, "guild", "Lasgun") && !knows(g, "ecaz", "Lasgun"));
});

test("Bene Gesserit: use any token of the pool, the entrant's own too", || {
    let supply = ["ecaz", "atreides", "harkonnen", "choam", "ixians"];
    let g = triggered("bene_gesserit", #{ seats: ["emperor", "ecaz"], ambassador_supply: supply });
    for token in ["choam", "ecaz", "bene_gesserit"] {
        assert_refused(g, "ecaz", choose(token), "ambassador.bene_gesserit");
    }
    g.act("ecaz", choose("emperor"));
    assert_eq([g.spice.ecaz, g.ambassadors, g.ambassador_supply.len()], [12 + 5, #{}, 5]);
});

test("CHOAM: discard any of your cards for 3 spice each", || {
    let g = triggered("choam", #{ hands: #{ ecaz: ["lasgun", "kulon", "shield"] } });
    assert(!can(g, power("ambassador.choam", #{ cards: ["snooper"] })));
    g.act("ecaz", power("ambassador.choam", #{ cards: ["lasgun", "kulon"] }));
    assert_eq([g.spice.ecaz, g.hands.ecaz, g.discards.len()], [12 + 2 * 3, ["shield"], 2]);
});

fn ecaz(choice) { power("ambassador.ecaz", #{ choice: choice }) }

fn three(keys) { allied(#{ alliances: [] } + keys) }

test("Ecaz: take Duke Vidal, and the token goes back to the supply", || {
    let g = triggered("ecaz", three(#{}));
    g.act("ecaz", ecaz("duke"));
    assert_eq([g.duke, g.ambassadors, "ecaz" in g.ambassador_supply], ["ecaz", #{}, true]);
    assert(!can(g, ecaz("alliance")), "one or the other");
});

test("Ecaz: a dead Duke cannot be taken", || {
    assert(!can(triggered("ecaz", three(#{ dead_leaders: ["duke_prad_vidal"] })), ecaz("duke")));
});

test("Ecaz: an alliance that the entrant accepts starts at once, with or without a loan of the Duke", || {
    for lend in [true, false] {
        let g = triggered("ecaz", three(#{}));
        g.act("ecaz", ecaz("alliance"));
        g.act("moritani", choose(true));
        assert_eq(g.seat("ecaz").ally, "moritani");
        g.act("ecaz", choose(lend));
        assert_eq(g.duke, if lend { "moritani" });
        assert("ecaz" in g.ambassador_supply);
    }
});

test("Ecaz: a dead Duke cannot be lent", || {
    let g = triggered("ecaz", three(#{ dead_leaders: ["duke_prad_vidal"] }));
    g.act("ecaz", ecaz("alliance"));
    g.act("moritani", choose(true));
    assert_eq([g.seat("ecaz").ally, can(g, choose(true))], ["moritani", false]);
});

test("Ecaz: a refused offer gains nothing, and the token still goes back", || {
    let g = triggered("ecaz", three(#{}));
    g.act("ecaz", ecaz("alliance"));
    g.act("moritani", choose(false));
    assert(!can(g, ecaz("duke")));
    assert_eq([g.alliances, g.duke, "ecaz" in g.ambassador_supply], [[], (), true]);
});

test("Ecaz: there is no offer if either has an ally", || {
    for faction in ["ecaz", "moritani"] {
        let g = triggered("ecaz", three(#{ alliances: [[faction, "guild"]] }));
        assert_refused(g, "ecaz", ecaz("alliance"), "ambassador.ecaz");
    }
});

test("Emperor: gain 5 spice from the bank", || {
    assert_eq(triggered("emperor", #{}).spice, #{ ecaz: 12 + 5, moritani: 12 - 1 });
});

fn march(from, to) { power("ambassador.fremen", #{ from: from, to: to, forces: 2 }) }

test("Fremen: move one group any distance, besides the usual move", || {
    let g = triggered("fremen", #{ forces: #{ ecaz: #{ basin: 5 } } });
    g.act("ecaz", march("basin", "habbanya_sietch"));
    assert(!can(g, march("basin", "arrakeen")), "one group only");
    g.act("ecaz", move(#{ from: "basin", to: "sihaya_ridge", forces: 1 }));
    assert_eq(g.forces.ecaz, #{ habbanya_sietch: 2, sihaya_ridge: 1, basin: 5 - 2 - 1, reserves: 15, tanks: 0 });
});

test("Fremen: the storm binds at both ends, and so does the stronghold limit", || {
    let forces = #{ ecaz: #{ basin: 2, "meridian:1": 2 }, guild: #{ carthag: 1 } };
    let g = triggered("fremen", three(#{ forces: forces }));
    assert_refused(g, "ecaz", march("meridian:1", "arrakeen"), "storm.block");
    assert_refused(g, "ecaz", march("basin", "cielago_west:1"), "storm.block");
    assert_refused(g, "ecaz", march("basin", "carthag"), "stronghold.limit");
});

test("Fremen: the mobile stronghold is entered only from the territory that it points at", || {
    let g = triggered("fremen", #{ seats: ["ixians", "ecaz"], forces: #{ ecaz: #{ basin: 2, polar_sink: 2 } } });
    assert_refused(g, "ecaz", march("basin", "hidden_mobile_stronghold"), "hms.enter");
    assert(can(g, march("polar_sink", "hidden_mobile_stronghold")));
});

test("Fremen: CHOAM's Baliset stops that move", || {
    let forces = #{ ecaz: #{ basin: 2 }, choam: #{ arrakeen: 1 } };
    let g = triggered("fremen", #{ seats: ["choam", "ecaz"], forces: forces, hands: #{ choam: ["baliset"] } });
    g.declare("ecaz", march("basin", "arrakeen"));
    g.act("choam", play("baliset", #{ faction: "ecaz", to: "arrakeen" }));
    assert_eq([count(g, "ecaz", "basin"), count(g, "ecaz", "arrakeen")], [2, 0]);
});

fn land(to, forces) { power("ambassador.guild", #{ to: to, forces: forces }) }

test("Guild: ship up to 4 from reserves for nothing, besides the usual shipment", || {
    let g = triggered("guild", three(#{}));
    assert_refused(g, "ecaz", land("basin", 5), "ambassador.guild");
    g.act("ecaz", land("basin", 4));
    assert_eq(g.spice, #{ ecaz: 12, moritani: 12 - 1, guild: 5 + 1 });
    g.act("ecaz", ship(#{ to: "arrakeen", forces: 1 }));
    assert_eq(g.forces.ecaz, #{ basin: 4, arrakeen: 1, reserves: 20 - 4 - 1, tanks: 0 });
});

test("Guild: the storm, the stronghold limit, the mobile stronghold and the Aftermath all bar it", || {
    let seats = ["moritani", "ecaz", "ixians"];
    let g = triggered("guild", #{ seats: seats, forces: #{ ixians: #{ carthag: 1 } }, aftermath: "arrakeen" });
    assert_refused(g, "ecaz", land("meridian:1", 1), "storm.block");
    assert_refused(g, "ecaz", land("carthag", 1), "stronghold.limit");
    assert_refused(g, "ecaz", land("hidden_mobile_stronghold", 1), "hms.enter");
    assert_refused(g, "ecaz", land("arrakeen", 1), "terror.aftermath");
});

test("Harkonnen: privately see one of the entrant's Traitor cards, at random", || {
    let seen = #{};
    for seed in 3..7 {
        let traitors = #{ moritani: ["sanya_ecaz", "guild_rep"] };
        let g = triggered("harkonnen", three(#{ seed: seed, traitors: traitors }));
        let names = ["Sanya Ecaz", "Guild Rep"].filter(|name| knows(g, "ecaz", name));
        assert_eq([names.len(), knows(g, "guild", names[0])], [1, false]);
        seen[names[0]] = true;
    }
    assert_eq(seen.len(), 2);
});

test("Harkonnen: against the Tleilaxu it shows a Face Dancer", || {
    let g = triggered("harkonnen", #{ seats: ["tleilaxu", "ecaz"], traitors: #{ tleilaxu: ["sanya_ecaz"] } });
    assert(knows(g, "ecaz", "Sanya Ecaz"));
});

test("Harkonnen: a Face Dancer that has been revealed is passed over", || {
    let g = table(#{
        seats: ["ecaz", "guild", "tleilaxu"], phase: "battle", ambassadors: #{ arrakeen: "harkonnen" },
        forces: #{ ecaz: #{ carthag: 1 }, guild: #{ carthag: 1 } },
        traitors: #{ tleilaxu: ["sanya_ecaz", "staban_tuek", "master_bewt"] },
    });
    g.act("ecaz", fight(#{ place: "carthag" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "sanya_ecaz" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    g.skip_to("shipment");
    g.act("tleilaxu", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("ecaz", trigger());
    assert(knows(g, "ecaz", "Staban Tuek") != knows(g, "ecaz", "Master Bewt"));
});

test("Ixians: discard a card and draw one, which needs a card to discard", || {
    let swap = power("ambassador.ixians", #{ card: "kulon" });
    let g = triggered("ixians", #{ hands: #{ ecaz: ["kulon"] }, decks: #{ treachery: ["lasgun"] } });
    g.act("ecaz", swap);
    assert_eq([g.hands.ecaz, g.discards, knows(g, "moritani", "Lasgun")], [["lasgun"], ["kulon"], false]);
    let g = triggered("ixians", #{});
    g.settle();
    assert_eq(g.hands.ecaz, []);
});

test("Richese: pay the bank 3 for the top card", || {
    let g = triggered("richese", #{ seats: ["emperor", "ecaz"], decks: #{ treachery: ["lasgun"] } });
    g.act("ecaz", power("ambassador.richese"));
    assert_eq([g.hands.ecaz, g.spice], [["lasgun"], #{ ecaz: 12 - 3, emperor: 10 - 1 }]);
});

test("Richese: it needs 3 spice and hand room", || {
    for keys in [#{ spice: #{ ecaz: 2 } }, #{ hands: #{ ecaz: FULL_HAND } }] {
        assert(!can(triggered("richese", keys), power("ambassador.richese")));
    }
});

test("Richese: no Harkonnen bonus card or Ixian swap follows", || {
    let g = entered("richese", #{ seats: ["moritani", "ecaz", "harkonnen"], alliances: [["ecaz", "harkonnen"]] });
    g.act("ecaz", power("ambassador.trigger", #{ faction: "harkonnen" }));
    g.act("harkonnen", power("ambassador.richese"));
    g.settle();
    assert_eq(g.hands.harkonnen.len(), 1);
    let g = triggered("richese", #{ seats: ["moritani", "ecaz", "ixians"], alliances: [["ecaz", "ixians"]] });
    g.act("ecaz", power("ambassador.richese"));
    assert(!can(g, power("ixians.alliance")));
});

fn raise(keys) { power("ambassador.tleilaxu", keys) }

test("Tleilaxu: revive free either any one dead leader or up to 4 forces", || {
    let g = triggered("tleilaxu", #{ forces: #{ ecaz: #{ tanks: 6 } }, dead_leaders: ["sanya_ecaz", "lupino_ord"] });
    for keys in [#{ forces: 5 }, #{ leader: "lupino_ord" }, #{ leader: "sanya_ecaz", forces: 1 }] {
        assert(!can(g, raise(keys)));
    }
    let other = g.fork();
    g.act("ecaz", raise(#{ forces: 4 }));
    assert_eq([g.forces.ecaz, g.spice.ecaz], [#{ reserves: 14 + 4, tanks: 6 - 4 }, 12]);
    assert(!can(g, raise(#{ leader: "sanya_ecaz" })));
    other.act("ecaz", raise(#{ leader: "sanya_ecaz" }));
    assert_eq([other.dead_leaders, other.spice.ecaz], [["lupino_ord"], 12]);
});

test("Tleilaxu: the Advanced game still allows only one Sardaukar a turn", || {
    let g = entered("tleilaxu", #{
        seats: ["moritani", "ecaz", "emperor"], alliances: [["ecaz", "emperor"]], mode: "advanced",
        forces: #{ emperor: #{ tanks: #{ normal: 3, elite: 2 } } },
    });
    g.act("ecaz", power("ambassador.trigger", #{ faction: "emperor" }));
    assert_refused(g, "emperor", raise(#{ forces: #{ elite: 2 } }), "revival.elite");
    assert(g.quote("emperor", raise(#{ forces: #{ normal: 3, elite: 1 } })).ok);
});

test("Tleilaxu: it earns nothing for the Tleilaxu or their Axlotl Tanks", || {
    let seats = ["moritani", "ecaz", "tleilaxu"];
    let g = triggered("tleilaxu", #{ seats: seats, modules: ["tech_tokens"], forces: #{ ecaz: #{ tanks: 4 } },
        tech_tokens: #{ heighliners: "moritani", spice_production: "ecaz" } });
    g.act("ecaz", raise(#{ forces: 4 }));
    g.skip_to("battle");
    assert_eq(g.spice.tleilaxu, 5);
});
