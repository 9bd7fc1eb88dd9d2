// Discovery blows and the Great Maker, beside the other Spice cards and the factions that meet them.

fn blow(cards, more) {
    position(#{
        seats: ["fremen", "emperor", "guild"], modules: ["discoveries"], phase: "spice_blow", storm: 18,
        decks: #{ spice: cards + ["broken_land", "south_mesa"] },
    } + more)
}

fn blown(cards, more) {
    let g = blow(cards, more);
    g.skip_to("charity");
    g
}

fn dead(g) {
    let seats = g.seats;
    seats.map(|seat| g.forces(seat, "tanks").total)
}

const OLD_GAP = ["old_gap_discovery"];

test("a blow spares neither the Fremen's ally, advisors nor a No-Field's forces, and nobody outside", || {
    let g = blown(OLD_GAP, #{
        seats: ["fremen", "emperor", "bene_gesserit", "richese"], mode: "advanced", alliances: [["fremen", "emperor"]],
        no_field: #{ place: "old_gap:11", value: 3 }, board_spice: #{ "old_gap:9": 2, basin: 5 },
        forces: #{
            fremen: #{ basin: 2, "false_wall_west:17": 1 }, emperor: #{ "old_gap:9": #{ normal: 1, elite: 1 } },
            bene_gesserit: #{ "old_gap:10": #{ advisors: 4 } },
        },
    });
    assert_eq(dead(g), [0, 1 + 1, 4, 3]);
    assert_eq(g.board_spice, #{ "old_gap:10": 6, basin: 5, "broken_land:12": 8 });
    assert_order(g.log, ["discovery.blow", "discovery.place"]);
});

