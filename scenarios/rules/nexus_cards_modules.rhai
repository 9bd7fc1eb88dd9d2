// Nexus cards together with Discoveries and Leader Skills.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

// The first two seats fight in the Basin, with 6 forces each unless the keys say otherwise.
fn battle(seats, cards, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(seats, cards, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin", against: seats[1] }));
    g
}

// A worm is about to strike the Red Chasm, and the next blow is in the Old Gap.
fn worm(seats, cards, keys) {
    table(seats, cards, #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    } + keys)
}

const DISCOVERIES = #{ modules: ["nexus_cards", "discoveries"] };

const SKILLS = #{ modules: ["nexus_cards", "leader_skills"] };

fn maker(seats, cards, keys) {
    worm(seats, cards, global::DISCOVERIES + #{ decks: #{ spice: ["great_maker", "old_gap"] } } + keys)
}

fn ride(from) { nexus("fremen_cunning", #{ from: from, to: "carthag", forces: 2 }) }

test("the Great Maker allows a draw only if its Nexus is held", || {
    for vote in [true, false] {
        let g = maker(["guild", "emperor", "atreides"], #{}, #{ alliances: [["emperor", "atreides"]] });
        for seat in g.seats { g.act(seat, choose(vote)); }
        assert_eq(can(g, "guild", nexus("draw")), vote);
    }
});

test("the Fremen Betrayal stops a ride on the Great Maker, and their Cunning cannot call it", || {
    let g = maker(["fremen", "guild"], #{ guild: "fremen" }, #{});
    let from_reserves = power("discovery.maker_ride", #{ to: "carthag", forces: 3 });
    g.declare("fremen", from_reserves);
    g.act("guild", nexus("fremen_betrayal"));
    assert_eq([count(g, "fremen", "carthag"), can(g, "fremen", from_reserves)], [0, false]);
    let g = maker(["fremen", "guild"], #{ fremen: "fremen" }, #{ forces: #{ fremen: #{ basin: 2 } } });
    assert(!can(g, "fremen", ride("basin")));
});

test("the Fremen Secret Ally survives the Great Maker, but not a Discovery blow", || {
    let keys = #{ forces: #{ guild: #{ red_chasm: 2, funeral_plain: 2 } } };
    let g = maker(["guild", "emperor"], #{ guild: "fremen" }, keys);
    g.act("guild", nexus("fremen_secret_ally"));
    g.skip_to("charity");
    assert_eq(count(g, "guild", "red_chasm"), 2);
    let g = maker(["guild", "emperor"], #{ guild: "fremen" }, keys + #{
        decks: #{ spice: ["funeral_plain_discovery"] },
    });
    assert(!can(g, "guild", nexus("fremen_secret_ally")));
});

test("a location is a territory for a Terror token, and is not sand for a ride", || {
    let shrine = DISCOVERIES + #{ locations: #{ gara_kulon: "shrine" } };
    let g = table(["moritani", "guild"], #{ moritani: "moritani" }, shrine + #{ phase: "mentat" });
    g.act("moritani", nexus("moritani_cunning", #{ token: "robbery", to: "shrine" }));
    assert_eq(g.terror, #{ shrine: ["robbery"] });
    let g = worm(["fremen", "guild"], #{ fremen: "fremen" }, shrine + #{
        forces: #{ fremen: #{ shrine: 2, gara_kulon: 2 } },
    });
    assert_eq([can(g, "fremen", ride("shrine")), can(g, "fremen", ride("gara_kulon"))], [false, true]);
});

test("a leader revived with the Tleilaxu card may take a skill", || {
    let g = table(["guild", "emperor"], #{ guild: "tleilaxu" }, SKILLS + #{
        phase: "revival", dead_leaders: ["staban_tuek"], decks: #{ skills: ["mentat", "warmaster"] },
    });
    g.act("guild", nexus("tleilaxu_secret_ally", #{ leader: "staban_tuek" }));
    g.act("guild", power("skill.revival"));
    g.act("guild", power("skill.assign", #{ choice: "mentat" }));
    assert_eq(g.skills, #{ staban_tuek: "mentat" });
});

test("a Smuggler's free force comes on top of the Richese card's five", || {
    let g = table(["emperor", "guild"], #{ emperor: "richese" }, SKILLS + #{ skills: #{ bashar: "smuggler" } });
    g.act("emperor", nexus("richese_secret_ally"));
    assert_eq(g.quote("emperor", send("basin", 5 + 1)).cost, 2);
    assert(!can(g, "emperor", send("basin", 5 + 2)));
});

test("a Mentat asks before a borrowed Voice", || {
    let g = battle(["guild", "emperor"], #{ guild: "bene_gesserit" }, SKILLS + #{
        skills: #{ bashar: "mentat" }, hands: #{ guild: ["shield"] },
    });
    let question = power("skill.mentat", #{ card: "lasgun" });
    assert(can(g, "emperor", question));
    g.act("guild", nexus("bene_gesserit_secret_ally", #{ must: "poison_weapon" }));
    assert(!can(g, "emperor", question));
});
