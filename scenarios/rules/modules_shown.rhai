// The modules' pieces as a replay and `explore` show them, and the saves in which they do not add up.

fn table(keys) {
    position(#{
        seats: ["emperor", "guild", "harkonnen"], mode: "advanced",
        modules: ["leader_skills", "stronghold_cards", "nexus_cards", "discoveries"],
    } + keys)
}

const HELD = #{
    skills: #{ caid: "mentat" }, nexus_cards: #{ guild: "fremen" }, stronghold_cards: #{ carthag: "guild" },
};

// Each damage is some text of the save, what replaces it, and words of the refusal.
fn assert_damages(g, damages) {
    for damage in damages {
        let save = g.to_json();
        assert(save.contains(damage[0]), damage[0]);
        save.replace(damage[0], damage[1]);
        assert_error(|| from_json(save), damage[2]);
    }
}

test("the record that a replay is drawn from has each skill, Stronghold Card and Nexus card", || {
    let save = table(HELD).to_json();
    for fact in [
        `"skill","faction":"emperor","leader":"caid","skill":"mentat","behind":false`,
        `"stronghold_card","faction":"guild","card":"carthag"`,
        `"nexus_card","faction":"guild"`,
        `"nexus_face","seat":"guild","card":"fremen"`,
    ] {
        assert(save.contains(`"fact":${fact}`), fact);
    }
});

test("a save whose Leader Skills do not add up is refused", || {
    let g = table(#{ skills: #{ caid: "mentat", master_bewt: "diplomat" }, decks: #{ skills: ["warmaster"] } });
    assert_damages(g, [
        [`"warmaster"]`, `"mentat"]`, "different Leader Skills"],
        [`,"warmaster"]`, `]`, "different Leader Skills"],
        [`"mentat":"caid"`, `"mentat":"caid","warmaster":"bashar"`, "different Leader Skills"],
        [`"mentat":"caid"`, `"mentat":"stilgar"`, "cannot have"],
        [`"mentat":"caid"`, `"mentat":"staban_tuek"`, "cannot have"],
    ]);
});

test("a save whose Nexus cards do not add up is refused", || {
    assert_damages(table(HELD), [
        [`"nexus_card":"fremen"`, `"nexus_card":"ecaz"`, "different Nexus cards"],
        [`"nexus_discards":[]`, `"nexus_discards":["ecaz"]`, "different Nexus cards"],
        [`"nexus_holders":["guild"]`, `"nexus_holders":["emperor"]`, "not held by those who show one"],
    ]);
});

test("explore tells which face-down token has gone, and where a location has come", || {
    let tokens = #{ meridian: "shrine", gara_kulon: "cistern", pasty_mesa: "orgiz_processing_station" };
    for row in [
        ["meridian:1", "the Shrine is in Meridian 1", "the Hiereg token (Shrine) has left Meridian 1"],
        ["gara_kulon", "the Cistern is in Gara Kulon", "the Hiereg token (Cistern) has left Gara Kulon"],
        ["pasty_mesa:7", "the Orgiz Processing Station is in", "the Smuggler token (Orgiz Processing Station)"],
    ] {
        let forces = #{};
        forces[row[0]] = 1;
        let g = table(#{ phase: "collection", discoveries: tokens, forces: #{ emperor: forces } });
        let changes = explore(g, "emperor", power("discovery.reveal")).endings[0].changes;
        assert_eq(changes.len(), 2);
        for i in 0..2 { assert(changes[i].starts_with(row[i + 1]), changes[i]); }
    }
});