test("it kills on turn 1 too, and an ordinary card for the same territory kills nobody", || {
    let camp = #{ forces: #{ guild: #{ "old_gap:9": 2 } } };
    assert_eq(dead(blown(OLD_GAP, camp + #{ turn: 1 })), [0, 0, 2]);
    let g = blown(["old_gap"], camp);
    assert_eq([dead(g), g.discoveries], [[0, 0, 0], #{}]);
});

test("the storm stops neither the spice from another sector nor the token from its own", || {
    for storm in [9, 17] {
        let g = blown(OLD_GAP, #{ storm: storm });
        assert_eq([g.spice_at("old_gap"), g.discoveries.keys()], [6, ["false_wall_west"]]);
    }
    for storm in [9, 10] {
        assert_eq(blown(OLD_GAP, #{ storm: storm }).why("discovery.blow_storm").applied, storm == 10);
    }
});

test("the Sandtrout doubles the spice and not the token", || {
    let g = blown(["shai_hulud"] + OLD_GAP, #{ sandtrout: true });
    assert_eq([g.spice_at("old_gap"), g.decks.smuggler.len()], [6 * 2, 4 - 1]);
});

test("after a worm it ends the run, and it destroys Fremen who were waiting there to ride", || {
    let g = blow(["shai_hulud"] + OLD_GAP, #{ last_blows: ["old_gap"], forces: #{ fremen: #{ "old_gap:9": 3 } } });
    assert(!g.quote("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: 1 })).ok);
    g.skip_to("charity");
    assert_eq([dead(g), g.board_spice, g.events("nexus.timing").len()], [[3, 0, 0], #{ "old_gap:10": 6 }, 1]);
});

test("each pile of the Advanced game may bring a token, and they come off the supply in order", || {
    let g = blown([], #{
        mode: "advanced",
        decks: #{ spice: ["hagga_basin_discovery", "sihaya_ridge_discovery"], hiereg: ["shrine", "cistern"] },
    });
    assert_eq(g.discoveries, #{ gara_kulon: "shrine", cielago_east: "cistern" });
    assert_eq(g.last_blows, ["hagga_basin", "sihaya_ridge"]);
});

test("the seed decides which token comes", || {
    let drawn = [];
    for seed in 0..8 { drawn.push(blown(OLD_GAP, #{ seed: seed }).discoveries.false_wall_west); }
    let first = drawn[0];
    assert(drawn.some(|token| token != first));
});

test("the Atreides foresee the card, and not its token", || {
    let g = blow([], #{
        seats: ["atreides", "emperor"], phase: "shipment", decks: #{ spice: OLD_GAP, smuggler: ["spice_stash"] },
    });
    g.skip_to("battle");
    let known = g.view("atreides").to_json();
    assert(known.contains("old_gap_discovery") && !known.contains("spice_stash") && !known.contains("Spice Stash"));
});

test("the mobile stronghold is unharmed, and the dead do not help to wake the Kwisatz Haderach", || {
    let g = blown(OLD_GAP, #{
        seats: ["ixians", "atreides"], mode: "advanced", mobile_stronghold: "old_gap:10",
        forces: #{ ixians: #{ hidden_mobile_stronghold: 3 }, atreides: #{ "old_gap:10": 8 } },
    });
    assert_eq([dead(g), g.battle_losses, g.kwisatz_haderach], [[0, 8], 0, false]);
});

test("no token is placed from an empty supply, or where a token or a location still lies", || {
    let gone = ["spice_stash", "treachery_card_stash", "ornithopter_token"];
    let orgiz = "orgiz_processing_station";
    for keys in [
        #{ discoveries_removed: gone, locations: #{ pasty_mesa: orgiz } },
        #{ discoveries: #{ false_wall_west: "spice_stash" } }, #{ locations: #{ false_wall_west: orgiz } },
    ] {
        let g = blow(OLD_GAP, keys);
        let before = [g.discoveries, g.locations, g.decks.smuggler];
        g.skip_to("charity");
        assert_eq([g.discoveries, g.locations, g.decks.smuggler], before);
        assert_eq(g.spice_at("old_gap"), 6);
    }
});

// The Great Maker is about to strike Red Chasm, where the Fremen have 4 forces and the Guild 2.
fn maker(cards, more) {
    blow(cards, #{
        last_blows: ["red_chasm"], board_spice: #{ red_chasm: 8 },
        forces: #{ fremen: #{ red_chasm: 4 }, guild: #{ red_chasm: 2 } },
    } + more)
}

fn ride(to, forces) { power("discovery.maker_ride", #{ to: to, forces: forces }) }

const MAKER = ["great_maker"];
const BOARD_RIDE = power("fremen.worm_ride", #{ to: "arrakeen", forces: 4 });

test("the Great Maker devours, and then come the blow, the vote, the Nexus and the ride", || {
    let g = maker(MAKER, #{});
    g.act("fremen", choose(true));
    g.act("emperor", choose(true));
    g.act("fremen", ally("guild"));
    g.act("guild", ally("fremen"));
    g.act("fremen", ride("carthag", 16));
    let steps = ["worm.devour", "blow.territory", "discovery.maker_vote", "nexus.timing", "discovery.maker_ride"];
    assert_order(g.log, steps);
    assert_eq([dead(g), g.spice_at("red_chasm"), g.forces("fremen", "carthag").total], [[0, 0, 2], 0, 16]);
    assert("great_maker" !in g.decks.spice);
});

test("the Fremen may shield their ally from it", || {
    let g = maker(MAKER, #{ alliances: [["fremen", "guild"]] });
    g.act("fremen", power("fremen.alliance_worm"));
    g.skip_to("charity");
    assert_eq(dead(g), [0, 0, 0]);
});

test("every faction votes openly and in storm order, and a pass is a no", || {
    let g = maker(MAKER, #{ storm: 3 });
    while g.prompts[0].rule != "discovery.maker_vote" { g.step(); }
    for seat in ["emperor", "guild", "fremen"] {
        assert_eq(g.prompts.map(|prompt| [prompt.seat, prompt.optional]), [[seat, true]]);
        g.act(seat, if seat == "emperor" { choose(true) } else { pass() });
        g = from_json(g.to_json());
    }
    assert(g.view("guild").events("discovery.maker_vote").some(|event| event.seat == "emperor"));
    assert_refused(g, "fremen", ally("guild"), "game.not_now");
});

test("each pile has its own run, so a Shai-Hulud on the other pile does not replace the vote", || {
    for cards in [["great_maker", "old_gap", "shai_hulud"], ["shai_hulud", "old_gap", "great_maker"]] {
        let g = maker(cards, #{ mode: "advanced", last_blows: ["red_chasm", "funeral_plain"] });
        g.act("fremen", ride("carthag", 1));
        assert(!g.quote("fremen", ride("carthag", 1)).ok);
        g.skip_to("charity");
        assert_eq(g.events("nexus.timing").len(), 1);
    }
});

test("a Shai-Hulud that the Sandtrout cancelled does not replace the vote, but a Thumper does", || {
    let g = maker(["shai_hulud", "great_maker"], #{ sandtrout: true });
    assert(g.quote("guild", choose(true)).ok);
    g.skip_to("charity");
    assert_eq([g.events("nexus.timing").len(), dead(g)], [0, [0, 0, 2]]);

    let g = maker(MAKER, #{ hands: #{ emperor: ["thumper"] } });
    g.act("emperor", play("thumper"));
    g.act("fremen", ride("carthag", 1));
    assert_eq(g.events("nexus.timing").len(), 1);
});

test("there is no ride on turn 1, after the Sandtrout, or for a Shai-Hulud", || {
    for g in [
        maker(MAKER, #{ turn: 1, last_blows: [] }), maker(MAKER, #{ sandtrout: true }), maker(["shai_hulud"], #{}),
        maker(["great_maker", "shai_hulud"], #{ sandtrout: true }),
    ] {
        assert(!g.quote("fremen", ride("carthag", 1)).ok);
    }
});

test("the rides of a run come in the order in which the worms were drawn", || {
    for order in [
        [["great_maker", "shai_hulud"], ride("carthag", 3), BOARD_RIDE],
        [["shai_hulud", "great_maker"], BOARD_RIDE, ride("carthag", 3)],
    ] {
        let g = maker(order[0], #{});
        let late = g.fork();
        g.act("fremen", order[1]);
        g.act("fremen", order[2]);
        assert_eq([g.forces("fremen", "carthag").total, g.forces("fremen", "arrakeen").total], [3, 4]);
        late.act("fremen", order[2]);
        assert(!late.quote("fremen", order[1]).ok);
    }
});

test("as a run's second worm the Fremen may place it, and it is still ridden only from reserves", || {
    let g = maker(["shai_hulud", "great_maker"], #{
        mode: "advanced", forces: #{ fremen: #{ basin: 4 }, guild: #{ basin: 2 } },
    });
    g.act("fremen", power("fremen.extra_worms", #{ to: "basin" }));
    assert(!g.quote("fremen", BOARD_RIDE).ok);
    g.act("fremen", ride("carthag", #{ normal: 1, elite: 2 }));
    assert_eq([dead(g), g.forces("fremen", "carthag").elite], [[0, 0, 2], 2]);
});

test("with no territory to strike it still brings the vote and the ride", || {
    let g = blow(MAKER, #{});
    g.act("guild", choose(true));
    g.act("fremen", ride("polar_sink", 2));
    assert_eq(g.forces("fremen", "polar_sink").total, 2);
});

test("the ride cannot end in the storm, a full stronghold, with the ally or on a world, or overdraw reserves", || {
    let g = maker(MAKER, #{
        seats: ["fremen", "emperor", "guild", "atreides"], modules: ["discoveries", "homeworlds"],
        alliances: [["fremen", "atreides"]],
        forces: #{
            fremen: #{ reserves: 5 }, guild: #{ carthag: 1 }, emperor: #{ carthag: 1 }, atreides: #{ basin: 1 },
        },
    });
    assert_refused(g, "fremen", ride("cielago_west:18", 1), "fremen.ride_limits");
    assert_refused(g, "fremen", ride("carthag", 1), "stronghold.limit");
    assert_refused(g, "fremen", ride("basin", 1), "alliance.entry");
    assert_refused(g, "fremen", ride("kaitain", 1), "homeworld.not_territory");
    assert_eq([0, 5, 6].map(|forces| g.quote("fremen", ride("cielago_west:1", forces)).ok), [false, true, false]);
    assert(!g.quote("guild", ride("arrakeen", 1)).ok);
});

test("no Karama stops the ride", || {
    let g = maker(MAKER, #{ hands: #{ guild: ["karama"] } });
    g.declare("fremen", ride("carthag", 3));
    assert_eq(g.forces("fremen", "carthag").total, 3);
    assert(!g.quote("guild", play("karama", #{ cancel: "discovery.maker_ride" })).ok);
});

test("the ride is an entry and no shipment: it passes the Aftermath, sets off Terror and earns no Heighliners", || {
    let g = maker(MAKER, #{
        seats: ["fremen", "moritani", "guild"], modules: ["discoveries", "tech_tokens"], aftermath: "carthag",
        terror_spent: ["atomics"], terror: #{ carthag: ["robbery"] },
    });
    g.act("fremen", ride("carthag", 3));
    g.act("moritani", power("terror.trigger", #{ token: "robbery" }));
    g.act("moritani", choose("spice"));
    g.skip_to("charity");
    assert_eq([g.spice.fremen, g.seat("fremen").shipped, g.events("tech.heighliners")], [3 - 2, false, []]);
});

test("a Shai-Hulud and the Great Maker leave a face-down token where it is, and so does the storm", || {
    let g = blow(MAKER, #{
        phase: "storm", next_storm: 9, discoveries: #{ gara_kulon: "shrine" }, mode: "advanced",
        decks: #{ spice: ["old_gap", "shai_hulud", "great_maker", "red_chasm"] },
        last_blows: ["funeral_plain", "south_mesa"],
    });
    g.skip_to("spice_blow");
    g.act("fremen", power("fremen.extra_worms", #{ to: "gara_kulon" }));
    g.skip_to("charity");
    assert_eq(g.discoveries, #{ gara_kulon: "shrine" });
});

test("among three worms the Great Maker's ride keeps its place, even if a Karama stops it from being placed", || {
    for place in 0..3 {
        for mode in ["basic", "advanced"] {
            let cards = ["shai_hulud", "shai_hulud"];
            cards.insert(place, "great_maker");
            let g = maker(cards, #{ mode: mode, hands: #{ guild: ["karama"] } });
            if mode == "advanced" {
                g.declare("fremen", power("fremen.extra_worms", #{ to: "basin" }));
                g.act("guild", play("karama", #{ cancel: "fremen.extra_worms" }));
            }
            let rides = [];
            while g.phase == "spice_blow" {
                let prompt = g.prompts[0];
                if !prompt.window && prompt.rule.ends_with("_ride") { rides.push(prompt.rule); }
                g.step();
            }
            assert_eq(rides.filter(|rule| rule == "discovery.maker_ride").len(), 1);
            if mode == "basic" { assert_eq([rides.len(), rides.index_of("discovery.maker_ride")], [3, place]); }
        }
    }
});

test("a failed vote does not take away the Nexus of a worm that the Fremen call", || {
    let g = maker(MAKER, #{ mode: "advanced", hands: #{ fremen: ["karama"] } });
    g.act("guild", choose(false));
    g.act("fremen", power("fremen.special_karama", #{ to: "basin" }));
    g.skip_to("charity");
    assert_eq(g.events("nexus.timing").len(), 1);
});

test("the result of the vote is told, with or without the Fremen at the table", || {
    for result in [[["emperor"], "1 of 2", "too few"], [["emperor", "guild"], "2 of 2", "more than half"]] {
        let g = blow(MAKER, #{ seats: ["emperor", "guild"] });
        for seat in result[0] { g.act(seat, choose(true)); }
        g.skip_to("charity");
        let told = g.events("discovery.maker_vote");
        assert(told.some(|event| event.text.contains(result[1]) && event.text.contains(result[2])));
    }
});

test("Fremen with no reserves are not offered the ride, and why says so", || {
    let g = maker(MAKER, #{ forces: #{ fremen: #{ red_chasm: 20 } } });
    g.act("guild", choose(false));
    assert_eq(g.phase, "charity");
    assert(g.why("discovery.maker_ride").text.contains("reserve"));
});

test("a reshuffle brings back the card of a token that a position put on the board", || {
    let g = blow([], #{ discoveries: #{ false_wall_west: "spice_stash" }, decks: #{} });
    assert("old_gap_discovery" !in g.decks.spice);
    let all_discarded = #{ spice_discards: g.decks.spice + OLD_GAP };
    let g = blown([], #{ decks: #{}, past: all_discarded, turn: 1 });
    assert_eq(g.decks.spice.len(), 29 - 1);
});
