// The quote of a battle plan or a bid has what it commits: the spice, and the forces that even a win would cost.

fn battle(place, keys) {
    let forces = #{ atreides: #{}, emperor: #{} };
    forces.atreides[place] = 12;
    forces.emperor[place] = 9;
    let g = position(#{ seats: ["atreides", "emperor"], mode: "advanced", phase: "battle", forces: forces } + keys);
    g.act("atreides", fight(#{}));
    g
}

fn dialing(dial, spice) { plan(#{ dial: dial, spice: spice, leader: "thufir_hawat" }) }

fn fallen(quote) { quote.transfers.reduce(|sum, group| sum + group.normal + group.elite, 0) }

test("a plan costs its spice, and a win would cost the forces dialed", || {
    let quote = battle("arrakeen", #{}).quote("atreides", dialing(5, 4));
    print(quote);
    // 4 supported forces count 4, and it takes 2 more at a half each.
    assert_eq([quote.cost, fallen(quote)], [4, 4 + 2]);
    assert("with no force" !in quote.to_string());
});

test("a plan that dials every force says that a win leaves nobody", || {
    let quote = battle("arrakeen", #{}).quote("atreides", dialing(9, 6));
    print(quote);
    assert_eq([quote.cost, fallen(quote)], [6, 6 + 2 * 3]);
    assert("win leaves Atreides with no force in Arrakeen" in quote.to_string());
});

test("the win costs just what the quote said", || {
    let g = battle("arrakeen", #{});
    let quote = g.quote("atreides", dialing(5, 4));
    g.act("atreides", dialing(5, 4));
    assert_eq(g.spice.atreides, 10, "nothing is paid before the reveal");
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.settle();
    assert_eq([10 - g.spice.atreides, g.forces("atreides", "tanks").total], [quote.cost, fallen(quote)]);
});

test("Reinforcements adds its three from the reserves", || {
    let g = battle("arrakeen", #{ hands: #{ atreides: ["reinforcements"] } });
    let quote = g.quote("atreides", plan(#{ dial: 1, spice: 1, leader: "thufir_hawat", weapon: "reinforcements" }));
    assert_eq(fallen(quote), 1 + 3);
});

test("a plan says which world a win would turn", || {
    let g = position(#{
        seats: ["atreides", "harkonnen"], phase: "battle",
        forces: #{ atreides: #{ caladan: 7 }, harkonnen: #{ caladan: 4 } },
    });
    g.act("atreides", fight(#{}));
    let flips = [1, 2].map(|dial| g.quote("atreides", plan(#{ dial: dial, leader: "thufir_hawat" })).flips);
    assert_eq(flips, [[], [#{ world: "caladan", side: "low" }]], "Caladan is high from 6");
});

test("a bid costs what it names, though it is paid only if it wins", || {
    let quote = position(#{ seats: ["atreides", "emperor"], phase: "bidding" }).quote("atreides", bid(3));
    print(quote);
    assert_eq([quote.cost, quote.payments[0].to], [3, "emperor"]);
});
