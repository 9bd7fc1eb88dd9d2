// Bribes belong to the Advanced game, or to both games.

fn table(option, mode) {
    position(#{ seats: ["emperor", "guild"], mode: mode, rulings: #{ bribes_in_basic: option } })
}

fn offer() { bribe(#{ to: "guild", spice: 3 }) }

fn is_listed(g) { g.options("emperor").some(|it| it.action.name == "bribe") }

test("advanced_only: the Basic game has no bribes", || {
    let g = table("advanced_only", "basic");
    assert_refused(g, "emperor", offer(), "bribe.deal");
    assert(!is_listed(g));
    assert(table("advanced_only", "advanced").quote("emperor", offer()).ok);
});

test("always: a bribe in the Basic game waits in front of the shield until the Mentat Pause", || {
    let g = table("always", "basic");
    assert(is_listed(g));
    g.act("emperor", offer());
    assert_eq([g.spice.emperor, g.spice.guild, g.seat("guild").held_spice], [10 - 3, 5, 3]);
    g.skip_to("storm");
    assert_eq(g.spice.guild, 5 + 3);
});
