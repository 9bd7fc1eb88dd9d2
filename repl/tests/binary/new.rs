//! `sandtable new`.

use crate::desk::Desk;

#[test]
fn each_kind_of_file_passes_its_own_test() {
    let desk = Desk::new();
    for kind in ["faction", "card", "rule"] {
        desk.run(&["new", kind]).ends(0).prints(&format!("Wrote my_{kind}.rhai."));
    }
    desk.run(&["test", "."]).ends(0).prints("3 passed, 0 failed");
}

#[test]
fn a_name_is_taken_as_people_type_it() {
    let names: [(&[&str], _, _); 5] = [
        (&["Sand Pirates"], "sand_pirates", "Sand Pirates"),
        (&["sand", "pirates"], "sand_pirates", "Sand Pirates"),
        (&["sand_pirates.rhai"], "sand_pirates", "Sand Pirates"),
        (&["Muad’Dib's Own"], "muaddibs_own", "Muad'Dib's Own"),
        // Rhai keeps this word for itself.
        (&["void"], "void", "Void"),
    ];
    for (typed, id, name) in names {
        let desk = Desk::new();
        let made = desk.run(&[&["new", "faction", "--format", "json"], typed].concat()).ends(0).json();
        assert_eq!((made["id"].as_str(), made["name"].as_str()), (Some(id), Some(name)));
        desk.run(&["test", &format!("{id}.rhai")]).ends(0).prints("1 passed");
    }
}

#[test]
fn a_name_that_will_not_do_writes_nothing() {
    let desk = Desk::new();
    for (name, why) in [("Atreides", "Choose another"), ("../up", "begin the name with a letter"), ("a\"b", "use only")]
    {
        desk.run(&["new", "faction", name]).ends(2).complains(why);
    }
    assert!(!desk.path("atreides.rhai").exists());
}

#[test]
fn a_file_that_is_there_is_kept() {
    let desk = Desk::new();
    desk.write("my_rule.rhai", "// mine");
    desk.run(&["new", "rule"]).ends(2).complains("my_rule.rhai is there already");
    assert_eq!(desk.read("my_rule.rhai"), "// mine");
}

#[test]
fn a_variant_with_no_test_has_its_mistakes_listed() {
    let desk = Desk::new();
    desk.write("mine.rhai", r#"fn variant() { #{ off: ["harkonen.hand"] } }"#);
    desk.run(&["test", "mine.rhai"]).ends(1).complains("harkonnen.hand");
}
