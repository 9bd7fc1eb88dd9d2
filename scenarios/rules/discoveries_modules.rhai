// Discoveries beside Leader Skills, Nexus cards and Stronghold Cards.

fn table(other, more) {
    position(#{
        seats: ["emperor", "harkonnen", "guild"], modules: ["discoveries", other], storm: 18,
        locations: #{ meridian: "shrine", gara_kulon: "jacurutu_sietch" },
    } + more)
}

// The Emperor's 7 forces dial 1 under Caid against Feyd Rautha, who wins.
fn lost_battle(place, skill) {
    let forces = #{ emperor: #{}, harkonnen: #{ cistern: 1 } };
    forces.emperor[place] = 7;
    forces.harkonnen[place] = 2;
    let g = table("leader_skills", #{
        phase: "battle", forces: forces, skills: #{ caid: skill },
        locations: #{ meridian: "shrine", gara_kulon: "jacurutu_sietch", cielago_east: "cistern" },
    });
    g.act("emperor", fight(#{ place: place }));
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: 1, leader: "caid" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g
}

test("the Bureaucrat counts Jacurutu Sietch, and no other location", || {
    for place in [["jacurutu_sietch", 6 - 1], ["shrine", 6]] {
        let g = lost_battle(place[0], "bureaucrat");
        g.settle();
        assert_eq(g.last_battle.total("harkonnen"), place[1]);
    }
});

test("forces that retreat from Jacurutu Sietch with the Diplomat earn the winner nothing", || {
    let g = lost_battle("jacurutu_sietch", "diplomat");
    g.act("emperor", power("skill.diplomat_battle", #{ to: "gara_kulon", forces: 3 }));
    g.settle();
    assert_eq(g.spice.harkonnen, 10 + (7 - 1 - 3));
});

test("the Planetologist's longer move reaches a location from outside its territory", || {
    let g = table("leader_skills", #{ skills: #{ caid: "planetologist" }, forces: #{ emperor: #{ sihaya_ridge: 1 } } });
    assert(g.quote("emperor", move(#{ from: "sihaya_ridge", to: "jacurutu_sietch", forces: 1 })).ok);
});

test("Orgiz takes nothing of what the Sandmaster picks up", || {
    let g = table("leader_skills", #{
        skills: #{ caid: "sandmaster" }, locations: #{ pasty_mesa: "orgiz_processing_station" },
        forces: #{ emperor: #{ "south_mesa:6": 1 }, guild: #{ orgiz_processing_station: 1 } },
        board_spice: #{ red_chasm: 1 },
    });
    g.act("emperor", move(#{ from: "south_mesa", to: "red_chasm", forces: 1 }));
    g.skip_to("mentat");
    assert_eq([g.spice.emperor, g.spice.guild], [10 + 1, 5]);
});

fn blow(cards, more) {
    table("nexus_cards", #{
        phase: "spice_blow", decks: #{ spice: cards }, last_blows: ["old_gap"],
        forces: #{ guild: #{ "old_gap:9": 2 } },
    } + more)
}

test("Nexus cards are drawn after the Great Maker only if its Nexus is held", || {
    for vote in [true, false] {
        let g = blow(["great_maker", "red_chasm"], #{ alliances: [["emperor", "harkonnen"]] });
        for seat in ["emperor", "harkonnen"] { g.act(seat, choose(vote)); }
        assert_eq(g.quote("guild", power("nexus_card.draw")).ok, vote);
    }
});

test("the Fremen Secret Ally saves forces from the Great Maker, and not from a Discovery blow", || {
    let keys = #{ nexus_cards: #{ guild: "fremen" } };
    let rescue = power("nexus_card.fremen_secret_ally");
    assert(!blow(["old_gap_discovery"], keys).quote("guild", rescue).ok);
    let g = blow(["great_maker", "red_chasm"], keys);
    g.act("guild", rescue);
    g.skip_to("charity");
    assert_eq(g.forces("guild", "old_gap").total, 2);
});

test("Jacurutu Sietch has no Stronghold Card", || {
    let g = table("stronghold_cards", #{
        mode: "advanced", phase: "mentat", forces: #{ emperor: #{ jacurutu_sietch: 1, arrakeen: 1 } },
    });
    g.skip_to("storm");
    assert_eq(g.stronghold_cards, #{ arrakeen: "emperor" });
});
