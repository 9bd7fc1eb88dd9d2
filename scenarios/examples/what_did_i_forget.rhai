// What did I forget? The variant in three_mistakes.rhai has an endless loop, a rule that never fires and a broken
// invariant. Random games find all three. The command `sandtable check three_mistakes` does the same.

test("check finds all three mistakes", || {
    let checkup = check("three_mistakes", #{ games: 8 });
    print(checkup);

    assert_eq(checkup.failures.map(|it| it.kind), ["loop", "invariant"]);
    assert_eq(checkup.failures[0].rules, ["house.rally"], "a Homeworld's reserves stand on it, and must fight again");
    assert_eq(checkup.failures[1].name, "nobody holds more than 2 favours", "`held <= 2` should be `held < 2`");
    assert(checkup.failures.all(|it| it.confirmed), "each scenario has been run, and fails");
    assert_eq(checkup.never_fired.map(|it| it.rule), ["house.free_ports"], "`&&` should be `||`");
});
