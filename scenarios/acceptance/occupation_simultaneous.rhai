// Forces that die together leave nobody briefly alone, so no claim depends on the order of the seats.
//
// Only the native may call a traitor on a world, so a double traitor can happen only on Arrakis.

const PAIRS = [["emperor", "guild"], ["guild", "emperor"]];
const TRIOS = [
    ["emperor", "guild", "harkonnen"], ["emperor", "harkonnen", "guild"], ["guild", "emperor", "harkonnen"],
    ["guild", "harkonnen", "emperor"], ["harkonnen", "emperor", "guild"], ["harkonnen", "guild", "emperor"],
];

// The Guild has 2 forces in `place`, as many as Junction's battle number, and so has each other seat.
fn crowd(seats, place, extras) {
    let forces = #{};
    for faction in seats {
        forces[faction] = #{};
        forces[faction][place] = 2;
    }
    position(#{ seats: seats, phase: "battle", forces: forces } + extras)
}

// The first two seats play their first leaders, the aggressor with the rest of `attack` and the other of `defence`.
fn reveal(g, place, attack, defence) {
    let seats = g.seats;
    g.act(seats[0], fight(#{ place: place, against: seats[1] }));
    g.act(seats[0], plan(#{ dial: 0, leader: g.seat(seats[0]).leaders[0] } + attack));
    g.act(seats[1], plan(#{ dial: 0, leader: g.seat(seats[1]).leaders[0] } + defence));
}

fn explodes_without_a_claim(seats) {
    let hands = #{};
    hands[seats[0]] = ["lasgun"];
    hands[seats[1]] = ["shield"];
    let g = crowd(seats, "junction", #{ hands: hands });
    reveal(g, "junction", #{ weapon: "lasgun" }, #{ defense: "shield" });
    g.settle();
    assert_eq(seats.map(|faction| g.forces(faction, "junction").total), seats.map(|faction| 0));
    assert_eq(g.world("junction").claims, [], `${seats}`);
}

// Each of the first two seats holds the Traitor card of the other's first leader.
fn feud(seats, place) {
    let first = #{ emperor: "hasimir_fenring", guild: "staban_tuek", harkonnen: "feyd_rautha" };
    let traitors = #{};
    traitors[seats[0]] = [first[seats[1]]];
    traitors[seats[1]] = [first[seats[0]]];
    let g = crowd(seats, place, #{ traitors: traitors });
    reveal(g, place, #{}, #{});
    g
}

test("an explosion that kills one invader and the last natives gives no claim, in either order", || {
    for seats in PAIRS {
        explodes_without_a_claim(seats);
    }
});

test("nor does one that kills two invaders and the last natives, in any order", || {
    for seats in TRIOS {
        explodes_without_a_claim(seats);
    }
});

test("the garrisons wait for the native's choice of losses, and all die as one group", || {
    let g = position(#{
        seats: ["guild", "emperor"], phase: "battle", hands: #{ guild: ["lasgun"], emperor: ["shield"] },
        forces: #{ guild: #{ kaitain: 2 }, emperor: #{ kaitain: #{ normal: 2, elite: 2 } } },
    });
    reveal(g, "kaitain", #{ weapon: "lasgun" }, #{ defense: "shield" });
    let losses = lose(#{ normal: 2, elite: 1 });
    assert_eq(g.quote("emperor", losses).transfers.map(|transfer| transfer.faction), ["guild", "emperor"]);
    g.act("emperor", losses);
    assert_eq(g.world("kaitain").population, 4 - 3);
    assert_eq(g.world("kaitain").claims, []);
});

test("when both hold a traitor on a world, only the native's call counts and no order gives a claim", || {
    for seats in PAIRS + TRIOS {
        let g = feud(seats, "junction");
        for faction in seats.extract(0, 2) {
            if faction != "guild" {
                assert_refused(g, faction, reveal_traitor(), "homeworld.traitor");
            }
        }
        if seats.index_of("guild") < 2 {
            g.act("guild", reveal_traitor());
            g.settle();
            assert_eq(g.forces("guild", "junction").total, 2);
            assert_eq(g.world("junction").claims, [], `${seats}`);
        }
    }
});

test("a double traitor on Arrakis kills both armies as one group, and gives no claim", || {
    for seats in PAIRS {
        let g = feud(seats, "carthag");
        g.act(seats[1], reveal_traitor());
        g.act(seats[0], reveal_traitor());
        assert_eq(g.last_battle.winner, ());
        assert_eq([g.forces("emperor", "tanks").total, g.forces("guild", "tanks").total], [2, 2]);
        assert_eq(g.occupiers, #{});
    }
});
