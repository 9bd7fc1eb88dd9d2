// While Tleilax is low, the Tleilaxu take 1 spice for their own free revival, or do not.

// The Tleilaxu and the Guild each revive 1 force free. Tleilax is high from 9.
fn spice(option, at_home) {
    let g = position(#{
        seats: ["tleilaxu", "guild"], phase: "revival", rulings: #{ tleilax_own_revival: option },
        forces: #{ tleilaxu: #{ tleilax: at_home }, guild: #{ tanks: 1 } },
    });
    g.act("tleilaxu", revive(#{ forces: 1 }));
    g.act("guild", revive(#{ forces: 1 }));
    g.skip_to("shipment");
    g.spice.tleilaxu
}

test("paid: they take 1 for their own, and none for the Guild's", || assert_eq(spice("paid", 8), 5 + 1));

test("unpaid: they take none for either", || assert_eq(spice("unpaid", 8), 5));

test("unpaid: with Tleilax high they take 1 for each", || assert_eq(spice("unpaid", 9), 5 + 1 + 1));
