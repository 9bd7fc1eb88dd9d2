// A first scenario: a quote, an action, a refusal, and a Homeworld card that turns over and back.
test("shipping below six turns Caladan low, and revival turns it back", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"],
        phase: "shipment",
        forces: #{ atreides: #{ caladan: 7, arrakeen: 10 } },   // the other 3 are in the Tanks
    });
    let shipment = ship(#{ to: "arrakeen", forces: 2 });
    assert_eq(g.quote("atreides", shipment).cost, 2);

    g.act("atreides", shipment);
    assert_eq(g.world("caladan").side, "low");
    assert_refused(g, "atreides", move(#{ from: "arrakeen", to: "giedi_prime", forces: 1 }), "homeworld.no_other_route");

    g.skip_to("revival");
    g.act("atreides", revive(#{ forces: 3 }));                  // 2 free, and 1 more for being low
    assert_eq(g.world("caladan").side, "high");
});
