// Can Ecaz and its ally win by turn 3, on two Homeworlds and a stronghold? What is the cheapest line?

let g = position(#{
    seats: ["guild", "ecaz", "atreides", "harkonnen"],
    alliances: [["ecaz", "guild"]],
    forces: #{
        guild: #{ tueks_sietch: 5 },
        ecaz: #{ "pasty_mesa:5": 1 },
        atreides: #{ arrakeen: 10, caladan: 0 },
        harkonnen: #{ carthag: 10, giedi_prime: 1 },
    },
    spice: #{ ecaz: 0 },
    next_storm: 2,
});

test("the cheapest win by the end of turn 3", || {
    let search = find_line(g, #{
        seats: ["ecaz", "guild"],
        goal: |g| g.victory == "ecaz.high",
        turn: 3,
        only: [ship(#{ to: "caladan" }), ship(#{ to: "giedi_prime" }), move(#{ to: "tueks_sietch" })],
    });
    print(search);

    // Feyd Rautha and low Giedi Prime make 6 + 2. The Guild wins a tie, so Staban Tuek (5) needs a dial of 3, and a
    // fourth force must survive. Empty Caladan takes 1. The Guild pays half, rounded up.
    assert(search.complete);
    assert_eq(search.spice, 4 / 2 + 1);

    g.play(search.line);
    assert_eq(g.victory, "ecaz.high");
});
