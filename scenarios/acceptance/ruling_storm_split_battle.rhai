// When the storm divides an army, the battle is for the part that meets the enemy, or for the whole territory.

// The storm is over sector 6 of Pasty Mesa. The Emperor has 2 forces beside the Guild, 1 in the storm and 3 beyond it.
fn battle(option) {
    let g = position(#{
        seats: ["guild", "emperor"], phase: "battle", storm: 6, rulings: #{ storm_split_battle: option },
        forces: #{
            emperor: #{ "pasty_mesa:5": 2, "pasty_mesa:6": 1, "pasty_mesa:7": 3 },
            guild: #{ "pasty_mesa:5": 4 },
        },
    });
    g.act("guild", fight(#{ place: "pasty_mesa", against: "emperor" }));
    g
}

fn dial_of(number) { plan(#{ dial: number, leader: "bashar" }) }

fn survivors(g, guild_dial, emperor_dial) {
    g.act("guild", plan(#{ dial: guild_dial, leader: "guild_rep" }));
    g.act("emperor", dial_of(emperor_dial));
    g.settle();
    g.forces("emperor", "pasty_mesa").total
}

test("connected: only the 2 forces beside the enemy can be dialed, and only they are lost", || {
    let g = battle("connected");
    assert(g.quote("emperor", dial_of(2)).ok);
    assert_refused(g, "emperor", dial_of(3), "battle.dial");
    assert_eq(survivors(g, 4, 0), 1 + 3);
});

test("whole_territory: a defeat costs every force in the territory", || {
    assert_eq(survivors(battle("whole_territory"), 4, 0), 0);
});

test("whole_territory: all 6 can be dialed, and a win costs those that were", || {
    let g = battle("whole_territory");
    assert(g.quote("emperor", dial_of(2 + 1 + 3)).ok);
    assert_eq(survivors(g, 0, 5), 6 - 5);
});

test("under either option, armies that the storm keeps wholly apart do not fight", || {
    for option in ["connected", "whole_territory"] {
        let g = position(#{
            seats: ["guild", "emperor"], phase: "battle", storm: 6, rulings: #{ storm_split_battle: option },
            forces: #{ emperor: #{ "pasty_mesa:7": 3 }, guild: #{ "pasty_mesa:5": 4 } },
        });
        g.skip_to("collection");
        assert_eq(g.last_battle, ());
    }
});
