// The shape of a test.
test("a dial may end in a half", || {
    assert_eq(3.5 + 0.5, 4);
});
