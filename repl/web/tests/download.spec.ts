import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures";
import { SITE } from "./hosts";

test("an engine that is cut short is reported, and a reload fetches it again", async ({ host, user, page }) => {
  const packed = readFileSync(join(SITE, "engine.wasm.xz"));
  await page.route("**/engine.wasm.xz", (route) => route.fulfill({ body: packed.subarray(0, packed.length >> 1) }));
  await user.visit(`${host.url}#/rules`);
  await expect(page.getByRole("alert").first()).toContainText("did not arrive whole");

  await page.unrouteAll();
  await user.reload();
  await user.write("Ask about the rules in your own words", "who occupies a homeworld");
  await expect(page.getByRole("article").first()).toContainText("occupation.occupier");
});
