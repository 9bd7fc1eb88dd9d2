//! The page in a real browser, at the widths of a desk and a phone.

use std::env;
use std::io::{self, Write};

use serde_json::Value as Json;

use super::chromium::{self, Chromium};
use super::{crowded, page, play, whole_game};
use crate::desk::Desk;

/// Width, height, and whether it is a phone.
const SCREENS: [(u32, u32, bool); 2] = [(1440, 900, false), (320, 640, true)];

const HOSTILE: &str = "</script><!--<script>document.title='run'</script><img src=x onerror=alert(1)>&amp;";

/// One browser serves all the checks, since it is slow to start.
#[test]
fn the_page_works_in_chromium() {
    let Some(program) = chromium::on_path() else {
        assert!(env::var_os("SANDTABLE_NEEDS_BROWSER").is_none(), "there is no Chromium on PATH");
        // The harness would swallow what `eprintln!` writes.
        return writeln!(io::stderr(), "SKIPPED the browser test of `sandtable report`: no Chromium on PATH").unwrap();
    };
    let mut browser = Chromium::start(&program);
    let checks = [
        it_steps_by_keyboard,
        it_draws_the_board,
        it_shows_every_token_and_step,
        it_shows_a_whole_game,
        users_text_stays_text,
    ];
    for (width, height, is_phone) in SCREENS {
        browser.resize(width, height, is_phone);
        for check in checks {
            check(&mut browser, &Desk::new());
            // A phone widens its viewport to fit what overflows, so the width is compared with the screen's.
            let parts = "[document.documentElement, ...document.querySelectorAll('.column')]";
            let overflows = format!("{parts}.some(it => it.scrollWidth > Math.min(it.clientWidth, {width}))");
            assert_eq!(browser.ask(&overflows), false, "the page is wider than {width}");
            assert_eq!(browser.take_troubles(), Vec::<Json>::new());
        }
    }
}

fn open(browser: &mut Chromium, desk: &Desk, file: &str, fragment: &str) {
    page(desk, file, &[]);
    browser.open(&desk.path("page.html"), fragment);
}

fn it_steps_by_keyboard(browser: &mut Chromium, desk: &Desk) {
    open(browser, desk, "invasion", "");
    let mut after = |keys: &[&str], selector| {
        for key in keys {
            browser.press(key);
        }
        browser.texts(selector)
    };
    let shipment = "Harkonnen ships 6 forces from Giedi Prime to Caladan";
    assert_eq!(after(&["ArrowLeft"], "#count"), ["1 / 9"]);
    assert_eq!(after(&["ArrowRight", "ArrowRight"], ".action .sentence"), [shipment]);
    assert_eq!(after(&[], "#worlds .world.low h3"), ["Giedi PrimeLow", "CaladanLow"]);
    assert_eq!(after(&[], "#worlds .world .entry.changed"), ["Population 4"]);
    assert_eq!(after(&[], "#worlds .change"), ["−6", "+6"]);
    assert_eq!(after(&["Shift+ArrowRight"], "#moment"), ["Turn 2 · Battle"]);
    assert_eq!(after(&[], "#result"), ["Battle on Caladan: Harkonnen against Atreides"]);
    assert_eq!(after(&["End", "ArrowRight"], "#count"), ["9 / 9"]);
    assert!(after(&[], "#worlds .world .entry").contains(&"Occupier Harkonnen".into()));
    assert_eq!(after(&["Home"], "#count"), ["1 / 9"]);
    assert_eq!(after(&[], "#worlds .world.high h3"), ["Giedi PrimeHigh"]);

    browser.click("next");
    browser.press("Enter");
    assert_eq!(browser.texts(".action .sentence"), [shipment]);
    let shows_rules = "document.querySelector('.says').checkVisibility()";
    assert_eq!(browser.ask(shows_rules), true);
    browser.press("r");
    assert_eq!(browser.ask(shows_rules), false);
    browser.press("z");
    assert_eq!(browser.ask("pane.scrollWidth > 2 * pane.clientWidth"), true);
}

