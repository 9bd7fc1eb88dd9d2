// CHOAM in Advanced battles: its half of the spice paid for forces, its support for an ally, and the Auditor.

fn table(keys) {
    position(#{ seats: ["emperor", "guild", "choam"], modules: [], mode: "advanced" } + keys)
}

// The first two seats have 6 forces each in the Basin, and the battle is named.
fn battle(seats, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(#{ seats: seats, phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin" }));
    g
}

fn between_others(keys) { battle(["emperor", "guild", "choam"], keys) }

fn paying(spice, leader) { plan(#{ dial: spice, spice: spice, leader: leader }) }

fn both_pay(g) {
    g.act("emperor", paying(5, "caid"));
    g.act("guild", paying(3, "guild_rep"));
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("CHOAM takes half of what each player pays for forces, rounded down for each", || {
    let g = between_others(#{});
    both_pay(g);
    g.settle();
    assert_eq(g.spice, #{ emperor: 10 - 5, guild: 5 - 3, choam: 2 + 2 + 1 });
});

test("what it pays itself goes wholly to the bank", || {
    let g = battle(["choam", "guild"], #{});
    g.act("choam", paying(2, "lady_jalma"));
    g.act("guild", paying(4, "guild_rep"));
    g.settle();
    assert_eq(g.spice.choam, 2 - 2 + 4 / 2);
});

test("it takes nothing when a traitor is revealed, though the loser pays", || {
    let g = between_others(#{ traitors: #{ emperor: ["guild_rep"] } });
    both_pay(g);
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq([g.spice.guild, g.spice.choam], [5 - 3, 2]);
});

test("an explosion does not cost it its half", || {
    let g = between_others(#{ hands: #{ emperor: ["lasgun", "shield"] } });
    g.act("emperor", plan(#{ dial: 4, spice: 4, leader: "caid", weapon: "lasgun", defense: "shield" }));
    g.act("guild", paying(2, "guild_rep"));
    g.settle();
    assert_eq(g.spice.choam, 2 + 2 + 1);
});

test("after a Karama it takes nothing from either side of that battle", || {
    let g = between_others(#{ hands: #{ guild: ["karama"] } });
    g.act("guild", karama("choam.force_payments"));
    both_pay(g);
    g.settle();
    assert_eq(g.spice, #{ emperor: 10 - 5, guild: 5 - 3, choam: 2 });
});

let allied = #{ alliances: [["choam", "emperor"]], spice: #{ choam: 6 }, hands: #{ guild: ["karama"] } };

fn supported(share) { plan(#{ dial: 5, spice: 5, leader: "caid", ally_pays: share }) }

test("it may pay some or all for its ally's forces, and takes half only of what the ally pays", || {
    for share in [2, 5] {
        let g = between_others(allied);
        g.act("emperor", supported(share));
        g.act("guild", paying(0, "guild_rep"));
        g.settle();
        assert_eq([g.spice.emperor, g.spice.choam], [10 - (5 - share), 6 - share + (5 - share) / 2]);
    }
});

test("it pays no more than it holds or than the plan costs, and the ally cannot do the same for it", || {
    assert(!between_others(allied).quote("emperor", supported(6)).ok);
    assert(!between_others(allied + #{ spice: #{ choam: 2 } }).quote("emperor", supported(3)).ok);
    let g = battle(["choam", "guild", "emperor"], allied);
    assert(!g.quote("choam", plan(#{ dial: 2, spice: 2, leader: "lady_jalma", ally_pays: 2 })).ok);
});

test("a Karama stops that support for the battle", || {
    let g = between_others(allied);
    g.act("guild", karama("choam.alliance_support"));
    assert(!g.quote("emperor", supported(2)).ok);
    assert(g.quote("emperor", paying(5, "caid")).ok);
});

test("the ally can then promise no dial that would need CHOAM's spice", || {
    let hands = #{ guild: ["karama", "truthtrance"] };
    let g = between_others(allied + #{ spice: #{ emperor: 0, choam: 6 }, hands: hands });
    g.act("choam", power("alliance.pay", #{ spice: 6 }));
    g.act("guild", karama("choam.alliance_support"));
    g.act("guild", play("truthtrance", #{ faction: "emperor", ask: "plan", dial: 4 }));
    assert_refused(g, "emperor", choose(true), "truthtrance.binding", "6 unsupported forces dial 3");
});

// The Auditor has met this Guild plan, behind the Guild Representative unless it says otherwise.
fn audited(hand, guild, keys) {
    let g = battle(["choam", "guild"], #{ hands: #{ guild: hand } } + keys);
    g.act("choam", paying(0, "auditor"));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" } + guild));
    g
}

// The cards of the Guild's hand that the audit has shown to CHOAM.
fn seen(g) {
    let told = g.view("choam").events("choam.audit").map(|event| event.text);
    let hand = g.hands.guild;
    hand.filter(|id| {
        let name = card(id).name;
        told.some(|text| text.contains(name))
    })
}

fn audit(g, bought_off) {
    g.act("choam", power("choam.audit"));
    g.act("guild", choose(bought_off));
    g.settle();
}

fn own_five() { ["lady_jalma", "frankos_aru", "duke_verdun", "rajiv_londine", "viscount_tull"] }

test("the Auditor is a sixth leader of strength 2, with a Traitor card, in Advanced only", || {
    assert("auditor" !in table(#{ mode: "basic" }).seat("choam").leaders);
    let g = audited([], #{}, #{ traitors: #{ guild: ["auditor"] } });
    assert_eq(g.seat("choam").leaders.len(), 6);
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq([g.dead_leaders, g.spice.guild], [["auditor"], 5 + 2]);
});

test("Harkonnen cannot capture the Auditor", || {
    let g = battle(["harkonnen", "choam"], #{ dead_leaders: own_five() });
    g.act("harkonnen", paying(0, "feyd_rautha"));
    g.act("choam", paying(0, "auditor"));
    g.act("harkonnen", power("harkonnen.capture"));
    g.settle();
    assert_eq([g.seat("choam").leaders, g.captives], [["auditor"], []]);
});

test("CHOAM may revive the Auditor while its other leaders live, and again after a second death", || {
    let g = table(#{
        seats: ["choam", "guild"], phase: "revival", dead_leaders: ["auditor", "lady_jalma"],
        forces: #{ choam: #{ basin: 1 }, guild: #{ basin: 1 } }, hands: #{ guild: ["chaumas"] },
        decks: #{ spice: ["old_gap", "red_chasm"] },
    });
    g.act("choam", revive(#{ leader: "auditor" }));
    assert_eq(g.spice.choam, 2 - 2);
    g.skip_to("battle");
    g.act("choam", fight(#{ place: "basin" }));
    g.act("choam", paying(0, "auditor"));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "chaumas" }));
    g.skip_to("revival");
    assert_eq(g.face_down_leaders, []);
    assert(g.quote("choam", revive(#{ leader: "auditor" })).ok);
});

test("the Auditor is CHOAM's one leader for the turn", || {
    let g = table(#{ phase: "revival", dead_leaders: own_five() + ["auditor"], spice: #{ choam: 10 } });
    g.act("choam", revive(#{ leader: "auditor" }));
    assert_refused(g, "choam", revive(#{ leader: "viscount_tull" }), "revival.leader");
});

test("alive or dead, the Auditor has no part in opening leader revival", || {
    let tull = revive(#{ leader: "viscount_tull" });
    assert(table(#{ phase: "revival", dead_leaders: own_five() }).quote("choam", tull).ok);
    let g = table(#{ phase: "revival", dead_leaders: own_five().extract(1) + ["auditor"] });
    assert_refused(g, "choam", tull, "revival.leader_open");
});

let three = ["lasgun", "hajr", "stunner"];

test("after the Auditor's battle, won or lost, CHOAM may see 2 cards of the opponent's hand", || {
    for leader in ["guild_rep", "staban_tuek"] {
        let g = audited(three, #{ leader: leader }, #{});
        audit(g, false);
        assert_eq(seen(g).len(), 2);
    }
});

test("the cards are picked at random, and a third faction learns none", || {
    let pairs = #{};
    for seed in 0..3 {
        let g = audited(three, #{}, #{ seats: ["choam", "guild", "emperor"], seed: seed });
        audit(g, false);
        pairs[seen(g).to_string()] = true;
        assert(g.view("emperor").log.all(|event| !event.text.contains("Lasgun") && !event.text.contains("Hajr")));
    }
    assert(pairs.len() > 1);
});

test("it sees 1 if the Auditor died", || {
    let g = audited(three, #{ weapon: "stunner" }, #{});
    audit(g, false);
    assert(seen(g) in [["lasgun"], ["hajr"]]);
});

test("cards played in the battle are left out", || {
    let g = audited(["shield", "baliset", "hajr"], #{
        leader: "staban_tuek", weapon: "baliset", defense: "shield",
    }, #{});
    audit(g, false);
    assert_eq(seen(g), ["hajr"]);
});

test("the opponent may buy off the whole audit, at 1 spice for each card that CHOAM would see", || {
    for price in [[three, 2], [["hajr"], 1]] {
        let g = audited(price[0], #{}, #{});
        audit(g, true);
        assert_eq([g.spice.guild, g.spice.choam, seen(g)], [5 - price[1], 2 + price[1], []]);
    }
});

test("it cannot buy off a part", || {
    let g = audited(three, #{}, #{ spice: #{ guild: 1 } });
    g.act("choam", power("choam.audit"));
    assert_refused(g, "guild", choose(true), "choam.audit");
    g.settle();
    assert_eq([g.spice.guild, seen(g).len()], [1, 2]);
});

test("no other leader audits", || {
    let g = battle(["choam", "guild"], #{ hands: #{ guild: three } });
    g.act("choam", paying(0, "lady_jalma"));
    g.act("guild", paying(0, "guild_rep"));
    assert(!g.quote("choam", power("choam.audit")).ok);
});

test("a Karama stops the audit as it is tried", || {
    let g = audited(three + ["karama"], #{}, #{});
    g.declare("choam", power("choam.audit"));
    g.act("guild", karama("choam.audit"));
    assert(!g.quote("choam", power("choam.audit")).ok);
    g.settle();
    assert_eq([seen(g), g.spice.guild], [[], 5]);
});
