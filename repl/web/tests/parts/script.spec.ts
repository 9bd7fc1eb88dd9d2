import { expect, test } from "../fixtures";

test("the first script passes, draws its sweep, and has a game to step through", async ({ host, user, page }) => {
  const results = page.getByRole("region", { name: "Results" });
  await user.visit(`${host.url}#/script`);
  await user.press("Run");
  await expect(results).toContainText("1 of 1 test passed.");
  await expect(results.getByRole("img")).toBeVisible();
  await user.audit();
  await user.unfold("Step through a game");
  await user.follow(/^Game 1:/);
  await user.press("Next");
  await user.press("Next");
  await expect(user.counters("arrakeen:10")).toHaveText([/Atreides.* 4/]);
});

test("the editor completes names, marks a mistake, and keeps its text", async ({ host, user, page }) => {
  await user.visit(`${host.url}#/script`);
  await user.write("Script", "let g = ");
  await page.keyboard.type("posit");
  await expect(page.getByRole("option", { name: /^position/ }).first()).toBeVisible();
  await user.key("Escape");
  await user.write("Script", "let a = 1;\nlet g = ;");
  await expect(page.locator(".cm-line").nth(1).locator(".cm-lintRange-error")).toBeVisible();
  await user.press("Run");
  await expect(user.find("button", "first.rhai, line 2")).toBeVisible();
  await user.audit();
  await user.reload();
  await expect(page.locator(".cm-line")).toHaveText(["let a = 1;", "let g = ;"]);
});

test("bot games can be cancelled, and a comparison is charted with intervals", async ({ host, user, page }) => {
  const results = page.getByRole("region", { name: "Results" });
  await user.visit(`${host.url}#/script`);
  await user.press("Bot games…");
  await user.write("Games", "5000");
  await user.audit();
  await user.press("Play them");
  await expect(results).toContainText(/\d+ of 5000 games/);
  await user.press("Cancel");
  await expect(results).toContainText("The run was cancelled.");

  const series = '#{ games: 4, bots: "easy", seats: ["guild", "ecaz"] }';
  await user.write("Script", `compare(${series}, #{ rulings: #{ occupied_side: "forced_low" } });`);
  await user.press("Run");
  await expect(results).toContainText("The script ran to its end.");
  await expect(results.getByRole("figure").first()).toContainText(/Guild.* to /);
  await user.audit();
});

test("a runaway script is stopped, and the next one runs", async ({ host, user, page }) => {
  const results = page.getByRole("region", { name: "Results" });
  await user.visit(`${host.url}#/script`);
  await user.write("Script", 'let text = "x"; loop { text += text; }');
  await user.press("Run");
  await expect(results.locator(".problem")).toBeVisible();
  await user.write("Script", "print(6 * 7);");
  await user.press("Run");
  await expect(results).toContainText("42");
});

test("an action's endings and a line to a goal are found from the sandbox, and open on the map", async ({
  host,
  user,
  page,
}) => {
  const results = page.getByRole("region", { name: "Results" });
  await user.visit(host.url);
  await user.point("basin:9", "To where?", "Basin");
  await user.pick("3");
  await user.press("Every ending");
  await expect(results).toContainText(
    /Atreides ships 3 forces from Caladan to Basin. That has \d+ endings?, and no other./,
  );
  await user.audit();
  await user.follow("Ending 1, on the map");
  await expect(user.counters("basin:9")).toHaveText([/Atreides.* 3/]);

  await user.visit(`${host.url}#/sandbox`);
  await user.press("Find a line…");
  await expect(page.locator(".cm-content")).toContainText('goal: |g| "atreides" in g.winners');
  const search = '#{ seats: "guild", goal: |g| g.forces("guild", "basin").total == 2, by: "battle", only: ship() }';
  await user.write("Script", `find_line(position(#{ seats: ["guild", "ecaz"] }), ${search});`);
  await user.press("Run");
  await expect(results).toContainText(`for ${(2 * 2) / 2} spice. No line is cheaper.`);
  await user.follow("The line that was found, on the map");
  await expect(user.counters("basin:9")).toHaveText([/Guild.* 2/]);
});
