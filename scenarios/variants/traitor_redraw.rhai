// A house rule: Harkonnen may redraw its traitors.

fn variant() {
    #{
        rules: [#{
            id: "harkonnen.redraw",
            title: "Redrawing the traitors",
            text: "At setup Harkonnen may once shuffle all its Traitor cards back into the deck, and draw as many.",
            owner: "harkonnen",
            on: #{ traitors_kept: |it| offer() },
            choice: #{
                run: |pick, table| {
                    let held = table.traitors("harkonnen");
                    for leader in held { return_traitor(#{ faction: "harkonnen", leader: leader }) }
                    draw_traitor(#{ faction: "harkonnen", count: held.len() });
                },
            },
        }],
    }
}

test("it returns 4 and draws 4, and nobody else sees which", || {
    let g = new_game(#{ seats: ["harkonnen", "guild", "emperor", "atreides"], variant: "traitor_redraw" });
    while g.prompts[0].seat != "harkonnen" { g.step(); }
    let first = g.traitors.harkonnen;
    g.act("harkonnen", power("harkonnen.redraw"));
    assert_eq(g.traitors.harkonnen.len(), 4);
    assert(g.traitors.harkonnen != first);
    let seen = g.view("guild").events("harkonnen.redraw").map(|event| event.text);
    assert(first.all(|traitor| seen.all(|text| !text.contains(leader(traitor).name))));
});
