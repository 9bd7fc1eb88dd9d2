// Moritani's Cunning only places a Terror token from the supply, or may move one on the board too.

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn mentat(option) {
    table(["moritani", "guild"], #{ moritani: "moritani" }, #{
        phase: "mentat", rulings: #{ cunning_terror_move: option }, terror: #{ carthag: ["robbery"] },
    })
}

fn to_basin(token) { nexus("moritani_cunning", #{ token: token, to: "basin" }) }

test("placing_only: a token in Carthag cannot be moved to the Basin", || {
    let g = mentat("placing_only");
    assert_refused(g, "moritani", to_basin("robbery"), "nexus_card.moritani_cunning");
    assert(can(g, "moritani", to_basin("atomics")));
});

test("moving_too: it can", || {
    let g = mentat("moving_too");
    assert(can(g, "moritani", to_basin("atomics")));
    g.act("moritani", to_basin("robbery"));
    assert_eq(g.terror, #{ basin: ["robbery"] });
});
