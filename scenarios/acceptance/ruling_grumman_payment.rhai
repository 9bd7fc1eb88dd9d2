// High Grumman pays its 4 spice for either operation, only for a removal, or whatever Moritani does.

fn collection(option, more) {
    position(#{
        seats: ["moritani", "emperor"],
        phase: "collection",
        rulings: #{ grumman_payment: option },
        terror: #{ carthag: ["robbery"] },
    } + more)
}

fn income(g) {
    g.skip_to("mentat");
    g.seat("moritani").spice - 12
}

// What Moritani earns by adding a token, by removing one, by declining, and with no token on the board.
fn incomes(option) {
    let adding = collection(option, #{});
    adding.act("moritani", power("grumman.high", #{ token: "sabotage", to: "carthag" }));
    let added = income(adding);

    let removing = collection(option, #{});
    removing.act("moritani", power("grumman.high", #{ token: "robbery" }));
    [added, income(removing), income(collection(option, #{})), income(collection(option, #{ terror: #{} }))]
}

test("either_operation: adding or removing pays, and doing neither does not", || {
    assert_eq(incomes("either_operation"), [4, 4, 0, 0]);
});

test("removal_only: only removing pays", || {
    assert_eq(incomes("removal_only"), [0, 4, 0, 0]);
});

test("always: being high pays, once, with or without an operation", || {
    assert_eq(incomes("always"), [4, 4, 4, 4]);
});

test("always: a low Grumman still pays nothing", || {
    assert_eq(income(collection("always", #{ forces: #{ moritani: #{ grumman: 7 } } })), 0);
});
