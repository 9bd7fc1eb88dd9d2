// The revived Duke is set aside, or is Ecaz's.

fn tanks(option, more) {
    position(#{
        seats: ["ecaz", "guild"], phase: "revival", rulings: #{ duke_after_revival: option },
        dead_leaders: ["duke_prad_vidal"],
    } + more)
}

fn revived(option, more) {
    let g = tanks(option, more);
    g.act("ecaz", revive(#{ leader: "duke_prad_vidal" }));
    g.settle();
    assert_eq([g.dead_leaders, g.spice.ecaz], [[], 12 - 5]);
    g
}

test("set_aside: nobody has him", || assert_eq(revived("set_aside", #{}).duke, ()));

test("ecaz_holds: Ecaz has him past the end of the turn", || {
    let g = revived("ecaz_holds", #{});
    g.skip_to("storm");
    assert_eq(g.duke, "ecaz");
});

test("ecaz_holds: he is set aside after one battle", || {
    let g = revived("ecaz_holds", #{ forces: #{ ecaz: #{ carthag: 1 }, guild: #{ carthag: 1 } } });
    g.skip_to("battle");
    g.act("ecaz", fight(#{ place: "carthag", against: "guild" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "duke_prad_vidal" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.settle();
    assert_eq(g.duke, ());
});

test("ecaz_holds: the Ghola card gives him to Ecaz too", || {
    let g = tanks("ecaz_holds", #{ hands: #{ ecaz: ["ghola"] } });
    g.act("ecaz", play("ghola", #{ leader: "duke_prad_vidal" }));
    assert_eq(g.duke, "ecaz");
});

test("under either option he goes to an occupier of the world of Ecaz", || {
    for option in ["set_aside", "ecaz_holds"] {
        assert_eq(revived(option, #{ occupiers: #{ ecaz: "guild" } }).duke, "guild");
    }
});
