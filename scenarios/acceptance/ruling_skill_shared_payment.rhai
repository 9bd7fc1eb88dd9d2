// The Bureaucrat and the Spice Banker look at the whole of a price that allies share, or at each ally's own part.

// Atreides ships to Arrakeen, and its ally helps to pay.
fn shipped(option, payee, skill, own, ally) {
    let g = position(#{
        seats: ["atreides", "harkonnen", "emperor", payee], modules: ["leader_skills"],
        rulings: #{ skill_shared_payment: option }, skills: #{ caid: skill }, alliances: [["atreides", "harkonnen"]],
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: own + ally, ally_pays: ally }));
    g
}

fn diverts(option, own, ally) {
    shipped(option, "guild", "bureaucrat", own, ally).quote("emperor", power("skill.bureaucrat")).ok
}

fn earns(option, own, ally) {
    shipped(option, "fremen", "spice_banker", own, ally).held_spice.emperor
}

test("whole: 3 and 3 are a payment of 6", || {
    assert_eq([diverts("whole", 3, 3), diverts("whole", 2, 2)], [true, false]);
    assert_eq([earns("whole", 3, 3), earns("whole", 2, 1)], [1, 0]);
});

test("per_payer: either ally's part must be large enough by itself", || {
    assert_eq(
        [diverts("per_payer", 4, 4), diverts("per_payer", 5, 1), diverts("per_payer", 1, 5)], [false, true, true],
    );
    assert_eq([earns("per_payer", 3, 3), earns("per_payer", 4, 1), earns("per_payer", 1, 4)], [0, 1, 1]);
});

test("under either option, 2 are diverted once and both allies pay in full", || {
    for option in ["whole", "per_payer"] {
        let g = shipped(option, "guild", "bureaucrat", 5, 6);
        g.act("emperor", power("skill.bureaucrat"));
        assert_eq([g.spice.atreides, g.spice.harkonnen, g.spice.guild], [10 - 5, 10 - 6, 5 + 5 + 6 - 2]);
    }
});
