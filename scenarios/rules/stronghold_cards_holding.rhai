// Stronghold Cards outside battle: positions, readers, who gains a card, and what a card does not count for.

const CARDS = ["arrakeen", "carthag", "habbanya_sietch", "hidden_mobile_stronghold", "sietch_tabr", "tueks_sietch"];

fn table(keys) {
    position(#{ seats: ["emperor", "guild"], mode: "advanced", modules: ["stronghold_cards"] } + keys)
}

fn after_pause(keys) {
    let g = table(#{ phase: "mentat" } + keys);
    g.skip_to("storm");
    g
}

fn claims(g) { g.events("stronghold_card.claim") }

fn all_six(faction) {
    let cards = #{};
    for id in global::CARDS { cards[id] = faction; }
    #{ seats: ["emperor", "ixians"], stronghold_cards: cards }
}

test("a position gives no card for its forces, and the module brings no other", || {
    let g = table(#{ forces: #{ emperor: #{ arrakeen: 5 } } });
    assert_eq([g.stronghold_cards, g.seat("emperor").stronghold_cards, g.modules], [#{}, [], ["stronghold_cards"]]);
    assert_eq([g.worlds, g.tech_tokens], [#{}, #{}]);
});

test("a position refuses a card that is not in the game, and a holder that is not", || {
    assert_error(|| table(#{ mode: "basic" }), "stronghold_card.module");
    assert_error(|| table(#{ modules: [], stronghold_cards: #{ arrakeen: "emperor" } }), "module");
    assert_error(|| table(#{ stronghold_cards: #{ arrakeen: "fremen" } }), "fremen");
    assert_error(|| table(#{ stronghold_cards: #{ hidden_mobile_stronghold: "guild" } }), "not in this game");
    for place in ["basin", "kaitain"] {
        let cards = #{};
        cards[place] = "emperor";
        assert_error(|| table(#{ modules: ["stronghold_cards", "homeworlds"], stronghold_cards: cards }), place);
    }
});

test("one faction may hold all six, which everyone sees, and they are no part of its hand", || {
    let g = table(all_six("emperor"));
    let view = g.view("ixians");
    assert_eq(view.stronghold_cards, all_six("emperor").stronghold_cards);
    assert_eq([view.seat("emperor").stronghold_cards, view.seat("ixians").stronghold_cards], [CARDS, []]);
    assert_eq([g.seat("emperor").hand_size, g.seat("emperor").hand_limit], [0, 4]);
});

test("the cards are kept by a save, and written into a position", || {
    let g = table(#{ stronghold_cards: #{ carthag: "guild" } });
    assert_eq(from_json(g.to_json()).stronghold_cards, #{ carthag: "guild" });
    assert(g.to_script().contains(`stronghold_cards: #{ carthag: "guild" }`));
});

test("a save is refused if it gives a card to a faction that is not playing, or has the module off", || {
    let save = table(#{ stronghold_cards: #{ carthag: "guild" } }).to_json();
    for row in [
        [`"carthag":"guild"`, `"carthag":"fremen"`, "not playing"],
        [`"modules":["stronghold_cards"]`, `"modules":[]`, "module is off"],
    ] {
        let damaged = save;
        damaged.replace(row[0], row[1]);
        assert_error(|| from_json(damaged), row[2]);
    }
});

test("the cards are set aside at setup only in a game that has them", || {
    for modules in [["stronghold_cards"], []] {
        let g = new_game(#{ seats: ["emperor", "guild"], mode: "advanced", modules: modules });
        assert_eq(g.why("stronghold_card.setup").text.contains("starts set aside"), modules != []);
    }
});

test("a Karama on a faction's advantage is not refused for the cards' sake", || {
    let g = table(#{ hands: #{ emperor: ["karama"] } });
    assert("stronghold_card.karama" !in g.quote("emperor", play("karama", #{ cancel: "guild.victory" })).rules);
});

test("each card can be looked up", || {
    for id in CARDS {
        assert_eq([stronghold_card(id).id, stronghold_card(id).text], [id, rule(`stronghold_card.${id}`).text]);
    }
    assert_eq(stronghold_card("Tuek's Sietch").name, "Tuek's Sietch");
    assert_error(|| stronghold_card("basin"), "basin");
});

test("each card goes to the faction that is alone in its stronghold", || {
    for id in CARDS {
        let forces = #{ emperor: #{} };
        forces.emperor[id] = 1;
        let g = after_pause(all_six("ixians") + #{ forces: forces });
        assert_eq([g.seat("emperor").stronghold_cards, g.seat("ixians").stronghold_cards], [[id], []]);
    }
});

test("a card that is gained, taken over or set aside is announced to all, and one that stays is not", || {
    let g = after_pause(#{
        stronghold_cards: #{ carthag: "guild", sietch_tabr: "guild", tueks_sietch: "guild" },
        forces: #{ emperor: #{ arrakeen: 1, carthag: 1 }, guild: #{ tueks_sietch: 1 } },
    });
    assert_eq(g.stronghold_cards, #{ arrakeen: "emperor", carthag: "emperor", tueks_sietch: "guild" });
    let told = claims(g.view("guild"));
    assert_eq(told.map(|event| event.seat), ["emperor", "emperor", ()]);
    for (name, i) in ["Arrakeen", "Carthag", "Sietch Tabr"] { assert(told[i].text.contains(name), name); }
    assert(g.why("stronghold_card.control").applied);
});

test("the cards change hands before the victory check", || {
    let g = after_pause(#{
        seats: ["emperor", "guild", "atreides"], forces: #{ emperor: #{ arrakeen: 1, carthag: 1, sietch_tabr: 1 } },
    });
    assert_eq([g.winners, g.seat("emperor").stronghold_cards.len()], [["emperor"], 3]);
    assert_order(g.log, ["stronghold_card.claim", "victory.solo"]);
});

test("a faction alone under the storm controls its stronghold", || {
    assert_eq(after_pause(#{ storm: 10, forces: #{ guild: #{ arrakeen: 1 } } }).stronghold_cards.arrakeen, "guild");
});

test("two allies leave a stronghold uncontrolled, unless one is Ecaz, in either seat", || {
    for row in [["emperor", "guild", ()], ["ecaz", "guild", "ecaz"], ["guild", "ecaz", "ecaz"]] {
        let allies = row.extract(0, 2);
        let forces = #{};
        for faction in allies { forces[faction] = #{ carthag: 2 }; }
        let g = after_pause(#{ seats: allies + ["atreides"], alliances: [allies], forces: forces });
        assert_eq(g.stronghold_cards.get("carthag"), row[2]);
    }
});

test("Ecaz controls nothing beside an opponent, with or without its ally, and its ally controls where it is alone", || {
    let g = after_pause(#{
        seats: ["ecaz", "guild", "emperor"], alliances: [["ecaz", "guild"]],
        forces: #{
            ecaz: #{ carthag: 1, arrakeen: 1 },
            guild: #{ carthag: 1, tueks_sietch: 1 },
            emperor: #{ carthag: 1, arrakeen: 1 },
        },
    });
    assert_eq(g.stronghold_cards, #{ tueks_sietch: "guild" });
});

test("a No-Field contests a stronghold", || {
    let g = after_pause(#{
        seats: ["guild", "richese"], storm: 11, stronghold_cards: #{ carthag: "guild" },
        forces: #{ guild: #{ carthag: 3 } }, no_field: #{ place: "carthag", value: 0 },
    });
    assert_eq(g.stronghold_cards, #{});
});

test("a holder that flips to advisors keeps the card until the Mentat Pause", || {
    let g = table(#{
        seats: ["emperor", "bene_gesserit"], stronghold_cards: #{ carthag: "bene_gesserit" },
        forces: #{ bene_gesserit: #{ carthag: 3 } },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    g.act("bene_gesserit", power("bene_gesserit.intrusion"));
    g.skip_to("mentat");
    assert_eq(g.stronghold_cards, #{ carthag: "bene_gesserit" });
    g.skip_to("storm");
    assert_eq(g.stronghold_cards, #{ carthag: "emperor" });
});

test("a holder keeps the card when it leaves its ally", || {
    let g = table(#{
        seats: ["ecaz", "guild", "emperor"], phase: "spice_blow", alliances: [["ecaz", "guild"]],
        stronghold_cards: #{ carthag: "ecaz" }, decks: #{ spice: ["shai_hulud", "old_gap", "red_chasm"] },
    });
    g.act("ecaz", break_alliance());
    g.skip_to("mentat");
    assert_eq([g.alliances, g.stronghold_cards], [[], #{ carthag: "ecaz" }]);
});

test("the cards give no ornithopters, no better collection, no income and no victory", || {
    let g = table(all_six("emperor") + #{ forces: #{ emperor: #{ red_chasm: 2 } }, board_spice: #{ red_chasm: 8 } });
    assert_refused(g, "emperor", move(#{ from: "red_chasm", to: "shield_wall:8", forces: 1 }), "movement.range");
    g.skip_to("storm");
    assert_eq([g.spice.emperor, g.winners], [10 + 2 * 2, []]);
});

test("a world, Jacurutu Sietch and the set of Tech Tokens give no card", || {
    let g = after_pause(#{
        modules: ["stronghold_cards", "homeworlds", "tech_tokens", "discoveries"],
        locations: #{ meridian: "jacurutu_sietch" }, forces: #{ emperor: #{ junction: 3, jacurutu_sietch: 1 } },
        tech_tokens: #{ spice_production: "emperor", axlotl_tanks: "emperor", heighliners: "emperor" },
    });
    assert_eq([g.stronghold_cards, claims(g)], [#{}, []]);
});

test("a homebrew faction gains a card like any other, and a homebrew stronghold has none", || {
    let keys = #{ seats: ["zensunni", "guild"], variant: "zensunni" };
    let g = after_pause(keys + #{ forces: #{ zensunni: #{ red_wall: 1, carthag: 1 } } });
    assert_eq(g.stronghold_cards, #{ carthag: "zensunni" });
    assert_error(|| table(keys + #{ stronghold_cards: #{ red_wall: "zensunni" } }), "red");
});
