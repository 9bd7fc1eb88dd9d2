// The answer to the Ecaz Nexus card's Secret Ally is told to everyone, or only to the faction that asked.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn asked(option, traitor) {
    let g = table(["guild", "harkonnen", "emperor"], #{ guild: "ecaz" }, #{
        rulings: #{ ecaz_answer: option }, traitors: #{ harkonnen: [traitor] },
    });
    g.act("guild", nexus("ecaz_secret_ally", #{ faction: "harkonnen" }));
    g
}

// Whether this seat can tell a yes from a no.
fn hears(option, seat) {
    asked(option, "staban_tuek").view(seat).to_json() != asked(option, "caid").view(seat).to_json()
}

test("public: the Emperor hears the Guild's answer", || {
    assert_eq([hears("public", "guild"), hears("public", "emperor")], [true, true]);
});

test("private: only the Guild does", || {
    assert_eq([hears("private", "guild"), hears("private", "emperor")], [true, false]);
});
