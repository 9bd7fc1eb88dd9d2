// Face-down Discovery tokens: who knows them, who may reveal them, what the prizes give, and their keys in a position.

const REVEAL = power("discovery.reveal");
const FLY = power("discovery.ornithopter_token");

fn table(more) {
    position(#{ seats: ["emperor", "harkonnen", "atreides"], modules: ["discoveries"], storm: 18 } + more)
}

// Spice Collection, with the Emperor and Harkonnen on either side of this token in Pasty Mesa.
fn mesa(token, more) {
    table(#{
        phase: "collection", discoveries: #{ pasty_mesa: token }, next_storm: 1,
        forces: #{ emperor: #{ "pasty_mesa:5": 2 }, harkonnen: #{ "pasty_mesa:8": 2 } },
        decks: #{ treachery: ["lasgun", "hajr"], spice: ["red_chasm", "old_gap"] },
    } + more)
}

fn knows(g, seat, token) {
    let known = g.view(seat).to_json();
    known.contains(token) || known.contains(discovery(token).name)
}

test("discovery() describes each of the eight tokens", || {
    for token in [
        ["jacurutu_sietch", "hiereg", true], ["cistern", "hiereg", true], ["shrine", "hiereg", true],
        ["ecological_testing_station", "hiereg", true], ["orgiz_processing_station", "smuggler", true],
        ["spice_stash", "smuggler", false], ["treachery_card_stash", "smuggler", false],
        ["ornithopter_token", "smuggler", false],
    ] {
        let found = discovery(token[0]);
        assert_eq([found.id, found.kind, found.location], token);
        assert_eq(found.text, rule(`discovery.${token[0]}`).text);
    }
    assert_eq(discovery("Spice Stash").name, "Spice Stash");
});

