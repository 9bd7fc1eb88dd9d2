// Each low world but Salusa Secundus adds one free revival, and one spice from the bank to CHOAM Charity.

// Native, world, its minimum, and the printed free revival.
const NATIVES = [
    ["atreides", "caladan", 6, 2],
    ["harkonnen", "giedi_prime", 7, 2],
    ["fremen", "southern_hemisphere", 3, 3],
    ["guild", "junction", 5, 1],
    ["bene_gesserit", "wallach_ix", 11, 1],
    ["emperor", "kaitain", 5, 1],
    ["ixians", "ix", 5, 1],
    ["tleilaxu", "tleilax", 9, 2],
    ["choam", "tupile", 11, 0],
    ["richese", "richese", 10, 2],
    ["ecaz", "ecaz", 7, 2],
    ["moritani", "grumman", 8, 2],
];

// A penniless native with so many forces at home, and the rest in the Tanks.
fn penniless(native, world, at_home, phase) {
    let rival = if native == "atreides" { "harkonnen" } else { "atreides" };
    let setup = #{ seats: [native, rival], phase: phase, forces: #{}, spice: #{} };
    setup.forces[native] = #{};
    setup.forces[native][world] = at_home;
    setup.spice[native] = 0;
    position(setup)
}

for row in NATIVES {
    let native = row[0];
    let world = row[1];
    let minimum = row[2];
    let free = row[3];
    test(`low ${world_card(world).name} adds one free revival and one spice of charity`, || {
        assert_eq(penniless(native, world, minimum, "revival").seat(native).free_revival, free);
        let g = penniless(native, world, minimum - 1, "revival");
        g.act(native, revive(#{ forces: free + 1 }));
        assert_eq(g.forces(native, world).total, minimum - 1 + free + 1);

        let g = penniless(native, world, minimum - 1, "charity");
        if native == "choam" {
            // Its own income, 2 for each faction, is its charity.
            g.skip_to("bidding");
            assert_eq(g.seat(native).spice, 2 * 2 + 1);
        } else {
            g.act(native, charity());
            assert_eq(g.seat(native).spice, 2 + 1);
        }
    });
}

test("a high world adds nothing to charity", || {
    let g = penniless("atreides", "caladan", 6, "charity");
    g.act("atreides", charity());
    assert_eq(g.seat("atreides").spice, 2);
});

test("low Salusa Secundus adds neither, and two low worlds add each only once", || {
    for kaitain in [5, 4] {
        let g = position(#{
            seats: ["emperor", "atreides"],
            mode: "advanced",
            phase: "charity",
            forces: #{ emperor: #{ kaitain: kaitain, salusa_secundus: #{ elite: 1 } } },
            spice: #{ emperor: 0 },
        });
        let bonus = if kaitain < 5 { 1 } else { 0 };
        g.act("emperor", charity());
        assert_eq(g.seat("emperor").spice, 2 + bonus);
        assert_eq(g.seat("emperor").free_revival, 1 + bonus);
    }
});

test("the bank pays the extra spice even when CHOAM pays the charity", || {
    let g = position(#{
        seats: ["atreides", "choam"],
        phase: "charity",
        forces: #{ atreides: #{ caladan: 5 } },
        spice: #{ atreides: 0 },
    });
    let payments = g.quote("atreides", charity()).payments;
    assert_eq(payments.map(|it| [it.from, it.spice]), [["choam", 2], ["bank", 1]]);
    g.act("atreides", charity());
    assert_eq(g.seat("atreides").spice, 2 + 1);
    assert_eq(g.seat("choam").spice, 2 + 2 * 2 - 2);
});

test("a low world makes nobody eligible for charity, but adds to what the Advanced Bene Gesserit always take", || {
    let g = position(#{
        seats: ["atreides", "bene_gesserit"],
        mode: "advanced",
        phase: "charity",
        forces: #{ atreides: #{ caladan: 5 }, bene_gesserit: #{ wallach_ix: 10 } },
        spice: #{ atreides: 2 },
    });
    assert_refused(g, "atreides", charity(), "charity.claim");
    g.skip_to("bidding");
    assert_eq(g.seat("atreides").spice, 2);
    assert_eq(g.seat("bene_gesserit").spice, 5 + 2 + 1);
});

test("the free rate is read before each revival, so the bonus goes once the world is high", || {
    let g = position(#{ seats: ["atreides", "harkonnen"], phase: "revival", forces: #{ atreides: #{ caladan: 4 } } });
    assert_eq(g.quote("atreides", revive(#{ forces: 3 })).cost, 0);
    g.act("atreides", revive(#{ forces: 2 }));
    assert_eq(g.quote("atreides", revive(#{ forces: 1 })).cost, 2);
});

test("the bonus is added after a Fremen ally's grant of 3, and Recruits doubles the sum to at most 7", || {
    let g = position(#{
        seats: ["guild", "fremen", "atreides"],
        phase: "revival",
        forces: #{ guild: #{ junction: 4 }, atreides: #{ caladan: 5 } },
        hands: #{ fremen: ["recruits"] },
        alliances: [["guild", "fremen"]],
    });
    g.act("fremen", power("fremen.alliance_revival"));
    assert_eq(g.seat("guild").free_revival, 3 + 1);
    g.act("fremen", play("recruits"));
    assert_eq(g.seat("guild").free_revival, 7);
    assert_eq(g.seat("atreides").free_revival, (2 + 1) * 2);
    assert_refused(g, "guild", revive(#{ forces: 8 }), "revival.limit");
    assert_eq(g.quote("guild", revive(#{ forces: 7 })).cost, 0);
});
