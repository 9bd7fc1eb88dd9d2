//! Holds the solver against games whose values are known.

use std::rc::Rc;

use super::{ColumnMenus, Equilibrium, GameNode, HiddenGame, MatrixRow, WorkLeft};
use crate::odds::runner::Party;
use crate::state::Dice;

const LOYAL: &[(u64, f64)] = &[(0, 1.0)];

/// Each row has a `w` for each column that it beats. There is a menu for each hand.
fn plans(rows: &[&str], menus: &[&[usize]]) -> GameNode {
    let rows: Vec<_> = rows.iter().map(|row| MatrixRow::new(row.chars().map(|it| it == 'w'), 0)).collect();
    let columns = menus.iter().flat_map(|menu| menu.iter()).max().unwrap() + 1;
    let of_hand = (0..menus.len() as u32).collect();
    GameNode::Plans(
        rows,
        Rc::new(ColumnMenus { columns, menus: menus.iter().map(|it| it.to_vec()).collect(), of_hand }),
    )
}

fn solve(nodes: &[GameNode], hands: &[f64], betrayals: &[(u64, f64)]) -> Equilibrium {
    HiddenGame { nodes, hands, betrayals }.solve(-1.0, &WorkLeft::new(u64::MAX, &|| false))
}

#[track_caller]
fn assert_near(actual: &[f64], expected: &[f64]) {
    let is_near = actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6);
    assert!(is_near, "{actual:?} is not {expected:?}");
}

#[track_caller]
fn assert_value(found: &Equilibrium, value: f64) {
    assert_near(&[found.lower, found.upper], &[value; 2]);
}

#[test]
fn matching_pennies_is_played_half_and_half() {
    let found = solve(&[plans(&["w-", "-w"], &[&[0, 1]])], &[1.0], LOYAL);
    assert_value(&found, 0.5);
    assert_near(&found.own[0], &[0.5, 0.5]);
    assert_near(&found.foe[0], &[0.5, 0.5]);
}

#[test]
fn rock_paper_scissors_is_played_in_thirds() {
    // The seat loses a draw, and then wins one.
    for (rows, value) in [(["--w", "w--", "-w-"], 1.0 / 3.0), (["w-w", "ww-", "-ww"], 2.0 / 3.0)] {
        let found = solve(&[plans(&rows, &[&[0, 1, 2]])], &[1.0], LOYAL);
        assert_value(&found, value);
        assert_near(&found.own[0], &[1.0 / 3.0; 3]);
        assert_near(&found.foe[0], &[1.0 / 3.0; 3]);
    }
}

#[test]
fn dominated_rows_and_columns_get_no_share() {
    let found = solve(&[plans(&["--w", "w-w", "-ww", "---"], &[&[0, 1, 2]])], &[1.0], LOYAL);
    assert_value(&found, 0.5);
    assert_near(&found.own[0], &[0.0, 0.5, 0.5, 0.0]);
    assert_near(&found.foe[0], &[0.5, 0.5, 0.0]);
}

#[test]
fn unequal_shares_are_found() {
    // With shares a, a, a and b, the first three columns lose 2a and the last b. So b is 2a, and a is a fifth.
    let found = solve(&[plans(&["ww--", "-ww-", "w-w-", "---w"], &[&[0, 1, 2, 3]])], &[1.0], LOYAL);
    assert_value(&found, 0.4);
    assert_near(&found.own[0], &[0.2, 0.2, 0.2, 0.4]);
}

#[test]
fn a_row_that_may_be_betrayed_is_weighted() {
    // Heads is betrayed 1 time in 4, and the opponent then calls heads. Otherwise it picks the rarer side, so a share
    // of h for heads wins 3/4 of min(h, 1 - h).
    let GameNode::Plans(mut rows, menus) = plans(&["w-", "-w"], &[&[0, 1]]) else { unreachable!() };
    rows[0].risk = 1;
    assert_value(&solve(&[GameNode::Plans(rows, menus)], &[1.0], &[(0, 0.75), (1, 0.25)]), 0.375);
}

#[test]
fn each_hand_picks_for_itself() {
    // One hand has only the first column, one only the second, and one has both. A share of s for the first row wins
    // a * s + b * (1 - s) + c * min(s, 1 - s).
    let game = [plans(&["w-", "-w"], &[&[0], &[1], &[0, 1]])];
    let even = solve(&game, &[0.3, 0.2, 0.5], LOYAL);
    assert_value(&even, 0.5);
    assert_near(&even.own[0], &[0.5, 0.5]);
    assert_near(&even.foe[0], &[0.5, 0.5]);
    let lopsided = solve(&game, &[0.7, 0.1, 0.2], LOYAL);
    assert_value(&lopsided, 0.7);
    assert_near(&lopsided.own[0], &[1.0, 0.0]);
}

#[test]
fn an_open_choice_can_give_a_hand_away() {
    // The first option is open only to the first hand, and there the seat has only the row that it beats. That leaves
    // the second hand alone at the other option, where it is found out.
    let menus: [&[&[usize]]; 2] = [&[&[0], &[]], &[&[0], &[1]]];
    let game = [GameNode::Choice(Party::Foe, vec![1, 2]), plans(&["-"], menus[0]), plans(&["w-", "-w"], menus[1])];
    assert_value(&solve(&game, &[0.7, 0.3], LOYAL), 0.3);
}

#[test]
fn the_seat_takes_its_better_option() {
    let thirds = plans(&["--w", "w--", "-w-"], &[&[0, 1, 2]]);
    let found =
        solve(&[GameNode::Choice(Party::Own, vec![1, 2]), thirds, plans(&["w-", "-w"], &[&[0, 1]])], &[1.0], LOYAL);
    assert_value(&found, 0.5);
    assert_near(&found.own[0], &[0.0, 1.0]);
}

/// Rows beat columns at random, and each of 12 hands has some of the columns.
fn random_game(seed: u64, rows: usize) -> [GameNode; 1] {
    let dice = &mut Dice::new(seed);
    let rows = (0..rows).map(|row| MatrixRow::new((0..20).map(|_| dice.below(2) == 0), 1 << (row % 2))).collect();
    let menus = (0..12).map(|first| (first..20).filter(|it| *it == first || dice.below(2) == 0).collect()).collect();
    [GameNode::Plans(rows, Rc::new(ColumnMenus { columns: 20, menus, of_hand: (0..12).collect() }))]
}

#[test]
fn the_bounds_meet_in_random_games_and_hold_when_the_work_runs_out() {
    for (seed, rows) in (0..).zip([5, 15, 15, 25, 25, 450]) {
        let nodes = random_game(seed, rows);
        let game = HiddenGame { nodes: &nodes, hands: &[1.0 / 12.0; 12], betrayals: &[(0, 0.8), (1, 0.1), (2, 0.1)] };
        let solve = |steps| game.solve(-1.0, &WorkLeft::new(steps, &|| false));
        let solved = solve(u64::MAX);
        assert_value(&solved, solved.lower);
        for part in [0, 40_000, 100_000].map(solve) {
            assert!(part.lower <= solved.upper + 1e-6 && solved.lower <= part.upper + 1e-6, "seed {seed}");
        }
        assert!(solve(0).lower < solved.lower, "seed {seed}");
    }
}
