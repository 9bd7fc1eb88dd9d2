import { expect, test } from "../fixtures";

test("a shipment is refused, quoted, made, explained, undone and branched", async ({ host, user, page }) => {
  await user.visit(host.url);
  await user.point("cielago_west:18", "To where?", "Cielago West 18");
  await expect(page.locator(".objection")).toContainText("storm");
  await expect(page.locator('[data-place="cielago_west:18"]')).toHaveClass(/unlit/);

  await user.point("basin:9", "To where?", "Basin");
  await expect(page.locator("[data-row=open]")).toBeInViewport();
  await user.pick("3");
  await expect(page.locator(".quote")).toContainText(`It costs ${3 * 2} spice.`);
  await expect(user.counters("basin:9")).toHaveCount(0);
  await user.audit();
  await user.press("Do it");
  await expect(user.counters("basin:9")).toHaveText([/Atreides.* 3/]);

  const purse = (await user.panel("Seats")).getByRole("region", { name: "Atreides" }).getByRole("button").first();
  await expect(purse).toHaveText(`${10 - 3 * 2}`);
  await user.activate(purse);
  await expect(page.getByRole("dialog")).toContainText("from 10 to 4");
  await user.audit();
  await user.press("Close");

  await user.press("Undo");
  await user.panel("Act");
  await user.point("giedi_prime", "To where?", "Giedi Prime");
  await user.pick("2");
  await user.press("Do it");
  await user.reload();
  await expect(await user.panel("Moves")).toContainText("Line 2 of 2");
  await user.press(/Line 1 goes another way/);
  await expect(user.counters("basin:9")).toHaveText([/Atreides.* 3/]);

  await user.panel("Act");
  await user.choose("Show", "What Fremen sees");
  await expect(await user.panel("Seats")).not.toContainText("Crysknife");
});

test("a position is laid out, mended and fought over, and then runs as Rhai", async ({ host, user, page }) => {
  await user.visit(host.url);
  await user.press(/^Studies/);
  await user.press("An empty board");
  if (user.hands === "pointer") {
    await user.pick(/^Atreides/);
    await user.pick("+5");
  }
  await user.point("carthag:11", "Place", "Carthag");
  if (user.hands === "keyboard") await user.write(/^Atreides/, "5");
  await user.write("Harkonnen", "3");
  await expect(user.counters("carthag:11")).toHaveText([/Atreides.* 5/, /Harkonnen.* 3/]);

  await user.unfold("Seats and rules");
  await user.press("Remove Harkonnen");
  await expect(page.locator(".faults")).toContainText("A game seats 2 to 6 factions");
  await expect(user.find("button", "Act")).toBeDisabled();
  await user.press("Undo");
  await expect(page.locator(".faults")).toBeEmpty();
  await user.unfold("Atreides");
  await user.choose("Hand", "Baliset");
  if (user.hands === "keyboard") await user.press("Add: Hand");
  await expect(user.find("button", "Remove Baliset")).toBeVisible();
  await user.unfold("Turn, phase");
  await user.choose("Phase", "Battle");
  await user.audit();
  await user.press("Act");
  for (const [dial, leader] of [
    ["2", /^Thufir/],
    ["0", /^Umman/],
  ] as const) {
    while (!(await user.find("button", "Plan the battle").isVisible())) await user.press(/^(Do it|Pass)$/);
    await user.press("Plan the battle");
    await user.pick(dial);
    await user.pick(leader);
    // The odds of the plan before the last pick stay in sight, dimmed, until the new ones come.
    const odds = page.getByRole("region", { name: "The odds" }).locator(".card:not(.stale)");
    await expect(odds).toContainText(/chance to win[<>]?\d+%/);
    await expect(page.getByRole("region", { name: "The odds" })).toContainText("play as well as they can");
    await user.audit();
    await user.press("Do it");
  }
  while (!(await page.locator(".battle-card").isVisible())) await user.press("Pass");
  await expect(page.locator(".battle-card .total b")).toHaveText([`${2 + 5}`, `${0 + 1}`]);
  await user.audit();

  await user.panel("Share");
  await user.press("Open in Script");
  await user.press("Run");
  await expect(page.getByRole("region", { name: "Results" })).toContainText("1 of 1 test passed.");
});

test("a link carries the line, and asks before it runs a script", async ({ host, user, page }) => {
  const variant = 'fn variant() { #{ rulings: #{ occupied_side: "forced_low" } } } // <img src=x onerror=alert(1)>';
  await user.visit(`${host.url}#/script`);
  await user.write("Script", variant);
  await user.press("Try it in the sandbox");
  await user.press("Act");
  await user.press("Pass");
  await user.panel("Share");
  await user.press("Make a link");
  const link = await user.find("textbox", "The link").inputValue();
  expect(link.split("#")[0]).not.toMatch(/\w{20}/);

  await page.goto("about:blank");
  await user.visit(link);
  await expect(user.find("textbox", "The variant's script")).toHaveValue(variant);
  await user.audit();
  await user.press("Run it and open the position");
  await expect(page.getByText("Move 1 of 1")).toBeVisible();
});
