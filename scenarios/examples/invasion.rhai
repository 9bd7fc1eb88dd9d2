// Harkonnen invades Caladan: a shipment between worlds, a card that turns low, a battle in which the native adds
// its battle number, an occupation, and the occupier's income.

test("Harkonnen invades Caladan, occupies it and collects for it", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        forces: #{
            harkonnen: #{ giedi_prime: 10, carthag: 10 },
            atreides: #{ caladan: 4, arrakeen: 16 },
        },
        hands: #{ harkonnen: ["crysknife"], atreides: ["snooper"] },
    });

    // A force costs 1 spice to ship to a world. Giedi Prime is high from 7, and only 4 stay behind.
    let invasion = ship(#{ to: "caladan", forces: 6 });
    assert_eq(g.quote("harkonnen", invasion).cost, 6);
    g.act("harkonnen", invasion);
    assert_eq(g.world("giedi_prime").side, "low");
    assert_eq(g.world("caladan").occupier, (), "the natives are still there");

    // A Snooper does not stop a Crysknife, so Atreides is left with its dial and Caladan's battle number.
    g.skip_to("battle");
    g.act("harkonnen", fight(#{ place: "caladan", against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: 3, leader: "beast_rabban", weapon: "crysknife" }));
    g.act("atreides", plan(#{ dial: 4, leader: "gurney_halleck", defense: "snooper" }));
    g.settle();
    assert_eq(g.last_battle.total("harkonnen"), 3 + 4);
    assert_eq(g.last_battle.total("atreides"), 4 + 2);
    assert_eq(g.forces("harkonnen", "caladan").total, 6 - 3);
    assert_eq(g.world("caladan").occupier, "harkonnen");

    // The fare, the bounty on Gurney Halleck, and Caladan's 2 spice. Low Giedi Prime adds nothing.
    g.skip_to("mentat");
    assert_eq(g.seat("harkonnen").spice, 10 - 6 + 4 + 2);
    print(g.why("giedi_prime.high"));
});
