//! What the REPL does about a crash.

use crate::desk::Desk;
use crate::terminal::Terminal;

const OFFER: &str = "Take it back as g?";

fn ship(forces: u8) -> String {
    format!(r#"g.act("atreides", ship(#{{ to: "arrakeen", forces: {forces} }}));"#)
}

/// Types a line at the prompt, and waits until it has been dealt with.
fn enter(repl: &mut Terminal, line: &str) {
    repl.type_line(line);
    repl.expect("\n");
    repl.expect("sandtable> ");
}

fn fresh_repl(desk: &Desk) -> Terminal {
    let mut repl = desk.terminal(&[]);
    assert!(!repl.expect("sandtable> ").contains(OFFER));
    repl
}

fn answer_offer(desk: &Desk, answer: &str) -> Terminal {
    let mut repl = desk.terminal(&[]);
    repl.expect(OFFER);
    repl.type_line(answer);
    repl.expect("sandtable> ");
    repl
}

#[track_caller]
fn assert_prints(repl: &mut Terminal, expression: &str, value: &str) {
    repl.type_line(&format!("`<${{{expression}}}>` + \"done\""));
    assert_eq!(repl.expect(">done").lines().last(), Some(&*format!("<{value}>done")));
    repl.expect("sandtable> ");
}

fn quit(mut repl: Terminal) {
    repl.type_line(":quit");
    repl.ends(0);
}

#[test]
fn the_game_is_offered_back_as_it_was_last_left() {
    let desk = Desk::new();
    let mut repl = fresh_repl(&desk);
    for line in [&ship(5), ":undo", &ship(2)] {
        enter(&mut repl, line);
    }
    repl.kill();

    quit(answer_offer(&desk, "later"));
    let mut repl = answer_offer(&desk, "");
    assert_prints(&mut repl, "g.spice.atreides", "8");
    assert_prints(&mut repl, r#"g.events("guild.income").filter(|it| it.spice != ()).len()"#, "1");

    // A game that was taken back is kept in its turn, through an undo.
    for line in ["g.skip_to(\"battle\");", "g.skip_to(\"mentat\");", ":undo"] {
        enter(&mut repl, line);
    }
    repl.kill();
    let mut repl = answer_offer(&desk, "yes");
    assert_prints(&mut repl, "g.phase + g.spice.atreides", "battle8");
    quit(repl);
    quit(fresh_repl(&desk));
}

#[test]
fn two_repls_at_once_each_keep_their_own() {
    let desk = Desk::new();
    let mut first = fresh_repl(&desk);
    enter(&mut first, &ship(1));
    let mut second = fresh_repl(&desk);
    enter(&mut second, &ship(3));
    enter(&mut second, r#"g = position(#{ seats: ["ecaz", "moritani"] });"#);
    second.kill();
    quit(first);

    let mut repl = answer_offer(&desk, "");
    assert_prints(&mut repl, "g.seats[0]", "ecaz");
    repl.kill();
    quit(answer_offer(&desk, "no"));
    quit(fresh_repl(&desk));
}

#[test]
fn a_damaged_game_is_reported_and_left_alone() {
    let (desk, file) = (Desk::new(), ".local/share/sandtable/repl/1-1.table");
    let mut repl = desk.write(file, "SQLite format 3\0, cut short").terminal(&[]);
    assert!(repl.expect("sandtable> ").contains("1-1.table: it is damaged"));
    enter(&mut repl, &ship(1));
    quit(repl);
    assert_eq!(desk.read(file), "SQLite format 3\0, cut short");
}
