// An Auditor who is called a traitor still audits, or does not.

fn revealed(option, guilds) {
    let g = position(#{
        seats: ["choam", "guild"], mode: "advanced", phase: "battle", rulings: #{ auditor_traitor: option },
        forces: #{ choam: #{ carthag: 1 }, guild: #{ carthag: 1 } },
        traitors: #{ guild: ["auditor"] }, hands: #{ guild: ["crysknife", "baliset", "kulon"] },
    });
    g.act("choam", fight(#{ place: "carthag", against: "guild" }));
    g.act("choam", plan(#{ dial: 0, leader: "auditor" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" } + guilds));
    g
}

// What the Guild pays to buy off the audit, which is 1 for each card.
fn cards_audited(g) {
    g.act("choam", power("choam.audit"));
    g.quote("guild", choose(true)).cost
}

test("audits: he audits 1 card, as a dead Auditor does", || {
    let g = revealed("audits", #{});
    g.act("guild", reveal_traitor());
    assert_eq(cards_audited(g), 1);
});

test("no_audit: there is no audit", || {
    let g = revealed("no_audit", #{});
    g.act("guild", reveal_traitor());
    assert(!g.quote("choam", power("choam.audit")).ok);
});

test("no_audit: an Auditor whom a weapon kills still audits 1 card", || {
    assert_eq(cards_audited(revealed("no_audit", #{ weapon: "crysknife" })), 1);
});
