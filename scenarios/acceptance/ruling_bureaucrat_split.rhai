// The Bureaucrat takes its 2 before an occupied Homeworld halves a payment, or afterwards from the native's half.

// What the Emperor and the occupier of Kaitain gain from a sale, or `()` if the Bureaucrat cannot act on it.
fn gains(option, price) {
    let g = position(#{
        seats: ["atreides", "emperor", "harkonnen", "guild"], modules: ["leader_skills", "homeworlds"],
        phase: "bidding", rulings: #{ bureaucrat_split: option }, skills: #{ guild_rep: "bureaucrat" },
        forces: #{ emperor: #{ kaitain: 0 }, harkonnen: #{ kaitain: 1 } },
    });
    g.act("atreides", bid(price));
    if !g.quote("guild", power("skill.bureaucrat")).ok { return; }
    g.act("guild", power("skill.bureaucrat"));
    assert_eq(g.spice.atreides, 10 - price);
    [g.spice.emperor - 10, g.spice.harkonnen - 10]
}

test("before_split: the whole payment must be 5, and what is left of it is halved", || {
    assert_eq(gains("before_split", 8), [(8 - 2) / 2, (8 - 2) / 2]);
    assert_eq([gains("before_split", 5), gains("before_split", 4)], [[2, 1], ()]);
});

test("after_split: the Emperor's half must be 5, and loses both", || {
    assert_eq([gains("after_split", 9), gains("after_split", 8)], [[5 - 2, 4], ()]);
});
