// The Fremen Ambassador moves forces into the mobile stronghold only from outside it, or from anywhere.

// The mobile stronghold points at the Polar Sink.
fn triggered(option) {
    let g = position(#{
        seats: ["guild", "ecaz", "ixians"], rulings: #{ fremen_ambassador_reach: option },
        ambassadors: #{ carthag: "fremen" }, forces: #{ ecaz: #{ basin: 2, polar_sink: 2 } },
    });
    g.act("guild", ship(#{ to: "carthag", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    g
}

fn enter(from) { power("ambassador.fremen", #{ from: from, to: "hidden_mobile_stronghold", forces: 2 }) }

test("from_outside: only the forces in the Polar Sink may enter", || {
    let g = triggered("from_outside");
    assert_refused(g, "ecaz", enter("basin"), "hms.enter");
    assert(g.quote("ecaz", enter("polar_sink")).ok);
});

test("from_anywhere: those in the Basin may too", || {
    let g = triggered("from_anywhere");
    g.act("ecaz", enter("basin"));
    assert_eq(g.forces("ecaz", "hidden_mobile_stronghold").total, 2);
});
