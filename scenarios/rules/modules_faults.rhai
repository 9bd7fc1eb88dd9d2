// Every fault that the four modules find in a position or a save, each by its own words.

const ALL = ["leader_skills", "stronghold_cards", "nexus_cards", "discoveries"];

fn table(keys) { position(#{ seats: ["emperor", "guild", "tleilaxu"], mode: "advanced", modules: global::ALL } + keys) }

test("each key of a module that is off is refused for that reason", || {
    for row in [
        [#{ skills: #{ caid: "mentat" } }, "Leader Skills"],
        [#{ used_traitors: ["caid"], traitors: #{ guild: ["caid"] } }, "Leader Skills"],
        [#{ stronghold_cards: #{ carthag: "guild" } }, "Stronghold Cards"],
        [#{ nexus_cards: #{ guild: "ecaz" } }, "Nexus cards"],
        [#{ nexus_discards: ["ecaz"] }, "Nexus cards"],
        [#{ discoveries: #{ meridian: "shrine" } }, "Discoveries"],
        [#{ discoveries_seen: #{ guild: ["meridian"] } }, "Discoveries"],
        [#{ locations: #{ meridian: "shrine" } }, "Discoveries"],
        [#{ new_locations: ["shrine"] }, "Discoveries"],
        [#{ ornithopter_token: "guild" }, "Discoveries"],
        [#{ discoveries_removed: ["spice_stash"] }, "Discoveries"],
    ] {
        assert_error(|| table(row[0] + #{ modules: [] }), `the ${row[1]} module is off`);
    }
});

test("an impossible position is refused with its own reason", || {
    let shrine = #{ locations: #{ meridian: "shrine" } };
    for row in [
        [#{ skills: #{ caid: "mentat" }, dead_leaders: ["caid"] }, "a dead leader has no skill"],
        [#{ skills: #{ caid: "mentat" }, gholas: ["caid"], dead_leaders: ["blin"] }, "a ghola has no skill"],
        [#{ skills: #{ caid: "mentat", bashar: "diplomat" } }, "a faction has only one"],
        [#{ skills: #{ caid: "mentat", zoal: "mentat" } }, "Mentat is named twice"],
        [#{ used_traitors: ["caid"] }, "nobody holds the Traitor card of Caid"],
        [#{ stronghold_cards: #{ hidden_mobile_stronghold: "guild" } }, "and so nor is its card"],
        [#{ nexus_cards: #{ guild: "ecaz" }, alliances: [["guild", "emperor"]] }, "holds no Nexus card"],
        [#{ locations: #{ pasty_mesa: "spice_stash" } }, "is no location"],
        [#{ discoveries: #{ pasty_mesa: "shrine" } }, "takes a Smuggler token"],
        [shrine + #{ discoveries: #{ meridian: "cistern" } }, "is given two tokens"],
        [#{ discoveries_seen: #{ guild: ["meridian"] } }, "no token lies face down in Meridian"],
        [#{ new_locations: ["shrine"] }, "is not among the `locations`"],
        [shrine + #{ new_locations: ["shrine", "shrine"] }, "Shrine is named twice"],
        [#{ discoveries_removed: ["shrine"] }, "a location never leaves the game"],
        [#{ decks: #{ smuggler: ["shrine"] } }, "is a Hiereg token"],
    ] {
        assert_error(|| table(row[0]), row[1]);
    }
});

// Each damage is some text of the save, what replaces it, and words of the refusal.
fn assert_damages(g, damages) {
    for damage in damages {
        let save = g.to_json();
        assert(save.contains(damage[0]), damage[0]);
        save.replace(damage[0], damage[1]);
        assert_error(|| from_json(save), damage[2]);
    }
}

test("a save whose tokens or cards are in impossible places is refused", || {
    let g = table(#{
        discoveries: #{ meridian: "shrine" }, discoveries_seen: #{ guild: ["meridian"] }, ornithopter_token: "guild",
        locations: #{ gara_kulon: "cistern" }, new_locations: ["cistern"], stronghold_cards: #{ carthag: "guild" },
    });
    assert_damages(g, [
        [
            `"ornithopter_token":"guild","discoveries_r`, `"ornithopter_token":"ecaz","discoveries_r`,
            "nobody who is playing",
        ],
        [`"ornithopter_token":"guild","discoveries_r`, `"ornithopter_token":null,"discoveries_r`, "not 8 different"],
        [`]},"new_locations":["cistern"]`, `]},"new_locations":["cistern","shrine"]`, "yet to be entered"],
        [`"face_down":["meridian"]`, `"face_down":[]`, "is not the one that shows"],
        [`null,"discoveries":{"meridian":"shrine"}`, `null,"discoveries":{"meridian":"cistern"}`, "the one that shows"],
        [
            `"stronghold_cards":{"carthag":"guild"},"n`, `"stronghold_cards":{"carthag":"ecaz"},"n`,
            "Ecaz is not playing",
        ],
    ]);
});

test("a save that has a piece of a module that is off is refused", || {
    assert_damages(table(#{ modules: ["nexus_cards"], nexus_cards: #{ guild: "ecaz" } }), [
        [`"stronghold_cards":{}`, `"stronghold_cards":{"carthag":"guild"}`, "since that module is off"],
        [`"skills":{}`, `"skills":{"mentat":"caid"}`, "not 0 different Leader Skills"],
        [`"discoveries_removed":[]`, `"discoveries_removed":["spice_stash"]`, "not 0 different Discovery tokens"],
    ]);
    assert_damages(table(#{ modules: ["leader_skills"], skills: #{ caid: "mentat" } }), [
        [`"nexus_discards":[]`, `"nexus_discards":["ecaz"]`, "not 0 different Nexus cards"],
    ]);
});

test("the seed shuffles each module's deck, and a token's card lies at the bottom of the Spice discards", || {
    let decks = [1, 2, 3].map(|seed| table(#{ seed: seed }).decks);
    for name in ["skills", "nexus", "hiereg", "smuggler"] {
        assert(decks[0][name] != decks[1][name] || decks[0][name] != decks[2][name], name);
    }
    let g = table(#{ discoveries: #{ meridian: "shrine" }, last_blows: ["red_chasm"] });
    assert(g.to_json().contains(`"spice_discards":["rock_outcroppings_discovery","red_chasm"]`));
});
