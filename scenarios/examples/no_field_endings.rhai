// Every ending of one shipment into a stronghold with a Terror token, an Ambassador and a Bene Gesserit fighter.

let g = position(#{
    seats: ["richese", "moritani", "ecaz", "bene_gesserit"],
    mode: "advanced",
    forces: #{ bene_gesserit: #{ carthag: 1 }, moritani: #{ grumman: 7 } },
    terror: #{ carthag: ["robbery"] },
    ambassadors: #{ carthag: "emperor" },
});

test("a No-Field with 3 forces beside it", || {
    let all = explore(g, "richese", ship(#{ to: "carthag", no_field: 3, forces: 3 }));
    print(all);

    // Bene Gesserit stays a fighter and sends 0, 1 or 2 to the Polar Sink, or turns advisor and may also send one along.
    let bene_gesserit = 3 + 4;
    // Ecaz triggers its Ambassador, or does not.
    let ecaz = 2;
    // Moritani passes, robs Richese, draws a card instead, or has its offer of an alliance accepted.
    let moritani = 4;
    assert(all.complete);
    assert_eq(all.endings.len(), bene_gesserit * ecaz * moritani);
});

test("a No-Field alone counts as 1, and low Grumman needs 3 for Terror", || {
    let all = explore(g, "richese", ship(#{ to: "carthag", no_field: 3 }));
    assert_eq(all.endings.len(), (3 + 4) * 2);
    assert(all.endings.all(|ending| ending.game.terror.carthag == ["robbery"]));
});
