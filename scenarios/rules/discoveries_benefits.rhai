// What each of the five locations gives, at the edges of its rule.

fn table(forces, more) {
    position(#{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries"], storm: 18, forces: forces,
        locations: #{
            meridian: "shrine", gara_kulon: "cistern", cielago_east: "jacurutu_sietch",
            pasty_mesa: "orgiz_processing_station",
        },
    } + more)
}

const WITH_WORLDS = #{ modules: ["discoveries", "homeworlds"] };

// The first seat fights the second in Jacurutu Sietch, and both plans are shown.
fn battle(armies, plans, more) {
    let forces = #{};
    for seat in armies.keys() { forces[seat] = #{ jacurutu_sietch: armies[seat] }; }
    let g = table(forces, #{ phase: "battle" } + more);
    g.act(g.seats[0], fight(#{ place: "jacurutu_sietch" }));
    if "ecaz" in armies { g.act("ecaz", choose(g.seats[1])); }
    for i in 0..2 { g.act(g.seats[i], plan(plans[i])); }
    g
}

// Jacurutu's payments, each as a faction and an amount.
fn spoils(g) {
    g.settle();
    g.events("discovery.jacurutu_spoils").filter(|event| event.spice != ()).map(|event| [event.seat, event.spice])
}

fn caid(dial) { #{ dial: dial, leader: "caid" } }

fn feyd(dial) { #{ dial: dial, leader: "feyd_rautha" } }

const ARMIES = #{ emperor: 7, harkonnen: 6 };

test("Jacurutu pays a defender too, for all of a loser that dialed 0 and none of one that dialed all", || {
    assert_eq(spoils(battle(ARMIES, [caid(0), feyd(0)], #{})), [["harkonnen", 7]]);
    assert_eq(spoils(battle(ARMIES, [caid(7), feyd(5)], #{})), []);
});

test("it pays for a win by a traitor, even against Harass and Withdraw, and before the discards", || {
    let keys = #{ traitors: #{ harkonnen: ["caid"] }, hands: #{ emperor: ["harass_and_withdraw"] } };
    let g = battle(ARMIES, [caid(5) + #{ weapon: "harass_and_withdraw" }, feyd(0)], keys);
    g.act("harkonnen", reveal_traitor());
    assert_eq([spoils(g), g.spice.harkonnen], [[["harkonnen", 7 - 5]], 10 + 3 + 2]);
    let rules = g.log.map(|event| if event.text.contains("discards") { "discard" } else { event.rule });
    assert(rules.index_of("discovery.jacurutu_spoils") < rules.index_of("discard"));
});

test("it pays nobody after an explosion or two traitors", || {
    let armed = #{ hands: #{ emperor: ["lasgun", "shield"] } };
    assert_eq(spoils(battle(ARMIES, [caid(1) + #{ weapon: "lasgun", defense: "shield" }, feyd(1)], armed)), []);
    let g = battle(ARMIES, [caid(1), feyd(1)], #{ traitors: #{ harkonnen: ["caid"], emperor: ["feyd_rautha"] } });
    for seat in ["emperor", "harkonnen"] { g.act(seat, reveal_traitor()); }
    assert_eq(spoils(g), []);
});

test("it counts counters, and the loser names its dialed set where several fit", || {
    // With no spice a dial of 1 is 1 Sardaukar or 2 others.
    for pick in [[#{ elite: 1 }, 6 - 1], [#{ normal: 2 }, 6 - 2]] {
        let g = battle(#{ emperor: #{ normal: 4, elite: 2 }, harkonnen: 6 }, [caid(1), feyd(0)], #{ mode: "advanced" });
        assert(!g.quote("emperor", lose(#{ normal: 3 })).ok);
        g.act("emperor", lose(pick[0]));
        assert_eq(spoils(g), [["harkonnen", pick[1]]]);
    }
});

test("the loser is not asked where all the sets that fit are of one size", || {
    let g = battle(#{ emperor: #{ normal: 4, elite: 2 }, harkonnen: 6 }, [caid(2), feyd(0)], WITH_WORLDS);
    assert(!g.quote("emperor", lose(#{ normal: 2 })).ok);
    assert_eq(spoils(g), [["harkonnen", 6 - 2]]);
});

test("Reinforcements' reserves earn nothing, and a No-Field's forces count", || {
    let plans = [caid(1) + #{ weapon: "reinforcements" }, feyd(3)];
    assert_eq(spoils(battle(ARMIES, plans, #{ hands: #{ emperor: ["reinforcements"] } })), [["harkonnen", 7 - 1]]);
    let keys = #{ seats: ["harkonnen", "richese"], no_field: #{ place: "jacurutu_sietch", value: 5 } };
    let g = battle(#{ harkonnen: 6 }, [feyd(0), #{ dial: 1, leader: "talis_balt" }], keys);
    assert_eq(spoils(g), [["harkonnen", 5 - 1]]);
});

test("against Ecaz and its ally it counts the ally's undialed forces and those of Ecaz that were not added", || {
    let keys = #{ seats: ["harkonnen", "emperor", "ecaz"], alliances: [["emperor", "ecaz"]] };
    let g = battle(ARMIES + #{ ecaz: 5 }, [feyd(6), caid(2)], keys);
    assert_eq(spoils(g), [["harkonnen", (7 - 2) + (5 - 3)]]);
});

test("a Face Dancer does not take the spice back", || {
    let keys = #{ seats: ["emperor", "harkonnen", "tleilaxu"], traitors: #{ tleilaxu: ["feyd_rautha"] } };
    let g = battle(ARMIES, [caid(1), feyd(0)], keys);
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    assert_eq(g.spice.harkonnen, 10 + 7 - 1);
});

fn winners(forces, more) {
    let g = table(forces, #{ phase: "mentat" } + more);
    g.skip_to("storm");
    g.winners
}

test("Jacurutu counts for an alliance, for Ecaz's three shared strongholds and for Ecaz's Homeworld", || {
    let two = #{ arrakeen: 1, carthag: 1 };
    let allies = #{ seats: ["emperor", "ecaz", "guild", "harkonnen"], alliances: [["emperor", "ecaz"]] };
    for inside in [#{ jacurutu_sietch: 1 }, #{ shrine: 1 }] {
        let wins = "jacurutu_sietch" in inside;
        assert_eq(winners(#{ emperor: two, ecaz: inside + #{ sietch_tabr: 1 } }, allies) != [], wins);
        assert_eq(winners(#{ emperor: two + inside, ecaz: two + inside }, allies) != [], wins);
        let invaders = #{
            emperor: inside + #{ junction: 1 }, ecaz: inside + #{ giedi_prime: 1 }, guild: #{ junction: 0 },
            harkonnen: #{ giedi_prime: 0 },
        };
        assert_eq(winners(invaders, allies + WITH_WORLDS) != [], wins);
    }
});

test("it counts toward the most strongholds, and does not spoil the Fremen's special victory", || {
    let forces = #{ emperor: #{ jacurutu_sietch: 1 }, harkonnen: #{ shrine: 1, cistern: 1 } };
    assert_eq(winners(forces, #{ seats: ["emperor", "harkonnen"], turn: 10 }), ["emperor"]);
    assert_eq(winners(forces, #{ seats: ["emperor", "harkonnen", "fremen", "guild"], turn: 10 }), ["fremen"]);
});

test("a battle in it helps Moritani to Duke Vidal, and one in the Shrine does not", || {
    for inside in [[#{ jacurutu_sietch: 1 }, "moritani"], [#{ shrine: 1 }, ()]] {
        let army = inside[0] + #{ carthag: 1 };
        let g = table(#{ emperor: army, moritani: army }, #{ seats: ["emperor", "moritani"] });
        g.skip_to("battle");
        assert_eq(g.duke, inside[1]);
    }
});

test("it gives no ornithopters and no income", || {
    let g = table(#{ emperor: #{ jacurutu_sietch: 1 } }, #{ mode: "advanced" });
    assert(!g.quote("emperor", move(#{ from: "jacurutu_sietch", to: "south_mesa:4", forces: 1 })).ok);
    g.skip_to("mentat");
    assert_eq(g.spice.emperor, 10);
});

// What each seat gains in a Spice Collection that has 8 spice in Red Chasm and 1 in Basin.
fn gains(forces, more) {
    let g = table(forces, #{ phase: "collection", board_spice: #{ red_chasm: 8, basin: 1 } } + more);
    let before = g.spice;
    g.skip_to("mentat");
    let seats = g.seats;
    seats.map(|seat| g.spice[seat] - before[seat])
}

const ORGIZ = #{ orgiz_processing_station: 1 };

test("the Cistern and Orgiz work under the storm, and Orgiz takes from an ally", || {
    let forces = #{ emperor: ORGIZ + #{ cistern: 1 }, harkonnen: #{ basin: 1 } };
    for storm in [7, 8] {
        assert_eq(gains(forces, #{ storm: storm, alliances: [["emperor", "harkonnen"]] }), [2 + 1, 1 - 1, 0]);
    }
});

test("Orgiz takes 1 for each territory, however many of its sectors are collected from", || {
    let forces = #{ guild: ORGIZ, harkonnen: #{ "old_gap:9": 1, "old_gap:10": 1, red_chasm: 1, basin: 1 } };
    let piles = #{ board_spice: #{ "old_gap:9": 2, "old_gap:10": 2, red_chasm: 8, funeral_plain: 6 } };
    assert_eq(gains(forces, piles), [0, 3 * 2 - 2, 2]);
});

test("an empty Orgiz takes nothing, and an advisor in it gains nothing", || {
    let forces = #{ harkonnen: #{ red_chasm: 1 }, emperor: #{ "pasty_mesa:7": 1 } };
    assert_eq(gains(forces, #{}), [0, 2, 0]);
    forces += #{ emperor: ORGIZ, bene_gesserit: #{ orgiz_processing_station: #{ advisors: 1 } } };
    assert_eq(gains(forces, #{ seats: ["bene_gesserit", "harkonnen", "emperor"], mode: "advanced" }), [0, 2 - 1, 1]);
});

test("Orgiz takes 1 of a lot shared with Ecaz before the split, and none if it shares in the lot", || {
    let keys = #{ seats: ["ecaz", "harkonnen", "emperor"], alliances: [["ecaz", "harkonnen"]] };
    let pair = #{ red_chasm: 2 };
    assert_eq(gains(#{ ecaz: pair, harkonnen: pair, emperor: ORGIZ }, keys), [(8 - 1) / 2, 7 - 3, 1]);
    assert_eq(gains(#{ ecaz: pair + ORGIZ, harkonnen: pair }, keys), [8 / 2, 8 / 2, 0]);
    assert_eq(gains(#{ ecaz: pair, harkonnen: pair + ORGIZ }, keys), [8 / 2, 8 / 2, 0]);
});

test("Giedi Prime pays for spice that Harkonnen keeps from the desert, and for no Discovery's spice", || {
    assert_eq(gains(#{ emperor: ORGIZ, harkonnen: #{ basin: 1 } }, WITH_WORLDS), [1, 1 - 1, 0]);
    assert_eq(gains(#{ emperor: ORGIZ, harkonnen: #{ red_chasm: 1 } }, WITH_WORLDS), [1, 2 - 1 + 2, 0]);
    assert_eq(gains(#{ emperor: #{ basin: 1 }, harkonnen: ORGIZ + #{ cistern: 1 } }, WITH_WORLDS), [0, 1 + 2, 0]);
});

test("the occupier of Southern Hemisphere shares the Cistern's spice, but not what Orgiz takes or a stash", || {
    let keys = WITH_WORLDS + #{ seats: ["fremen", "emperor", "guild"] };
    let invaded = |fremen, guild| #{
        fremen: fremen + #{ southern_hemisphere: 0 }, emperor: #{ southern_hemisphere: 1 }, guild: guild,
    };
    assert_eq(gains(invaded.call(#{ cistern: 1 }, #{}), keys), [2 - 1, 2 + 1, 0]);
    assert_eq(gains(invaded.call(#{ red_chasm: 2 }, ORGIZ), keys), [3 - 3 / 2, 2 + 3 / 2, 1]);
    assert_eq(gains(invaded.call(ORGIZ, #{ red_chasm: 1, basin: 1 }), keys), [1 + 1, 2, 2 + 1 - 2]);

    let g = table(invaded.call(#{ "plastic_basin:12": 1 }, #{}), keys + #{
        phase: "collection", discoveries: #{ plastic_basin: "spice_stash" },
    });
    g.act("fremen", power("discovery.reveal"));
    assert_eq([g.spice.fremen, g.spice.emperor], [3 + 7, 10 + 2]);
    assert_order(g.log, ["occupation.income", "discovery.look"]);
});

const SLOWER = power("discovery.ecological_testing_station", #{ sectors: -1 });
const FASTER = power("discovery.ecological_testing_station", #{ sectors: 1 });

fn station(more) {
    table(#{ emperor: #{ ecological_testing_station: 1 }, harkonnen: #{ gara_kulon: 1 } }, #{
        phase: "storm", storm: 8, locations: #{ gara_kulon: "ecological_testing_station" },
        decks: #{ spice: ["red_chasm", "old_gap"] },
    } + more)
}

test("the Testing Station waits for the dials, works under the storm and in each turn, for its occupant only", || {
    let g = station(#{});
    for turn in [2, 3] {
        g.skip_to("storm", turn);
        assert(!g.quote("emperor", FASTER).ok);
        g.act("emperor", dial(1));
        g.act("guild", dial(2));
        assert(!g.quote("harkonnen", FASTER).ok);
        g.act("emperor", FASTER);
    }
    g.skip_to("spice_blow");
    assert_eq(g.storm, 8 + 2 * (1 + 2 + 1));
});

test("it changes a storm card, even to 7, and serves forces that have just made the free entry", || {
    let g = station(#{
        seats: ["harkonnen", "fremen"], mode: "advanced", next_storm: 6, forces: #{ harkonnen: #{ gara_kulon: 1 } },
        new_locations: ["ecological_testing_station"],
    });
    g.act("harkonnen", power("discovery.enter", #{ forces: 1 }));
    g.act("harkonnen", FASTER);
    g.skip_to("spice_blow");
    assert_eq(g.storm, 8 + 6 + 1);
});

test("it cannot go below 0, or change Weather Control", || {
    let g = station(#{ next_storm: 0 });
    assert_eq([g.quote("emperor", SLOWER).ok, g.quote("emperor", FASTER).ok], [false, true]);
    let g = station(#{ next_storm: 2, hands: #{ guild: ["weather_control"] } });
    g.act("guild", play("weather_control", #{ sectors: 4 }));
    assert(!g.quote("emperor", FASTER).ok);
    g.skip_to("spice_blow");
    assert_eq(g.storm, 8 + 4);
});

test("Family Atomics may follow it, and no Karama stops it", || {
    let g = station(#{ next_storm: 2, hands: #{ harkonnen: ["family_atomics", "karama"] } });
    g.declare("emperor", SLOWER);
    assert(!g.quote("harkonnen", play("karama", #{ cancel: "discovery.ecological_testing_station" })).ok);
    g.act("harkonnen", play("family_atomics"));
    g.skip_to("spice_blow");
    assert_eq([g.storm, g.shield_wall_destroyed], [8 + 2 - 1, true]);
});

fn shrine(hand, more) { table(#{ emperor: #{ shrine: 1, tanks: 3 } }, #{ hands: #{ emperor: hand } } + more) }

fn ask(card) { play(card, #{ faction: "guild", ask: "spice", spice: 5 }) }

test("in the Shrine each card keeps its own use, and no other card gains one", || {
    let g = shrine(["truthtrance", "karama", "kulon"], #{});
    assert(!g.quote("emperor", ask("kulon")).ok && !g.quote("emperor", play("kulon")).ok);
    g.act("emperor", ask("truthtrance"));
    g.act("emperor", play("karama"));
    assert_eq([g.discards, g.events("discovery.shrine")], [["truthtrance", "karama"], []]);
    assert(!shrine(["karama"], #{}).quote("emperor", ask("truthtrance")).ok, "it holds no Truthtrance");
});

test("a Truthtrance halves a fare there, under the storm and for each of two occupants", || {
    let g = table(#{ emperor: #{ shrine: 1 }, harkonnen: #{ shrine: 1 } }, #{
        storm: 1, hands: #{ emperor: ["truthtrance"], harkonnen: ["truthtrance"] },
    });
    for seat in ["emperor", "harkonnen"] {
        g.act(seat, play("truthtrance"));
        g.act(seat, ship(#{ to: "basin", forces: 3 }));
        assert_eq(g.spice[seat], 10 - 3 * 2 / 2);
    }
});

test("it takes the card on auction, and pays for a bid beyond the occupant's spice", || {
    let keys = #{ phase: "bidding", decks: #{ treachery: ["lasgun"] } };
    for action in [play("truthtrance"), bid(30)] {
        let g = shrine(["truthtrance"], keys);
        g.act("emperor", action);
        g.settle();
        assert_eq([g.hands.emperor, g.discards, g.spice.emperor], [["lasgun"], ["truthtrance"], 10]);
    }
    assert_refused(shrine(["truthtrance"], keys + #{ forces: #{} }), "emperor", bid(30), "bidding.funds");
});

test("a special Karama power spends a Karama if there is one, and otherwise a Truthtrance", || {
    for hand in [["truthtrance", "karama"], ["truthtrance"]] {
        let g = shrine(hand, #{ mode: "advanced", phase: "revival" });
        g.act("emperor", power("emperor.special_karama", #{ forces: 3 }));
        assert_eq([g.discards, g.forces("emperor", "tanks").total], [[hand[-1]], 0]);
    }
});

test("Kull Wahad blocks either card as a Karama, and neither as a Truthtrance", || {
    let g = shrine([], #{
        seats: ["emperor", "choam", "guild"], hands: #{ emperor: ["truthtrance", "karama"], choam: ["kull_wahad"] },
    });
    g.declare("emperor", play("truthtrance"));
    g.act("choam", play("kull_wahad"));
    for card in ["truthtrance", "karama"] { assert_refused(g, "emperor", play(card), "choam.kull_wahad"); }
    for card in ["truthtrance", "karama"] { g.act("emperor", ask(card)); }
    assert_eq(g.hands.emperor, []);
});

test("a Bene Gesserit Worthless card is no Truthtrance, and advisors have no use of the Shrine", || {
    for inside in [[1, true], [#{ advisors: 1 }, false]] {
        let g = table(#{ bene_gesserit: #{ shrine: inside[0] }, guild: #{ shrine: 1 } }, #{
            seats: ["bene_gesserit", "guild"], mode: "advanced", hands: #{ bene_gesserit: ["kulon", "karama"] },
        });
        assert_eq(["kulon", "karama"].map(|card| g.quote("bene_gesserit", ask(card)).ok), [false, inside[1]]);
    }
});

test("an overbid spends a Karama before a Truthtrance, and only one card", || {
    let g = shrine(["truthtrance", "karama", "kulon"], #{ phase: "bidding" });
    g.act("emperor", bid(30));
    g.settle();
    assert_eq(g.discards, ["karama"]);
});

test("a Karama asks its question wherever a Truthtrance could, and binds the answer", || {
    for card in ["truthtrance", "karama"] {
        let g = shrine([card], #{ phase: "battle", forces: #{ emperor: #{ shrine: 1 }, guild: #{ shrine: 3 } } });
        g.act("emperor", fight(#{ place: "shrine" }));
        g.act("emperor", play(card, #{ faction: "guild", ask: "plan", dial: 2 }));
        g.act("guild", choose(false));
        assert_refused(g, "guild", plan(#{ dial: 2, leader: "guild_rep" }), "truthtrance.binding");
        assert_eq(g.events("discovery.shrine").some(|event| event.text.contains("serves as")), card == "karama");
    }
});

test("no Karama stops a benefit, since it is no faction's advantage", || {
    let g = shrine(["karama"], #{});
    for rule in ["discovery.cistern", "discovery.shrine", "discovery.foresight"] {
        assert_refused(g, "emperor", play("karama", #{ cancel: rule }), "discovery.benefit");
    }
    assert("discovery.benefit" !in g.quote("emperor", play("karama", #{ cancel: "harkonnen.hand" })).rules);
});

test("the ruling that pays neither of two rivals covers the Cistern, but not a lone occupant or Ecaz's ally", || {
    let keys = #{ seats: ["emperor", "ecaz", "guild"], rulings: #{ contested_income: "neither" }, storm: 8 };
    let both = #{ emperor: #{ cistern: 1 }, ecaz: #{ cistern: 1 } };
    assert_eq(gains(both, keys), [0, 0, 0]);
    assert_eq(gains(both + #{ ecaz: #{} }, keys), [2, 0, 0]);
    assert_eq(gains(both, keys + #{ alliances: [["emperor", "ecaz"]] }), [2, 2, 0]);
});

test("Orgiz takes only 1 where two factions collect in one territory, and takes it beside its own collection", || {
    let piles = #{ storm: 10, board_spice: #{ "old_gap:9": 5, "old_gap:11": 5 } };
    let others = gains(#{ emperor: ORGIZ, harkonnen: #{ "old_gap:9": 2 }, guild: #{ "old_gap:11": 2 } }, piles);
    assert_eq([others[0], others[1] + others[2]], [1, 4 + 4 - 1]);
    assert_eq(gains(#{ emperor: ORGIZ + #{ "old_gap:9": 1 }, guild: #{ "old_gap:11": 2 } }, piles), [2 + 1, 0, 4 - 1]);
});

test("Jacurutu counts Suboids and Cyborgs as counters, and pays nothing for a later battle elsewhere", || {
    let armies = #{ harkonnen: 6, ixians: #{ normal: 3, elite: 2 } };
    let g = battle(armies, [feyd(0), #{ dial: 2.5, leader: "cammar_pilru" }], #{ seats: ["harkonnen", "ixians"] });
    assert_eq(spoils(g), [["harkonnen", 5 - 2]]);   // only 1 Cyborg and 1 Suboid make 2.5

    let both = #{ jacurutu_sietch: 3, carthag: 3 };
    let g = table(#{ emperor: both, harkonnen: both }, #{ phase: "battle" });
    for fought in [["jacurutu_sietch", "caid", "feyd_rautha"], ["carthag", "bashar", "beast_rabban"]] {
        g.act("emperor", fight(#{ place: fought[0] }));
        g.act("emperor", plan(#{ dial: 1, leader: fought[1] }));
        g.act("harkonnen", plan(#{ dial: 0, leader: fought[2] }));
        assert_eq(spoils(g), [["harkonnen", 3 - 1]]);
    }
});

test("where plans name their forces, Jacurutu counts from the loser's plan", || {
    for pick in [[#{ elite: 1 }, 6 - 1], [#{ normal: 2 }, 6 - 2]] {
        let armies = #{ emperor: #{ normal: 4, elite: 2 }, harkonnen: 6 };
        let g = battle(armies, [caid(1) + #{ forces: pick[0] }, feyd(0)], #{
            mode: "advanced", rulings: #{ undialed_tokens: "in_plan" },
        });
        assert_eq(spoils(g), [["harkonnen", pick[1]]]);
    }
});

test("why names the occupant that has had a benefit, and says when a location is empty", || {
    for row in [["cistern", "discovery.cistern"], ["orgiz_processing_station", "discovery.orgiz_processing_station"]] {
        for is_occupied in [true, false] {
            let inside = #{};
            if is_occupied { inside[row[0]] = 1; }
            let g = table(#{ emperor: inside, guild: #{ basin: 1 } }, #{
                phase: "collection", board_spice: #{ basin: 2 },
            });
            g.skip_to("mentat");
            assert_eq([g.why("discovery.benefit").applied, g.why(row[1]).applied], [is_occupied, is_occupied]);
            assert_eq(g.why(row[1]).text.contains("obody occupies"), !is_occupied);
        }
    }
});

test("a card other than Weather Control leaves the Testing Station free to act", || {
    let g = station(#{ next_storm: 2, hands: #{ harkonnen: ["truthtrance"] } });
    g.act("harkonnen", ask("truthtrance"));
    g.act("emperor", FASTER);
    assert(g.why("discovery.benefit").applied);
    g.skip_to("spice_blow");
    assert_eq(g.storm, 8 + 2 + 1);
});

test("only the Shrine's occupant is offered a Truthtrance as a Karama, or told that it alone may", || {
    let g = shrine([], #{ hands: #{ emperor: ["truthtrance"], guild: ["truthtrance", "karama"] } });
    assert_refused(g, "guild", ask("karama"), "discovery.shrine");
    assert("discovery.shrine" !in g.quote("emperor", play("truthtrance", #{ cancel: "harkonnen.hand" })).rules);
    for seat in ["guild", "harkonnen"] {
        assert(!g.options(seat).some(|option| `${option.action}`.contains("discovery.shrine")), seat);
        assert_refused(g, seat, power("discovery.shrine"), "game.not_now");
    }
    let off = position(#{ seats: ["emperor", "guild"], hands: #{ emperor: ["karama"] } });
    assert("discovery.shrine" !in off.quote("emperor", ask("karama")).rules);
});

test("an overbid in the Shrine spends the Truthtrance and no other card, and outside it only a Karama", || {
    let keys = #{ phase: "bidding", decks: #{ treachery: ["lasgun"] } };
    let g = shrine(["baliset", "crysknife", "truthtrance"], keys);
    g.act("emperor", bid(30));
    g.settle();
    assert_eq(g.discards, ["truthtrance"]);
    let g = shrine(["karama", "truthtrance"], keys + #{ forces: #{} });
    g.act("emperor", bid(30));
    g.settle();
    assert_eq([g.discards, g.events("discovery.shrine")], [["karama"], []]);
});
