use std::{env, fs};

#[test]
fn the_front_ends_types_are_those_of_the_protocol() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/src/protocol.ts");
    let made = sandtable_workbench::typescript();
    if env::var_os("SANDTABLE_WRITE_TYPES").is_some() {
        fs::write(path, &made).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == made,
        "run this test with SANDTABLE_WRITE_TYPES=1, and commit the change"
    );
}
