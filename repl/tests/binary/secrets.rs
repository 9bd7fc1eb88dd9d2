//! What one seat at a table cannot learn of another.

use crate::desk::Desk;

/// All that the Guild can be told while the table waits for one of the others, who holds a Karama.
fn told_to_the_guild(holder: &str, other: &str) -> Vec<String> {
    let desk = Desk::new();
    let hands = format!(r#"#{{ {holder}: ["karama"], {other}: ["baliset"] }}"#);
    desk.write("p.rhai", &format!(r#"position(#{{ seats: ["guild", "harkonnen", "emperor"], hands: {hands} }});"#));
    let at_table = |flags: &[&str]| desk.run(&[&["play", "--table", "t.table"], flags].concat());
    let version = || at_table(&["--look", "--format", "json"]).json()["version"].to_string();
    let submit = |seat, action| at_table(&["--seat", seat, "--submit", action, "--at", &version()]);

    at_table(&["--from", "p.rhai", "--carry-on"]).ends(0);
    for seat in ["guild", "harkonnen", "emperor"] {
        if at_table(&["--seat", seat, "--look", "--format", "json"]).json()["prompt"]["kind"] == "phase_start" {
            submit(seat, r#"["pass"]"#).ends(0);
        }
    }
    submit("guild", r#"["ship", {"to": "carthag", "forces": 2}]"#).ends(0);
    at_table(&["--carry-on"]).ends(0);

    let look = at_table(&["--seat", "guild", "--look"]);
    look.prints("Waiting for the table (a chance to interrupt).");
    let refused = submit("guild", r#"["move", {"from": "carthag", "to": "polar_sink", "forces": 1}]"#);
    vec![look.out, refused.err, at_table(&["--seat", "guild", "--look", "--format", "json"]).out]
}

#[test]
fn a_window_looks_the_same_whoever_is_holding_it_up() {
    assert_eq!(told_to_the_guild("emperor", "harkonnen"), told_to_the_guild("harkonnen", "emperor"));
}

#[test]
fn a_seat_is_waited_for_by_name_whether_or_not_it_can_bid() {
    let desk = Desk::new();
    let game =
        r#"position(#{ seats: ["harkonnen", "emperor"], modules: [], phase: "bidding", spice: #{ harkonnen: 0 } });"#;
    let flags = ["play", "--table", "t.table", "--from", "p.rhai", "--seat", "emperor", "--carry-on"];
    desk.write("p.rhai", game).run(&flags).ends(0).prints("Waiting for Harkonnen (a bid).");
}

#[test]
fn a_slot_may_be_set_beside_a_secret_choice() {
    let variant = r#"fn count(faction) { set_slot("ships", faction, 1) }
        fn variant() {
            let peek = #{ at_will: "any_time", secret: true, run: |pick| show_hand(#{ faction: "emperor", to: "guild" }) };
            #{ slots: #{ ships: "game" }, rules: [
                #{ id: "house.count", text: "Count.", on: #{ shipped: |it| count(it.faction) } },
                #{ id: "guild.peek", text: "Peek.", owner: "guild", choice: peek },
            ] }
        }"#;
    Desk::new().write("v.rhai", variant).run(&["rules", "--variant", "v.rhai"]).ends(0).prints("guild.peek");
}

#[test]
fn several_seats_are_warned_if_the_screen_cannot_be_cleared() {
    let desk = Desk::new();
    desk.run(&["play", "--seat", "guild,emperor"]).ends(0).complains("the screen cannot be cleared");
    assert_eq!(desk.run(&["play", "--seat", "guild,emperor", "--no-handover"]).err, "");
}

#[test]
fn a_secret_choice_cannot_set_a_slot() {
    let desk = Desk::new();
    for (run, status) in [(r#"|pick| mark(pick.faction)"#, 2), (r#"|pick| Fn("ma" + "rk").call(pick.faction)"#, 0)] {
        let variant = format!(
            r#"fn mark(faction) {{ set_slot("mark", faction, 1) }}
            fn variant() {{
                let choice = #{{ at_will: "any_time", secret: true, keys: [#{{ key: "faction" }}], run: {run} }};
                #{{ slots: #{{ mark: "game" }}, rules: [#{{ id: "guild.mark", text: "Mark.", owner: "guild", choice: choice }}] }}
            }}
            let g = position(#{{ seats: ["guild", "emperor"], variant: "v" }});
            g.act("guild", power("guild.mark", #{{ faction: "emperor" }}));"#
        );
        // Where the call cannot be seen in the text, the pick itself is refused.
        desk.write("v.rhai", &variant).run(&["rules", "--variant", "v.rhai"]).ends(status);
        desk.run(&["run", "v.rhai"]).ends(1).complains("a `secret` choice cannot call `set_slot`");
    }
}
