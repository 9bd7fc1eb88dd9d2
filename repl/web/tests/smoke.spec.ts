import { expect, test } from "./fixtures";

for (const transport of ["server", "site"] as const) {
  test.describe(transport, () => {
    test.use({ transport });
    test("a shipment is made on the map, and every other part opens", async ({ host, user, page }) => {
      await user.visit(host.url);
      await user.point("basin:9", "To where?", "Basin");
      await user.pick("3");
      await user.press("Do it");
      await expect(user.counters("basin:9")).toHaveText([/Atreides.* 3/]);
      await user.follow("Play");
      await user.press("Start the game");
      await expect(page.locator("[data-prompt=keep_traitor]")).toBeVisible();
      await user.follow("Learn");
      await user.follow(/^Start lesson 1/);
      await expect(page.locator(".note").first()).toContainText("storm");
      await user.follow("Script");
      await user.press("Run");
      await expect(page.getByText("1 of 1 test passed.")).toBeVisible();
      await user.follow("Rules");
      await user.follow("who occupies a homeworld");
      await expect(page.getByRole("article").first()).toContainText("occupation.occupier");
    });
  });
}
