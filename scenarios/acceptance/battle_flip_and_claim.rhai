// One battle can both turn a world low and give it a new occupier.

fn guild_wins(g) {
    g.act("guild", fight(#{ place: "giedi_prime", against: "harkonnen" }));
    g.act("guild", plan(#{ dial: 1, leader: "staban_tuek" }));
    g.act("harkonnen", plan(#{ dial: 2, leader: "umman_kudu" }));
    g.settle();
}

// Giedi Prime is high from 7.
fn invaded(occupiers) {
    position(#{
        seats: ["guild", "harkonnen", "emperor"], phase: "battle", occupiers: occupiers,
        forces: #{ guild: #{ giedi_prime: 4 }, harkonnen: #{ giedi_prime: 7 } },
    })
}

test("the native's defeat turns its world low and leaves the invader as occupier", || {
    let g = invaded(#{});
    assert_eq(g.world("giedi_prime").faces, ["giedi_prime.high"]);
    guild_wins(g);
    assert_eq(g.world("giedi_prime").side, "low");
    assert_eq(g.world("giedi_prime").occupier, "guild");
    assert_eq(g.world("giedi_prime").faces, ["giedi_prime.low", "giedi_prime.occupied"]);
    assert_eq([g.events("homeworld.flip").len(), g.events("occupation.sole").len()], [1, 1]);
});

test("the same battle takes the world from an earlier occupier, and the income goes with it", || {
    let g = invaded(#{ giedi_prime: "emperor" });
    assert_eq([g.world("giedi_prime").side, g.world("giedi_prime").occupier], ["high", "emperor"]);
    guild_wins(g);
    assert_eq([g.world("giedi_prime").side, g.world("giedi_prime").occupier], ["low", "guild"]);

    g.skip_to("mentat");
    assert_eq(g.seat("guild").spice, 5 + 2);
    assert_eq(g.seat("emperor").spice, 10);
});

test("a native that wins by dialling all it has turns its world low, and the dead invader gains nothing", || {
    let g = invaded(#{});
    g.act("guild", fight(#{ place: "giedi_prime" }));
    g.act("guild", plan(#{ dial: 4, leader: "staban_tuek" }));
    g.act("harkonnen", plan(#{ dial: 7, leader: "umman_kudu" }));
    g.settle();
    assert_eq(g.last_battle.winner, "harkonnen");
    assert_eq([g.world("giedi_prime").population, g.world("giedi_prime").side], [0, "low"]);
    assert_eq(g.world("giedi_prime").claims, []);
});
