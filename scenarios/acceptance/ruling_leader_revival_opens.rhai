// Leader revival opens when all five leaders are out of use at once, or when each of them has died at some time.

// Duncan Idaho has died and come back by the Ghola card. Three others are dead, and Dr. Yueh then dies in battle.
fn bereaved(option, dead) {
    let g = position(#{
        seats: ["harkonnen", "atreides"], phase: "battle", rulings: #{ leader_revival_opens: option },
        forces: #{ harkonnen: #{ carthag: 1 }, atreides: #{ carthag: 1 } },
        hands: #{ harkonnen: ["crysknife"], atreides: ["ghola"] },
        dead_leaders: dead, decks: #{ spice: ["red_chasm"] },
    });
    g.act("atreides", play("ghola", #{ leader: "duncan_idaho" }));
    g.act("harkonnen", fight(#{ place: "carthag", against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu", weapon: "crysknife" }));
    g.act("atreides", plan(#{ dial: 0, leader: "dr_wellington_yueh" }));
    g.skip_to("revival");
    g
}

fn four() { ["duncan_idaho", "thufir_hawat", "lady_jessica", "gurney_halleck"] }

fn gurney() { revive(#{ leader: "gurney_halleck" }) }

test("none_left: the leader who came back keeps revival shut", || {
    assert_refused(bereaved("none_left", four()), "atreides", gurney(), "revival.leader_open");
});

test("each_died_once: all five have died, so one may be revived", || {
    let g = bereaved("each_died_once", four());
    g.act("atreides", gurney());
    assert_eq(g.spice.atreides, 10 - 4);
    assert("gurney_halleck" in g.seat("atreides").leaders);
});

test("each_died_once: a leader who has never died still keeps revival shut", || {
    let g = bereaved("each_died_once", ["duncan_idaho", "thufir_hawat", "gurney_halleck"]);
    assert_refused(g, "atreides", gurney(), "revival.leader_open");
});

test("each_died_once: a position counts the earlier deaths that it states", || {
    let g = position(#{
        seats: ["harkonnen", "atreides"], rulings: #{ leader_revival_opens: "each_died_once" },
        dead_leaders: four(), past: #{ deaths: #{ dr_wellington_yueh: 1 } },
    });
    assert_eq(g.leader_revival_open, ["atreides"]);
});
