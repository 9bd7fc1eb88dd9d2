// No force may arrive on an ally's world by any means, though an ally may help pay for another destination.

fn allied(one, other, setup) {
    position(#{ seats: [one, other, "harkonnen"], alliances: [[one, other]] } + setup)
}

fn assert_barred(g, seat, from, to) {
    assert_refused(g, seat, ship(#{ from: from, to: to, forces: 1 }), "homeworld.alliance");
}

test("neither reserves nor a garrison can ship to an ally's world, either of the Emperor's included", || {
    let g = allied("atreides", "emperor", #{ mode: "advanced", forces: #{ atreides: #{ giedi_prime: 2 } } });
    assert_barred(g, "atreides", "caladan", "kaitain");
    assert_barred(g, "atreides", "giedi_prime", "salusa_secundus");
    assert_barred(g, "emperor", "kaitain", "caladan");
});

test("an ally's world is closed even when it is empty, and is not among the options", || {
    let g = allied("emperor", "atreides", #{ forces: #{ atreides: #{ arrakeen: 20 } } });
    assert_barred(g, "emperor", "kaitain", "caladan");
    while g.prompts[0].kind != "ship" {
        g.step();
    }
    let destinations = g.options("emperor").find(|it| it.name == "ship").keys.find(|it| it.key == "to").values;
    assert_eq(["caladan" in destinations, "giedi_prime" in destinations], [false, true]);
});

test("neither the Guild's lift nor a Junction offer opens it", || {
    let g = allied("atreides", "guild", #{ forces: #{ atreides: #{ arrakeen: 2 }, guild: #{ tueks_sietch: 2 } } });
    assert_barred(g, "guild", "tueks_sietch", "caladan");
    g.act("guild", power("junction.high", #{ faction: "atreides", price: "half" }));
    assert_barred(g, "atreides", "arrakeen", "junction");
});

test("Ecaz and its ally may share a territory, but not each other's worlds", || {
    let g = allied("ecaz", "atreides", #{ forces: #{ atreides: #{ arrakeen: 2 } } });
    assert_barred(g, "ecaz", "ecaz", "caladan");
    assert_barred(g, "atreides", "caladan", "ecaz");
    g.act("ecaz", ship(#{ to: "arrakeen", forces: 2 }));
    g.skip_to("battle");
    assert_eq(g.forces("ecaz", "arrakeen").total, 2);
});

test("high Tleilax cannot place its free revival on an ally's world", || {
    let g = allied("tleilaxu", "atreides", #{ phase: "revival", forces: #{ tleilaxu: #{ tleilax: 12 } } });
    g.act("tleilaxu", revive(#{ forces: 2 }));
    assert_refused(g, "tleilaxu", power("tleilax.high", #{ to: "caladan" }), "homeworld.alliance");
    g.act("tleilaxu", power("tleilax.high", #{ to: "giedi_prime" }));
    assert_eq(g.forces("tleilaxu", "giedi_prime").total, 2);
});

test("a position cannot put a garrison on an ally's world", || {
    assert_error(|| allied("atreides", "emperor", #{ forces: #{ atreides: #{ kaitain: 1 } } }), "ally");
});

test("an ally may help pay for another world, and the two may share it", || {
    let g = allied("atreides", "emperor", #{ forces: #{ emperor: #{ giedi_prime: 2 } }, spice: #{ atreides: 1 } });
    assert_refused(g, "atreides", ship(#{ to: "kaitain", forces: 4, ally_pays: 3 }), "homeworld.alliance");
    g.act("atreides", ship(#{ to: "giedi_prime", forces: 4, ally_pays: 3 }));
    g.skip_to("battle");
    assert_eq(g.spice, #{ atreides: 1 - 1, emperor: 10 - 3, harkonnen: 10 });
    assert_eq([g.forces("atreides", "giedi_prime").total, g.forces("emperor", "giedi_prime").total], [4, 2]);
});
