//! Runaway and damaged input ends with an error and a status, never a panic or a signal.

use crate::desk::Desk;

const SHARED_TEXT: &str = r#"let s = ""; s.pad(1 << 20, "x"); let a = []; for i in 0..100000 { a.push(s); }"#;

#[test]
fn each_limit_has_a_flag() {
    let desk = Desk::new();
    let run = |script: &str, flag, value| desk.write("a.rhai", script).run(&["run", "a.rhai", flag, value]);
    run("loop {}", "--max-operations", "100").ends(1).complains("100 operations; --max-operations");
    run("loop {}", "--max-seconds", "0").ends(1).complains("0 seconds; --max-seconds");
    run(r#"let s = "x"; loop { s += s; }"#, "--max-memory", "64").ends(1).complains("--max-memory");

    let deep = "fn depth(n) { if n == 0 { 0 } else { 1 + depth(n - 1) } } print(depth(100));";
    run(deep, "--max-depth", "64").ends(1).complains("--max-depth");
    run(deep, "--max-depth", "101").ends(0).prints("100");

    let long = format!("/*{}*/ print(1);", " ".repeat(1 << 20));
    run(&long, "--max-file-size", "1").ends(2).complains("larger than 1 MiB; --max-file-size");
    run(&long, "--max-file-size", "2").ends(0).prints("1");
}

#[test]
fn one_operation_cannot_take_all_memory() {
    let desk = Desk::new();
    for last in ["print(a)", "position(#{ seats: a })", "#{ a: a }.to_json()"] {
        let ran = desk.write("a.rhai", &format!("{SHARED_TEXT} {last};")).run(&["run", "a.rhai", "--max-memory", "64"]);
        ran.ends(1).complains("--max-memory raises it");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_system_that_runs_out_first_is_named() {
    let desk = Desk::new();
    desk.write("a.rhai", r#"let s = "x"; loop { s += s; }"#);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -v 600000; exec "$0" run "$1" --max-seconds 600"#, crate::desk::PROGRAM]);
    let output = shell.arg(desk.path("a.rhai")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("memory allocation of"));
}

#[test]
fn the_longest_chain_of_closures_fits_the_stack() {
    let desk = Desk::new();
    desk.write("a.rhai", "let f = || 1; loop { let before = f; f = || before.call(); }");
    desk.run(&["run", "a.rhai", "--max-seconds", "600"]).ends(1).complains("5000000 operations");
}

#[test]
fn a_refused_save_leaves_the_game_and_the_file_as_they_were() {
    let desk = Desk::new();
    desk.type_in(":save whole.json\n").ends(0);
    let whole = desk.read("whole.json");
    let damaged = [
        (whole[..whole.len() / 2].to_owned(), "EOF"),
        (whole.replacen("\"format\":1", "\"format\":999", 1), "format 999"),
        (whole.replacen("\"turn\":", "\"turn\":9", 1), "cannot be loaded"),
        (format!("{{\"format\":1,\"setup\":{}", "[".repeat(100_000)), "cannot be loaded"),
    ];
    for (text, cause) in damaged {
        desk.write("bad.json", &text);
        desk.type_in(":load bad.json\n:save again.json\n").ends(1).complains(cause);
        assert_eq!((desk.read("again.json"), desk.read("bad.json")), (whole.clone(), text));
    }
}

#[test]
fn a_save_opens_however_an_editor_has_kept_it() {
    let desk = Desk::new();
    desk.type_in(":save my game é.json\n").ends(0);
    let whole = desk.read("my game é.json");
    let edited = format!("\u{feff}{:#}", whole.parse::<serde_json::Value>().unwrap());
    let edited = edited.replace("\n  ", "\r\n\t");
    let utf16 = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.into_bytes(), utf16] {
        std::fs::write(desk.path("edited.json"), bytes).unwrap();
        desk.type_in("g.step();\n:load edited.json\n:save again.json\n").ends(0);
        assert_eq!(desk.read("again.json"), whole);
    }
}
