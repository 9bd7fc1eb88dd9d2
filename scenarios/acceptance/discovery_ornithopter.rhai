// The Ornithopter token gives one move a range of 3.

const FLY = power("discovery.ornithopter_token");

fn table(city) {
    position(#{
        seats: ["emperor", "harkonnen"], modules: ["discoveries"], ornithopter_token: "emperor",
        forces: #{ emperor: #{ red_chasm: 4 } + city }, hands: #{ emperor: ["hajr"] },
    })
}

// From Red Chasm, Pasty Mesa is 1 territory away, Shield Wall 2, Imperial Basin 3 and Arrakeen 4.
fn walk(to) { move(#{ from: "red_chasm", to: to, forces: 2 }) }

test("with no city the holder moves 3 territories once, and a Hajr move after it has a range of 1", || {
    let g = table(#{});
    assert_refused(g, "emperor", walk("shield_wall:8"), "movement.range");
    g.act("emperor", FLY);
    g.act("emperor", walk("imperial_basin:9"));
    assert_eq([g.ornithopter_token, g.discoveries_removed], [(), ["ornithopter_token"]]);
    g.act("emperor", play("hajr"));
    assert(!g.quote("emperor", FLY).ok);
    assert_refused(g, "emperor", walk("shield_wall:8"), "movement.range");
    g.act("emperor", walk("pasty_mesa:7"));
});

test("it cannot make 4, with a city or without", || {
    for city in [#{ carthag: 1 }, #{}] {
        let g = table(city);
        g.act("emperor", FLY);
        assert_refused(g, "emperor", walk("arrakeen"), "movement.range");
    }
});
