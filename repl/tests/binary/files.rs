//! Nothing that the program writes destroys a file, and each file is as open or as private as it should be.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

use crate::desk::{Desk, PROGRAM};

const SHIP: &str = "g.act(\"atreides\", ship(#{ to: \"carthag\", forces: 5 }));\n";

fn mode(desk: &Desk, name: &str) -> u32 {
    fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_file_of_another_kind_is_replaced_only_by_force() {
    for (name, command, input) in [
        ("notes.md", "", ":save notes.md\n"),
        ("case.rhai", "report invasion -o case.rhai", ""),
        ("notes", "sim --players 2 --show 0 --save notes", ""),
    ] {
        let (desk, command): (_, Vec<_>) = (Desk::new(), command.split_whitespace().collect());
        let refused = desk.write(name, "mine").pipe(&command, input);
        assert_ne!(refused.complains("is there already").complains("--force").status, Some(0));
        assert_eq!(desk.read(name), "mine");

        desk.pipe(&[&command[..], &["--force"]].concat(), input).ends(0);
        assert_ne!(desk.read(name), "mine");
    }
}

#[test]
fn a_save_at_a_prompt_takes_force_after_its_name() {
    let desk = Desk::new();
    desk.write("my notes.md", "mine").type_in(":save my notes.md --force\n").ends(0);
    assert!(desk.read("my notes.md").starts_with("{\"format\""));

    let ran = desk.write("notes.md", "mine").pipe(&["play", "--seat", "guild"], "save notes.md\n");
    ran.prints("is there already");
    assert_eq!(desk.read("notes.md"), "mine");
}

#[test]
fn a_read_only_file_is_kept() {
    let desk = Desk::new();
    desk.write("kept.json", "mine");
    fs::set_permissions(desk.path("kept.json"), Permissions::from_mode(0o444)).unwrap();
    desk.type_in(":save kept.json\n").ends(1).complains("read-only");
    assert_eq!(desk.read("kept.json"), "mine");
}

#[test]
fn at_a_terminal_the_user_is_asked() {
    let desk = Desk::new();
    let mut terminal = desk.write("notes.md", "mine").terminal(&[]);
    for (answer, outcome) in [("", "was not replaced"), ("yes", "Saved to")] {
        assert_eq!(desk.read("notes.md"), "mine");
        terminal.expect("sandtable> ");
        terminal.type_line(":save notes.md");
        terminal.expect("Replace it? [Enter: no] > ");
        terminal.type_line(answer);
        terminal.expect(outcome);
    }
    assert_ne!(desk.read("notes.md"), "mine");
}

#[test]
fn a_link_stays_a_link_and_its_target_is_written() {
    let desk = Desk::new();
    desk.write("games/old.json", "{}").write("notes.md", "mine");
    fs::set_permissions(desk.path("games/old.json"), Permissions::from_mode(0o600)).unwrap();
    for (link, target) in [("old.json", "games/old.json"), ("new.json", "games/new.json"), ("trap.json", "notes.md")] {
        symlink(target, desk.path(link)).unwrap();
    }
    desk.type_in(":save old.json\n:save new.json\n:save trap.json\n").ends(1).complains("notes.md is there already");

    assert!(desk.path("old.json").is_symlink() && desk.path("new.json").is_symlink());
    assert!(desk.read("games/old.json").starts_with("{\"format\""));
    assert_eq!(desk.read("games/old.json"), desk.read("games/new.json"));
    assert_eq!((mode(&desk, "games/old.json"), desk.read("notes.md")), (0o600, "mine".into()));
}

#[test]
fn a_named_pipe_is_written_into() {
    let desk = Desk::new();
    desk.shell(&format!("mkfifo pipe; cat pipe > copy & '{PROGRAM}'; wait"), ":save pipe\n").ends(0);
    assert!(fs::metadata(desk.path("pipe")).unwrap().file_type().is_fifo());
    assert!(desk.read("copy").starts_with("{\"format\""));
}

#[test]
fn a_table_is_as_open_as_the_umask_says() {
    let desk = Desk::new();
    for (umask, expected) in [("002", 0o664), ("077", 0o600)] {
        desk.shell(&format!("umask {umask}; '{PROGRAM}' play --table {umask}.table --carry-on"), "").ends(0);
        assert_eq!(mode(&desk, &format!("{umask}.table")), expected);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_private_game_can_be_read_by_its_player_alone() {
    let (desk, games) = (Desk::new(), ".local/share/sandtable/games");
    let mut terminal = desk.terminal(&["play", "--seat", "guild"]);
    terminal.expect("Type `help`");
    let table = fs::read_dir(desk.path(games)).unwrap().flatten().map(|entry| entry.file_name()).min().unwrap();
    assert_eq!((mode(&desk, games), mode(&desk, &format!("{games}/{}", table.display()))), (0o700, 0o600));
}

#[test]
fn tests_in_a_linked_folder_are_run_and_a_circle_of_links_ends() {
    let desk = Desk::new();
    desk.write("cases/a.rhai", r#"test("a", || assert(true));"#)
        .write("more/b.rhai", r#"test("b", || assert(false));"#);
    for (link, target) in [("cases/more", "../more"), ("cases/again", "."), ("cases/stale", "nowhere")] {
        symlink(target, desk.path(link)).unwrap();
    }
    desk.run(&["test", "cases"]).ends(1).prints("1 passed, 1 failed");

    symlink("nowhere", desk.path("cases/lost.rhai")).unwrap();
    desk.run(&["test", "cases"]).ends(2).complains("lost.rhai");
}

#[test]
fn a_recording_keeps_the_line_ends_and_the_encoding_of_its_file() {
    let (desk, earlier) = (Desk::new(), "\u{feff}// Mine.\r\ntest(\"é\", || assert(true));\r\n");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    desk.write("8.rhai", earlier);
    fs::write(desk.path("16.rhai"), utf16(earlier)).unwrap();
    desk.type_in(&format!("{SHIP}:record 8.rhai\n:record 16.rhai\n")).ends(0);

    let recorded = desk.read("8.rhai");
    assert!(recorded.starts_with(earlier) && recorded.len() > earlier.len());
    assert_eq!(recorded.matches('\n').count(), recorded.matches("\r\n").count());
    assert_eq!(fs::read(desk.path("16.rhai")).unwrap(), utf16(&recorded));
}

#[test]
fn a_save_opens_after_a_tool_has_read_its_numbers_as_floats() {
    let desk = Desk::new();
    for seed in [&["--seed", "18446744073709551557"][..], &[]] {
        desk.pipe(&[&["play", "--seat", "guild"], seed].concat(), "save s.json\n").ends(0);
        let mut waiting = vec![desk.read("s.json").parse::<serde_json::Value>().unwrap()];
        while let Some(value) = waiting.pop() {
            assert!(value.as_u64().is_none_or(|number| number < 1 << 53), "{value}");
            waiting.extend(value.as_array().into_iter().flatten().cloned());
            waiting.extend(value.as_object().into_iter().flat_map(|map| map.values().cloned()));
        }
        desk.type_in(":load s.json\n").ends(0);
    }
}
