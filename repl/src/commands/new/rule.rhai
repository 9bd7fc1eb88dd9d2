// THE_NAME: a house rule of your own. Change what it does, and then run `sandtable test THE_ID.rhai`.

fn variant() {
    #{
        // A parameter is a number that you can try other values of, as with `--param surcharge=2`.
        params: #{ surcharge: 1 },
        rules: [
            #{
                id: "house.THE_ID",
                title: "THE_NAME",
                text: "Every shipment costs a surcharge, which is usually 1 spice.",
                on: #{ fare: |it, table| it.spice += table.params.surcharge },
            },
        ],
    }
}

test("2 forces to a stronghold cost 2, and 1 more", || {
    let g = position(#{ seats: ["atreides", "harkonnen"], variant: "THE_ID.rhai" });
    assert_eq(g.quote("atreides", ship(#{ to: "carthag", forces: 2 })).cost, 2 + 1);
});
