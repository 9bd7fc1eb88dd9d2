// One printed advantage may go by several ids. A Karama on any of them stops them all.

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn guild() {
    position(#{
        seats: ["guild", "emperor"], hands: #{ emperor: ["karama"] }, forces: #{ guild: #{ basin: 4, kaitain: 2 } },
    })
}

fn route(from, to) { ship(#{ from: from, to: to, forces: 2 }) }

fn tleilaxu(keys) {
    position(#{
        seats: ["tleilaxu", "atreides", "guild"], modules: [], phase: "revival", hands: #{ guild: ["karama"] },
        forces: #{ tleilaxu: #{ tanks: 10 }, atreides: #{ tanks: 10 } }, spice: #{ tleilaxu: 10 },
    } + keys)
}

fn forces(count) { revive(#{ forces: count }) }

fn lift() { power("tleilaxu.raise_limit", #{ faction: "atreides" }) }

test("a Karama on any of the Guild's own routes bars them all, and leaves it the ordinary shipment", || {
    let routes = [
        route("basin", "carthag"), route("basin", "reserves"), route("basin", "kaitain"), route("kaitain", "carthag"),
    ];
    for declared in routes {
        let g = guild();
        g.declare("guild", declared);
        g.act("emperor", karama("guild.cross_ship"));
        assert_eq(routes.map(|other| g.quote("guild", other).ok), [false, false, false, false], declared);
        assert_eq(g.quote("guild", ship(#{ to: "carthag", forces: 4 })).cost, 4 / 2);
    }
});

test("either id of the Guild's advantage serves to stop it", || {
    let g = guild();
    g.declare("guild", route("basin", "carthag"));
    g.act("emperor", karama("guild.ship_back"));
    assert_refused(g, "guild", route("basin", "carthag"), "karama.redo");
});

test("a Karama on the Tleilaxu's own limit keeps them from lifting another's", || {
    let g = tleilaxu(#{});
    g.declare("tleilaxu", forces(6));
    g.act("guild", karama("tleilaxu.unlimited_revival"));
    assert(!g.quote("tleilaxu", lift()).ok);
    assert_eq([3, 4].map(|count| g.quote("tleilaxu", forces(count)).ok), [true, false]);
});

test("a Karama on the lifting of a limit holds the Tleilaxu to 3 as well", || {
    let g = tleilaxu(#{});
    g.declare("tleilaxu", lift());
    g.act("guild", karama("tleilaxu.raise_limit"));
    assert_eq([3, 4].map(|count| g.quote("tleilaxu", forces(count)).ok), [true, false]);
    assert_eq([3, 4].map(|count| g.quote("atreides", forces(count)).ok), [true, false]);
});

test("a Karama on an early leader of their own keeps just that leader dead", || {
    let g = tleilaxu(#{ dead_leaders: ["master_zaaf"] });
    g.declare("tleilaxu", revive(#{ leader: "master_zaaf" }));
    g.act("guild", karama("tleilaxu.unlimited_revival"));
    assert_refused(g, "tleilaxu", revive(#{ leader: "master_zaaf" }), "karama.redo");
    assert(g.quote("tleilaxu", forces(6)).ok);
});

test("a ghola that a Karama has stopped is refused for that reason", || {
    let g = tleilaxu(#{ mode: "advanced", dead_leaders: ["blin", "duncan_idaho"] });
    let ghola = revive(#{ leader: "duncan_idaho" });
    g.declare("tleilaxu", ghola);
    g.act("guild", karama("tleilaxu.gholas"));
    assert("keeps Duncan Idaho in the Tanks" in g.quote("tleilaxu", ghola).reason);
});

