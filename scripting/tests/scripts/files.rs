//! Reading scripts, and what they may import.

use std::fs;

use sandtable_scripting::{Limits, Script};
use tempfile::tempdir;

use crate::common::{assert_says, run_files};

#[test]
fn a_byte_order_mark_and_utf16_are_read() {
    let text = "\u{feff}print(\"é\");\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run_files(&[("a.rhai", text.as_bytes())]).1, "é");
    assert_eq!(run_files(&[("a.rhai", &utf16)]).1, "é");
}

#[test]
fn a_comment_ends_at_any_kind_of_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(run_files(&[("a.rhai", format!("// one{end}\tprint(`a{end}b`);").as_bytes())]).1, "a\nb");
    }
}

#[test]
fn a_binary_or_huge_file_is_refused() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.rhai");
    fs::write(&path, [0xc3, 0x28]).unwrap();
    assert_says(Script::read(&path, Limits::default()).unwrap_err(), "not UTF-8 text");
    fs::write(&path, "1;".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert_says(Script::read(&path, Limits::default()).unwrap_err(), "save it as UTF-8");
    fs::File::create(&path).unwrap().set_len(33 << 20).unwrap();
    assert_says(Script::read(&path, Limits::default()).unwrap_err(), "larger than 32 MiB");
}

#[test]
fn a_script_imports_from_its_folder() {
    let main = br#"import "cases/helpers" as helpers; print(helpers::double(2));"#;
    assert_eq!(run_files(&[("main.rhai", main), ("cases/helpers.rhai", b"fn double(n) { 2 * n }")]).1, "4");
}

#[test]
fn an_error_in_an_import_names_that_file() {
    for helper in ["\nfn f() { throw 1 }", "\nfn f() { assert(false) }", "\nthrow 1;", "\nlet = 1;"] {
        let main = br#"import "helpers" as helpers; helpers::f();"#;
        let (outcome, _) = run_files(&[("main.rhai", main), ("helpers.rhai", helper.as_bytes())]);
        assert_says(outcome.error.unwrap(), "helpers.rhai:2:");
    }
}

#[test]
fn an_import_cannot_leave_the_folder() {
    let (outcome, _) = run_files(&[("cases/main.rhai", br#"import "../outside" as o;"#), ("outside.rhai", b"")]);
    assert_says(outcome.error.unwrap(), "outside the script's folder");
}

#[test]
fn a_cycle_of_imports_is_refused() {
    let (outcome, _) = run_files(&[("a.rhai", br#"import "b" as b;"#), ("b.rhai", br#"import "a" as a;"#)]);
    assert_says(outcome.error.unwrap(), "would import itself");
}
