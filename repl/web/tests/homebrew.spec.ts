// A designer's way from a script to a game, and to the printer.

import { expect, test } from "./fixtures";

const MILLIMETRES_TO_A_PIXEL = 25.4 / 96;

const nomads = (spice: string) => `fn variant() { #{
  factions: #{ nomads: #{ name: "<b>Nomads", spice: ${spice}, free_revival: 1, start: #{ oasis: 4 }, leaders: #{ ode: #{ strength: 3 } } } },
  places: #{ oasis: #{ inside: "pasty_mesa:7", stronghold: true } },
} }`;

test("a faction is mended, printed and played", async ({ host, user, page }) => {
  await user.visit(`${host.url}#/script`);
  await user.write("Script", nomads("-1, forcse: 3"));
  await user.press("Play it");
  await expect(page.getByRole("region", { name: "Results" })).toContainText("The variant has 2 mistakes.");
  await expect(user.find("button", "first.rhai, line 2")).toBeVisible();

  await user.write("Script", nomads("7"));
  await user.press("Sheets and cards");
  await expect(page.getByRole("region", { name: "The sheet of <b>Nomads" })).toContainText("4 in Oasis, 16 in reserve");
  await user.audit();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("navigation")).toBeHidden();
  const { width = 0, height = 0 } = (await page.locator(".traitor").boundingBox()) ?? {};
  expect([width, height].map((pixels) => Math.round(pixels * MILLIMETRES_TO_A_PIXEL))).toEqual([63, 88]);
  await page.emulateMedia({ media: "screen" });

  await user.follow("Script");
  await user.press("Play it");
  await user.press("Start the game");
  await user.press("Suggest");
  await user.press("Do it");
  await expect(user.counters("oasis")).toHaveText(["<b>Nomads: 4"]);
  await expect((await user.panel("Seats")).getByRole("region").first()).toContainText("Ode (3)");
  await user.audit();
});

test("a check finds a broken invariant, whose scenario opens and fails", async ({ host, user, page }) => {
  const results = page.getByRole("region", { name: "Results" });
  await user.visit(`${host.url}#/script`);
  const poverty = 'fn invariants() { #{ "Nobody has 11 spice": |g| g.spice.values().all(|spice| spice != 11) } }';
  await user.write("Script", `fn variant() { #{ patch: #{ caladan: #{ high_from: 4 } } } }\n${poverty}`);
  await user.press("Check it");
  await expect(results).toContainText("Nobody has 11 spice");
  await user.audit();
  await user.press(/^Open the scenario/);
  await user.press("Run");
  await expect(results).toContainText("0 of 1 test passed.");
});