fn it_draws_the_board(browser: &mut Chromium, desk: &Desk) {
    let script = r#"
        position(#{ seats: ["guild", "emperor"] });
        let g = position(#{
            seats: ["fremen", "guild"], phase: "storm", storm: 3, next_storm: 2,
            forces: #{ guild: #{ "harg_pass:4": 3, carthag: 5 } },
            board_spice: #{ "old_gap:10": 6 },
        });
        g.skip_to("spice_blow");"#;
    open(browser, desk.write("a.rhai", script), "a.rhai", "#game=2");
    let counters = "#counters .group title";
    assert_eq!(browser.texts(counters), ["Guild 5", "Guild 3", "6 spice"]);
    assert_eq!(browser.texts("#sectors .stormy"), ["3"]);
    assert_eq!(browser.texts("#map .changed, #map .touched").len(), 0);
    let within = "(({ e, f }) => part('ground-carthag').isPointInFill(new DOMPoint(e, f)))";
    let first = "document.querySelector('.group').parentNode.transform.baseVal[0].matrix";
    assert_eq!(browser.ask(&format!("{within}({first})")), true);

    browser.press("End");
    assert_eq!(browser.texts("#sectors .stormy"), ["5"]);
    assert_eq!(browser.texts(counters), ["Guild 5", "gone: Guild 3", "6 spice"]);
    assert_eq!(browser.texts("#counters .change"), ["−3"]);
    assert_eq!(browser.texts("#names .touched"), ["Harg Pass"]);
    assert_eq!(browser.texts("#tanks title"), ["Guild 3"]);
}

fn it_shows_every_token_and_step(browser: &mut Chromium, desk: &Desk) {
    let mut journal = crowded();
    play(&mut journal, 5, u64::MAX, |_| {});
    open(browser, desk.write("game.json", &journal.to_json()), "game.json", "");
    let carthag = "CarthagHarkonnen 6, Bene Gesserit 2 as advisors, 2 Terror (Robbery, Sabotage), the Guild Ambassador";
    assert!(browser.texts("#places tr").contains(&carthag.into()));
    assert!(browser.texts("#places tr").contains(&"ArrakeenNo-Field (3)".into()));

    let words = "game.steps.map((_, step) => (show(step), document.querySelector('main').textContent)).join()";
    assert_eq!(browser.ask(&format!(r"{words}.match(/.{{0,40}}(undefined|null|NaN|\[object)/)")), Json::Null);
}

fn it_shows_a_whole_game(browser: &mut Chromium, desk: &Desk) {
    let journal = whole_game();
    open(browser, desk.write("game.json", &journal.to_json()), "game.json", "");
    browser.press("End");
    assert_eq!(browser.texts("#moment"), [format!("Turn {} · Mentat Pause", journal.game().turn())]);
    let winners = journal.game().victory().unwrap().winners;
    assert_eq!(browser.texts("#result"), [format!("The game is won by {winners}.")]);
    browser.press("Shift+ArrowLeft");
    browser.press("Shift+ArrowLeft");
    assert_eq!(browser.texts("#moment"), browser.texts("#phase :checked"));
    assert!(!browser.texts("#moment")[0].ends_with("Mentat Pause"));
}

fn users_text_stays_text(browser: &mut Chromium, desk: &Desk) {
    let (file, text) = ("<img src=x onerror=alert(1)>&amp;.rhai", format!("{HOSTILE}{}", "W".repeat(80)));
    let variant = format!(
        r#"fn variant() {{
            let on = #{{
                paid: |it| if it.rule == "bribe.held" {{ pay(#{{ from: "bank", to: "guild", spice: 1 }}); }},
            }};
            #{{ rules: [#{{ id: "guild.price", owner: "guild", text: "{text}", on: on }}] }}
        }}"#
    );
    let script = format!(
        r#"test("{text}", || {{
            let g = position(#{{ seats: ["guild", "emperor"], mode: "advanced", variant: "v" }});
            g.act("guild", bribe(#{{ to: "emperor", spice: 1, text: "{text}" }}));
            assert(true);
        }});"#
    );
    open(browser, desk.write("v.rhai", &variant).write(file, &script), file, "#step=99");
    assert_eq!(browser.ask("document.title"), "<img src=x onerror=alert(1)>&amp; · sandtable");
    assert_eq!(browser.texts("h1"), ["<img src=x onerror=alert(1)>&amp;"]);
    assert_eq!(browser.texts("#game option"), [format!("Game 1: {text}")]);
    assert!(browser.texts(".action .sentence")[0].contains(&text));
    assert!(browser.texts(".says").contains(&text));
    assert!(browser.texts("#about li").iter().any(|line| line.ends_with(&format!("price: {text}"))));
    assert_eq!(browser.ask("[document.images.length, document.scripts.length].join()"), "0,2");

    // Even a script that did get in would not run.
    assert_eq!(browser.take_troubles(), Vec::<Json>::new());
    let html = desk.read("page.html").replace("</body>", "<script>document.title = 'run'</script></body>");
    browser.open(&desk.write("page.html", &html).path("page.html"), "#step=99");
    assert_ne!(browser.ask("document.title"), "run");
    assert!(Json::from(browser.take_troubles()).to_string().contains("Content Security Policy"));
}
