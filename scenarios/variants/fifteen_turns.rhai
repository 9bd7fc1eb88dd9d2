// A house rule: the game lasts 15 turns.

fn variant() {
    #{ patch: #{ "game.length": #{ turns: 15 } } }
}

test("the Guild wins by default after turn 15, and not after turn 10", || {
    for turn in [10, 15] {
        let g = position(#{ seats: ["emperor", "guild"], turn: turn, phase: "mentat", variant: "fifteen_turns" });
        g.skip_to("storm");
        assert_eq(g.winners, if turn == 15 { ["guild"] } else { [] });
    }
});
