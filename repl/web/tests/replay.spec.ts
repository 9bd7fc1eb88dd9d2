// The page that `sandtable report` writes.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures";
import { PROGRAM } from "./hosts";

/** Writes the page of a bundled scenario, or of the last of some files, and returns its address. */
function report(home: string, source: string | Record<string, string>): string {
  const files = typeof source === "string" ? [] : Object.entries(source);
  for (const [name, text] of files) writeFileSync(join(home, name), text);
  execFileSync(PROGRAM, ["report", files.at(-1)?.[0] ?? String(source), "-o", "page.html"], { cwd: home });
  return pathToFileURL(join(home, "page.html")).href;
}

const STORM = `
  position(#{ seats: ["guild", "emperor"] });
  let g = position(#{
      seats: ["fremen", "guild"], phase: "storm", storm: 3, next_storm: 2,
      forces: #{ guild: #{ "harg_pass:4": 3, carthag: 5 } },
  });
  g.skip_to("spice_blow");`;

test("it steps by keys and by its address, and lists the battles", async ({ home, user, page }) => {
  const [count, story] = [page.locator(".stepper output"), page.getByRole("tabpanel", { name: "Story" })];
  await user.visit(`${report(home, "invasion")}#game=1&step=3`);
  await expect(story).toContainText("Harkonnen ships 6 forces from Giedi Prime to Caladan");
  await expect(page.locator('[data-place="giedi_prime"] .side')).toHaveText("Low");
  await user.audit();
  await user.key("r");
  await expect(page.locator(".rule-text")).toHaveCount(0);
  await user.key("Shift+ArrowRight");
  await expect(story.getByRole("heading")).toHaveText("Turn 2, Battle");
  await user.key("End");
  await expect(count).toHaveText("9 / 9");
  await user.key("Home");
  await user.key("ArrowRight");
  await expect(page).toHaveURL(/#game=1&step=2$/);

  await user.panel("Battles");
  await user.press(/^Turn 2, Caladan/);
  await expect((await user.panel("Story")).locator(".battle-card .result")).toBeInViewport();
  await user.audit();
});

test("the map shows what a step changed", async ({ home, user, page }) => {
  await user.visit(`${report(home, { "a.rhai": STORM })}#game=2`);
  await expect(user.counters("harg_pass:4")).toHaveText([/Guild.* 3/]);
  await expect(page.locator(".sectors .stormy")).toHaveText("3");
  await user.key("End");
  await expect(page.locator(".sectors .stormy")).toHaveText(`${3 + 2}`);
  await expect(page.locator('[data-counters="harg_pass:4"]')).toContainText("−3");
  await expect(page.locator(".names .touched")).toHaveText(["Harg Pass"]);
});

test("keys work from a focused list, and stepping keeps the focus", async ({ home, user, page }) => {
  await user.visit(`${report(home, { "a.rhai": STORM })}#game=2`);
  await user.find("combobox", "Game").focus();
  await user.key("End");
  await user.key("Home");
  await user.key("z");
  await expect(user.find("combobox", "Game")).toHaveValue("2");
  await expect(page.locator(".pane")).toHaveClass(/zoomed/);

  await user.find("button", "Next").focus();
  for (let presses = 0; presses < 5; presses += 1) await user.key("Enter");
  await expect(user.find("button", "Next")).toBeFocused();
});

test("a game that the page does not have is not replaced by another", async ({ home, user, page }) => {
  await user.visit(`${report(home, { "a.rhai": STORM })}#game=7`);
  await expect(page.getByRole("alert")).toContainText("asks for game 7");
  await expect(page.locator(".map")).toHaveCount(0);
});

test("after a long step, the next is read from its top, and sideways the map is large", async ({
  home,
  user,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.visit(`${report(home, "invasion")}#step=3`);
  const story = await user.panel("Story");
  await story.evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await expect(story.getByRole("heading")).not.toBeInViewport();
  await user.press("Next");
  await expect(story.getByRole("heading")).toBeInViewport();
  await user.audit();

  await page.setViewportSize({ width: 780, height: 390 });
  await expect.poll(async () => (await page.locator(".rim").boundingBox())?.height).toBeGreaterThan(300);
});

test("users' text stays text, and a script that did get in would not run", async ({ home, user, page }) => {
  const [title, text] = ["<img src=x onerror=alert(1)>&amp;", `</script><!--<b>${"W".repeat(80)}`];
  const variant = `fn variant() {
      let on = #{ paid: |it| if it.rule == "bribe.held" { pay(#{ from: "bank", to: "guild", spice: 1 }); } };
      #{ rules: [#{ id: "guild.price", owner: "guild", text: "${text}", on: on }] }
  }`;
  const script = `test("${text}", || {
      let g = position(#{ seats: ["guild", "emperor"], mode: "advanced", variant: "v" });
      g.act("guild", bribe(#{ to: "emperor", spice: 1, text: "${text}" }));
      assert(true);
  });`;
  await user.visit(`${report(home, { "v.rhai": variant, [`${title}.rhai`]: script })}#step=99`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expect(page.locator(".lines .action").first()).toContainText(text);
  await expect(page.locator(".rule-text").filter({ hasText: "guild.price" })).toContainText(text);
  expect(await page.evaluate(() => [document.images.length, document.scripts.length])).toEqual([0, 2]);
  await user.audit();

  const file = join(home, "page.html");
  writeFileSync(file, readFileSync(file, "utf8").replace("</body>", "<script>document.title = 'run'</script></body>"));
  await user.reload();
  await expect(page).toHaveTitle(`${title} · sandtable`);
  expect(user.troubles.splice(0).join()).toContain("Content Security Policy");
});
