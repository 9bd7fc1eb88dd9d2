// A position has no past: it invents no claim or reward, and a save whose record of claims is damaged is refused.

// The Emperor has landed among the natives of Junction, and the Guild is alone on Giedi Prime.
fn mid_turn(phase) {
    position(#{
        seats: ["emperor", "guild", "harkonnen"], turn: 5, phase: phase,
        forces: #{
            emperor: #{ junction: #{ normal: 3, elite: 1 }, tanks: 2 },
            guild: #{ junction: 4, giedi_prime: 2, tueks_sietch: 5 },
            harkonnen: #{ carthag: 20 },
        },
        hands: #{ emperor: ["crysknife"] }, dead_leaders: ["burseg"],
    })
}

fn assert_damaged(g, good, bad, words) {
    let save = g.to_json();
    assert(save.contains(good));
    save.replace(good, bad);
    assert_error(|| from_json(save), words);
}

const CLAIM = `{"faction":"guild","turn":5,"cause":"sole"}`;

test("a position keeps every piece where it was put, and the rest at home or in the Tanks", || {
    let g = mid_turn("battle");
    assert_eq(g.forces("emperor", "junction"), #{ normal: 3, elite: 1, advisors: 0, total: 4 });
    assert_eq(g.forces("emperor", "kaitain").total, 20 - 4 - 2);
    assert_eq(g.forces("guild", "tanks").total, 20 - 4 - 2 - 5);
    assert_eq(g.forces("guild", "giedi_prime").total, 2);
});

test("it is marked as having no earlier record, unlike a game from setup, and a reload keeps the mark", || {
    assert(!from_json(mid_turn("battle").to_json()).has_history);
    assert(from_json(new_game(#{ seats: ["emperor", "guild"] }).to_json()).has_history);
});

test("it holds only the claim that the board shows: none for a garrison among natives, none from earlier turns", || {
    let g = mid_turn("battle");
    assert_eq(g.world("junction").claims, []);
    assert_eq(g.world("giedi_prime").claims, [#{ faction: "guild", turn: 5, cause: "sole", live: true }]);
});

test("a claim that the position states is marked as stated", || {
    let g = position(#{ seats: ["emperor", "guild"], occupiers: #{ junction: "emperor" } });
    assert_eq(g.world("junction").claims, [#{ faction: "emperor", turn: 2, cause: "stated", live: true }]);
});

test("a position after Collection pays no reward for that turn or any before it", || {
    let g = mid_turn("mentat");
    g.skip_to("storm");
    assert_eq(g.seat("guild").spice, 5);
    assert_eq(g.events("occupation.income"), []);
});

test("a save made in mid-battle keeps every piece and the sealed plan, and invents nothing", || {
    let g = mid_turn("battle");
    g.act("emperor", fight(#{ place: "junction" }));
    g.act("emperor", plan(#{ dial: 4, leader: "caid", weapon: "crysknife" }));

    let loaded = from_json(g.to_json());
    assert(!loaded.has_history);
    assert_eq([loaded.forces, loaded.spice, loaded.hands], [g.forces, g.spice, g.hands]);
    assert_eq([loaded.dead_leaders, loaded.worlds], [["burseg"], g.worlds]);

    loaded.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    loaded.settle();
    assert_eq(loaded.last_battle.total("emperor"), 4 + 3);
});

test("a save whose live claim is deleted is refused, not mended from the board", || {
    assert_damaged(mid_turn("battle"), CLAIM, "", "claim");
});

test("so is one that lacks the list of claims, or the events that record them", || {
    let g = mid_turn("battle");
    assert_damaged(g, `,"claims":[${CLAIM}]`, "", "claims");

    let save = parse_json(g.to_json());
    assert_eq(save.events.drain(|event| event.rule == "occupation.sole").len(), 1);
    assert_error(|| from_json(save.to_json()), "claims");
});

test("a save whose claim is malformed is refused", || {
    let g = mid_turn("battle");
    for claim in [
        `{"faction":"guild","turn":5}`,
        `{"faction":"guild","turn":5,"cause":"conquest"}`,
        `{"faction":"guild","turn":6,"cause":"sole"}`,
        `{"faction":"harkonnen","turn":5,"cause":"sole"}`,
        `{"faction":"fremen","turn":5,"cause":"sole"}`,
        `${CLAIM},${CLAIM}`,
    ] {
        assert_damaged(g, CLAIM, claim, "claim");
    }
});

test("a save that drops a claim from both the state and the record is refused while its garrison is alone", || {
    let save = parse_json(mid_turn("battle").to_json());
    save.state["public"].worlds.giedi_prime.claims = [];
    assert(save.events.drain(|event| event.rule.starts_with("occupation.")).len() > 0);
    assert_error(|| from_json(save.to_json()), "claim");
});
