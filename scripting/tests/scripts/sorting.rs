//! Sorting gives the right order or an error.

use crate::common::{assert_says, error, transcript};

#[test]
fn every_form_sorts() {
    transcript(
        r#"
        let a = [2, 3, 1];
        assert_eq(a.order(), [1, 2, 3]);
        assert_eq(a.order_desc(), [3, 2, 1]);
        assert_eq(a.order(|x, y| y - x), [3, 2, 1]);
        assert_eq(a.order_by(|x, y| x < y), [1, 2, 3]);
        assert_eq(a, [2, 3, 1]);
        a.sort();
        assert_eq(a, [1, 2, 3]);
        a.sort_desc();
        assert_eq(a, [3, 2, 1]);
        a.sort_by(|x, y| x - y);
        assert_eq(a, [1, 2, 3]);
        assert_eq(["guild", "ecaz"].order(), ["ecaz", "guild"]);
        assert_eq([0.5, 0.25, 1.5].order(|x, y| x - y), [0.25, 0.5, 1.5]);
        assert_eq(["bb", "a", "aa", "b"].order(|x, y| x.len() - y.len()), ["a", "b", "bb", "aa"], "ties keep their order");
        "#,
    );
}

#[test]
fn an_order_that_contradicts_itself_keeps_every_item() {
    transcript(
        r#"
        let a = [];
        for i in 0..200 { a.push(i * 7 % 200); }
        let calls = 0;
        assert_eq(a.order(|x, y| { calls += 1; calls % 3 - 1 }).order(), a.order());
        assert_eq(a.map(|n| if n % 3 == 0 { 0.0 / 0.0 } else { n.to_float() }).order().len(), 200);
        "#,
    );
}

#[test]
fn what_cannot_be_sorted_is_an_error() {
    assert_says(error("[#{ spice: 2 }, #{ spice: 1 }].sort(|a, b| a.spcie - b.spcie)"), "no property `spcie`");
    assert_says(error(r#"[2, 1].sort(|a, b| "less")"#), "must give a number");
    assert_says(error(r#"[2, "1"].sort()"#), "needs items that are all");
}

#[test]
fn dedup_keeps_the_first_of_a_run_and_does_not_swallow_an_error() {
    transcript("let a = [1, 3, 2, 4, 5]; a.dedup(|x, y| x % 2 == y % 2); assert_eq(a, [1, 2, 5]);");
    assert_says(error("[#{ spice: 2 }, #{ spice: 2 }].dedup(|a, b| a.spcie == b.spcie)"), "no property `spcie`");
    assert_says(error(r#"fn same(a, b) { throw "no" } [1, 1].dedup("same")"#), "no");
    assert_says(error("[1, 1].dedup(|a, b| a - b)"), "true or false");
}
