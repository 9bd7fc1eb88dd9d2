// The Guild's ally pays the full price to and from the worlds, or half.

// Harkonnen is the Guild's ally, and has 3 forces on Caladan.
fn table(option, rulings, more) {
    position(#{
        seats: ["harkonnen", "guild", "atreides", "emperor"], alliances: [["harkonnen", "guild"]],
        rulings: #{ guild_ally_world_fare: option } + rulings, forces: #{ harkonnen: #{ caladan: 3 } },
    } + more)
}

fn invasion() { ship(#{ to: "kaitain", forces: 3 }) }

// What 3 forces cost from home to Kaitain, from Caladan to Kaitain, and from Caladan to Carthag.
fn fares(option, departure) {
    let g = table(option, #{ garrison_departure: departure }, #{});
    let onward = |to| ship(#{ from: "caladan", to: to, forces: 3 });
    [invasion(), onward.call("kaitain"), onward.call("carthag")].map(|action| g.quote("harkonnen", action).cost)
}

test("full: 3 forces cost 3 on every such route", || {
    for departure in ["anyone", "guild_and_ally"] { assert_eq(fares("full", departure), [3, 3, 3]); }
});

test("half: they cost half of 3, rounded up", || {
    for departure in ["anyone", "guild_and_ally"] { assert_eq(fares("half", departure), [2, 2, 2]); }
});

test("half: a faction that is not the Guild's ally pays in full", || {
    assert_eq(table("half", #{}, #{}).quote("atreides", invasion()).cost, 3);
});

test("half: a Karama on the alliance brings back the full price, wherever the ally then ships", || {
    let g = table("half", #{}, #{ hands: #{ emperor: ["karama"] } });
    g.declare("harkonnen", invasion());
    g.act("emperor", play("karama", #{ cancel: "guild.alliance" }));
    assert_eq(g.quote("harkonnen", invasion()).cost, 3);
    assert_eq(g.quote("harkonnen", ship(#{ to: "carthag", forces: 3 })).cost, 3);
});