test("a position reads back as it was given, and survives a save and to_script", || {
    let keys = #{
        discoveries: #{ meridian: "cistern", pasty_mesa: "treachery_card_stash" },
        discoveries_seen: #{ harkonnen: ["meridian"] }, ornithopter_token: "emperor",
        locations: #{ gara_kulon: "shrine", cielago_east: "jacurutu_sietch" },
        new_locations: ["shrine", "jacurutu_sietch"], discoveries_removed: ["spice_stash"],
    };
    let g = table(keys + #{ phase: "mentat", forces: #{ emperor: #{ shrine: 2 } } });
    for h in [g, from_json(g.to_json())] {
        assert_eq(keys, #{
            discoveries: h.discoveries, discoveries_seen: h.discoveries_seen, ornithopter_token: h.ornithopter_token,
            locations: h.locations, new_locations: h.new_locations, discoveries_removed: h.discoveries_removed,
        });
        assert_eq([h.decks.hiereg, h.decks.smuggler], [["ecological_testing_station"], ["orgiz_processing_station"]]);
    }
    for key in keys.keys() { assert(g.to_script().contains(`${key}:`), key); }

    let view = g.view("harkonnen");
    assert_eq(view.discoveries, #{ meridian: "cistern", pasty_mesa: () });
    assert_eq([view.locations, view.ornithopter_token], [keys.locations, "emperor"]);
    assert_eq([view.new_locations, view.discoveries_removed], [keys.new_locations, ["spice_stash"]]);
    assert_eq(g.view("emperor").discoveries, #{ meridian: (), pasty_mesa: () });
});

test("a token or a location in a position keeps its card out of the Spice deck", || {
    let deck = table(#{ discoveries: #{ meridian: "cistern" }, locations: #{ gara_kulon: "shrine" } }).decks.spice;
    assert_eq(deck.len(), 29 - 2);
    assert("rock_outcroppings_discovery" !in deck && "hagga_basin_discovery" !in deck);
});

test("a position refuses a token that is misplaced or named twice", || {
    for fault in [
        [#{ discoveries: #{ meridian: "spice_stash" } }, "Meridian"],
        [#{ locations: #{ pasty_mesa: "shrine" } }, "Pasty Mesa"],
        [#{ discoveries: #{ basin: "shrine" } }, "Basin"],
        [#{ locations: #{ pasty_mesa: "spice_stash" } }, "location"],
        [#{ discoveries: #{ meridian: "shrine", gara_kulon: "shrine" } }, "Shrine"],
        [#{ discoveries: #{ meridian: "shrine" }, locations: #{ gara_kulon: "shrine" } }, "Shrine"],
        [#{ discoveries: #{ meridian: "shrine" }, locations: #{ meridian: "cistern" } }, "Meridian"],
        [#{ discoveries: #{ meridian: "shrine" }, decks: #{ hiereg: ["shrine"] } }, "Shrine"],
        [#{ decks: #{ hiereg: ["spice_stash"] } }, "Spice Stash"],
        [#{ discoveries_removed: ["spice_stash", "spice_stash"] }, "Spice Stash"],
        [#{ ornithopter_token: "emperor", discoveries_removed: ["ornithopter_token"] }, "Ornithopter"],
        [#{ ornithopter_token: "guild" }, "Guild"],
        [#{ new_locations: ["shrine"] }, "Shrine"],
        [#{ discoveries_seen: #{ emperor: ["meridian"] } }, "Meridian"],
        [#{ discoveries: #{ meridian: "shrine" }, forces: #{ emperor: #{ shrine: 1 } } }, "Shrine"],
    ] {
        assert_error(|| table(fault[0]), fault[1], `${fault[0]}`);
    }
});

test("with the module off, its keys, cards and powers are refused", || {
    for keys in [
        #{ discoveries: #{ meridian: "shrine" } }, #{ locations: #{ meridian: "shrine" } },
        #{ ornithopter_token: "emperor" }, #{ discoveries_removed: ["spice_stash"] },
        #{ decks: #{ hiereg: ["shrine"] } },
    ] {
        assert_error(|| table(keys + #{ modules: [] }), "Discoveries");
    }
    assert_error(|| table(#{ modules: [], decks: #{ spice: ["great_maker"] } }), "Great Maker");
    let g = table(#{ modules: [] });
    assert_refused(g, "emperor", FLY, "discovery.module");
    assert(!g.quote("emperor", ship(#{ to: "shrine", forces: 1 })).ok);
});

test("the Fremen and the Guild know only the tokens on the board, whatever Karama is held", || {
    let g = table(#{
        seats: ["fremen", "guild", "emperor"], phase: "spice_blow", mode: "advanced", hands: #{ emperor: ["karama"] },
        decks: #{
            spice: ["old_gap_discovery", "hagga_basin_discovery"], hiereg: ["cistern", "shrine"],
            smuggler: ["spice_stash", "treachery_card_stash"],
        },
    });
    assert(!g.quote("emperor", play("karama", #{ cancel: "discovery.foresight" })).ok);
    g.skip_to("mentat");
    let tokens = ["cistern", "shrine", "spice_stash", "treachery_card_stash"];
    let known = |seat| tokens.filter(|token| knows(g, seat, token));
    assert_eq(["fremen", "guild", "emperor"].map(known), [["cistern"], ["spice_stash"], []]);
});

test("a hidden location is refused in the same words as one that is still in the supply", || {
    let shipment = ship(#{ to: "shrine", forces: 1 });
    let g = table(#{ discoveries: #{ meridian: "shrine" } });
    assert_refused(g, "emperor", shipment, "discovery.location");
    let other = table(#{ discoveries: #{ meridian: "cistern" } });
    assert_eq(g.quote("emperor", shipment).reason, other.quote("emperor", shipment).reason);
});

test("every occupant looks, in the storm too, and still knows the token after leaving", || {
    let g = mesa("spice_stash", #{ storm: 5 });
    g.skip_to("shipment");
    g.act("emperor", move(#{ from: "pasty_mesa", to: "tueks_sietch", forces: 2 }));
    g.skip_to("collection");
    assert_eq(["emperor", "harkonnen", "atreides"].map(|seat| knows(g, seat, "spice_stash")), [true, true, false]);
    assert(!g.quote("emperor", REVEAL).ok);
});

test("occupants are asked in storm order, and only the one that reveals gains", || {
    for order in [[18, "emperor", "harkonnen"], [3, "harkonnen", "emperor"]] {
        for revealer in [order[1], order[2]] {
            let g = mesa("spice_stash", #{ storm: order[0] });
            g.step();
            assert_eq(g.prompts[0].seat, order[1]);
            g.act(revealer, REVEAL);
            assert_eq([g.spice[revealer], g.spice.emperor + g.spice.harkonnen], [10 + 7, 10 + 10 + 7]);
            assert_eq([g.phase, g.discoveries_seen], ["mentat", #{}]);
            assert(knows(g, "atreides", "spice_stash"));
        }
    }
});

test("tokens come last in the phase, site by site, and a later one can be named", || {
    let g = mesa("spice_stash", #{
        discoveries: #{ meridian: "shrine", gara_kulon: "cistern", cielago_east: "jacurutu_sietch" },
        forces: #{ emperor: #{ "meridian:2": 1, gara_kulon: 1, "cielago_east:4": 1, red_chasm: 1 } },
        board_spice: #{ red_chasm: 8 },
    });
    assert(!g.quote("emperor", power("discovery.reveal", #{ place: "red_chasm" })).ok);
    let late = g.fork();
    for i in 0..3 { g.act("emperor", REVEAL); }
    assert_eq(g.new_locations, ["jacurutu_sietch", "shrine", "cistern"]);
    assert_order(g.log, ["collection.rate", "discovery.look", "discovery.reveal"]);
    late.act("emperor", power("discovery.reveal", #{ place: "gara_kulon" }));
    assert_eq([late.locations, late.phase], [#{ gara_kulon: "cistern" }, "mentat"]);
});

test("a No-Field may reveal a token, and forces in the mobile stronghold above it may not", || {
    let g = mesa("spice_stash", #{
        seats: ["ixians", "richese"], mobile_stronghold: "pasty_mesa:7", no_field: #{ place: "pasty_mesa:6", value: 0 },
        forces: #{ ixians: #{ hidden_mobile_stronghold: 3 } },
    });
    assert(!g.quote("ixians", REVEAL).ok);
    g.act("richese", REVEAL);
    assert_eq(g.spice.richese, 5 + 7);
});

test("the Card Stash gives Harkonnen one secret card, and asks no discard of a hand that it only fills", || {
    let hand = ["kulon", "baliset", "shield", "shield", "snooper", "snooper", "stunner"];
    let g = mesa("treachery_card_stash", #{ hands: #{ harkonnen: hand } });
    g.act("harkonnen", REVEAL);
    assert_eq([g.hands.harkonnen.len(), g.decks.treachery[0], g.phase], [7 + 1, "hajr", "mentat"]);
    assert(!g.view("emperor").to_json().to_lower().contains("lasgun"));
});

test("a game can be saved while the Card Stash waits for its discard, which must be a card in hand", || {
    let g = mesa("treachery_card_stash", #{ hands: #{ emperor: ["kulon", "baliset", "shield", "snooper"] } });
    g.act("emperor", REVEAL);
    g = from_json(g.to_json());
    assert(!g.quote("emperor", choose("hajr")).ok);
    g.act("emperor", choose("shield"));
    assert_eq([g.discards, g.phase], [["shield"], "mentat"]);
});

// From Red Chasm, Pasty Mesa is 1 territory away, Shield Wall 2, Imperial Basin 3 and Arrakeen 4.
fn walk(to) { move(#{ from: "red_chasm", to: to, forces: 1 }) }

test("the faction that reveals the Ornithopter keeps it until a later turn, and nobody else can spend it", || {
    let g = mesa("ornithopter_token", #{ forces: #{ harkonnen: #{ "pasty_mesa:8": 1, red_chasm: 1 } } });
    g.act("harkonnen", REVEAL);
    assert_eq([g.ornithopter_token, g.discoveries, g.discoveries_removed], ["harkonnen", #{}, []]);
    assert(!g.quote("harkonnen", FLY).ok);
    g.skip_to("shipment");
    assert_refused(g, "emperor", FLY, "discovery.ornithopter_token");
    g.act("harkonnen", FLY);
    g.act("harkonnen", walk("imperial_basin:9"));
    assert(!g.quote("harkonnen", move(#{ from: "pasty_mesa", to: "red_chasm", forces: 1 })).ok, "no extra move");
});

fn flier(seat, forces, more) {
    let keys = #{ seats: [seat, "harkonnen"], ornithopter_token: seat, next_storm: 1 };
    keys.forces = #{ harkonnen: #{ red_chasm: 1 } };
    keys.forces[seat] = #{ red_chasm: forces };
    table(keys + more)
}

test("the token may be spent after a shipment, or on Hajr's move", || {
    let g = flier("emperor", 2, #{ hands: #{ emperor: ["hajr"] } });
    g.act("emperor", ship(#{ to: "basin", forces: 1 }));
    assert(g.quote("emperor", FLY).ok);
    g.act("emperor", walk("pasty_mesa:7"));
    g.act("emperor", play("hajr"));
    g.act("emperor", FLY);
    g.act("emperor", walk("imperial_basin:9"));
    assert_eq(g.ornithopter_token, ());
});

test("it cannot be spent once the holder's move is over, and its range passes to no other faction or turn", || {
    let g = flier("emperor", 2, #{ decks: #{ spice: ["old_gap"] }, forces: #{ emperor: #{ red_chasm: 2 } } });
    let moved = g.fork();
    moved.act("emperor", walk("pasty_mesa:7"));
    assert(!moved.quote("emperor", FLY).ok);
    g.act("emperor", FLY);
    g.act("harkonnen", ship(#{ to: "basin", forces: 1 }));
    assert_refused(g, "harkonnen", move(#{ from: "basin", to: "shield_wall:9", forces: 1 }), "movement.range");
    g.skip_to("shipment", 3);
    assert_refused(g, "emperor", walk("shield_wall:8"), "movement.range");
});

test("Kulon comes on top of it, and the Fremen's range does not", || {
    let g = flier("choam", 1, #{ hands: #{ choam: ["kulon"] } });
    g.act("choam", FLY);
    g.act("choam", play("kulon"));
    assert(g.quote("choam", walk("arrakeen")).ok);
    let g = flier("fremen", 1, #{});
    g.act("fremen", FLY);
    assert_eq(["imperial_basin:9", "arrakeen"].map(|to| g.quote("fremen", walk(to)).ok), [true, false]);
});

test("advisors cannot fly with it", || {
    let g = flier("bene_gesserit", #{ advisors: 1 }, #{ mode: "advanced" });
    g.act("bene_gesserit", FLY);
    assert_eq(["pasty_mesa:7", "shield_wall:8"].map(|to| g.quote("bene_gesserit", walk(to)).ok), [true, false]);
});

test("under the ruling that lets advisors fly, they may", || {
    let g = flier("bene_gesserit", #{ advisors: 1 }, #{ mode: "advanced", rulings: #{ advisor_flight: "may_fly" } });
    g.act("bene_gesserit", FLY);
    assert(g.quote("bene_gesserit", walk("imperial_basin:9")).ok);
});

test("it can be spent when Hajr is on offer, but not in another faction's turn", || {
    let g = flier("emperor", 2, #{ hands: #{ emperor: ["hajr"], harkonnen: ["kulon"] } });
    g.act("emperor", walk("pasty_mesa:7"));
    let later = g.fork();
    g.act("emperor", FLY);
    g.act("emperor", play("hajr", #{ from: "red_chasm", to: "imperial_basin:9", forces: 1 }));
    assert_eq(g.forces("emperor", "imperial_basin").total, 1);
    later.act("harkonnen", walk("pasty_mesa:7"));
    assert_refused(later, "emperor", FLY, "game.not_now");
});

test("why says that nobody was there to look, and a faction that is there is seen to look", || {
    for forces in [#{}, #{ harkonnen: #{ "pasty_mesa:8": 1 } }] {
        let g = mesa("spice_stash", #{ forces: forces });
        g.skip_to("mentat");
        assert_eq(g.why("discovery.look").text.contains("nobody occupies"), forces == #{});
        assert_eq(g.view("atreides").events("discovery.look").map(|event| event.seat), forces.keys());
    }
});

test("a bot's choice does not depend on a token that it has not seen", || {
    let choices = ["spice_stash", "orgiz_processing_station"].map(|token| {
        let g = table(#{
            seats: ["emperor", "guild"], discoveries: #{ pasty_mesa: token, meridian: "shrine" },
            discoveries_seen: #{ emperor: ["meridian"] }, locations: #{ gara_kulon: "cistern" },
            ornithopter_token: "guild", forces: #{ emperor: #{ tueks_sietch: 3 } },
        });
        g.step();
        g.suggest("emperor")
    });
    assert_eq(choices[0], choices[1]);
});

test("a save whose tokens do not add up is refused", || {
    let g = table(#{
        seats: ["fremen", "emperor"], discoveries: #{ meridian: "shrine", pasty_mesa: "spice_stash" },
        locations: #{ gara_kulon: "cistern" }, new_locations: ["cistern"], ornithopter_token: "emperor",
    });
    for damage in [
        [`"pasty_mesa":"spice_stash"`, `"pasty_mesa":"treachery_card_stash"`, "different Discovery tokens"],
        [`"discoveries_removed":[]`, `"discoveries_removed":["spice_stash"]`, "different Discovery tokens"],
        [`"discoveries":{"meridian":"shrine"}`, `"discoveries":{"meridian":"cistern"}`, "not the one that shows"],
        [`"meridian","pasty_mesa"]`, `"meridian"]`, "not the one that shows"],
        [`"new_locations":["cistern"]`, `"new_locations":["shrine"]`, "not on the board"],
        [`"ornithopter_token":"emperor"`, `"ornithopter_token":"guild"`, "playing"],
    ] {
        let save = g.to_json();
        assert(save.contains(damage[0]), damage[0]);
        save.replace(damage[0], damage[1]);
        assert_error(|| from_json(save), damage[2]);
    }
});

test("the record that a replay is drawn from has every token, location and known face", || {
    let save = table(#{
        seats: ["fremen", "emperor"], discoveries: #{ meridian: "shrine" }, locations: #{ gara_kulon: "cistern" },
        ornithopter_token: "emperor",
    }).to_json();
    for fact in ["discovery", "discovery_face", "location", "ornithopter_token"] {
        assert(save.contains(`"fact":"${fact}"`), fact);
    }
});
