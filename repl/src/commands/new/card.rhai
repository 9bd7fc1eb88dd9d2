// THE_NAME: a Treachery card of your own. Change what it does, and then run `sandtable test THE_ID.rhai`.

fn variant() {
    #{
        // For a card that works as a printed one does, add `like: "crysknife"` here and take the rule out.
        cards: #{ "THE_ID": #{ name: "THE_NAME", copies: 1 } },
        rules: [
            #{
                id: "card.THE_ID",
                text: "Play it at any time to take 3 spice from the bank, and then discard it.",
                choice: #{
                    at_will: "any_time",
                    run: |pick| pay(#{ from: "bank", to: pick.seat, spice: 3 }),
                },
            },
        ],
    }
}

test("it brings 3 spice, and is discarded", || {
    let g = position(#{ seats: ["guild", "emperor"], hands: #{ guild: ["THE_ID"] }, variant: "THE_ID.rhai" });
    let before = g.spice.guild;
    g.act("guild", play("THE_ID"));
    assert_eq(g.spice.guild, before + 3);
    assert_eq(g.discards, ["THE_ID"]);
});
